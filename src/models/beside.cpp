#include "models/beside.h"

#include "base/globs.h"
#include "base/strings.h"
#include "formats/format.h"
#include "models/vocabulary.h"

#include <set>

namespace tare {
namespace {

bool mayBeNeeded(const TensorEntry& entry)
{
    const Tensor& tensor = entry.tensor();
    // Extra state is judged with its entry. What a whole module leaves out of its state dict, its constructor makes
    // again.
    const bool isOfModule =
        entry.path.contains("_modules/") || entry.path.contains("_buffers/") || entry.path.contains("_extra_state/");
    // Merging tools leave an old `state_dict` inside the new one.
    const bool isStray = isOneOf(withoutLastPart(entry.path, '/'), {"state_dict/", "state_dict/state_dict/"});
    if (!isFloat(tensor.dtype) || tensor.elements() == 0 || isOfModule || isStray || isRecordOfTraining(entry.path))
        return false;
    if (calleeName(entry.node).contains("_rebuild_parameter"))
        return true;
    if (tensor.elements() > 1)
        return isInputTransform(entry.path) || !mayBeRecordOfTraining(entry.path);
    // Most single numbers are scores, such as `mean_ap` or `weight_norm`.
    const std::string_view key = lastPart(entry.path, '/');
    return isInputTransform(withoutLastPart(entry.path, '/')) ||
           matchesAny({"mean", "std", "*_std", "obs_*", "input_*", "data_*", "logit_scale", "temperature"}, key);
}

} // namespace

std::vector<std::size_t> neededBeside(const Checkpoint& checkpoint, const std::vector<Purpose>& purposes)
{
    std::vector<std::size_t> found;
    for (std::size_t at = 0; at < purposes.size() && checkpoint.format != &torchScriptFormat; ++at) {
        if (purposes[at] == Purpose::Other && mayBeNeeded(checkpoint.tensors[at]))
            found.push_back(at);
    }
    if (found.empty())
        return found;

    std::set<Tensor::View> inModels;
    for (std::size_t at = 0; at < purposes.size(); ++at) {
        if (purposes[at] == Purpose::Weights || purposes[at] == Purpose::Ema)
            inModels.insert(checkpoint.tensors[at].tensor().view());
    }
    std::erase_if(found, [&](std::size_t at) { return inModels.contains(checkpoint.tensors[at].tensor().view()); });
    return found;
}

} // namespace tare
