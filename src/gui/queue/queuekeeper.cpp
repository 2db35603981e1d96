#include "gui/queue/queuekeeper.h"

#include <iterator>

namespace tare {
namespace {

constexpr int savingDelayMs = 300;

QueueRow rowFor(const SavedQueue::Entry& entry)
{
    return {.conversion = entry.conversion,
            .launch = entry.wasStarted ? QueueRow::Launch::UnlessItReplaces : QueueRow::Launch::No,
            .isStale = true};
}

} // namespace

QueueKeeper::QueueKeeper(QueueModel& queue, QueueRunner& runner) : m_queue(queue), m_runner(runner)
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(savingDelayMs);
    connect(&m_timer, &QTimer::timeout, this, &QueueKeeper::save);
    connect(&queue, &QueueModel::changed, this, [this] {
        if (!m_timer.isActive())
            m_timer.start();
    });
    restore();
}

void QueueKeeper::restore()
{
    m_thread.add([this](JobControl& /*control*/) {
        std::vector<QueueRow> found;
        std::ignore = attempt({}, [&] {
            const SavedQueue orphans = m_file.adoptOrphans();
            m_saved = toText(orphans);
            std::ranges::transform(orphans.entries, std::back_inserter(found), rowFor);
        });
        QMetaObject::invokeMethod(this, [this, rows = std::move(found)] {
            m_isRestoring = false;
            if (std::ranges::contains(rows, QueueRow::Launch::UnlessItReplaces, &QueueRow::launch))
                m_runner.setPaused(true);
            m_queue.add(rows);
            if (!rows.empty())
                Q_EMIT restored(static_cast<int>(rows.size()));
        });
    });
}

void QueueKeeper::save()
{
    if (m_isRestoring)
        return;
    SavedQueue queue;
    for (const QueueRow& row : m_queue.rows()) {
        if (row.isFinished())
            continue;
        if (row.conversion)
            queue.entries.push_back({*row.conversion, row.isStarted()});
        if (row.task.deletes) // slimming writes there
            queue.workFolders.insert(row.report.input);
        if (!row.report.outputs.empty())
            queue.workFolders.insert(row.report.outputs.front().path.parent_path());
        if (row.report.folder)
            queue.workFolders.insert(row.report.folder->parent_path());
    }
    m_thread.cancelAll();
    m_thread.add([this, queue = std::move(queue)](JobControl& control) {
        // Without a place to keep it, the work itself can still be done.
        std::ignore = attempt({}, [&] {
            control.throwIfCancelled();
            if (std::string text = toText(queue); text != m_saved) {
                m_file.save(queue);
                m_saved = std::move(text);
            }
        });
    });
}

} // namespace tare
