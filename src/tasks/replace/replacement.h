#pragma once

#include "inputs/discover.h"
#include "inputs/incominglinks.h"
#include "jobs/job.h"
#include "options/convertoptions.h"

namespace tare {

/// Throws a usage error if the options would make another model of the original, or put it elsewhere.
void requireFitForReplacing(const ConvertOptions& options);

/// Under the input's stem, beside it.
Destination destinationOfReplacement(const Found& input, const Recipe& recipe);

/// A conversion whose output takes the input's place, as ConvertOptions::disposal says. `castsTwin` says that the
/// file which has the output's name already is being cast by another job.
Job replacementJob(const Found& input, const ConvertOptions& options, const std::shared_ptr<LinkWatch>& links,
                   bool castsTwin = false);

/// Whether `twin` has exactly the weights that the program of `original` loads. It reads both.
/// They may be rounded to `precision`.
bool holdsSameWeights(const Path& original, const Path& twin, JobControl& control, std::optional<DType> precision = {});

} // namespace tare
