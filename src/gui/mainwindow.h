#pragma once

#include "gui/common/latesttask.h"
#include "gui/incoming.h"
#include "gui/queue/queuekeeper.h"
#include "gui/rememberedmenus.h"

#include <QMainWindow>
#include <QTemporaryDir>

namespace Ui {
class MainWindow;
}

namespace tare {

class ConvertPage;
class DropOverlay;
class Footer;
class LibraryPage;
class RepairPage;
class Page;
class QueuePanel;

/// Joins the pages, the queue and the menus, and hands incoming files to the current page.
class MainWindow final : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    /// For the current page, and the list of recent files. Empty paths are ignored.
    void open(std::vector<Path> paths);
    [[nodiscard]] QueueModel& queue() { return m_queue; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addPages();
    void addPage(Page* page);
    void connectLibrary(Page* compare);
    void goTo(Page* page);
    void salvage(const Path& file);
    void showFolders();
    void connectActions();
    void fillMenus();
    [[nodiscard]] Page& page() const;
    void showState();
    void remember();

    void openSample();
    void paste();
    void complain(const QString& text);

    std::unique_ptr<Ui::MainWindow> m_ui;
    Remembered m_remembered;
    /// It outlives the queue, whose jobs may be at work in it.
    std::optional<QTemporaryDir> m_sampleFolder;
    RememberedMenus m_menus{m_remembered};
    QueueModel m_queue;
    QueueRunner m_runner{m_queue};
    QueueKeeper m_keeper{m_queue, m_runner};
    OpenRequests m_requests;
    LatestTask m_sampling;
    JobQueue m_saving{1};
    QueuePanel* m_panel = nullptr;
    Footer* m_footer = nullptr;
    ConvertPage* m_convertPage = nullptr;
    LibraryPage* m_libraryPage = nullptr;
    RepairPage* m_repairPage = nullptr;
    DropOverlay* m_overlay = nullptr;
    std::vector<Page*> m_pages;
};

} // namespace tare
