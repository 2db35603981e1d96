#pragma once

#include "checkpoint/value.h"

#include <optional>
#include <vector>

/// The few values that a planner reads by itself: counters, settings and statistics.
namespace tare {

/// Up to `most` values from `first` on. None unless the tensor has real numbers.
std::vector<double> peekValues(const Tensor& tensor, std::uint64_t most, std::uint64_t first = 0);
/// A Python number or bool, a number as text, or a tensor of one value. Takes null.
std::optional<double> scalarOf(const Node* node);
/// The value under a key of a dict, or an object's attribute of that name. Takes null.
const Node* memberOf(const Node* node, std::string_view name);

/// A Python or NumPy number, or a tensor of one value.
std::optional<double> numberOf(const Node* node);

} // namespace tare
