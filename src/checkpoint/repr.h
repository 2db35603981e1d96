#pragma once

#include "checkpoint/value.h"

namespace tare {

/// A string's text as UTF-8. Python 2 strings are bytes: they are taken as UTF-8 if they can be, else as Latin-1.
std::string decodedText(String::Kind kind, std::string_view data);

/// What Python's str() gives for a short key made of strings, numbers, None and tuples; nothing for any other.
std::optional<std::string> plainKeyText(const Node& key);

} // namespace tare
