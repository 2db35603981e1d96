#include "gui/queue/queuepanel.h"

#include "gui/common/dialogs.h"
#include "gui/common/forms.h"
#include "gui/queue/queuedelegate.h"
#include "tasks/convert/commandline.h"
#include "ui_queuepanel.h"

#include <QClipboard>
#include <QGuiApplication>

#include <set>
#include <utility>

namespace tare {

QueuePanel::QueuePanel(QueueModel& queue, QueueRunner& runner)
    : m_ui(std::make_unique<Ui::QueuePanel>()), m_queue(queue), m_runner(runner)
{
    setUpForm(*m_ui, this, [this] { showState(); });
    m_ui->queue->setModel(&queue);
    auto* delegate = new QueueDelegate(this);
    m_ui->queue->setItemDelegate(delegate);
    setBackgroundRole(QPalette::Base);
    // Later, since the view is still busy with the row.
    connect(delegate, &QueueDelegate::remedyClicked, this, &QueuePanel::applyRemedy, Qt::QueuedConnection);
    connect(
        delegate, &QueueDelegate::crossClicked, this,
        [this](QueueModel::Id id) {
            const QueueRow* row = m_queue.find(id);
            row && row->isRunning() ? m_runner.cancel({id}) : m_queue.remove({id});
        },
        Qt::QueuedConnection);
    setUpActions();

    const QItemSelectionModel* selection = m_ui->queue->selectionModel();
    connect(selection, &QItemSelectionModel::selectionChanged, this, &QueuePanel::selectionChanged,
            Qt::QueuedConnection);
    connect(selection, &QItemSelectionModel::currentChanged, this, &QueuePanel::selectionChanged, Qt::QueuedConnection);
    connect(this, &QueuePanel::selectionChanged, this, &QueuePanel::showState);
    connect(&queue, &QueueModel::changed, this, &QueuePanel::showState);
    connect(
        &queue, &QueueModel::rowsRemoved, this,
        [this] {
            if (selected().empty() && current())
                select({current()->id});
        },
        Qt::QueuedConnection);
    connect(&queue, &QueueModel::opened, this, &QueuePanel::select);
    connect(m_ui->queue, &QListView::clicked, this, [this] {
        if (current() && current()->conversion)
            Q_EMIT conversionClicked();
    });
    showState();
}

QueuePanel::~QueuePanel() = default;

void QueuePanel::setUpActions()
{
    const auto on = [this](const QAction* action, const auto& act) { connect(action, &QAction::triggered, this, act); };
    on(m_ui->retryAction, [this] { m_runner.retry(selected()); });
    on(m_ui->forceAction, [this] { m_runner.force(selected()); });
    on(m_ui->putBackAction, [this] { m_runner.putBack(selected()); });
    on(m_ui->cancelAction, [this] { m_runner.cancel(selected()); });
    on(m_ui->upAction, [this] { moveSelected(-1); });
    on(m_ui->downAction, [this] { moveSelected(1); });
    on(m_ui->showAction, [this] { showInFolder(); });
    on(m_ui->commandAction, [this] { copyCommands(); });
    on(m_ui->removeAction, [this] { m_queue.remove(selected()); });
    on(m_ui->clearDoneAction, [this] { m_queue.remove(m_queue.idsWhere(&QueueRow::isFinished)); });
    connect(m_ui->queue, &QListView::doubleClicked, m_ui->showAction, &QAction::trigger);
}

QList<QAction*> QueuePanel::jobActions() const
{
    return m_ui->queue->actions();
}

const QueueRow* QueuePanel::current() const
{
    return m_queue.rowAt(m_ui->queue->currentIndex());
}

std::pair<const QueueRow*, QRect> QueuePanel::rowUnder(QPoint place) const
{
    const QWidget* viewport = m_ui->queue->viewport();
    const QPoint inside = viewport->mapFromGlobal(place);
    const QModelIndex index =
        viewport->isVisible() && viewport->rect().contains(inside) ? m_ui->queue->indexAt(inside) : QModelIndex();
    return {m_queue.rowAt(index), m_ui->queue->visualRect(index).translated(viewport->mapToGlobal(QPoint()))};
}

QueueModel::Ids QueuePanel::selected() const
{
    QueueModel::Ids ids;
    for (const QModelIndex& index : m_ui->queue->selectionModel()->selectedIndexes())
        ids.push_back(m_queue.rowAt(index)->id);
    return ids;
}

void QueuePanel::select(const QueueModel::Ids& ids)
{
    const std::set<QueueModel::Id> chosen(ids.begin(), ids.end());
    QItemSelection selection;
    for (int row = 0; row < m_queue.rowCount(); ++row) {
        const QModelIndex index = m_queue.index(row);
        if (!chosen.contains(m_queue.rowAt(index)->id))
            continue;
        if (!selection.isEmpty() && selection.last().bottom() == row - 1)
            selection.last() = QItemSelectionRange(selection.last().topLeft(), index);
        else
            selection.select(index, index);
    }
    if (selection.isEmpty())
        return;
    m_ui->queue->selectionModel()->setCurrentIndex(selection.first().topLeft(), QItemSelectionModel::NoUpdate);
    m_ui->queue->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    showState();
    m_ui->queue->setFocus();
}

void QueuePanel::showState()
{
    if (!current() && m_queue.rowCount() > 0)
        m_ui->queue->setCurrentIndex(m_queue.index(0));
    m_ui->queue->doItemsLayout(); // the current row may be taller

    const QueueModel::Ids ids = selected();
    const std::set<QueueModel::Id> chosen(ids.begin(), ids.end());
    const auto anySelected = [&](const auto& test) {
        return std::ranges::any_of(
            m_queue.rows(), [&](const QueueRow& row) { return chosen.contains(row.id) && std::invoke(test, row); });
    };
    m_ui->retryAction->setEnabled(anySelected(&QueueRow::canRetry));
    m_ui->forceAction->setEnabled(anySelected(&QueueRow::canForce));
    m_ui->cancelAction->setEnabled(anySelected(&QueueRow::isActive));
    m_ui->commandAction->setEnabled(anySelected(&QueueRow::isConversion));
    m_ui->removeAction->setEnabled(anySelected(std::not_fn(&QueueRow::isRunning)));
    for (QAction* action : {m_ui->upAction, m_ui->downAction, m_ui->showAction})
        action->setEnabled(!ids.empty());
    m_ui->clearDoneAction->setEnabled(std::ranges::any_of(m_queue.rows(), &QueueRow::isFinished));
    m_ui->putBackAction->setEnabled(anySelected(&QueueRow::canPutBack));

    const int line = QueueDelegate::lineHeight(fontMetrics());
    const int extra = current() ? m_ui->queue->sizeHintForRow(m_ui->queue->currentIndex().row()) - line : 0;
    const int most = std::max(3, window()->height() / 5 / line);
    m_ui->queue->setFixedHeight((line * std::min(m_queue.rowCount(), most)) + std::max(extra, 0));
    setHidden(m_isFolded || m_queue.rows().empty());
}

void QueuePanel::setFolded(bool isFolded)
{
    m_isFolded = isFolded;
    showState();
}

void QueuePanel::applyRemedy(QueueModel::Id id)
{
    const QueueRow* row = m_queue.find(id);
    switch (row ? row->remedy() : QueueRow::Remedy::None) {
    case QueueRow::Remedy::PutBack: m_runner.putBack({id}); break;
    case QueueRow::Remedy::Salvage: Q_EMIT salvageWanted(row->report.input); break;
    case QueueRow::Remedy::Force: m_runner.force({id}); break;
    case QueueRow::Remedy::FixClip: Q_EMIT clipFixWanted(id); break;
    case QueueRow::Remedy::Retry: m_runner.retry({id}); break;
    case QueueRow::Remedy::None: break;
    }
}

void QueuePanel::moveSelected(int step)
{
    QModelIndexList indexes = m_ui->queue->selectionModel()->selectedIndexes();
    std::ranges::sort(indexes, {}, [step](const QModelIndex& index) { return -step * index.row(); });
    for (const QModelIndex& index : std::as_const(indexes)) {
        if (!m_queue.moveRow({}, index.row(), {}, step < 0 ? index.row() - 1 : index.row() + 2))
            break;
    }
    m_ui->queue->scrollTo(m_ui->queue->currentIndex());
}

void QueuePanel::copyCommands() const
{
    QStringList lines;
    for (const QueueModel::Id id : selected()) {
        if (const auto& conversion = m_queue.find(id)->conversion)
            lines << QString::fromStdString(commandFor(conversion->input, conversion->options, usersShell()));
    }
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

void QueuePanel::showInFolder() const
{
    if (const QueueRow* row = current()) {
        const bool hasOutput = row->state == JobState::Done && !row->report.outputs.empty();
        Dialogs::showInFolder(hasOutput ? row->report.outputs.front().path : row->report.input);
    }
}

} // namespace tare
