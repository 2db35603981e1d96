#include "plan/convert/convert.h"

#include "base/error.h"
#include "base/strings.h"
#include "choice/applyscales.h"
#include "choice/declarations.h"
#include "choice/filters.h"
#include "choice/partial.h"
#include "choice/parts.h"
#include "choice/renamer.h"
#include "choice/wrapper.h"
#include "formats/format.h"
#include "formats/gguf/values.h"
#include "models/beside.h"
#include "models/frameworks/framework.h"
#include "models/privacy.h"
#include "models/scalenames.h"
#include "models/vocabulary.h"
#include "plan/accounting.h"
#include "plan/adapters/bake.h"
#include "plan/adapters/refactor.h"
#include "plan/adapters/survival.h"
#include "plan/convert/addscales.h"
#include "plan/convert/metadata.h"
#include "plan/convert/positionids.h"
#include "plan/convert/sharding.h"
#include "plan/convert/shrinking.h"
#include "plan/convert/storable.h"
#include "plan/convert/ties.h"
#include "plan/folder/config.h"
#include "plan/folder/modelfolder.h"
#include "plan/gguf/ggufplan.h"
#include "plan/precision.h"
#include "plan/segments.h"

#include <algorithm>
#include <iterator>
#include <unordered_map>
#include <unordered_set>

namespace tare {
namespace {

/// For a value that is written as it is: a sparse or quantized tensor, or a container.
void addTensorsInside(const Node& value, const std::string& name, std::vector<Placeable>& placeables,
                      std::unordered_set<const Node*>& seen)
{
    for (const Node* node : surveyValue(value).tensors) {
        if (needsSegment(*node) && seen.insert(node).second)
            placeables.push_back({node, node->tensor->dtype, name});
    }
}

class ConversionPlanner {
public:
    ConversionPlanner(const Inputs& inputs, Chosen chosen, const Recipe& recipe)
        : m_inputs(inputs), m_checkpoint(inputs.checkpoint), m_recipe(recipe), m_chosen(std::move(chosen))
    {
    }

    Plan plan(const Destination& destination, Facts& facts, const ItemStep& step)
    {
        if (m_checkpoint.format->holdsBlocks)
            decodeItems(m_chosen, m_checkpoint, m_recipe);
        checkPositionIds(m_chosen, m_recipe.fixClip, facts);
        if (step)
            step(m_chosen);
        else if (m_recipe.rank > 0)
            shrink(facts);

        if (m_recipe.appliesScales)
            applyScales(m_chosen,
                        [this](const Item& item) { return m_recipe.format->holdsBlocks || isWidened(item, m_recipe); });
        bakeAdapters(m_chosen, m_inputs, m_recipe, facts);
        keepLayersWhole(m_chosen.items, m_recipe.choice, m_chosen.remarks);
        keepStorable(m_chosen.items, m_checkpoint, m_recipe, m_chosen.remarks);
        dropPrivateItems(m_chosen.items, m_recipe, m_chosen.remarks);
        const bool isGguf = m_recipe.format->holdsBlocks;
        GgufHeader gguf = isGguf ? planGguf(m_chosen, m_inputs, m_recipe, facts) : GgufHeader();
        const Metadata ties = isGguf ? Metadata() : chooseTypes(facts);
        const Metadata entries = isGguf ? asText(gguf.metadata) : metadata(ties);
        requireDistinctNames(m_chosen.items);

        Plan plan{.ledger = makeLedger(m_checkpoint, m_chosen.purposes, m_chosen.selection, m_chosen.items,
                                       m_recipe.choice.keepsKeys)};
        Selection& selection = m_chosen.selection;
        for (StateDict* dict : {&selection.dict, &selection.model.stored, &selection.model.plain})
            dict->entries = std::vector<Entry>(); // room for the outputs, which need only the items
        const std::vector<Network> networks = networksFor(plan, destination);
        for (const Network& network : networks)
            addOutputs(plan, network, entries, ties);
        plan.outputs.front().draft.typedMetadata = std::move(gguf.metadata);
        if (plan.folder)
            plan.ledger.files = addCompanions(plan, m_inputs, networks, m_chosen, m_recipe, facts);
        requireLastRank(m_inputs, m_chosen.remarks);

        plan.ledger.changeKept = m_chosen.changeKept;
        plan.ledger.forecasts = std::move(gguf.forecasts);
        plan.ledger.hasBrokenClip = m_chosen.hasBrokenClip;
        plan.ledger.wrapper = isGguf ? "" : pointOutWrapper(plan);
        if (!m_recipe.choice.weights ||
            (!m_checkpoint.member.empty() && *m_recipe.choice.weights == m_checkpoint.member))
            refuseLossBeside(plan.ledger);
        plan.ledger.remarks.add(m_chosen.remarks);
        return plan;
    }

private:
    void shrink(Facts& facts)
    {
        const std::vector<AdapterShare> adapters{{adapterAmong(m_chosen, m_checkpoint.name, m_inputs.ownFiles())}};
        requirePlainLoras(adapters, m_chosen.remarks);
        refactor(m_chosen, adapters, m_recipe.rank, facts);
    }

