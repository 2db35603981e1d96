#pragma once

#include "options/convertoptions.h"

namespace tare {

/// One of ConvertOptions, in the words that flags, presets, the saved queue and the options panel all use.
struct Setting {
    enum class Kind : std::uint8_t {
        Word,   ///< one of `words`
        Text,   ///< one value, or none
        List,   ///< any number
        Switch, ///< "false" or "true"
    };
    using Values = std::vector<std::string>;

    std::string_view key; ///< the flag, without its dashes
    Kind kind = Kind::Text;
    Values words;
    /// A preset says what to write, but neither where nor whether to replace anything.
    bool isInPreset = true;
    std::function<Values(const ConvertOptions&)> get;
    /// Throws a usage error that names a wrong value.
    std::function<void(ConvertOptions&, const Values&)> set;
    /// A file names it only where it is used, so that a preset can be handed to someone with an earlier Tare.
    bool isOmittedIfDefault = false;
};

const std::vector<Setting>& allSettings();
/// Null if there is none.
const Setting* findSetting(std::string_view key);

} // namespace tare
