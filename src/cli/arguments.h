#pragma once

#include "base/error.h"

#include <algorithm>
#include <map>
#include <optional>
#include <span>
#include <vector>

namespace tare {

struct Flag {
    std::string name;           ///< "--output"
    std::string_view shortName; ///< "-o", or empty
    std::string value;          ///< how help shows its value; empty for a switch, and ends in "..." if it takes several

    Text help;
    /// The scripts' flags may be cut short, as argparse allows. Tare's own may not, so that a new flag never makes
    /// an old command line ambiguous.
    bool canAbbreviate = false;
};

/// A command line, read by argparse's rules, which the drop-in commands have to follow and no C++ parser does.
class Arguments {
public:
    /// Throws a usage error.
    Arguments(std::span<const std::string> words, const std::vector<Flag>& options);

    std::vector<std::string> positional;

    [[nodiscard]] bool has(std::string_view name) const { return m_values.contains(name); }
    /// Whether the command has such an option at all.
    [[nodiscard]] bool accepts(std::string_view name) const { return std::ranges::contains(m_accepted, name); }
    /// The last one given.
    [[nodiscard]] std::optional<std::string> value(std::string_view name) const;
    [[nodiscard]] std::vector<std::string> values(std::string_view name) const;

    /// The meaning of the option's value; the first choice if it is not given.
    template<class T>
    [[nodiscard]] T choice(std::string_view name, std::initializer_list<std::pair<std::string_view, T>> choices) const
    {
        const std::optional<std::string> given = value(name);
        std::vector<std::string> words;
        for (const auto& [word, meaning] : choices) {
            if (!given || *given == word)
                return meaning;
            words.emplace_back(word);
        }
        throw invalidValue(name, given.value_or(""), formatNames(words, words.size()));
    }

    /// For each use of `owner`, the value of the `name` that follows it, if one does. Throws if one belongs to none.
    [[nodiscard]] std::vector<std::optional<std::string>> valuesAfter(std::string_view owner,
                                                                      std::string_view name) const;

    void forbidTogether(std::string_view first, std::string_view second) const;
    void forbidPositional() const;
    static Error invalidValue(std::string_view name, std::string_view given, std::string_view allowed);

private:
    std::map<std::string_view, std::vector<std::string>> m_values;
    std::vector<std::string_view> m_accepted;
    /// The name of each option that is given.
    std::vector<std::string_view> m_order;
};

Error usageError(Text cause);

} // namespace tare
