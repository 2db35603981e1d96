#pragma once

#include "jobs/job.h"
#include "options/options.h"
#include "plan/repair/repair.h"
#include "plan/repair/salvage.h"

namespace tare {

struct RepairOptions {
    Path input;
    RepairRecipe recipe;
    /// Empty for STEM-new.EXT beside the input.
    Path output;
    bool overwrite = false;
    /// Recovers the intact tensors of a damaged file, and ignores the recipe. Even a preview then reads all of it. The
    /// ledger lists what is lost: see lostIn().
    bool salvage = false;
};

Path defaultRepairOutput(const Path& input);
Job repairJob(const RepairOptions& options);

/// All but the moves. Throws a usage error.
RepairOptions repairOptionsFrom(const Path& input, const GivenOptions& given);

} // namespace tare
