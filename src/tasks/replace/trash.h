#pragma once

#include "jobs/job.h"

namespace tare {

/// Takes away the very file that was planned, and brings it back. Each throws if it cannot.

void requireSameFile(const Path& path, const std::optional<FileId>& planned);
/// Returns where it lies then. A failure never becomes a deletion.
Path moveToTrash(const Path& path, const std::optional<FileId>& planned);
/// Throws unless the trash of that file's disk keeps `bytes` more, and has `room`, as roomInTrash() gives it.
void requireTrashRoom(const Path& file, std::uint64_t bytes, std::optional<std::uint64_t> room);
/// To the trash, or for good.
Removal disposeOf(const InputFile& file, Disposal disposal);
/// Undoes a removal to the trash. What took the original's place goes there instead.
void putBack(const Removal& removal);

/// What some jobs did to the space on their disks.
struct SpaceTotals {
    std::uint64_t written = 0;
    std::uint64_t deleted = 0;
    std::uint64_t inTrash = 0;

    void add(const Report& report);
    /// What is free now that was not before.
    [[nodiscard]] std::uint64_t freed() const { return deleted - std::min(deleted, written); }
    /// Only the parts that are not zero. Empty if all are.
    [[nodiscard]] Text describe() const;
};

} // namespace tare
