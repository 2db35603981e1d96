#include "formats/folder/foldermodel.h"

#include "base/globs.h"
#include "base/json.h"
#include "base/strings.h"
#include "formats/naming.h"
#include "formats/ranks/ranks.h"
#include "formats/read.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace tare {
namespace {

bool hasAnyFile(const Directory& folder, std::initializer_list<const char*> names)
{
    return std::ranges::any_of(names, [&](const char* name) { return folder.files.contains(name); });
}

StoredWeights inSubfolder(const std::string& subfolder, StoredWeights weights)
{
    for (std::string& file : weights.files)
        file.insert(0, subfolder + "/");
    return weights;
}

/// In the order in which loaders try them.
std::vector<std::string> namedWeightsIn(const Directory& folder)
{
    const bool isAdapter = folder.files.contains("adapter_config.json") && !folder.files.contains("config.json");
    std::map<std::tuple<bool, std::string, bool, std::ptrdiff_t, bool>, std::string> ranked;
    for (const std::string& file : folder.files) {
        if (const auto name = weightsNameOf(file); name && !name->isShard) {
            const std::ptrdiff_t place = std::ranges::find(weightsStems, name->stem) - weightsStems.begin();
            ranked.emplace(std::tuple(isAdapter != (name->stem == "adapter_model"), name->variant, name->isTorch, place,
                                      name->isIndex),
                           file);
        }
    }
    std::vector<std::string> files(std::from_range, std::views::values(ranked));
    if (const std::string config = folder.files.contains("config.json") ? folder.textOf("config.json") : "";
        config.contains("transformers_weights")) {
        if (const std::string named = textIn(parsedFromPython(config), "transformers_weights");
            folder.files.contains(named))
            files.insert(files.begin(), named);
    }
    return files;
}

std::string stepNamedIn(const Directory& folder)
{
    std::string step = folder.files.contains("latest") ? folder.textOf("latest") : "";
    step.erase(step.find_last_not_of(" \t\n/") + 1).erase(0, step.find_first_not_of(" \t\n"));
    if (!step.empty())
        return folder.folders.contains(step) ? step : "";
    const auto isStep = [](const std::string& name) { return matchesGlob("global_step[0-9]*", name); };
    const bool isTrainers =
        folder.files.contains("trainer_state.json") && std::ranges::count_if(folder.folders, isStep) == 1;
    return isTrainers ? *std::ranges::find_if(folder.folders, isStep) : "";
}

std::optional<StoredWeights> ranksBelow(const Directory& folder, const std::string& subfolder)
{
    const auto ranks = folder.folders.contains(subfolder) ? ranksIn(folder.enter(subfolder)) : std::nullopt;
    return ranks ? std::optional(inSubfolder(subfolder, *ranks)) : std::nullopt;
}

/// The subfolders that diffusers' or sentence-transformers' index lists.
std::set<std::string> listedSubfolders(const Directory& folder)
{
    std::set<std::string> names;
    if (folder.files.contains("model_index.json")) {
        const OrderedJson index = parsedFromPython(folder.textOf("model_index.json"));
        for (const auto& [name, entry] : index.items()) {
            if (entry.is_array() && !entry.empty() && entry.front().is_string())
                names.insert(name);
        }
    } else if (folder.files.contains("modules.json")) {
        for (const OrderedJson& entry : parsedFromPython(folder.textOf("modules.json")))
            names.insert(textIn(entry, "path"));
    }
    std::erase_if(names, [&](const std::string& name) { return !folder.folders.contains(name); });
    return names;
}

std::vector<StoredWeights> listedParts(const Directory& folder)
{
    std::vector<StoredWeights> parts;
    bool hasWeights = false;
    for (const std::string& name : listedSubfolders(folder)) {
        const Directory inner = folder.enter(name);
        const std::vector<std::string> files = namedWeightsIn(inner);
        hasWeights = hasWeights || !files.empty();
        // A pipeline's part that has a config needs weights, and reading says that they are missing.
        if (!files.empty() || (inner.files.contains("config.json") && folder.files.contains("model_index.json")))
            parts.push_back({{name + "/" + (files.empty() ? "diffusion_pytorch_model.safetensors" : files.front())},
                             nullptr,
                             name + "/"});
    }
    return hasWeights ? parts : std::vector<StoredWeights>();
}

void readWeights(const StoredWeights& weights, Checkpoint& checkpoint, const Opener& opener, Salvage* salvage)
{
    const std::string& head = weights.files.front();
    const std::string folder(withoutLastPart(head, '/'));
    const Opener beside = [&](const std::string& name) { return opener(folder + name); };
    const std::string own = checkpoint.name;
    checkpoint.name = (std::filesystem::path(own) / head).string();
    if (weights.ranks)
        concerning(own, [&] { readRanks(weights, checkpoint, beside, salvage); });
    else
        readCheckpoint(openPart(opener, head), checkpoint, beside, salvage);
    checkpoint.name = own;
}

void readParts(const FolderModel& model, Checkpoint& whole, const Opener& opener, Salvage* salvage)
{
    Dict root;
    for (const StoredWeights& weights : model.parts) {
        Checkpoint part =
            readInTreeOf(whole, whole.name, [&](Checkpoint& one) { readWeights(weights, one, opener, salvage); });
        takeOver(whole, part);
        const std::string prefix = prefixOfSubfolder(weights.subfolder);
        for (const auto& [key, value] : pairsOf(part.root))
            root.items.emplace_back(whole.tree.addText(prefix + Child{key}.name()), value);
        for (const auto& [key, value] : part.metadata) {
            const bool isTie = lookUp(part.root, value) != nullptr;
            whole.metadata.emplace(isTie ? prefix + key : key, isTie ? prefix + value : value);
        }
        whole.subfolders.push_back(weights.subfolder);
    }
    whole.root = whole.tree.add(std::move(root));
    whole.format = &partsFormat;
    finishReading(whole);
}

/// A wrapper around the model, or its own way of saving, gives the gathered file other names than ZeRO's.
void chooseBetween(const StoredWeights& gathered, Checkpoint& zero, const Opener& opener)
{
    Checkpoint other{.name = zero.name};
    const bool opens = attempt({}, [&] { readWeights(gathered, other, opener, nullptr); }).has_value();
    std::set<std::string> names;
    for (const auto& [key, value] : pairsOf(lookUp(zero.root, "module")))
        names.insert(Child{key}.name());
    if (opens &&
        !std::ranges::all_of(other.tensors, [&](const TensorEntry& entry) { return names.contains(entry.path); })) {
        zero = std::move(other);
        zero.notes.push_back(Text::tr("%1 is taken, since ZeRO's master weights beside it have other names.")
                                 .with(gathered.files.front()));
    } else {
        zero.notes.push_back(
            Text::tr("ZeRO's master weights are taken. For the copy that the Trainer gathered, give %1.")
                .with(gathered.files.front()));
    }
}

} // namespace

