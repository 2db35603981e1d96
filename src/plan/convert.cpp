#include "plan/convert.h"

#include "checkpoint/error.h"
#include "checkpoint/strings.h"
#include "plan/accounting.h"
#include "plan/beside.h"
#include "plan/blocks.h"
#include "plan/filters.h"
#include "plan/metadata.h"
#include "plan/partial.h"
#include "plan/parts.h"
#include "plan/patterns.h"
#include "plan/precision.h"
#include "plan/privacy.h"
#include "plan/programs.h"
#include "plan/scales.h"
#include "plan/sharding.h"
#include "plan/storable.h"
#include "plan/ties.h"
#include "plan/vocabulary.h"

#include <algorithm>
#include <iterator>
#include <unordered_map>
#include <unordered_set>

namespace tare {
namespace {

/// `convert-sd` keeps the EMA's counters, where they stood.
std::vector<Entry> withCounters(const Selection& selection)
{
    std::unordered_map<std::string_view, const Entry*> kept;
    for (const auto* entries : {&selection.dict.entries, &selection.model.counters}) {
        for (const Entry& entry : *entries)
            kept[entry.key] = &entry;
    }
    std::vector<Entry> entries;
    for (const Entry& stored : selection.model.stored.entries) {
        if (const auto found = kept.find(stored.key); found != kept.end())
            entries.push_back({stored.key, stored.name, found->second->path, found->second->node});
    }
    return entries;
}

/// For a value that is written as it is: a sparse or quantized tensor, or a container.
void addTensorsInside(const Node& value, const std::string& name, std::vector<Placeable>& placeables,
                      std::unordered_set<const Node*>& seen)
{
    for (const Node* node : surveyValue(value).tensors) {
        if (needsBlock(*node) && seen.insert(node).second)
            placeables.push_back({node, node->tensor->dtype, name});
    }
}

class ConversionPlanner {
public:
    ConversionPlanner(const Checkpoint& checkpoint, Contents contents, const Recipe& recipe)
        : m_checkpoint(checkpoint), m_recipe(recipe), m_parts(partsOf(checkpoint, contents)),
          m_selection(selectWeights(checkpoint, std::move(contents), recipe)), m_anatomy(m_selection.dict.entries)
    {
    }

    Plan plan(const Destination& destination, const Facts& facts, const ItemStep& step)
    {
        Plan plan;
        nameItems(facts);
        filterItems(m_items, m_recipe, m_remarks);
        refusePartialModel(m_checkpoint, m_items, m_remarks);
        plan.wanted = checkPositionIds(m_items, m_recipe, facts, m_remarks, *m_tree);
        if (step)
            step(m_items);
        if (m_recipe.style == Recipe::Style::Convert)
            applyScales(m_items, m_recipe, facts, m_remarks, *m_tree);
        keepLayersWhole(m_items, m_recipe, m_remarks);
        keepStorable(m_items, m_checkpoint, m_recipe, m_remarks);
        if (m_isForWriting)
            dropPrivateItems(m_items, m_recipe, m_remarks);
        choosePrecisions(m_items, m_recipe, facts, m_remarks);
        const Metadata ties = m_ties.drop(m_items, m_recipe, m_remarks);

        if (m_recipe.scaled)
            plan.wantedScales = addScales(m_items, m_anatomy, m_recipe, facts, m_remarks, *m_tree);
        const Metadata entries = metadata(ties);
        requireDistinctNames();
        addOutputs(plan, destination, entries, ties, facts.isDamaged);

        plan.ledger = makeLedger(m_checkpoint, m_parts, m_selection, m_items);
        if (m_isForWriting && !m_recipe.weights)
            refuseLossBeside(plan.ledger);
        plan.ledger.remarks.add(m_remarks);
        return plan;
    }

