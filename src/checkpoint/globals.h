#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace tare {

/// What loading the file in Python would make of a global. None of these means that a file is safe.
enum class GlobalRisk : std::uint8_t {
    Allowed,   ///< torch.load(weights_only=True) accepts it
    Refused,   ///< it does not
    Dangerous, ///< refused, and known to run programs or code, or to reach files or the network
};

/// `name` is "module.name", as the pickle spells it.
GlobalRisk riskOf(std::string_view name);
/// The riskiest first. They are also the ones most likely to have moved.
std::vector<std::string> byRisk(const std::set<std::string>& names);

} // namespace tare
