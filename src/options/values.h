#pragma once

#include "options/options.h"

/// The values of options as words, and back. Each `parse` throws a usage error that names a wrong value.
namespace tare {

using PartPrecisions = decltype(Recipe::partPrecisions);
using ReplacedParts = decltype(Choice::replace);

Option::Values showWeights(const std::optional<std::string>& value);
std::optional<std::string> parseWeights(const Option::Values& values);
Option::Values showPlace(const Path& value);
Path parsePlace(const Option::Values& values);
Option::Values showText(const std::string& value);
std::string parseText(const Option::Values& values);
Option::Values showRenames(const std::vector<Rename>& value);
std::vector<Rename> parseRenames(const Option::Values& values);
Option::Values showPartPrecisions(const PartPrecisions& value);
PartPrecisions parsePartPrecisions(const Option::Values& values);
Option::Values showRemovedParts(const std::set<Component>& value);
std::set<Component> parseRemovedParts(const Option::Values& values);
Option::Values showReplacedParts(const ReplacedParts& value);
ReplacedParts parseReplacedParts(const Option::Values& values);
Option::Values showMetadata(const Metadata& value);
Metadata parseMetadata(const Option::Values& values);
Option::Values showShardSize(const std::uint64_t& value);
std::uint64_t parseShardSize(const Option::Values& values);

/// These turn any usual name into the one that the table has, and leave other text as it is.
std::string usualPrecision(const std::string& name);
std::string usualPart(const std::string& name);

Option::Values showFiles(const Option::Values& value);
Option::Values parseFiles(const Option::Values& values);
Option::Values showStrengths(const std::vector<double>& value);
std::vector<double> parseStrengths(const Option::Values& values);
Option::Values showRank(const std::uint64_t& value);
std::uint64_t parseRank(const Option::Values& values);

} // namespace tare
