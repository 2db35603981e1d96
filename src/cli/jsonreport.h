#pragma once

#include "inputs/runs/runs.h"
#include "jobs/job.h"

namespace tare {

std::string errorJson(const Error& error);

std::string pruningJson(const std::vector<Run>& runs, const PruneOptions& options, std::string_view status);

/// Gathers reports into {"jobs": [...]}.
class JobsJson {
public:
    void add(const Report& report);
    [[nodiscard]] std::string text() const { return "{\"jobs\":[" + m_jobs + "]}"; }

private:
    std::string m_jobs;
};

} // namespace tare
