#include "gui/mainwindow.h"

#include "gui/common/dialogs.h"
#include "gui/common/forms.h"
#include "gui/common/qtext.h"
#include "gui/convert/convertpage.h"
#include "gui/dropoverlay.h"
#include "gui/library/librarypage.h"
#include "gui/pages/averagepage.h"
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
    m_footer->setFolded(m_remembered.isQueueFolded);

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
    m_libraryPage = new LibraryPage(m_queue);
    m_convertPage = new ConvertPage(m_queue, m_runner, *m_panel, m_remembered.options);
    m_repairPage = new RepairPage(m_queue);
    auto* compare = new ComparePage(m_queue);
    for (Page* each : std::initializer_list<Page*>{m_libraryPage, m_convertPage, compare, new AveragePage(m_queue),
                                                   m_repairPage, new PrunePage(m_queue), new SplitPage(m_queue)})
        addPage(each);
    connectLibrary(compare);

    m_footer = new Footer(m_queue, m_runner); // last, also for the Tab key
    m_ui->column->addWidget(m_footer);
    m_ui->column->addWidget(m_panel);
    m_overlay = new DropOverlay(m_ui->central);

    connect(m_ui->sideBar, &SideBar::pageChosen, m_ui->pages, &QStackedWidget::setCurrentIndex);
    connect(m_ui->pages, &QStackedWidget::currentChanged, this, &MainWindow::showState);
    connect(m_footer, &Footer::folded, m_panel, &QueuePanel::setFolded);
    connect(m_panel, &QueuePanel::conversionClicked, this, [this] { goTo(m_convertPage); });
    connect(m_panel, &QueuePanel::salvageWanted, this, &MainWindow::salvage);
    connect(&m_convertPage->undoStack(), &QUndoStack::indexChanged, this, &MainWindow::remember, Qt::QueuedConnection);
}

void MainWindow::connectLibrary(Page* compare)
{
    const auto openOn = [this](Page* other) {
        return [this, other](const std::vector<Path>& paths) {
            goTo(other);
            other->open(paths);
        };
    };
    connect(m_libraryPage, &LibraryPage::conversionWanted, this, openOn(m_convertPage));
    connect(m_libraryPage, &LibraryPage::comparisonWanted, this, openOn(compare));
    connect(m_libraryPage, &LibraryPage::salvageWanted, this, &MainWindow::salvage);
    connect(m_libraryPage, &LibraryPage::bakingWanted, this,
            [this](const std::vector<Path>& bases, const std::vector<Path>& loras) {
                goTo(m_convertPage);
                m_convertPage->bake(bases, loras);
            });
    connect(m_libraryPage, &LibraryPage::scanned, this, [this] {
        std::vector<LoraList::Known> loras;
        for (const LibraryModel& model : m_libraryPage->models()) {
            if (model.identity.kind == ModelKind::Lora && !model.problem)
                loras.push_back({model.path, dotted({shown(model.name), shown(model.identity.family)})});
        }
        m_convertPage->offerLoras(std::move(loras));

        for (const Path& folder : m_libraryPage->folders())
            m_remembered.addLibraryFolder(folder);
        remember();
    });
    const auto scan = [this](const Path& folder) {
        if (!folder.empty()) {
            goTo(m_libraryPage);
            m_libraryPage->scan({folder});
        }
    };
    connect(m_ui->sideBar, &SideBar::folderChosen, this, scan);
    connect(m_ui->sideBar, &SideBar::folderWanted, this,
            [this, scan] { scan(Dialogs::chooseFolder(this, tr("Open a folder"))); });
    connect(m_ui->sideBar, &SideBar::folderForgotten, this, [this](const Path& folder) {
        std::erase(m_remembered.libraryFolders, folder);
        if (std::ranges::contains(m_libraryPage->folders(), folder))
            m_libraryPage->clear();
        remember();
    });
}

void MainWindow::goTo(Page* page)
{
    m_ui->pages->setCurrentWidget(page);
}

void MainWindow::salvage(const Path& file)
{
    goTo(m_repairPage);
    m_repairPage->salvage(file);
}

