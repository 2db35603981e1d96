#pragma once

#include "base/text.h"

#include <optional>

namespace tare {

/// What becomes of an entry, and why.
enum class Fate : std::uint8_t {
    // Written.
    Copied,
    Cast,
    KeptByRequest,
    KeptSchedule,
    KeptScaled,
    KeptOverflow,
    KeptSpecial,
    KeptSensitive,
    KeptPart,
    Sliced,
    Averaged,
    Baked,  ///< a LoRA has changed or replaced it
    Shrunk, ///< a LoRA's, with a lower rank
    KeptNotLinear,
    Scaled,   ///< divided by a scale, and cast to fp8
    Unscaled, ///< multiplied by its scale
    Restored,
    Added, ///< it is not in the input: a new scale, or a tensor from another file
    // Dropped.
    Optimizer,
    Ema,
    ReplacedByEma,
    EmaCounter,
    OtherWeights,
    NotWeights,
    Excluded,
    Tied,
    LostCutOff,
    LostDamaged,
    OtherPart,
    RemovedPart,
    ReplacedPart,
    ScaleApplied,
    Private,
    NotATensor,
};

constexpr bool isWritten(Fate fate)
{
    return fate < Fate::Optimizer;
}

/// The stable name that JSON reports carry.
std::string_view nameOf(Fate fate);
/// A few words that follow "kept in its precision:" or "dropped:". Empty for the other fates.
Text reasonFor(Fate fate);

/// How far a scaled or quantized weight is from the original, over its finite values.
struct ScalingError {
    double maxAbs = 0;
    /// The L2 norm of the error over that of the values.
    double relative = 0;
    /// The sum of the squared values, where the error counts towards one for the whole model.
    double squares = 0;

    bool operator==(const ScalingError&) const = default;
};

/// What adapters do to a tensor, or what a lower rank leaves of a layer.
struct AdapterEffect {
    /// The L2 norm of the change over that of the weight. None for a factor, or a weight of zeros.
    std::optional<double> relative;
    /// The share of the change that is left after rounding, or with the lower rank.
    double kept = 1;
};

} // namespace tare
