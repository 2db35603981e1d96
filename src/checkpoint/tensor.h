#pragma once

#include "checkpoint/dtype.h"
#include "checkpoint/source.h"

#include <absl/container/inlined_vector.h>

#include <cstdint>
#include <string>
#include <tuple>
#include <unordered_set>
#include <vector>

namespace tare {

struct Node;
/// Up to two dimensions lie in the object itself, which spares most tensors two allocations for each copy.
using Shape = absl::InlinedVector<std::uint64_t, 2>;

/// A reference to values, never the values. Offset and strides count elements.
struct Tensor {
    enum class Layout : std::uint8_t {
        Strided,
        Quantized, ///< the storage holds the raw integers
        Sparse,    ///< the storage reads as the dense values
        Meta,      ///< no storage
    };

    SourcePtr storage;
    DType dtype = DType::Float32;
    std::uint64_t offset = 0;
    Shape shape;
    Shape strides;
    Layout layout = Layout::Strided;
    /// Unless it is strided: the tuple that PyTorch rebuilds it from, kept so that it can be written back.
    const Node* arguments = nullptr;

    [[nodiscard]] std::uint64_t elements() const;
    [[nodiscard]] std::uint64_t bytes() const;
    /// How many elements of the storage lie between its first and its last, both included.
    [[nodiscard]] std::uint64_t span() const;
    [[nodiscard]] bool isContiguous() const;
    /// Shows every element of its span, in whatever order: channels-last and transposed tensors do.
    [[nodiscard]] bool coversSpan() const;

    /// Equal for tied tensors.
    using View = std::tuple<const Source*, DType, std::uint64_t, Shape, Shape>;
    [[nodiscard]] View view() const { return {storage.get(), dtype, offset, shape, strides}; }
};

/// The tensors seen so far, of which tied ones count once. It refers to them.
class DistinctTensors {
public:
    explicit DistinctTensors(std::size_t expected) { m_seen.reserve(expected); }

    bool isNew(const Tensor& tensor) { return m_seen.insert(&tensor).second; }

private:
    struct ByView {
        std::size_t operator()(const Tensor* tensor) const noexcept;
        bool operator()(const Tensor* a, const Tensor* b) const noexcept;
    };

    std::unordered_set<const Tensor*, ByView, ByView> m_seen;
};

/// The stable name that JSON reports carry.
constexpr std::string_view nameOf(Tensor::Layout layout)
{
    constexpr std::array names{"strided", "quantized", "sparse", "meta"};
    return names[static_cast<std::size_t>(layout)];
}

std::uint64_t elementsOf(const Shape& shape);
/// Throws unless the values fill whole blocks.
std::uint64_t bytesOf(const DTypeInfo& type, std::uint64_t values);
inline std::uint64_t bytesOf(DType dtype, std::uint64_t values)
{
    return bytesOf(info(dtype), values);
}
Shape rowMajorStrides(const Shape& shape);
/// "320x4x3x3", or "()" for a scalar.
std::string formatShape(const Shape& shape);

/// Throws unless the view lies inside its storage. Code past the readers relies on that.
Tensor stridedTensor(SourcePtr storage, DType dtype, std::uint64_t offset, Shape shape, Shape strides);
Tensor contiguousTensor(SourcePtr storage, DType dtype, const Shape& shape, std::uint64_t offset = 0);

} // namespace tare
