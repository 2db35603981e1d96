#include "plan/accounting.h"

#include "base/error.h"
#include "base/strings.h"
#include "checkpoint/globals.h"
#include "checkpoint/tensorfinder.h"
#include "formats/format.h"
#include "models/vocabulary.h"

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <unordered_map>
#include <unordered_set>

namespace tare {
namespace {

/// Why a tensor that was not selected is dropped.
class DropReasons {
public:
    explicit DropReasons(const Selection& selection)
    {
        for (const Entry& entry : selection.model.counters)
            m_counters.insert(entry.path);
        for (const Entry& entry : selection.model.plain.entries) {
            if (selection.taken == Taken::Ema)
                m_replaced.insert(entry.path);
        }
    }

    Fate operator()(const LedgerRow& row) const
    {
        if (row.purpose == Purpose::Optimizer)
            return Fate::Optimizer;
        if (m_counters.contains(row.path) ||
            (row.purpose == Purpose::Other && isEmaCounter(lastPart(row.path, '/')) && isEmaKey(row.path)))
            return Fate::EmaCounter;
        if (m_replaced.contains(row.path))
            return Fate::ReplacedByEma;
        if (row.purpose == Purpose::Other)
            return Fate::NotWeights;
        return row.purpose == Purpose::Ema ? Fate::Ema : Fate::OtherWeights;
    }

private:
    std::unordered_set<std::string_view> m_counters;
    std::unordered_set<std::string_view> m_replaced;
};

void recordItem(LedgerRow& row, const Item& item)
{
    const bool isPlain = item.fate == Fate::Copied || item.fate == Fate::Cast;
    row.fate = isPlain ? item.origin.value_or(item.fate) : item.fate;
    if (isPlain && item.typeBeforeBaking && row.fate != Fate::Added && row.fate != Fate::Scaled)
        row.fate = Fate::Baked;
    row.error = item.error;
    row.isBaked = item.typeBeforeBaking.has_value();
    row.change = item.change;
    row.component = item.component;
    row.name = item.name;
}

void recordItems(Ledger& ledger, const Checkpoint& checkpoint, const std::vector<Item>& items)
{
    TensorFinder finder(checkpoint.tensors);
    for (const Item& item : items) {
        const auto found = item.tensor() && item.origin != Fate::Added ? finder.claim(item.entry.path) : std::nullopt;
        LedgerRow& row = found ? ledger.rows[*found] : ledger.rows.emplace_back(rowFor(item.entry.path, item.tensor()));
        recordItem(row, item);
        row.outputType = item.dtype;
        if (item.tensor() && item.tensor()->shape != row.shape)
            row.outputShape = item.tensor()->shape;
        if (!found && item.origin)
            row.purpose = Purpose::Weights;
        if (item.tensor() || !isWritten(item.fate))
            continue;
        // The tensors inside an entry that is written whole go with it.
        for (const std::size_t inside : finder.unclaimedUnder(item.entry.path + "/"))
            recordItem(ledger.rows[inside], item);
    }
}

/// The epoch, the settings and the like, which lie beside the weights.
void recordPlainSiblings(Ledger& ledger, const Checkpoint& checkpoint, const Selection& selection)
{
    if (selection.model.stored.path.empty() || !checkpoint.root->as<Dict>())
        return;
    for (const Child& child : childrenOf(*checkpoint.root)) {
        if (!child.node->holdsTensor)
            ledger.rows.push_back(rowFor(child.name(), nullptr));
    }
}

void recordKeySources(Ledger& ledger, const Selection& selection, const std::vector<Item>& items)
{
    std::unordered_map<std::string_view, std::string_view> keyAt;
    for (const Entry& entry : selection.model.stored.entries)
        keyAt[entry.path] = entry.key;
    std::unordered_map<std::string_view, std::string_view> sourceOf;
    for (const Item& item : items) {
        if (isWritten(item.fate))
            sourceOf[item.entry.key] = keyAt.contains(item.entry.path) ? keyAt[item.entry.path] : item.entry.path.str();
    }
    for (const Entry& entry : selection.model.stored.entries)
        ledger.keySources.emplace_back(entry.key, sourceOf[entry.key]);
}

} // namespace

LedgerRow rowFor(SharedString path, const Tensor* tensor)
{
    LedgerRow row{.path = std::move(path)};
    if (tensor) {
        row.dtype = tensor->dtype;
        row.outputType = tensor->dtype;
        row.shape = tensor->shape;
        row.bytes = tensor->bytes();
    }
    return row;
}

Ledger makeLedger(const Checkpoint& checkpoint, const std::vector<Purpose>& purposes, const Selection& selection,
                  const std::vector<Item>& items, bool withKeySources)
{
    Ledger ledger{.weightsPath = selection.dict.path, .taken = selection.taken};
    ledger.rows.reserve(purposes.size() +
                        static_cast<std::size_t>(std::ranges::count(items, Fate::Added, &Item::origin)));
    const DropReasons reasonOf(selection);
    for (std::size_t at = 0; at < purposes.size(); ++at) {
        LedgerRow& row =
            ledger.rows.emplace_back(rowFor(checkpoint.tensors[at].path, &checkpoint.tensors[at].tensor()));
        row.purpose = purposes[at];
        row.fate = reasonOf(row);
    }
    recordItems(ledger, checkpoint, items);
    recordPlainSiblings(ledger, checkpoint, selection);
    if (withKeySources)
        recordKeySources(ledger, selection, items);
    ledger.remarks = remarksAbout(checkpoint);
    ledger.remarks.add(selection.remarks);

    return ledger;
}

} // namespace tare
