#include "checkpoint/tensor.h"

#include "base/error.h"
#include "base/pastlimit.h"

#include <algorithm>

namespace tare {

std::uint64_t elementsOf(const Shape& shape)
{
    if (std::ranges::contains(shape, 0U))
        return 0;
    std::uint64_t elements = 1;
    for (const std::uint64_t size : shape)
        elements = checkedMultiply(elements, size);
    return elements;
}

Shape rowMajorStrides(const Shape& shape)
{
    Shape strides(shape.size(), 1);
    for (std::size_t dim = shape.size(); dim > 1; --dim)
        strides[dim - 2] = checkedMultiply(strides[dim - 1], std::max<std::uint64_t>(shape[dim - 1], 1));
    return strides;
}

std::string formatShape(const Shape& shape)
{
    std::string text;
    for (const std::uint64_t size : shape)
        text += (text.empty() ? "" : "x") + std::to_string(size);
    return shape.empty() ? "()" : text;
}

std::uint64_t Tensor::elements() const
{
    return elementsOf(shape);
}

std::uint64_t Tensor::bytes() const
{
    return bytesOf(dtype, elements());
}

std::uint64_t Tensor::span() const
{
    if (elements() == 0)
        return 0;
    std::uint64_t count = 1;
    for (std::size_t dim = 0; dim < shape.size(); ++dim)
        count = checkedAdd(count, checkedMultiply(shape[dim] - 1, strides[dim]));
    return count;
}

bool Tensor::isContiguous() const
{
    std::uint64_t expected = 1;
    for (std::size_t dim = shape.size(); dim-- > 0; expected *= shape[dim]) {
        if (shape[dim] != 1 && strides[dim] != expected)
            return elements() == 0;
    }
    return true;
}

bool Tensor::coversSpan() const
{
    if (isContiguous() && elements() > 0)
        return true;
    std::vector<std::pair<std::uint64_t, std::uint64_t>> steps;
    for (std::size_t dim = 0; dim < shape.size(); ++dim) {
        if (shape[dim] > 1)
            steps.emplace_back(strides[dim], shape[dim]);
    }
    std::ranges::sort(steps);
    std::uint64_t covered = 1;
    for (const auto& [stride, size] : steps) {
        if (stride > covered)
            return false;
        covered += (size - 1) * stride;
    }
    return true;
}

Tensor stridedTensor(SourcePtr storage, DType dtype, std::uint64_t offset, Shape shape, Shape strides)
{
    if (shape.size() != strides.size())
        throw damaged(Text::tr("A tensor's shape and strides differ in length."));
    if (shape.size() > limits::dimensions)
        throw tooManyDimensions();
    Tensor tensor{std::move(storage), dtype, offset, std::move(shape), std::move(strides)};
    if (tensor.bytes() > 0 &&
        checkedAdd(offset, tensor.span()) > tensor.storage->size() / widthOf(dtype) * info(dtype).blockValues) {
        throw damaged(Text::tr("A tensor of shape %1 reaches past the %2 bytes that are stored for it.")
                          .with(formatShape(tensor.shape), tensor.storage->size()));
    }
    return tensor;
}

Tensor contiguousTensor(SourcePtr storage, DType dtype, const Shape& shape, std::uint64_t offset)
{
    return stridedTensor(std::move(storage), dtype, offset, shape, rowMajorStrides(shape));
}

std::uint64_t bytesOf(const DTypeInfo& type, std::uint64_t values)
{
    if (values % type.blockValues != 0)
        throw damaged(Text::tr("It has %1 values of %2, which do not fill blocks of %3.")
                          .with(values, type.name, type.blockValues));
    return checkedMultiply(values / type.blockValues, type.width);
}

std::size_t DistinctTensors::ByView::operator()(const Tensor* tensor) const noexcept
{
    std::size_t hash = std::hash<const Source*>()(tensor->storage.get()) + tensor->offset;
    for (std::size_t dimension = 0; dimension < tensor->shape.size(); ++dimension)
        hash = (((hash * 31) + tensor->shape[dimension]) * 31) + tensor->strides[dimension];
    return hash;
}

bool DistinctTensors::ByView::operator()(const Tensor* a, const Tensor* b) const noexcept
{
    return std::tie(a->storage, a->dtype, a->offset, a->shape, a->strides) ==
           std::tie(b->storage, b->dtype, b->offset, b->shape, b->strides);
}

} // namespace tare
