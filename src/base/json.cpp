#include "base/json.h"

#include <QRegularExpression>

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

OrderedJson parsedFromPython(const std::string& text)
{
    if (OrderedJson json = parsedOrNull(text); !json.is_null())
        return json;
    static const QRegularExpression word(QStringLiteral(R"("(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|(NaN|-?Infinity))"));
    return parsedOrNull(QString::fromStdString(text).replace(word, QStringLiteral(R"("\uffff\1")")).toStdString());
}

std::string pythonJson(const OrderedJson& json)
{
    static const QRegularExpression word(QStringLiteral(R"x("\\uffff(NaN|-?Infinity)")x"));
    return QString::fromStdString(json.dump(2, ' ', true)).replace(word, QStringLiteral("\\1")).toStdString() + "\n";
}

} // namespace tare
