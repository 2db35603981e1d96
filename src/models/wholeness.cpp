#include "models/wholeness.h"

#include "base/strings.h"
#include "formats/format.h"
#include "formats/naming.h"
#include "models/vocabulary.h"

#include <algorithm>
#include <filesystem>

namespace tare {
namespace {

bool isEmptyDict(const Node& node)
{
    return node.as<Dict>() && pairsOf(&node).empty();
}

bool hasEmptyStateDict(const Checkpoint& checkpoint)
{
    if (isTrainingStateFile(std::filesystem::path(checkpoint.name).filename().string()))
        return false;
    if (isEmptyDict(*checkpoint.root))
        return checkpoint.format != &pickleFormat;
    bool hasEmpty = false;
    for (const auto& [key, value] : pairsOf(checkpoint.root)) {
        const std::string_view name = textOf(key).value_or("");
        if (isUsualModelKey(name) && value->holdsTensor)
            return false;
        hasEmpty = hasEmpty || (isUsualModelKey(name) && !isOneOf(name, {"params", "weights"}) && isEmptyDict(*value));
    }
    return hasEmpty;
}

} // namespace

bool isZeroModelFile(const Checkpoint& checkpoint)
{
    return lookUp(checkpoint.root, "param_shapes") && lookUp(checkpoint.root, "dp_world_size");
}

bool holdsWeightValues(std::string_view path, Purpose purpose)
{
    return purpose == Purpose::Weights || purpose == Purpose::Ema ||
           (purpose == Purpose::Other && path.ends_with("/_local_tensor")) ||
           isWithin(path, "optimizer_state_dict/fp32_flat_groups") ||
           isWithin(path, "optimizer_state_dict/single_partition_of_fp32_groups");
}

bool isPlaceholder(std::string_view name, const Tensor& tensor)
{
    return tensor.shape == Shape{0} && isFloat(tensor.dtype) && lastPart(name) == "weight";
}

Text describePlaceholders(const std::vector<std::string>& names)
{
    return Text::tr("Its weights are empty placeholders, without values: %1.").with(formatNames(names, 3));
}

Text mergeTheRanks()
{
    return Text::tr("Merge the ranks with the trainer's own tool, and convert its result.");
}

std::vector<std::string> placeholdersIn(const Checkpoint& checkpoint, const std::vector<Purpose>& purposes)
{
    std::vector<std::string> paths;
    for (std::size_t at = 0; at < purposes.size(); ++at) {
        const TensorEntry& entry = checkpoint.tensors[at];
        if (purposes[at] == Purpose::Weights && isPlaceholder(lastPart(entry.path, '/'), entry.tensor()))
            paths.push_back(entry.path);
    }
    return paths;
}

std::optional<Error> emptinessOf(const Checkpoint& checkpoint, const std::vector<Purpose>& purposes)
{
    const Text remedy = Text::tr("Use another checkpoint, or save it again with the weights gathered from all ranks.");
    if (isZeroModelFile(checkpoint))
        return std::nullopt;
    if (hasEmptyStateDict(checkpoint))
        return Error(Error::Code::NoWeights, Text::tr("Its state dict is empty."), remedy, checkpoint.name);
    const std::vector<std::string> placeholders = placeholdersIn(checkpoint, purposes);
    if (placeholders.empty())
        return std::nullopt;
    return Error(Error::Code::NoWeights, describePlaceholders(placeholders), remedy, checkpoint.name);
}

Text giveAllRanks()
{
    return Text::tr("Give the folder that has the files of all ranks.");
}

} // namespace tare
