#include "models/frameworks/framework.h"

namespace tare {

extern constexpr Framework deepspeedFramework{
    .name = "DeepSpeed",
    .wrote = [](const Node& root) { return lookUp(&root, "ds_version") != nullptr; },
    .ownsRun = [](const RunListing& run) { return run.hasFolders("global_step"); },
};

} // namespace tare
