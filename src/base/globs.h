#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tare {

/// `*` is any text, dots included; `?` is one character; `[a-z]` and `[!a-z]` are sets. A malformed pattern matches
/// nothing.
class Glob {
public:
    /// The pattern must outlive it.
    explicit Glob(std::string_view pattern);
    [[nodiscard]] bool matches(std::string_view name) const;

private:
    std::string_view m_pattern;
    // Patterns run over every name of a model, and nearly all names lack these plain parts of them.
    std::string_view m_start;
    std::string_view m_inside;
};

bool matchesGlob(std::string_view pattern, std::string_view name);

bool matchesAny(const std::vector<std::string>& patterns, std::string_view name);

/// Throws a usage error for a malformed one.
void checkGlobs(const std::vector<std::string>& patterns);

} // namespace tare
