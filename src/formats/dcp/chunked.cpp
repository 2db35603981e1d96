#include "formats/dcp/chunked.h"

#include "base/error.h"
#include "checkpoint/gather.h"

#include <algorithm>
#include <set>

namespace tare {
namespace {

std::optional<Box> overlapOf(const Box& box, const Chunk& chunk)
{
    Box overlap = box;
    for (std::size_t dim = 0; dim < box.start.size(); ++dim) {
        overlap.start[dim] = std::max(box.start[dim], chunk.start[dim]);
        const std::uint64_t end = std::min(box.start[dim] + box.size[dim], chunk.start[dim] + chunk.tensor.shape[dim]);
        if (end <= overlap.start[dim])
            return std::nullopt;
        overlap.size[dim] = end - overlap.start[dim];
    }
    return overlap;
}

bool fitsInside(const Chunk& chunk, DType dtype, const Shape& shape)
{
    if (chunk.tensor.dtype != dtype || chunk.start.size() != shape.size() || chunk.tensor.shape.size() != shape.size())
        return false;
    for (std::size_t dim = 0; dim < shape.size(); ++dim) {
        if (checkedAdd(chunk.start[dim], chunk.tensor.shape[dim]) > shape[dim])
            return false;
    }
    return true;
}

/// `chunks` is sorted by start, so only those that begin within a chunk's rows can overlap it.
bool anyOverlap(const std::vector<Chunk>& chunks)
{
    for (auto chunk = chunks.begin(); chunk != chunks.end(); ++chunk) {
        const Box box{chunk->start, chunk->tensor.shape};
        for (auto later = chunk + 1; later != chunks.end(); ++later) {
            if (!box.start.empty() && later->start[0] >= box.start[0] + box.size[0])
                break;
            if (overlapOf(box, *later))
                return true;
        }
    }
    return false;
}

class ChunkedSource final : public Source {
public:
    ChunkedSource(std::size_t width, Shape shape, std::vector<Chunk> chunks)
        : Source(checkedMultiply(elementsOf(shape), width)), m_width(width), m_shape(std::move(shape)),
          m_chunks(std::move(chunks))
    {
    }

private:
    void fill(std::uint64_t offset, std::span<char> out, const ReadContext& context) const override
    {
        const Shape strides = rowMajorStrides(m_shape);
        forEachBox(m_shape, offset / m_width, out.size() / m_width, [&](const Box& box, std::uint64_t before) {
            for (const Chunk& chunk : m_chunks) {
                std::optional<Box> part = overlapOf(box, chunk);
                if (!part)
                    continue;
                std::uint64_t at = before;
                for (std::size_t dim = 0; dim < strides.size(); ++dim) {
                    at += (part->start[dim] - box.start[dim]) * strides[dim];
                    part->start[dim] -= chunk.start[dim];
                }
                readBox(chunk.tensor, *part, out.data() + (at * m_width), strides, context);
            }
        });
    }

    std::size_t m_width;
    Shape m_shape;
    std::vector<Chunk> m_chunks;
};

} // namespace

Tensor joinChunks(const std::string& name, DType dtype, const Shape& shape, std::vector<Chunk> chunks)
{
    std::uint64_t elements = 0;
    for (const Chunk& chunk : chunks)
        elements = checkedAdd(elements, chunk.tensor.elements());
    std::ranges::sort(chunks, {}, &Chunk::start);
    if (!std::ranges::all_of(chunks, [&](const Chunk& chunk) { return fitsInside(chunk, dtype, shape); }) ||
        elements != elementsOf(shape) || anyOverlap(chunks))
        throw damaged(Text::tr("The stored parts of \"%1\" do not make up the whole tensor.").with(name));
    if (chunks.size() == 1)
        return chunks.front().tensor;
    return contiguousTensor(std::make_shared<ChunkedSource>(widthOf(dtype), shape, std::move(chunks)), dtype, shape);
}

bool keepDistinctChunks(std::vector<Chunk>& chunks, const Shape& shape)
{
    std::set<Shape> starts;
    std::erase_if(
        chunks, [&](const Chunk& chunk) { return chunk.tensor.elements() == 0 || !starts.insert(chunk.start).second; });
    std::uint64_t elements = 0;
    for (const Chunk& chunk : chunks)
        elements = checkedAdd(elements, chunk.tensor.elements());
    return elements >= elementsOf(shape);
}

} // namespace tare
