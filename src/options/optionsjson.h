#pragma once

#include "base/json.h"
#include "options/options.h"

#include <nlohmann/json.hpp>

/// Settings as JSON, for presets and the saved queue.
namespace tare {

enum class OptionScope : std::uint8_t { Preset, All };

/// Every option is written, so that a later change of a default changes no stored file.
OrderedJson optionsToJson(const ConvertOptions& options, OptionScope scope);
/// Keys and words may be in any case. Throws a usage error that names what is unknown.
ConvertOptions optionsFromJson(const OrderedJson& json, OptionScope scope);

/// Parses a stored file and takes its "version" out. Throws if it is malformed, or newer than `version`.
OrderedJson parseVersioned(const std::string& text, int version);
/// Lower case, with dashes between the words.
std::string normalKey(std::string_view key);

} // namespace tare
