#include "plan/repair/salvage.h"

#include "base/error.h"
#include "base/strings.h"
#include "checkpoint/loss.h"
#include "formats/format.h"
#include "models/overview.h"
#include "plan/accounting.h"
#include "plan/convert/metadata.h"
#include "plan/convert/storable.h"
#include "plan/editing.h"
#include "plan/segments.h"

#include <algorithm>

namespace tare {
namespace {

/// A sparse or quantized tensor is lost with any of its parts.
std::optional<Loss> lossIn(const Node& node)
{
    if (!node.tensor)
        return std::nullopt;
    for (const Node* part : node.tensor->arguments ? surveyValue(node).tensors : std::vector{&node}) {
        if (const auto loss = lossOf(*part->tensor))
            return loss;
    }
    return std::nullopt;
}

class SalvagePlanner {
public:
    SalvagePlanner(const Checkpoint& checkpoint, const Format* format, const Destination& destination)
        : m_checkpoint(checkpoint), m_output{.destination = destination, .draft = {.format = format}},
          m_isEdit(format == &torchZipFormat &&
                   (checkpoint.format == &torchZipFormat || checkpoint.format == &legacyFormat))
    {
    }

    Plan plan()
    {
        m_ledger = ledgerOfEdit(m_checkpoint, purposesOf(m_checkpoint, findModels(m_checkpoint, *m_checkpoint.root)),
                                {}, Fate::Excluded);
        m_ledger.isSalvage = true;
        for (std::size_t at = 0; at < m_checkpoint.tensors.size(); ++at)
            recordLoss(m_ledger.rows[at], lossIn(*m_checkpoint.tensors[at].node));
        const std::size_t all = m_checkpoint.tensors.size();
        const std::vector<std::string> lost = lostIn(m_ledger);
        if (all == 0 && !m_isEdit)
            throw Error(Error::Code::NoWeights, Text::tr("It holds no tensors."),
                        Text::tr("Give a file with a model's weights."));
        if (all > 0 && lost.size() == all)
            throw damaged(Text::tr("None of its tensors is intact."));

        m_isEdit ? editPickle() : listTensors();
        addSummary();
        if (!lost.empty()) {
            m_ledger.remarks.warnings.push_back(
                Text::tr("The output is not the whole checkpoint. It lacks: %1.").with(formatNames(lost)));
        }
        Plan plan{{}, std::move(m_ledger)};
        plan.outputs.push_back(std::move(m_output));
        return plan;
    }

private:
    static void recordLoss(LedgerRow& row, std::optional<Loss> loss)
    {
        if (loss == Loss::Unknown)
            row = {.path = row.path, .purpose = row.purpose};
        if (loss) {
            row.fate = loss == Loss::CutOff ? Fate::LostCutOff : Fate::LostDamaged;
            row.name = {};
        }
    }

    void editPickle()
    {
        std::set<std::string> stored;
        for (const Record& record : m_checkpoint.records) {
            if (record.kind == Record::Kind::Storage)
                stored.insert(record.name);
        }
        const auto isLostStorage = [&stored](const Node& node) {
            const Node* id = node.as<Persistent>() ? node.as<Persistent>()->id : nullptr;
            return textOf(itemAt(id, 0)) == "storage" && itemAt(id, 2) &&
                   !stored.contains("data/" + Child{itemAt(id, 2)}.name());
        };

        Edit edit;
        std::vector<Placeable> rescued;
        for (std::size_t id = m_checkpoint.firstNode; id < m_checkpoint.tree.size(); ++id) {
            const Node& node = m_checkpoint.tree[id];
            if (lossIn(node) || isLostStorage(node))
                edit.blanked.insert(&node);
            else if (needsNewStorage(node))
                rescued.push_back({&node, node.tensor->dtype, {}});
        }
        removeKeys(edit);
        edit.asZip = !rescued.empty() && m_checkpoint.format == &legacyFormat;
        m_output.draft.content = Draft::EditedInput{std::move(edit)};
        placeTensors(m_output, rescued, false);
    }

    /// The view is whole, but the rest of its storage is not. A Parameter around it stays as it is.
    static bool needsNewStorage(const Node& node)
    {
        if (!node.tensor || !asLost(node.tensor->storage))
            return false;
        const Node* inner = node.as<Object>() ? itemAt(node.as<Object>()->arguments, 0) : nullptr;
        return !inner || inner->tensor != node.tensor;
    }

    /// A loader notices a missing key, where it might take None for "this layer has no bias".
    void removeKeys(Edit& edit)
    {
        for (std::size_t id = m_checkpoint.firstNode; id < m_checkpoint.tree.size(); ++id) {
            const Node& node = m_checkpoint.tree[id];
            for (std::size_t at = 0; at < pairsOf(&node).size(); ++at) {
                const auto& [key, value] = pairsOf(&node)[at];
                if (!edit.blanked.contains(value))
                    continue;
                edit.removed.emplace(&node, at);
                if (!value->tensor)
                    m_ledger.rows.push_back({.path = Child{key}.name(), .fate = Fate::LostDamaged});
            }
        }
    }

