#include "formats/input.h"

#include "formats/archive/archive.h"
#include "formats/format.h"
#include "formats/read.h"
#include "formats/shards/shards.h"
#include "platform/folder.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <iterator>
#include <mutex>
#include <set>

namespace tare {
namespace {

/// A model may have more files than a process may have open. Past this many, a file is opened again when it is read.
constexpr int mostKeptOpen = 96;

/// Tiny reads that follow each other through a file are served from one longer read. Each thread has its own.
struct ReadAhead {
    static constexpr std::uint64_t longestRead = 512;
    static constexpr std::uint64_t length = 8192;

    std::uint64_t file = 0;
    std::uint64_t lastEnd = 0;
    std::uint64_t start = 0;
    std::string bytes;
};

class FileSource final : public Source {
public:
    FileSource(File file, InputFile seen) : Source(seen.stamp.size), m_seen(std::move(seen))
    {
        if (keptOpen < mostKeptOpen) {
            ++keptOpen;
            m_file = std::move(file);
        }
    }

    ~FileSource() override
    {
        keptOpen -= m_file ? 1 : 0;
        const std::scoped_lock lock(recent().mutex);
        std::erase_if(recent().files, [this](const auto& pair) { return pair.first == this; });
    }

private:
    /// The last few that had to be opened again, since reads come in runs.
    struct Recent {
        std::mutex mutex;
        std::deque<std::pair<const FileSource*, std::shared_ptr<const File>>> files;
    };

    static Recent& recent()
    {
        static Recent shared;
        return shared;
    }

    void fill(std::uint64_t offset, std::span<char> out, const ReadContext& /*context*/) const override
    {
        if (out.size() > ReadAhead::longestRead) {
            readFromFile(offset, out);
            return;
        }
        thread_local ReadAhead ahead;
        const bool isOwn = std::exchange(ahead.file, m_number) == m_number;
        if (!isOwn)
            ahead.bytes.clear();
        const std::uint64_t step = offset - std::exchange(ahead.lastEnd, offset + out.size());
        const auto holdsIt = [&] {
            return offset >= ahead.start && offset + out.size() <= ahead.start + ahead.bytes.size();
        };
        if (!holdsIt() && isOwn && step <= ReadAhead::longestRead) {
            std::string bytes(std::min(ReadAhead::length, size() - offset), '\0');
            readFromFile(offset, bytes);
            ahead.bytes = std::move(bytes);
            ahead.start = offset;
        }
        if (holdsIt())
            ahead.bytes.copy(out.data(), out.size(), offset - ahead.start);
        else
            readFromFile(offset, out);
    }

    void readFromFile(std::uint64_t offset, std::span<char> out) const
    {
        m_file ? m_file->read(offset, out) : reopened()->read(offset, out);
    }

    [[nodiscard]] std::shared_ptr<const File> reopened() const
    {
        constexpr std::size_t mostRecent = 8;
        const std::scoped_lock lock(recent().mutex);
        if (const auto found = std::ranges::find(recent().files, this, [](const auto& pair) { return pair.first; });
            found != recent().files.end())
            return found->second;
        auto file = std::make_shared<const File>(File::openForReading(m_seen.path));
        if (file->stamp().id != m_seen.stamp.id)
            throw changedSinceSeen(m_seen.path);
        recent().files.emplace_front(this, file);
        recent().files.resize(std::min(recent().files.size(), mostRecent));
        return file;
    }

