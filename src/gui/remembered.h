#pragma once

#include "gui/common/appearance.h"
#include "jobs/queue.h"
#include "tasks/convert/batch.h"

#include <QByteArray>
#include <QString>

namespace tare {

/// What the window keeps from one start to the next, in `window.ini`.
struct Remembered {
    QByteArray geometry;

    /// Empty for the system's.
    QString language;
    Theme theme = Theme::System;
    std::vector<Path> recentFiles;
    std::vector<Path> libraryFolders;
    bool isQueueFolded = false;
    /// For new files. Permission to replace is not remembered.
    ConvertOptions options;
    int parallelJobs = JobQueue::defaultParallelJobs;

    /// A value that cannot be read is left at its default.
    static Remembered load();
    void save() const;
    void addRecent(const std::vector<Path>& paths);
    void addLibraryFolder(const Path& folder);
};

} // namespace tare
