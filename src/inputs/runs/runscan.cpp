#include "inputs/runs/runscan.h"

#include "base/strings.h"
#include "formats/format.h"
#include "formats/naming.h"
#include "inputs/trainerfolder.h"
#include "jobs/publish/hubcache.h"

#include <algorithm>
#include <utility>

namespace tare {
namespace {

constexpr std::string_view trainerFolders = "/"; // stands in for an extension

/// Which run of its folder an entry belongs to. Empty for none.
std::string familyOf(const FolderEntry& entry)
{
    const std::string name = entry.path.filename().string();
    if (isTrainerFolder(entry))
        return std::string(trainerFolders);
    if (entry.isFolder)
        return {};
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

/// `inside` is the folder's path below the checkpoint's, with a slash at its end.
void addTrainerFiles(RunFile& checkpoint, const Path& folder, const std::string& inside)
{
    for (const FolderEntry& entry : entriesOf(folder)) {
        const std::string name = inside + entry.path.filename().string();
        const auto content = trainerFileKind(name) == TrainerFile::Foreign ? std::nullopt : contentAt(entry);
        if (content) {
            checkpoint.contents.push_back(*content);
        } else if (entry.isFolder && inside.empty() && isTrainerSubfolder(name)) {
            addTrainerFiles(checkpoint, entry.path, name + "/");
            checkpoint.subfolders.push_back(entry.path);
        } else {
            checkpoint.foreign.push_back(entry.path);
        }
    }
}

/// Nobody keeps runs or links in these, and most cannot be read.
bool isSystemFolder(const std::string& name)
{
    return name.starts_with(".Trash") ||
           isOneOf(lowerCase(name), {".git", "lost+found", "$recycle.bin", "system volume information", ".fseventsd",
                                     ".spotlight-v100", ".temporaryitems", ".documentrevisions-v100"});
}

std::string frameworkOf(const std::string& family, const Run& run)
{
    const auto has = [&run](std::string_view name) { return std::ranges::contains(run.files, name, &RunFile::name); };
    const auto isLightnings = [](const RunFile& file) { return file.name().contains("epoch="); };
    if (family == trainerFolders)
        return "Hugging Face Trainer";
    if (family == ".ckpt" && (has("last.ckpt") || std::ranges::any_of(run.files, isLightnings)))
        return "Lightning";
    if (has("last.pth.tar") || has("model_best.pth.tar"))
        return "timm";
    if (has("last_checkpoint"))
        return "mmengine";
    return has("latest.pth") ? "mmcv" : "";
}

class Scanner {
public:
    Scanner(bool all, const JobControl& control) : m_all(all), m_control(control) {}

    std::vector<Run> runs;
    Links links;

    /// Inside a trainer's checkpoint folder and in Hugging Face's cache, only links matter.
    void scan(const Path& folder, bool listsRuns)
    {
        m_control.throwIfCancelled();
        const std::vector<FolderEntry> entries = entriesOf(folder);
        links.addFolder(folder, entries);
        if (listsRuns)
            addRuns(folder, entries);
        for (const FolderEntry& entry : entries) {
            if (!entry.isFolder || isSystemFolder(entry.path.filename().string()))
                continue;
            const auto scanned = attempt(entry.path.string(), [&] {
                scan(entry.path, listsRuns && !isTrainerFolder(entry) && !isHubRepository(entry.path));
            });
            m_control.throwIfCancelled();
            if (!scanned) {
                runs.push_back({.folder = entry.path, .problem = scanned.error()});
                links.addUnreadable(entry.path, scanned.error());
            }
        }
    }

private:
    void addRuns(const Path& folder, const std::vector<FolderEntry>& entries)
    {
        std::map<std::string, Run> byFamily;
        for (const FolderEntry& entry : entries) {
            if (const std::string family = familyOf(entry); !family.empty())
                byFamily[family].files.push_back(runFileAt(entry));
        }
        for (auto& [family, run] : byFamily) {
            run.folder = folder;
            run.framework = frameworkOf(family, run);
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
        addTrainerFiles(file, file.path, "");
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

} // namespace tare
