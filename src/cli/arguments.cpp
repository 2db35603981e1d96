#include "cli/arguments.h"

#include "platform/process.h"

#include <algorithm>
#include <charconv>

namespace tare {
namespace {

struct Match {
    const Flag* option = nullptr;
    std::optional<std::string> value;
};

/// Such as "-1", "-.5" or "-1,2". No option starts that way.
bool startsWithNegativeNumber(std::string_view word)
{
    const std::size_t at = word.starts_with("-.") ? 2 : 1;
    return word.starts_with('-') && word.size() > at && word[at] >= '0' && word[at] <= '9';
}

bool looksLikeOption(std::string_view word)
{
    return word.size() > 1 && word.front() == '-' && !startsWithNegativeNumber(word) &&
           (!word.contains(' ') || word.starts_with("--"));
}

Match matchOption(const std::string& word, const std::vector<Flag>& options)
{
    const std::size_t equals = word.find('=');
    const std::string flag = word.substr(0, equals);
    const auto attached = equals == std::string::npos ? std::nullopt : std::optional(word.substr(equals + 1));
    std::vector<Match> matches;
    std::vector<std::string> names;
    for (const Flag& option : options) {
        if (flag == option.name || flag == option.shortName)
            return {&option, attached};
        if (option.canAbbreviate && flag != "--" &&
            (option.name.starts_with(flag) || option.shortName.starts_with(flag)))
            matches.emplace_back(&option, attached);
        else if (option.shortName.size() == 2 && !option.value.empty() && word.starts_with(option.shortName))
            matches.emplace_back(&option, word.substr(2)); // as in -pbf16
        else
            continue;
        names.emplace_back(option.name);
    }
    if (matches.size() == 1)
        return matches.front();
    throw usageError(matches.empty() ? Text::tr("There is no option %1.").with(flag)
                                     : Text::tr("%1 is ambiguous: it could be %2.").with(flag, formatNames(names)));
}

} // namespace

Arguments::Arguments(std::span<const std::string> words, const std::vector<Flag>& options)
{
    for (const Flag& option : options)
        m_accepted.emplace_back(option.name);
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (*word == "--") {
            positional.insert(positional.end(), word + 1, words.end());
            return;
        }
        if (!looksLikeOption(*word)) {
            std::ranges::move(expandWildcards(*word), std::back_inserter(positional));
            continue;
        }
        auto [option, given] = matchOption(*word, options);
        if (option->value.empty() && given)
            throw usageError(Text::tr("%1 takes no value.").with(option->name));
        if (!option->value.empty() && !given) {
            ++word;
            if (word == words.end() || looksLikeOption(*word))
                throw usageError(Text::tr("%1 needs a value: %2.").with(option->name, option->value));
            given = *word;
        }
        m_order.push_back(option->name);
        std::vector<std::string>& values = m_values[option->name];
        if (option->value.ends_with("...")) { // the last use counts
            values = {given.value_or("")};
            while (word + 1 != words.end() && !looksLikeOption(word[1]))
                values.push_back(*++word);
        } else {
            values.push_back(given.value_or(""));
        }
    }
}

std::optional<std::string> Arguments::value(std::string_view name) const
{
    return has(name) ? std::optional(m_values.at(name).back()) : std::nullopt;
}

std::vector<std::string> Arguments::values(std::string_view name) const
{
    return has(name) ? m_values.at(name) : std::vector<std::string>();
}

std::vector<std::optional<std::string>> Arguments::valuesAfter(std::string_view owner, std::string_view name) const
{
    std::vector<std::optional<std::string>> found;
    for (std::size_t taken = 0; const std::string_view given : m_order) {
        if (given == owner)
            found.emplace_back();
        if (given != name)
            continue;
        if (found.empty() || found.back())
            throw usageError(Text::tr("Each %1 belongs to the %2 before it.").with(name, owner));
        found.back() = m_values.at(name)[taken++];
    }
    return found;
}

void Arguments::forbidTogether(std::string_view first, std::string_view second) const
{
    if (has(first) && has(second))
        throw usageError(Text::tr("%1 and %2 exclude each other.").with(first, second));
}

void Arguments::forbidPositional() const
{
    if (!positional.empty())
        throw usageError(Text::tr("\"%1\" needs a flag before it.").with(positional.front()));
}

Error Arguments::invalidValue(std::string_view name, std::string_view given, std::string_view allowed)
{
    return usageError(Text::tr("%1 cannot be \"%2\"; it takes %3.").with(name, given, allowed));
}

Error usageError(Text cause)
{
    return {Error::Code::Usage, std::move(cause)};
}

} // namespace tare
