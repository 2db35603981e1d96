#include "tasks/convert/watch.h"

#include "formats/format.h"
#include "formats/naming.h"
#include "inputs/kinship.h"
#include "jobs/measure/damage.h"
#include "jobs/publish/origin.h"
#include "platform/folder.h"
#include "platform/walk.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace tare {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

// A file that opens has its whole length, but some programs set the length first. So it must also have been left alone.
constexpr auto quietTime = 2s;
// One that does not open may belong to a writer that is stalled. In the end it counts as damaged.
constexpr auto patience = 60s;

/// Trainers and browsers save under a temporary name first.
bool isPassingName(const std::string& name)
{
    return name.starts_with("tmp") || name.contains(".tmp") || name.contains("_tmp.") || name.ends_with(".part") ||
           name.ends_with(".partial") || name.ends_with(".crdownload") ||
           (name.starts_with('.') && name != ".metadata");
}

/// A log grows all the time, and is no reason to look at the checkpoints again.
bool isNoPartOfAnyModel(const Path& path)
{
    const std::string name = path.filename().string();
    if (formatForName(path) || name.contains(".index.") || name.ends_with(".distcp") || name.ends_with(".metadata"))
        return false;
    return name.starts_with("events.out.tfevents.") || name.ends_with(".wandb") ||
           attempt({}, [&] { return sniffFile(path) == FileKind::PlainText; }).value_or(false);
}

bool liesIn(const Path& path, const Path& folder)
{
    std::error_code error;
    const Path relative = fs::relative(path, folder, error);
    return !error && !relative.empty() && *relative.begin() != "..";
}

/// An output is passed over only if it is known to be up to date.
IfExists ifExistsFor(const Found& input, const ConvertOptions& options)
{
    const std::optional<Path> existing = existingOutputOf(input, options);
    const Kinship kinship = existing ? kinshipOf(*existing, input.path) : Kinship::Unknown;
    const bool isOwn = existing && kinship == Kinship::Stale && originOf(*existing).value_or(Origin()).wasUnattended;
    if (isOwn || options.ifExists == IfExists::Overwrite)
        return IfExists::Overwrite;
    return kinship == Kinship::Current ? IfExists::Skip : IfExists::Refuse;
}

} // namespace

FolderWatch::FolderWatch(std::vector<Path> folders, Existing existing)
    : m_folders(std::move(folders)), m_existing(existing)
{
}

FolderWatch::Seen FolderWatch::seenAgain(const Path& path, FileStamp stamp, Clock::time_point now) const
{
    stamp.changedNs = 0; // a new hard link moves it
    if (const auto known = m_files.find(path); known != m_files.end() && known->second.stamp == stamp)
        return known->second;
    return {stamp, now, !m_hasLooked, !m_hasLooked && m_existing == Existing::Ignore};
}

void FolderWatch::look(Clock::time_point now, const Poll& stop)
{
    std::map<Path, Seen> files;
    const auto keepIfUnreadable = [&](const Listing& listing) {
        if (listing.error) // perhaps only for a moment, so what was in it is not forgotten
            std::ranges::copy_if(m_files, std::inserter(files, files.end()), [&](const auto& seen) {
                return seen.first.native().starts_with((listing.folder / "").native());
            });
    };
    const auto see = [&](const FolderEntry& entry, const Listing& /*listing*/) {
        if (isPassingName(entry.path.filename().string()))
            return false;
        if (const auto stamp = isRegularFile(entry.path) ? stampOf(entry.path) : std::nullopt)
            files[entry.path] = seenAgain(entry.path, *stamp, now);
        return true;
    };
    for (const Path& folder : m_folders)
        walk(folder, stop, {keepIfUnreadable, see});

    // What was beside the mark of an unfinished save may have been given up on.
    for (const Path& gone : std::views::keys(m_files)) {
        if (!isUnfinishedMark(gone.filename().string()) || files.contains(gone))
            continue;
        for (auto& [path, seen] : files)
            seen.isSettled = seen.isSettled && !path.native().starts_with((gone.parent_path() / "").native());
    }
    m_files = std::move(files);
    m_hasLooked = true;
}

