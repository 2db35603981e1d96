#pragma once

#include "base/text.h"

#include <array>

namespace tare {

/// What a tensor is in the file for.
enum class Purpose : std::uint8_t { Weights, Ema, Optimizer, Other };

/// The stable name that JSON reports carry.
constexpr std::string_view nameOf(Purpose purpose)
{
    constexpr std::array names{"weights", "ema", "optimizer", "other"};
    return names[static_cast<std::size_t>(purpose)];
}

/// A place that `--weights` can name.
struct WeightsChoice {
    std::string path;
    std::uint64_t bytes = 0;
    bool isEma = false;
};

} // namespace tare
