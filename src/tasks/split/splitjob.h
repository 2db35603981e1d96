#pragma once

#include "jobs/job.h"
#include "options/options.h"

namespace tare {

struct SplitOptions {
    Path checkpoint;
    /// In the order of training.
    std::vector<Path> channelFiles;
    /// Empty for the current folder.
    Path outputFolder;
    std::vector<std::string> keepMeta;
    bool overwrite = false;
};

enum class SplitInput : std::uint8_t { Checkpoint, Config, ChannelFile };
/// By its name, for files that are given in no order.
SplitInput splitInputFor(const Path& file);

/// The channel files that the checkpoint's `meta` names or, failing that, the training `config`, which may be empty.
/// Throws if neither names them or they are not to be found.
std::vector<Path> findChannelFiles(const Path& checkpoint, const Path& config);

/// Reads the channel files. A fault in one becomes the job's refusal.
Job splitJob(const SplitOptions& options);

SplitOptions splitOptionsFrom(const Path& checkpoint, const GivenOptions& given);

} // namespace tare
