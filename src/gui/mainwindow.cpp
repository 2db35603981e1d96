#include "gui/mainwindow.h"

#include "gui/qtext.h"
#include "ui_mainwindow.h"

#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>

namespace tare {
namespace {

std::vector<Path> localPaths(const QMimeData& data)
{
    std::vector<Path> paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths.push_back(toPath(url.toLocalFile()));
    }
    return paths;
}

/// Always as a copy: a file manager deletes what it believes was moved.
void acceptAsCopy(QDropEvent& event)
{
    event.setDropAction(Qt::CopyAction);
    event.accept();
}

} // namespace

MainWindow::MainWindow() : m_ui(std::make_unique<Ui::MainWindow>())
{
    m_ui->setupUi(this);
    setWindowIcon(QIcon(QStringLiteral(":/tare.svg")));
    ConvertPage* page = m_ui->convertPage;
    connect(m_ui->addFilesAction, &QAction::triggered, page, &ConvertPage::chooseFiles);
    connect(m_ui->addFolderAction, &QAction::triggered, page, &ConvertPage::chooseFolder);
    connect(m_ui->quitAction, &QAction::triggered, this, &QWidget::close);
    connect(m_ui->startAction, &QAction::triggered, page, &ConvertPage::start);
    connect(m_ui->cancelAction, &QAction::triggered, &page->queue(), &QueueModel::cancel);
    connect(m_ui->refreshAction, &QAction::triggered, &page->queue(), &QueueModel::refresh);
    connect(m_ui->removeAction, &QAction::triggered, page, &ConvertPage::removeSelected);
    connect(m_ui->clearAction, &QAction::triggered, page, &ConvertPage::clear);
    connect(m_ui->aboutAction, &QAction::triggered, this, &MainWindow::showAbout);

    const auto enableActions = [this, page] {
        m_ui->startAction->setEnabled(page->canStart());
        m_ui->cancelAction->setEnabled(page->queue().has(QueueModel::State::Running));
        for (QAction* action : {m_ui->refreshAction, m_ui->removeAction, m_ui->clearAction})
            action->setEnabled(page->queue().rowCount() > 0);
    };
    connect(&page->queue(), &QueueModel::changed, this, enableActions);
    enableActions();
}

MainWindow::~MainWindow() = default;

void MainWindow::open(const std::vector<Path>& paths)
{
    if (!paths.empty())
        m_ui->convertPage->queue().add(paths);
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

void MainWindow::showAbout()
{
    QMessageBox::about(
        this, tr("About Tare"),
        tr("Tare %1 takes the packaging off a trained model.\n\nFree software under the MIT licence. It uses Qt and "
           "QuaZip (LGPL), libtorch, OpenSSL, zlib, libdeflate and nlohmann/json.")
            .arg(QCoreApplication::applicationVersion()));
}

} // namespace tare
