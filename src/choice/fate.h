#pragma once

#include "base/text.h"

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

/// How far a scaled fp8 weight is from the original, over its finite values.
struct ScalingError {
    double maxAbs = 0;
    /// The L2 norm of the error over that of the values.
    double relative = 0;

    bool operator==(const ScalingError&) const = default;
};

} // namespace tare
