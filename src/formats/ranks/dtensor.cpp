#include "base/pastlimit.h"
#include "base/strings.h"
#include "formats/dcp/chunked.h"
#include "formats/ranks/readers.h"
#include "formats/read.h"
#include "formats/torch/rebuild.h"

#include <algorithm>
#include <ranges>
#include <unordered_set>

namespace tare {
namespace {

bool isDTensor(const Node& node)
{
    const auto* call = node.as<Object>();
    const std::string type = call ? globalName(itemAt(call->arguments, 1)) : "";
    return type.starts_with("torch.distributed.") && type.ends_with(".DTensor");
}

/// Some of these classes have slots, and save a pair of dicts.
const Node* fieldIn(const Node* state, std::string_view name)
{
    for (const Node* dict : itemsOf(state)) {
        if (const Node* value = lookUp(dict, name))
            return value;
    }
    return lookUp(state, name);
}

const Node* fieldOf(const Node* node, std::string_view name)
{
    return node && node->as<Object>() ? fieldIn(node->as<Object>()->state, name) : nullptr;
}

const Node* argumentOf(const Node* node, std::size_t index)
{
    return node && node->as<Object>() ? itemAt(node->as<Object>()->arguments, index) : nullptr;
}

/// How many ranks lie along each of its dimensions. PyTorch has recorded that in three ways.
Shape meshShapeOf(const Node* mesh)
{
    if (const Node* ranks = fieldOf(mesh, "mesh"); ranks && ranks->tensor)
        return ranks->tensor->shape;
    const Node* layout = fieldOf(mesh, "_layout");
    const Node* axes = fieldOf(layout, "axes") ? fieldOf(layout, "axes") : fieldOf(layout, "shape");
    Shape shape;
    for (const Node* axis : itemsOf(axes) | std::views::take(limits::dimensions))
        shape.push_back(integerOf(axis) ? sizeFrom(axis)
                                        : elementsOf(shapeFrom(axis->as<Object>() ? fieldOf(axis, "shape") : axis)));
    return shape;
}

struct IndexRun {
    std::uint64_t start = 0;
    std::uint64_t size = 0;
};

/// The indexes of one axis that a rank holds, in its own order.
using AxisRuns = std::vector<IndexRun>;

std::uint64_t lengthOf(const AxisRuns& runs)
{
    return std::ranges::fold_left(runs, std::uint64_t{0},
                                  [](std::uint64_t sum, const IndexRun& run) { return sum + run.size; });
}

/// As torch.chunk cuts: the last ones may be short or empty.
AxisRuns chunkOf(const AxisRuns& runs, std::uint64_t index, std::uint64_t count)
{
    const std::uint64_t step = checkedAdd(lengthOf(runs), count - 1) / count;
    const std::uint64_t from = checkedMultiply(index, step);
    const std::uint64_t to = checkedAdd(from, step);
    AxisRuns chunk;
    std::uint64_t at = 0;
    for (const IndexRun& run : runs) {
        if (const std::uint64_t first = std::max(from, at); first < std::min(to, at + run.size))
            chunk.push_back({run.start + (first - at), std::min(to, at + run.size) - first});
        at += run.size;
    }
    return chunk;
}

/// One rank's share of a tensor.
class RankShare {
public:
    RankShare(const Node& node, std::string path) : m_path(std::move(path))
    {
        const Node* state = argumentOf(&node, 3);
        const Node* values = fieldIn(state, "_local_tensor");
        const Node* spec = fieldIn(state, "_spec");
        if (!values || !values->tensor || values->tensor->layout != Tensor::Layout::Strided)
            throw unknownLayout();
        local = *values->tensor;
        shape = shapeFrom(argumentOf(fieldOf(spec, "tensor_meta"), 0));
        for (const std::uint64_t size : shape)
            m_axes.push_back({{0, size}});

        const Shape mesh = meshShapeOf(fieldOf(spec, "mesh"));
        const auto coordinates = itemsOf(fieldOf(fieldOf(spec, "mesh"), "_coordinate_on_dim"));
        const auto placements = itemsOf(fieldOf(spec, "placements"));
        if (mesh.empty() || placements.size() != mesh.size() || coordinates.size() != mesh.size() ||
            !isInMeshOrder(spec))
            throw unknownLayout();
        if (elementsOf(mesh) > limits::ranks)
            throw tooManyRanks();
        for (std::size_t dim = 0; dim < mesh.size(); ++dim)
            apply(placements[dim], sizeFrom(coordinates[dim]), mesh[dim]);
        if (local.elements() != 0 && !std::ranges::equal(m_axes, local.shape, {}, lengthOf))
            throw unknownLayout();
    }

