#pragma once

#include "choice/choice.h"

namespace tare {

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
