#include "plan/editing.h"

#include "base/error.h"
#include "formats/format.h"
#include "models/overview.h"
#include "plan/accounting.h"

#include <algorithm>

namespace tare {

void requireEditable(const Checkpoint& checkpoint)
{
    const Format* format = checkpoint.format;
    if (format != &dcpFormat && !checkpoint.records.empty())
        return;
    const Text remedy = format == &shardsFormat
                            ? Text::tr("Give its files one at a time, or convert it to a new file instead.")
                            : Text::tr("Convert it to a new file instead.");
    throw Error(Error::Code::Unsupported,
                Text::tr("It is not one pickle with its storages (%1), so it cannot be edited.").with(format->title()),
                remedy);
}

Ledger ledgerOfEdit(const Checkpoint& checkpoint, const std::vector<Purpose>& purposes,
                    const std::vector<std::string>& dropped, Fate fate)
{
    Ledger ledger{.isConversion = false, .remarks = remarksAbout(checkpoint)};
    ledger.rows.reserve(checkpoint.tensors.size() + dropped.size());
    for (const TensorEntry& entry : checkpoint.tensors) {
        LedgerRow row = rowFor(entry.path, &entry.tensor());
        row.purpose = purposes[ledger.rows.size()];
        const bool isDropped =
            std::ranges::any_of(dropped, [&](const std::string& path) { return isWithin(entry.path, path); });
        row.fate = isDropped ? fate : Fate::Copied;
        row.name = isDropped ? "" : entry.path;
        ledger.rows.push_back(std::move(row));
    }
    for (const std::string& path : dropped) {
        if (const Node* node = findPath(*checkpoint.root, path); node && !node->holdsTensor)
            ledger.rows.push_back({.path = path, .fate = fate});
    }
    return ledger;
}

} // namespace tare