    Tensor local;
    Shape shape;

    [[nodiscard]] std::vector<Chunk> chunks() const
    {
        std::vector<Chunk> all(local.elements() == 0 ? 0 : 1, Chunk{Shape(shape.size()), local});
        for (std::size_t dim = 0; dim < m_axes.size() && !all.empty(); ++dim) {
            if (all.size() * m_axes[dim].size() > mostRuns)
                throw unknownLayout();
            std::vector<Chunk> cut;
            for (Chunk chunk : all) {
                for (const IndexRun& run : m_axes[dim]) {
                    chunk.start[dim] = run.start;
                    chunk.tensor.shape[dim] = run.size;
                    cut.push_back(chunk);
                    chunk.tensor.offset += run.size * local.strides[dim];
                }
            }
            all = std::move(cut);
        }
        return all;
    }

private:
    static constexpr std::uint64_t mostRuns = 4096;

    [[nodiscard]] Error unknownLayout() const
    {
        return cannotJoin(Text::tr("\"%1\" is a DTensor whose layout Tare does not know.").with(m_path));
    }

    /// An axis that is cut twice may be cut in another order than the mesh's.
    static bool isInMeshOrder(const Node* spec)
    {
        return std::ranges::all_of(itemsOf(fieldOf(spec, "shard_order")), [](const Node* entry) {
            return std::ranges::is_sorted(itemsOf(argumentOf(entry, 1)), {}, integerOf);
        });
    }

    void apply(const Node* placement, std::uint64_t coordinate, std::uint64_t ranks)
    {
        const std::string kind(lastPart(calleeName(placement)));
        if (kind == "Replicate" || ranks == 1)
            return;
        if (kind.contains("Partial"))
            throw cannotJoin(Text::tr("\"%1\" was saved before the ranks had added their terms up.").with(m_path));
        const std::int64_t stated = integerOf(fieldOf(placement, "dim")).value_or(INT32_MAX);
        const std::int64_t dim = stated < 0 ? stated + std::ssize(shape) : stated;
        const std::uint64_t groups = kind == "_StridedShard" ? sizeFrom(fieldOf(placement, "split_factor")) : 1;
        if (!isOneOf(kind, {"Shard", "_StridedShard"}) || dim < 0 || dim >= std::ssize(shape) || coordinate >= ranks ||
            groups < 1 || groups > mostRuns)
            throw unknownLayout();

        AxisRuns& axis = m_axes[static_cast<std::size_t>(dim)];
        AxisRuns own;
        for (std::uint64_t group = 0; group < groups; ++group)
            own.append_range(chunkOf(chunkOf(axis, group, groups), coordinate, ranks));
        if (own.size() > mostRuns)
            throw unknownLayout();
        axis = std::move(own);
    }

    std::string m_path;
    std::vector<AxisRuns> m_axes;
};

/// Calls `visit` with each tensor, of either kind, that dicts and lists lead to.
template<class Visit>
void forEachTensor(const Node& node, const std::string& path, std::unordered_set<const Node*>& seen, const Visit& visit)
{
    if (node.tensor || isDTensor(node)) {
        visit(node, path);
    } else if (node.holdsTensor && (!node.as<Object>() || !pairsOf(&node).empty()) && seen.insert(&node).second) {
        for (const Child& child : childrenOf(node))
            forEachTensor(*child.node, childPath(path, child.name()), seen, visit);
    }
}

class DTensorJoiner {
public:
    DTensorJoiner(Checkpoint& whole, const Opener& opener) : m_whole(whole), m_opener(opener) {}

    /// The first file gives the tree, and the tensors that are not distributed.
    void add(const std::string& file)
    {
        const bool isFirst = !m_whole.root;
        if (isFirst) {
            m_whole.name = partName(m_whole, file);
            readCheckpoint(openPart(m_opener, file), m_whole);
        }
        const Checkpoint other = isFirst ? Checkpoint() : readRankFile(m_whole, m_opener, file);
        std::unordered_set<const Node*> seen;
        forEachTensor(isFirst ? *m_whole.root : *other.root, {}, seen, [&](const Node& node, const std::string& path) {
            concerning(partName(m_whole, file), [&] { addTensor(node, path, isFirst); });
        });
    }

