#include "inputs/discover.h"

#include "base/globs.h"
#include "base/strings.h"
#include "formats/format.h"
#include "formats/input.h"
#include "formats/naming.h"
#include "inputs/gaps.h"
#include "jobs/publish/hubcache.h"
#include "jobs/publish/publish.h"
#include "jobs/publish/shardset.h"
#include "platform/folder.h"
#include "platform/walk.h"

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>

namespace tare {
namespace {

namespace fs = std::filesystem;

/// A path that ends in its folder's name, also if it was given as "." or with a slash at the end.
Path withOwnName(const Path& folder)
{
    const Path trimmed = folder.has_filename() ? folder : folder.parent_path();
    std::error_code error;
    return isOneOf(trimmed.filename().string(), {"", ".", ".."}) ? fs::weakly_canonical(fs::absolute(trimmed), error)
                                                                 : trimmed;
}

void addFile(Found& found, const Path& path)
{
    if (const auto stamp = stampOf(path))
        found.files.push_back(stamp->id);
}

Found fileAt(const Path& path, const Path& subfolder)
{
    Found found{.path = path,
                .stem = splitName(nameInSnapshot(path)).stem,
                .folder = path.parent_path(),
                .subfolder = subfolder};
    addFile(found, path);
    return found;
}

/// A model that has its folder to itself is named after the folder, and its output goes beside that.
Found modelAt(const Path& index, const Path& subfolder, bool ownsFolder)
{
    Found found = fileAt(index, subfolder);
    for (const Path& part : filesOfModel(index))
        addFile(found, part);
    if (const std::string name = index.filename().string(); matchesGlob("*.*.index.*.json", name)) // that of a variant
        found.stem = name.substr(0, name.find('.')) + index.stem().extension().string();
    if (ownsFolder) {
        const Path folder = withOwnName(index.has_parent_path() ? index.parent_path() : ".");
        found.path = folder;
        if (folder.parent_path().filename() == "snapshots" && liesInHubCache(folder)) // it is named after a commit
            return found;
        found.stem = folder.filename().string();
        found.folder = folder.parent_path();
        found.subfolder = subfolder.parent_path();
    }
    return found;
}

/// Many other things end in `.bin`, so there the rest of the name has to tell.
bool isNamedLikeCheckpoint(const SplitName& name)
{
    if (lowerCase(name.extension) != ".bin")
        return formatForExtension(name.extension) != nullptr;
    const std::string stem = lowerCase(name.stem);
    return stem.contains("pytorch_model") || stem.starts_with("adapter_model") || stem.starts_with("learned_embeds") ||
           isOneOf(stem, {"optimizer", "scheduler", "training_args"});
}

/// A file that is named like a checkpoint but is not one has been damaged. Any other is a stranger.
void judgeByContent(Found& found)
{
    const SplitName name = splitName(found.path.filename().string());
    const std::string extension = lowerCase(name.extension);
    const Result<FileKind> kind = attempt(found.path.string(), [&] { return sniffFile(found.path); });
    if (kind == FileKind::Readable && formatOfFile(found.path) != &shardsFormat)
        return;
    const Error error = kind ? explainUnreadable(*kind) : kind.error();
    // Python's own .pth files are text.
    const bool isDamage = !kind || error.code == Error::Code::Damaged || *kind == FileKind::Unknown ||
                          (*kind == FileKind::PlainText && extension != ".pth");
    const bool isFailedBin = extension == ".bin" && (!kind || kind == FileKind::LfsPointer ||
                                                     (kind == FileKind::Empty && name.stem.contains("model")));
    if (isDamage && (isNamedLikeCheckpoint(name) || isFailedBin)) {
        found.error = error;
        found.error->file = found.path.string();
    } else {
        found.skipReason = error.cause;
    }
}

class InputSearch {
public:
    std::vector<Found> found;