bool FolderModel::ownsFolder() const
{
    const StoredWeights& first = parts.front();
    return isMarked || first.ranks || first.files.front().ends_with(".json") || !passedOver.empty();
}

std::optional<FolderModel> modelIn(const Directory& folder)
{
    FolderModel model{.parts = listedParts(folder), .step = stepNamedIn(folder)};
    model.isMarked = hasAnyFile(folder, {"config.json", "adapter_config.json", "model_index.json", "modules.json",
                                         "trainer_state.json", "training_args.bin", "optimizer.bin", "scheduler.bin",
                                         "random_states_0.pkl"});
    const std::vector<std::string> named = namedWeightsIn(folder);
    const auto isIndex = [](const std::string& name) {
        return name.contains(".index.") && name.ends_with(".json") && !name.starts_with('.');
    };
    if (!model.isMarked && std::ranges::count_if(folder.files, isIndex) > 1) // each is a model of its own
        return std::nullopt;

    const std::optional<StoredWeights> step = ranksBelow(folder, model.step);
    if (!named.empty() && (model.parts.empty() || !folder.files.contains("model_index.json"))) {
        model.parts.insert(model.parts.begin(), {{named.front()}});
        if (named.size() > 1 && isIndex(named[1]) && !isIndex(named.front()) && !named[1].contains(".index.fp"))
            model.passedOver = named[1];
        // ZeRO saves the wrappers of PEFT and sentence-transformers, under names that no loader knows.
        if (step && hasMasterWeights(*step) && !hasAnyFile(folder, {"adapter_config.json", "modules.json"}))
            model.gathered = std::exchange(model.parts.front(), *step);
    } else if (model.parts.empty()) {
        const auto ranks = step.or_else([&] { return ranksIn(folder); }).or_else([&] {
            return ranksBelow(folder, "pytorch_model_fsdp_0");
        });
        if (!ranks)
            return std::nullopt;
        model.parts = {*ranks};
    }
    return model;
}

void readFolderModel(const FolderModel& model, Checkpoint& checkpoint, const Opener& opener, Salvage* salvage)
{
    const StoredWeights& first = model.parts.front();
    if (model.parts.size() > 1 || !first.subfolder.empty())
        readParts(model, checkpoint, opener, salvage);
    else
        readWeights(first, checkpoint, opener, salvage);
    if (model.gathered)
        chooseBetween(*model.gathered, checkpoint, opener);
    else if (!model.passedOver.empty())
        checkpoint.notes.push_back(Text::tr("%1 is taken, as transformers does. For the shards beside it, give %2.")
                                       .with(first.files.front(), model.passedOver));
}

} // namespace tare