bool FolderWatch::isOwnOutput(const Found& input, const ConvertOptions& options, bool wasThereAtStart) const
{
    if (const auto made = m_outputs.find(headOfModel(input.path));
        made != m_outputs.end() && made->second == stampOf(made->first))
        return true;
    const auto holdsWatched = [&](const Path& folder) { return liesIn(folder, options.outputFolder); };
    if (!options.outputFolder.empty() && liesIn(input.path, options.outputFolder) &&
        std::ranges::none_of(m_folders, holdsWatched))
        return true;

    // An earlier watch made it, and its input may be gone.
    if (isFolder(input.path))
        return originOf(input.path).value_or(Origin()).wasUnattended || input.stem.ends_with("-clean") ||
               (options.recipe.precision &&
                input.stem.ends_with("-" + std::string(precisionNameOf(*options.recipe.precision))));
    const SplitName name = splitName(input.path.filename().string());
    if (name.extension != options.recipe.format->extensions.front())
        return false;
    if (options.hashName)
        return stemBeforeHash(name.stem).has_value();
    if (options.recipe.precision)
        return name.stem.ends_with("-" + std::string(precisionNameOf(*options.recipe.precision)));
    return options.outputFolder.empty() &&
           (name.stem.ends_with("-clean") || (wasThereAtStart && !options.recipe.format->holdsObjects));
}

bool FolderWatch::isRipe(const Found& input, Clock::time_point now) const
{
    Clock::time_point lastChange;
    const Path folder = input.isModelFolder ? input.path.lexically_normal() : Path();
    for (const auto& [path, seen] : m_files) {
        // The tokenizer comes after the weights.
        if (std::ranges::contains(input.files, seen.stamp.id) ||
            (!folder.empty() && path.parent_path().lexically_normal() == folder))
            lastChange = std::max(lastChange, seen.since);
    }
    if (now - lastChange < quietTime || m_busy.contains(input.path))
        return false;
    const auto opened = attempt({}, [&] { openInput(input.path); });
    return (opened && !input.error && !markedUnfinished(input.path)) || now - lastChange >= patience;
}

std::vector<Conversion> FolderWatch::poll(const ConvertOptions& options, const Poll& stop)
{
    const Clock::time_point now = Clock::now();
    const std::scoped_lock lock(m_mutex);
    look(now, stop);
    std::map<FileId, std::vector<Seen*>> unsettled;
    for (auto& [path, seen] : m_files) {
        if (seen.isSettled || now - seen.since < quietTime)
            continue;
        seen.isSettled = isNoPartOfAnyModel(path);
        if (!seen.isSettled)
            unsettled[seen.stamp.id].push_back(&seen);
    }
    if (unsettled.empty())
        return {};

    // The whole folder is planned, since what is an output, a second name or a clash depends on the other files.
    std::vector<Found> inputs = findInputs(m_folders, stop, Steps::Each);
    std::erase_if(inputs, [this](const Found& input) {
        return input.files.size() == 1 && !m_files.contains(input.path) && !isFolder(input.path);
    });
    const std::vector<Job> jobs = conversionBatch(inputs, options);
    std::vector<Conversion> due;
    std::set<FileId> waiting;
    for (std::size_t at = 0; at < inputs.size(); ++at) {
        Found& input = inputs[at];
        const auto file = std::ranges::find_if(input.files, [&](const FileId& id) { return unsettled.contains(id); });
        // A new name for an old file makes only that name due.
        if (file == input.files.end() || jobs[at].skipReason ||
            (m_files.contains(input.path) && input.files.size() == 1 && m_files[input.path].isSettled))
            continue;
        const bool wasThere = unsettled[*file].front()->wasThereAtStart;
        if (isOwnOutput(input, options, wasThere))
            continue;
        if (!isRipe(input, now)) {
            waiting.insert(input.files.begin(), input.files.end());
            continue;
        }
        input.error = jobs[at].refusal;
        input.isNamed = false;
        input.isSecondName = false;
        input.skipReason.reset();
        due.push_back({input, options, true});
        due.back().options.ifExists = ifExistsFor(input, options);
        m_busy.insert(input.path);
    }
    for (const auto& [id, names] : unsettled) {
        for (Seen* seen : names)
            seen->isSettled = !waiting.contains(id);
    }
    return due;
}

void FolderWatch::noteResult(const Report& report)
{
    const std::scoped_lock lock(m_mutex);
    m_busy.erase(report.input);
    for (const Report::OutputFile& output : report.outputs) {
        if (const auto stamp = report.status == Report::Status::Done ? stampOf(output.path) : std::nullopt)
            m_outputs[output.path] = *stamp;
    }
}

} // namespace tare