    /// Tensors stay tied only if they get one type, so this also drops ties, and returns the metadata that records
    /// them.
    Metadata chooseTypes(Facts& facts)
    {
        FitCheck fit(m_recipe.onOverflow, facts, m_chosen.remarks);
        remarkOnIdlePrecisions(m_chosen.items, m_recipe, m_chosen.remarks);
        choosePrecisions(m_chosen.items, m_recipe);
        for (Item& item : m_chosen.items) {
            if (item.isWrittenTensor() && !(m_recipe.scaled && goesToFloat8(item)))
                fit.check(item, *item.tensor());
        }
        judgeSurvival(m_chosen, m_recipe, facts);
        Metadata ties = dropTies(m_chosen, m_recipe);
        if (m_recipe.scaled)
            addScales(m_chosen, m_recipe, facts, fit);
        fit.finish();
        return ties;
    }

    /// It is an adapter, and has no alpha among its own entries.
    [[nodiscard]] bool lacksAlphas() const
    {
        return std::ranges::any_of(m_chosen.items, isAdapterFactor, &Item::name) &&
               std::ranges::none_of(m_chosen.items, [](const Item& item) { return item.name.ends_with("alpha"); });
    }

    void refuseLostAlpha()
    {
        for (const char* key : {"alpha", "lora_alpha", "network_alpha", "network_alphas"}) {
            if (lookUp(m_checkpoint.root, key) && !m_chosen.selection.dict.path.empty() && lacksAlphas()) {
                m_chosen.remarks.refuse(
                    Text::tr("The adapter's alpha lies beside its weights, as \"%1\", and would be lost.").with(key),
                    Text::tr("Take the weights alone with {--weights %1}, and give their loader that alpha.")
                        .with(m_chosen.selection.dict.path));
            }
        }
    }

    void refuseLossBeside(const Ledger& ledger)
    {
        refuseLostAlpha();
        std::vector<std::size_t> rows = neededBeside(m_checkpoint, m_chosen.purposes);
        // The drop-ins take the likeliest of several models.
        for (std::size_t at = 0; at < m_chosen.purposes.size(); ++at) {
            const LedgerRow& row = ledger.rows[at];
            if (row.fate == Fate::OtherWeights && isInputTransform(withoutLastPart(row.path, '/')))
                rows.push_back(at);
        }
        std::set<std::string_view> excluded;
        for (const Item& item : m_chosen.items) {
            if (item.fate == Fate::Excluded && !item.tensor())
                excluded.insert(item.entry.path);
        }
        std::vector<std::string> paths;
        for (const std::size_t at : rows) {
            const LedgerRow& row = ledger.rows[at];
            const auto holdsIt = [&row](std::string_view path) { return isWithin(row.path, path); };
            if ((row.fate == Fate::NotWeights || row.fate == Fate::OtherWeights) &&
                std::ranges::none_of(excluded, holdsIt))
                paths.push_back(row.path);
        }
        if (paths.empty())
            return;
        const std::string& model = m_chosen.selection.dict.path;
        m_chosen.remarks.refuse(
            Text::tr("Beside the model lie tensors that it may need: %1.").with(formatNames(paths)),
            m_chosen.selection.model.stored.path.empty() || model.ends_with('*')
                ? Text::tr("Take everything with {--weights /}.")
                : Text::tr("Take everything with {--weights /}, or the model alone with {--weights %1}.").with(model),
            Error::Code::Ambiguous);
    }

