#pragma once

#include "inputs/discover.h"
#include "jobs/job.h"
#include "options/convertoptions.h"
#include "plan/recipe.h"

namespace tare {

struct Conversion {
    Found input;
    ConvertOptions options;
    /// A watch started it: see Job::isUnattended.
    bool isWatched = false;
};

/// Throws a usage error if they contradict each other. A batch refuses its jobs with the same error.
void checkOptions(const ConvertOptions& options);
std::optional<Text> skipReasonFor(const Found& input, const Recipe& recipe);

/// Never `Auto`.
Layout layoutFor(const Found& input, const ConvertOptions& options);

Destination destinationFor(const Found& input, const ConvertOptions& options);
/// The folder, the index or the file that has the name of its output now, if any does.
std::optional<Path> existingOutputOf(const Found& input, const ConvertOptions& options);
Job conversionJob(const Path& input, const Recipe& recipe, const Destination& destination, const Path& filesFrom = {});

/// For Job::companions. With `needsSettings`, it finds the configs even if only one file is written.
CompanionFinder companionFinder(const Destination& destination, const Path& filesFrom, bool needsSettings);
/// For Job::furtherCompanions.
CompanionFinder settingsFinder();

/// One job for each input, in the same order. It names the outputs, skips inputs that are another's output, refuses
/// a second use of one name or the name of an unrelated model, and protects all inputs from all jobs.
std::vector<Job> conversionBatch(const std::vector<Conversion>& conversions);
std::vector<Job> conversionBatch(const std::vector<Found>& inputs, const ConvertOptions& options);

} // namespace tare
