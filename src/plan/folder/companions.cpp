#include "plan/folder/companions.h"

#include "base/globs.h"
#include "base/limits.h"
#include "base/strings.h"
#include "formats/crc.h"

#include <array>

namespace tare {

std::string Companions::textOf(const std::string& name) const
{
    if (!has(name))
        return {};
    const File& file = files.at(name);
    return file.text ? *file.text : textOfCompanion(*file.bytes).value_or("");
}

std::optional<std::string> textOfCompanion(const Source& bytes)
{
    if (bytes.size() > limits::configBytes)
        return std::nullopt;
    checkCrc(bytes);
    return textFromFile(bytes.peek(0, bytes.size()));
}

bool isSettingsFile(std::string_view name)
{
    return matchesAny(
        {"*config*.json", "*args*.json", "*params*.json", "model_index.json", "*.yaml", "*.yml", "readme.md"},
        lowerCase(lastPart(name, '/')));
}

std::string_view nameOf(FileFate fate)
{
    constexpr std::array names{"copied", "edited",     "converted",    "training-state",
                               "hidden", "other-copy", "removed-part", "other-model"};
    return names[static_cast<std::size_t>(fate)];
}

Text describe(FileFate fate)
{
    switch (fate) {
    case FileFate::Copied: return Text::tr("copied");
    case FileFate::Edited: return Text::tr("edited");
    case FileFate::Converted: return Text::tr("converted");
    case FileFate::TrainingState: return Text::tr("left out as training state");
    case FileFate::Hidden: return Text::tr("left out as hidden");
    case FileFate::OtherCopy: return Text::tr("left out as other copies of the weights");
    case FileFate::RemovedPart: return Text::tr("left out with their part");
    case FileFate::OtherModels: break;
    }
    return Text::tr("left out as made for another kind of model");
}

} // namespace tare
