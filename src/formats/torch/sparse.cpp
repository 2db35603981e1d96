#include "formats/torch/sparse.h"

#include "base/limits.h"
#include "base/strings.h"
#include "checkpoint/gather.h"
#include "formats/torch/rebuild.h"

#include <algorithm>
#include <cstring>
#include <mutex>

namespace tare {
namespace {

constexpr std::uint64_t windowElements = 4096;
constexpr std::uint64_t itemsPerGroup = 16384;

Error badIndices()
{
    return damaged(Text::tr("The indices of a sparse tensor do not fit its shape."));
}

/// Random access to a tensor's elements that is cheap when it moves forwards.
class Window {
public:
    Window(const Tensor& tensor, const ReadContext& context)
        : m_tensor(tensor), m_context(context), m_width(widthOf(tensor.dtype))
    {
    }

    std::string_view at(std::uint64_t index)
    {
        if (index - m_first >= m_bytes.size() / m_width) {
            m_first = index;
            m_bytes.resize(std::min(windowElements, m_tensor.elements() - index) * m_width);
            readElements(m_tensor, index, m_bytes, m_context);
        }
        return std::string_view(m_bytes).substr((index - m_first) * m_width, m_width);
    }

    /// An index that must be below `end`. A negative one reads as too large.
    std::uint64_t indexAt(std::uint64_t index, std::uint64_t end)
    {
        const std::uint64_t value = littleEndian(at(index));
        if (value >= end || (value >> ((8 * m_width) - 1)) != 0)
            throw badIndices();
        return value;
    }

private:
    const Tensor& m_tensor;
    const ReadContext& m_context;
    std::size_t m_width;
    std::uint64_t m_first = 0;
    std::string m_bytes;
};

template<class Number> void addNumbers(char* sum, std::string_view value)
{
    for (std::size_t at = 0; at < value.size(); at += sizeof(Number)) {
        Number a{};
        Number b{};
        std::memcpy(&a, sum + at, sizeof a);
        std::memcpy(&b, &value[at], sizeof b);
        a += b;
        std::memcpy(sum + at, &a, sizeof a);
    }
}

/// PyTorch adds each value to a zero, so repeated indices sum up and -0 becomes 0.
void accumulate(DType dtype, char* sum, std::string_view value)
{
    const Category category = info(dtype).category;
    const std::uint64_t before = littleEndian({sum, std::min(value.size(), sizeof(std::uint64_t))});
    if (dtype == DType::Float32 || dtype == DType::Complex64) {
        addNumbers<float>(sum, value);
    } else if (dtype == DType::Float64 || dtype == DType::Complex128) {
        addNumbers<double>(sum, value);
    } else if (category == Category::Integer || category == Category::Bool) {
        const std::uint64_t total =
            category == Category::Bool ? before | littleEndian(value) : before + littleEndian(value);
        std::memcpy(sum, &total, value.size());
    } else if (before != 0) {
        throw Error(Error::Code::Unsupported,
                    Text::tr("A sparse tensor of type %1 has several values at one index.").with(nameOf(dtype)),
                    Text::tr("Call coalesce() on it in PyTorch, or convert to the torch format."));
    } else if (value.size() != 2 || littleEndian(value) != 0x8000) {
        std::ranges::copy(value, sum);
    }
}

/// A sparse tensor as a list of items. Each is `runs` runs of `runLength` values, `runStride` apart when dense.
struct Items {
    Shape shape;
    Tensor values;
    std::uint64_t count = 0;
    std::uint64_t runs = 1;
    std::uint64_t runLength = 1;
    std::uint64_t runStride = 0;
    /// The dense position of each item from `first` on.
    std::function<void(std::uint64_t first, std::span<std::uint64_t> starts, const ReadContext&)> locate;
};

const Tensor& partAt(const Node* data, std::size_t index, bool holdsIndices)
{
    const Node* node = itemAt(data, index);
    if (!node || !node->tensor || node->tensor->layout != Tensor::Layout::Strided)
        throw malformedTensor();
    const Tensor& part = *node->tensor;
    if (part.shape.empty() || part.bytes() > limits::expandedBytes(part.storage->size()) ||
        (holdsIndices && part.dtype != DType::Int64 && part.dtype != DType::Int32))
        throw malformedTensor();
    return part;
}

Shape dimensions(const Shape& shape, std::size_t first, std::size_t end)
{
    return {shape.begin() + static_cast<std::ptrdiff_t>(first), shape.begin() + static_cast<std::ptrdiff_t>(end)};
}

Items coordinateItems(const Node* data)
{
    const Tensor& indices = partAt(data, 0, true);
    Items items{.shape = shapeFrom(itemAt(data, 2)), .values = partAt(data, 1, false)};
    const Shape& shape = items.shape;
    const Shape& valueShape = items.values.shape;
    if (indices.shape.size() != 2 || indices.shape[0] > shape.size() || valueShape[0] != indices.shape[1])
        throw badIndices();
    const Shape dense = dimensions(shape, indices.shape[0], shape.size());
    if (dense != dimensions(valueShape, 1, valueShape.size()))
        throw badIndices();
    items.count = indices.shape[1];
    items.runLength = elementsOf(dense);
    items.locate = [indices, shape](std::uint64_t first, std::span<std::uint64_t> starts, const ReadContext& context) {
        const Shape strides = rowMajorStrides(shape);
        Window window(indices, context);
        for (std::size_t dim = 0; dim < indices.shape[0]; ++dim) {
            for (std::size_t at = 0; at < starts.size(); ++at)
                starts[at] += window.indexAt((dim * indices.shape[1]) + first + at, shape[dim]) * strides[dim];
        }
    };
    return items;
}

/// CSR, CSC and their block forms. The major axis is the compressed one.
struct CompressedIndex {
    Tensor compressed;
    Tensor plain;
    std::uint64_t majorCount = 0;
    std::uint64_t minorCount = 0;
    std::uint64_t majorStride = 0;
    std::uint64_t minorStride = 0;
    std::uint64_t batchStride = 0;

