#include "plan/convert.h"

#include "checkpoint/error.h"
#include "checkpoint/strings.h"
#include "plan/accounting.h"
#include "plan/blocks.h"
#include "plan/metadata.h"
#include "plan/parts.h"
#include "plan/patterns.h"
#include "plan/precision.h"
#include "plan/scales.h"
#include "plan/sharding.h"
#include "plan/storable.h"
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
        filterItems();
        plan.wanted = checkPositionIds(m_items, m_recipe, facts, m_remarks, *m_tree);
        if (step)
            step(m_items);
        if (m_recipe.style == Recipe::Style::Convert)
            applyScales(m_items, m_recipe, facts, m_remarks, *m_tree);
        keepStorable(m_items, m_checkpoint, m_recipe, m_remarks.warnings);
        choosePrecisions(m_items, m_recipe, facts, m_remarks.warnings);
        const Metadata ties = dropTies();
        if (m_recipe.scaled)
            plan.wantedScales = addScales(m_items, m_anatomy, m_recipe, facts, m_remarks, *m_tree);
        const Metadata entries = metadata(ties);
        requireDistinctNames();
        addOutputs(plan, destination, entries, ties);

        plan.ledger = makeLedger(m_checkpoint, m_parts, m_selection, m_items);
        std::ranges::move(m_remarks.warnings, std::back_inserter(plan.ledger.warnings));
        plan.ledger.notes = std::move(m_remarks.notes);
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
        m_items =
            keepsKeys ? itemsFor(entriesWithStoredKeys(), m_anatomy) : itemsFor(m_selection.dict.entries, m_anatomy);
        replaceParts(m_items, m_anatomy, m_recipe, facts, m_remarks, *m_tree);
        chooseParts(m_items, m_anatomy, m_recipe, m_remarks);
        Renamer rename(m_recipe.renames);
        for (Item& item : m_items)
            item.name = rename(keepsKeys ? item.entry.key : item.name);
        for (const std::string& pattern : rename.unused())
            warnUnused("--rename", pattern);
    }

    void warnUnused(std::string_view option, const std::string& pattern)
    {
        m_remarks.warnings.push_back(Text::tr("%1 \"%2\" matches no name.").with(option, pattern));
    }

    [[nodiscard]] bool isExcluded(const Item& item) const
    {
        return (!m_recipe.include.empty() && !matchesAny(m_recipe.include, item.name)) ||
               matchesAny(m_recipe.exclude, item.name) ||
               (m_recipe.cleanAuxBn && std::ranges::contains(split(item.entry.name, '.'), "aux_bn"));
    }

    /// A marker stays or goes with its denoiser, unless a pattern names it.
    void followDenoiser()
    {
        const bool keepsDenoiser = std::ranges::any_of(m_items, [](const Item& item) {
            return item.component == Component::Denoiser && isWritten(item.fate) && !isSamplingMarker(item.entry.name);
        });
        for (Item& item : m_items) {
            const bool isFiltered = isWritten(item.fate) || item.fate == Fate::Excluded;
            if (isFiltered && item.component == Component::Denoiser && isSamplingMarker(item.entry.name) &&
                !matchesAny(m_recipe.include, item.name) && !matchesAny(m_recipe.exclude, item.name))
                item.fate = keepsDenoiser ? Fate::Copied : Fate::Excluded;
        }
    }

    void filterItems()
    {
        for (Item& item : m_items) {
            // Training state can lie among the weights. Where the user named the place, its tensors are wanted.
            const Role role = item.entry.node->holdsTensor ? roleOf(item.entry.key, *item.entry.node) : Role::Data;
            if (role != Role::Data && !(m_recipe.weights && item.tensor()))
                item.fate = role == Role::Optimizer ? Fate::Optimizer : Fate::NotWeights;
            else if (isWritten(item.fate) && isExcluded(item))
                item.fate = Fate::Excluded;
        }
        followDenoiser();
        for (const auto& [option, patterns] :
             {std::pair("--include", &m_recipe.include), std::pair("--exclude", &m_recipe.exclude),
              std::pair("--keep-precision", &m_recipe.keepPrecision)}) {
            for (const std::string& pattern : *patterns) {
                if (std::ranges::none_of(m_items, [&](const Item& item) { return matchesGlob(pattern, item.name); }))
                    warnUnused(option, pattern);
            }
        }
        if (std::ranges::none_of(
                m_items, [](const Item& item) { return isWritten(item.fate) && item.entry.node->holdsTensor; })) {
            throw Error(
                Error::Code::Conflict, Text::tr("No tensor is left to write."),
                Text::tr("Check --weights, --include and --exclude against the names that \"tare inspect\" shows."));
        }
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

    /// If the recipe says so. Returns each name with the one that stays, as huggingface_hub records them.
    Metadata dropTies()
    {
        Metadata ties;
        if (m_recipe.tied != TiedPolicy::Once || m_recipe.container != Container::Safetensors)
            return ties;
        std::map<std::pair<Tensor::View, DType>, std::string_view> firstNames;
        for (Item& item : m_items) {
            if (!item.isWrittenTensor() || item.tensor()->elements() == 0)
                continue;
            if (const auto [first, isNew] = firstNames.emplace(std::pair(item.tensor()->view(), item.dtype), item.name);
                !isNew) {
                item.fate = Fate::Tied;
                ties.emplace(item.name, first->second);
            }
        }
        return ties;
    }

    Metadata metadata(Metadata ties)
    {
        Metadata metadata = m_checkpoint.metadata;
        const bool isTorch = m_recipe.container == Container::Torch;
        if (metadata.contains(declarationsKey) &&
            moveDeclarations(m_items, m_anatomy, metadata[declarationsKey], isTorch, *m_tree))
            metadata.erase(declarationsKey);
        if (isTorch) {
            if (m_isForWriting && metadata.size() > metadata.count("format"))
                m_remarks.warnings.push_back(
                    Text::tr("Its safetensors metadata is left out: a flat torch file has no place for it."));
            return {};
        }
        if (m_recipe.style == Recipe::Style::Convert)
            metadata["format"] = "pt";
        metadata = editedMetadata(std::move(metadata), m_recipe, m_remarks);
        metadata.merge(ties);
        return metadata;
    }

    void addOutputs(Plan& plan, const Destination& destination, const Metadata& metadata, const Metadata& ties)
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
        if (!survey.isLoadable || !survey.tensors.empty())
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
    Remarks m_remarks;
    bool m_isForWriting = true;
};

} // namespace

Plan planConversion(const Checkpoint& checkpoint, const Recipe& recipe, const Destination& destination,
                    const Facts& facts, const ItemStep& step)
{
    checkRecipe(recipe);
    return ConversionPlanner(checkpoint, findModels(checkpoint, *checkpoint.root), recipe)
        .plan(destination, facts, step);
}

Plan planChoice(const Checkpoint& checkpoint, const Recipe& recipe, const Facts& facts, const ItemStep& step)
{
    checkRecipe(recipe);
    return ConversionPlanner(checkpoint, findModels(checkpoint, *checkpoint.root), recipe).choose(facts, step);
}

} // namespace tare
