#include "models/frameworks/framework.h"

#include <algorithm>

namespace tare {

extern const Framework trainerFramework{
    .name = "Hugging Face Trainer",
    .ownsRun = [](const RunListing& run) { return run.hasFolders("checkpoint-"); },
};

} // namespace tare
