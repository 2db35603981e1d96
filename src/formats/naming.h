#pragma once
#include "formats/format.h"

namespace tare {

struct SplitName {
    std::string stem;
    std::string extension; ///< with its dot
};

/// `.pth.tar` and `.safetensors.index.json` are one extension; `v1.5` and `model.ckpt-1000` have none.
SplitName splitName(const std::string& fileName);

/// The stem before the dash and the eight hex digits that `--hash-name` adds; nothing if it has none.
std::optional<std::string> stemBeforeHash(const std::string& stem);

/// Null unless its extension promises one that Tare writes.
const Format* formatForName(const std::filesystem::path& file);
/// Throws a usage error if the name promises another format than Tare's two.
void requireWritableFormat(const std::filesystem::path& output);

} // namespace tare
