#pragma once

#include "base/error.h"
#include "options/convertoptions.h"

namespace tare {

struct Preset {
    std::string name;
    /// How the window shows a built-in one. Empty for the user's.
    Text title;
    /// Of the user's.
    Path file;
    Result<ConvertOptions> options;
};

/// Where both programs keep what the user stores: settings, and the folders `presets` and `queues`.
Path configFolder();

/// The built-in ones, then the user's.
std::vector<Preset> allPresets();

/// By name, or from a file. Throws a usage error.
ConvertOptions loadPreset(const std::string& nameOrFile);

/// The file of one of the user's presets. Throws if the name cannot be used.
Path presetFileFor(const std::string& name);
/// Never replaces a file that is no preset, and another preset only if `replace` is set.
void savePreset(const Path& file, const ConvertOptions& options, bool replace);

/// The recipe's removals that `preset` does not have, for Recipe::mustMatch.
std::set<std::string> removalsBeyond(const Recipe& recipe, const Recipe& preset);

/// Gives `options` what a preset holds, and leaves the rest.
void applyPreset(ConvertOptions& options, const ConvertOptions& preset);

} // namespace tare
