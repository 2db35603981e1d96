#pragma once

#include "jobs/job.h"

/// All JSON that the command line prints. Programs rely on these fields: add new ones, but change and remove none.
namespace tare {

std::string errorJson(const Error& error);
/// `digests` is empty, or has one for each tensor.
std::string inspectionJson(const Checkpoint& checkpoint, const Overview& overview,
                           const std::vector<std::string>& digests);

/// Gathers reports into {"jobs": [...]}.
class JobsJson {
public:
    void add(const Report& report);
    [[nodiscard]] std::string text() const { return "{\"jobs\":[" + m_jobs + "]}"; }

private:
    std::string m_jobs;
};

} // namespace tare
