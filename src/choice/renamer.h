#pragma once

#include "base/sharedstring.h"
#include "choice/choice.h"

namespace tare {

/// Strips the prefix, and applies the renames in order. In a replacement, \1 is the first group.
class Renamer {
public:
    /// Throws a usage error if a regular expression is malformed.
    explicit Renamer(const Choice& choice);
    ~Renamer();

    SharedString operator()(const SharedString& given);
    /// The patterns that have matched no name so far.
    [[nodiscard]] std::vector<std::string> unused() const;

    [[nodiscard]] bool hasIdlePrefix() const { return !m_prefix.empty() && !m_hasStripped; }

private:
    std::string m_prefix;
    bool m_hasStripped = false;
    struct Rule;
    std::vector<Rule> m_rules;
};

} // namespace tare
