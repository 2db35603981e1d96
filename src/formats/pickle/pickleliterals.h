#pragma once

#include "checkpoint/value.h"

/// The operands of pickle's text opcodes and of its long integers. Each gives nothing if malformed.
namespace tare::literals {

/// Little-endian two's complement, as an int64 where it fits.
Node::Value integerFromBytes(std::string bytes);
std::optional<Node::Value> decimalInteger(std::string_view text);
std::optional<double> decimalFloat(std::string_view text);
/// A Python 2 string in quotes, with backslash escapes.
std::optional<std::string> quotedString(std::string_view text);
/// Latin-1 with \u escapes, to UTF-8.
std::optional<std::string> rawUnicode(std::string_view text);

} // namespace tare::literals
