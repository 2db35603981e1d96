#include "inputs/runs/runscan.h"

#include "base/strings.h"
#include "formats/format.h"
#include "formats/naming.h"
#include "inputs/trainerfolder.h"
#include "jobs/publish/hubcache.h"
#include "models/frameworks/framework.h"
#include "platform/walk.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace tare {
namespace {

constexpr std::string_view trainerFolders = "/"; // stands in for an extension
constexpr std::string_view pairedFiles = "paired.pth";

/// Which run of its folder an entry belongs to. Empty for none.
std::string familyOf(const FolderEntry& entry)
{
    const std::string name = entry.path.filename().string();
    if (isTrainerFolder(entry))
        return std::string(trainerFolders);
    if (entry.isFolder)
        return {};
    const SeriesName::Kind kind = seriesOf(name).value_or(SeriesName()).kind;
    if (kind != SeriesName::Kind::Plain || isOneOf(name, {"G_0.pth", "D_0.pth"}))
        return kind == SeriesName::Kind::Results ? ".safetensors" : std::string(pairedFiles);
    const bool isPointer = isTextPointerName(name);
    std::string extension = lowerCase(splitName(isPointer ? pointedAt(entry.path).name : name).extension);
    if (formatForExtension(extension) == &torchZipFormat && extension != ".bin")
        return extension;
    return isPointer ? ".pth" : "";
}

std::optional<RunFile::Content> contentAt(const FolderEntry& entry)
{
    const auto stamp = isRegularFile(entry.path) ? stampOf(entry.path) : std::nullopt;
    if (!stamp)
        return std::nullopt;
    return RunFile::Content{entry.path, *stamp, entry.isLink ? 0 : nameCountOf(entry.path)};
}

void addTrainerFiles(RunFile& checkpoint)
{
    const auto requireReadable = [](const Listing& listing) {
        if (listing.error)
            throw Error(*listing.error);
    };
    const auto sort = [&checkpoint](const FolderEntry& entry, const Listing& listing) {
        const std::string name = (listing.below / entry.path.filename()).generic_string();
        const auto content = trainerFileKind(name) == TrainerFile::Foreign ? std::nullopt : contentAt(entry);
        const bool isOwnFolder = entry.isFolder && isTrainerSubfolder(name);
        if (content)
            checkpoint.contents.push_back(*content);
        else
            (isOwnFolder ? checkpoint.subfolders : checkpoint.foreign).push_back(entry.path);
        return isOwnFolder;
    };
    walk(checkpoint.path, {}, {requireReadable, sort});
}

RunListing listingOf(const std::string& family, const Run& run)
{
    return {family == trainerFolders ? std::string_view() : family,
            {std::from_range, std::views::transform(run.files, &RunFile::name)}};
}

class Scanner {
public:
    Scanner(bool all, const JobControl& control) : m_all(all), m_control(control) {}

    std::vector<Run> runs;
    Links links;

    void scan(const Path& root, bool listsRuns)
    {
        if (listsRuns)
            m_mayHoldRuns.insert(Path());
        // Inside a trainer's checkpoint folder and in Hugging Face's cache, only links matter.
        const auto enters = [this](const FolderEntry& entry, const Listing& listing) {
            if (!entry.isFolder || isSystemFolder(entry.path.filename().string()))
                return false;
            if (m_mayHoldRuns.contains(listing.below) && !isTrainerFolder(entry) && !isHubRepository(entry.path))
                m_mayHoldRuns.insert(listing.below / entry.path.filename());
            return true;
        };
        walk(root, m_control.poll(), {std::bind_front(&Scanner::addFolder, this), enters});
    }

private:
    void addFolder(Listing& listing)
    {
        const Result<void> added = attempt(listing.folder.string(), [&] {
            if (listing.error)
                throw Error(*listing.error);
            links.addFolder(listing.folder, listing.entries);
            if (m_mayHoldRuns.contains(listing.below))
                addRuns(listing.folder, listing.entries);
        });
        if (added)
            return;
        if (listing.below.empty())
            throw Error(added.error());
        runs.push_back({.folder = listing.folder, .problem = added.error()});
        links.addUnreadable(listing.folder, added.error());
        listing.entries.clear();
    }

    void addRuns(const Path& folder, const std::vector<FolderEntry>& entries)
    {
        std::map<std::string, Run> byFamily;
        for (const FolderEntry& entry : entries) {
            if (const std::string family = familyOf(entry); !family.empty())
                byFamily[family].files.push_back(runFileAt(entry));
        }
        for (auto& [family, run] : byFamily) {
            run.folder = folder;
            run.framework = frameworkThatOwns(listingOf(family, run));
            run.isIncluded = m_all || family == ".pth";
            std::ranges::stable_sort(run.files, {}, [](const RunFile& file) {
                const SeriesName series = file.series.value_or(SeriesName());
                return std::tuple(!file.series, series.key, series.count);
            });
            runs.push_back(std::move(run));
        }
    }

    bool m_all;
    const JobControl& m_control;
    std::set<Path> m_mayHoldRuns;
};

} // namespace

std::vector<Run> scanRuns(const Path& root, bool all, const JobControl& control)
{
    Scanner scanner(all, control);
    scanner.scan(root, !liesInHubCache(root));
    for (Run& run : scanner.runs)
        scanner.links.applyTo(run);
    return std::move(scanner.runs);
}

Links scanLinks(const Path& root, const JobControl& control)
{
    Scanner scanner(false, control);
    scanner.scan(root, false);
    return std::move(scanner.links);
}

RunFile runFileAt(const FolderEntry& entry)
{
    using Reason = RunFile::Reason;
    RunFile file{.path = entry.path, .isFolder = entry.isFolder, .isLink = entry.isLink};
    file.id = stampOf(file.path).transform([](const FileStamp& stamp) { return stamp.id; });
    if (const auto content = contentAt(entry))
        file.contents = {*content};
    if (entry.isFolder) {
        addTrainerFiles(file);
        std::ranges::stable_sort(file.contents, {}, [&](const RunFile::Content& content) {
            return trainerFileKind(content.path.lexically_relative(file.path).generic_string());
        });
    }
    const std::string name = file.name();
    if (isTextPointerName(name) || (isLatestName(name) && !isBestName(name)))
        file.reason = Reason::Pointer;
    else if (isBestName(name) && !name.starts_with('.'))
        file.reason = Reason::Best;
    else if (file.isLink)
        file.reason = Reason::Link;
    else if (file.isFolder || !file.contents.empty())
        file.series = seriesOf(name);
    return file;
}

bool isSystemFolder(const std::string& name)
{
    return name.starts_with(".Trash") ||
           isOneOf(lowerCase(name), {".git", "lost+found", "$recycle.bin", "system volume information", ".fseventsd",
                                     ".spotlight-v100", ".temporaryitems", ".documentrevisions-v100"});
}

} // namespace tare
