#include "tasks/repair/repairjob.h"

#include "formats/naming.h"
#include "inputs/discover.h"
#include "jobs/measure/examine.h"

namespace tare {

Path defaultRepairOutput(const Path& input)
{
    if (const std::vector<Found> found = isFolder(input) ? findInputs({input}) : std::vector<Found>();
        !found.empty() && found.front().isNamed) {
        const bool isDcp = headOfModel(input).filename().string().ends_with(".metadata");
        return found.front().folder / (found.front().stem + (isDcp ? "-new.pth" : "-new.safetensors"));
    }
    SplitName name = splitName(input.filename().string());
    if (name.extension.ends_with(".index.json")) // its shards become one file
        name.extension = ".safetensors";
    return input.parent_path() / (name.stem + "-new" + name.extension);
}

Job repairJob(const RepairOptions& options)
{
    const Destination destination{.base = options.output.empty() ? defaultRepairOutput(options.input) : options.output,
                                  .ifExists = options.overwrite ? IfExists::Overwrite : IfExists::AcceptIdentical};
    // A repair keeps the input's format, whatever that is called.
    const bool isRenamed = options.output.extension() != options.input.extension();
    if (const auto usable = attempt({}, [&] { requireWritableFormat(options.output); }); !usable && isRenamed)
        return {.input = options.input, .refusal = usable.error()};
    if (const auto usable = attempt({}, [&] { requireNoGguf(options.output); }); !usable)
        return {.input = options.input, .refusal = usable.error()};
    if (options.salvage) {
        const Format* named = formatForName(options.output);
        return {.input = options.input,
                .opener = openForSalvage,
                .planner = [named, destination](const Inputs& inputs, Facts& /*facts*/) {
                    return planSalvage(inputs.checkpoint, (named ? named : formatForSalvage(inputs.checkpoint)),
                                       destination);
                }};
    }
    return {.input = options.input,
            .planner = [recipe = options.recipe, destination](const Inputs& inputs, Facts& /*facts*/) {
                return planRepair(inputs.checkpoint, recipe, destination);
            }};
}

RepairOptions repairOptionsFrom(const Path& input, const GivenOptions& given)
{
    given.forbidTogether("salvage", "move");
    given.forbidTogether("salvage", "drop");
    return {.input = input,
            .recipe = {.drops = given.list("drop")},
            .output = given.value("output"),
            .overwrite = given.value("if-exists") == "overwrite",
            .salvage = given.has("salvage")};
}

} // namespace tare
