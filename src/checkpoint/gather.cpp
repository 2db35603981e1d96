#include "checkpoint/gather.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <ranges>
#include <utility>

namespace tare {
namespace {

constexpr std::size_t cacheChunkBytes = std::size_t{512} << 10U;
constexpr std::size_t scatteredChunkBytes = std::size_t{24} << 20U;
constexpr std::size_t scratchBytes = std::size_t{256} << 10U;
// Reading this much that is not wanted costs about as much as one more system call.
constexpr std::size_t cheapGapBytes = 4096;
constexpr std::size_t cacheLineBytes = 64;
constexpr std::size_t vectorBytes = 16;
constexpr std::uint64_t bandRows = 256;

/// One dimension of a copy, with its steps in bytes.
struct Axis {
    std::uint64_t size;
    std::uint64_t from;
    std::uint64_t to;
};

template<std::size_t Width> void copyEach(const char* from, char* to, Axis outer, Axis inner)
{
    for (std::uint64_t row = 0; row < outer.size; ++row) {
        for (std::uint64_t at = 0; at < inner.size; ++at)
            std::memcpy(to + (row * outer.to) + (at * inner.to), from + (row * outer.from) + (at * inner.from), Width);
    }
}

/// What a vector register holds.
template<class Item> struct Row {
    static constexpr std::size_t size = vectorBytes / sizeof(Item);
    using Items [[gnu::vector_size(vectorBytes)]] = Item;
    Items items;
};

/// The items of `a` and `b` from `First` on, taken in turns.
template<std::size_t First, class Item, std::size_t... At>
Row<Item> interleave(Row<Item> a, Row<Item> b, std::index_sequence<At...> /*places*/)
{
    return {__builtin_shufflevector(a.items, b.items, (First + (At / 2) + (At % 2 * sizeof...(At)))...)};
}

template<class Item> void transposeSquare(const char* from, std::uint64_t fromStep, char* to, std::uint64_t toStep)
{
    constexpr std::size_t side = Row<Item>::size;
    constexpr auto places = std::make_index_sequence<side>();
    std::array<Row<Item>, side> rows;
    for (std::size_t row = 0; row < side; ++row)
        std::memcpy(&rows[row], from + (row * fromStep), vectorBytes);
    // Each round moves one bit of an item's row number into its column number.
    for (std::size_t round = 1; round < side; round *= 2) {
        const std::array<Row<Item>, side> before = rows;
        for (std::size_t row = 0; row < side / 2; ++row) {
            rows[2 * row] = interleave<0>(before[row], before[row + (side / 2)], places);
            rows[(2 * row) + 1] = interleave<side / 2>(before[row], before[row + (side / 2)], places);
        }
    }
    for (std::size_t row = 0; row < side; ++row)
        std::memcpy(to + (row * toStep), &rows[row], vectorBytes);
}

/// Asks for memory that is about to be written, in runs too short for the processor to foresee.
void prefetchRuns(char* to, std::uint64_t runs, std::uint64_t step, std::uint64_t runBytes)
{
    for (std::uint64_t run = 0; run < runs; ++run) {
        for (std::uint64_t at = 0; at < runBytes; at += cacheLineBytes)
            __builtin_prefetch(to + (run * step) + at, 1);
    }
}

/// `inner` is contiguous in the source and `outer` in the target.
template<class Item> void transpose(const char* from, char* to, Axis outer, Axis inner)
{
    constexpr std::size_t width = sizeof(Item);
    constexpr std::size_t side = Row<Item>::size;
    const std::uint64_t rows = outer.size / side * side;
    const std::uint64_t columns = inner.size / side * side;
    // Bands of rows keep both sides in the cache.
    for (std::uint64_t band = 0; band < rows; band += bandRows) {
        const std::uint64_t end = std::min(rows, band + bandRows);
        for (std::uint64_t column = 0; column < columns; column += side) {
            if (const std::uint64_t next = column + side; inner.to > cheapGapBytes && next < columns)
                prefetchRuns(to + (next * inner.to) + (band * width), side, inner.to, (end - band) * width);
            for (std::uint64_t row = band; row < end; row += side) {
                transposeSquare<Item>(from + (row * outer.from) + (column * width), outer.from,
                                      to + (column * inner.to) + (row * width), inner.to);
            }
        }
    }
    copyEach<width>(from + (columns * width), to + (columns * inner.to), {inner.size - columns, width, inner.to},
                    {rows, outer.from, width});
    copyEach<width>(from + (rows * outer.from), to + (rows * width), {outer.size - rows, outer.from, width}, inner);
}

template<class Item> void copyPlane(const char* from, char* to, const Axis& outer, const Axis& inner)
{
    constexpr std::size_t width = sizeof(Item);
    if (inner.from == width && inner.to == width) {
        for (std::uint64_t row = 0; row < outer.size; ++row)
            std::memcpy(to + (row * outer.to), from + (row * outer.from), inner.size * width);
    } else if (inner.from == width && outer.to == width) {
        transpose<Item>(from, to, outer, inner);
    } else {
        copyEach<width>(from, to, outer, inner);
    }
}

/// Joins neighbours that act as one axis on both sides, such as a kernel's height and width. The last is the
/// innermost, and there are at least two.
std::vector<Axis> simplified(std::vector<Axis> axes)
{
    std::ranges::stable_sort(axes, std::greater{}, &Axis::from);
    std::vector<Axis> joined;
    for (const Axis& axis : axes) {
        if (!joined.empty() && joined.back().from == axis.size * axis.from && joined.back().to == axis.size * axis.to)
            joined.back() = {joined.back().size * axis.size, axis.from, axis.to};
        else
            joined.push_back(axis);
    }
    while (joined.size() < 2)
        joined.insert(joined.begin(), Axis{1, 0, 0});
    return joined;
}

class BoxReader {
public:
    BoxReader(const Source& source, std::size_t width, std::vector<Axis> axes, const ReadContext& context)
        : m_source(source), m_width(width), m_axes(simplified(std::move(axes))), m_context(context)
    {
    }

