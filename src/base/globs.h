#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tare {

/// `*` is any text, dots included; `?` is one character; `[a-z]` and `[!a-z]` are sets. A malformed pattern matches
/// nothing.
bool matchesGlob(std::string_view pattern, std::string_view name);
bool matchesAny(const std::vector<std::string>& patterns, std::string_view name);

/// Throws a usage error for a malformed one.
void checkGlobs(const std::vector<std::string>& patterns);

} // namespace tare
