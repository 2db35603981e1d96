#pragma once

#include "operations/operation.h"

#include <functional>
#include <utility>

namespace tare {

/// What the operations on matrices share.

/// Room for floats that are about to be overwritten.
class Floats {
public:
    explicit Floats(std::size_t count) : m_values(std::allocator<float>().allocate(count), count) {}
    Floats(Floats&& other) noexcept : m_values(std::exchange(other.m_values, {})) {}
    Floats(const Floats&) = delete;
    Floats& operator=(const Floats&) = delete;
    Floats& operator=(Floats&&) = delete;
    ~Floats() { std::allocator<float>().deallocate(m_values.data(), m_values.size()); }

    [[nodiscard]] std::span<float> all() const { return m_values; }
    [[nodiscard]] std::span<char> bytes() const
    {
        return {reinterpret_cast<char*>(m_values.data()), m_values.size_bytes()};
    }

private:
    std::span<float> m_values;
};

/// `count` values of a tensor of real numbers, from `first` on.
Floats readFloats(const Tensor& tensor, std::uint64_t first, std::uint64_t count, const ReadContext& context);

/// Fills `out` with floats from `first` on, for an operation that works out whole runs of `unit` values. `work` gets
/// the first run's number, and how many it has to give.
void fillByUnits(std::uint64_t first, std::span<char> out, std::uint64_t unit,
                 const std::function<Floats(std::uint64_t, std::uint64_t)>& work);

/// A tensor's first dimension gives its rows, and all others its columns.
std::uint64_t rowsOf(const Tensor& tensor);
std::uint64_t columnsOf(const Tensor& tensor);

Tensor reshaped(const Tensor& tensor, const Shape& shape);
Tensor asMatrix(const Tensor& tensor);
Tensor transposed(const Tensor& matrix);
Tensor someRows(const Tensor& tensor, std::uint64_t first, std::uint64_t count);

/// Matrices with as many rows side by side, each times a number.
struct Joining {
    static constexpr DType dtype = DType::Float32;

    struct Part {
        Tensor tensor;
        float scale = 1;
    };

    std::vector<Part> parts;
    /// Each part's values are cut into so many. With 1, they follow each other.
    std::uint64_t rows = 1;

    [[nodiscard]] Shape shape() const;
    [[nodiscard]] std::vector<const Tensor*> inputs() const;
    [[nodiscard]] std::string parameters() const;
    void compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const;
};

/// A few numbers that no file has.
struct Constant {
    static constexpr DType dtype = DType::Float32;

    std::vector<float> values;
    Shape sizes;

    [[nodiscard]] const Shape& shape() const { return sizes; }
    [[nodiscard]] static std::vector<const Tensor*> inputs() { return {}; }
    [[nodiscard]] std::string parameters() const;
    void compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const;
};

/// Within each run of rows, the first half and the second take turns: 0, n/2, 1, n/2 + 1 and so on.
struct RowInterleaving {
    static constexpr DType dtype = DType::Float32;

    Tensor tensor;
    std::uint64_t runRows = 2;

    [[nodiscard]] const Shape& shape() const { return tensor.shape; }
    [[nodiscard]] std::vector<const Tensor*> inputs() const { return {&tensor}; }
    [[nodiscard]] std::string parameters() const { return "interleaving " + std::to_string(runRows); }
    [[nodiscard]] std::uint64_t tile() const { return runRows * columnsOf(tensor); }
    void compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const;
};

} // namespace tare
