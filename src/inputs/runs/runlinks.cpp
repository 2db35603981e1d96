#include "inputs/runs/runlinks.h"

#include "base/json.h"
#include "base/strings.h"
#include "formats/format.h"
#include "formats/naming.h"
#include "inputs/textfile.h"
#include "inputs/trainerfolder.h"

#include <algorithm>

namespace tare {
namespace {

constexpr int longestChain = 64;
constexpr std::size_t longestPointer = 4096;

Path endOfChain(Path path)
{
    for (int step = 0; step < longestChain && isLink(path); ++step)
        path = path.parent_path() / linkTargetOf(path);
    return path.has_filename() ? path : path.parent_path();
}

/// A path from a file may be in any encoding, and then none at all on Windows.
std::optional<FileId> idAt(const Path& folder, const std::string& path = ".")
{
    const auto stamp = attempt({}, [&] { return stampOf(folder / path); }).value_or(std::nullopt);
    return stamp && !path.empty() && !path.contains('\0') ? std::optional(stamp->id) : std::nullopt;
}

std::optional<FileId> idOfFile(const Path& path)
{
    return stampOf(path).transform([](const FileStamp& stamp) { return stamp.id; });
}

std::string pathWrittenIn(const Path& file)
{
    std::string text = attempt({}, [&] { return readTextFile(file); }).value_or("").substr(0, longestPointer);
    return text.erase(text.find_last_not_of(" \t\n") + 1).erase(0, text.find_first_not_of(" \t\n"));
}

/// The pointer may have been written on a disk that ignores letter case.
std::string spellingIn(const Path& folder, const std::string& name)
{
    for (const FolderEntry& entry : entriesIfAny(folder)) {
        if (lowerCase(entry.path.filename().string()) == lowerCase(name) &&
            (!idAt(folder, name) || idAt(folder, name) == idOfFile(entry.path)))
            return entry.path.filename().string();
    }
    return name;
}

/// Empty if it is no adapter, or names none.
std::string baseOfAdapter(const Path& file)
{
    if (file.filename() == "adapter_config.json") {
        const OrderedJson config = parsedOrNull(readTextFile(file));
        if (!config.is_object())
            throw damaged(Text::tr("It is not valid JSON, so the adapter's base is unknown."));
        return textIn(config, "base_model_name_or_path");
    }

    // kohya's metadata comes first in the file, so that no other model has to be opened.
    const bool isKohyas = formatForName(file) == &safetensorsFormat &&
                          attempt({}, [&] {
                              const std::string start = openFile(file)->peek(0, longestPointer);
                              return start.contains("\"ss_") || start.contains("\"modelspec.");
                          }).value_or(false);
    const auto input = isKohyas ? attempt({}, [&] { return openInput(file); }).value_or(nullptr) : nullptr;
    return input && input->checkpoint.metadata.contains("ss_sd_model_name")
               ? input->checkpoint.metadata.at("ss_sd_model_name")
               : "";
}

} // namespace

Pointed pointedAt(const Path& pointer)
{
    const Path folder = pointer.parent_path();
    Path target = endOfChain(pointer);
    std::string name = target.filename().string();
    const bool isText = isTextPointerName(pointer.filename().string());
    const std::string text = isText ? pathWrittenIn(pointer) : "";
    if (isText)
        name = recordedBaseName(text);
    if (isText || !idAt(folder, name))
        name = spellingIn(folder, name);
    if (isText && !idAt(folder, text))
        return {name, idAt(folder, name), false};
    if (isText)
        target = folder / text;
    const std::optional<FileId> id = idOfFile(target);
    return {name, id, id && idAt(target.parent_path()) != idAt(folder)};
}

void Links::addFolder(const Path& folder, const std::vector<FolderEntry>& entries)
{
    for (const FolderEntry& entry : entries) {
        const std::string name = entry.path.filename().string();
        if (entry.isLink || isTextPointerName(name))
            addLink(folder, entry);
        else if (!entry.isFolder && (isBestName(name) || isLatestName(name)) && !isTrainerFolder(entryAt(folder)))
            addNote(folder, entry.path);
        if (const auto added = attempt(entry.path.string(), [&] { addAdapter(entry.path); }); !added)
            addUnreadable(folder, added.error());
    }
}

void Links::addLink(const Path& folder, const FolderEntry& link)
{
    const std::string name = link.path.filename().string();
    const Pointed target = pointedAt(link.path);
    // The run may have been moved or copied since the link was made.
    const bool meansNamesake = !target.id || isBestName(name) || isLatestName(name) || isTextPointerName(name);
    const std::optional<FileId> namesake = meansNamesake ? idAt(folder, target.name) : std::nullopt;
    for (const std::optional<FileId>& id : {target.id, namesake}) {
        if (id)
            m_targets.emplace(*id, RunFile::Reason::Linked);
    }
    if (const auto own = idAt(folder); own && !target.id && !namesake) {
        m_doubts.emplace(*own, Error(Error::Code::Conflict,
                                     Text::tr("It points at \"%1\", which is not there.").with(target.name),
                                     Text::tr("Mend it or delete it."), link.path.string()));
    }
}

/// Such as `best.txt`, or what Git makes of a link where there are none. DeepSpeed's `latest` in a Trainer's folder is
/// only that folder's own business.
void Links::addNote(const Path& folder, const Path& note)
{
    const auto stamp = isRegularFile(note) ? stampOf(note) : std::nullopt;
    const std::string text = stamp && stamp->size <= longestPointer ? pathWrittenIn(note) : "";
    for (const std::string& path : {text, recordedBaseName(text)}) {
        if (const auto id = idAt(folder, path))
            m_targets.emplace(*id, RunFile::Reason::Linked);
    }
}

/// A relative path started where the training ran, which is likely to be one of the folders above.
void Links::addAdapter(const Path& file)
{
    const std::string base = baseOfAdapter(file);
    if (base.empty())
        return;
    bool isFound = false;
    for (Path folder = std::filesystem::canonical(std::filesystem::absolute(file).parent_path());;
         folder = folder.parent_path()) {
        if (const auto id = idAt(folder, base)) {
            m_targets.emplace(*id, RunFile::Reason::AdapterBase);
            isFound = true;
        }
        if (!folder.has_relative_path())
            break;
    }
    if (!isFound)
        m_baseNames.insert(lowerCase(recordedBaseName(base)));
}

void Links::addUnreadable(const Path& folder, const Error& why)
{
    if (const auto id = idAt(folder.parent_path()))
        m_deepDoubts.emplace(*id, why);
}

std::optional<RunFile::Reason> Links::needFor(const RunFile& file) const
{
    std::vector<std::optional<FileId>> ids{file.id};
    std::ranges::transform(file.subfolders, std::back_inserter(ids), idOfFile);
    for (const RunFile::Content& content : file.contents) {
        if (content.names > 0)
            ids.emplace_back(content.stamp.id);
    }
    for (const std::optional<FileId>& id : ids) {
        if (const auto found = id ? m_targets.find(*id) : m_targets.end(); found != m_targets.end())
            return found->second;
    }
    return m_baseNames.contains(lowerCase(file.name())) ? std::optional(RunFile::Reason::AdapterBase) : std::nullopt;
}

std::optional<Error> Links::doubtAbout(const Path& folder) const
{
    if (const auto found = m_doubts.find(idAt(folder).value_or(FileId())); found != m_doubts.end())
        return found->second;
    for (Path above = folder; !m_deepDoubts.empty(); above = above.parent_path()) {
        if (const auto found = m_deepDoubts.find(idAt(above).value_or(FileId())); found != m_deepDoubts.end())
            return found->second;
        if (!above.has_relative_path())
            break;
    }
    return std::nullopt;
}

void Links::applyTo(Run& run) const
{
    for (RunFile& file : run.files) {
        if (file.series && !file.neededAs)
            file.neededAs = needFor(file);
    }
    if (!run.doubt)
        run.doubt = doubtAbout(run.folder);
}

} // namespace tare
