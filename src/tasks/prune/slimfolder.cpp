#include "tasks/prune/slimfolder.h"

#include "formats/naming.h"
#include "tasks/check/check.h"

#include <algorithm>

namespace tare {
namespace {

std::string nameWithin(const RunFile& folder, const Path& path)
{
    return path.lexically_relative(folder.path).generic_string();
}

/// The model files describe the optimizer's, and are of no use without them.
bool isZeroFile(const std::string& name)
{
    return name.ends_with("_states.pt") || name == "latest";
}

std::optional<Path> gatheredWeightsIn(const RunFile& folder)
{
    for (const RunFile::Content& content : folder.contents) {
        if (const auto name = weightsNameOf(nameWithin(folder, content.path)); name && !name->isShard)
            return content.path;
    }
    return std::nullopt;
}

} // namespace

std::expected<RunFile, Text> optimizerFilesOf(const RunFile& folder)
{
    RunFile going{.path = folder.path, .subfolders = folder.subfolders};
    for (const RunFile::Content& content : folder.contents) {
        const std::string name = nameWithin(folder, content.path);
        if (isZeroFile(name) && !gatheredWeightsIn(folder))
            return std::unexpected(Text::tr("Its optimizer files hold ZeRO's only weights in full precision."));
        if (isZeroFile(name) || name.starts_with("optimizer") || name.contains("-optimizer."))
            going.contents.push_back(content);
    }
    if (going.contents.empty())
        return std::unexpected(Text::tr("It has no files that hold only optimizer state."));
    return going;
}

void requireOtherWeights(const RunFile& folder, const RunFile& going, JobControl& control)
{
    const std::optional<Path> weights = gatheredWeightsIn(folder);
    if (!weights || std::ranges::none_of(going.contents, [&](const RunFile::Content& content) {
            return isZeroFile(nameWithin(folder, content.path));
        }))
        return;
    const Check check = checkInput({.path = *weights, .isNamed = true}, control);
    control.throwIfCancelled();
    if (check.status != Check::Status::Sound || !check.hasWeights)
        throw Error(Error::Code::Damaged,
                    check.hasWeights || !check.problems.empty() ? check.verdict() : Text::tr("It holds no weights."),
                    Text::tr("So ZeRO's files beside it stay."), weights->string());
    for (const RunFile::Content& content : folder.contents) {
        if (weightsNameOf(nameWithin(folder, content.path)))
            flushFile(content.path);
    }
}

} // namespace tare
