#include "models/models.h"

#include "base/strings.h"
#include "checkpoint/tensorfinder.h"
#include "models/frameworks/framework.h"
#include "models/vocabulary.h"

#include <algorithm>

namespace tare {
namespace {

// Pairing compares each EMA with each model. A file with more than this many needs --weights anyway.
constexpr std::size_t mostPairings = 1024;

std::string siblingPath(std::string_view path, std::string_view key)
{
    return std::string(withoutLastPart(path, '/')).append(key);
}

/// Whether every tensor is one of `counters` or lies under one of `prefixes`, and the first counter is there.
bool isWrapper(const StateDict& dict, std::initializer_list<std::string_view> counters,
               std::initializer_list<std::string_view> prefixes)
{
    const auto belongs = [&](const Entry& entry) {
        return !entry.tensor() || isOneOf(entry.name, counters) ||
               std::ranges::any_of(prefixes, [&](std::string_view prefix) { return entry.name.starts_with(prefix); });
    };
    return dict.tensorCount() > counters.size() &&
           std::ranges::any_of(dict.entries, [&](const Entry& entry) { return entry.name == *counters.begin(); }) &&
           std::ranges::all_of(dict.entries, belongs);
}

StateDict under(const StateDict& dict, std::string_view prefix)
{
    StateDict purpose{childPath(dict.path, std::string(prefix) + "*"), {}, nullptr};
    for (const Entry& entry : dict.entries) {
        if (entry.name.starts_with(prefix))
            purpose.entries.push_back({entry.name.substr(prefix.size()), {}, entry.path, entry.node});
    }
    unwrapNames(purpose.entries);
    return purpose;
}

bool isEmaPytorch(const StateDict& dict)
{
    return isWrapper(dict, {"initted", "step"}, {"ema_model.", "online_model."});
}

std::optional<StateDict> takeAt(std::vector<StateDict>& dicts, const std::string& path)
{
    const auto at = std::ranges::find(dicts, path, &StateDict::path);
    if (at == dicts.end())
        return std::nullopt;
    StateDict taken = std::move(*at);
    dicts.erase(at);
    return taken;
}

/// The path of the first of `dicts` that is under that key.
std::optional<std::string> pathUnder(const std::vector<StateDict>& dicts, std::string_view key)
{
    const auto at = std::ranges::find(dicts, key, [](const StateDict& dict) { return lastPart(dict.path, '/'); });
    return at == dicts.end() ? std::nullopt : std::optional(at->path);
}

/// Some frameworks put the EMA weights into `state_dict`, and the plain ones beside it. After a salvage, either
/// dict may be empty.
void undoSwaps(const Checkpoint& checkpoint, Candidates& found, std::vector<Model>& models)
{
    const std::optional<std::string> path =
        pathUnder(found.plain, "state_dict").or_else([&] { return pathUnder(found.ema, "ema_state_dict"); });
    if (!path)
        return;
    const auto dictAt = [&](std::string_view key) -> const Node* {
        const Node* node = findPath(*checkpoint.root, siblingPath(*path, key));
        return node && (node->holdsTensor || node->as<Dict>()) ? node : nullptr;
    };
    std::string_view key;
    for (const Framework* framework : allFrameworks()) {
        if (key.empty() && framework->keyOfSwappedWeights)
            key = framework->keyOfSwappedWeights(dictAt);
    }
    if (key.empty())
        return;
    const std::optional<StateDict> plain = takeAt(isEmaKey(key) ? found.ema : found.plain, siblingPath(*path, key));
    if (!plain && !isEmaKey(key) && dictAt(key)->holdsTensor)
        return;

    const StateDict weights = plain ? pairEma({}, *plain).copy.dict : StateDict();
    if (const auto ema = takeAt(found.plain, siblingPath(*path, "state_dict")))
        models.push_back({*ema, weights, {{.dict = *ema}}, {}});
    else if (plain)
        models.push_back(modelOf(weights));
}

/// Gives the EMA to the models that it fits best. Returns false if it fits none.
bool giveToOwners(std::span<Model> models, const StateDict& weights, const std::string& path)
{
    std::vector<PairedEma> pairs;
    std::vector<std::pair<std::size_t, bool>> fits;
    for (const Model& model : models) {
        pairs.push_back(pairEma(model.plain, weights));
        // `G_ema` belongs to `G`, even if `D` has the same layers.
        fits.emplace_back(pairs.back().matched, stemOfEmaKey(lastPart(path, '/')) == lastPart(model.plain.path, '/'));
    }
    const bool isTimm = models.size() == 1 && isOneOf(path, {"state_dict_ema", "model_ema"});
    if (fits.empty() || (std::ranges::max(fits).first == 0 && !isTimm))
        return false;
    const auto best = std::ranges::max(fits);
    for (std::size_t at = 0; at < models.size(); ++at) {
        pairs[at].copy.dict.path = path;
        if (fits[at] == best)
            models[at].emas.push_back(std::move(pairs[at].copy));
    }
    return true;
}

void attachEma(std::vector<Model>& models, std::size_t plainCount, const StateDict& ema)
{
    const StateDict weights = isEmaPytorch(ema) ? under(ema, "ema_model.") : ema;
    if (giveToOwners(std::span(models).first(plainCount), weights, ema.path))
        return;
    // Beside a model, an average without parameter names is one of losses or statistics.
    if (plainCount > 0 && std::ranges::none_of(weights.entries, isParameterName, &Entry::name))
        return;
    models.push_back(isEmaPytorch(ema) ? modelOf(ema) : Model{ema, {}, {pairEma({}, weights).copy}, {}});
}

/// Tensors in lists, or a bare one: no names, but nothing else that could be meant.
void addLooseTensors(const Checkpoint& checkpoint, const Node& start, const std::string& path, Contents& contents)
{
    if (checkpoint.scriptClasses.empty() && roleOf({}, start) == Role::Data) {
        StateDict loose = flattenedAt(checkpoint, start, path);
        // Beside an optimizer, single numbers are scores.
        const auto isArray = [](const Entry& entry) { return !entry.tensor() || entry.tensor()->elements() > 1; };
        if (contents.optimizerPaths.empty() ? !loose.entries.empty() : std::ranges::any_of(loose.entries, isArray))
            contents.models.push_back(modelOf(std::move(loose)));
    }
}

bool isOptimizerPath(const Contents& contents, std::string_view path)
{
    for (std::size_t end = 0; end != std::string_view::npos; end = path.find('/', end + 1)) {
        if (contents.optimizerPaths.contains(path.substr(0, end)))
            return true;
    }
    return contents.optimizerPaths.contains(path);
}

} // namespace

Model modelOf(StateDict dict)
{
    Model model{.stored = dict};
    if (isEmaPytorch(dict)) {
        model.plain = under(dict, "online_model.");
        model.emas.push_back({.dict = under(dict, "ema_model."), .isInline = true});
    } else if (isWrapper(dict, {"n_averaged"}, {"module."})) { // PyTorch's AveragedModel, saved alone
        model.emas.push_back({.dict = pairEma({}, std::move(dict)).copy.dict, .isInline = true});
    } else {
        if (auto ema = takeInlineEma(dict, model.counters))
            model.emas.push_back(std::move(*ema));
        model.plain = std::move(dict);
    }
    return model;
}

Contents findModels(const Checkpoint& checkpoint, const Node& start, const std::string& startPath)
{
    if (startPath.empty() && isOneModel(start))
        return {.models = {modelOf(flattenedAt(checkpoint, start, startPath))}};
    Candidates found = findCandidates(checkpoint, start, startPath);
    Contents contents{{}, std::move(found.optimizerPaths)};
    undoSwaps(checkpoint, found, contents.models);
    for (StateDict& dict : found.plain)
        contents.models.push_back(modelOf(std::move(dict)));

    const std::size_t pairings = contents.models.size() * (found.ema.size() + found.shadows.size());
    const std::size_t plainCount = pairings <= mostPairings ? contents.models.size() : 0;
    for (const StateDict& ema : found.ema)
        attachEma(contents.models, plainCount, ema);
    for (const ShadowList& shadows : found.shadows) {
        for (Model& model : std::span(contents.models).first(plainCount)) {
            EmaCopy copy = nameShadowList(model.plain, shadows);
            if (copy.unmatched.empty() || plainCount == 1)
                model.emas.push_back(std::move(copy));
        }
    }
    if (contents.models.empty() && found.shadows.empty())
        addLooseTensors(checkpoint, start, startPath, contents);
    return contents;
}

std::vector<WeightsChoice> Contents::choices() const
{
    std::vector<WeightsChoice> choices;
    for (const Model& model : models) {
        const bool isInOneDict = std::ranges::any_of(model.emas, &EmaCopy::isInline);
        if (isInOneDict || !model.plain.entries.empty())
            choices.push_back({isInOneDict ? model.stored.path : model.plain.path, model.main().bytes(), false});
        for (const EmaCopy& ema : model.emas) {
            if (!ema.isInline && ema.unmatched.empty() &&
                !std::ranges::contains(choices, ema.dict.path, &WeightsChoice::path))
                choices.push_back({ema.dict.path, ema.dict.bytes(), true});
        }
    }
    return choices;
}

std::vector<Purpose> purposesOf(const Checkpoint& checkpoint, const Contents& contents)
{
    std::vector<Purpose> purposes(checkpoint.tensors.size(), Purpose::Other);
    TensorFinder finder(checkpoint.tensors);
    const auto assign = [&](const std::vector<Entry>& entries, Purpose purpose) {
        for (const Entry& entry : entries) {
            if (const auto at = entry.tensor() ? finder.claim(entry.path) : std::nullopt)
                purposes[*at] = purpose;
        }
    };
    for (const Model& model : contents.models) {
        assign(model.plain.entries, Purpose::Weights);
        assign(model.counters, Purpose::Ema);
        for (const EmaCopy& ema : model.emas) {
            assign(ema.dict.entries, Purpose::Ema);
            assign(ema.unmatched, Purpose::Ema);
        }
    }
    for (std::size_t at = 0; at < purposes.size() && !contents.optimizerPaths.empty(); ++at) {
        if (isOptimizerPath(contents, checkpoint.tensors[at].path))
            purposes[at] = Purpose::Optimizer;
    }
    return purposes;
}

} // namespace tare
