#include "inputs/discover.h"

#include "base/globs.h"
#include "base/strings.h"
#include "formats/archive/archive.h"
#include "formats/format.h"
#include "formats/gguf/gguf.h"
#include "formats/input.h"
#include "formats/naming.h"
#include "inputs/companions.h"
#include "inputs/gaps.h"
#include "jobs/publish/hubcache.h"
#include "jobs/publish/publish.h"
#include "jobs/publish/shardset.h"
#include "models/series.h"
#include "platform/folder.h"
#include "platform/walk.h"

#include <algorithm>
#include <functional>
#include <map>
#include <ranges>

namespace tare {
namespace {

namespace fs = std::filesystem;

void addFile(Found& found, const Path& path)
{
    if (const auto stamp = stampOf(path))
        found.files.push_back(stamp->id);
}

Found fileAt(const Path& path, const Path& subfolder)
{
    const std::string stem = splitName(nameInSnapshot(path)).stem;
    Found found{.path = path,
                .stem = path.extension() == ".gz" ? splitName(stem).stem : stem,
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

/// The files of its weights, with their shards.
std::vector<Path> filesOf(const FolderModel& model, const Path& folder)
{
    std::vector<Path> files;
    for (const StoredWeights& part : model.parts) {
        for (const std::string& name : part.files)
            files.push_back(folder / Path(name).make_preferred());
        if (part.files.front().ends_with(".json"))
            files.append_range(filesOfModel(files.back()));
    }
    return files;
}

Found folderAt(const Listing& listing, const std::vector<Path>& files)
{
    const Path folder = withOwnName(listing.folder);
    const SplitName name = splitName(folder.filename().string()); // Lightning's last.ckpt may be one
    Found found{.path = folder,
                .stem = formatForExtension(name.extension) ? name.stem : folder.filename().string(),
                .folder = folder.parent_path(),
                .subfolder = listing.below.parent_path(),
                .isNamed = listing.below.empty(),
                .isModelFolder = true};
    for (const Path& file : files)
        addFile(found, file);
    if (found.folder.filename() == "snapshots" && liesInHubCache(folder)) { // it is named after a commit
        const std::string repository = withOwnName(found.folder / "..").filename().string();
        found.stem = repository.substr(std::min(repository.rfind("--") + 2, repository.size()));
        found.subfolder = listing.below.empty() ? Path() : listing.below;
    }
    return found;
}

/// By its directory alone, which a gzipped one does not have.
bool isArchivedFolder(const Path& file)
{
    const auto look = [&] {
        const Format* format = formatOfFile(file);
        const auto archive =
            format == &torchZipFormat || format == &tarFormat ? archiveIn(openFile(file), file.string()) : std::nullopt;
        return archive && std::ranges::all_of(archive->members,
                                              [](const Archive::Member& member) { return member.model.ownsFolder(); });
    };
    return !formatForName(file) && attempt({}, look).value_or(false);
}

/// Looking into one takes unpacking all of it, so a search does that only where the name promises a model.
bool isGzippedModel(const std::string& name)
{
    return name.ends_with(".nemo") || name == "model.tar.gz";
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

/// The first file of a split GGUF stands for them all. If that is lost, the first that is left does.
void addSplitFiles(Found& found)
{
    const std::string name = found.path.filename().string();
    const ShardName shard = shardNameOf(name).value_or(ShardName());
    for (std::size_t number = 1; number <= shard.count && !found.skipReason; ++number) {
        const Path part = found.path.parent_path() / splitFileName(name, number);
        if (number < shard.number && stampOf(part))
            found.skipReason = Text::tr("It is a part of %1.").with(part.filename().string());
        else if (number > shard.number)
            addFile(found, part);
    }
    if (shard.count > 0)
        found.stem = splitName(shard.whole).stem;
}

/// A file that is named like a checkpoint but is not one has been damaged. Any other is a stranger.
void judgeByContent(Found& found)
{
    const SplitName name = splitName(found.path.filename().string());
    const std::string extension = lowerCase(name.extension);
    const Result<FileKind> kind = attempt(found.path.string(), [&] { return sniffFile(found.path); });
    if ((kind == FileKind::Readable && formatOfFile(found.path) != &shardsFormat) ||
        (kind == FileKind::Compressed && isGzippedModel(found.path.filename().string()))) {
        found.isModelFolder = isArchivedFolder(found.path);
        found.format = formatOfFile(found.path);
        if (found.format == &ggufFormat)
            addSplitFiles(found);
        return;
    }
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
        found.isNoCheckpoint = kind == FileKind::PlainText || kind == FileKind::Unknown ||
                               kind == FileKind::AppleDouble || kind == FileKind::Empty || kind == FileKind::WebPage ||
                               kind == FileKind::Readable;
    }
}

class InputSearch {
public:
    explicit InputSearch(Steps steps) : m_steps(steps) {}

    std::vector<Found> found;

    /// Hands over those that nothing more can be added to.
    void drain(const std::function<void(Found)>& use, bool isAtEnd)
    {
        for (const std::size_t end = isAtEnd || m_owners.empty() ? found.size() : m_owners.front().place;
             m_drained < end; ++m_drained)
            use(std::exchange(found[m_drained], {}));
    }

    void search(const Path& root, const Poll& poll, const std::function<void(Listing&)>& sift = {})
    {
        m_owners.clear();
        const auto enter = [&](Listing& listing) {
            takeModels(listing);
            if (sift)
                sift(listing);
        };
        walk(root, poll, {enter, std::bind_front(&InputSearch::meet, this)});
    }

private:
    /// A model's folder that the search is in.
    struct Owner {
        Path below;
        std::size_t place = 0;
        FolderModel model;
        std::set<Path> files;
    };

    /// Takes the models that consist of several files out of the listing.
    void takeModels(Listing& listing)
    {
        if (listing.error) {
            found.push_back({.path = listing.folder, .error = listing.error});
            return;
        }
        const Owner* owner = ownerOf(listing.below);
        const auto isOwners = [&](const FolderEntry& entry) { return owner && owner->files.contains(entry.path); };
        if (std::erase_if(listing.entries, isOwners) == 0 && takeFolder(listing)) {
            owner = &m_owners.back();
            std::erase_if(listing.entries, isOwners);
        }
        const bool isInModel = owner && owner->below == listing.below;

        std::set<FileId> taken;
        const auto isTaken = [&taken](const FolderEntry& entry) {
            const auto stamp = taken.empty() ? std::nullopt : stampOf(entry.path);
            return stamp && taken.contains(stamp->id);
        };
        const std::vector<Path> indexes = modelIndexesIn(listing.folder);
        for (const Path& index : indexes) {
            if (isOwners({index}))
                continue;
            Found model = modelAt(index, listing.below, indexes.size() == 1 && !isInModel);
            model.isNamed = indexes.size() == 1 && !isInModel && listing.below.empty();
            taken.insert_range(model.files);
            add(std::move(model), listing.below, index.filename());
        }
        std::erase_if(listing.entries, isTaken);
        for (const LoneShards& shards : loneShardsAmong(
                 std::ranges::to<std::vector>(std::views::transform(listing.entries, &FolderEntry::path)))) {
            Found model = loneShardsAt(shards, listing.below);
            taken.insert_range(model.files);
            add(std::move(model), listing.below, shards.files.front().filename());
        }
        std::erase_if(listing.entries, isTaken);
    }

    bool takeFolder(const Listing& listing)
    {
        const Directory directory = directoryOf(listing.folder, listing.entries);
        std::optional<FolderModel> model = modelIn(directory);
        if (!model || !model->ownsFolder())
            return false;
        const auto isStep = [](const std::string& name) { return seriesOf(name).has_value(); };
        if (!model->isMarked && !model->step.empty() && (m_steps == Steps::Each || !listing.below.empty()) &&
            std::ranges::count_if(directory.folders, isStep) > 1)
            return false;

        const std::vector<Path> files = filesOf(*model, listing.folder);
        const std::size_t place = found.size();
        add(folderAt(listing, files), listing.below.parent_path(), listing.below.filename());
        // One that is no input of its own leaves the rest of its files to the model around it.
        if (found.size() == place) {
            m_owners.push_back(
                {listing.below, m_owners.back().place, {.isMarked = true}, {files.begin(), files.end()}});
        } else {
            m_owners.push_back({listing.below, place, std::move(*model), {files.begin(), files.end()}});
        }
        return true;
    }

    /// The innermost.
    const Owner* ownerOf(const Path& below)
    {
        while (!m_owners.empty() &&
               std::ranges::mismatch(m_owners.back().below, below).in1 != m_owners.back().below.end())
            m_owners.pop_back();
        return m_owners.empty() ? nullptr : &m_owners.back();
    }

    void add(Found input, const Path& below, const Path& name)
    {
        const Owner* owner = ownerOf(below);
        if (owner && !isOwnInput(input, *owner, (below / name).lexically_relative(owner->below)))
            found[owner->place].inside.push_back(std::move(input));
        else
            found.push_back(std::move(input));
    }

    /// A run's final model does not hide its checkpoints.
    [[nodiscard]] bool isOwnInput(const Found& input, const Owner& owner, const Path& within) const
    {
        const std::string first = within.begin()->string();
        if (input.skipReason || isTrainingStateFile(within.filename().string()) || first == owner.model.step)
            return isSetAsideFolder({input.path, false, true});
        if (!owner.model.isMarked)
            return owner.model.step.empty() && !input.isIncomplete;
        if (std::ranges::any_of(within, [](const Path& step) { return isNamedAsCheckpoint(step.string()); }))
            return true;
        return input.isModelFolder && isOtherCopy(found[owner.place].path, input.path);
    }

    bool meet(const FolderEntry& entry, const Listing& listing)
    {
        if (TemporaryFile::isTemporaryName(entry.path.filename().string()))
            return false;
        if (isFolder(entry.path))
            return enters(entry, listing.below);
        add(entryAsInput(entry, listing.below), listing.below, entry.path.filename());
        return false;
    }

    bool enters(const FolderEntry& entry, const Path& below)
    {
        const std::string name = entry.path.filename().string();
        // What these hold is also there under its proper name, or only stands for a file that is not.
        if (name == ".git" ||
            (isOneOf(name, {"blobs", ".no_exist"}) && isHubRepository(withOwnName(entry.path.parent_path()))))
            return false;
        if (!entry.isLink && !isSetAsideFolder(entry))
            return true;
        add({.path = entry.path,
             .skipReason = entry.isLink ? Text::tr("It is a link to a folder.") : describeSetAsideFolder()},
            below, name);
        return false;
    }

    static Found loneShardsAt(const LoneShards& shards, const Path& subfolder)
    {
        Found model = fileAt(shards.files.front(), subfolder);
        for (const Path& file : shards.files | std::views::drop(1))
            addFile(model, file);
        model.error = shards.error;
        model.isIncomplete = true;
        return model;
    }

    static Found entryAsInput(const FolderEntry& entry, const Path& subfolder)
    {
        Found file = fileAt(entry.path, subfolder);
        if (isRegularFile(entry.path))
            judgeByContent(file);
        else
            file.skipReason =
                entry.isLink ? Text::tr("It is a link that leads to no file.") : Text::tr("It is not a regular file.");
        return file;
    }

    Steps m_steps;
    std::vector<Owner> m_owners;
    std::size_t m_drained = 0;
};

Found namedFile(const Path& path)
{
    const bool isDcpIndex = path.filename() == ".metadata";
    const bool isIndex = isDcpIndex || formatOfFile(path) == &shardsFormat;
    Found found = isIndex ? modelAt(path, {}, isDcpIndex) : fileAt(path, {});
    found.isNamed = true;
    found.isModelFolder = isDcpIndex || isArchivedFolder(path);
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

std::vector<Found> findInputs(const std::vector<Path>& given, const Poll& poll, Steps steps)
{
    InputSearch search(steps);
    for (const Path& path : given) {
        if (isFolder(path))
            search.search(path, poll);
        else
            search.found.push_back(namedFile(path));
    }
    skipSecondNames(search.found);
    return std::move(search.found);
}

void streamInputs(const Path& given, const Poll& poll, const std::function<void(Listing&)>& sift,
                  const std::function<void(Found)>& use)
{
    if (!isFolder(given)) {
        use(namedFile(given));
        return;
    }
    InputSearch search(Steps::Each);
    const auto between = [&] {
        poll();
        search.drain(use, false);
    };
    search.search(given, between, sift);
    search.drain(use, true);
}

Path withOwnName(const Path& folder)
{
    const Path trimmed = folder.has_filename() ? folder : folder.parent_path();
    std::error_code error;
    return isOneOf(trimmed.filename().string(), {"", ".", ".."}) ? fs::weakly_canonical(fs::absolute(trimmed), error)
                                                                 : trimmed;
}

} // namespace tare
