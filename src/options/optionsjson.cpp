#include "options/optionsjson.h"

#include "base/strings.h"

#include <algorithm>
#include <utility>

namespace tare {
namespace {

/// A saved file shows these, in this order. Any other key is there only if it is used, so that a preset can be handed
/// to someone with an earlier Tare.
constexpr std::array keysAlwaysStored{
    "format",  "ema",      "precision", "part-precision", "scaled",       "on-overflow",    "tied",        "weights",
    "rename",  "include",  "exclude",   "keep-precision", "clean-aux-bn", "extract",        "keep-prefix", "remove",
    "replace", "fix-clip", "wrap",      "drop-meta",      "set-meta",     "max-shard-size", "hash-name"};

Error wrong(Text cause)
{
    return {Error::Code::Usage, std::move(cause), Text::tr("Correct the file, or save it again.")};
}

std::string shownValue(const OrderedJson& value)
{
    return value.is_structured() ? value.type_name()
                                 : value.dump(-1, ' ', false, OrderedJson::error_handler_t::replace);
}

Option::Values valuesFrom(const OrderedJson& value, const Option& option)
{
    const bool isChoice = option.kind == Option::Kind::Word || option.kind == Option::Kind::Switch;
    if (value.is_null())
        return option.get({});
    if (value.is_string())
        return {isChoice ? normalKey(value.get<std::string>()) : value.get<std::string>()};
    if (value.is_boolean() && option.kind == Option::Kind::Switch)
        return {value.dump()};
    if (value.is_array() && option.kind == Option::Kind::List && std::ranges::all_of(value, &OrderedJson::is_string))
        return value.get<Option::Values>();
    const Text due =
        option.kind == Option::Kind::List ? Text::tr("a list of texts in quotes") : Text::tr("a text in quotes");
    throw wrong(Text::tr("%1 cannot be \"%2\"; it takes %3.")
                    .with(option.key, shownValue(value), isChoice ? Text::plain(join(option.wordTexts(), ", ")) : due));
}

bool isIn(const Option& option, OptionScope scope)
{
    return option.isInPreset || (scope == OptionScope::All && option.isStored);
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

OrderedJson optionsToJson(const ConvertOptions& options, OptionScope scope)
{
    OrderedJson json = OrderedJson::object();
    for (const char* key : keysAlwaysStored)
        json[key] = nullptr;
    for (const Option& option : convertOptionRows()) {
        const Option::Values values = option.get(options);
        if (!isIn(option, scope) || (!json.contains(option.key) && values == option.get({})))
            continue;
        OrderedJson& value = json[std::string(option.key)];
        if (option.kind == Option::Kind::List)
            value = values;
        else if (option.kind == Option::Kind::Switch)
            value = values.front() == "true";
        else if (!values.empty())
            value = values.front();
    }
    return json;
}

ConvertOptions optionsFromJson(const OrderedJson& json, OptionScope scope)
{
    ConvertOptions options;
    for (const auto& [key, value] : json.items()) {
        const Option* option = findOption(normalKey(key));
        if (!option || !isIn(*option, scope)) {
            std::vector<std::string_view> known;
            for (const Option& other : convertOptionRows()) {
                if (isIn(other, scope))
                    known.push_back(other.key);
            }
            throw wrong(Text::tr("There is no setting \"%1\". These exist: %2.").with(key, join(known, ", ")));
        }
        Option::Values values = valuesFrom(value, *option);
        // PyTorch's names have underscores, and an error should quote what was typed.
        if (value.is_string() && option->kind != Option::Kind::Text && !option->words.empty() &&
            !std::ranges::contains(option->wordTexts(), values.front()))
            values = {value.get<std::string>()};
        option->set(options, values);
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
