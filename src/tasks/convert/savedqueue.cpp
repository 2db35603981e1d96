#include "tasks/convert/savedqueue.h"

#include "base/strings.h"
#include "inputs/textfile.h"
#include "options/optionsjson.h"
#include "options/presets.h"
#include "platform/folder.h"

#include <QFile>
#include <QLockFile>
#include <QUuid>

#include <algorithm>

namespace tare {
namespace {

constexpr int queueVersion = 1;

/// A path need not be valid UTF-8, as JSON must.
std::string encoded(const Path& path)
{
    return QByteArray::fromStdString(path.string()).toPercentEncoding("/ ").toStdString();
}

Path decoded(const OrderedJson& text)
{
    return QByteArray::fromPercentEncoding(QByteArray::fromStdString(text.get<std::string>())).toStdString();
}

Path absoluteOrEmpty(const Path& path)
{
    return path.empty() ? path : std::filesystem::absolute(path);
}

OrderedJson toJson(const SavedQueue::Entry& entry)
{
    const Found& input = entry.conversion.input;
    ConvertOptions options = entry.conversion.options;
    options.outputFile = encoded(absoluteOrEmpty(options.outputFile));
    options.outputFolder = encoded(absoluteOrEmpty(options.outputFolder));
    options.filesFrom = encoded(absoluteOrEmpty(options.filesFrom));
    return {{"input", encoded(absoluteOrEmpty(input.path))},
            {"subfolder", encoded(input.subfolder)},
            {"named", input.isNamed},
            {"started", entry.wasStarted},
            {"options", optionsToJson(options, OptionScope::All)}};
}

SavedQueue::Entry entryFrom(const OrderedJson& json)
{
    ConvertOptions options = optionsFromJson(json.at("options"), OptionScope::All);
    options.outputFile = decoded(options.outputFile.string());
    options.outputFolder = decoded(options.outputFolder.string());
    options.filesFrom = decoded(options.filesFrom.string());
    const Found input{.path = decoded(json.at("input")),
                      .subfolder = decoded(json.at("subfolder")),
                      .isNamed = json.at("named").get<bool>()};
    return {{input, options}, json.at("started").get<bool>()};
}

std::unique_ptr<QLockFile> lockFor(const Path& queue)
{
    auto lock = std::make_unique<QLockFile>(QFile::decodeName(QByteArray::fromStdString(queue.string() + ".lock")));
    lock->setStaleLockTime(0); // only the owner's death frees it
    return lock->tryLock() ? std::move(lock) : nullptr;
}

} // namespace

std::string toText(const SavedQueue& queue)
{
    OrderedJson json{
        {"version", queueVersion}, {"entries", OrderedJson::array()}, {"work-folders", OrderedJson::array()}};
    for (const SavedQueue::Entry& entry : queue.entries)
        json["entries"].push_back(toJson(entry));
    for (const Path& folder : queue.workFolders)
        json["work-folders"].push_back(encoded(absoluteOrEmpty(folder)));
    return json.dump(1, ' ', false, OrderedJson::error_handler_t::replace) + "\n";
}

SavedQueue savedQueueFrom(const std::string& text)
{
    const OrderedJson json = parseVersioned(text, queueVersion);
    SavedQueue queue;
    for (const OrderedJson& entry : json.at("entries"))
        queue.entries.push_back(entryFrom(entry));
    for (const OrderedJson& folder : json.at("work-folders"))
        queue.workFolders.insert(decoded(folder));
    return queue;
}

QueueFile::QueueFile()
    : m_path(configFolder() / "queues" / (QUuid::createUuid().toString(QUuid::Id128).toStdString() + ".json"))
{
}

QueueFile::~QueueFile()
{
    tryToRemove(m_path);
}

void QueueFile::save(const SavedQueue& queue)
{
    if (!m_lock) {
        createFolders(m_path.parent_path());
        m_lock = lockFor(m_path);
    }
    writeTextFile(m_path, toText(queue), IfExists::Overwrite);
}

SavedQueue QueueFile::adoptOrphans()
{
    SavedQueue all;
    for (const FolderEntry& entry : entriesIfAny(m_path.parent_path())) {
        const Path& file = entry.path;
        if (file.extension() != ".json" || file == m_path)
            continue;
        const auto lock = lockFor(file);
        // One that cannot be read may be a newer Tare's, and stays for that.
        auto queue = attempt({}, [&] { return savedQueueFrom(readTextFile(file)); });
        if (!lock || !queue)
            continue;
        std::ranges::for_each(queue->workFolders, TemporaryFile::removeLeftovers);
        std::ranges::move(queue->entries, std::back_inserter(all.entries));
        save(all);
        tryToRemove(file);
    }
    return all;
}

} // namespace tare