    void operator()(std::uint64_t first, std::span<std::uint64_t> starts, const ReadContext& context) const
    {
        const std::uint64_t perBatch = plain.shape.back();
        Window majors(compressed, context);
        Window minors(plain, context);
        std::uint64_t major = 0;
        for (std::size_t at = 0; at < starts.size(); ++at) {
            const std::uint64_t batch = (first + at) / perBatch;
            const std::uint64_t item = (first + at) % perBatch;
            const auto endsBefore = [&](std::uint64_t candidate) {
                return majors.indexAt((batch * (majorCount + 1)) + candidate + 1, perBatch + 1) <= item;
            };
            if (at == 0 || item == 0) {
                major = 0;
                for (std::uint64_t step = std::bit_floor(majorCount); step > 0; step /= 2)
                    major += major + step <= majorCount && endsBefore(major + step - 1) ? step : 0;
            }
            while (major < majorCount && endsBefore(major))
                ++major;
            if (major == majorCount)
                throw badIndices();
            starts[at] =
                (batch * batchStride) + (major * majorStride) + (minors.indexAt(first + at, minorCount) * minorStride);
        }
    }
};

Items compressedItems(const Node* data, bool byRows, bool inBlocks)
{
    CompressedIndex index{.compressed = partAt(data, 0, true), .plain = partAt(data, 1, true)};
    Items items{.shape = shapeFrom(itemAt(data, 3)), .values = partAt(data, 2, false)};
    const Shape& shape = items.shape;
    const Shape& valueShape = items.values.shape;
    const std::size_t row = index.plain.shape.size() - 1; // the dimensions before it are batches
    const std::size_t firstDense = row + (inBlocks ? 3 : 1);
    if (shape.size() < row + 2 || valueShape.size() < firstDense)
        throw badIndices();

    const Shape dense = dimensions(shape, row + 2, shape.size());
    const Shape block = inBlocks ? dimensions(valueShape, row + 1, row + 3) : Shape{1, 1};
    if (elementsOf(block) == 0 || shape[row] % block[0] != 0 || shape[row + 1] % block[1] != 0)
        throw badIndices();
    const Shape strides = rowMajorStrides(shape);
    const std::size_t major = byRows ? 0 : 1;
    const std::size_t minor = 1 - major;
    index.majorCount = shape[row + major] / block[major];
    index.minorCount = shape[row + minor] / block[minor];
    index.majorStride = strides[row + major] * block[major];
    index.minorStride = strides[row + minor] * block[minor];
    index.batchStride = strides[row] * shape[row];

    Shape compressedShape = dimensions(shape, 0, row);
    compressedShape.push_back(index.majorCount + 1);
    if (index.compressed.shape != compressedShape ||
        dimensions(index.plain.shape, 0, row) != dimensions(shape, 0, row) ||
        dimensions(valueShape, 0, row + 1) != index.plain.shape ||
        dimensions(valueShape, firstDense, valueShape.size()) != dense)
        throw badIndices();
    items.count = index.plain.elements();
    items.runs = block[0];
    items.runLength = block[1] * elementsOf(dense);
    items.runStride = strides[row];
    items.locate = std::move(index);
    return items;
}

class DenseSource final : public Source {
public:
    DenseSource(Items items, std::uint64_t storedBytes)
        : Source(bytesOf(items.values.dtype, elementsOf(items.shape))), m_items(std::move(items)),
          m_storedBytes(storedBytes)
    {
    }
    [[nodiscard]] std::uint64_t storedSize() const override { return m_storedBytes; }

private:
    struct Range {
        std::uint64_t begin;
        std::uint64_t end;
    };

