#pragma once

#include "choice/choose.h"
#include "plan/fitcheck.h"

namespace tare {

/// Gives a scale to each weight that choosePrecisions() casts to fp8, or else takes the cast back.
void addScales(Chosen& chosen, const Recipe& recipe, Facts& facts, FitCheck& fit);

} // namespace tare