    Metadata metadata(Metadata ties)
    {
        Metadata metadata = std::move(m_chosen.metadata);
        declareInTensors(m_chosen, metadata, !m_recipe.format->holdsMetadata);
        if (!m_recipe.format->holdsMetadata) {
            remarkOnLostMetadata(metadata);
            return {};
        }

        // These say that tensors are laid out otherwise than PyTorch's.
        if (m_recipe.labelsFormat && !isOneOf(metadata["format"], {"mlx", "tf", "flax"}))
            metadata["format"] = "pt";

        metadata = editedMetadata(std::move(metadata), m_recipe, m_chosen.remarks);
        metadata.merge(ties);
        return metadata;
    }

    void remarkOnLostMetadata(const Metadata& metadata)
    {
        const auto namesAlpha = [](const auto& pair) {
            return isOneOf(pair.first, {"alpha", "lora_alpha", "network_alpha"});
        };
        if (scalesAdapter(metadata) || (lacksAlphas() && std::ranges::any_of(metadata, namesAlpha))) {
            m_chosen.remarks.refuse(
                Text::tr("Its metadata holds the adapter's alpha. A flat torch file has no place for that, "
                         "so the adapter would have another strength."),
                Text::tr("Write safetensors."));
        } else if (metadata.size() > metadata.count("format")) {
            m_chosen.remarks.notes.push_back(
                Text::tr("Its safetensors metadata is left out: a flat torch file has no place for it."));
        }
    }

    std::vector<Network> networksFor(Plan& plan, const Destination& destination)
    {
        if (destination.layout != Layout::File) {
            plan.folder = destination;
            return networksOfFolder(m_inputs, m_chosen, m_recipe, destination);
        }
        if (!m_checkpoint.subfolders.empty() && m_recipe.choice.extract == Component::None &&
            !m_recipe.format->holdsBlocks) {
            m_chosen.remarks.refuse(
                Text::tr("Its networks lie in subfolders, and no program loads them from one file."),
                Text::tr("Write a folder ({--layout folder}), or give the weights of one network."));
        }
        Network network{.destination = destination, .maxShardBytes = m_recipe.maxShardBytes};
        for (const Item& item : m_chosen.items) {
            if (isWritten(item.fate))
                network.items.push_back(&item);
        }
        if (m_recipe.maxShardBytes > 0)
            plan.shardSet = destination;
        return {network};
    }

    /// What save_pretrained wrote has none, whatever its names.
    std::string pointOutWrapper(const Plan& plan)
    {
        const Wrapper wrapper =
            m_recipe.choice.keepsKeys || !m_checkpoint.subfolders.empty() ? Wrapper() : wrapperOf(m_chosen.items);
        const bool hasConfig = m_inputs.companions && m_inputs.companions->has("config.json");
        if (wrapper.prefix.empty() || (hasConfig && !wrapper.holdsWholeModel) ||
            (hasConfig && !m_inputs.companions->areBorrowed && !m_checkpoint.format->holdsObjects))
            return {};
        const Text flag = Text::option("--strip-prefix " + wrapper.prefix);
        if (hasConfig && plan.folder) {
            m_chosen.remarks.refuse(Text::tr("All names start with \"%1\", so from_pretrained would find none of them.")
                                        .with(wrapper.prefix),
                                    Text::tr("Remove that with %1.").with(flag));
        } else {
            m_chosen.remarks.notes.push_back(
                Text::tr("All names start with \"%1\", which may be a wrapper. %2 removes it.")
                    .with(wrapper.prefix, flag));
        }
        return wrapper.prefix;
    }

