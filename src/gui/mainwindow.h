#pragma once

#include "gui/common/latesttask.h"
#include "gui/queue/queuekeeper.h"
#include "gui/rememberedmenus.h"

#include <QMainWindow>

namespace Ui {
class MainWindow;
}

namespace tare {

class ConvertPage;
class Footer;
class Page;
class QueuePanel;

/// Joins the pages, the queue and the menus, and is the target of drops.
class MainWindow final : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    /// Hands them to the current page.
    void open(std::vector<Path> paths);
    [[nodiscard]] QueueModel& queue() { return m_queue; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void addPages();
    void addPage(Page* page);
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
    RememberedMenus m_menus{m_remembered};
    QueueModel m_queue;
    QueueRunner m_runner{m_queue};
    QueueKeeper m_keeper{m_queue, m_runner};
    LatestTask m_sampling;
    JobQueue m_saving{1};
    QueuePanel* m_panel = nullptr;
    Footer* m_footer = nullptr;
    ConvertPage* m_convertPage = nullptr;
    std::vector<Page*> m_pages;
};

} // namespace tare
