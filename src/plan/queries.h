#pragma once

#include "base/sharedstring.h"
#include "choice/fate.h"
#include "operations/blocks/encode.h"
#include "operations/operation.h"

namespace tare {

/// What a planner can have measured. To add a kind: a struct here, its name in `Facts`, and an `answer()` for it in
/// jobs/measure. Until a query is answered, the planner goes on as if the answer were `Answer{}`.
enum class Cost : std::uint8_t {
    Small,     ///< even a preview reads it
    Pass,      ///< it is read before anything is written
    Guessable, ///< a dry run reads it; a write trusts the guess until the guess fails
};

/// All the values of a small tensor of real numbers.
struct SmallValues {
    using Answer = std::vector<double>;
    static constexpr Cost cost = Cost::Small;

    Tensor tensor;

    [[nodiscard]] std::string key() const { return keyOf(tensor); }
};

/// Which sorts of number a tensor has.
struct ValueSorts {
    struct Answer {
        bool hasNegative = false;
        /// One that is neither 0 nor 1.
        bool hasFraction = false;

        bool operator==(const Answer&) const = default;
    };
    static constexpr Cost cost = Cost::Pass;

    Tensor tensor;

    [[nodiscard]] std::string key() const { return keyOf(tensor); }
};

/// Whether two tensors of one shape differ in any value.
struct ValuesDiffer {
    using Answer = bool;
    static constexpr Cost cost = Cost::Pass;

    Tensor a;
    Tensor b;

    [[nodiscard]] std::string key() const { return keyOf(a) + keyOf(b); }
};

struct CastQuery {
    Tensor tensor;
    DType to = DType::Float16;
    SharedString name; ///< for messages

    [[nodiscard]] std::string key() const { return keyOf(tensor) + static_cast<char>(to); }
};

/// The scale that brings a weight's largest finite value to the largest of an fp8 type, and the error that it leaves.
struct BestScale : CastQuery {
    struct Answer {
        /// No scale is 0, so a plan with the guess is never the last.
        float scale = 0;
        ScalingError error;

        bool operator==(const Answer&) const = default;
    };
    static constexpr Cost cost = Cost::Pass;
};

/// Whether a cast would leave little or nothing: the largest value is within a few of the new type's smallest steps, or
/// most values would become zero.
struct WipeOut : CastQuery {
    using Answer = bool;
    static constexpr Cost cost = Cost::Pass;
};

/// How many values are too large for a cast.
struct Overflows : CastQuery {
    using Answer = std::uint64_t;
    static constexpr Cost cost = Cost::Guessable;
};

/// What encoding in blocks loses. Measuring throws if a value does not fit.
struct BlockError : CastQuery {
    using Answer = EncodingError;
    static constexpr Cost cost = Cost::Guessable;
};

/// What baking does to a weight, and what a cast leaves of that. A large weight is judged by a sample of its rows.
struct BakedChange {
    /// Sums over the whole weight.
    struct Answer {
        double weightSquares = 0;
        double changeSquares = 0;
        /// Of the change as meant, times the change that is left after the cast.
        double keptProducts = 0;

        bool operator==(const Answer&) const = default;
    };
    static constexpr Cost cost = Cost::Small;

    /// That of a Baking.
    Tensor baked;
    DType to = DType::Float16;
    bool isScaled = false;

    [[nodiscard]] std::string key() const { return keyOf(baked) + static_cast<char>(to) + (isScaled ? "s" : ""); }
};

/// See Reduction.
struct LowerRank {
    struct Answer {
        /// In float32.
        SourcePtr forUp;
        SourcePtr forDown;
        double keptSquares = 0;
        double allSquares = 0;

        bool operator==(const Answer&) const = default;
    };
    static constexpr Cost cost = Cost::Pass;

    Tensor up;
    Tensor down;
    std::uint64_t rank = 1;
    std::string name; ///< for messages

    [[nodiscard]] std::string key() const { return keyOf(up) + keyOf(down) + std::to_string(rank); }
};

/// The same values in the order of their storage, where it has no gaps. A torch file's segments are read that way.
inline Tensor inStoredOrder(const Tensor& tensor)
{
    return tensor.elements() > 0 && tensor.coversSpan()
               ? contiguousTensor(tensor.storage, tensor.dtype, {tensor.span()}, tensor.offset)
               : tensor;
}

} // namespace tare
