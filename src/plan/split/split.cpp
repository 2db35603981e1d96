#include "plan/split/split.h"

#include "base/error.h"
#include "formats/format.h"
#include "models/models.h"
#include "models/privacy.h"
#include "models/vocabulary.h"
#include "plan/accounting.h"
#include "plan/convert/metadata.h"
#include "plan/convert/storable.h"
#include "plan/segments.h"
#include "plan/split/splitchecks.h"

#include <algorithm>
#include <unordered_set>

namespace tare {
namespace {

const LayerWidths* layerOf(const Supernet::Key& key, const ChannelConfig& config)
{
    const auto found = config.layers.find(key.module);
    return found == config.layers.end() || !key.isPerChannel() ? nullptr : &found->second;
}

/// A count larger than a dimension keeps all of it, which is how a depthwise weight stays one channel wide.
Tensor sliced(const Supernet::Key& key, const LayerWidths& layer)
{
    Tensor tensor = *key.entry.tensor();
    if (tensor.layout != Tensor::Layout::Strided) {
        throw Error(Error::Code::Unsupported,
                    Text::tr("\"%1\" is sparse, quantized or without data, and cannot be sliced.").with(key.entry.key),
                    Text::tr("Give the checkpoint that slimmable training saved."));
    }
    tensor.shape[0] = std::min(tensor.shape[0], layer.out.kept);
    if (key.leaf == "weight" && layer.in && tensor.shape.size() > 1)
        tensor.shape[1] = std::min(tensor.shape[1], layer.in->kept);
    return tensor;
}

class SubnetPlanner {
public:
    SubnetPlanner(const Supernet& supernet, const ChannelConfig& config, std::size_t index, Output& output)
        : m_supernet(supernet), m_config(config), m_index(index), m_output(output), m_tree(*output.draft.tree)
    {
    }

    Subnet plan(const Dict& metaEntries)
    {
        Subnet subnet{.channelFile = m_config.file};
        Dict weights{{}, true, versions()};
        std::unordered_set<std::string_view> names;
        for (const Supernet::Key& key : m_supernet.keys) {
            if (key.isMask() || key.subnet.value_or(m_index) != m_index)
                continue;
            if (!names.insert(key.name).second) {
                throw Error(Error::Code::Conflict, Text::tr("Two of its entries would be named \"%1\".").with(key.name),
                            Text::tr("Give the checkpoint that slimmable training saved."));
            }
            Node* value = valueOf(key);
            weights.items.emplace_back(m_tree.addText(key.name), value);
            if (value->tensor && !isRunningStatistic(key.name))
                subnet.parameters += value->tensor->elements();
            if (const LayerWidths* layer = layerOf(key, m_config); layer && key.leaf == "weight")
                subnet.layers.push_back({key.module, value->tensor->shape[0], key.entry.tensor()->shape[0]});
        }
        Node* meta = m_tree.add(metaEntries);
        meta->holdsTensor =
            std::ranges::any_of(metaEntries.items, [](const auto& pair) { return pair.second->holdsTensor; });
        placeWhole(*meta, "meta");
        Node* stateDict = m_tree.add(std::move(weights));
        stateDict->holdsTensor = true;
        m_output.draft.format = &torchZipFormat;
        m_output.draft.content = Draft::Values{
            m_tree.add(Dict{{{m_tree.addText("meta"), meta}, {m_tree.addText("state_dict"), stateDict}}})};
        placeTensors(m_output, m_placeables, false);
        return subnet;
    }

private:
    Node* valueOf(const Supernet::Key& key)
    {
        const LayerWidths* layer = layerOf(key, m_config);
        Node* value = layer ? m_tree.addTensor(sliced(key, *layer)) : m_tree.add(key.entry.node->value);
        if (!layer) {
            value->tensor = key.entry.node->tensor;
            value->holdsTensor = key.entry.node->holdsTensor;
        }
        placeWhole(*value, key.name);
        return value;
    }

    void placeWhole(const Node& value, const std::string& name)
    {
        for (const Node* node : surveyValue(value).tensors) {
            if (needsSegment(*node) && !isNumpyArray(*node) && m_placed.insert(node).second)
                m_placeables.push_back({node, node->tensor->dtype, name});
        }
    }

