#pragma once

#include <optional>
#include <string>
#include <vector>

namespace tare {

struct Metric {
    /// "metric" if the file does not say what it is.
    std::string name;
    double value = 0;
    /// Nothing if neither the file nor the name tells.
    std::optional<bool> isBetterLow;
};

/// By the words in the name, without their digits: `val/top1_err` has val, top and err. Nothing if they do not tell.
std::optional<bool> isBetterLow(std::string_view name);

/// Adds nothing if there is no value. Unless the file states the direction, the name has to tell it.
void addMetric(std::vector<Metric>& metrics, std::string_view name, std::optional<double> value,
               std::optional<bool> statedLow = std::nullopt);

} // namespace tare