    Plan choose(const Facts& facts, const ItemStep& step)
    {
        m_isForWriting = false;
        return plan({}, facts, step);
    }

private:
    /// `convert-sd` renames no key. A copy from another dict takes the keys that the stored one has.
    [[nodiscard]] std::vector<Entry> entriesWithStoredKeys() const
    {
        std::unordered_map<std::string_view, std::string_view> keyOf;
        for (const Entry& entry : m_selection.model.stored.entries)
            keyOf[entry.name] = entry.key;
        const bool hasCounters = m_selection.taken == Ledger::Taken::Ema && !m_selection.model.counters.empty() &&
                                 m_selection.model.emas.size() == 1 && m_selection.model.emas.front().isInline;
        std::vector<Entry> entries = hasCounters ? withCounters(m_selection) : m_selection.dict.entries;
        for (Entry& entry : entries) {
            if (entry.path != childPath(m_selection.model.stored.path, entry.key))
                entry.key = keyOf.contains(entry.name) ? keyOf[entry.name] : entry.name;
        }
        return entries;
    }

    void nameItems(const Facts& facts)
    {
        const bool keepsKeys = m_recipe.style == Recipe::Style::ConvertSd;
        std::vector<Entry> entries = keepsKeys ? entriesWithStoredKeys() : m_selection.dict.entries;
        m_ties.restore(entries, m_metadata);
        m_items = itemsFor(entries, m_anatomy);
        replaceParts(m_items, m_anatomy, m_recipe, facts, m_remarks, *m_tree);
        chooseParts(m_items, m_anatomy, m_recipe, m_remarks);
        Renamer rename(m_recipe.renames);
        for (Item& item : m_items)
            item.name = rename(keepsKeys ? item.entry.key : item.name);
        for (const std::string& pattern : rename.unused())
            m_remarks.notes.push_back(matchesNoName("--rename", pattern));
    }

    /// It is an adapter, and has no alpha among its own entries.
    [[nodiscard]] bool lacksAlphas() const
    {
        return std::ranges::any_of(m_items, isAdapterFactor, &Item::name) &&
               std::ranges::none_of(m_items, [](const Item& item) { return item.name.ends_with("alpha"); });
    }

    void refuseLostAlpha()
    {
        for (const char* key : {"alpha", "lora_alpha", "network_alpha", "network_alphas"}) {
            if (lookUp(m_checkpoint.root, key) && !m_selection.dict.path.empty() && lacksAlphas()) {
                m_remarks.refuse(
                    Text::tr("The adapter's alpha lies beside its weights, as \"%1\", and would be lost.").with(key),
                    Text::tr("Take the weights alone with --weights %1, and give their loader that alpha.")
                        .with(m_selection.dict.path));
            }
        }
    }

