#include "folders/runscan.h"

#include "checkpoint/strings.h"
#include "folders/naming.h"
#include "folders/runmarks.h"
#include "platform/folder.h"

#include <algorithm>
#include <utility>

namespace tare {
namespace {

using Reason = RunFile::Reason;

constexpr std::string_view trainerFolders = "/"; // stands in for an extension

bool isTrainerFolder(const FolderEntry& entry)
{
    const auto series = seriesOf(entry.path.filename().string());
    const auto has = [&](const char* name) { return stampOf(entry.path / name).has_value(); };
    return series && series->key == "checkpoint-/" && entry.isFolder &&
           std::ranges::any_of(std::array{trainerState, "optimizer.pt", "model.safetensors", "pytorch_model.bin"}, has);
}

/// Which run of its folder an entry belongs to. Empty for none.
std::string familyOf(const FolderEntry& entry)
{
    const std::string name = entry.path.filename().string();
    if (isTrainerFolder(entry))
        return std::string(trainerFolders);
    if (entry.isFolder)
        return {};
    const bool isPointer = isTextPointer({.path = entry.path});
    std::string extension = splitName(isPointer ? pointedAt({.path = entry.path}).name : name).extension;
    if (containerForExtension(extension) == Container::Torch && lowerCase(extension) != ".bin")
        return extension;
    return isPointer ? ".pth" : "";
}

RunFile fileAt(const FolderEntry& entry)
{
    RunFile file{.path = entry.path, .isFolder = entry.isFolder, .isLink = entry.isLink};
    file.contents = contentsOf(file.path);
    const std::string name = file.name();
    if (isTextPointer(file) || (isLatestName(name) && !isBestName(name)))
        file.reason = Reason::Pointer;
    else if (isBestName(name) && !name.starts_with('.'))
        file.reason = Reason::Best;
    else if (file.isLink)
        file.reason = Reason::Link;
    else if (!file.contents.empty())
        file.series = seriesOf(name);
    return file;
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
    Scanner(bool all, LinkTargets& targets, const JobControl& control)
        : m_all(all), m_targets(targets), m_control(control)
    {
    }

    std::vector<Run> runs;

    /// Inside a trainer's checkpoint folder, only links matter.
    void scan(const Path& folder, bool listsRuns)
    {
        m_control.throwIfCancelled();
        const std::vector<FolderEntry> entries = entriesOf(folder);
        m_targets.addFolder(folder);
        if (listsRuns)
            addRuns(folder, entries);
        for (const FolderEntry& entry : entries) {
            const std::string name = entry.path.filename().string();
            if (!entry.isFolder || name == ".git" || name.starts_with(".Trash"))
                continue;
            const auto scanned =
                attempt(entry.path.string(), [&] { scan(entry.path, listsRuns && !isTrainerFolder(entry)); });
            m_control.throwIfCancelled();
            if (!scanned)
                runs.push_back({.folder = entry.path, .problem = scanned.error()});
        }
    }

private:
    void addRuns(const Path& folder, const std::vector<FolderEntry>& entries)
    {
        std::map<std::string, Run> byFamily;
        for (const FolderEntry& entry : entries) {
            if (const std::string family = familyOf(entry); !family.empty())
                byFamily[family].files.push_back(fileAt(entry));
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
    LinkTargets& m_targets;
    const JobControl& m_control;
};

} // namespace

void LinkTargets::addFolder(const Path& folder)
{
    for (const FolderEntry& entry : entriesOf(folder)) {
        const RunFile link{.path = entry.path, .isLink = entry.isLink};
        if (!link.isLink && !isTextPointer(link))
            continue;
        const Pointed target = pointedAt(link);
        if (target.id)
            m_files.insert(*target.id);
        // The run may have been moved or copied since the link was made.
        const bool meansNamesake = !target.id || isBestName(link.name()) || isLatestName(link.name());
        if (const auto namesake = meansNamesake ? stampOf(folder / target.name) : std::nullopt)
            m_files.insert(namesake->id);
    }
}

bool LinkTargets::contains(const RunFile& file) const
{
    const auto isTarget = [this](const RunFile::Content& content) { return m_files.contains(content.stamp.id); };
    const auto folder = file.isFolder ? stampOf(file.path) : std::nullopt;
    return std::ranges::any_of(file.contents, isTarget) || (folder && m_files.contains(folder->id));
}

std::vector<Run> scanRuns(const Path& root, bool all, LinkTargets& targets, const JobControl& control)
{
    Scanner scanner(all, targets, control);
    scanner.scan(root, true);
    return std::move(scanner.runs);
}

std::vector<RunFile::Content> contentsOf(const Path& path)
{
    std::vector<RunFile::Content> contents;
    if (const auto stamp = stampOf(path); stamp && isRegularFile(path)) {
        contents.push_back({path, *stamp, nameCountOf(path)});
    } else if (entryAt(path).isFolder) {
        for (const FolderEntry& entry : entriesOf(path)) {
            if (!entry.isLink)
                std::ranges::move(contentsOf(entry.path), std::back_inserter(contents));
        }
    }
    return contents;
}

} // namespace tare
