#include "formats/input.h"

#include "formats/format.h"
#include "formats/read.h"
#include "formats/shards/shards.h"
#include "platform/folder.h"

#include <algorithm>
#include <iterator>
#include <set>

namespace tare {
namespace {

class FileSource final : public Source {
public:
    FileSource(File file, std::uint64_t size) : Source(size), m_file(std::move(file)) {}

private:
    void fill(std::uint64_t offset, std::span<char> out, const ReadContext& /*context*/) const override
    {
        m_file.read(offset, out);
    }

    File m_file;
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
        throw Error(Error::Code::NotCheckpoint,
                    Text::tr("It is a folder, but not a sharded model: it has no .index.json and no .metadata."),
                    Text::tr("Give one of the files in it."), folder.string());
    }
    std::vector<std::string> names;
    names.reserve(indexes.size());
    for (const Path& index : indexes)
        names.push_back(index.filename().string());
    throw Error(Error::Code::Ambiguous, Text::tr("It holds several sharded models: %1.").with(formatNames(names)),
                Text::tr("Give one of these index files."), folder.string());
}

/// The single file that transformers loads in place of this index.
std::optional<Path> preferredTo(const Path& index)
{
    const bool isTorch = index.filename() == "pytorch_model.bin.index.json";
    if (Path single = index.parent_path() / "model.safetensors";
        (isTorch || index.filename() == "model.safetensors.index.json") && stampOf(single))
        return single;
    const Path single = index.parent_path() / "pytorch_model.bin";
    return isTorch && stampOf(single) ? std::optional(single) : std::nullopt;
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

} // namespace

SourcePtr openFile(const Path& path, std::vector<InputFile>* opened)
{
    File file = File::openForReading(path);
    const FileStamp stamp = file.stamp();
    if (opened)
        opened->push_back({path, stamp});
    return std::make_shared<FileSource>(std::move(file), stamp.size);
}

std::unique_ptr<const Input> openInput(const Path& path, Salvage* salvage)
{
    const Path head = isFolder(path) ? onlyIndexIn(path) : path;
    const Path file = head != path && !salvage ? preferredTo(head).value_or(head) : head;
    auto input = std::make_unique<Input>();
    input->checkpoint.name = file.string();
    const Opener opener = [&](const std::string& name) {
        const Path part = file.parent_path() / name;
        return stampOf(part) ? openFile(part, &input->files) : nullptr;
    };
    readCheckpoint(openFile(file, &input->files), input->checkpoint, opener, salvage);
    std::vector<Text>& notes = input->checkpoint.notes;
    if (salvage)
        std::ranges::move(salvage->notes(), std::back_inserter(notes));
    if (file != head) {
        notes.push_back(Text::tr("%1 is taken, as transformers does. For the shards beside it, give %2.")
                            .with(file.filename().string(), head.filename().string()));
    } else if (head != path && input->checkpoint.format == &shardsFormat) {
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

} // namespace tare
