#pragma once

#include "formats/input.h"
#include "jobs/control.h"

namespace tare {

/// Which of a small tensor's values are not zero.
std::vector<bool> nonZeroValuesOf(const Tensor& tensor, const std::string& name, JobControl& control);

struct Examination {
    std::vector<InputFile> files;
    bool hasTensors = false;
    bool hasNanWeights = false;
};

/// Opens a checkpoint and reads all its data. Throws if it is damaged.
Examination examine(const Path& path, JobControl& control);

} // namespace tare
