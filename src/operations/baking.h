#pragma once

#include "operations/operation.h"

#include <map>
#include <mutex>
#include <optional>

namespace tare {

/// A weight with what adapters do to it, one change after another, in float32.
struct Baking {
    static constexpr DType dtype = DType::Float32;

    /// DoRA then gives each row, or each group of columns, a trained length.
    struct Lengths {
        Tensor trained;
        /// For columns: the lengths that they have after the addition.
        std::optional<Tensor> ofColumns;
        /// How much of the whole change counts.
        float strength = 1;
    };

    struct Change {
        /// A matrix that is as wide as the weight.
        Tensor delta;
        std::uint64_t firstRow = 0;
        /// It is multiplied by this, rounded, and added, as PEFT does.
        float scale = 1;
        std::optional<Lengths> lengths;
    };

    Tensor weight;
    /// Those of the weight as a matrix.
    std::uint64_t columns = 1;
    std::vector<Change> changes;

    [[nodiscard]] const Shape& shape() const { return weight.shape; }
    [[nodiscard]] std::vector<const Tensor*> inputs() const;
    [[nodiscard]] std::string parameters() const;
    [[nodiscard]] std::uint64_t tile() const { return tileOf(changes.front().delta); }
    void compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const;
};

/// The L2 norms of a matrix's columns, of so many neighbours at a time as there are for each of `count`.
struct ColumnLengths {
    static constexpr DType dtype = DType::Float32;

    /// They take a pass over the whole matrix, and every piece of a weight needs them.
    struct Known {
        std::mutex mutex;
        std::vector<float> lengths;
    };

    Tensor matrix;
    std::uint64_t count = 1;
    std::shared_ptr<Known> known = std::make_shared<Known>();

    [[nodiscard]] Shape shape() const { return {count}; }
    [[nodiscard]] std::vector<const Tensor*> inputs() const { return {&matrix}; }
    [[nodiscard]] static std::string parameters() { return "lengths"; }
    void compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const;
};

/// A matrix in which some rows are those of another.
struct RowReplacement {
    static constexpr DType dtype = DType::Float32;

    Tensor matrix;
    Tensor newRows;
    /// From each row that is replaced to the one that takes its place.
    std::map<std::uint64_t, std::uint64_t> sources;

    [[nodiscard]] const Shape& shape() const { return matrix.shape; }
    [[nodiscard]] std::vector<const Tensor*> inputs() const { return {&matrix, &newRows}; }
    [[nodiscard]] std::string parameters() const;
    void compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const;
};

} // namespace tare
