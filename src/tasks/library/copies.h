#pragma once

#include "tasks/library/library.h"

#include <mutex>

namespace tare {

/// The hashes of files that have been read, for as long as those do not change. Thread-safe.
class Digests {
public:
    std::string of(const InputFile& file, JobControl& control);

private:
    std::mutex m_mutex;
    std::map<FileId, std::pair<FileStamp, std::string>> m_known;
};

/// Sets LibraryModel::duplicateOf for exact copies. It reads only models of equal size, and of those more than a sample
/// only if that is equal too.
void findCopies(Library& library, Digests& digests, JobControl& control);

} // namespace tare
