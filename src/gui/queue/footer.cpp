#include "gui/queue/footer.h"

#include "gui/common/colors.h"
#include "gui/common/forms.h"
#include "gui/common/icons.h"
#include "gui/common/qtext.h"
#include "gui/queue/rowtext.h"
#include "ui_footer.h"

namespace tare {

Footer::Footer(QueueModel& queue, QueueRunner& runner)
    : m_ui(std::make_unique<Ui::Footer>()), m_queue(queue), m_runner(runner)
{
    setUpForm(*m_ui, this, [this] { showState(); });
    connect(&queue, &QueueModel::changed, this, &Footer::showState);
    connect(m_ui->pause, &QPushButton::clicked, this, [this] { m_runner.setPaused(!m_runner.isPaused()); });
    connect(m_ui->cancel, &QPushButton::clicked, &runner, &QueueRunner::cancelAll);
    connect(m_ui->clearDone, &QPushButton::clicked, this,
            [this] { m_queue.remove(m_queue.idsWhere(&QueueRow::isFinished)); });
    connect(m_ui->fold, &QToolButton::toggled, this, [this] {
        showState();
        Q_EMIT folded(isFolded());
    });
    setBackgroundRole(QPalette::Base);
    m_ui->fold->setFont(emphasized({}));
    showState();
}

Footer::~Footer() = default;

QPushButton* Footer::mainButton() const
{
    return m_ui->start;
}

QPushButton* Footer::forceButton() const
{
    return m_ui->force;
}

bool Footer::isFolded() const
{
    return !m_ui->fold->isChecked();
}

void Footer::setFolded(bool isFolded)
{
    m_ui->fold->setChecked(!isFolded);
}

void Footer::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).fillRect(0, 0, width(), 1, palette().midlight());
}

void Footer::showState()
{
    const QueueTotals totals(m_queue.rows());
    const bool isBusy = m_runner.isBusy();
    const double done = m_runner.bytesDone();
    QString text = m_queue.rows().empty() && m_queue.isReading() ? tr("Searching…") : RowText::totals(totals);
    if (totals.active > 0) {
        text = dotted({tr("%n job(s) left", nullptr, totals.active),
                       m_runner.isPaused() ? tr("Paused") : RowText::pace(done, totals.bytesLeft, m_runner.seconds())});
    }

    QPalette colors;
    colors.setColor(QPalette::Text, colorOf(Tone::Muted));
    if (const auto& shortage = totals.shortage; shortage && !isBusy) {
        text = tr("Not enough space: the outputs need %1, but %2 are free in %3")
                   .arg(shownBytes(shortage->needed), shownBytes(shortage->free), shown(shortage->folder.string()));
        colors.setColor(QPalette::Text, colorOf(Tone::Error));
    }
    m_ui->totals->setPalette(colors);
    m_ui->totals->setText(text);
    m_ui->progress->setValue(
        static_cast<int>(m_ui->progress->maximum() * done / std::max(1.0, done + totals.bytesLeft)));
    m_ui->progress->setVisible(isBusy);
    m_ui->pause->setText(m_runner.isPaused() ? tr("Resume") : tr("Pause"));
    m_ui->pause->setVisible(isBusy || m_runner.isPaused());
    m_ui->cancel->setVisible(isBusy);
    m_ui->clearDone->setVisible(!isBusy && std::ranges::any_of(m_queue.rows(), &QueueRow::isFinished));
    m_ui->fold->setVisible(!m_queue.rows().empty());
    m_ui->fold->setIcon(iconFor(isFolded() ? "right" : "down"));
}

} // namespace tare