void MainWindow::showFolders()
{
    std::vector<SideBar::Folder> folders;
    folders.reserve(m_remembered.libraryFolders.size());
    for (const Path& folder : m_remembered.libraryFolders)
        folders.push_back(
            {folder, m_libraryPage->bytesIn(folder), std::ranges::contains(m_libraryPage->folders(), folder)});
    m_ui->sideBar->setFolders(folders);
    const LibraryPage::DiskSpace& disk = m_libraryPage->disk();
    m_ui->sideBar->setDisk(disk.name, disk.bytes, disk.freeBytes);
    m_ui->sideBar->setInTrash(QueueTotals(m_queue.rows()).done.inTrash);
}

void MainWindow::addPage(Page* page)
{
    m_pages.push_back(page);
    const int index = m_ui->pages->addWidget(page);
    QAction* action = addMenuEntry(m_ui->viewMenu);
    action->setShortcut(QKeySequence(QStringLiteral("Ctrl+%1").arg(index + 1)));
    connect(action, &QAction::triggered, this, [this, page] { goTo(page); });
    connect(page, &Page::changed, this, [this, page, index, action] {
        const Page::Intro intro = page->intro();
        action->setText(intro.tab);
        m_ui->sideBar->setPage(index, intro.tab, intro.icon);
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
            goTo(m_convertPage);
            m_convertPage->watch(folder);
        }
    });
    on(m_ui->refreshAction, [this] { page().refresh(); });
    on(m_ui->clearAction, [this] { page().clear(); });
    on(m_ui->quitAction, [this] { close(); });
    on(m_ui->undoAction, [this] { m_convertPage->undoStack().undo(); });
    on(m_ui->redoAction, [this] { m_convertPage->undoStack().redo(); });
    on(m_ui->pasteAction, [this] { paste(); });
    on(m_ui->findAction, [this] { page().find(); });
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
    m_ui->findAction->setEnabled((isConverting || &current == m_libraryPage) && !current.isEmpty());
    m_ui->undoAction->setEnabled(isConverting && m_convertPage->undoStack().canUndo());
    m_ui->redoAction->setEnabled(isConverting && m_convertPage->undoStack().canRedo());
    m_ui->pauseAction->setChecked(m_runner.isPaused());
    m_ui->cancelAllAction->setEnabled(m_runner.isBusy());
    m_ui->recentMenu->setEnabled(!m_remembered.recentFiles.empty());
    m_footer->setVisible(!button->isHidden() || m_queue.rowCount() > 0 || m_queue.isReading());
    m_ui->sideBar->setCurrentPage(m_ui->pages->currentIndex());
    showFolders();
}

void MainWindow::remember()
{
    m_remembered.geometry = saveGeometry();
    m_remembered.isQueueFolded = m_footer->isFolded();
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
    if (!m_sampleFolder)
        m_sampleFolder.emplace(QDir::temp().filePath(QStringLiteral("tare-sample-XXXXXX")));
    if (!m_sampleFolder->isValid()) {
        complain(m_sampleFolder->errorString());
        m_sampleFolder.reset();
        return;
    }
    m_sampling.start([folder = toPath(m_sampleFolder->path())](JobControl& /*control*/) { return writeSample(folder); },
                     [this](const Result<Path>& sample) {
                         goTo(m_convertPage);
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

void MainWindow::dragMoveEvent(QDragMoveEvent* event)
{
    const bool isOneFile = localPaths(*event->mimeData()).size() == 1;
    if (const auto model =
            isOneFile ? m_convertPage->modelUnder(mapToGlobal(event->position().toPoint())) : std::nullopt)
        m_overlay->showOver(model->area, tr("A LoRA or a VAE goes into this model. Any other file is opened."));
    else
        m_overlay->showOver({m_ui->pages->mapToGlobal(QPoint()), m_ui->pages->size()}, page().intro().headline);
    acceptAsCopy(*event);
}

void MainWindow::dragLeaveEvent(QDragLeaveEvent* /*event*/)
{
    m_overlay->hide();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    m_overlay->hide();
    const std::vector<Path> paths = localPaths(*event->mimeData());
    if (const auto model = m_convertPage->modelUnder(mapToGlobal(event->position().toPoint()));
        model && paths.size() == 1)
        m_convertPage->dropOnModel(model->id, paths.front());
    else
        open(paths);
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
