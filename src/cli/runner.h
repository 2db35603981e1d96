#pragma once

#include "cli/command.h"
#include "jobs/job.h"

namespace tare {

/// Runs jobs with a progress bar, until they are done or Ctrl-C has cancelled them. Each report is handed to `use`
/// on this thread, in the jobs' order.
Exit runJobs(std::vector<Job> jobs, int parallelJobs, const std::function<void(const Report&)>& use);

/// Gives the job what --dry-run and --force say.
Job asAsked(Job job, const Arguments& arguments);
/// Makes its error's remedy one that can be followed with this command, and offers --force where that helps.
Report withAdviceFor(const Arguments& arguments, Report report);

/// Follows --dry-run and --json, and prints any problems. Otherwise `print` gets a report that is done or planned.
Exit runOneJob(Job job, const Arguments& arguments, const std::function<void(const Report&)>& print);

/// Runs work with a progress bar, and cancels it after deferInterrupts() and Ctrl-C. It throws what `work` throws.
void runWatched(const std::string& label, const std::function<void(JobControl&)>& work);

/// A report's warnings and its error, to standard error.
void printProblems(const Report& report);
/// What becomes of each entry.
std::string formatLedger(const Ledger& ledger);

} // namespace tare
