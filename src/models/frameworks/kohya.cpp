#include "models/frameworks/framework.h"

namespace tare {

extern constexpr Framework kohyaFramework{
    .name = "kohya",
    .ownsRun = [](const RunListing& run) { return run.extension == ".safetensors"; },
};

} // namespace tare
