#include "models/frameworks/framework.h"

namespace tare {

extern constexpr Framework accelerateFramework{
    .name = "accelerate",
    .ownsRun = [](const RunListing& run) { return run.hasFolders("checkpoint_"); },
};

} // namespace tare