    /// A path's steps are joined by dots, as in a state dict.
    void listTensors()
    {
        const bool isFlat = !m_checkpoint.format->holdsObjects;
        std::vector<Item> items;
        std::set<std::string> names;
        for (std::size_t at = 0; at < m_checkpoint.tensors.size(); ++at) {
            LedgerRow& row = m_ledger.rows[at];
            if (!isWritten(row.fate))
                continue;
            if (!isFlat)
                row.name = join(split(row.name, '/'), ".");
            if (!names.insert(row.name).second) {
                throw Error(Error::Code::Conflict, Text::tr("Two of its tensors would be named \"%1\".").with(row.name),
                            Text::tr("Salvage it to a file of its own format."));
            }
            items.push_back({{row.name, row.name, row.path, m_checkpoint.tensors[at].node},
                             row.name,
                             Fate::Copied,
                             row.outputType});
        }
        keepStorable(items, m_checkpoint, {.format = m_output.draft.format}, m_ledger.remarks);
        if (!isFlat)
            m_ledger.remarks.notes.push_back(Text::tr("Only its tensors are written, as one flat dict."));
        fillDraft(items);
    }

    void fillDraft(const std::vector<Item>& items)
    {
        Draft& draft = m_output.draft;
        const bool isDense = !draft.format->holdsObjects;
        Dict root;
        std::vector<Placeable> placeables;
        std::set<const Node*> placed;
        for (const Item& item : items) {
            Node* value = draft.tree->addTensor(*item.tensor());
            root.items.emplace_back(draft.tree->addText(item.name), value);
            // A torch file has a sparse or quantized tensor as its parts.
            for (const Node* part : isDense ? std::vector<const Node*>{value} : surveyValue(*value).tensors) {
                if ((isDense || needsSegment(*part)) && placed.insert(part).second)
                    placeables.push_back({part, part->tensor->dtype, item.name});
            }
        }
        draft.content = Draft::Values{draft.tree->add(std::move(root))};
        if (draft.format->holdsMetadata)
            draft.metadata = m_checkpoint.metadata;
        placeTensors(m_output, placeables, false);
        reserveHashes(m_output, m_checkpoint);
    }

    /// Weights matter most, so each part is counted on its own.
    void addSummary()
    {
        std::map<Purpose, std::pair<std::size_t, std::size_t>> counts;
        for (const LedgerRow& row : std::span(m_ledger.rows).first(m_checkpoint.tensors.size())) {
            counts[row.purpose].first += isWritten(row.fate) ? 1U : 0U;
            ++counts[row.purpose].second;
        }
        for (const auto& [part, count] : counts) {
            m_ledger.remarks.notes.push_back(
                Text::tr("Recovered, %1: %2 of %3 tensors").with(describe(part), count.first, count.second));
        }
        addParts();
    }

    void addParts()
    {
        std::map<Component, std::pair<std::size_t, std::size_t>> counts;
        const std::vector<Component> components = overviewOf(m_checkpoint).components;
        for (const auto& [row, component] : std::views::zip(m_ledger.rows, components)) {
            if (component != Component::None && row.purpose == Purpose::Weights) {
                counts[component].first += isWritten(row.fate) ? 1U : 0U;
                ++counts[component].second;
            }
        }
        for (const auto& [part, count] : counts) {
            const Text partly =
                count.first == 0
                    ? Text::tr("%1: lost").with(describe(part))
                    : Text::tr("%1: only %2 of %3 tensors survived").with(describe(part), count.first, count.second);
            m_ledger.remarks.notes.push_back(
                count.first == count.second ? Text::tr("%1: survived whole").with(describe(part)) : partly);
        }
    }

    const Checkpoint& m_checkpoint;
    Output m_output;
    bool m_isEdit;
    Ledger m_ledger;
};

} // namespace

const Format* formatForSalvage(const Checkpoint& checkpoint)
{
    return checkpoint.format->holdsObjects ? &torchZipFormat : &safetensorsFormat;
}

Plan planSalvage(const Checkpoint& checkpoint, const Format* format, const Destination& destination)
{
    return SalvagePlanner(checkpoint, format, destination).plan();
}

std::vector<std::string> lostIn(const Checkpoint& checkpoint)
{
    std::vector<std::string> paths;
    for (const TensorEntry& entry : checkpoint.tensors) {
        if (lossIn(*entry.node))
            paths.push_back(entry.path);
    }
    return paths;
}

std::vector<std::string> lostIn(const Ledger& ledger)
{
    std::vector<std::string> paths;
    for (const LedgerRow& row : ledger.rows) {
        if (row.fate == Fate::LostCutOff || row.fate == Fate::LostDamaged)
            paths.push_back(row.path);
    }
    return paths;
}

} // namespace tare
