#include "base/json.h"

namespace tare {

namespace {

bool nestsDeeperThan(const OrderedJson& json, int levels)
{
    return json.is_structured() && (levels == 0 || std::ranges::any_of(json, [levels](const OrderedJson& inner) {
                                        return nestsDeeperThan(inner, levels - 1);
                                    }));
}

} // namespace

OrderedJson parsedOrNull(std::string_view text)
{
    constexpr int deepest = 100;
    OrderedJson json = OrderedJson::parse(text, nullptr, false);
    if (json.is_discarded() || nestsDeeperThan(json, deepest))
        return {};
    return json;
}

const OrderedJson& memberOf(const OrderedJson& object, std::string_view key)
{
    static const OrderedJson none;
    const auto found = object.find(key);
    return found == object.end() ? none : *found;
}

std::string textIn(const OrderedJson& object, std::string_view key)
{
    const OrderedJson& member = memberOf(object, key);
    return member.is_string() ? member.get<std::string>() : "";
}

std::optional<double> numberIn(const OrderedJson& object, std::string_view key)
{
    const OrderedJson& member = memberOf(object, key);
    return member.is_number() ? std::optional(member.get<double>()) : std::nullopt;
}

} // namespace tare
