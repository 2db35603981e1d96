#include "options/options.h"

#include "base/strings.h"
#include "choice/renamer.h"
#include "formats/format.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

namespace tare {
namespace {

using Words = Setting::Values;

Error wrongValue(std::string_view key, std::string_view given, std::string_view allowed)
{
    return {Error::Code::Usage,
            Text::tr("%1 cannot be \"%2\"; it takes %3.").with("--" + std::string(key), given, allowed)};
}

template<class Options, class Owner, class T> auto& fieldOf(Options& options, T Owner::* field)
{
    if constexpr (std::is_same_v<Owner, Choice>)
        return options.recipe.choice.*field;
    else if constexpr (std::is_same_v<Owner, Recipe>)
        return options.recipe.*field;
    else
        return options.*field;
}

template<class Owner, class T>
Setting word(std::string_view key, T Owner::* field, const Words& words,
             const std::vector<std::type_identity_t<T>>& meanings)
{
    return {key,
            Setting::Kind::Word,
            words,
            true,
            [=](const ConvertOptions& options) {
                const auto at =
                    static_cast<std::size_t>(std::ranges::find(meanings, fieldOf(options, field)) - meanings.begin());
                return Words{words.at(at)};
            },
            [=](ConvertOptions& options, const Words& values) {
                const auto found = std::ranges::find(words, values.back());
                if (found == words.end())
                    throw wrongValue(key, values.back(), join(words, ", "));
                fieldOf(options, field) = meanings[static_cast<std::size_t>(found - words.begin())];
            }};
}

template<class Owner> Setting onOff(std::string_view key, bool Owner::* field)
{
    Setting setting = word(key, field, {"false", "true"}, {false, true});
    setting.kind = Setting::Kind::Switch;
    return setting;
}

template<class Owner> Setting patterns(std::string_view key, Words Owner::* field)
{
    return {key,
            Setting::Kind::List,
            {},
            true,
            [field](const ConvertOptions& options) { return fieldOf(options, field); },
            [field](ConvertOptions& options, const Words& values) { fieldOf(options, field) = values; }};
}

Setting place(std::string_view key, Path ConvertOptions::* field)
{
    return {key,
            Setting::Kind::Text,
            {},
            false,
            [field](const ConvertOptions& options) {
                return (options.*field).empty() ? Words() : Words{(options.*field).string()};
            },
            [field](ConvertOptions& options, const Words& values) {
                options.*field = values.empty() ? "" : values.back();
            }};
}

Setting notInPreset(Setting setting)
{
    setting.isInPreset = false;
    return setting;
}

Setting omittedIfDefault(Setting setting)
{
    setting.isOmittedIfDefault = true;
    return setting;
}

Setting outputFormat()
{
    Words words;
    for (const Format* format : writtenFormats())
        words.emplace_back(format->word);
    return word("format", &Recipe::format, words, writtenFormats());
}

/// It also takes PyTorch's names.
Setting precision()
{
    using enum DType;
    Setting setting = word("precision", &Recipe::precision, {"keep", "fp32", "fp16", "bf16", "fp8-e4m3", "fp8-e5m2"},
                           {std::nullopt, Float32, Float16, BFloat16, Float8E4M3, Float8E5M2});
    setting.set = [set = setting.set](ConvertOptions& options, const Words& values) {
        const std::optional<DType> named = precisionNamed(values.back());
        set(options, named ? Words{std::string(shortNameOf(*named))} : values);
    };
    return setting;
}

Setting weights()
{
    return {"weights",
            Setting::Kind::Text,
            {},
            true,
            [](const ConvertOptions& options) {
                return options.recipe.choice.weights ? Words{*options.recipe.choice.weights} : Words();
            },
            [](ConvertOptions& options, const Words& values) {
                options.recipe.choice.weights = values.empty() ? std::nullopt : std::optional(values.back());
            }};
}

Words getRenames(const ConvertOptions& options)
{
    Words rules;
    for (const Rename& rename : options.recipe.choice.renames)
        rules.push_back(rename.pattern + "=" + rename.replacement);
    return rules;
}

void setRenames(ConvertOptions& options, const Words& rules)
{
    std::vector<Rename> renames;
    for (const std::string& rule : rules) {
        const std::size_t equals = rule.rfind('='); // the last, since an expression may hold "(?="
        if (equals == std::string::npos || equals == 0)
            throw wrongValue("rename", rule, "REGEX=TEXT");
        renames.push_back({rule.substr(0, equals), rule.substr(equals + 1)});
    }
    const Renamer checked(renames);
    options.recipe.choice.renames = std::move(renames);
}

Words partNames()
{
    Words names;
    for (const Component component : allComponents)
        names.emplace_back(nameOf(component));
    return names;
}

Component partNamed(std::string_view key, std::string_view name)
{
    const Component component = componentNamed(name).value_or(Component::None);
    if (component == Component::None)
        throw wrongValue(key, name, join(partNames(), ", "));
    return component;
}

/// Cuts at the first `=`.
std::pair<std::string, std::string> sidesOf(std::string_view key, const std::string& rule, std::string_view form)
{
    const std::size_t equals = rule.find('=');
    if (equals == std::string::npos || equals == 0)
        throw wrongValue(key, rule, form);
    return {rule.substr(0, equals), rule.substr(equals + 1)};
}

/// A list whose values are the elements of a map or a set. Of two with one key, the later counts.
template<class Field, class Owner, class Show, class Add>
Setting collection(std::string_view key, Field Owner::* field, const Show& show, const Add& add)
{
    return {key,
            Setting::Kind::List,
            {},
            true,
            [=](const ConvertOptions& options) {
                Words values;
                for (const auto& element : fieldOf(options, field))
                    values.emplace_back(show(element));
                return values;
            },
            [=](ConvertOptions& options, const Words& values) {
                Field elements;
                for (const std::string& value : values)
                    add(elements, value);
                fieldOf(options, field) = std::move(elements);
            }};
}

Setting partPrecisions()
{
    return collection(
        "part-precision", &Recipe::partPrecisions,
        [](const auto& pair) {
            return std::string(nameOf(pair.first)).append("=").append(pair.second ? shortNameOf(*pair.second) : "keep");
        },
        [](auto& precisions, const std::string& rule) {
            const auto [part, name] = sidesOf("part-precision", rule, "PART=PRECISION");
            ConvertOptions parsed;
            precision().set(parsed, {name});
            precisions[partNamed("precision", part)] = parsed.recipe.precision;
        });
}

/// It also takes a part's other names.
Setting extractedPart()
{
    Words words = partNames();
    words.insert(words.begin(), "none");
    std::vector meanings{Component::None};
    meanings.insert(meanings.end(), allComponents.begin(), allComponents.end());
    Setting setting = word("extract", &Choice::extract, words, meanings);
    setting.set = [](ConvertOptions& options, const Words& values) {
        options.recipe.choice.extract = values.back() == "none" ? Component::None : partNamed("extract", values.back());
    };
    return setting;
}

Setting removedParts()
{
    return collection(
        "remove", &Choice::remove, [](Component part) { return nameOf(part); },
        [](auto& parts, const std::string& name) { parts.insert(partNamed("remove", name)); });
}

Setting replacedParts()
{
    return collection(
        "replace", &Choice::replace,
        [](const auto& pair) { return std::string(nameOf(pair.first)) + "=" + pair.second; },
        [](auto& files, const std::string& rule) {
            const auto [part, file] = sidesOf("replace", rule, "PART=FILE");
            if (file.empty())
                throw wrongValue("replace", rule, "PART=FILE");
            std::error_code error; // a preset or a saved queue is used from any folder
            files[partNamed("replace", part)] = std::filesystem::absolute(file, error).string();
        });
}

Setting metadataToSet()
{
    return collection(
        "set-meta", &Recipe::setMeta, [](const auto& pair) { return pair.first + "=" + pair.second; },
        [](Metadata& metadata, const std::string& rule) {
            if (!isValidUtf8(rule))
                throw wrongValue("set-meta", rule, "UTF-8");
            const auto [key, value] = sidesOf("set-meta", rule, "KEY=VALUE");
            metadata[key] = value;
        });
}

// Largest first. KB is 1000 bytes, as Hugging Face counts.
constexpr auto sizeUnits = std::to_array<std::pair<std::string_view, std::uint64_t>>({
    {"TB", 1'000'000'000'000},
    {"GB", 1'000'000'000},
    {"MB", 1'000'000},
    {"KB", 1'000},
    {"B", 1},
    {"", 1},
    {"GiB", 1U << 30U},
    {"MiB", 1U << 20U},
    {"KiB", 1U << 10U},
});

Words getShardSize(const ConvertOptions& options)
{
    const std::uint64_t bytes = options.recipe.maxShardBytes;
    const auto& [name, unit] =
        *std::ranges::find_if(sizeUnits, [&](const auto& row) { return bytes % row.second == 0; });
    return bytes == 0 ? Words() : Words{std::to_string(bytes / unit).append(name)};
}

std::uint64_t parseShardSize(std::string_view text)
{
    constexpr double most = 1e18;
    double number = 0;
    std::string_view rest(std::from_chars(text.begin(), text.end(), number, std::chars_format::fixed).ptr, text.end());
    rest.remove_prefix(rest.starts_with(' ') ? 1 : 0);
    for (const auto& [name, unit] : sizeUnits) {
        const double bytes = std::round(number * static_cast<double>(unit));
        if (lowerCase(rest) == lowerCase(name) && bytes >= 1 && bytes <= most)
            return static_cast<std::uint64_t>(bytes);
    }
    throw wrongValue("max-shard-size", text, "5GB, 1.5GB, 500MB, ...");
}

void setShardSize(ConvertOptions& options, const Words& values)
{
    options.recipe.maxShardBytes = values.empty() || values.back() == "none" ? 0 : parseShardSize(values.back());
}

} // namespace

const std::vector<Setting>& allSettings()
{
    static const std::vector<Setting> settings{
        outputFormat(),
        word("ema", &Choice::ema, {"prefer", "only", "none", "keep"},
             {EmaChoice::Prefer, EmaChoice::Only, EmaChoice::None, EmaChoice::Keep}),
        precision(),
        partPrecisions(),
        onOff("scaled", &Recipe::scaled),
        word("on-overflow", &Recipe::onOverflow, {"keep", "fail", "clamp"},
             {OverflowPolicy::Keep, OverflowPolicy::Fail, OverflowPolicy::Clamp}),
        word("tied", &Recipe::tied, {"all", "once"}, {TiedPolicy::All, TiedPolicy::Once}),
        omittedIfDefault(onOff("restore-ties", &Recipe::restoreTies)),
        weights(),
        {"rename", Setting::Kind::List, {}, true, getRenames, setRenames},
        patterns("include", &Choice::include),
        patterns("exclude", &Choice::exclude),
        patterns("keep-precision", &Recipe::keepPrecision),
        onOff("clean-aux-bn", &Choice::cleanAuxBn),
        extractedPart(),
        onOff("keep-prefix", &Choice::keepPrefix),
        removedParts(),
        replacedParts(),
        onOff("fix-clip", &Recipe::fixClip),
        word("wrap", &Recipe::wrap, {"auto", "state_dict", "none"}, {Wrap::Auto, Wrap::StateDict, Wrap::None}),
        patterns("drop-meta", &Recipe::dropMeta),
        omittedIfDefault(patterns("keep-meta", &Recipe::keepMeta)),
        omittedIfDefault(onOff("drop-private", &Recipe::dropPrivate)),
        metadataToSet(),
        {"max-shard-size", Setting::Kind::Text, {}, true, getShardSize, setShardSize},
        onOff("hash-name", &ConvertOptions::hashName),
        place("output", &ConvertOptions::outputFile),
        place("out-dir", &ConvertOptions::outputFolder),
        notInPreset(word("if-exists", &ConvertOptions::ifExists, {"refuse", "skip-existing", "overwrite"},
                         {IfExists::Refuse, IfExists::Skip, IfExists::Overwrite})),
        notInPreset(word("device", &ConvertOptions::device, {"auto", "cpu", "cuda"},
                         {Device::Auto, Device::Cpu, Device::Cuda})),
    };
    return settings;
}

const Setting* findSetting(std::string_view key)
{
    const auto found = std::ranges::find(allSettings(), key, &Setting::key);
    return found == allSettings().end() ? nullptr : &*found;
}

} // namespace tare
