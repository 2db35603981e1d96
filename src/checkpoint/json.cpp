#include "checkpoint/json.h"

namespace tare {

OrderedJson parsedOrNull(std::string_view text)
{
    constexpr int deepest = 100;
    bool isTooDeep = false;
    const auto isKept = [&isTooDeep](int depth, OrderedJson::parse_event_t /*event*/, const OrderedJson& /*parsed*/) {
        isTooDeep = isTooDeep || depth > deepest;
        return !isTooDeep;
    };
    OrderedJson json = OrderedJson::parse(text, isKept, false);
    return json.is_discarded() || isTooDeep ? OrderedJson() : json;
}

const OrderedJson& memberOf(const OrderedJson& object, std::string_view key)
{
    static const OrderedJson none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

} // namespace tare
