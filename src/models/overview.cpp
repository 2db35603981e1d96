#include "models/overview.h"

#include "models/anatomy.h"
#include "models/beside.h"
#include "models/danger.h"
#include "models/frameworks/framework.h"
#include "models/kinds.h"
#include "models/models.h"
#include "models/vocabulary.h"

#include <algorithm>
#include <numeric>
#include <ranges>
#include <unordered_map>

namespace tare {
namespace {

std::uint64_t parameterCount(const StateDict& dict)
{
    std::uint64_t count = 0;
    DistinctTensors seen(dict.entries.size());
    for (const Entry& entry : dict.entries) {
        const Tensor* tensor = entry.tensor();
        if (!tensor || isRunningStatistic(entry.name) || isSchedule(entry.name))
            continue;
        const Category category = info(tensor->dtype).category;
        const bool isIndex = category == Category::Bool || tensor->dtype == DType::Int64;
        if (!isIndex && (!tensor->storage || seen.isNew(*tensor)))
            count += tensor->elements();
    }
    return count;
}

Overview::ModelSummary summaryOf(const Checkpoint& checkpoint, const Contents& contents, const Model& model)
{
    Overview::ModelSummary summary{kindOf(model.main()), parameterCount(model.main())};
    if (!model.plain.entries.empty())
        summary.plainPath = model.plain.path;
    for (const EmaCopy& ema : model.emas) {
        summary.emaPaths.push_back(ema.dict.path);
        // What cannot be read is for a job or a check to report.
        summary.emaEvidence.push_back(
            attempt({}, [&] { return evidenceOn(checkpoint, contents, model, ema); }).value_or(EmaEvidence()));
    }
    return summary;
}

std::vector<Component> componentsOf(const Checkpoint& checkpoint, const Contents& contents)
{
    std::unordered_map<std::string_view, Component> byPath;
    for (const Model& model : contents.models) {
        const Anatomy anatomy(model.main().entries);
        const auto assign = [&](const StateDict& dict) {
            for (const Entry& entry : dict.entries) {
                if (const Component component = anatomy.componentOf(entry.name); component != Component::None)
                    byPath.emplace(entry.path, component);
            }
        };
        assign(model.plain);
        for (const EmaCopy& ema : model.emas)
            assign(ema.dict);
    }
    std::vector<Component> components;
    components.reserve(checkpoint.tensors.size());
    for (const TensorEntry& entry : checkpoint.tensors) {
        const auto found = byPath.empty() ? byPath.end() : byPath.find(entry.path);
        components.push_back(found == byPath.end() ? Component::None : found->second);
    }
    return components;
}

/// A storage's bytes go to the parts that show them, the weights first.
void countBytes(const Checkpoint& checkpoint, Overview& overview)
{
    std::vector<std::size_t> order = std::ranges::to<std::vector>(std::views::iota(0UZ, checkpoint.tensors.size()));
    std::ranges::stable_sort(order, {}, [&](std::size_t at) { return overview.purposes[at]; });
    std::unordered_map<const Source*, std::uint64_t> left(order.size());
    DistinctTensors seen(order.size());
    for (const std::size_t at : order) {
        const Tensor& tensor = checkpoint.tensors[at].tensor();
        if (!tensor.storage || !seen.isNew(tensor))
            continue;
        const Source& storage = *tensor.storage;
        std::uint64_t& rest = left.try_emplace(&storage, storage.storedSize()).first->second;
        const std::uint64_t shown = bytesOf(tensor.dtype, std::min(tensor.elements(), tensor.span()));
        const std::uint64_t bytes = shown == storage.size() ? rest : std::min(shown, rest);
        overview.purposeBytes[static_cast<std::size_t>(overview.purposes[at])] += bytes;
        if (overview.purposes[at] == Purpose::Weights && overview.components[at] != Component::None)
            overview.componentBytes[overview.components[at]] += bytes;
        rest -= bytes;
    }
    for (const std::uint64_t rest : std::views::values(left))
        overview.unusedBytes += rest;
    const std::uint64_t counted =
        std::accumulate(overview.purposeBytes.begin(), overview.purposeBytes.end(), overview.unusedBytes);
    overview.purposeBytes[static_cast<std::size_t>(Purpose::Other)] +=
        overview.fileBytes - std::min(overview.fileBytes, counted);
}

} // namespace

Overview overviewOf(const Checkpoint& checkpoint)
{
    const Contents contents = findModels(checkpoint, *checkpoint.root);
    Overview overview{.format = checkpoint.format,
                      .fileBytes = checkpoint.fileBytes,
                      .framework = std::string(frameworkThatWrote(*checkpoint.root)),
                      .choices = contents.choices(),
                      .otherEntries = otherEntriesOf(checkpoint, contents),
                      .purposes = purposesOf(checkpoint, contents),
                      .components = componentsOf(checkpoint, contents)};
    if (checkpoint.members.size() > 1)
        overview.members = checkpoint.members;
    for (const Model& model : contents.models)
        overview.models.push_back(summaryOf(checkpoint, contents, model));
    overview.hasTensorsBeside = !neededBeside(checkpoint, overview.purposes).empty();
    overview.isDangerous = dangerIn(checkpoint).has_value();
    overview.mayHoldCode = mayHoldCode(checkpoint);
    const bool hasParts = std::ranges::contains(overview.components, Component::Denoiser);
    overview.takesVae =
        hasParts && contents.models.size() == 1 && !Anatomy(contents.models.front().main().entries).vaePrefix().empty();
    overview.takesLoras = std::ranges::any_of(contents.models, [](const Model& model) {
        constexpr std::size_t enough = 100;
        return std::ranges::none_of(model.main().entries | std::views::take(enough), isAdapterFactor, &Entry::name);
    });
    countBytes(checkpoint, overview);
    return overview;
}

Text describe(Purpose purpose)
{
    switch (purpose) {
    case Purpose::Weights: return Text::tr("weights");
    case Purpose::Ema: return Text::tr("EMA");
    case Purpose::Optimizer: return Text::tr("optimizer");
    case Purpose::Other: break;
    }
    return Text::tr("other");
}

} // namespace tare
