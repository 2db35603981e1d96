#pragma once

#include "jobs/job.h"
#include "plan/repair.h"

namespace tare {

struct RepairOptions {
    Path input;
    RepairRecipe recipe;
    /// Empty for STEM-new.EXT beside the input.
    Path output;
    bool overwrite = false;
};

Path defaultRepairOutput(const Path& input);
Job repairJob(const RepairOptions& options);

} // namespace tare
