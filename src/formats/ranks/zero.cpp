#include "base/pastlimit.h"
#include "base/strings.h"
#include "checkpoint/gather.h"
#include "compute/values.h"
#include "formats/joined.h"
#include "formats/ranks/readers.h"
#include "formats/read.h"
#include "formats/torch/rebuild.h"

#include <algorithm>
#include <format>
#include <ranges>
#include <utility>

namespace tare {
namespace {

Error malformedZero()
{
    return damaged(Text::tr("The sizes of its ZeRO partitions do not match the parameters that it lists."));
}

std::uint64_t dividedUp(std::uint64_t count, std::uint64_t parts)
{
    return checkedAdd(count, parts - 1) / parts;
}

using RankSources = std::shared_ptr<const std::vector<SourcePtr>>;

/// Stage 3 gives every rank an equal share of each parameter, at the same offset. The last shares end in padding.
class SharesInRow final : public Source {
public:
    SharesInRow(RankSources ranks, std::uint64_t offset, std::uint64_t share, std::uint64_t size)
        : Source(size), m_ranks(std::move(ranks)), m_offset(offset), m_share(share)
    {
    }

private:
    void fill(std::uint64_t offset, std::span<char> out, const ReadContext& context) const override
    {
        while (!out.empty()) {
            const std::uint64_t within = offset % m_share;
            const auto size = static_cast<std::size_t>(std::min<std::uint64_t>(out.size(), m_share - within));
            (*m_ranks)[offset / m_share]->read(m_offset + within, out.first(size), context);
            out = out.subspan(size);
            offset += size;
        }
    }

    RankSources m_ranks;
    std::uint64_t m_offset;
    std::uint64_t m_share;
};

/// A buffer has no master copy, and is given the masters' type.
class AsFloat32 final : public Source {
public:
    explicit AsFloat32(Tensor tensor) : Source(bytesOf(DType::Float32, tensor.elements())), m_tensor(std::move(tensor))
    {
    }

private:
    void fill(std::uint64_t offset, std::span<char> out, const ReadContext& context) const override
    {
        const std::uint64_t first = offset / sizeof(float);
        std::vector<double> values(dividedUp(offset + out.size(), sizeof(float)) - first);
        std::string stored(bytesOf(m_tensor.dtype, values.size()), '\0');
        readElements(m_tensor, first, stored, context);
        widen({m_tensor.dtype, stored}, values.data());
        std::vector<float> floats(values.size());
        std::ranges::transform(values, floats.begin(), [](double value) { return static_cast<float>(value); });
        std::memcpy(out.data(), std::as_bytes(std::span(floats)).subspan(offset % sizeof(float)).data(), out.size());
    }

    Tensor m_tensor;
};

/// The bytes of a flat tensor. Its storage may be longer. All of one parameter or group have one `dtype`.
SourcePtr flatBytesOf(const Node* node, std::optional<DType>& dtype)
{
    const Tensor* tensor = node ? node->tensor.get() : nullptr;
    if (!tensor || tensor->layout != Tensor::Layout::Strided || !tensor->isContiguous() ||
        dtype.value_or(tensor->dtype) != tensor->dtype)
        throw malformedZero();
    dtype = tensor->dtype;
    return tensor->elements() == 0 ? memorySource({})
                                   : sliceOf(tensor->storage, bytesOf(tensor->dtype, tensor->offset), tensor->bytes());
}

class ZeroReader {
public:
    ZeroReader(const RankFiles& files, Checkpoint& checkpoint, const Opener& opener)
        : m_files(files), m_whole(checkpoint), m_opener(opener), m_isStage3(!files.contains(wholeModelFile))
    {
    }