    void search(const Path& root, const Poll& poll)
    {
        walk(root, poll, {std::bind_front(&InputSearch::takeModels, this), std::bind_front(&InputSearch::meet, this)});
    }

private:
    /// Takes the models that consist of several files out of the listing.
    void takeModels(Listing& listing)
    {
        if (listing.error) {
            found.push_back({.path = listing.folder, .error = listing.error});
            return;
        }
        std::set<FileId> taken;
        const auto isTaken = [&taken](const FolderEntry& entry) {
            const auto stamp = taken.empty() ? std::nullopt : stampOf(entry.path);
            return stamp && taken.contains(stamp->id);
        };
        const std::vector<Path> indexes = modelIndexesIn(listing.folder);
        for (const Path& index : indexes) {
            found.push_back(modelAt(index, listing.below, indexes.size() == 1));
            taken.insert_range(found.back().files);
        }
        std::erase_if(listing.entries, isTaken);
        taken.clear();
        for (const LoneShards& shards : loneShardsAmong(
                 std::ranges::to<std::vector>(std::views::transform(listing.entries, &FolderEntry::path)))) {
            addLoneShards(shards, listing.below);
            taken.insert_range(found.back().files);
        }
        std::erase_if(listing.entries, isTaken);
    }

    bool meet(const FolderEntry& entry, const Listing& listing)
    {
        if (TemporaryFile::isTemporaryName(entry.path.filename().string()))
            return false;
        if (isFolder(entry.path))
            return enters(entry);
        addEntry(entry, listing.below);
        return false;
    }

    bool enters(const FolderEntry& entry)
    {
        const std::string name = entry.path.filename().string();
        // What these hold is also there under its proper name, or only stands for a file that is not.
        if (name == ".git" ||
            (isOneOf(name, {"blobs", ".no_exist"}) && isHubRepository(withOwnName(entry.path.parent_path()))))
            return false;
        if (!entry.isLink && !isSetAsideFolder(entry))
            return true;
        found.push_back(
            {.path = entry.path,
             .skipReason = entry.isLink ? Text::tr("It is a link to a folder.") : describeSetAsideFolder()});
        return false;
    }

    void addLoneShards(const LoneShards& shards, const Path& subfolder)
    {
        Found& model = found.emplace_back(fileAt(shards.files.front(), subfolder));
        for (const Path& file : shards.files | std::views::drop(1))
            addFile(model, file);
        model.error = shards.error;
        model.isIncomplete = true;
    }

    void addEntry(const FolderEntry& entry, const Path& subfolder)
    {
        Found file = fileAt(entry.path, subfolder);
        if (isRegularFile(entry.path))
            judgeByContent(file);
        else
            file.skipReason =
                entry.isLink ? Text::tr("It is a link that leads to no file.") : Text::tr("It is not a regular file.");
        found.push_back(std::move(file));
    }
};

Found namedFile(const Path& path)
{
    const bool isDcpIndex = path.filename() == ".metadata";
    const bool isIndex = isDcpIndex || formatOfFile(path) == &shardsFormat;
    Found found = isIndex ? modelAt(path, {}, isDcpIndex) : fileAt(path, {});
    found.isNamed = true;
    return found;
}

/// Of several names for one file, one that the user gave counts, and then a real file before a symbolic link.
void skipSecondNames(std::vector<Found>& found)
{
    std::vector<std::pair<int, Found*>> ranked;
    for (Found& input : found) {
        if (!input.skipReason && !input.files.empty())
            ranked.emplace_back(input.isNamed ? 0 : 1 + (isLink(input.path) ? 1 : 0), &input);
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<int, Found*>::first);
    std::map<std::vector<FileId>, const Found*> firsts;
    for (const auto& [rank, input] : ranked) {
        const auto [first, isNew] = firsts.emplace(input->files, input);
        if (!isNew && (!input->isNamed || input->path == first->second->path)) {
            input->skipReason = Text::tr("It is the same file as %1.").with(first->second->path.string());
            input->isSecondName = !input->error;
            input->error.reset();
        }
    }
}

} // namespace

std::vector<Found> findInputs(const std::vector<Path>& given, const Poll& poll)
{
    InputSearch search;
    for (const Path& path : given) {
        const std::size_t before = search.found.size();
        if (!isFolder(path)) {
            search.found.push_back(namedFile(path));
            continue;
        }
        search.search(path, poll);
        if (isModelFolder(path) && search.found.size() > before)
            search.found[before].isNamed = true;
    }
    skipSecondNames(search.found);
    return std::move(search.found);
}

bool isModelFolder(const Path& path)
{
    return modelIndexesIn(path).size() == 1;
}

} // namespace tare
