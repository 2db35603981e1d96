#include "formats/input.h"

#include "formats/read.h"
#include "formats/shards.h"
#include "platform/folder.h"

#include <algorithm>
#include <iterator>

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
    const Path file = isFolder(path) ? onlyIndexIn(path) : path;
    auto input = std::make_unique<Input>();
    input->checkpoint.name = file.string();
    const Opener opener = [&](const std::string& name) {
        const Path part = file.parent_path() / name;
        return stampOf(part) ? openFile(part, &input->files) : nullptr;
    };
    readCheckpoint(openFile(file, &input->files), input->checkpoint, opener, salvage);
    if (salvage)
        std::ranges::move(salvage->warnings(), std::back_inserter(input->checkpoint.warnings));
    if (const Path single = file.parent_path() / file.stem().stem();
        file != path && input->checkpoint.format == Format::Sharded && stampOf(single)) {
        input->checkpoint.warnings.push_back(
            Text::tr("The shards were taken, but %1 lies beside them, and transformers would load that instead.")
                .with(single.filename().string()));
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
            return !dcpDataFiles(folder).empty() ||
                   attempt({}, [&] { return sniffFile(folder / name); }) == FileKind::Pickle;
        // Variants are named like model.safetensors.index.fp16.json.
        if (!name.contains(".index.") || !name.ends_with(".json") || name.starts_with("._"))
            return false;
        return name.contains(".safetensors.index.") || name.contains(".bin.index.") ||
               attempt({}, [&] { return sniffFile(folder / name); }) == FileKind::ShardIndex;
    });
}

std::vector<Path> partsOfModel(const Path& index)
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

} // namespace tare
