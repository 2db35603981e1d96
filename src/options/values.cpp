#include "options/values.h"

#include "base/numbers.h"
#include "base/strings.h"
#include "choice/renamer.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <format>

namespace tare {
namespace {

using Words = Option::Values;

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

std::uint64_t bytesNamed(std::string_view text)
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

} // namespace

Words showWeights(const std::optional<std::string>& value)
{
    return value ? Words{*value} : Words();
}

std::optional<std::string> parseWeights(const Words& values)
{
    return values.empty() ? std::nullopt : std::optional(values.back());
}

Words showPlace(const Path& value)
{
    return value.empty() ? Words() : Words{value.string()};
}

Path parsePlace(const Words& values)
{
    return values.empty() ? "" : values.back();
}

Words showText(const std::string& value)
{
    return value.empty() ? Words() : Words{value};
}

std::string parseText(const Words& values)
{
    return values.empty() ? "" : values.back();
}

Words showRenames(const std::vector<Rename>& value)
{
    Words rules;
    for (const Rename& rename : value)
        rules.push_back(rename.pattern + "=" + rename.replacement);
    return rules;
}

std::vector<Rename> parseRenames(const Words& values)
{
    std::vector<Rename> renames;
    for (const std::string& rule : values) {
        const std::size_t equals = rule.rfind('='); // the last, since an expression may hold "(?="
        if (equals == std::string::npos || equals == 0)
            throw wrongValue("rename", rule, "REGEX=TEXT");
        renames.push_back({rule.substr(0, equals), rule.substr(equals + 1)});
    }
    const Renamer checked({.renames = renames});
    return renames;
}

Words showPartPrecisions(const PartPrecisions& value)
{
    Words rules;
    for (const auto& [part, precision] : value)
        rules.push_back(std::string(nameOf(part)).append("=").append(precision ? shortNameOf(*precision) : "keep"));
    return rules;
}

PartPrecisions parsePartPrecisions(const Words& values)
{
    PartPrecisions precisions;
    for (const std::string& rule : values) {
        const auto [part, name] = sidesOf("part-precision", rule, "PART=PRECISION");
        const std::optional<DType> precision = precisionNamed(name);
        if (!precision && name != "keep")
            throw wrongValue("precision", name, join(findOption("precision")->wordTexts(), ", "));
        precisions[partNamed("precision", part)] = precision;
    }
    return precisions;
}

Words showRemovedParts(const std::set<Component>& value)
{
    Words names;
    for (const Component part : value)
        names.emplace_back(nameOf(part));
    return names;
}

std::set<Component> parseRemovedParts(const Words& values)
{
    std::set<Component> parts;
    for (const std::string& name : values)
        parts.insert(partNamed("remove", name));
    return parts;
}

Words showReplacedParts(const ReplacedParts& value)
{
    Words rules;
    for (const auto& [part, file] : value)
        rules.push_back(std::string(nameOf(part)) + "=" + file);
    return rules;
}

ReplacedParts parseReplacedParts(const Words& values)
{
    ReplacedParts files;
    for (const std::string& rule : values) {
        const auto [part, file] = sidesOf("replace", rule, "PART=FILE");
        if (file.empty())
            throw wrongValue("replace", rule, "PART=FILE");
        std::error_code error; // a preset or a saved queue is used from any folder
        files[partNamed("replace", part)] = std::filesystem::absolute(file, error).string();
    }
    return files;
}

Words showFiles(const Words& value)
{
    return value;
}

Words parseFiles(const Words& values)
{
    Words files;
    for (const std::string& file : values) {
        if (file.empty())
            throw wrongValue("lora", file, "FILE");
        std::error_code error; // a preset or a saved queue is used from any folder
        files.push_back(std::filesystem::absolute(file, error).string());
    }
    return files;
}

Words showStrengths(const std::vector<double>& value)
{
    Words words;
    for (const double strength : value)
        words.push_back(std::format("{}", strength));
    return words;
}

std::vector<double> parseStrengths(const Words& values)
{
    std::vector<double> strengths;
    for (const std::string& text : values) {
        const std::optional<double> strength = finiteNumber(text);
        if (!strength)
            throw wrongValue("lora-strength", text, "0.8, 1, -0.5");
        strengths.push_back(*strength);
    }
    return strengths;
}

Words showRank(const std::uint64_t& value)
{
    return value == 0 ? Words() : Words{std::to_string(value)};
}

std::uint64_t parseRank(const Words& values)
{
    return values.empty() ? 0 : GivenOptions{{{"rank", values}}}.count("rank", 0);
}

Words showMetadata(const Metadata& value)
{
    Words rules;
    for (const auto& [key, text] : value)
        rules.push_back(std::string(key).append("=").append(text));
    return rules;
}

Metadata parseMetadata(const Words& values)
{
    Metadata metadata;
    for (const std::string& rule : values) {
        if (!isValidUtf8(rule))
            throw wrongValue("set-meta", rule, "UTF-8");
        const auto [key, value] = sidesOf("set-meta", rule, "KEY=VALUE");
        metadata[key] = value;
    }
    return metadata;
}

Words showShardSize(const std::uint64_t& value)
{
    const auto& [name, unit] =
        *std::ranges::find_if(sizeUnits, [&](const auto& row) { return value % row.second == 0; });
    return value == 0 ? Words() : Words{std::to_string(value / unit).append(name)};
}

std::uint64_t parseShardSize(const Words& values)
{
    return values.empty() || values.back() == "none" ? 0 : bytesNamed(values.back());
}

std::string usualPrecision(const std::string& name)
{
    const std::optional<DType> named = precisionNamed(name);
    if (std::ranges::contains(blockPrecisions, lowerCase(name), precisionNameOf))
        return lowerCase(name);
    return named ? std::string(shortNameOf(*named)) : name;
}

std::string usualPart(const std::string& name)
{
    const Component named = componentNamed(name).value_or(Component::None);
    return named == Component::None ? name : std::string(nameOf(named));
}

} // namespace tare
