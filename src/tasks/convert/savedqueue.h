#pragma once

#include "tasks/convert/batch.h"

class QLockFile;

namespace tare {

/// What the window needs to take up its work after a crash.
struct SavedQueue {
    struct Entry {
        Conversion conversion;
        bool wasStarted = false;
    };

    std::vector<Entry> entries;
    /// Where it may have left temporary files.
    std::set<Path> workFolders;
};

std::string toText(const SavedQueue& queue);
/// Throws if it is malformed, or a newer Tare wrote it.
SavedQueue savedQueueFrom(const std::string& text);

/// One window's file. It is locked while the window lives, and deleted when that ends in good order.
class QueueFile {
public:
    QueueFile();
    ~QueueFile();
    QueueFile(const QueueFile&) = delete;
    QueueFile& operator=(const QueueFile&) = delete;

    void save(const SavedQueue& queue);
    /// Takes over the queues of windows that died, and deletes their temporary files.
    SavedQueue adoptOrphans();

private:
    Path m_path;
    std::unique_ptr<QLockFile> m_lock;
};

} // namespace tare