    /// Halves the widest axis until what is left fits the scratch buffer.
    void read(std::uint64_t offset, char* out)
    {
        std::uint64_t span = m_width;
        std::uint64_t wanted = m_width;
        bool sameLayout = true;
        bool slicesAreDense = true; // those that the widest axis steps through
        Axis* widest = nullptr;
        for (Axis& axis : m_axes | std::views::reverse) {
            if (axis.size == 1)
                continue;
            slicesAreDense = span == wanted;
            sameLayout = sameLayout && axis.from == wanted && axis.to == wanted;
            span += (axis.size - 1) * axis.from;
            wanted *= axis.size;
            widest = &axis;
        }
        if (sameLayout) {
            m_source.read(offset, {out, wanted}, m_context);
        } else if (span <= scratchBytes && span - std::min(span, wanted) <= cheapGapBytes * (widest->size - 1)) {
            m_source.read(offset, scratch(span), m_context);
            copy(m_scratch.data(), out, 0);
        } else if (slicesAreDense && wanted <= scratchBytes && widest->from > (wanted / widest->size) + cheapGapBytes) {
            readSlices(offset, out, *widest, wanted / widest->size);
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
    std::span<char> scratch(std::size_t size)
    {
        m_scratch.resize(std::max(m_scratch.size(), size));
        return std::span(m_scratch).first(size);
    }

    /// Reads slices that lie far apart into a row, so that they are put in their places together.
    void readSlices(std::uint64_t offset, char* out, Axis& axis, std::uint64_t sliceBytes)
    {
        // The padding keeps slices of a round size from sharing one set of the cache.
        const std::uint64_t step = sliceBytes % (4 * cacheLineBytes) == 0 ? sliceBytes + cacheLineBytes : sliceBytes;
        const std::span<char> packed = scratch(axis.size * step);
        for (std::uint64_t at = 0; at < axis.size; ++at)
            m_source.read(offset + (at * axis.from), packed.subspan(at * step, sliceBytes), m_context);
        const std::uint64_t from = std::exchange(axis.from, step);
        copy(packed.data(), out, 0);
        axis.from = from;
    }

    void copy(const char* from, char* to, std::size_t dim) const
    {
        const Axis& axis = m_axes[dim];
        if (dim + 2 < m_axes.size()) {
            for (std::uint64_t at = 0; at < axis.size; ++at)
                copy(from + (at * axis.from), to + (at * axis.to), dim + 1);
            return;
        }
        switch (m_width) {
        case 1: copyPlane<std::uint8_t>(from, to, axis, m_axes.back()); break;
        case 2: copyPlane<std::uint16_t>(from, to, axis, m_axes.back()); break;
        case 4: copyPlane<std::uint32_t>(from, to, axis, m_axes.back()); break;
        case 8: copyPlane<std::uint64_t>(from, to, axis, m_axes.back()); break;
        default: copyEach<16>(from, to, axis, m_axes.back()); break;
        }
    }

    const Source& m_source;
    std::size_t m_width;
    std::vector<Axis> m_axes; ///< in the storage's order, widest first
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
    BoxReader(*tensor.storage, width, std::move(axes), context).read(offset * width, out);
}

void readElements(const Tensor& tensor, std::uint64_t first, std::span<char> out, const ReadContext& context)
{
    const std::size_t width = widthOf(tensor.dtype);
    if (out.empty())
        return;
    if (tensor.isContiguous()) {
        tensor.storage->read(bytesOf(tensor.dtype, tensor.offset + first), out, context);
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