    void refuseLossBeside(const Ledger& ledger)
    {
        refuseLostAlpha();
        std::vector<std::size_t> rows = neededBeside(m_checkpoint, m_parts);
        // The drop-ins take the likeliest of several models.
        for (std::size_t at = 0; at < m_parts.size(); ++at) {
            const LedgerRow& row = ledger.rows[at];
            if (row.fate == Fate::OtherWeights && isInputTransform(withoutLastPart(row.path, '/')))
                rows.push_back(at);
        }
        std::set<std::string_view> excluded;
        for (const Item& item : m_items) {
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
        const std::string& model = m_selection.dict.path;
        m_remarks.refuse(
            Text::tr("Beside the model lie tensors that it may need: %1.").with(formatNames(paths)),
            m_selection.model.stored.path.empty() || model.ends_with('*')
                ? Text::tr("Take everything with --weights /.")
                : Text::tr("Take everything with --weights /, or the model alone with --weights %1.").with(model),
            Error::Code::Ambiguous);
    }

    void requireDistinctNames() const
    {
        std::unordered_map<std::string_view, const Item*> byName;
        for (const Item& item : m_items) {
            if (!isWritten(item.fate) && item.fate != Fate::Tied)
                continue;
            if (const auto [first, isNew] = byName.emplace(item.name, &item); !isNew) {
                throw Error(Error::Code::Conflict,
                            Text::tr("\"%1\" and \"%2\" would both be named \"%3\".")
                                .with(first->second->entry.path, item.entry.path, item.name),
                            Text::tr("Change the renames, or keep the stored names with \"tare convert-sd\"."));
            }
        }
    }

    Metadata metadata(Metadata ties)
    {
        Metadata metadata = std::move(m_metadata);
        const bool isTorch = m_recipe.container == Container::Torch;
        if (metadata.contains(declarationsKey) &&
            moveDeclarations(m_items, m_anatomy, metadata[declarationsKey], isTorch, *m_tree))
            metadata.erase(declarationsKey);
        if (isTorch) {
            if (m_isForWriting)
                remarkOnLostMetadata(metadata);
            return {};
        }
        // These say that tensors are laid out otherwise than PyTorch's.
        if (m_recipe.style == Recipe::Style::Convert && !isOneOf(metadata["format"], {"mlx", "tf", "flax"}))
            metadata["format"] = "pt";

        metadata = editedMetadata(std::move(metadata), m_recipe, m_remarks);
        metadata.merge(ties);
        return metadata;
    }

    void remarkOnLostMetadata(const Metadata& metadata)
    {
        const auto namesAlpha = [](const auto& pair) {
            return isOneOf(pair.first, {"alpha", "lora_alpha", "network_alpha"});
        };
        if (scalesAdapter(metadata) || (lacksAlphas() && std::ranges::any_of(metadata, namesAlpha))) {
            m_remarks.refuse(
                Text::tr("Its metadata holds the adapter's alpha. A flat torch file has no place for that, "
                         "so the adapter would have another strength."),
                Text::tr("Write safetensors."));
        } else if (metadata.size() > metadata.count("format")) {
            m_remarks.notes.push_back(
                Text::tr("Its safetensors metadata is left out: a flat torch file has no place for it."));
        }
    }

    void addOutputs(Plan& plan, const Destination& destination, const Metadata& metadata, const Metadata& ties,
                    bool isDamaged)
    {
        const std::vector<Shard> shards = cutIntoShards(m_items, m_recipe);
        const bool wraps = isWrapped(destination);
        for (std::size_t at = 0; at < shards.size(); ++at) {
            Output& output = plan.outputs.emplace_back();
            output.destination = shards.size() > 1 ? shardDestination(destination, at, shards.size()) : destination;
            output.draft.container = m_recipe.container;
            output.draft.tree = m_tree;
            output.draft.metadata = metadata;
            fillDraft(output, shards[at], wraps);
            const std::vector<std::string> stale = reserveHashes(output, m_checkpoint, m_recipe.setMeta);
            if (isDamaged)
                dropHashes(output);
            if (at == 0 && !stale.empty())
                m_remarks.notes.push_back(Text::tr("Hashes dropped, as no longer true: %1").with(formatNames(stale)));
        }
        if (const std::vector<std::string>& keys = plan.outputs.front().hashKeys; !keys.empty())
            m_remarks.notes.push_back(Text::tr("Hashes worked out anew: %1").with(formatNames(keys)));
        if (wraps && m_recipe.style == Recipe::Style::Convert)
            m_remarks.notes.push_back(Text::tr("The weights lie under the key state_dict"));
        if (shards.size() > 1)
            plan.outputs.push_back(indexOutput(destination, shards, plan.outputs, ties));
        if (m_recipe.maxShardBytes > 0)
            plan.shardSet = destination;
    }

    [[nodiscard]] bool isWrapped(const Destination& destination) const
    {
        if (m_recipe.container != Container::Torch || m_recipe.wrap == Wrap::None || m_recipe.maxShardBytes > 0)
            return false;
        const auto isDenoiser = [](const Item& item) {
            return isWritten(item.fate) && item.name.starts_with(denoiserPrefix);
        };
        return m_recipe.wrap == Wrap::StateDict || m_recipe.style == Recipe::Style::ConvertSd ||
               (m_recipe.style == Recipe::Style::Convert && lowerCase(destination.extension) == ".ckpt" &&
                std::ranges::any_of(m_items, isDenoiser));
    }

    void fillDraft(Output& output, const Shard& shard, bool wraps) const
    {
        Tree& tree = *output.draft.tree;
        Dict dict;
        std::vector<Placeable> placeables;
        std::unordered_set<const Node*> seen;
        std::unordered_map<const Node*, Node*> copies;
        for (const Item* written : shard) {
            const Item& item = *written;
            // A tensor gets a node for each of its names, which may have different precisions.
            Node*& value = copies[item.entry.node];
            const bool isNew = !value || item.tensor();
            if (isNew)
                value = tree.add(item.tensor() ? Node::Value() : item.entry.node->value);
            value->tensor = item.entry.node->tensor;
            value->holdsTensor = item.entry.node->holdsTensor;
            dict.items.emplace_back(tree.addText(item.name), value);
            if (m_recipe.container == Container::Safetensors ||
                (item.tensor() && item.tensor()->layout == Tensor::Layout::Strided))
                placeables.push_back({value, item.dtype, item.name});
            else if (isNew)
                addTensorsInside(*value, item.name, placeables, seen);
        }
        if (m_recipe.container == Container::Torch) {
            dict.state = versions(tree);
            dict.ordered = dict.state != nullptr;
        }
        Node* root = tree.add(std::move(dict));
        if (wraps) {
            root->holdsTensor = true;
            root = tree.add(Dict{{{tree.addText("state_dict"), root}}});
        }
        output.draft.root = root;
        placeTensors(output, placeables, m_recipe.onOverflow == OverflowPolicy::Clamp);
    }

    /// `_metadata` tells load_state_dict how to read each module's entries, so its names follow theirs.
    Node* versions(Tree& tree) const
    {
        const Node* stored = m_selection.dict.versions;
        if (pairsOf(stored).empty())
            return nullptr;
        const ValueSurvey survey = surveyValue(*stored);
        if (!survey.isLoadable || !survey.tensors.empty() || holdsSecret("", *stored))
            return nullptr;
        // What unwrapping took off the front of the keys.
        const Item& sample =
            *std::ranges::find_if(m_items, [](const Item& item) { return item.entry.node->holdsTensor; });
        const std::string inner = withoutInnerWrappers(sample.entry.key);
        const std::string prefix = inner.substr(0, inner.size() - std::min(inner.size(), sample.entry.name.size()));

        Renamer rename(m_recipe.renames);
        Dict renamed{{}, true, nullptr};
        std::unordered_map<std::string, std::size_t> positions;
        for (const auto& [key, value] : pairsOf(stored)) {
            std::string module = Child{key}.name();
            if (m_recipe.style != Recipe::Style::ConvertSd && !module.empty()) {
                module = withoutInnerWrappers(module) + ".";
                module.erase(0, module.starts_with(prefix) ? prefix.size() : 0);
                if (m_recipe.extract != Component::None && !covers(m_recipe.extract, m_anatomy.componentOf(module)))
                    continue;
                const bool isBare = m_recipe.extract != Component::None && !m_recipe.keepPrefix;
                module = rename(isBare ? std::string(m_anatomy.bareName(module)) : module);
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

    const Checkpoint& m_checkpoint;
    const Recipe& m_recipe;
    std::vector<Part> m_parts;
    Selection m_selection;
    Anatomy m_anatomy;
    /// Holds the new nodes of all outputs.
    std::shared_ptr<Tree> m_tree = std::make_shared<Tree>();
    std::vector<Item> m_items;
    Metadata m_metadata = m_checkpoint.metadata;
    Ties m_ties;
    Remarks m_remarks;
    bool m_isForWriting = true;
};

} // namespace

Plan planConversion(const Checkpoint& checkpoint, const Recipe& recipe, const Destination& destination,
                    const Facts& facts, const ItemStep& step)
{
    checkRecipe(recipe);
    Contents contents = findModels(checkpoint, *checkpoint.root);
    const std::optional<Error> useless = uselessAsStateDict(checkpoint);
    if (useless && contents.models.size() > 1 && !recipe.weights) // choosing one of them would not help
        throw Error(*useless);
    Plan plan = ConversionPlanner(checkpoint, std::move(contents), recipe).plan(destination, facts, step);
    if (useless)
        plan.ledger.remarks.refusals.push_back(*useless);
    return plan;
}

Plan planChoice(const Checkpoint& checkpoint, const Recipe& recipe, const Facts& facts, const ItemStep& step)
{
    checkRecipe(recipe);
    return ConversionPlanner(checkpoint, findModels(checkpoint, *checkpoint.root), recipe).choose(facts, step);
}

} // namespace tare
