#include "plan/partial.h"

#include "plan/peek.h"
#include "plan/wholeness.h"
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
        remarks.refuse(describePlaceholders(names),
                       Text::tr("Gather the ranks with the trainer's own tool, such as DeepSpeed's zero_to_fp32.py, "
                                "and convert its result."));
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
    if (checkpoint.format == Format::Dcp) // its ranks are joined as it is read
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

} // namespace

void refusePartialModel(const Checkpoint& checkpoint, const std::vector<Item>& items, Remarks& remarks)
{
    refusePlaceholders(items, remarks);
    refuseFlatParameters(items, remarks);
    refuseRank(checkpoint, remarks);
    refusePackedNetwork(checkpoint, items, remarks);
}

} // namespace tare
