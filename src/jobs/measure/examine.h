#pragma once

#include "compute/floats.h"
#include "formats/input.h"
#include "jobs/control.h"

namespace tare {

/// Any NaN, or an infinity where the name does not call for one.
bool showsDivergence(std::string_view name, const ValueCounts& counts);

struct Examination {
    std::vector<InputFile> files;

    /// Whether it has any values of a network, be they whole or one rank's share.
    bool hasWeights = false;
    /// Set if it is meant to hold weights, and their values are not there.
    std::optional<Error> emptiness;

    struct NonFinite {
        std::string path;
        ValueCounts counts;
    };
    /// The plain and EMA weights whose values show divergence.
    std::vector<NonFinite> nonFinite;
    std::size_t tensors = 0;
    Metadata metadata;
    /// Whether all its tensor data was checked against CRCs.
    bool hasCrcs = false;
    /// Set if its pickle names a dangerous call.
    std::optional<Error> danger;
    std::vector<Text> notes;
};

/// Opens a checkpoint and reads all its data. Throws if it is damaged.
Examination examine(const Path& path, JobControl& control);

/// Opens a checkpoint past its damage, which takes reading all of it: see Salvage.
std::unique_ptr<const Input> openForSalvage(const Path& path, JobControl& control);

} // namespace tare
