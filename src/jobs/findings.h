#pragma once

#include "jobs/job.h"

/// Puts what a job did and saw into words, for the command line and the window alike.
namespace tare {

/// Turns counts by segment into counts by output name. Tensors that show only a part of their segment are read again,
/// if anything was found in it.
std::map<std::string, ValueCounts> countsByName(const Output& output, const std::vector<ValueCounts>& bySegment,
                                                JobControl& control);

/// About the report's counts. A mean that is not finite has its parts read again, to name the inputs at fault.
std::vector<Text> warningsAboutValues(const Plan& plan, const Report& report, JobControl& control);
std::vector<Text> warningsAbout(const std::map<std::string, ValueCounts>& counts);

/// torch.hub takes the first thing in a name that looks like a hash, which may not be the hash.
std::optional<Text> hubWarning(const Path& path, const std::string& sha256);

/// A few lines: which weights were taken, and what was cast, kept and dropped.
std::vector<Text> describeWork(const Report& report);
/// "fp16", "fp32, from EMA" or "dropped: optimizer state".
Text describeFate(const LedgerRow& row);

/// NaN or infinite values in an average, or where a LoRA was baked in. `sources` say which inputs have them.
std::vector<Error> divergedResults(const Report& report, const std::vector<Text>& sources);

/// With the errors that encoding left, by the output's segments.
Ledger withErrors(Ledger ledger, const Output& output, const std::map<std::size_t, EncodingError>& errors);

} // namespace tare
