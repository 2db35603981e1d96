#pragma once

#include "gui/common/latesttask.h"
#include "tasks/library/copies.h"

#include <QTimer>

namespace tare {

/// Scans folders in the background, and has the library as far as it is known.
class LibraryScan final : public QObject {
    Q_OBJECT
public:
    enum class Stage : std::uint8_t { Listing, Planning, Comparing, Done, Stopped };

    struct DiskSpace {
        QString name;
        std::uint64_t bytes = 0;
        std::uint64_t freeBytes = 0;
    };

    LibraryScan();

    /// If they are the same as before, the old library stays until the new one is complete.
    void start(const std::vector<Path>& folders);
    void stop();

    [[nodiscard]] const std::vector<Path>& folders() const { return m_folders; }
    /// It grows while the stage is Listing, and never changes after that.
    [[nodiscard]] std::shared_ptr<const Library> library() const { return m_library; }
    [[nodiscard]] Stage stage() const { return m_stage; }
    [[nodiscard]] bool isRunning() const { return m_stage < Stage::Done; }
    [[nodiscard]] double fraction() const { return m_task.fraction(); }
    [[nodiscard]] const DiskSpace& disk() const { return m_disk; }

Q_SIGNALS:
    /// Pointers into the old library are no longer valid.
    void libraryChanged();
    void progressed();
    void failed(const tare::Error& error);

private:
    /// What the scanning threads have for the window's.
    struct Mailbox {
        std::mutex mutex;
        std::vector<LibraryModel> models;
        std::shared_ptr<Library> library;
        Stage stage = Stage::Listing;
        DiskSpace disk;
    };

    static Library run(const std::vector<Path>& folders, Mailbox& mailbox, Digests& digests, JobControl& control);
    void collect();
    void setLibrary(std::shared_ptr<Library> library);

    std::vector<Path> m_folders;
    std::shared_ptr<Library> m_library = std::make_shared<Library>();
    std::shared_ptr<Mailbox> m_mailbox;
    Stage m_stage = Stage::Done;
    bool m_showsProgress = true;
    DiskSpace m_disk;
    QTimer m_ticker;
    Digests m_digests;
    LatestTask m_task;
};

} // namespace tare
