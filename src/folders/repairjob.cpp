#include "folders/repairjob.h"

#include "folders/naming.h"

namespace tare {

Path defaultRepairOutput(const Path& input)
{
    const SplitName name = splitName(input.filename().string());
    return input.parent_path() / (name.stem + "-new" + name.extension);
}

Job repairJob(const RepairOptions& options)
{
    const Destination destination{.base = options.output.empty() ? defaultRepairOutput(options.input) : options.output,
                                  .ifExists = options.overwrite ? IfExists::Overwrite : IfExists::AcceptIdentical};
    return {.input = options.input,
            .planner = [recipe = options.recipe, destination](const Checkpoint& checkpoint, const Facts& /*facts*/) {
                return planRepair(checkpoint, recipe, destination);
            }};
}

} // namespace tare
