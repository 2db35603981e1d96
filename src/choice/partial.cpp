#include "choice/partial.h"

#include "checkpoint/paths.h"
#include "formats/format.h"
#include "models/peek.h"
#include "models/wholeness.h"
#include <algorithm>

namespace tare {
namespace {

void refusePlaceholders(const std::vector<Item>& items, Remarks& remarks)
{
    std::vector<std::string> names;
    for (const Item& item : items) {
        if (item.isWrittenTensor() && isPlaceholder(item.entry.name, *item.tensor()))
            names.push_back(item.name);
    }
    if (!names.empty()) {
        remarks.refuse(describePlaceholders(names), giveAllRanks());
    }
}

void refuseFlatParameters(const std::vector<Item>& items, Remarks& remarks)
{
    const auto flat = std::ranges::find_if(
        items, [](const Item& item) { return isWritten(item.fate) && item.entry.name.ends_with("flat_param"); });
    if (flat != items.end())
        remarks.refuse(Text::tr("\"%1\" is one rank's share of FSDP's flattened weights.").with(flat->name),
                       mergeTheRanks());
}

/// Megatron, NeMo, fairseq and DeepSpeed record into how many pieces the model was cut.
void refuseRank(const Checkpoint& checkpoint, Remarks& remarks)
{
    // Only a pickle holds numbers, and a distributed checkpoint's ranks are joined as it is read.
    if (!mayHoldCode(checkpoint) || checkpoint.format == &dcpFormat)
        return;
    const Node* root = checkpoint.root;
    const Node* nemo = memberOf(root, "hyper_parameters");
    for (const Node* place :
         {memberOf(root, "args"), root, nemo, memberOf(nemo, "cfg"), memberOf(memberOf(root, "cfg"), "common")}) {
        for (const char* name : {"tensor_model_parallel_size", "pipeline_model_parallel_size",
                                 "expert_model_parallel_size", "model_parallel_size", "mp_world_size"}) {
            if (const std::int64_t ranks = integerOf(memberOf(place, name)).value_or(1); ranks > 1) {
                remarks.refuse(
                    Text::tr("It is one rank of a model that was cut into several: its %1 is %2.").with(name, ranks),
                    mergeTheRanks());
                return;
            }
        }
    }
}

bool holdsCheckpoint(const String& string, bool hasLoneStorages)
{
    const std::string start = string.source()->peek(0, 256);
    // A tensor that plain pickle saved has its storage in a legacy file of its own.
    return (start.starts_with("PK\3\4") && start.contains("data.pkl")) ||
           (!hasLoneStorages && start.starts_with("\x80\x02\x8a\x0a"));
}

void refusePackedNetwork(const Checkpoint& checkpoint, const std::vector<Item>& items, Remarks& remarks)
{
    std::uint64_t taken = 0;
    for (const Item& item : items)
        taken += item.tensor() ? item.tensor()->bytes() : 0;
    const bool hasLoneStorages = checkpoint.globals.contains("torch.storage._load_from_bytes");
    for (std::size_t id = 0; id < checkpoint.tree.size(); ++id) {
        const auto* string = checkpoint.tree[id].as<String>();
        if (string && string->kind != String::Kind::Text &&
            (string->stored ? string->stored->size() : string->data.size()) > taken &&
            holdsCheckpoint(*string, hasLoneStorages)) {
            remarks.refuse(
                Text::tr("Its network is packed into a byte string, as skorch saves one. The tensors "
                         "beside that are not the model."),
                Text::tr("Save the network's state_dict() from Python (in skorch: save_params), and convert that."));
            return;
        }
    }
}

/// A whole quantized module keeps its weights in attributes that only its own code turns into state dict entries.
/// TorchScript's state dict lacks them too; any other would be wrong without them.
void refusePackedWeights(const Checkpoint& checkpoint, Chosen& chosen)
{
    std::set<std::string_view> paths;
    for (std::size_t at = 0; at < chosen.purposes.size(); ++at) {
        const TensorEntry& entry = checkpoint.tensors[at];
        if (chosen.purposes[at] == Purpose::Other && isQuantized(entry.tensor().dtype) &&
            isWithin(entry.path, chosen.selection.model.stored.path))
            paths.insert(entry.path);
    }
    for (const Item& item : paths.empty() ? std::span<Item>() : chosen.items) {
        paths.erase(item.entry.path);
        if (isWritten(item.fate)) // '0' follows '/'
            paths.erase(paths.lower_bound(item.entry.path + "/"), paths.lower_bound(item.entry.path + "0"));
    }
    if (paths.empty())
        return;
    const std::vector<std::string> names(paths.begin(), paths.end());
    if (checkpoint.format != &torchScriptFormat && names.front().contains("_modules/")) {
        throw Error(Error::Code::Unsupported,
                    Text::tr("It is a whole quantized module, whose weights only its own code can name: %1.")
                        .with(formatNames(names, 1)),
                    Text::tr("Save its state_dict() from PyTorch, and convert that with {--format torch}."));
    }
    chosen.remarks.refuse(
        Text::tr("Its quantized weights lie outside the state dict, so the result would not be the whole model: %1.")
            .with(formatNames(names, 3)),
        Text::tr("Use the file as it is, or convert the model from before it was quantized."));
}

} // namespace

void refusePartialModel(const Checkpoint& checkpoint, Chosen& chosen)
{
    refusePackedWeights(checkpoint, chosen);
    refusePlaceholders(chosen.items, chosen.remarks);
    refuseFlatParameters(chosen.items, chosen.remarks);
    refuseRank(checkpoint, chosen.remarks);
    refusePackedNetwork(checkpoint, chosen.items, chosen.remarks);
}

} // namespace tare
