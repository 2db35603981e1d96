#include "gui/library/libraryscan.h"

#include "gui/common/qtext.h"
#include "tasks/library/listing.h"
#include "tasks/library/offers.h"

#include <QStorageInfo>

namespace tare {

LibraryScan::LibraryScan()
{
    constexpr int collectingMs = 80;
    m_ticker.setInterval(collectingMs);
    connect(&m_ticker, &QTimer::timeout, this, &LibraryScan::collect);
}

Library LibraryScan::run(const std::vector<Path>& folders, Mailbox& mailbox, Digests& digests, JobControl& control)
{
    const auto post = [&mailbox](const Library& library, Stage next) {
        auto copy = std::make_shared<Library>(library);
        const std::scoped_lock lock(mailbox.mutex);
        mailbox.library = std::move(copy);
        mailbox.stage = next;
    };
    Library library = listModels(folders, control, [&mailbox](const LibraryModel& model) {
        const std::scoped_lock lock(mailbox.mutex);
        mailbox.models.push_back(model);
    });
    if (const QStorageInfo disk(fromPath(folders.front())); disk.bytesTotal() > 0) {
        const std::scoped_lock lock(mailbox.mutex);
        mailbox.disk = {disk.name().isEmpty() ? tr("Disk") : disk.name(), static_cast<std::uint64_t>(disk.bytesTotal()),
                        static_cast<std::uint64_t>(disk.bytesAvailable())};
    }
    post(library, Stage::Planning);
    offerReplacements(library, control);
    post(library, Stage::Comparing);
    offerRemovals(library, digests, control);
    return library;
}

void LibraryScan::start(const std::vector<Path>& folders)
{
    m_task.cancel();
    m_showsProgress = m_folders != folders || m_library->models.empty();
    m_folders = folders;
    m_stage = folders.empty() ? Stage::Done : Stage::Listing;
    m_mailbox = std::make_shared<Mailbox>();
    m_ticker.stop();
    if (m_showsProgress) {
        m_disk = {};
        setLibrary(std::make_shared<Library>());
    }
    if (folders.empty())
        return;
    m_ticker.start();
    m_task.start([given = m_folders, mailbox = m_mailbox, &digests = m_digests](
                     JobControl& control) { return std::make_shared<Library>(run(given, *mailbox, digests, control)); },
                 [this](const Result<std::shared_ptr<Library>>& library) {
                     m_ticker.stop();
                     m_disk = m_mailbox->disk;
                     m_stage = library ? Stage::Done : Stage::Stopped;
                     setLibrary(library.value_or(std::make_shared<Library>()));
                     if (!library)
                         Q_EMIT failed(library.error());
                 });
    Q_EMIT progressed();
}

void LibraryScan::stop()
{
    m_task.cancel();
    m_ticker.stop();
    m_stage = Stage::Stopped;
    Q_EMIT libraryChanged();
}

void LibraryScan::collect()
{
    std::unique_lock lock(m_mailbox->mutex);
    std::vector<LibraryModel> models = std::exchange(m_mailbox->models, {});
    std::shared_ptr<Library> library = std::exchange(m_mailbox->library, nullptr);
    m_stage = m_mailbox->stage;
    lock.unlock();
    if (m_showsProgress && library) {
        setLibrary(std::move(library));
    } else if (m_showsProgress && !models.empty()) {
        m_library->models.append_range(std::views::as_rvalue(models));
        Q_EMIT libraryChanged();
    } else {
        Q_EMIT progressed();
    }
}

void LibraryScan::setLibrary(std::shared_ptr<Library> library)
{
    std::shared_ptr<Library> old = std::exchange(m_library, std::move(library));
    Q_EMIT libraryChanged();
    releaseInBackground(std::move(old));
}

} // namespace tare
