#include "models/frameworks/framework.h"

#include <algorithm>

namespace tare {
namespace {

bool isYolo(const Checkpoint& checkpoint)
{
    return std::ranges::any_of(checkpoint.globals, [](const std::string& name) {
        return name.starts_with("ultralytics.nn.") || name.starts_with("models.yolo.");
    });
}

std::optional<Error> refuseYolo(const Checkpoint& checkpoint)
{
    if (!isYolo(checkpoint))
        return std::nullopt;
    return Error(
        Error::Code::Conflict,
        Text::tr("It is a YOLO model. Ultralytics and YOLOv5 load only the whole pickled network, not bare weights."),
        !lookUp(checkpoint.root, "optimizer") ? useAsItIs()
                                              : Text::tr("{\"tare repair --drop optimizer\"} makes a smaller file that "
                                                         "they load. For other formats, use their own export."));
}

} // namespace

extern constexpr Framework yoloFramework{
    .name = "YOLO",
    .wrote = [](const Node& root) { return lookUp(&root, "best_fitness") != nullptr; },
    .refusesStateDict = refuseYolo,
    .kindOf =
        [](const Checkpoint& checkpoint) {
            return isYolo(checkpoint) ? std::optional(ModelKind::Detector) : std::nullopt;
        },
};

} // namespace tare
