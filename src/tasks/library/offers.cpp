#include "tasks/library/offers.h"

#include "base/strings.h"
#include "formats/naming.h"
#include "jobs/measure/damage.h"
#include "jobs/queue.h"
#include "tasks/prune/pruning.h"
#include "tasks/replace/obstacles.h"
#include "tasks/replace/replacement.h"

namespace tare {
namespace {

/// Whatever loads these takes safetensors too. Of any other kind, Tare does not know the program.
bool isLoadedInAnyFormat(ModelKind kind)
{
    using enum ModelKind;
    return std::ranges::contains(std::array{Checkpoint, DiffusionModel, TextEncoder, ImageEncoder, Lora, Embedding,
                                            ControlNet, IpAdapter, Vae, Upscaler},
                                 kind);
}

Remedy remedyOfReplacing(const LibraryModel& model)
{
    if (model.danger)
        return Remedy::Disarm;
    return model.trainingBytes > 0 ? Remedy::DropTraining : Remedy::MakeSafe;
}

bool isFreeToGo(const LibraryModel& model)
{
    return !model.isBound && !model.isInRun && model.otherNames.empty() && nameCountOf(model.path) == 1;
}

/// Not one that a downloader is still at work on, nor a trainer's, which may be worth a salvage.
void offerToRemoveBroken(LibraryModel& model)
{
    const bool isSmallStandIn = !model.format && model.isDamaged() &&
                                attempt({}, [&] { return sniffFile(model.path) <= FileKind::WebPage; }).value_or(false);
    const bool isCutShort =
        model.problem && model.problem->missingBytes > 0 && !isLatestName(model.name) && !isBestName(model.name);
    if ((isSmallStandIn || isCutShort) && isFreeToGo(model) && !markedUnfinished(model.path))
        model.offers = {
            {Remedy::RemoveBroken, model.bytes, {}, isCutShort && !isLoadedInAnyFormat(model.identity.kind)}};
}

/// Nothing, and an obstacle, if it cannot be done.
std::optional<Report::OutputFile> previewReplacing(LibraryModel& model, bool halves,
                                                   const std::shared_ptr<LinkWatch>& links, JobControl& control)
{
    Job job = replacementOf(model, halves, Disposal::Delete, links);
    job.mode = Job::Mode::Preview;
    const Report report = runJob(job, control);
    if (report.status == Report::Status::Planned)
        return report.outputs.front();
    if (report.error && model.offers.empty())
        model.obstacle = report.error->cause;
    return std::nullopt;
}

void offerToReplace(LibraryModel& model, const std::shared_ptr<LinkWatch>& links, JobControl& control)
{
    const bool needsReplacing = model.safety != LibraryModel::Safety::NoCode || model.trainingBytes > 0;
    const bool isWide =
        4 * model.wideBytes > model.bytes - std::min(model.bytes, model.trainingBytes) && model.format != &ggufFormat;
    if (!needsReplacing && !isWide)
        return;
    const auto first = previewReplacing(model, !needsReplacing, links, control);
    if (first && !isLoadedInAnyFormat(model.identity.kind) && !model.danger && model.format != &safetensorsFormat) {
        model.obstacle = Text::tr("Tare does not know the program that loads it, which may need this very file.");
        return;
    }
    if (first && first->wasThere) // offerRemovals() compares the two
        model.obstacle = Text::tr("%1 lies beside it, and has other weights.").with(first->path.filename().string());
    if (!first || first->wasThere)
        return;
    const std::uint64_t left = std::min(model.bytes, first->bytes);
    model.offers = {{needsReplacing ? remedyOfReplacing(model) : Remedy::Halve, model.bytes - left, first->path,
                     model.isInRun && !model.danger && needsReplacing}};
    if (const auto halved = needsReplacing && isWide ? previewReplacing(model, true, links, control) : std::nullopt)
        model.offers.push_back({Remedy::Halve, left - std::min(left, halved->bytes), halved->path});
}

void offerToRemoveTwin(LibraryModel& pickle, LibraryModel& twin, const std::shared_ptr<LinkWatch>& links,
                       JobControl& control)
{
    if (twin.problem || !holdsSameWeights(pickle.path, twin.path, control))
        return;
    pickle.duplicateOf = twin.path;
    pickle.isTwin = true;
    pickle.obstacle = {};
    if (!previewReplacing(pickle, false, links, control))
        return;
    const Remedy remedy = remedyOfReplacing(pickle);
    pickle.offers = {{remedy == Remedy::MakeSafe ? Remedy::RemoveCopy : remedy, pickle.bytes, twin.path}};
    std::erase_if(twin.offers, [](const Offer& offer) { return offer.remedy == Remedy::RemoveCopy; });
}

void offerToRemoveCopies(Library& library, JobControl& control)
{
    std::map<Path, LibraryModel*> byPath;
    for (LibraryModel& model : library.models)
        byPath[model.path] = &model;
    for (LibraryModel& model : library.models) {
        if (model.duplicateOf.empty() || !isFreeToGo(model))
            continue;
        const LibraryModel& staying = *byPath[model.duplicateOf];
        if (staying.isInRun && (isBestName(model.name) || isLatestName(model.name))) // its run goes by that name
            continue;
        // A cache may be emptied, and a run pruned.
        model.offers = {{Remedy::RemoveCopy, model.bytes, staying.path,
                         !model.sidecars.empty() || staying.isBound || staying.isInRun}};
        model.obstacle = {};
    }
    const auto links = std::make_shared<LinkWatch>();
    for (LibraryModel& model : library.models) {
        const auto twin =
            byPath.find(model.path.parent_path() / (splitName(model.path.filename().string()).stem + ".safetensors"));
        if (model.safety != LibraryModel::Safety::NoCode && !model.problem && model.offers.empty() &&
            twin != byPath.end() && twin->second != &model)
            offerToRemoveTwin(model, *twin->second, links, control);
    }
}

void offerToCleanRuns(Library& library, JobControl& control)
{
    std::set<Path> roots;
    std::map<Path, LibraryModel*> members;
    for (LibraryModel& model : library.models) {
        if (model.isInRun &&
            seriesOf(model.path.filename().string()).value_or(SeriesName()).kind != SeriesName::Kind::Results &&
            !model.root.empty()) {
            roots.insert(model.root);
            members[model.path] = &model;
        }
    }
    for (const Path& root : roots) {
        for (Run& run : planPruning(root, libraryPruneOptions(Disposal::Delete), control)) {
            for (RunFile& file : run.files) {
                const auto member = members.find(file.path);
                file.isTicked = file.isTicked && member != members.end() && !member->second->offer(Remedy::CleanRun);
                if (file.isTicked)
                    member->second->offers = {{Remedy::CleanRun, file.contents.front().names == 1 ? file.bytes() : 0}};
            }
            if (run.hasWork())
                library.runs.push_back(std::move(run));
        }
    }
}

/// The copy of what a clean-up would remove is no longer needless.
void spareLastCopies(Library& library)
{
    std::set<Path> going;
    for (const LibraryModel& model : library.models) {
        if (model.offer(Remedy::CleanRun))
            going.insert(model.path);
    }
    for (LibraryModel& model : library.models) {
        if (going.contains(model.duplicateOf))
            std::erase_if(model.offers, [](const Offer& offer) { return offer.remedy == Remedy::RemoveCopy; });
    }
}

} // namespace

Job replacementOf(const LibraryModel& model, bool halves, Disposal disposal, const std::shared_ptr<LinkWatch>& links)
{
    const Recipe halving{.precision = DType::Float16, .onlyShrinks = true};
    const Found input{.path = model.path, .subfolder = model.subfolder, .isNamed = model.root.empty()};
    Job job = replacementJob(input, {.recipe = halves ? halving : Recipe(), .disposal = disposal}, links);
    job.previewed = model.files;
    return job;
}

PruneOptions libraryPruneOptions(Disposal disposal)
{
    return {.all = true, .trash = disposal == Disposal::Trash};
}

void offerReplacements(Library& library, JobControl& control)
{
    const auto links = std::make_shared<LinkWatch>();
    {
        JobQueue planners;
        for (LibraryModel& model : library.models) {
            planners.add([&](JobControl& /*own*/) {
                JobControl quiet; // a preview takes no time, and is no part of the progress
                if (!control.cancelRequested)
                    std::ignore = attempt(
                        {}, [&] { model.problem ? offerToRemoveBroken(model) : offerToReplace(model, links, quiet); });
            });
        }
    }
    control.throwIfCancelled();
}

void offerRemovals(Library& library, Digests& digests, JobControl& control)
{
    findCopies(library, digests, control);
    offerToRemoveCopies(library, control);
    offerToCleanRuns(library, control);
    spareLastCopies(library);
}

} // namespace tare