    void read()
    {
        requireJoinable();
        const bool hasOtherModelFile =
            std::ranges::any_of(m_files, [](const std::string& file) { return file.ends_with("model_states.pt"); });
        const std::string head = m_isStage3 && hasOtherModelFile ? modelFile(0) : wholeModelFile;
        m_whole.name = partName(m_whole, head);
        readCheckpoint(openRank(0, head), m_whole);
        if (!lookUp(m_whole.root, "module") || integerOf(lookUp(m_whole.root, "mp_world_size")).value_or(1) > 1)
            throw cutByItsCode();
        if (!readOptimizers()) {
            m_whole.notes.push_back(
                Text::tr("It has no ZeRO master weights, so those in the type of training are taken."));
            return;
        }
        addBuffers();
        addFrozen();
        m_isStage3 ? addShares() : addPartitions();
        addShared();
        for (const auto& [key, value] : pairsOf(lookUp(m_whole.root, "module"))) // stage 1 does not list what is frozen
            add(Child{key}.name(), value);
        replaceRoot();
    }

private:
    static constexpr const char* wholeModelFile = "mp_rank_00_model_states.pt";

    static std::string modelFile(std::uint64_t rank) { return std::format("zero_pp_rank_{}_{}", rank, wholeModelFile); }

    static Error cutByItsCode()
    {
        return cannotJoin(Text::tr("It was cut by tensors, layers or experts, and only the model's code knows how."));
    }

    void requireJoinable() const
    {
        for (const std::string& file : m_files) {
            if (!file.contains("mp_rank_00_") || file.contains("expert") || file.contains("expp_"))
                throw cutByItsCode();
        }
    }

    void requireRank(std::uint64_t rank, const std::string& file) const
    {
        if (!m_files.contains(file))
            throw missingRank(rank, file);
    }

    [[nodiscard]] SourcePtr openRank(std::uint64_t rank, const std::string& file) const
    {
        requireRank(rank, file);
        return openPart(m_opener, file);
    }

    /// Returns false if they have no master weights, and the model file has whole ones.
    bool readOptimizers()
    {
        const auto any =
            std::ranges::find_if(m_files, [](const std::string& file) { return file.ends_with("optim_states.pt"); });
        if (any == m_files.end() && !m_isStage3)
            return false;
        const char* start = any != m_files.end() && any->starts_with("bf16_") ? "bf16_" : "";
        for (std::uint64_t rank = 0, count = 1; rank < count; ++rank) {
            const std::string file = std::format("{}zero_pp_rank_{}_mp_rank_00_optim_states.pt", start, rank);
            requireRank(rank, file);
            const Checkpoint part = readRankFile(m_whole, m_opener, file);
            const Node* state = lookUp(part.root, "optimizer_state_dict");
            if (rank == 0 && !m_isStage3 && !lookUp(state, "zero_stage")) // BF16_Optimizer
                return false;
            if (rank > 0 && rankCountIn(state) != count)
                throw ofAnotherSave(file);
            count = rankCountIn(state);
            concerning(part.name, [&] { takePartitions(part, state); });
        }
        return true;
    }

    static Error ofAnotherSave(const std::string& file)
    {
        return {Error::Code::Damaged, Text::tr("%1 is of another save than rank 0.").with(file),
                Text::tr("Give the files of one step.")};
    }

    static std::uint64_t rankCountIn(const Node* state)
    {
        const Node* counts = lookUp(state, "partition_count");
        std::int64_t count = integerOf(counts).value_or(0);
        for (const Node* one : itemsOf(counts))
            count = std::max(count, integerOf(one).value_or(0));
        if (count < 1)
            throw malformedZero();
        if (std::cmp_greater(count, limits::ranks))
            throw tooManyRanks();
        return static_cast<std::uint64_t>(count);
    }

