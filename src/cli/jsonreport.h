#pragma once

#include "jobs/job.h"


namespace tare {

std::string errorJson(const Error& error);


/// Gathers reports into {"jobs": [...]}.
class JobsJson {
public:
    void add(const Report& report);
    [[nodiscard]] std::string text() const { return "{\"jobs\":[" + m_jobs + "]}"; }

private:
    std::string m_jobs;
};

} // namespace tare
