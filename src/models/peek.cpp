#include "models/peek.h"

#include "base/numbers.h"
#include "checkpoint/gather.h"
#include "compute/values.h"
#include "formats/crc.h"
#include "formats/pickle/pythonvalues.h"

#include <algorithm>

namespace tare {

std::vector<double> peekValues(const Tensor& tensor, std::uint64_t most, std::uint64_t first)
{
    if (!tensor.storage || !isReal(tensor.dtype) || first >= tensor.elements())
        return {};
    std::vector<double> values(std::min(most, tensor.elements() - first));
    std::string bytes(values.size() * widthOf(tensor.dtype), '\0');
    readElements(tensor, first, bytes);
    widen({tensor.dtype, bytes}, values.data());
    return values;
}

std::optional<double> scalarOf(const Node* node)
{
    if (!node)
        return std::nullopt;
    if (node->tensor) {
        const std::vector<double> values = peekValues(*node->tensor, 2);
        return values.size() == 1 ? std::optional(values.front()) : std::nullopt;
    }
    if (const auto* number = node->as<double>())
        return *number;
    if (const auto text = textOf(node))
        return finiteNumber(*text);
    if (const auto* flag = node->as<bool>())
        return *flag ? 1 : 0;
    return integerOf(node).transform([](std::int64_t number) { return static_cast<double>(number); });
}

const Node* memberOf(const Node* node, std::string_view name)
{
    const Node* found = lookUp(node, name);
    found = found ? found : attribute(node, name);
    // OmegaConf wraps each dict, and each value in it.
    found = found ? found : lookUp(attribute(node, "_content"), name);
    return attribute(found, "_val") ? attribute(found, "_val") : found;
}

std::optional<double> numberOf(const Node* node)
{
    if (!node)
        return std::nullopt;
    if (const auto* number = node->as<double>())
        return *number;
    if (const auto* number = node->as<std::int64_t>())
        return static_cast<double>(*number);
    const std::optional<Tensor> tensor = node->tensor ? *node->tensor : numpyScalar(*node);
    if (!tensor || !tensor->storage || tensor->elements() != 1 || !isReal(tensor->dtype))
        return std::nullopt;
    std::string bytes(tensor->bytes(), '\0');
    CrcAudit audit;
    readElements(*tensor, 0, bytes, CrcAudit::Reader(audit, {}));
    audit.finish();
    double number = 0;
    widen({tensor->dtype, bytes}, &number);
    return number;
}

} // namespace tare