    /// `_metadata`, in which each module that holds the BatchNorms becomes this subnet's BatchNorm.
    Node* versions()
    {
        if (!m_supernet.versions)
            return nullptr;
        std::map<std::string, Node*> own;
        std::vector<std::pair<std::string, Node*>> shared;
        const bool isWrapped = lookUp(m_supernet.versions, "module") != nullptr;
        for (const auto& [key, value] : pairsOf(m_supernet.versions)) {
            std::string name = Child{key}.name();
            if (isWrapped && name == "module")
                own[""] = value;
            else if (const auto subnet = takeSubnetIndex(name); !subnet)
                shared.emplace_back(name, value);
            else if (subnet == m_index)
                own[name] = value;
            else
                own.try_emplace(name, nullptr);
        }
        Dict dict{{}, true, nullptr};
        for (const auto& [name, value] : shared) {
            if (name.ends_with(".bns") && own.contains(name.substr(0, name.size() - 4)))
                continue;
            const auto replaced = own.find(name);
            dict.items.emplace_back(m_tree.addText(name),
                                    replaced != own.end() && replaced->second ? replaced->second : value);
        }
        return m_tree.add(Dict{{{m_tree.addText("_metadata"), m_tree.add(std::move(dict))}}});
    }

    const Supernet& m_supernet;
    const ChannelConfig& m_config;
    std::size_t m_index;
    Output& m_output;
    Tree& m_tree;
    std::vector<Placeable> m_placeables;
    std::unordered_set<const Node*> m_placed;
};

Fate fateOf(const Supernet::Key& key, const std::vector<ChannelConfig>& configs)
{
    if (key.isMask())
        return Fate::NotWeights;
    if (key.subnet && *key.subnet >= configs.size())
        return Fate::OtherWeights;
    const bool isListed =
        std::ranges::any_of(configs, [&](const ChannelConfig& config) { return layerOf(key, config); });
    return isListed ? Fate::Sliced : Fate::Copied;
}

/// mmcv stores the whole config there, and a description of the machine.
Dict publicMeta(const Node* stored, const std::vector<std::string>& keepMeta, Ledger& ledger)
{
    Dict meta{.ordered = stored && stored->as<Dict>() && stored->as<Dict>()->ordered};
    std::vector<std::string> dropped;
    for (const auto& [key, value] : pairsOf(stored)) {
        const std::string name = Child{key}.name();
        if (isNamedBy(keepMeta, name) || !holdsSecret(name, *value)) {
            meta.items.emplace_back(key, value);
            continue;
        }
        dropped.push_back(name);
        for (LedgerRow& row : ledger.rows) {
            if (isWithin(row.path, childPath("meta", name)))
                row.fate = Fate::Private;
        }
    }
    noteLeftOutAsPrivate(dropped, ledger.remarks);
    return meta;
}

Ledger ledgerOf(const Checkpoint& checkpoint, const Supernet& supernet, const std::vector<ChannelConfig>& configs)
{
    std::unordered_map<std::string_view, const Supernet::Key*> byPath;
    for (const Supernet::Key& key : supernet.keys)
        byPath[key.entry.path] = &key;
    const std::vector<Purpose> purposes = purposesOf(checkpoint, findModels(checkpoint, *checkpoint.root));
    Ledger ledger{.isConversion = false, .remarks = remarksAbout(checkpoint)};
    for (const TensorEntry& entry : checkpoint.tensors) {
        LedgerRow row = rowFor(entry.path, &entry.tensor());
        row.purpose = purposes[ledger.rows.size()];
        if (const auto key = byPath.find(entry.path); key != byPath.end()) {
            row.fate = fateOf(*key->second, configs);
            row.name = key->second->name;
        } else if (isWithin(entry.path, "meta")) {
            row.fate = Fate::Copied;
            row.name = entry.path;
        } else if (row.purpose != Purpose::Other) {
            row.fate = row.purpose == Purpose::Optimizer ? Fate::Optimizer : Fate::OtherWeights;
        }
        ledger.rows.push_back(std::move(row));
    }
    return ledger;
}

} // namespace

Plan planSplit(const Checkpoint& checkpoint, const std::vector<ChannelConfig>& configs,
               const std::vector<std::string>& keepMeta, const Destination& destination, Facts& facts)
{
    const Supernet supernet(checkpoint);
    Plan plan{{}, ledgerOf(checkpoint, supernet, configs)};
    checkFit(supernet, configs, plan.ledger.remarks);
    checkValues(supernet, configs, facts, plan.ledger.remarks);

    const Node* stored = lookUp(checkpoint.root, "state_dict") ? lookUp(checkpoint.root, "meta") : nullptr;
    const Dict meta = publicMeta(stored, keepMeta, plan.ledger);
    plan.outputs.resize(configs.size(), {.destination = destination});
    for (std::size_t index = 0; index < configs.size(); ++index) {
        Output& output = plan.outputs[index];
        output.destination.base += "_" + std::to_string(index + 1);
        output.draft.tree = std::make_shared<Tree>();
        plan.ledger.subnets.push_back(SubnetPlanner(supernet, configs[index], index, output).plan(meta));
    }
    return plan;
}

} // namespace tare
