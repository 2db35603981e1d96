#pragma once

#include "options/options.h"
#include "tasks/convert/batch.h"

namespace tare {

struct AverageOptions {
    /// Files, models and folders to search, in the order in which they are summed.
    std::vector<Path> inputs;
    /// Those of the inputs that the caller has found in a folder, rather than been given by name.
    std::set<Path> foundInFolders;
    /// One for each checkpoint, or none for equal shares. They are divided by their sum.
    std::vector<double> ratios;
    /// Without ratios, also among the inputs that are given by name.
    bool leavesOutCopies = false;
    /// Takes only so many, by their stored metric. 0 takes all.
    std::size_t best = 0;
    /// Takes only so many, by the number in their names.
    std::size_t last = 0;
    /// A metric's name or path, and its direction, where Tare should not decide.
    std::string metric;
    std::optional<bool> isBetterLow;
    /// Which weights are taken from each input, and how and where their average is written. It needs `outputFile`.
    ConvertOptions output;
};

/// Opens each input to choose among them, and reads those that look like copies, so it belongs on a worker. A fault or
/// a cancel becomes the job's refusal. In every mode, the report's Ledger::ingredients says which inputs are taken,
/// with their shares and metrics.
Job averageJob(const AverageOptions& options, JobControl& control);

/// All but the inputs and their ratios. Throws a usage error.
AverageOptions averageOptionsFrom(const GivenOptions& given);

} // namespace tare
