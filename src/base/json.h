#pragma once

#include <nlohmann/json.hpp>

namespace tare {

using OrderedJson = nlohmann::ordered_json;

/// For JSON from a file. Null if it is malformed, or nests so deeply that the library would run out of stack.
OrderedJson parsedOrNull(std::string_view text);

/// The same for what Python wrote, where NaN and Infinity are words. They become texts that pythonJson() turns back.
OrderedJson parsedFromPython(const std::string& text);
std::string pythonJson(const OrderedJson& json);

/// Null unless `object` is one, and has that key.
const OrderedJson& memberOf(const OrderedJson& object, std::string_view key);

/// Empty unless that member is a text.
std::string textIn(const OrderedJson& object, std::string_view key);
/// Nothing unless it is a number.
std::optional<double> numberIn(const OrderedJson& object, std::string_view key);

} // namespace tare
