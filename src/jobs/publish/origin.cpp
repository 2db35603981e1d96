#include "jobs/publish/origin.h"

#include "formats/crc.h"

#include <format>
#include <mutex>
#include <sstream>

namespace tare {
namespace {

/// A label outlives a rewrite of its file, so it starts with what that would change.
std::string labelStartFor(const FileStamp& stamp)
{
    return std::format("1 {} {} ", stamp.size, stamp.modifiedNs);
}

struct RememberedOrigins {
    std::mutex mutex;
    std::map<std::pair<FileId, std::string>, Origin> byFile;
};

RememberedOrigins& rememberedOrigins()
{
    static RememberedOrigins origins;
    return origins;
}

} // namespace

std::uint32_t Origin::placeOf(const Path& input)
{
    std::error_code ignored;
    const Path folder =
        std::filesystem::weakly_canonical(std::filesystem::absolute(input, ignored).parent_path(), ignored);
    return crc32Of((folder / input.filename()).string());
}

std::uint32_t Origin::stateOf(const std::vector<InputFile>& files)
{
    std::uint32_t crc = 0;
    for (const auto& [path, stamp] : files)
        crc = crc32Of(std::format("{} {} {} ", stamp.id.inode, stamp.size, stamp.modifiedNs), crc);
    return crc;
}

void labelWithOrigin(const File& output, const Origin& origin)
{
    output.setLabel(labelStartFor(output.stamp()) + std::format("{} {} {} {} {:d} {:d} {:d} {}", origin.place,
                                                                origin.state, origin.inputTimeNs, origin.takenBytes,
                                                                origin.wasUnattended, origin.isAverage,
                                                                origin.isNamedByHash, origin.recipe));
}

void rememberOrigin(const Path& output, const Origin& origin)
{
    const std::scoped_lock lock(rememberedOrigins().mutex);
    if (const auto stamp = stampOf(output))
        rememberedOrigins().byFile[{stamp->id, labelStartFor(*stamp)}] = origin;
}

std::optional<Origin> originOf(const Path& model)
{
    const Path output = headOfModel(model);
    const auto stamp = stampOf(output);
    if (!stamp)
        return std::nullopt;
    const std::string start = labelStartFor(*stamp);
    if (const std::string label = labelOf(output); label.starts_with(start)) {
        std::istringstream rest(label.substr(start.size()));
        if (Origin origin; rest >> origin.place >> origin.state >> origin.inputTimeNs >> origin.takenBytes >>
                           origin.wasUnattended >> origin.isAverage >> origin.isNamedByHash) {
            rest >> origin.recipe;
            return origin;
        }
    }
    const std::scoped_lock lock(rememberedOrigins().mutex);
    const auto found = rememberedOrigins().byFile.find({stamp->id, start});
    return found == rememberedOrigins().byFile.end() ? std::nullopt : std::optional(found->second);
}

} // namespace tare
