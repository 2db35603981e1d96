#pragma once

#include "plan/choice.h"

namespace tare {

/// `*` is any text, dots included; `?` is one character; `[a-z]` and `[!a-z]` are sets.
bool matchesGlob(std::string_view pattern, std::string_view name);
bool matchesAny(const std::vector<std::string>& patterns, std::string_view name);

/// Applies renames in order. In a replacement, \1 is the first group.
class Renamer {
public:
    /// Throws a usage error if a regular expression is malformed.
    explicit Renamer(const std::vector<Rename>& renames);
    ~Renamer();

    std::string operator()(const std::string& name);
    /// The patterns that have matched no name so far.
    [[nodiscard]] std::vector<std::string> unused() const;

private:
    struct Rule;
    std::vector<Rule> m_rules;
};

} // namespace tare
