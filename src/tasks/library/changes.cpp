#include "tasks/library/changes.h"

#include "tasks/library/offers.h"
#include "tasks/prune/pruning.h"
#include "tasks/replace/obstacles.h"
#include "tasks/replace/trash.h"

namespace tare {
namespace {

/// `staying` are the files that make it needless.
Report removeModel(const LibraryModel& model, const std::vector<InputFile>& staying, Disposal disposal,
                   LinkWatch& links, const JobControl& control)
{
    const Result<Removal> removal = attempt(model.path.string(), [&] {
        control.throwIfCancelled();
        if (const std::optional<Error> obstacle =
                obstacleInLinks(model.path, links.linkTo(model.path, model.root, control.poll())))
            throw Error(obstacle->code, obstacle->cause);
        for (const InputFile& file : staying)
            flushFile(file.path);
        requireUnchanged(staying);
        requireUnchanged(model.files);
        return disposeOf(model.files.front(), disposal);
    });
    if (removal)
        return {.status = Report::Status::Done, .input = model.path, .removals = {*removal}};
    const bool isCancelled = removal.error().code == Error::Code::Cancelled;
    return {.status = isCancelled ? Report::Status::Cancelled : Report::Status::Failed,
            .input = model.path,
            .error = removal.error()};
}

Text titleOf(const Change& change, const LibraryModel& model)
{
    const std::string result = change.offer.result.filename().string();
    if (!model.duplicateOf.empty() && change.offer.result == model.duplicateOf)
        return Text::tr("Remove: the same as %1").with(result);
    switch (change.offer.remedy) {
    case Remedy::RemoveBroken: return Text::tr("Remove a broken download");
    case Remedy::Halve: return Text::tr("Halve to fp16");
    case Remedy::DropTraining:
        return change.halves ? Text::tr("Drop training state, and halve") : Text::tr("Drop training state");
    default: return change.halves ? Text::tr("Make safe, and halve") : Text::tr("Make safe");
    }
}

void addRunSteps(std::vector<Step>& steps, const Library& library, const std::map<Path, Path>& rootOfTicked,
                 Disposal disposal)
{
    std::map<Path, std::shared_ptr<FreshLinks>> linksByRoot;
    for (Run run : library.runs) {
        for (RunFile& file : run.files)
            file.isTicked = file.isTicked && rootOfTicked.contains(file.path);
        if (!run.hasWork())
            continue;
        const Path& root = rootOfTicked.at(std::ranges::find_if(run.files, &RunFile::isTicked)->path);
        const auto links = linksByRoot.try_emplace(root, std::make_shared<FreshLinks>(root)).first->second;
        steps.push_back({Text::tr("Remove older checkpoints"), run.folder,
                         [run, links, options = libraryPruneOptions(disposal)](JobControl& control) {
                             Run pruned = run;
                             pruneRun(pruned, options, false, *links, control);
                             return reportOn(pruned, options);
                         }});
    }
}

} // namespace

std::vector<Change> changesFor(const Library& library, const std::set<Remedy>& remedies)
{
    std::vector<Change> changes;
    for (std::size_t at = 0; at < library.models.size(); ++at) {
        const std::vector<Offer>& offers = library.models[at].offers;
        if (offers.empty() || !remedies.contains(offers.front().remedy))
            continue;
        Change& change = changes.emplace_back(at, offers.front(),
                                              offers.back().remedy == Remedy::Halve && remedies.contains(Remedy::Halve),
                                              !offers.front().isDoubtful);
        if (change.halves) {
            change.offer.saving = library.models[at].saving();
            change.offer.result = offers.back().result;
        }
    }
    std::ranges::stable_sort(changes, {}, [](const Change& change) { return change.offer.remedy; });
    return changes;
}

std::vector<Step> stepsFor(const Library& library, const std::vector<Change>& changes, Disposal disposal)
{
    const auto links = std::make_shared<LinkWatch>();
    std::map<Path, const LibraryModel*> byPath;
    for (const LibraryModel& model : library.models)
        byPath[model.path] = &model;
    std::vector<Step> steps;
    std::vector<Step> twins;
    std::vector<Step> replacements;
    std::map<Path, Path> rootOfTicked;
    for (const Change& change : changes | std::views::filter(&Change::isTicked)) {
        const LibraryModel& model = library.models[change.model];
        const Remedy remedy = change.offer.remedy;
        if (remedy == Remedy::CleanRun) {
            rootOfTicked[model.path] = model.root;
        } else if (remedy == Remedy::RemoveBroken || (remedy == Remedy::RemoveCopy && !model.isTwin)) {
            const auto staying =
                remedy == Remedy::RemoveCopy ? byPath.at(model.duplicateOf)->files : std::vector<InputFile>();
            steps.push_back({titleOf(change, model), model.path, [=](JobControl& control) {
                                 return removeModel(model, staying, disposal, *links, control);
                             }});
        } else {
            const auto work = [=](JobControl& control) {
                Report report = runJob(replacementOf(model, change.halves, disposal, links), control);
                // The danger has gone with the original.
                std::erase_if(report.warnings, [&](const Text& warning) {
                    return model.danger && !report.error && warning.shown() == model.danger->explanation().shown();
                });
                return report;
            };
            (model.isTwin ? twins : replacements).push_back({titleOf(change, model), model.path, work});
        }
    }
    steps.append_range(twins);
    addRunSteps(steps, library, rootOfTicked, disposal);
    steps.append_range(replacements);
    return steps;
}

} // namespace tare
