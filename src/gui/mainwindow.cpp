#include "gui/mainwindow.h"

#include "gui/common/dialogs.h"
#include "gui/common/forms.h"
#include "gui/common/qtext.h"
#include "gui/convert/convertpage.h"
#include "gui/pages/averagepage.h"
#include "gui/pages/checkpage.h"
#include "gui/pages/comparepage.h"
#include "gui/pages/prunepage.h"
#include "gui/pages/repairpage.h"
#include "gui/pages/splitpage.h"
#include "gui/queue/footer.h"
#include "gui/queue/notification.h"
#include "gui/sample.h"
#include "ui_mainwindow.h"

#include <QDir>
#include <QDropEvent>
#include <QPushButton>
#include <QScreen>
#include <QTemporaryDir>

#include <system_error>

namespace tare {
namespace {

/// Always as a copy: a file manager deletes what it believes was moved.
void acceptAsCopy(QDropEvent& event)
{
    event.setDropAction(Qt::CopyAction);
    event.accept();
}

} // namespace

MainWindow::MainWindow() : m_ui(std::make_unique<Ui::MainWindow>()), m_remembered(Remembered::load())
{
    setUpForm(*m_ui, this, [this] { showState(); });
    setWindowIcon(QIcon(QStringLiteral(":/tare-256.png")));
    m_runner.setParallelJobs(m_remembered.parallelJobs);
    addPages();
    connectActions();
    fillMenus();
    if (!restoreGeometry(m_remembered.geometry))
        resize(size().boundedTo(screen()->availableSize() * 0.95));
    m_ui->splitter->restoreState(m_remembered.splitter);

    connect(&m_requests, &OpenRequests::arrived, this, &MainWindow::open);
    connect(&m_queue, &QueueModel::changed, this, &MainWindow::showState);
    connect(&m_runner, &QueueRunner::becameIdle, this,
            [this](double seconds) { Notification::batchEnded(this, m_queue, seconds); });
    connect(&m_keeper, &QueueKeeper::restored, this, [this](int count) {
        m_ui->message->showMessage(
            tr("Tare did not close properly. %n unfinished job(s) came back, and will wait for you.", nullptr, count),
            Tone::Warning);
    });
    for (Page* each : m_pages)
        each->showState();
}

/// The widgets refer to the queue, so they go first.
MainWindow::~MainWindow()
{
    for (const Page* each : m_pages)
        each->disconnect(this);
    m_ui->pages->disconnect(this);
    hide();
    delete centralWidget();
}

void MainWindow::addPages()
{
    m_panel = new QueuePanel(m_queue, m_runner);
    m_ui->splitter->insertWidget(0, m_panel);
    m_ui->splitter->setStretchFactor(1, 1);
    m_ui->splitter->setSizes({230, 900});
    m_ui->tabs->setDrawBase(false);
    m_ui->tabs->setExpanding(false);

    m_convertPage = new ConvertPage(m_queue, m_runner, *m_panel, m_remembered.options);
    addPage(m_convertPage);
    addPage(new PrunePage(m_queue));
    addPage(new SplitPage(m_queue));
    auto* repair = new RepairPage(m_queue);
    addPage(repair);
    addPage(new ComparePage(m_queue));
    addPage(new AveragePage(m_queue));
    auto* check = new CheckPage(m_queue);
    addPage(check);
    connect(check, &CheckPage::salvageWanted, this, [this, repair](const Path& file) {
        m_ui->tabs->setCurrentIndex(m_ui->pages->indexOf(repair));
        repair->salvage(file);
    });
    connect(m_ui->tabs, &QTabBar::currentChanged, m_ui->pages, &QStackedWidget::setCurrentIndex);
    connect(m_ui->pages, &QStackedWidget::currentChanged, this, &MainWindow::showState);
    connect(m_panel, &QueuePanel::conversionClicked, this, [this] { m_ui->tabs->setCurrentIndex(0); });
    connect(&m_convertPage->undoStack(), &QUndoStack::indexChanged, this, &MainWindow::remember, Qt::QueuedConnection);
    m_footer = new Footer(m_queue, m_runner); // last, also for the Tab key
    m_ui->column->addWidget(m_footer);
}

void MainWindow::addPage(Page* page)
{
    m_pages.push_back(page);
    m_ui->pages->addWidget(page);
    const int index = m_ui->tabs->addTab({});
    QAction* action = addMenuEntry(m_ui->viewMenu);
    action->setShortcut(QKeySequence(QStringLiteral("Ctrl+%1").arg(index + 1)));
    connect(action, &QAction::triggered, this, [this, index] { m_ui->tabs->setCurrentIndex(index); });
    connect(page, &Page::changed, this, [this, page, index, action] {
        if (const QString name = page->intro().tab; action->text() != name) {
            action->setText(name);
            m_ui->tabs->setTabText(index, name);
        }
        showState();
    });
    connect(page, &Page::filesWanted, m_ui->openFilesAction, &QAction::trigger);
    connect(page, &Page::folderWanted, m_ui->openFolderAction, &QAction::trigger);
    connect(page, &Page::sampleWanted, this, &MainWindow::openSample);
    connect(page, &Page::complained, this, &MainWindow::complain);
}

void MainWindow::connectActions()
{
    const auto on = [this](const QAction* action, const auto& act) { connect(action, &QAction::triggered, this, act); };
    on(m_ui->openFilesAction, [this] { open(Dialogs::openFiles(this)); });
    on(m_ui->openFolderAction, [this] { open({Dialogs::chooseFolder(this, tr("Open a folder"))}); });
    on(m_ui->watchAction, [this] {
        if (const Path folder = Dialogs::chooseFolder(this, tr("Watch a folder")); !folder.empty()) {
            m_ui->tabs->setCurrentIndex(0);
            m_convertPage->watch(folder);
        }
    });
    on(m_ui->refreshAction, [this] { page().refresh(); });
    on(m_ui->clearAction, [this] { page().clear(); });
    on(m_ui->quitAction, [this] { close(); });
    on(m_ui->undoAction, [this] { m_convertPage->undoStack().undo(); });
    on(m_ui->redoAction, [this] { m_convertPage->undoStack().redo(); });
    on(m_ui->pasteAction, [this] { paste(); });
    on(m_ui->findAction, [this] { m_convertPage->focusFilter(); });
    on(m_ui->startAction, [this] { page().start(); });
    on(m_ui->pauseAction, [this](bool isOn) { m_runner.setPaused(isOn); });
    on(m_ui->cancelAllAction, [this] { m_runner.cancelAll(); });
    on(m_ui->sampleAction, [this] { openSample(); });
    on(m_ui->aboutAction, [this] { Dialogs::about(this); });
    connect(m_footer->mainButton(), &QPushButton::clicked, m_ui->startAction, &QAction::trigger);
    connect(m_footer->forceButton(), &QPushButton::clicked, this, [this] { page().force(); });
}

void MainWindow::fillMenus()
{
    m_ui->fileMenu->insertAction(m_ui->refreshAction, m_convertPage->exportAction());
    m_ui->queueMenu->addActions(m_panel->jobActions());
    // Adding these two again moves them below the pages.
    m_ui->viewMenu->addSeparator();
    m_ui->viewMenu->addMenu(m_ui->themeMenu);
    m_ui->viewMenu->addMenu(m_ui->languageMenu);

    m_menus.offerThemes(m_ui->themeMenu);
    m_menus.offerLanguages(m_ui->languageMenu);
    m_menus.offerRecentFiles(m_ui->recentMenu);
    connect(&m_menus, &RememberedMenus::changed, this, &MainWindow::remember);
    connect(&m_menus, &RememberedMenus::fileChosen, this, [this](const Path& file) { open({file}); });
}

Page& MainWindow::page() const
{
    return *m_pages[static_cast<std::size_t>(m_ui->pages->currentIndex())];
}

void MainWindow::showState()
{
    const Page& current = page();
    const bool isConverting = &current == m_convertPage;
    QPushButton* button = m_footer->mainButton();
    button->setText(current.startLabel());
    button->setVisible(!current.isEmpty() && !button->text().isEmpty());
    button->setEnabled(current.canStart());
    m_footer->forceButton()->setVisible(current.canForce());
    m_ui->startAction->setEnabled(button->isEnabled());
    m_ui->refreshAction->setEnabled(!current.isEmpty());
    m_ui->clearAction->setEnabled(!current.isEmpty());
    m_ui->findAction->setEnabled(isConverting && !current.isEmpty());
    m_ui->undoAction->setEnabled(isConverting && m_convertPage->undoStack().canUndo());
    m_ui->redoAction->setEnabled(isConverting && m_convertPage->undoStack().canRedo());
    m_ui->pauseAction->setChecked(m_runner.isPaused());
    m_ui->cancelAllAction->setEnabled(m_runner.isBusy());
    m_ui->recentMenu->setEnabled(!m_remembered.recentFiles.empty());
}

void MainWindow::remember()
{
    m_remembered.geometry = saveGeometry();
    if (!m_panel->isHidden())
        m_remembered.splitter = m_ui->splitter->saveState();
    m_remembered.options = m_convertPage->defaults();
    m_remembered.parallelJobs = m_runner.parallelJobs();
    m_saving.add([state = m_remembered](JobControl& /*control*/) { state.save(); });
    showState();
}

void MainWindow::open(std::vector<Path> paths)
{
    std::erase(paths, Path());
    if (paths.empty())
        return;
    for (Path& path : paths) {
        std::error_code ignored;
        path = std::filesystem::absolute(path, ignored);
    }
    m_ui->message->hide();
    page().open(paths);
    m_remembered.addRecent(paths);
    remember();
}

void MainWindow::openSample()
{
    m_sampling.start(
        [](JobControl& /*control*/) {
            QTemporaryDir folder(QDir::temp().filePath(QStringLiteral("tare-sample-XXXXXX")));
            folder.setAutoRemove(false); // the user may want to look at the result later
            return writeSample(toPath(folder.isValid() ? folder.path() : QDir::tempPath()));
        },
        [this](const Result<Path>& sample) {
            m_ui->tabs->setCurrentIndex(0);
            sample ? m_convertPage->open({*sample}) : complain(Wording::problem(sample.error()));
        });
}

void MainWindow::paste()
{
    const std::vector<Path> paths = pathsInClipboard();
    paths.empty() ? complain(tr("The clipboard holds no files and no full paths.")) : open(paths);
}

void MainWindow::complain(const QString& text)
{
    m_ui->message->showMessage(text, Tone::Error);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!localPaths(*event->mimeData()).empty())
        acceptAsCopy(*event);
}

void MainWindow::dropEvent(QDropEvent* event)
{
    open(localPaths(*event->mimeData()));
    acceptAsCopy(*event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    const bool isAtWork = m_runner.isBusy() || m_convertPage->isWatching();
    event->setAccepted(!isAtWork ||
                       Dialogs::confirm(this, tr("Tare is still at work. Quit anyway?"),
                                        tr("Unfinished jobs are cancelled, and leave no half-written file."),
                                        tr("Quit")));
    if (event->isAccepted()) {
        m_runner.cancelAll();
        remember();
    }
}

} // namespace tare
