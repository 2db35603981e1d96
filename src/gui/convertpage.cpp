#include "gui/convertpage.h"

#include "gui/qtext.h"
#include "gui/queuedelegate.h"
#include "gui/rowtext.h"
#include "ui_convertpage.h"

#include <QFileDialog>
#include <QMessageBox>

#include <algorithm>

namespace tare {

using State = QueueModel::State;

ConvertPage::ConvertPage(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::ConvertPage>())
{
    m_ui->setupUi(this);
    m_ui->logo->setPixmap(QIcon(QStringLiteral(":/tare.svg")).pixmap(QSize(88, 88), devicePixelRatio()));
    m_ui->queue->setModel(&m_queue);
    m_ui->queue->setItemDelegate(new QueueDelegate(this));
    m_ui->splitter->setStretchFactor(1, 1);
    m_ui->splitter->setSizes({290, 700});

    m_updateTimer.setSingleShot(true);
    connect(&m_updateTimer, &QTimer::timeout, this, &ConvertPage::showState);
    connect(&m_queue, &QueueModel::changed, &m_updateTimer, qOverload<>(&QTimer::start));
    connect(m_ui->queue->selectionModel(), &QItemSelectionModel::currentChanged, &m_updateTimer,
            qOverload<>(&QTimer::start));
    connect(&m_queue, &QueueModel::foundNothing, this, [this] {
        m_updateTimer.stop();
        showState();
        m_ui->totals->setText(tr("No checkpoints were found there."));
    });

    connect(m_ui->options, &OptionsPanel::optionsChanged, this,
            [this] { m_queue.setOptions(m_ui->options->options()); });
    connect(m_ui->options, &OptionsPanel::weightsChosen, this, [this](const std::optional<std::string>& path) {
        if (m_ui->queue->currentIndex().isValid())
            m_queue.chooseWeights(m_ui->queue->currentIndex().row(), path);
    });
    connect(m_ui->openFiles, &QPushButton::clicked, this, &ConvertPage::chooseFiles);
    connect(m_ui->openFolder, &QPushButton::clicked, this, &ConvertPage::chooseFolder);
    connect(m_ui->start, &QPushButton::clicked, this, &ConvertPage::start);
    connect(m_ui->cancel, &QPushButton::clicked, &m_queue, &QueueModel::cancel);
    showState();
}

ConvertPage::~ConvertPage() = default;

bool ConvertPage::canStart() const
{
    return !m_queue.isReading() && std::ranges::any_of(m_queue.rows(), &QueueModel::Row::canRun);
}

void ConvertPage::chooseFiles()
{
    const QStringList names = QFileDialog::getOpenFileNames(
        this, tr("Add checkpoints"), {},
        tr("Checkpoints (*.ckpt *.pt *.pth *.tar *.bin *.safetensors *.sft *.index.json);;All files (*)"));
    std::vector<Path> paths(static_cast<std::size_t>(names.size()));
    std::ranges::transform(names, paths.begin(), toPath);
    if (!paths.empty())
        m_queue.add(paths);
}

void ConvertPage::chooseFolder()
{
    if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Add a folder")); !folder.isEmpty())
        m_queue.add({toPath(folder)});
}

void ConvertPage::start()
{
    if (!canStart())
        return;
    if (const int count = m_queue.replacementCount(); count > 0) {
        QMessageBox question(QMessageBox::Warning, tr("Replace files"),
                             tr("%n existing file(s) will be replaced. That cannot be undone.", nullptr, count),
                             QMessageBox::Cancel, this);
        const QPushButton* replace = question.addButton(tr("Replace"), QMessageBox::DestructiveRole);
        question.setDefaultButton(QMessageBox::Cancel);
        question.exec();
        if (question.clickedButton() != replace)
            return;
    }
    m_queue.start();
}

void ConvertPage::removeSelected()
{
    QModelIndexList selected = m_ui->queue->selectionModel()->selectedRows();
    std::ranges::sort(selected, std::greater{}, &QModelIndex::row);
    for (const QModelIndex& index : selected)
        m_queue.remove(index.row());
    m_queue.refresh(); // a name that clashed may be free now
}

void ConvertPage::clear()
{
    for (int row = m_queue.rowCount() - 1; row >= 0; --row) {
        if (m_queue.rows()[static_cast<std::size_t>(row)].state != State::Running)
            m_queue.remove(row);
    }
}

void ConvertPage::showState()
{
    const bool isEmpty = m_queue.rows().empty();
    const bool isRunning = m_queue.has(State::Running);
    if (!isEmpty && !m_ui->queue->currentIndex().isValid())
        m_ui->queue->setCurrentIndex(m_queue.index(0));
    const QModelIndex current = m_ui->queue->currentIndex();
    const QueueModel::Row* row = current.isValid() ? &m_queue.rows()[static_cast<std::size_t>(current.row())] : nullptr;

    m_ui->pages->setCurrentWidget(isEmpty ? m_ui->emptyPage : m_ui->workPage);
    m_ui->queue->doItemsLayout(); // an error makes its row taller
    m_ui->details->showRow(row);
    m_ui->options->showRow(row);
    m_ui->options->setEnabled(!isRunning);
    m_ui->totals->setText(isEmpty && m_queue.isReading() ? tr("Searching…") : RowText::totals(m_queue.rows()));
    m_ui->start->setText(m_queue.rowCount() > 1 ? tr("&Convert all") : tr("&Convert"));
    m_ui->start->setEnabled(canStart());
    m_ui->start->setVisible(!isEmpty);
    m_ui->cancel->setEnabled(isRunning);
    m_ui->cancel->setVisible(!isEmpty);
}

} // namespace tare
