#include "plan/folder/modelfolder.h"

#include "base/strings.h"
#include "models/vocabulary.h"
#include "plan/folder/config.h"
#include "plan/folder/privatesettings.h"
#include "plan/folder/tokenizerfiles.h"

#include <algorithm>

namespace tare {
namespace {

constexpr std::uint64_t usualShardBytes = 5'000'000'000;

Destination fileInFolder(const Destination& folder, const std::string& stem, const std::string& extension = {})
{
    return {.base = folder.path() / std::filesystem::path(stem).make_preferred(), .extension = extension};
}

bool isPeftName(const Item* item)
{
    return item->name.starts_with("base_model.") || item->name.starts_with("prompt_");
}

std::string stemFor(const Network& network, const Companions& companions, const Format& format)
{
    const std::string& folder = network.subfolder;
    const bool isTorch = format.holdsObjects;
    if (companions.has(folder + "adapter_config.json") && std::ranges::any_of(network.items, isPeftName))
        return "adapter_model";
    if (const std::string config = companions.textOf(folder + "config.json");
        config.contains("\"_class_name\"") && !config.contains("\"model_type\""))
        return "diffusion_pytorch_model";
    if (companions.files.contains(folder + "pytorch_lora_weights.safetensors") ||
        companions.files.contains(folder + "pytorch_lora_weights.bin")) {
        if (std::ranges::any_of(network.items, isAdapterFactor, &Item::name))
            return "pytorch_lora_weights";
    }
    return isTorch ? "pytorch_model" : "model";
}

/// Only transformers and diffusers read shards, and only of a whole model.
bool canBeSharded(const Network& network, const std::string& stem, const Companions& companions)
{
    const std::string config = companions.textOf(network.subfolder + "config.json");
    const bool isOtherLibrary =
        config.contains("\"pretrained_cfg\"") ||
        (!network.subfolder.empty() && !config.contains("\"model_type\"") && !config.contains("\"_class_name\""));
    return stem != "adapter_model" && stem != "pytorch_lora_weights" && !isOtherLibrary;
}

class FolderFiller {
public:
    FolderFiller(const Inputs& inputs, const std::vector<Network>& networks, Chosen& chosen, const Recipe& recipe)
        : m_given(inputs.ownFiles()), m_checkpoint(inputs.checkpoint), m_networks(networks), m_chosen(chosen),
          m_recipe(recipe), m_files(withAdaptersTokenizer(inputs, recipe, chosen).files)
    {
    }

    std::vector<FileRow> fill(Plan& plan, const Destination& folder, Facts& facts)
    {
        m_chosen.remarks.add(m_given.remarks);
        settleAdapter();
        settleParts();
        for (const Network& network : m_networks)
            followWeights(network, facts);
        dropPrivateSettings(m_files, m_recipe, m_chosen.remarks);

        std::vector<FileRow> rows;
        for (const auto& [name, file] : m_files) {
            rows.push_back({name, file.fate});
            if (file.fate > FileFate::Edited)
                continue;
            // Python's readers of JSON stumble over a byte order mark.
            const bool isRewritten =
                file.text && (file.fate == FileFate::Edited ||
                              (name.ends_with(".json") && file.bytes->peek(0, 1) != file.text->substr(0, 1)));
            rows.back().fate = isRewritten ? FileFate::Edited : FileFate::Copied;
            plan.outputs.push_back(
                plainOutput(fileInFolder(folder, name), isRewritten ? memorySource(*file.text) : file.bytes));
        }
        return rows;
    }

private:
    [[nodiscard]] bool isAdapter() const { return m_networks.front().destination.base.filename() == "adapter_model"; }

    void edit(const std::string& name, const OrderedJson& json)
    {
        m_files[name].text = pythonJson(json);
        m_files[name].fate = FileFate::Edited;
    }

    /// transformers applies any adapter whose config it finds.
    void settleAdapter()
    {
        const std::string config = "adapter_config.json";
        const auto isFactor = [](const Item& item) { return item.isWrittenTensor() && isAdapterFactor(item.name); };
        const bool hasFactors = std::ranges::any_of(m_chosen.items, isFactor);
        // In memory, each factor has its adapter's name too.
        const bool isAsInMemory = std::ranges::any_of(
            m_chosen.items, [&](const Item& item) { return isFactor(item) && item.name.contains(".default."); });
        if (isAsInMemory ? m_given.has(config) || m_given.has("config.json")
                         : hasFactors && m_given.has(config) && !isAdapter()) {
            m_chosen.remarks.refuse(
                Text::tr("Its adapter does not have the names under which PEFT saves one, so it would not be loaded."),
                Text::tr("Save it with PEFT's save_pretrained, or write one file."));
        } else if (isAdapter() && !m_chosen.adapterConfig.empty()) {
            m_files[config].text = m_chosen.adapterConfig;
            m_files[config].fate = FileFate::Edited;
        } else if (m_given.has(config) && !isAdapter()) {
            m_files[config].fate = FileFate::OtherModels;
        } else if (!m_given.has("config.json") && !isAdapter() && m_checkpoint.subfolders.empty() && !hasFactors) {
            m_chosen.remarks.notes.push_back(Text::tr(
                "There is no config.json, which from_pretrained needs. {--files-from} takes it from another folder."));
        }
    }

