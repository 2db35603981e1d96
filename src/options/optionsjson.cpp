#include "options/optionsjson.h"

#include "base/strings.h"

#include <algorithm>
#include <utility>

namespace tare {
namespace {

Error wrong(Text cause)
{
    return {Error::Code::Usage, std::move(cause), Text::tr("Correct the file, or save it again.")};
}

std::string shownValue(const OrderedJson& value)
{
    return value.is_structured() ? value.type_name()
                                 : value.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
}

Setting::Values valuesFrom(const OrderedJson& value, const Setting& setting)
{
    const bool isChoice = setting.kind == Setting::Kind::Word || setting.kind == Setting::Kind::Switch;
    if (value.is_null())
        return setting.get({});
    if (value.is_string())
        return {isChoice ? normalKey(value.get<std::string>()) : value.get<std::string>()};
    if (value.is_boolean() && setting.kind == Setting::Kind::Switch)
        return {value.dump()};
    if (value.is_array() && setting.kind == Setting::Kind::List && std::ranges::all_of(value, &OrderedJson::is_string))
        return value.get<Setting::Values>();
    const Text due =
        setting.kind == Setting::Kind::List ? Text::tr("a list of texts in quotes") : Text::tr("a text in quotes");
    throw wrong(Text::tr("%1 cannot be \"%2\"; it takes %3.")
                    .with(setting.key, shownValue(value), isChoice ? join(setting.words, ", ") : due.shown()));
}

bool isIn(const Setting& setting, SettingScope scope)
{
    return setting.isInPreset || scope == SettingScope::All;
}

/// The library would let the last of two equal keys win, and recurses as deep as the file nests.
OrderedJson parseStrictly(const std::string& text)
{
    constexpr int deepestSetting = 16;
    using Event = OrderedJson::parse_event_t;
    std::vector<std::set<std::string>> keys;
    const auto check = [&keys](int depth, Event event, const OrderedJson& parsed) {
        if (depth > deepestSetting)
            throw wrong(Text::tr("It is not a JSON object of settings."));
        if (event == Event::object_start)
            keys.emplace_back();
        else if (event == Event::object_end)
            keys.pop_back();
        else if (event == Event::key && !keys.back().insert(normalKey(parsed.get<std::string>())).second)
            throw wrong(Text::tr("\"%1\" is there twice.").with(parsed.get<std::string>()));
        return true;
    };
    try {
        return OrderedJson::parse(text, check, true, true);
    } catch (const OrderedJson::parse_error& error) {
        const auto line = std::ranges::count(text.substr(0, error.byte - 1), '\n') + 1;
        throw wrong(Text::tr("It is not valid JSON, at line %1.").with(line));
    } catch (const OrderedJson::exception&) {
        throw wrong(Text::tr("It is not a JSON object of settings."));
    }
}

} // namespace

OrderedJson settingsToJson(const ConvertOptions& options, SettingScope scope)
{
    OrderedJson json = OrderedJson::object();
    for (const Setting& setting : allSettings()) {
        const Setting::Values values = setting.get(options);
        if (!isIn(setting, scope) || (setting.isOmittedIfDefault && values == setting.get({})))
            continue;
        OrderedJson& value = json[std::string(setting.key)];
        if (setting.kind == Setting::Kind::List)
            value = values;
        else if (setting.kind == Setting::Kind::Switch)
            value = values.front() == "true";
        else if (!values.empty())
            value = values.front();
    }
    return json;
}

ConvertOptions settingsFromJson(const OrderedJson& json, SettingScope scope)
{
    ConvertOptions options;
    for (const auto& [key, value] : json.items()) {
        const Setting* setting = findSetting(normalKey(key));
        if (!setting || !isIn(*setting, scope)) {
            std::vector<std::string_view> known;
            for (const Setting& other : allSettings()) {
                if (isIn(other, scope))
                    known.push_back(other.key);
            }
            throw wrong(Text::tr("There is no setting \"%1\". These exist: %2.").with(key, join(known, ", ")));
        }
        Setting::Values values = valuesFrom(value, *setting);
        // PyTorch's names have underscores, and an error should quote what was typed.
        if (value.is_string() && !setting->words.empty() && !std::ranges::contains(setting->words, values.front()))
            values = {value.get<std::string>()};
        setting->set(options, values);
    }
    return options;
}

OrderedJson parseVersioned(const std::string& text, int version)
{
    const OrderedJson parsed = parseStrictly(text);
    if (!parsed.is_object())
        throw wrong(Text::tr("It is not a JSON object of settings."));
    OrderedJson json = OrderedJson::object();
    for (const auto& [key, value] : parsed.items()) {
        if (normalKey(key) != "version") {
            json[key] = value;
        } else if (!value.is_number_unsigned() || value == 0) {
            throw wrong(Text::tr("%1 cannot be \"%2\"; it takes %3.").with(key, shownValue(value), version));
        } else if (value > version) {
            throw Error(Error::Code::Usage,
                        Text::tr("It has version %1, so a newer Tare wrote it.").with(shownValue(value)),
                        Text::tr("Update Tare."));
        }
    }
    return json;
}

std::string normalKey(std::string_view key)
{
    key.remove_prefix(std::min(key.find_first_not_of(" -"), key.size()));
    std::string normal = lowerCase(key.substr(0, key.find_last_not_of(' ') + 1));
    std::ranges::replace_if(normal, [](char c) { return c == '_' || c == ' '; }, '-');
    return normal;
}

} // namespace tare
