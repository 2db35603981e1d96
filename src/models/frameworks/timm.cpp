#include "models/frameworks/framework.h"
#include "models/peek.h"

#include <algorithm>

namespace tare {
namespace {

bool isTimms(const Node& root)
{
    return lookUp(&root, "arch") && lookUp(&root, "version") && lookUp(&root, "state_dict");
}

void addTimmMarks(const Node& root, const std::string& /*fileName*/, RunMarks& marks)
{
    const auto name = textOf(lookUp(&root, "metric_name"));
    if (name)
        addMetric(marks.scores, *name, numberOf(lookUp(lookUp(&root, "metrics"), *name)));
    const auto setting = [&root](std::string_view key) { return textOf(memberOf(lookUp(&root, "args"), key)); };
    // Without a validation set it ranks by the training loss, whatever eval_metric says.
    addMetric(marks.scores,
              setting("val_split") == "" ? "loss" : setting("eval_metric").value_or(name.value_or("metric")),
              numberOf(lookUp(&root, "metric")));
    if (isTimms(root))
        marks.mayBeRanked = true;
}

} // namespace

extern constexpr Framework timmFramework{
    .name = "timm",
    .wrote = isTimms,
    .ownsRun =
        [](const RunListing& run) {
            return run.names.contains("last.pth.tar") || run.names.contains("model_best.pth.tar");
        },
    .addMarks = addTimmMarks,
};

} // namespace tare
