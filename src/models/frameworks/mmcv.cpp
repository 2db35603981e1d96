#include "models/frameworks/framework.h"

#include <algorithm>

namespace tare {
namespace {

void addMmcvMarks(const Node& root, const std::string& /*fileName*/, RunMarks& marks)
{
    for (const auto& [key, value] : pairsOf(lookUp(lookUp(&root, "meta"), "hook_msgs"))) {
        if (textOf(key).value_or("").starts_with("best_ckpt"))
            marks.addBest(value);
    }
}

} // namespace

extern constexpr Framework mmcvFramework{
    .name = "mmcv",
    // Its successor, mmengine, may record mmcv's version too.
    .wrote =
        [](const Node& root) { return lookUp(lookUp(&root, "meta"), "mmcv_version") && !lookUp(&root, "message_hub"); },
    .ownsRun =
        [](const RunListing& run) {
            return run.names.contains("latest.pth") && !run.names.contains("last_checkpoint");
        },
    .addMarks = addMmcvMarks,
    .loader = "load_checkpoint",
};

} // namespace tare
