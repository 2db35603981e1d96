#pragma once

#include "jobs/device.h"
#include "plan/destination.h"
#include "plan/recipe.h"
#include "platform/file.h"

namespace tare {

/// Everything that `convert` and the Convert page let the user choose.
struct ConvertOptions {
    Recipe recipe;
    /// At most one of these. With neither, each output goes beside its input.
    Path outputFile;
    Path outputFolder;
    Layout layout = Layout::Auto;
    /// Where the config and the tokenizer of a folder come from.
    Path filesFrom;
    bool hashName = false;
    IfExists ifExists = IfExists::Refuse;
    Disposal disposal = Disposal::Keep;
    Device device = Device::Auto;

    bool operator==(const ConvertOptions&) const = default;
};

} // namespace tare
