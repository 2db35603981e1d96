#pragma once

#include "base/error.h"
#include "checkpoint/value.h"

namespace tare {

/// Reads JSON into the value tree, which keeps what other JSON types lose: the order of keys, repeated keys, and
/// the difference between 1 and 1.0. Malformed text gives the position of the byte at fault.
std::expected<Node*, std::size_t> readJson(std::string_view text, Tree& tree);

/// A JSON string, with its quotes. `text` must be valid UTF-8.
std::string jsonString(std::string_view text);

} // namespace tare