    /// Of a folder's ties, each network records its own.
    static Metadata ownEntries(const Network& network, Metadata entries, const Metadata& ties)
    {
        for (const auto& [name, written] : network.subfolder.empty() ? Metadata() : ties) {
            entries.erase(name);
            if (const std::string prefix = prefixOfSubfolder(network.subfolder);
                name.starts_with(prefix) && written.starts_with(prefix))
                entries[network.nameOf(name)] = network.nameOf(written);
        }
        return entries;
    }

    void addOutputs(Plan& plan, const Network& network, const Metadata& metadata, const Metadata& ties)
    {
        const std::vector<Shard> shards = cutIntoShards(network, *m_recipe.format);
        const Destination& destination = network.destination;
        const bool wraps = !plan.folder && isWrapped(destination);
        const std::size_t first = plan.outputs.size();
        for (std::size_t at = 0; at < shards.size(); ++at) {
            Output& output = plan.outputs.emplace_back();
            output.destination = shards.size() > 1 ? shardDestination(destination, at, shards.size()) : destination;
            output.draft.format = m_recipe.format;
            output.draft.tree = m_chosen.tree;
            output.draft.metadata = ownEntries(network, metadata, ties);
            fillDraft(output, network, shards[at], wraps);
            const std::vector<std::string> stale = m_recipe.format->holdsBlocks
                                                       ? std::vector<std::string>()
                                                       : reserveHashes(output, m_checkpoint, m_recipe.setMeta);
            if (m_inputs.isDamaged ||
                (plan.folder && plan.folder->layout == Layout::Zip)) // an entry of a zip is written once
                dropHashes(output);
            if (plan.outputs.size() == 1 && !stale.empty())
                m_chosen.remarks.notes.push_back(
                    Text::tr("Hashes dropped, as no longer true: %1").with(formatNames(stale)));
        }
        if (const std::vector<std::string>& keys = plan.outputs.front().hashKeys; first == 0 && !keys.empty())
            m_chosen.remarks.notes.push_back(Text::tr("Hashes worked out anew: %1").with(formatNames(keys)));
        if (wraps && !m_recipe.choice.keepsKeys)
            m_chosen.remarks.notes.push_back(Text::tr("The weights lie under the key state_dict"));
        if (shards.size() > 1)
            plan.outputs.push_back(
                indexOutput(network, shards, std::span(plan.outputs).subspan(first), ownEntries(network, ties, ties)));
    }

    [[nodiscard]] bool isWrapped(const Destination& destination) const
    {
        if (!m_recipe.format->holdsObjects || m_recipe.wrap == Wrap::None || m_recipe.maxShardBytes > 0)
            return false;
        const auto isDenoiser = [](const Item& item) {
            return isWritten(item.fate) && item.name.starts_with(denoiserPrefix);
        };
        return m_recipe.wrap == Wrap::StateDict ||
               (lowerCase(destination.extension) == ".ckpt" && std::ranges::any_of(m_chosen.items, isDenoiser));
    }

    void fillDraft(Output& output, const Network& network, const Shard& shard, bool wraps) const
    {
        Tree& tree = *output.draft.tree;
        Dict dict;
        std::vector<Placeable> placeables;
        std::unordered_set<const Node*> seen;
        std::unordered_map<const Node*, Node*> copies;
        dict.items.reserve(shard.size());
        placeables.reserve(shard.size());
        for (const Item* written : shard) {
            const Item& item = *written;
            // A tensor gets a node for each of its names, which may have different precisions.
            Node* own = nullptr;
            Node*& value = item.tensor() ? own : copies[item.entry.node];
            const bool isNew = !value;
            if (isNew)
                value = tree.add(item.tensor() ? Node::Value() : item.entry.node->value);
            value->tensor = item.entry.node->tensor;
            value->holdsTensor = item.entry.node->holdsTensor;
            dict.items.emplace_back(tree.addText(network.nameOf(item.name)), value);
            if (!m_recipe.format->holdsObjects || (item.tensor() && item.tensor()->layout == Tensor::Layout::Strided))
                placeables.push_back({value, item.dtype, item.name});
            else if (isNew)
                addTensorsInside(*value, item.name, placeables, seen);
        }
        if (m_recipe.format->holdsObjects) {
            dict.state = versions(tree);
            dict.ordered = dict.state != nullptr;
        }
        Node* root = tree.add(std::move(dict));
        if (wraps) {
            root->holdsTensor = true;
            root = tree.add(Dict{{{tree.addText("state_dict"), root}}});
        }
        output.draft.content = Draft::Values{root};
        placeTensors(output, placeables, m_recipe.onOverflow == OverflowPolicy::Clamp);
    }

