#pragma once

#include "choice/pairing.h"
#include "compute/difference.h"
#include "jobs/control.h"
#include "options/options.h"
#include "platform/file.h"

namespace tare {

struct CompareOptions {
    struct File {
        Path path;
        /// Which of its weights are taken, and under which names.
        Choice choice;
    };

    File a;
    File b;
    /// Every entry by its path, plain values too, rather than the weights.
    bool all = false;
    /// Forgives tensors whose values are all this close, whatever their dtypes.
    std::optional<double> tolerance;
    /// Pairs names that differ only by a prefix.
    bool ignorePrefixes = false;
};

/// Plain values only, so it outlives the files.
struct Comparison {
    enum class State : std::uint8_t { Same, Tolerated, Changed, OnlyA, OnlyB };

    struct Side {
        std::string name;
        std::optional<DType> dtype; ///< none for an entry that is not a tensor
        Shape shape;
        std::string value; ///< of such an entry

        /// "320x4x3x3 fp16", or the value. Not yet printable.
        [[nodiscard]] std::string describe() const;
    };

    struct Row {
        State state = State::Same;
        std::optional<Side> a;
        std::optional<Side> b;
        /// Set if the values were compared, which takes two tensors of one shape.
        std::optional<Difference> difference;
        /// False for quantized values and raw bits, of which `difference` only counts the differing.
        bool isNumeric = false;
        /// Set if one side is just what rounding the other to this type gives.
        std::optional<DType> roundedTo;
        Component component = Component::None;

        [[nodiscard]] const std::string& name() const;
    };

    /// The float tensors of one module together, such as a weight and its bias.
    struct Layer {
        std::string name;
        std::size_t firstRow = 0;
        Difference difference;
    };

    struct File {
        Path path;
        /// Which weights were taken; empty if all entries were.
        Text weights;
        std::vector<Text> warnings;
        std::vector<Text> notes;
    };

    File a;
    File b;
    /// Unchanged ones too, in the model's order.
    std::vector<Row> rows;
    std::vector<Layer> layers;
    /// Over all layers.
    Difference total;
    std::vector<PrefixChange> prefixes;

    [[nodiscard]] std::size_t count(State state) const;
    /// Set if they differ, but by nothing else than rounding to this type.
    [[nodiscard]] std::optional<DType> roundedTo() const;
    [[nodiscard]] bool isSame() const { return count(State::Same) + count(State::Tolerated) == rows.size(); }
};

/// The stable name that JSON reports carry.
std::string_view nameOf(Comparison::State state);

/// Reads both files once, in bounded memory, and checks the CRCs of what it reads. Never throws.
Result<Comparison> compareFiles(const CompareOptions& options, JobControl& control);

/// The verdict, and a sentence for each prefix that the names differ by.
std::vector<Text> describeComparison(const Comparison& comparison);

/// Throws a usage error.
CompareOptions compareOptionsFrom(const Path& a, const Path& b, const GivenOptions& given);

} // namespace tare