    /// A pipeline loads without a part that its index does not name.
    void settleParts()
    {
        const std::string name = "model_index.json";
        if (m_given.has(name) && m_checkpoint.subfolders.empty()) {
            m_chosen.remarks.refuse(
                Text::tr("The files are those of a whole pipeline, but the weights are one network."),
                Text::tr("Give the subfolder of that network, such as unet, to {--files-from}."));
        }
        for (const std::string& subfolder : m_checkpoint.subfolders) {
            if (std::ranges::contains(m_networks, subfolder, &Network::subfolder))
                continue;
            OrderedJson index = parsedFromPython(m_files.contains(name) ? m_files[name].text.value_or("") : "");
            if (!index.is_object() || subfolder.empty()) {
                m_chosen.remarks.refuse(
                    Text::tr("No tensor is left for %1, which the model needs.").with(shownPath(subfolder)),
                    Text::tr("Check {--include} and {--exclude}."));
                continue;
            }
            index[subfolder.substr(0, subfolder.size() - 1)] = OrderedJson::array({nullptr, nullptr});
            edit(name, index);
            for (auto& [path, file] : m_files)
                file.fate = path.starts_with(subfolder) ? FileFate::RemovedPart : file.fate;
        }
    }

    void followWeights(const Network& network, Facts& facts)
    {
        const std::string name = network.subfolder + "config.json";
        if (!m_given.has(name) || isAdapter())
            return;
        const OrderedJson before = configFrom(m_given, name);
        const OrderedJson after = configFollowing(before, network, m_chosen, facts);
        if (after != before)
            edit(name, after);
        if (m_given.areBorrowed)
            refuseUnfitConfig(after, network, m_chosen.remarks);
    }

    const Companions& m_given;
    const Checkpoint& m_checkpoint;
    const std::vector<Network>& m_networks;
    Chosen& m_chosen;
    const Recipe& m_recipe;
    std::map<std::string, Companions::File> m_files;
};

} // namespace

std::vector<Network> networksOfFolder(const Inputs& inputs, const Chosen& chosen, const Recipe& recipe,
                                      const Destination& folder)
{
    const std::vector<std::string>& given = inputs.checkpoint.subfolders;
    std::vector<Network> networks;
    for (const std::string& subfolder : given.empty() ? std::vector<std::string>{""} : given)
        networks.push_back({.subfolder = subfolder});
    for (const Item& item : chosen.items) {
        if (!isWritten(item.fate))
            continue;
        const auto fit = [&](const Network& network) {
            return item.name.starts_with(prefixOfSubfolder(network.subfolder)) ? network.subfolder.size() + 1 : 0;
        };
        const auto home = std::ranges::max_element(networks, {}, fit);
        if (fit(*home) == 0) {
            throw Error(
                Error::Code::Conflict,
                Text::tr("\"%1\" does not start with the name of a subfolder, so it has no place.").with(item.name),
                Text::tr("Leave the start of the names as it is, or convert one subfolder."));
        }
        home->items.push_back(&item);
    }
    std::erase_if(networks, [](const Network& network) { return network.items.empty(); });

    for (Network& network : networks) {
        const std::string stem = stemFor(network, inputs.ownFiles(), *recipe.format);
        network.destination =
            fileInFolder(folder, network.subfolder + stem, recipe.format->holdsObjects ? ".bin" : ".safetensors");
        if (canBeSharded(network, stem, inputs.ownFiles()))
            network.maxShardBytes = recipe.maxShardBytes > 0 ? recipe.maxShardBytes : usualShardBytes;
    }
    return networks;
}

std::vector<FileRow> addCompanions(Plan& plan, const Inputs& inputs, const std::vector<Network>& networks,
                                   Chosen& chosen, const Recipe& recipe, Facts& facts)
{
    return FolderFiller(inputs, networks, chosen, recipe).fill(plan, plan.folder.value_or(Destination()), facts);
}

} // namespace tare
