#include "cli/scriptnames.h"

#include "base/strings.h"
#include "formats/naming.h"
#include "platform/folder.h"

namespace tare {
namespace {

namespace fs = std::filesystem;

/// The input as the scripts see it: cut at the last dot of its name. A model's folder or index gives its stem.
fs::path withoutLastExtension(fs::path input)
{
    if (isFolder(input)) {
        std::error_code error;
        input = input.has_filename() ? input : input.parent_path();
        return isOneOf(input.filename().string(), {".", ".."}) ? fs::canonical(input, error) : input;
    }
    const SplitName name = splitName(input.filename().string());
    return name.extension.contains(".index.") ? input.replace_filename(name.stem) : input.replace_extension();
}

} // namespace

Destination cleanDestination(const fs::path& input, const fs::path& output, const Format* format)
{
    const bool isInto = !output.has_filename() || isFolder(output);
    Destination destination{
        .extension = std::string(format->extensions.front()), .wantsHash = true, .createFolders = isInto};
    destination.base = isInto ? output / withoutLastExtension(input).filename() : fs::path(output).replace_extension();
    if (!isInto && output.has_extension())
        destination.extension = output.extension().string();
    return destination;
}

Destination convertSdDestination(const fs::path& input, const std::string& suffix, const Format* format)
{
    return {.base = withoutLastExtension(input).concat(suffix),
            .extension = format == &torchZipFormat ? ".ckpt" : std::string(format->extensions.front()),
            .createFolders = false};
}

} // namespace tare
