#include "base/strings.h"
#include "checkpoint/precisions.h"
#include "cli/command.h"
#include "cli/console.h"
#include "cli/json.h"
#include "cli/runner.h"
#include "tasks/library/listing.h"
#include "tasks/library/offers.h"

namespace tare {
namespace {

Json pathsJson(const std::vector<Path>& paths)
{
    return listOf(paths, [](const Path& path) { return path.string(); });
}

Json textOrNull(std::string_view text)
{
    return text.empty() ? Json() : Json(text);
}

Json libraryModelJson(const LibraryModel& model)
{
    const char* fault = model.isDamaged() ? "damaged" : "unreadable";
    const auto offerJson = [](const Offer& offer) {
        return Json{
            {"action", nameOf(offer.remedy)}, {"saving", offer.saving}, {"result", textOrNull(offer.result.string())}};
    };
    Json json{{"path", model.path.string()},
              {"bytes", model.bytes},
              {"format", textOrNull(model.format ? model.format->name : "")},
              {"kind", nameOf(model.identity.kind)},
              {"family", textOrNull(model.identity.family)},
              {"precision", textOrNull(model.precision ? shortNameOf(*model.precision) : "")},
              {"rank", model.identity.rank == 0 ? Json() : Json(model.identity.rank)},
              {"safety", nameOf(model.safety)},
              {"status", model.problem ? fault : "ok"},
              {"saving", model.saving()},
              {"duplicate_of", textOrNull(model.duplicateOf.string())},
              {"sidecars", pathsJson(model.sidecars)},
              {"other_names", pathsJson(model.otherNames)},
              {"triggers", model.notes.triggers},
              {"tags", listOf(model.notes.tags,
                              [](const auto& tag) { return Json{{"tag", tag.first}, {"count", tag.second}}; })},
              {"suggestions", listOf(model.offers, offerJson)},
              {"stays_because", textOrNull(model.obstacle.shown())}};
    if (model.problem)
        json["error"] = toJson(*model.problem);
    return json;
}

std::string formatModels(const Library& library)
{
    std::vector<std::vector<std::string>> rows{
        {Text::tr("Size").shown(), Text::tr("Kind").shown(), Text::tr("Base").shown(), Text::tr("Type").shown(),
         Text::tr("State").shown(), Text::tr("Could free").shown(), Text::tr("Model").shown()}};
    for (const LibraryModel& model : library.models) {
        rows.push_back({formatBytes(model.bytes), describe(model.identity.kind).shown(),
                        printable(model.identity.family),
                        std::string(model.precision ? shortNameOf(*model.precision) : ""), stateOf(model).shown(),
                        model.saving() == 0 ? "" : formatBytes(model.saving()), printable(model.path.string())});
    }
    return formatTable(rows);
}

void printSuggestions(const Library& library)
{
    std::map<Remedy, std::pair<std::size_t, std::uint64_t>> sums;
    for (const Offer& offer : library.models | std::views::transform(&LibraryModel::offers) | std::views::join) {
        ++sums[offer.remedy].first;
        sums[offer.remedy].second += offer.saving;
    }
    std::vector<std::vector<std::string>> rows;
    rows.reserve(sums.size());
    for (const auto& [remedy, sum] : sums)
        rows.push_back({"  " + describe(remedy, sum.first).shown(),
                        remedy <= Remedy::MakeSafe ? Text::tr("safer").shown() : formatBytes(sum.second)});
    if (rows.empty())
        return;
    printResult("\n" + Text::tr("Suggestions:").shown() + "\n" + formatTable(rows) + "\n");
    printResult(
        Text::tr("Nothing was changed. The window's Library does all of these. So do \"tare prune\" for runs, and for "
                 "pickles and fp32 \"tare convert --replace-original trash\" with the preset make-safe or save-space.")
            .shown());
}

Exit scan(const Arguments& arguments)
{
    if (arguments.positional.empty())
        throw usageError(Text::tr("Give at least one file or folder."));
    Library library;
    runWatched({}, [&](JobControl& control) {
        library = listModels({arguments.positional.begin(), arguments.positional.end()}, control);
        if (arguments.has("--list"))
            return;
        Digests digests;
        offerReplacements(library, control);
        offerRemovals(library, digests, control);
    });
    for (const Error& problem : library.problems)
        printMessage(Text::tr("error: %1").with(problem.message()).shown());
    if (arguments.has("--json")) {
        printResult(dump({{"models", listOf(library.models, libraryModelJson)},
                          {"bytes", library.bytes()},
                          {"errors", listOf(library.problems, [](const Error& error) { return toJson(error); })}}));
    } else {
        std::ranges::stable_sort(library.models, std::greater(), &LibraryModel::bytes);
        if (!library.models.empty())
            printResult(formatModels(library) + "\n");
        printResult(Text::tr("%n model(s), %1", nullptr, std::ssize(library.models))
                        .with(formatBytes(library.bytes()))
                        .shown());
        printSuggestions(library);
    }
    return library.problems.empty() ? Exit::Done : Exit::Failed;
}

} // namespace

Command scanCommand()
{
    return {"scan",
            "PATH... [--list]",
            Text::tr("List the models in folders: what they are, which are unsafe or copies, and what could be freed."),
            {{"--list", "", "", Text::tr("Only list them, from their indexes. Look for neither copies nor savings.")}},
            {"tare scan ComfyUI/models", "tare scan /data ~/.cache/huggingface --json"},
            scan};
}

} // namespace tare
