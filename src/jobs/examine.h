#pragma once

#include "formats/input.h"
#include "jobs/control.h"

namespace tare {

/// Which of a small tensor's values are not zero.
std::vector<bool> nonZeroValuesOf(const Tensor& tensor, const std::string& name, JobControl& control);

struct Examination {
    std::vector<InputFile> files;

    bool hasNanWeights = false;

    struct NonFinite {
        std::string path;
        bool isEma = false;
        std::uint64_t nan = 0;
        std::uint64_t infinite = 0;
    };
    /// The plain and EMA weights that have such values.
    std::vector<NonFinite> nonFinite;
    std::size_t tensors = 0;
    Metadata metadata;
    /// Whether all its tensor data was checked against CRCs.
    bool hasCrcs = false;
    std::vector<Text> warnings;
};

/// Opens a checkpoint and reads all its data. Throws if it is damaged.
Examination examine(const Path& path, JobControl& control);

/// Opens a checkpoint past its damage, which takes reading all of it: see Salvage.
std::unique_ptr<const Input> openForSalvage(const Path& path, JobControl& control);

} // namespace tare