    void takePartitions(const Checkpoint& part, const Node* state)
    {
        const std::string key = m_isStage3 ? "fp32_flat_groups" : "single_partition_of_fp32_groups";
        std::vector<SourcePtr>& groups = m_partitions.emplace_back();
        for (const Node* group : itemsOf(lookUp(state, key)))
            groups.push_back(flatBytesOf(group, m_dtype));
        if (!m_dtype || groups.size() != m_partitions.front().size())
            throw malformedZero();
        for (const Node* group :
             m_partitions.size() == 1 ? itemsOf(lookUp(state, "param_alignment_paddings")) : std::span<Node* const>()) {
            m_whole.tree.charge(itemsOf(group).size() * sizeof(std::uint64_t));
            m_paddings.push_back(std::ranges::to<Shape>(std::views::transform(itemsOf(group), sizeFrom)));
        }

        // So that a report accounts for the moments, which nothing reads.
        Sequence moments;
        for (const TensorEntry& entry : part.tensors) {
            if (!isWithin(entry.path, "optimizer_state_dict/" + key) &&
                entry.tensor().layout == Tensor::Layout::Strided)
                moments.items.push_back(m_whole.tree.addTensor(entry.tensor()));
        }
        m_moments.items.push_back(m_whole.tree.add(std::move(moments)));
    }

    /// The first of a name counts.
    void add(const std::string& name, Node* value)
    {
        if (m_byName.emplace(name, value).second)
            m_weights.items.emplace_back(m_whole.tree.addText(name), value);
    }

    void add(const Node* key, const SourcePtr& bytes, DType dtype, const Shape& shape)
    {
        add(Child{key}.name(), m_whole.tree.addTensor(contiguousTensor(bytes, dtype, shape)));
    }

    void addBuffers()
    {
        std::set<std::string_view> names;
        for (const Node* name : itemsOf(lookUp(m_whole.root, "buffer_names")))
            names.insert(textOf(name).value_or(""));
        for (const auto& [key, value] : pairsOf(lookUp(m_whole.root, "module"))) {
            const Tensor* tensor = value->tensor.get();
            if (names.contains(Child{key}.name()) && tensor && tensor->layout == Tensor::Layout::Strided &&
                isFloat(tensor->dtype) && tensor->dtype != DType::Float32)
                add(key, std::make_shared<AsFloat32>(*tensor), DType::Float32, tensor->shape);
        }
    }

    void addFrozen()
    {
        struct Fragments {
            std::vector<SourcePtr> bytes;
            std::optional<DType> dtype;
        };
        std::map<std::string, Fragments> frozen;
        const auto take = [&](const Node* root) {
            for (const auto& [key, value] : pairsOf(lookUp(root, "frozen_param_fragments"))) {
                if (Fragments& own = frozen[Child{key}.name()]; m_isStage3)
                    own.bytes.push_back(flatBytesOf(value, own.dtype));
                else
                    add(Child{key}.name(), value);
            }
        };
        take(m_whole.root);
        for (std::uint64_t rank = 1; m_isStage3 && rank < m_partitions.size(); ++rank) {
            requireRank(rank, modelFile(rank));
            const Checkpoint part = readRankFile(m_whole, m_opener, modelFile(rank));
            if (integerOf(lookUp(part.root, "global_steps")) != integerOf(lookUp(m_whole.root, "global_steps")))
                throw ofAnotherSave(modelFile(rank));
            take(part.root);
        }
        for (const auto& [key, size] :
             m_isStage3 ? pairsOf(lookUp(m_whole.root, "frozen_param_shapes")) : std::span<const Pairs::value_type>()) {
            const auto& [bytes, dtype] = frozen[Child{key}.name()];
            if (!dtype || bytes.size() != m_partitions.size())
                throw malformedZero();
            m_whole.tree.charge(bytes.size() * sizeof(Node));
            add(key, sliceOf(joined(bytes), 0, bytesOf(*dtype, elementsOf(shapeFrom(size)))), *dtype, shapeFrom(size));
        }
    }

    [[nodiscard]] DType dtype() const { return m_dtype.value_or(DType::Float32); }

