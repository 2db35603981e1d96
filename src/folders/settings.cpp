#include "folders/settings.h"

#include "checkpoint/strings.h"
#include "plan/patterns.h"

#include <algorithm>
#include <utility>

namespace tare {
namespace {

using Kind = Setting::Kind;
using Values = Setting::Values;

Error wrongValue(std::string_view key, std::string_view given, std::string_view allowed)
{
    return {Error::Code::Usage,
            Text::tr("%1 cannot be \"%2\"; it takes %3.").with("--" + std::string(key), given, allowed)};
}

template<class Options, class Owner, class T> auto& fieldOf(Options& options, T Owner::* field)
{
    if constexpr (std::is_same_v<Owner, Recipe>)
        return options.recipe.*field;
    else
        return options.*field;
}

template<class Owner, class T>
Setting word(std::string_view key, T Owner::* field, const Values& words,
             const std::vector<std::type_identity_t<T>>& meanings)
{
    return {key,
            Kind::Word,
            words,
            true,
            [=](const ConvertOptions& options) {
                const auto at =
                    static_cast<std::size_t>(std::ranges::find(meanings, fieldOf(options, field)) - meanings.begin());
                return Values{words.at(at)};
            },
            [=](ConvertOptions& options, const Values& values) {
                const auto found = std::ranges::find(words, values.back());
                if (found == words.end())
                    throw wrongValue(key, values.back(), join(words, ", "));
                fieldOf(options, field) = meanings[static_cast<std::size_t>(found - words.begin())];
            }};
}

template<class Owner> Setting onOff(std::string_view key, bool Owner::* field)
{
    Setting setting = word(key, field, {"false", "true"}, {false, true});
    setting.kind = Kind::Switch;
    return setting;
}

Setting patterns(std::string_view key, Values Recipe::* field)
{
    return {key,
            Kind::List,
            {},
            true,
            [field](const ConvertOptions& options) { return options.recipe.*field; },
            [field](ConvertOptions& options, const Values& values) { options.recipe.*field = values; }};
}

Setting place(std::string_view key, Path ConvertOptions::* field)
{
    return {key,
            Kind::Text,
            {},
            false,
            [field](const ConvertOptions& options) {
                return (options.*field).empty() ? Values() : Values{(options.*field).string()};
            },
            [field](ConvertOptions& options, const Values& values) {
                options.*field = values.empty() ? "" : values.back();
            }};
}

Setting notInPreset(Setting setting)
{
    setting.isInPreset = false;
    return setting;
}

/// It also takes PyTorch's names.
Setting precision()
{
    using enum DType;
    Setting setting = word("precision", &Recipe::precision, {"keep", "fp32", "fp16", "bf16", "fp8-e4m3", "fp8-e5m2"},
                           {std::nullopt, Float32, Float16, BFloat16, Float8E4M3, Float8E5M2});
    setting.set = [set = setting.set](ConvertOptions& options, const Values& values) {
        const std::optional<DType> named = precisionNamed(values.back());
        set(options, named ? Values{std::string(shortNameOf(*named))} : values);
    };
    return setting;
}

Setting weights()
{
    return {"weights",
            Kind::Text,
            {},
            true,
            [](const ConvertOptions& options) {
                return options.recipe.weights ? Values{*options.recipe.weights} : Values();
            },
            [](ConvertOptions& options, const Values& values) {
                options.recipe.weights = values.empty() ? std::nullopt : std::optional(values.back());
            }};
}

Values getRenames(const ConvertOptions& options)
{
    Values rules;
    for (const Rename& rename : options.recipe.renames)
        rules.push_back(rename.pattern + "=" + rename.replacement);
    return rules;
}

void setRenames(ConvertOptions& options, const Values& rules)
{
    std::vector<Rename> renames;
    for (const std::string& rule : rules) {
        const std::size_t equals = rule.rfind('='); // the last, since an expression may hold "(?="
        if (equals == std::string::npos || equals == 0)
            throw wrongValue("rename", rule, "REGEX=TEXT");
        renames.push_back({rule.substr(0, equals), rule.substr(equals + 1)});
    }
    const Renamer checked(renames);
    options.recipe.renames = std::move(renames);
}

} // namespace

const std::vector<Setting>& allSettings()
{
    static const std::vector<Setting> settings{
        word("format", &Recipe::container, {"safetensors", "torch"}, {Container::Safetensors, Container::Torch}),
        word("ema", &Recipe::ema, {"prefer", "only", "none", "keep"},
             {EmaChoice::Prefer, EmaChoice::Only, EmaChoice::None, EmaChoice::Keep}),
        precision(),
        word("on-overflow", &Recipe::onOverflow, {"keep", "fail", "clamp"},
             {OverflowPolicy::Keep, OverflowPolicy::Fail, OverflowPolicy::Clamp}),
        word("tied", &Recipe::tied, {"all", "once"}, {TiedPolicy::All, TiedPolicy::Once}),
        weights(),
        {"rename", Kind::List, {}, true, getRenames, setRenames},
        patterns("include", &Recipe::include),
        patterns("exclude", &Recipe::exclude),
        patterns("keep-precision", &Recipe::keepPrecision),
        onOff("clean-aux-bn", &Recipe::cleanAuxBn),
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
