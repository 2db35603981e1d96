#include "plan/slim/slim.h"

#include "base/error.h"
#include "base/strings.h"
#include "formats/format.h"
#include "models/models.h"
#include "models/vocabulary.h"
#include "plan/editing.h"
#include "plan/fitcheck.h"
#include "plan/precision.h"
#include "plan/segments.h"

#include <algorithm>
#include <unordered_set>

namespace tare {
namespace {

/// A name alone is not enough: `optimizer_name` and `opt` may be settings.
bool isOptimizerState(const std::string& key, const Node& value)
{
    const auto isByContent = [](const Node* node) { return roleOf({}, *node) == Role::Optimizer; };
    return roleOf(key, value) == Role::Optimizer &&
           (value.holdsTensor || isByContent(&value) || std::ranges::any_of(itemsOf(&value), isByContent) ||
            (key == "optimizer" && value.as<Dict>()));
}

/// The call that makes the tensor itself, inside a Parameter or another wrapper. Null for a kind that has more to it
/// than the view: a subclass, an array, a sparse or a quantized tensor.
const Node* plainTensorIn(const Node* node)
{
    while (node && node->as<Object>() && !calleeName(node).starts_with("torch._utils._rebuild_tensor")) {
        const Node* inner = itemAt(node->as<Object>()->arguments, 0);
        node = inner && inner->tensor == node->tensor ? inner : nullptr;
    }
    return node && node->as<Object>() ? node : nullptr;
}

/// A whole module has a step for each of its layers and tables.
std::string nameInStateDict(std::string_view path)
{
    const std::size_t modules = path.find("_modules/");
    std::vector<std::string_view> steps =
        split(modules == std::string_view::npos ? lastPart(path, '/') : path.substr(modules), '/');
    std::erase_if(steps, [](std::string_view step) { return isOneOf(step, {"_modules", "_parameters", "_buffers"}); });
    return join(steps, ".");
}

class SlimPlanner {
public:
    explicit SlimPlanner(const Checkpoint& checkpoint)
        : m_checkpoint(checkpoint), m_purposes(purposesOf(checkpoint, findModels(checkpoint, *checkpoint.root)))
    {
    }

    Plan plan(DType precision, const Destination& destination, Facts& facts)
    {
        Output output{.destination = destination, .draft = {.format = &torchZipFormat}};
        output.draft.content = Draft::EditedInput{dropOptimizers()};
        if (m_dropped.empty())
            return {.skipReason = Text::tr("It holds no optimizer state.")};
        if (std::ranges::none_of(m_purposes, isWeights))
            return {.skipReason = Text::tr("It holds no weights.")};
        requireEditable(m_checkpoint);

        Plan plan{{}, ledgerOfEdit(m_checkpoint, m_purposes, m_dropped, Fate::Optimizer)};
        castWeights(output, plan.ledger, precision, facts);
        plan.ledger.remarks.notes.push_back(Text::tr("Kept: %1").with(formatNames(m_kept, 20)));
        plan.outputs.push_back(std::move(output));
        return plan;
    }

private:
    static bool isWeights(Purpose purpose) { return purpose == Purpose::Weights || purpose == Purpose::Ema; }

    [[nodiscard]] bool holdsWeights(const std::string& path) const
    {
        for (std::size_t at = 0; at < m_purposes.size(); ++at) {
            if (isWeights(m_purposes[at]) && isWithin(m_checkpoint.tensors[at].path, path))
                return true;
        }
        return false;
    }

    Edit dropOptimizers()
    {
        Edit edit{.asZip = m_checkpoint.format == &legacyFormat};
        for (const Child& child :
             m_checkpoint.root->as<Dict>() ? childrenOf(*m_checkpoint.root) : std::vector<Child>()) {
            const bool goes = isOptimizerState(child.name(), *child.node) && !holdsWeights(child.name());
            (goes ? m_dropped : m_kept).push_back(child.name());
            if (goes)
                edit.removed.emplace(m_checkpoint.root, child.index);
        }
        if (!m_dropped.empty() && (m_checkpoint.format == &tarFormat || m_checkpoint.format == &pickleFormat)) {
            throw Error(
                Error::Code::Unsupported,
                Text::tr("Only what torch.save writes today, or wrote from 2017 to 2020, can be slimmed in place."),
                Text::tr("Convert it to a new file instead."));
        }
        return edit;
    }

    void castWeights(Output& output, Ledger& ledger, DType precision, Facts& facts) const
    {
        std::vector<Item> items;
        std::vector<LedgerRow*> rows;
        for (std::size_t at = 0; at < m_purposes.size(); ++at) {
            const TensorEntry& entry = m_checkpoint.tensors[at];
            if (!isWeights(m_purposes[at]))
                continue;
            const SharedString name = nameInStateDict(entry.path);

            if (const Node* plain = plainTensorIn(entry.node)) {
                items.push_back({{name, name, entry.path, plain}, entry.path, Fate::Copied, entry.tensor().dtype});
                rows.push_back(&ledger.rows[at]);
            } else if (isFloat(entry.tensor().dtype) && widthOf(entry.tensor().dtype) > widthOf(precision)) {
                ledger.rows[at].fate = Fate::KeptSpecial;
            }
        }
        choosePrecisions(items, {.format = &torchZipFormat, .precision = precision});
        FitCheck fit(OverflowPolicy::Keep, facts, ledger.remarks);
        for (Item& item : items) {
            if (widthOf(item.tensor()->dtype) <=
                widthOf(precision)) { // a cast that frees nothing could only lose values
                item.fate = Fate::Copied;
                item.dtype = item.tensor()->dtype;
            }
            fit.check(item, *item.tensor());
        }

        // One tensor may have several names. It is cast only if that suits them all.
        std::unordered_set<const Node*> uncast;
        for (const Item& item : items) {
            if (item.fate != Fate::Cast)
                uncast.insert(item.entry.node);
        }
        std::vector<Placeable> cast;
        for (std::size_t at = 0; at < items.size(); ++at) {
            const Item& item = items[at];
            if (item.fate == Fate::Cast && uncast.contains(item.entry.node))
                continue;
            rows[at]->fate = item.fate;
            rows[at]->outputType = item.dtype;
            if (item.fate == Fate::Cast)
                cast.push_back({item.entry.node, item.dtype, item.name});
        }
        placeTensors(output, cast, false);
    }

    const Checkpoint& m_checkpoint;
    std::vector<Purpose> m_purposes;
    std::vector<std::string> m_dropped;
    std::vector<std::string> m_kept;
};

} // namespace

Plan planSlimming(const Checkpoint& checkpoint, DType precision, const Destination& destination, Facts& facts)
{
    return SlimPlanner(checkpoint).plan(precision, destination, facts);
}

} // namespace tare
