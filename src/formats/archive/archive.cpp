#include "formats/archive/archive.h"

#include "base/pastlimit.h"
#include "base/strings.h"
#include "formats/archive/tarlisting.h"
#include "formats/bytes.h"
#include "formats/naming.h"
#include "formats/read.h"
#include "formats/sniff.h"
#include "formats/torch/tar.h"
#include "formats/torch/torchzip.h"
#include "formats/zip/inflate.h"
#include "formats/zip/zipdirectory.h"

#include <algorithm>

namespace tare {
namespace {

/// By path.
using ArchivedFiles = std::map<std::string, std::function<SourcePtr()>>;

/// Windows' own zip once wrote backslashes. Empty for a folder, and for a name that would lead out of the archive.
std::string plainPathOf(std::string name)
{
    std::ranges::replace(name, '\\', '/');
    std::vector<std::string_view> steps = split(name, '/');
    std::erase_if(steps, [](std::string_view step) { return step.empty() || step == "."; });
    const std::string path = join(steps, "/");
    return !name.ends_with('/') && steps.size() <= limits::folderDepth && staysInFolder(path) ? path : "";
}

bool mayBeWeights(const std::string& path)
{
    const std::string name(lastPart(path, '/'));
    return (formatForName(name) || name.ends_with(".distcp")) && !name.starts_with('.') && !isTrainingStateFile(name);
}

ArchivedFiles filesInZip(const SourcePtr& file, const std::string& name)
{
    // torch.save puts its pickle first, and then its directory need not be read twice.
    const std::string head = file->peek(0, 512);
    if (head.size() > 30 && head.substr(30, littleEndian(head.substr(26, 2))).ends_with("/data.pkl"))
        return {};
    ArchivedFiles files;
    for (ZipEntry& entry : readZipDirectory(file).value_or(ZipDirectory()).entries) {
        const std::string path = plainPathOf(entry.name);
        // One source for each, so that what it has learnt of a deflated stream is shared.
        files[path] = [file, name, own = std::move(entry), opened = std::make_shared<SourcePtr>()] {
            return *opened ? *opened : *opened = openZipEntry(file, own, name);
        };
    }
    return files;
}

ArchivedFiles filesInTar(const SourcePtr& file)
{
    ArchivedFiles files;
    const Result<void> listed = attempt({}, [&] {
        forEachTarFile(file, [&](const std::string& name, const SourcePtr& bytes, const std::string& target) {
            if (bytes)
                files[plainPathOf(name)] = [bytes] { return bytes; };
            else if (files.contains(plainPathOf(target)))
                files[plainPathOf(name)] = files[plainPathOf(target)];
        });
    });
    const auto isWeights = [](const auto& pair) { return mayBeWeights(pair.first); };
    if (!listed &&
        (std::ranges::any_of(files, isWeights) ||
         mayBeWeights(std::string(split(file->peek(0, 100), '\0').front())))) // else it is none of Tare's business
        throw Error(listed.error());
    return files;
}

ArchivedFiles filesIn(const SourcePtr& file, const std::string& name)
{
    const std::string head = file->peek(0, 512);
    if (isZip(*file, head))
        return filesInZip(file, name);
    if (isTar(*file, head))
        return filesInTar(file);
    const bool isGzippedTar =
        head.starts_with("\x1F\x8B") && isTar(*file, attempt({}, [&] { return startOfGzip(*file, 512); }).value_or(""));
    return isGzippedTar ? filesInTar(gunzipped(file)) : ArchivedFiles();
}

/// `prefix` is empty, or ends in a slash.
Directory directoryIn(const std::shared_ptr<const ArchivedFiles>& files, const std::string& name,
                      const std::string& prefix)
{
    Directory folder{.name = name};
    for (auto at = files->lower_bound(prefix); at != files->end() && at->first.starts_with(prefix); ++at) {
        const std::size_t slash = at->first.find('/', prefix.size());
        (slash == std::string::npos ? folder.files : folder.folders)
            .insert(at->first.substr(prefix.size(), slash - prefix.size()));
    }
    folder.open = [files, prefix](const std::string& file) {
        const auto found = files->find(prefix + file);
        return found == files->end() ? nullptr : found->second();
    };
    folder.enter = [files, name, prefix](const std::string& subfolder) {
        return subfolder == "." ? directoryIn(files, name, prefix)
                                : directoryIn(files, name + "/" + subfolder, prefix + subfolder + "/");
    };
    return folder;
}

/// A `.bin` may be anything. Any other that is named like a checkpoint and is none has been damaged.
bool isLooseCheckpoint(const Directory& folder, const std::string& file)
{
    const auto isKnown = [&] { return formatOf(*folder.open(file)) != nullptr; };
    return mayBeWeights(file) && !file.ends_with(".distcp") &&
           (!file.ends_with(".bin") || attempt({}, isKnown).value_or(true));
}

void findMembers(const Directory& folder, const std::string& path, std::vector<Archive::Member>& members)
{
    const auto add = [&](std::string name, FolderModel model) {
        if (members.size() == limits::modelsInArchive)
            throw pastLimit(Text::tr("It holds more than %1 models.").with(limits::modelsInArchive));
        members.push_back(
            {std::move(name), {.name = folder.name, .open = folder.open, .enter = folder.enter}, std::move(model)});
    };
    const std::optional<FolderModel> model = modelIn(folder);
    const bool isModel = model && model->ownsFolder();
    if (isModel)
        add(path.empty() ? "." : path, *model);
    for (const std::string& file : folder.files) {
        if (!isModel && isLooseCheckpoint(folder, file))
            add(childPath(path, file), {.parts = {{{file}}}});
    }
    for (const std::string& name : folder.folders) {
        if (!name.starts_with('.') && name != "__MACOSX" &&
            (!isModel || (name.starts_with("checkpoint") && name != model->step)))
            findMembers(folder.enter(name), childPath(path, name), members);
    }
}

void readMember(const Archive::Member& member, Checkpoint& checkpoint)
{
    checkpoint.name = member.folder.name;
    readFolderModel(member.model, checkpoint, member.folder.open);
    checkpoint.records.clear();
}

} // namespace

std::optional<Archive> archiveIn(const SourcePtr& file, const std::string& name)
{
    const auto files = std::make_shared<ArchivedFiles>(filesIn(file, name));
    files->erase("");
    if (std::ranges::none_of(*files, [](const auto& pair) { return mayBeWeights(pair.first); }))
        return std::nullopt;
    if (files->size() > limits::folderFiles)
        throw tooManyFiles();
    Archive archive;
    findMembers(directoryIn(files, name, ""), "", archive.members);
    return archive.members.empty() ? std::nullopt : std::optional(std::move(archive));
}

const Archive::Member* readArchive(const Archive& archive, Checkpoint& checkpoint, const std::string& wanted)
{
    const Archive::Member* chosen = archive.members.size() == 1 ? &archive.members.front() : nullptr;
    for (const Archive::Member& member : archive.members) // one that lies inside another comes after it
        chosen = isWithin(wanted, member.name) ? &member : chosen;

    if (chosen) {
        readMember(*chosen, checkpoint);
        checkpoint.member = chosen->name;
        if (chosen->name != ".")
            checkpoint.notes.push_back(Text::tr("Read from %1 in the archive.").with(chosen->name));
    } else {
        Dict root;
        for (const Archive::Member& member : archive.members) {
            Checkpoint part = readInTreeOf(checkpoint, {}, [&](Checkpoint& one) { readMember(member, one); });
            takeOver(checkpoint, part);
            root.items.emplace_back(checkpoint.tree.addText(member.name), &checkpoint.tree[part.root->id]);
        }
        checkpoint.root = checkpoint.tree.add(std::move(root));
        checkpoint.format = &partsFormat;
        finishReading(checkpoint);
    }
    for (const Archive::Member& member : archive.members)
        checkpoint.members.push_back(member.name);
    return chosen;
}

} // namespace tare