    static inline std::atomic<int> keptOpen = 0;
    static inline std::atomic<std::uint64_t> everOpened = 0;
    /// Unlike its address, no later one has it.
    std::uint64_t m_number = ++everOpened;
    InputFile m_seen;
    std::optional<File> m_file;
};

template<class Wanted> std::vector<Path> filesIn(const Path& folder, const Wanted& wanted)
{
    std::vector<Path> files;
    for (const FolderEntry& entry : entriesIfAny(folder)) {
        if (wanted(entry.path.filename().string()))
            files.push_back(entry.path);
    }
    return files;
}

std::vector<Path> dcpDataFiles(const Path& folder)
{
    return filesIn(folder, [](const std::string& name) { return name.ends_with(".distcp"); });
}

Path onlyIndexIn(const Path& folder)
{
    const std::vector<Path> indexes = modelIndexesIn(folder);
    if (indexes.size() == 1)
        return indexes.front();
    if (indexes.empty()) {
        throw Error(Error::Code::NotCheckpoint, Text::tr("It is a folder, but not that of one model."),
                    Text::tr("Give one of the files or folders in it."), folder.string());
    }
    std::vector<std::string> names;
    names.reserve(indexes.size());
    for (const Path& index : indexes)
        names.push_back(index.filename().string());
    throw Error(Error::Code::Ambiguous, Text::tr("It holds several sharded models: %1.").with(formatNames(names)),
                Text::tr("Give one of these index files."), folder.string());
}

/// The files of its shards' kind that lie beside an index which does not name them.
std::vector<std::string> unlistedBeside(const Input& sharded)
{
    std::set<Path> listed;
    for (const InputFile& file : sharded.files)
        listed.insert(file.path.filename());
    const Path extension = sharded.files.back().path.extension();
    std::vector<std::string> names;
    for (const FolderEntry& entry : entriesIfAny(sharded.files.front().path.parent_path())) {
        const std::string name = entry.path.filename().string();
        if (entry.path.extension() == extension && !listed.contains(name) && !name.starts_with('.') &&
            (extension != ".bin" || name.contains("model")))
            names.push_back(name);
    }
    return names;
}

void readFile(const Path& path, Input& input, const std::string& member, Salvage* salvage)
{
    const SourcePtr file = openFile(path, &input.files);
    input.checkpoint.name = path.string();
    if (const auto archive =
            salvage ? std::nullopt : concerning(path.string(), [&] { return archiveIn(file, path.string()); })) {
        if (const Archive::Member* chosen = readArchive(*archive, input.checkpoint, member)) {
            input.archived = chosen->folder;
            input.model = chosen->model;
        }
        input.checkpoint.fileBytes = file->size();
        return;
    }
    const Opener opener = [&, first = file](const std::string& name) -> SourcePtr {
        const Path part = path.parent_path() / name;
        if (name == path.filename()) // a split file is among its own parts
            return first;
        return stampOf(part) ? openFile(part, &input.files) : nullptr;
    };
    readCheckpoint(file, input.checkpoint, opener, salvage);
}

} // namespace

SourcePtr openFile(const Path& path, std::vector<InputFile>* opened)
{
    File file = File::openForReading(path);
    const FileStamp stamp = file.stamp();
    if (opened)
        opened->push_back({path, stamp});
    return std::make_shared<FileSource>(std::move(file), InputFile{path, stamp});
}

std::unique_ptr<const Input> openInput(const Path& path, const std::optional<std::string>& weights, Salvage* salvage)
{
    auto input = std::make_unique<Input>();
    const bool isGivenFolder = isFolder(path);
    input->model = isGivenFolder ? modelIn(directoryAt(path)) : std::nullopt;
    input->checkpoint.name = path.string();
    if (input->model)
        readFolderModel(*input->model, input->checkpoint, openerAt(path, &input->files), salvage);
    else
        readFile(isGivenFolder ? onlyIndexIn(path) : path, *input, weights.value_or(""), salvage);

    std::vector<Text>& notes = input->checkpoint.notes;
    if (salvage)
        std::ranges::move(salvage->notes(), std::back_inserter(notes));
    if (isGivenFolder && input->checkpoint.format == &shardsFormat) {
        if (const std::vector<std::string> names = unlistedBeside(*input); !names.empty())
            notes.push_back(Text::tr("Not in the index, and so not part of the model: %1").with(formatNames(names)));
    }
    input->checkpoint.name = path.string();
    return input;
}

void requireUnchanged(const std::vector<InputFile>& files)
{
    for (const InputFile& file : files) {
        if (stampOf(file.path) != file.stamp)
            throw changedSinceSeen(file.path);
    }
}

std::vector<Path> modelIndexesIn(const Path& folder)
{
    return filesIn(folder, [&](const std::string& name) {
        if (name == ".metadata")
            return !dcpDataFiles(folder).empty() || formatOfFile(folder / name) == &pickleFormat;
        // Variants are named like model.safetensors.index.fp16.json.
        if (!name.contains(".index.") || !name.ends_with(".json") || name.starts_with("._"))
            return false;
        return name.contains(".safetensors.index.") || name.contains(".bin.index.") ||
               formatOfFile(folder / name) == &shardsFormat;
    });
}

std::vector<Path> filesOfModel(const Path& index)
{
    if (index.filename() == ".metadata")
        return dcpDataFiles(index.has_parent_path() ? index.parent_path() : ".");
    std::vector<Path> parts;
    // A damaged index is reported when it is opened.
    const auto names = attempt(index.string(), [&] { return shardNames(*openFile(index)); });
    for (const std::string& name : names.value_or(std::set<std::string>()))
        parts.push_back(index.parent_path() / name);
    return parts;
}

FileKind sniffFile(const Path& path)
{
    return sniff(*openFile(path));
}

const Format* formatOfFile(const Path& path)
{
    return attempt({}, [&] { return formatOf(*openFile(path)); }).value_or(nullptr);
}

Opener openerAt(const Path& folder, std::vector<InputFile>* opened)
{
    return [folder, opened](const std::string& name) {
        return stampOf(folder / name) ? openFile(folder / name, opened) : nullptr;
    };
}

Directory directoryOf(const Path& folder, const std::vector<FolderEntry>& entries)
{
    Directory directory{.name = folder.string(), .open = openerAt(folder), .enter = [folder](const std::string& name) {
                            return directoryAt(folder / name);
                        }};
    for (const FolderEntry& entry : entries)
        (entry.isFolder || (entry.isLink && isFolder(entry.path)) ? directory.folders : directory.files)
            .insert(entry.path.filename().string());
    return directory;
}

Directory directoryAt(const Path& folder)
{
    return directoryOf(folder, entriesIfAny(folder.empty() ? "." : folder));
}

Path headOfModel(const Path& path)
{
    const std::optional<FolderModel> model = isFolder(path) ? modelIn(directoryAt(path)) : std::nullopt;
    return model ? path / model->parts.front().files.front() : path;
}

} // namespace tare