    /// `_metadata` tells load_state_dict how to read each module's entries, so its names follow theirs.
    Node* versions(Tree& tree) const
    {
        const Node* stored = m_chosen.selection.dict.versions;
        if (pairsOf(stored).empty())
            return nullptr;
        const ValueSurvey survey = surveyValue(*stored);
        if (!survey.isLoadable || !survey.tensors.empty() || holdsSecret("", *stored))
            return nullptr;
        // What unwrapping took off the front of the keys.
        const Item& sample =
            *std::ranges::find_if(m_chosen.items, [](const Item& item) { return item.entry.node->holdsTensor; });
        const std::string inner = withoutInnerWrappers(sample.entry.key);
        const std::string prefix = inner.substr(0, inner.size() - std::min(inner.size(), sample.entry.name.size()));

        Renamer rename(m_recipe.choice);
        Dict renamed{{}, true, nullptr};
        std::unordered_map<std::string, std::size_t> positions;
        for (const auto& [key, value] : pairsOf(stored)) {
            std::string module = Child{key}.name();
            if (!m_recipe.choice.keepsKeys && !module.empty()) {
                module = withoutInnerWrappers(module) + ".";
                module.erase(0, module.starts_with(prefix) ? prefix.size() : 0);
                if (m_recipe.choice.extract != Component::None &&
                    !covers(m_recipe.choice.extract, m_chosen.anatomy.componentOf(module)))
                    continue;
                const bool isBare = m_recipe.choice.extract != Component::None && !m_recipe.choice.keepPrefix;
                module = rename(isBare ? std::string(m_chosen.anatomy.bareName(module)) : module);
                module.resize(module.size() - (module.ends_with('.') ? 1 : 0));
            }
            // A wrapper and what it wraps get one name. The inner comes later, and is the one that counts.
            if (const auto [at, isNew] = positions.emplace(module, renamed.items.size()); isNew)
                renamed.items.emplace_back(tree.addText(module), value);
            else
                renamed.items[at->second].second = value;
        }
        return tree.add(Dict{{{tree.addText("_metadata"), tree.add(std::move(renamed))}}});
    }

    const Inputs& m_inputs;
    const Checkpoint& m_checkpoint;
    const Recipe& m_recipe;
    Chosen m_chosen;
};

} // namespace

Plan planConversion(const Inputs& inputs, const Recipe& recipe, const Destination& destination, Facts& facts,
                    const ItemStep& step)
{
    checkRecipe(recipe);
    const Checkpoint& checkpoint = inputs.checkpoint;
    if (recipe.onlyPickles && !mayHoldCode(checkpoint))
        return {.skipReason = Text::tr("It holds no code, so it is safe as it is.")};
    if (recipe.onlyShrinks && checkpoint.format->holdsBlocks && !recipe.format->holdsBlocks)
        return {.skipReason = Text::tr("It would not become smaller.")};
    Contents contents = findModels(checkpoint, *checkpoint.root);
    const std::optional<Error> useless = uselessAsStateDict(checkpoint);
    if (useless && contents.models.size() > 1 && !recipe.choice.weights) // choosing one of them would not help
        throw Error(*useless);
    Chosen chosen = choose(checkpoint, std::move(contents), recipe.choice, inputs.further);
    Plan plan = ConversionPlanner(inputs, std::move(chosen), recipe).plan(destination, facts, step);
    if (useless)
        plan.ledger.remarks.refusals.push_back(*useless);
    skipUnlessSmaller(plan, checkpoint, recipe);
    if (recipe.onlyShrinks)
        nameTruthfully(plan);
    return plan;
}

} // namespace tare
