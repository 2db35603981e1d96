#pragma once

#include "models/models.h"

#include <optional>

namespace tare {

/// What a file shows of how far its EMA has come.
struct EmaEvidence {
    std::optional<double> updates;
    std::optional<double> decay;
    /// How much of it is still its starting value, from 0 to 1.
    std::optional<double> startShare;
    /// It was never updated, or is mostly its starting value.
    bool isUntrained = false;
    /// A few words. Empty if the file shows nothing.
    Text description;

    /// The description, and what follows from it.
    [[nodiscard]] Text verdict() const
    {
        return isUntrained ? Text::tr("not a trained model yet: %1").with(description) : description;
    }
};

EmaEvidence evidenceOn(const Checkpoint& checkpoint, const Contents& contents, const Model& model, const EmaCopy& ema);

/// A schedule-free optimizer in training mode holds the weights at a point that is not meant for evaluation.
bool wasSavedInScheduleFreeTraining(const Checkpoint& checkpoint, const Contents& contents);

} // namespace tare
