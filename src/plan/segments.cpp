#include "plan/segments.h"
#include "formats/format.h"

#include <algorithm>
#include <iterator>

namespace tare {
namespace {

constexpr std::size_t unplaced = SIZE_MAX;

/// A range of a storage that is written as it is.
struct Run {
    std::uint64_t end = 0;
    std::size_t segment = unplaced;
};

/// The storage, its dtype and the output's. For a cast, also the tensor's own range: casts do not join, so that
/// what is counted in a segment holds for each tensor in it.
using RunGroup = std::tuple<const Source*, DType, DType, std::uint64_t, std::uint64_t>;

RunGroup groupOf(const Placeable& placeable)
{
    const Tensor& tensor = *placeable.node->tensor;
    const bool isCast = placeable.dtype != tensor.dtype;
    return {tensor.storage.get(), tensor.dtype, placeable.dtype, isCast ? tensor.offset : 0,
            isCast ? tensor.span() : 0};
}

class Placer {
public:
    Placer(Output& output, bool clamp) : m_output(output), m_clamp(clamp) {}

    void findRuns(const std::vector<Placeable>& tensors)
    {
        std::multimap<std::uint64_t, const Placeable*> byOffset;
        for (const Placeable& placeable : tensors) {
            const Tensor& tensor = *placeable.node->tensor;
            if (tensor.elements() > 0 && tensor.coversSpan())
                byOffset.emplace(tensor.offset, &placeable);
        }
        for (const auto& [offset, placeable] : byOffset) {
            auto& runs = m_runs[groupOf(*placeable)];
            const bool joins = !runs.empty() && runs.rbegin()->second.end >= offset;
            Run& run = joins ? runs.rbegin()->second : runs[offset];
            run.end = std::max(run.end, offset + placeable->node->tensor->span());
        }
    }

    bool placeInRun(const Placeable& placeable)
    {
        const Tensor& tensor = *placeable.node->tensor;
        if (tensor.elements() == 0 || (placeable.dtype != tensor.dtype && !tensor.coversSpan()))
            return false;
        auto& runs = m_runs[groupOf(placeable)];
        const auto after = runs.upper_bound(tensor.offset);
        if (after == runs.begin() || std::prev(after)->second.end < tensor.offset + tensor.span())
            return false;
        auto& [start, run] = *std::prev(after);
        if (run.segment == unplaced)
            run.segment =
                addSegment(contiguousTensor(tensor.storage, tensor.dtype, {run.end - start}, start), placeable.dtype);
        place(placeable, {run.segment, tensor.offset - start, tensor.strides});
        return true;
    }

    void pack(const Placeable& placeable, bool keepTies)
    {
        const Tensor& tensor = *placeable.node->tensor;
        const std::size_t next = m_output.transfers.size();
        const std::size_t segment =
            keepTies ? m_packed.try_emplace({tensor.view(), placeable.dtype}, next).first->second : next;
        if (segment == next)
            addSegment(tensor, placeable.dtype);
        place(placeable, {segment, 0, rowMajorStrides(tensor.shape)});
    }

    /// A segment needs its tensors' own views only if some show less than all of it.
    void dropNeedlessViews()
    {
        for (Transfer& transfer : m_output.transfers) {
            const auto showsAll = [&](const Tensor& view) {
                return view.view() == transfer.source.view() ||
                       (view.coversSpan() && view.span() == transfer.source.elements());
            };
            if (std::ranges::all_of(transfer.views, showsAll))
                transfer.views = std::vector<Tensor>();
        }
    }

private:
    std::size_t addSegment(const Tensor& source, DType dtype)
    {
        m_output.draft.segments.push_back({dtype, source.elements()});
        m_output.transfers.push_back({source, dtype, m_clamp, {}, {}});
        return m_output.transfers.size() - 1;
    }

    void place(const Placeable& placeable, Draft::Placement placement)
    {
        Transfer& transfer = m_output.transfers[placement.segment];
        transfer.names.push_back(placeable.name);
        if (m_output.draft.format->sharesStorage) // elsewhere no segment is shared
            transfer.views.push_back(*placeable.node->tensor);
        m_output.draft.placements[placeable.node] = std::move(placement);
    }

    Output& m_output;
    bool m_clamp;
    std::map<RunGroup, std::map<std::uint64_t, Run>> m_runs;
    std::map<std::pair<Tensor::View, DType>, std::size_t> m_packed;
};

} // namespace

bool needsSegment(const Node& tensor)
{
    return tensor.tensor->layout == Tensor::Layout::Strided || tensor.tensor->layout == Tensor::Layout::Quantized;
}

void placeTensors(Output& output, const std::vector<Placeable>& tensors, bool clamp)
{
    const bool canShare = output.draft.format->sharesStorage;
    output.transfers.reserve(tensors.size());
    output.draft.placements.reserve(tensors.size());
    Placer placer(output, clamp);
    if (canShare)
        placer.findRuns(tensors);
    for (const Placeable& placeable : tensors) {
        if (!canShare || !placer.placeInRun(placeable))
            placer.pack(placeable, canShare);
    }
    placer.dropNeedlessViews();
}

} // namespace tare
