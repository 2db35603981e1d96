#include "models/frameworks/framework.h"

#include <algorithm>

namespace tare {

extern constexpr Framework trainerFramework{
    .name = "Hugging Face Trainer",
    .ownsRun = [](const RunListing& run) { return run.hasFolders("checkpoint-"); },
};

} // namespace tare
