#pragma once

#include "plan/ledger.h"
#include "plan/recipe.h"

/// Turns a choice of tensors into the patterns and renames that a user would have typed.
namespace tare {

/// Globs that match exactly `names` among the ledger's output names. A whole branch becomes one.
std::vector<std::string> globsFor(const std::vector<std::string>& names, const Ledger& ledger);

/// The whole name if there is one; else the dotted parts that all start with, and the dot after them.
std::string commonPrefix(const std::vector<std::string>& names);

/// Replaces commonPrefix() of these names, and of no others. Since globs see the new names, those that named these
/// tensors follow. Throws if `newPrefix` cannot be expressed.
void addRename(Recipe& recipe, const std::vector<std::string>& names, const std::string& newPrefix,
               const Ledger& ledger);

/// With a strength of 1, unless the recipe has it already.
void addLora(Recipe& recipe, const std::string& file);
void removeLora(Recipe& recipe, std::size_t at);
void setLoraStrength(Recipe& recipe, std::size_t at, double strength);

/// Only GGUF has blocks, and it has no fp8. Of a format and a precision that contradict each other, the one that was
/// chosen last stays.
void reconcileFormat(Recipe& recipe, const Recipe& before);

} // namespace tare
