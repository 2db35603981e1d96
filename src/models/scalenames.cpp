#include "models/scalenames.h"

#include "base/strings.h"

namespace tare {

bool isWeightScale(std::string_view leaf)
{
    return isOneOf(leaf, {"weight_scale", "scale_weight", "weight_scale_inv"});
}

std::string layerNameOf(std::string_view name)
{
    return std::string(withoutLastPart(name));
}

bool belongsToScale(std::string_view name)
{
    const std::string_view leaf = lastPart(name);
    return isWeightScale(leaf) || isOneOf(leaf, {"input_scale", "scale_input", declarationLeaf, oldMarkerLeaf});
}

} // namespace tare
