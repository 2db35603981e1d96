#include "tasks/replace/obstacles.h"

#include "base/strings.h"
#include "formats/naming.h"
#include "inputs/trainerfolder.h"
#include "jobs/publish/hubcache.h"
#include "models/frameworks/framework.h"
#include "models/series.h"
#include "models/statedict.h"

namespace tare {
namespace {

Error staysBecause(Text cause)
{
    return {Error::Code::Conflict, std::move(cause),
            Text::tr("Let the original stay, and convert it to a new file beside it.")};
}

bool hasOptimizer(const Checkpoint& checkpoint)
{
    const Node& root = *checkpoint.root;
    return !findModels(checkpoint, root).optimizerPaths.empty() || lookUp(&root, "optimizer_states") ||
           lookUp(&root, "optimizer");
}

bool hasResumableSuccessor(const Path& file, const SeriesName& series)
{
    std::pair last(series.count, Path());
    for (const FolderEntry& entry : entriesIfAny(std::filesystem::absolute(file).parent_path())) {
        if (const auto other = seriesOf(entry.path.filename().string());
            other && other->key == series.key && other->count > last.first)
            last = {other->count, entry.path};
    }
    return !last.second.empty() &&
           attempt({}, [&] { return hasOptimizer(openInput(last.second)->checkpoint); }).value_or(false);
}

bool wouldBeResumedFrom(const Path& file, const Checkpoint& checkpoint)
{
    const std::string name = file.filename().string();
    const std::optional<SeriesName> series = seriesOf(name);
    if (isTrainingStateFile(name) || (series && series->kind == SeriesName::Kind::Paired))
        return true;
    if (!hasOptimizer(checkpoint))
        return false;
    // Many scripts write one such file over and over.
    return series ? !hasResumableSuccessor(file, *series)
                  : isLatestName(name) ||
                        isOneOf(lowerCase(splitName(name).stem), {"checkpoint", "ckpt", "snapshot", "resume"});
}

std::optional<Error> obstacleInProgram(const Checkpoint& checkpoint)
{
    if (std::optional<Error> useless = uselessAsStateDict(checkpoint))
        return useless;
    const Contents contents = findModels(checkpoint, *checkpoint.root);
    const auto isModule = [&](const Model& model) {
        const Node* node = findPath(*checkpoint.root, model.stored.path);
        return node && isWholeModel(checkpoint, *node);
    };
    if (checkpoint.format == &torchScriptFormat || std::ranges::any_of(contents.models, isModule))
        return staysBecause(
            Text::tr("It is a whole network with its code, and its program could not load bare weights."));
    const auto wroteIt = [&](const Framework* one) { return !one->loader.empty() && one->wrote(*checkpoint.root); };
    const auto framework = std::ranges::find_if(allFrameworks(), wroteIt);
    // The programs that run diffusion models take a Lightning checkpoint's weights in any form.
    const ModelKind kind = identityOf(checkpoint, contents).kind;
    const bool isForDiffusion = std::ranges::contains(
        std::array{ModelKind::Checkpoint, ModelKind::DiffusionModel, ModelKind::Vae, ModelKind::ControlNet}, kind);
    if (framework != allFrameworks().end() && !isForDiffusion)
        return staysBecause(Text::tr("%1 saved it, and its %2 could not load safetensors.")
                                .with((*framework)->name, (*framework)->loader));
    return std::nullopt;
}

} // namespace

bool isPartOfFolder(const Path& file)
{
    const Path folder = std::filesystem::absolute(file).parent_path();
    const auto has = [&folder](const char* name) { return isThere(folder / name); };
    const std::optional<WeightsName> name = weightsNameOf(file.filename().string());
    return (name && (name->isShard || has("config.json") || has("adapter_config.json"))) ||
           isTrainerFolder(entryAt(folder));
}

std::optional<Error> obstacleToReplacing(const Input& input)
{
    const Path path = input.checkpoint.name;
    if (liesInHubCache(path.parent_path()))
        return staysBecause(Text::tr("It lies in Hugging Face's cache, where Tare writes nothing."));
    if (input.files.size() > 1 || input.model || !input.checkpoint.members.empty() || isPartOfFolder(path)) {
        return Error(
            Error::Code::Conflict,
            Text::tr("It is a model's folder or archive, or a part of one, and only single files are replaced."),
            Text::tr("Convert the folder to a new one, and remove the old one yourself."));
    }
    if (wouldBeResumedFrom(path, input.checkpoint))
        return staysBecause(Text::tr("Its training run would resume from it."));
    return obstacleInProgram(input.checkpoint);
}

std::optional<Error> obstacleInLinks(const Path& file, const std::optional<Path>& link)
{
    if (isLink(file))
        return staysBecause(Text::tr("It is a link."));
    if (link)
        return staysBecause(Text::tr("The link %1 leads to it.").with(link->string()));
    if (nameCountOf(file) > 1)
        return staysBecause(Text::tr("It has other names (hard links), which would keep its bytes."));
    return std::nullopt;
}

} // namespace tare