    void fill(std::uint64_t offset, std::span<char> out, const ReadContext& context) const override
    {
        const std::size_t width = widthOf(m_items.values.dtype);
        const Range wanted{offset / width, (offset + out.size()) / width};
        std::ranges::fill(out, '\0');
        const std::vector<Range>& reach = reachOfGroups(context);
        for (std::size_t group = 0; group < reach.size(); ++group) {
            if (reach[group].begin < wanted.end && wanted.begin < reach[group].end)
                addGroup(group, wanted, out.data(), context);
        }
    }

    void addGroup(std::size_t group, const Range& wanted, char* out, const ReadContext& context) const
    {
        const DType dtype = m_items.values.dtype;
        Window values(m_items.values, context);
        std::uint64_t firstValue = group * itemsPerGroup * m_items.runs * m_items.runLength;
        for (std::uint64_t start : startsOf(group, context)) {
            for (std::uint64_t run = 0; run < m_items.runs; ++run) {
                const std::uint64_t end = std::min(start + m_items.runLength, wanted.end);
                for (std::uint64_t at = std::max(start, wanted.begin); at < end; ++at)
                    accumulate(dtype, out + ((at - wanted.begin) * widthOf(dtype)), values.at(firstValue + at - start));
                start += m_items.runStride;
                firstValue += m_items.runLength;
            }
        }
    }

    std::vector<std::uint64_t> startsOf(std::size_t group, const ReadContext& context) const
    {
        std::vector<std::uint64_t> starts(std::min(itemsPerGroup, m_items.count - (group * itemsPerGroup)));
        m_items.locate(group * itemsPerGroup, starts, context);
        return starts;
    }

    /// Where each group of items lands. With sorted indices, a read then has to look at only a few groups.
    const std::vector<Range>& reachOfGroups(const ReadContext& context) const
    {
        const std::scoped_lock lock(m_mutex);
        const std::uint64_t itemSpan = ((m_items.runs - 1) * m_items.runStride) + m_items.runLength;
        while (m_reach.size() * itemsPerGroup < m_items.count) {
            context.poll();
            const auto [lowest, highest] = std::ranges::minmax(startsOf(m_reach.size(), context));
            m_reach.push_back({lowest, highest + itemSpan});
        }
        return m_reach;
    }

    Items m_items;
    std::uint64_t m_storedBytes;
    mutable std::mutex m_mutex;
    mutable std::vector<Range> m_reach;
};

} // namespace

Tensor sparseTensor(const Node* arguments)
{
    const Node* layoutNode = itemAt(arguments, 0);
    const Node* data = itemAt(arguments, 1);
    std::string layout = globalName(layoutNode);
    if (calleeName(layoutNode) == "torch.serialization._get_layout")
        layout = textOf(itemAt(layoutNode->as<Object>()->arguments, 0)).value_or("");
    const bool isCoordinates = layout == "torch.sparse_coo";
    if (!isCoordinates &&
        !isOneOf(layout, {"torch.sparse_csr", "torch.sparse_csc", "torch.sparse_bsr", "torch.sparse_bsc"}))
        throw malformedTensor();

    Items items =
        isCoordinates ? coordinateItems(data) : compressedItems(data, layout.ends_with('r'), layout.contains("_bs"));
    std::uint64_t storedBytes = 0;
    for (const Node* part : itemsOf(data).first(isCoordinates ? 2 : 3))
        storedBytes += part->tensor->storage->storedSize();
    const DType dtype = items.values.dtype;
    const Shape shape = items.shape;
    Tensor tensor = contiguousTensor(std::make_shared<DenseSource>(std::move(items), storedBytes), dtype, shape);
    tensor.layout = Tensor::Layout::Sparse;
    tensor.arguments = arguments;
    return tensor;
}

} // namespace tare
