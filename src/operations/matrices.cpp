#include "operations/matrices.h"

#include "checkpoint/gather.h"

#include <algorithm>
#include <cstring>
#include <format>

namespace tare {

Floats readFloats(const Tensor& tensor, std::uint64_t first, std::uint64_t count, const ReadContext& context)
{
    Floats floats(count);
    if (tensor.dtype == DType::Float32) {
        readElements(tensor, first, floats.bytes(), context);
        return floats;
    }
    const std::size_t size = count * widthOf(tensor.dtype);
    const Floats room((size / sizeof(float)) + 1);
    readElements(tensor, first, room.bytes().first(size), context);
    widen({tensor.dtype, room.bytes().first(size)}, floats.all().data());
    return floats;
}

void fillByUnits(std::uint64_t first, std::span<char> out, std::uint64_t unit,
                 const std::function<Floats(std::uint64_t, std::uint64_t)>& work)
{
    const std::uint64_t end = first + (out.size() / sizeof(float));
    const Floats values = work(first / unit, ((end - 1) / unit) + 1 - (first / unit));
    std::memcpy(out.data(), values.all().subspan(first % unit).data(), out.size());
}

std::uint64_t rowsOf(const Tensor& tensor)
{
    return tensor.shape.empty() ? 1 : tensor.shape.front();
}

std::uint64_t columnsOf(const Tensor& tensor)
{
    return tensor.elements() / std::max<std::uint64_t>(rowsOf(tensor), 1);
}

Tensor reshaped(const Tensor& tensor, const Shape& shape)
{
    if (tensor.shape == shape)
        return tensor;
    if (tensor.isContiguous())
        return contiguousTensor(tensor.storage, tensor.dtype, shape, tensor.offset);
    return contiguousTensor(computed(Joining{{{tensor}}}).storage, Joining::dtype, shape);
}

Tensor asMatrix(const Tensor& tensor)
{
    return reshaped(tensor, {rowsOf(tensor), columnsOf(tensor)});
}

Tensor transposed(const Tensor& matrix)
{
    Tensor result = matrix;
    std::ranges::reverse(result.shape);
    std::ranges::reverse(result.strides);
    return result;
}

Tensor someRows(const Tensor& tensor, std::uint64_t first, std::uint64_t count)
{
    Shape shape = tensor.shape;
    shape.front() = count;
    return stridedTensor(tensor.storage, tensor.dtype, tensor.offset + (first * tensor.strides.front()), shape,
                         tensor.strides);
}

Shape Joining::shape() const
{
    std::uint64_t values = 0;
    for (const Part& part : parts)
        values += part.tensor.elements();
    return {rows, values / rows};
}

std::vector<const Tensor*> Joining::inputs() const
{
    std::vector<const Tensor*> tensors(parts.size());
    std::ranges::transform(parts, tensors.begin(), [](const Part& part) { return &part.tensor; });
    return tensors;
}

std::string Joining::parameters() const
{
    std::string text = std::format("joining {}", rows);
    for (const Part& part : parts)
        text += std::format(" {}", part.scale);
    return text;
}

void Joining::compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const
{
    const std::uint64_t columns = shape().back();
    const std::uint64_t end = first + (out.size() / sizeof(float));
    std::uint64_t start = 0;
    for (const Part& part : parts) {
        const std::uint64_t width = part.tensor.elements() / rows;
        const auto ownBefore = [&](std::uint64_t place) {
            return (place / columns * width) + (std::clamp(place % columns, start, start + width) - start);
        };
        const Floats values = readFloats(part.tensor, ownBefore(first), ownBefore(end) - ownBefore(first), context);
        for (std::uint64_t own = ownBefore(first); const float value : values.all()) {
            const float scaled = value * part.scale;
            const std::uint64_t place = (own / width * columns) + start + (own % width);
            std::memcpy(&out[(place - first) * sizeof(float)], &scaled, sizeof(float));
            ++own;
        }
        start += width;
    }
}

std::string Constant::parameters() const
{
    return "constant " + std::string(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(float));
}

void Constant::compute(std::uint64_t first, std::span<char> out, const ReadContext& /*context*/) const
{
    std::memcpy(out.data(), &values[first], out.size());
}

void RowInterleaving::compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const
{
    const std::uint64_t columns = columnsOf(tensor);
    fillByUnits(first, out, tile(), [&](std::uint64_t firstRun, std::uint64_t runs) {
        const Floats given = readFloats(tensor, firstRun * tile(), runs * tile(), context);
        Floats result(given.all().size());
        for (std::uint64_t row = 0; row < runs * runRows; ++row) {
            const std::uint64_t source = (row / runRows * runRows) + (row % 2 * (runRows / 2)) + (row % runRows / 2);
            std::ranges::copy(given.all().subspan(source * columns, columns),
                              result.all().subspan(row * columns).begin());
        }
        return result;
    });
}

} // namespace tare