    void finish(const Error& ifHole)
    {
        std::map<std::vector<Tensor::View>, std::shared_ptr<const Tensor>> ties;
        for (auto& [path, entry] : m_entries) {
            if (!entry.dtype)
                continue;
            if (!keepDistinctChunks(entry.chunks, entry.shape))
                throw Error(ifHole);
            std::vector<Tensor::View> views(entry.chunks.size());
            std::ranges::transform(entry.chunks, views.begin(), [](const Chunk& chunk) { return chunk.tensor.view(); });
            std::shared_ptr<const Tensor>& joinedTensor = ties[std::move(views)];
            if (!joinedTensor || entry.chunks.empty() || joinedTensor->shape != entry.shape)
                joinedTensor = std::make_shared<const Tensor>(
                    joinChunks(path, *entry.dtype, entry.shape, std::move(entry.chunks)));
            entry.node->value = None();
            entry.node->tensor = joinedTensor;
        }
    }

private:
    struct Joined {
        Node* node = nullptr;
        /// Set if it is distributed.
        std::optional<DType> dtype;
        Shape shape;
        std::vector<Chunk> chunks;
    };

    void addTensor(const Node& node, const std::string& path, bool isFirst)
    {
        Joined& entry = m_entries[path];
        if (!entry.node)
            entry.node = isFirst ? &m_whole.tree[node.id] : addEntry(node, path);
        if (node.tensor)
            return;
        const RankShare share(node, path);
        if (entry.dtype && (entry.dtype != share.local.dtype || entry.shape != share.shape))
            throw damaged(Text::tr("The stored parts of \"%1\" do not make up the whole tensor.").with(path));
        entry.dtype = share.local.dtype;
        entry.shape = share.shape;
        for (Chunk& chunk : share.chunks()) {
            m_whole.tree.charge(sizeof(Chunk) + sizeof(Node));
            entry.chunks.push_back(std::move(chunk));
        }
    }

    /// The stages of a pipeline each have names of their own.
    Node* addEntry(const Node& node, const std::string& path)
    {
        const std::string_view above = withoutLastPart(path, '/');
        const Node* parent = findPath(*m_whole.root, above.substr(0, above.empty() ? 0 : above.size() - 1));
        if (!parent || !parent->as<Dict>() || (node.tensor && node.tensor->layout != Tensor::Layout::Strided))
            throw cannotJoin(Text::tr("Only some of its ranks have \"%1\".").with(path));
        Node* value = node.tensor ? m_whole.tree.addTensor(*node.tensor) : m_whole.tree.add(None());
        Node* key = m_whole.tree.addText(std::string(lastPart(path, '/')));
        m_whole.tree[parent->id].as<Dict>()->items.emplace_back(key, value);
        return value;
    }

    Checkpoint& m_whole;
    const Opener& m_opener;
    std::map<std::string, Joined> m_entries;
};

} // namespace

void readDTensorRanks(const RankFiles& files, Checkpoint& checkpoint, const Opener& opener)
{
    const RankedName first = rankedNameOf(*files.begin()).value_or(RankedName());
    std::map<std::uint64_t, std::string> byRank;
    for (const std::string& file : files) {
        const RankedName name = rankedNameOf(file).value_or(RankedName());
        if (name.with(0) != first.with(0)) {
            throw Error(Error::Code::Ambiguous,
                        Text::tr("It holds the ranks of several saves, such as %1 and %2.").with(*files.begin(), file),
                        Text::tr("Move the files of one into a folder of their own."));
        }
        byRank[name.rank] = file;
    }
    std::uint64_t absent = 0;
    while (byRank.contains(absent))
        ++absent;
    const Error missing = missingRank(absent, first.with(absent));

    // Rank 0 alone has the tensors that are not distributed, and a stage of a pipeline would leave no hole.
    const std::size_t size = first.before.find("world_size_");
    const std::uint64_t stated =
        size == std::string::npos ? 0 : std::strtoull(first.before.c_str() + size + 11, nullptr, 10);
    if (absent < std::max<std::uint64_t>(stated, byRank.size()))
        throw Error(missing);

    DTensorJoiner joiner(checkpoint, opener);
    for (const std::string& file : std::views::values(byRank))
        joiner.add(file);
    joiner.finish(missing);
}

} // namespace tare
