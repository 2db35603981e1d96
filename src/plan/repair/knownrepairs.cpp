#include "plan/repair/knownrepairs.h"
#include "base/globs.h"

#include <algorithm>
#include <iterator>

namespace tare {
namespace {

struct Row {
    Text name;
    /// It fits a file that has a reference like this, and all the entries to keep.
    std::string_view reference;
    /// Unless this is empty, the other entries of the top level go.
    std::vector<std::string> keep;
    /// These go where they exist.
    std::vector<std::string> drop;
    std::vector<Move> moves;
};

std::vector<Row> table()
{
    return {
        {.name = Text::tr("s3prl, late 2020: the optimizer goes, since its schedule's module no longer exists"),
         .reference = "transformer.*",
         .keep = {"SpecHead", "Transformer", "Global_step", "Settings"}},
        {.name =
             Text::tr("s3prl, before June 2020: the optimizer and the timer go, since their modules no longer exist"),
         .reference = "mockingjay.*",
         .keep = {"SpecHead", "Mockingjay", "Global_step", "Settings"},
         .drop = {"Settings/Config/timer"}},
        {.name = Text::tr("s3prl, early 2021: the schedules are now in s3prl.optimizers"),
         .reference = "optimizers.Warmup*Schedule",
         .moves = {{"optimizers", "s3prl.optimizers"}}},
    };
}

bool fits(const Row& row, const Checkpoint& checkpoint)
{
    return std::ranges::any_of(checkpoint.globals,
                               [&](const std::string& name) { return matchesGlob(row.reference, name); }) &&
           std::ranges::all_of(row.keep, [&](const std::string& key) { return lookUp(checkpoint.root, key); });
}

} // namespace

std::optional<KnownRepair> knownRepairFor(const Checkpoint& checkpoint)
{
    for (const Row& row : table()) {
        if (!fits(row, checkpoint))
            continue;
        RepairRecipe recipe{.moves = row.moves};
        for (const Child& child : childrenOf(*checkpoint.root)) {
            if (!row.keep.empty() && !std::ranges::contains(row.keep, child.name()))
                recipe.drops.push_back(child.name());
        }
        std::ranges::copy_if(row.drop, std::back_inserter(recipe.drops),
                             [&](const std::string& path) { return findPath(*checkpoint.root, path); });
        if (recipe != RepairRecipe())
            return KnownRepair{row.name, recipe};
    }
    return std::nullopt;
}

} // namespace tare
