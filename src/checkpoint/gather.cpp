#include "checkpoint/gather.h"

#include <algorithm>
#include <cstring>
#include <ranges>

namespace tare {
namespace {

constexpr std::size_t cacheChunkBytes = std::size_t{512} << 10U;
constexpr std::size_t scatteredChunkBytes = std::size_t{16} << 20U;
constexpr std::size_t scratchBytes = std::size_t{256} << 10U;
// Reading this much that is not wanted costs about as much as one more system call.
constexpr std::size_t cheapGapBytes = 4096;
constexpr std::uint64_t tileSide = 32;

/// One dimension of a copy, with its steps in bytes.
struct Axis {
    std::uint64_t size;
    std::uint64_t from;
    std::uint64_t to;
};

template<std::size_t Width> void copyTiles(const char* from, char* to, const Axis& outer, const Axis& inner)
{
    // Tiles keep both sides in the cache when the two axes swap roles, as in a transpose.
    for (std::uint64_t start = 0; start < inner.size; start += tileSide) {
        const std::uint64_t end = std::min(inner.size, start + tileSide);
        for (std::uint64_t row = 0; row < outer.size; ++row) {
            for (std::uint64_t at = start; at < end; ++at)
                std::memcpy(to + (row * outer.to) + (at * inner.to), from + (row * outer.from) + (at * inner.from),
                            Width);
        }
    }
}

class BoxReader {
public:
    BoxReader(const Source& source, std::size_t width, std::vector<Axis> axes, const ReadContext& context)
        : m_source(source), m_width(width), m_axes(std::move(axes)), m_context(context)
    {
    }

    /// Halves the widest axis until what is left is worth reading in one piece.
    void read(std::uint64_t offset, char* out)
    {
        std::uint64_t span = m_width;
        std::uint64_t wanted = m_width;
        bool sameLayout = true;
        Axis* widest = nullptr;
        for (Axis& axis : m_axes | std::views::reverse) {
            if (axis.size == 1)
                continue;
            sameLayout = sameLayout && axis.from == wanted && axis.to == wanted;
            span += (axis.size - 1) * axis.from;
            wanted *= axis.size;
            widest = &axis;
        }
        if (sameLayout) {
            m_source.read(offset, {out, wanted}, m_context);
        } else if (span <= scratchBytes && span - std::min(span, wanted) <= cheapGapBytes * (widest->size - 1)) {
            m_scratch.resize(std::max<std::size_t>(m_scratch.size(), span));
            m_source.read(offset, {m_scratch.data(), span}, m_context);
            copy(m_scratch.data(), out, 0);
        } else {
            const Axis whole = *widest;
            const std::uint64_t half = whole.size / 2;
            widest->size = half;
            read(offset, out);
            widest->size = whole.size - half;
            read(offset + (half * whole.from), out + (half * whole.to));
            widest->size = whole.size;
        }
    }

private:
    void copy(const char* from, char* to, std::size_t dim) const
    {
        const Axis& axis = m_axes[dim];
        if (dim + 2 < m_axes.size()) {
            for (std::uint64_t at = 0; at < axis.size; ++at)
                copy(from + (at * axis.from), to + (at * axis.to), dim + 1);
            return;
        }
        switch (m_width) {
        case 1: copyTiles<1>(from, to, axis, m_axes.back()); break;
        case 2: copyTiles<2>(from, to, axis, m_axes.back()); break;
        case 4: copyTiles<4>(from, to, axis, m_axes.back()); break;
        case 8: copyTiles<8>(from, to, axis, m_axes.back()); break;
        default: copyTiles<16>(from, to, axis, m_axes.back()); break;
        }
    }

    const Source& m_source;
    std::size_t m_width;
    std::vector<Axis> m_axes; ///< at least two, in the storage's order, widest first
    const ReadContext& m_context;
    std::vector<char> m_scratch;
};

} // namespace

void forEachBox(const Shape& shape, std::uint64_t first, std::uint64_t count,
                const std::function<void(const Box&, std::uint64_t)>& visit)
{
    const Shape strides = rowMajorStrides(shape);
    for (std::uint64_t done = 0; done < count;) {
        Box box{Shape(shape.size(), 0), shape};
        const std::uint64_t at = first + done;
        for (std::size_t dim = 0; dim < shape.size(); ++dim) {
            box.start[dim] = at / strides[dim] % shape[dim];
            const bool takesWholeSlices = at % strides[dim] == 0 && count - done >= strides[dim];
            box.size[dim] = takesWholeSlices ? std::min(shape[dim] - box.start[dim], (count - done) / strides[dim]) : 1;
            if (takesWholeSlices)
                break;
        }
        visit(box, done);
        done += elementsOf(box.size);
    }
}

void readBox(const Tensor& tensor, const Box& box, char* out, const Shape& outStrides, const ReadContext& context)
{
    const std::size_t width = widthOf(tensor.dtype);
    std::uint64_t offset = tensor.offset;
    std::vector<Axis> axes;
    for (std::size_t dim = 0; dim < box.size.size(); ++dim) {
        if (box.size[dim] == 0)
            return;
        offset += box.start[dim] * tensor.strides[dim];
        if (box.size[dim] > 1)
            axes.push_back({box.size[dim], tensor.strides[dim] * width, outStrides[dim] * width});
    }
    std::ranges::stable_sort(axes, std::greater{}, &Axis::from);
    while (axes.size() < 2)
        axes.insert(axes.begin(), Axis{1, 0, 0});
    BoxReader(*tensor.storage, width, std::move(axes), context).read(offset * width, out);
}

void readElements(const Tensor& tensor, std::uint64_t first, std::span<char> out, const ReadContext& context)
{
    const std::size_t width = widthOf(tensor.dtype);
    if (out.empty())
        return;
    if (tensor.isContiguous()) {
        tensor.storage->read((tensor.offset + first) * width, out, context);
        return;
    }
    const Shape outStrides = rowMajorStrides(tensor.shape);
    forEachBox(tensor.shape, first, out.size() / width, [&](const Box& box, std::uint64_t before) {
        readBox(tensor, box, out.data() + (before * width), outStrides, context);
    });
}

std::size_t chunkBytesFor(const Tensor& tensor)
{
    if (tensor.isContiguous())
        return cacheChunkBytes;
    // The dimensions that vary within one chunk tell how much of the storage the chunk is spread over.
    const std::size_t width = widthOf(tensor.dtype);
    std::uint64_t left = cacheChunkBytes / width;
    std::uint64_t span = 1;
    for (std::size_t dim = tensor.shape.size(); dim-- > 0 && left > 1; left /= tensor.shape[dim])
        span += (std::min(left, tensor.shape[dim]) - 1) * tensor.strides[dim];
    return span > 2 * cacheChunkBytes / width ? scatteredChunkBytes : cacheChunkBytes;
}

} // namespace tare
