#include "tasks/replace/trash.h"

#include "platform/folder.h"

#include <QDir>
#include <QFile>
#include <QStandardPaths>

namespace tare {
namespace {

/// The note of where it came from, which freedesktop.org's trash and Windows' keep beside it.
void forgetInTrash(const Path& file)
{
    if (const std::string name = file.filename().string();
        name.starts_with("$R") && file.parent_path().filename() != "files")
        tryToRemove(file.parent_path() / ("$I" + name.substr(2)));
    else if (file.parent_path().filename() == "files")
        tryToRemove(file.parent_path().parent_path() / "info" / (name + ".trashinfo"));
}

} // namespace

void requireSameFile(const Path& path, const std::optional<FileId>& planned)
{
    if (const auto stamp = stampOf(path); !stamp || stamp->id != planned)
        throw changedSinceSeen(path);
}

/// Qt shortens `link/..` as text, and cannot spell a name that is not UTF-8. Either would name another file.
Path moveToTrash(const Path& path, const std::optional<FileId>& planned)
{
    // A new account lacks the folder in which Qt would make the trash.
    QDir().mkpath(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
    const Path real = std::filesystem::canonical(std::filesystem::absolute(path).parent_path()) / path.filename();
    QFile file(real);
    if (file.filesystemFileName() != real) {
        throw Error(Error::Code::Io, Text::tr("Its path is not valid text, which the trash needs, so it stays."),
                    Text::tr("Rename its folder, or delete it without the trash."));
    }
    requireSameFile(real, planned);
    if (!file.moveToTrash()) {
        throw Error(Error::Code::Io,
                    Text::tr("It cannot be moved to the trash (%1), and stays.").with(file.errorString().toStdString()),
                    Text::tr("Its disk may have no trash. To free the space, delete it without the trash."));
    }
    return file.filesystemFileName();
}

void requireTrashRoom(const Path& file, std::uint64_t bytes, std::optional<std::uint64_t> room)
{
    if (room && bytes > *room) {
        throw Error(Error::Code::Io,
                    Text::tr("The trash would have to take %1, but keeps only %2 more before it deletes for good.")
                        .with(formatBytes(bytes), formatBytes(*room)),
                    Text::tr("Empty the trash or allow it more space, or delete without the trash."), file.string());
    }
}

Removal disposeOf(const InputFile& file, Disposal disposal)
{
    Removal removal{file.path, file.stamp.size, disposal};
    if (disposal == Disposal::Trash) {
        requireTrashRoom(file.path, file.stamp.size, roomInTrash(file.path));
        removal.inTrash = moveToTrash(file.path, file.stamp.id);
    } else {
        requireSameFile(file.path, file.stamp.id);
        removeFile(file.path);
    }
    return removal;
}

void putBack(const Removal& removal)
{
    if (!isThere(removal.inTrash))
        throw Error(Error::Code::Changed, Text::tr("It is no longer in the trash."), {}, removal.original.string());
    const auto trashSuccessor = [&removal] {
        if (const auto stamp = removal.successor.empty() ? std::nullopt : stampOf(removal.successor))
            moveToTrash(removal.successor, stamp->id);
    };
    if (removal.successor == removal.original)
        trashSuccessor();
    createFolders(std::filesystem::absolute(removal.original).parent_path());
    if (!renameNoReplace(removal.inTrash, removal.original))
        throw Error(Error::Code::Exists, Text::tr("Another file has its name now."),
                    Text::tr("Rename that file, and try again."), removal.original.string());
    forgetInTrash(removal.inTrash);
    for (const auto& [before, after] : removal.renamed) {
        if (isThere(after))
            renameNoReplace(after, before);
    }
    if (removal.successor != removal.original)
        trashSuccessor();
}

void SpaceTotals::add(const Report& report)
{
    if (report.status != Report::Status::Done && report.status != Report::Status::Planned && report.removals.empty())
        return;
    for (const Report::OutputFile& file : report.outputs)
        written += file.wasThere ? 0 : file.bytes;
    for (const Removal& removal : report.removals)
        (removal.disposal == Disposal::Trash ? inTrash : deleted) += removal.bytes;
}

Text SpaceTotals::describe() const
{
    const auto part = [](const Text& words, std::uint64_t bytes) {
        return bytes == 0 ? Text() : words.with(formatBytes(bytes));
    };
    return Text::joined({part(Text::tr("%1 written"), written), part(Text::tr("%1 freed"), freed()),
                         part(Text::tr("%1 waiting in the trash"), inTrash)},
                        ", ");
}

} // namespace tare
