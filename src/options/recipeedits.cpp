#include "options/recipeedits.h"

#include "base/error.h"
#include "base/globs.h"
#include "base/strings.h"

#include <algorithm>
#include <format>
#include <iterator>
#include <map>
#include <set>
#include <unordered_set>

namespace tare {
namespace {

std::string asGlob(std::string_view name)
{
    std::string glob;
    for (const char c : name)
        glob += std::string_view("*?[").contains(c) ? std::format("[{}]", c) : std::string(1, c);
    return glob;
}

std::string asRegex(std::string_view name)
{
    std::string regex;
    for (const char c : name)
        regex += std::string_view("\\.^$|?*+()[]{}").contains(c) ? std::format("\\{}", c) : std::string(1, c);
    return regex;
}

struct Span {
    std::string start;
    bool isBranch = false;

    auto operator<=>(const Span&) const = default;
};

/// For each name, the widest branch that holds no other tensor; or the name itself.
std::set<Span> spansFor(const std::vector<std::string>& names, const Ledger& ledger)
{
    const std::unordered_set<std::string_view> chosen(names.begin(), names.end());
    std::unordered_set<std::string_view> mixed;
    for (const LedgerRow& row : ledger.rows) {
        const std::string_view name = chosen.contains(row.name) ? std::string_view() : row.name.str();
        for (std::size_t dot = name.find('.'); dot != std::string_view::npos; dot = name.find('.', dot + 1))
            mixed.insert(name.substr(0, dot + 1));
    }
    std::set<Span> spans;
    for (const std::string& name : names) {
        std::size_t dot = names.size() > 1 ? name.find('.') : std::string::npos;
        while (dot != std::string::npos && mixed.contains(std::string_view(name).substr(0, dot + 1)))
            dot = name.find('.', dot + 1);
        spans.insert(dot == std::string::npos ? Span{name, false} : Span{name.substr(0, dot + 1), true});
    }
    return spans;
}

/// A pattern that was meant for other tensors must not take these along under their new names.
void refuseCapture(const std::vector<std::string>& globs, const std::map<std::string, std::string>& renamed)
{
    for (const auto& [from, to] : renamed) {
        if (matchesAny(globs, to) && !matchesAny(globs, from)) {
            throw Error(Error::Code::Conflict,
                        Text::tr("The name %1 matches a pattern that drops tensors or keeps their precision.").with(to),
                        Text::tr("Choose another name, or rename those tensors first."));
        }
    }
}

/// Keeps a list of globs matching the same tensors.
void followRename(std::vector<std::string>& globs, const std::map<std::string, std::string>& renamed,
                  const Ledger& after)
{
    std::vector<std::string> lost;
    std::vector<std::string> kept;
    for (const std::string& glob : globs) {
        bool losesSome = false;
        for (const auto& [from, to] : renamed) {
            if (matchesGlob(glob, from) && !matchesGlob(glob, to)) {
                lost.push_back(to);
                losesSome = true;
            }
        }
        if (!losesSome || std::ranges::any_of(after.rows, [&](const LedgerRow& row) {
                return !row.name.empty() && matchesGlob(glob, row.name);
            }))
            kept.push_back(glob);
    }
    std::ranges::move(globsFor(lost, after), std::back_inserter(kept));
    globs = std::move(kept);
}

} // namespace

std::vector<std::string> globsFor(const std::vector<std::string>& names, const Ledger& ledger)
{
    std::vector<std::string> globs;
    for (const Span& span : spansFor(names, ledger))
        globs.push_back(asGlob(span.start) + (span.isBranch ? "*" : ""));
    return globs;
}

std::string commonPrefix(const std::vector<std::string>& names)
{
    if (names.size() == 1)
        return names.front();
    std::string_view prefix = names.empty() ? std::string_view() : names.front();
    for (const std::string& name : names)
        prefix = prefix.substr(0, static_cast<std::size_t>(std::ranges::mismatch(prefix, name).in1 - prefix.begin()));
    return std::string(withoutLastPart(prefix));
}

void addRename(Recipe& recipe, const std::vector<std::string>& names, const std::string& newPrefix,
               const Ledger& ledger)
{
    if (newPrefix.find_first_of("=\\") != std::string::npos || (newPrefix.empty() && names.size() == 1))
        throw Error(Error::Code::Usage, Text::tr("A new name cannot be empty, or hold = or a backslash."));
    const std::string prefix = commonPrefix(names);
    std::vector<std::string> rests;
    for (const Span& span : spansFor(names, ledger))
        rests.push_back(asRegex(span.start.substr(std::min(prefix.size(), span.start.size()))) +
                        (span.isBranch ? "" : "$"));
    const bool isSimple = rests.size() == 1 && isOneOf(rests.front(), {"", "$"});
    recipe.choice.renames.push_back(
        {"^" + asRegex(prefix) + (isSimple ? rests.front() : "(?=" + join(rests, "|") + ")"), newPrefix});

    std::map<std::string, std::string> renamed;
    for (const std::string& name : names)
        renamed[name] = newPrefix + name.substr(prefix.size());
    Ledger after;
    for (const LedgerRow& row : ledger.rows)
        after.rows.push_back({.name = renamed.contains(row.name) ? renamed[row.name] : row.name.str()});
    for (const auto* globs : {&recipe.choice.exclude, &recipe.keepPrecision})
        refuseCapture(*globs, renamed);
    for (std::vector<std::string>* globs : {&recipe.choice.include, &recipe.choice.exclude, &recipe.keepPrecision})
        followRename(*globs, renamed, after);
}

void addLora(Recipe& recipe, const std::string& file)
{
    if (!std::ranges::contains(recipe.loras, file))
        recipe.loras.push_back(file);
}

void removeLora(Recipe& recipe, std::size_t at)
{
    if (at < recipe.loraStrengths.size())
        recipe.loraStrengths.erase(recipe.loraStrengths.begin() + static_cast<std::ptrdiff_t>(at));
    if (at < recipe.loras.size())
        recipe.loras.erase(recipe.loras.begin() + static_cast<std::ptrdiff_t>(at));
}

void setLoraStrength(Recipe& recipe, std::size_t at, double strength)
{
    recipe.loraStrengths.resize(recipe.loras.size(), 1);
    recipe.loraStrengths.at(at) = strength;
}

void reconcileFormat(Recipe& recipe, const Recipe& before)
{
    const DType precision = recipe.precision.value_or(DType::Float32);
    if (!(recipe.format->holdsBlocks ? isFloat8(precision) : isInBlocks(precision)))
        return;
    if (recipe.format != before.format)
        recipe.precision.reset();
    else
        recipe.format = isInBlocks(precision) ? &ggufFormat : Recipe().format;
}

} // namespace tare