    /// Stages 1 and 2 cut each group's parameters, in a row, into one piece for each rank.
    void addPartitions()
    {
        const auto groups = itemsOf(lookUp(m_whole.root, "param_shapes"));
        if (groups.size() != m_partitions.front().size() || (!m_paddings.empty() && m_paddings.size() != groups.size()))
            throw malformedZero();
        for (std::size_t group = 0; group < groups.size(); ++group) {
            std::vector<SourcePtr> pieces(m_partitions.size());
            std::ranges::transform(m_partitions, pieces.begin(), [group](const auto& rank) { return rank[group]; });
            const SourcePtr row = joined(std::move(pieces));
            const auto parameters = pairsOf(groups[group]);
            const Shape paddings = m_paddings.empty() ? Shape(parameters.size()) : m_paddings[group];
            if (paddings.size() != parameters.size())
                throw malformedZero();

            std::uint64_t used = 0;
            for (const auto& [parameter, padding] : std::views::zip(parameters, paddings)) {
                const Shape shape = shapeFrom(parameter.second);
                const std::uint64_t bytes = bytesOf(dtype(), elementsOf(shape));
                if (checkedAdd(used, bytes) > row->size())
                    throw malformedZero();
                add(parameter.first, sliceOf(row, used, bytes), dtype(), shape);
                used = checkedAdd(used + bytes, bytesOf(dtype(), padding));
            }
            const std::uint64_t alignment = bytesOf(dtype(), 2 * m_partitions.size());
            if (dividedUp(used, alignment) != dividedUp(row->size(), alignment))
                throw malformedZero();
        }
    }

    void addShares()
    {
        const auto ranks = std::make_shared<const std::vector<SourcePtr>>(std::from_range,
                                                                          std::views::transform(m_partitions, joined));
        std::uint64_t used = 0;
        for (const Node* group : itemsOf(lookUp(m_whole.root, "param_shapes"))) {
            for (const auto& [key, size] : pairsOf(group)) {
                const Shape shape = shapeFrom(size);
                const std::uint64_t share = bytesOf(dtype(), dividedUp(elementsOf(shape), ranks->size()));
                add(key, std::make_shared<SharesInRow>(ranks, used, share, bytesOf(dtype(), elementsOf(shape))),
                    dtype(), shape);
                used = checkedAdd(used, share);
                m_whole.tree.charge(sizeof(SharesInRow));
            }
        }
        if (std::ranges::any_of(*ranks, [used](const SourcePtr& rank) { return rank->size() != used; }))
            throw malformedZero();
    }

    void addShared()
    {
        for (const auto& [alias, source] : pairsOf(lookUp(m_whole.root, "shared_params"))) {
            if (const auto found = m_byName.find(Child{source}.name()); found != m_byName.end())
                add(Child{alias}.name(), found->second);
        }
    }

    /// What else the trainer saved stays, such as the step.
    void replaceRoot()
    {
        Tree& tree = m_whole.tree;
        Dict root{{{tree.addText("module"), tree.add(std::move(m_weights))},
                   {tree.addText("optimizer"), tree.add(std::move(m_moments))}}};
        for (const auto& [key, value] : pairsOf(m_whole.root)) {
            if (!isOneOf(textOf(key).value_or(""), {"module", "optimizer", "param_shapes", "frozen_param_shapes",
                                                    "frozen_param_fragments", "shared_params", "buffer_names"}))
                root.items.emplace_back(key, value);
        }
        m_whole.root = tree.add(std::move(root));
    }

    const RankFiles& m_files;
    Checkpoint& m_whole;
    const Opener& m_opener;
    bool m_isStage3;

    /// The master weights, by rank and group.
    std::vector<std::vector<SourcePtr>> m_partitions;
    std::optional<DType> m_dtype;
    /// The values to skip after each parameter, by group.
    std::vector<Shape> m_paddings;
    Sequence m_moments;
    Dict m_weights;
    std::map<std::string, Node*> m_byName;
};

} // namespace

void readZero(const RankFiles& files, Checkpoint& checkpoint, const Opener& opener)
{
    ZeroReader(files, checkpoint, opener).read();
}

} // namespace tare
