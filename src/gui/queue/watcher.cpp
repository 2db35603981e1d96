#include "gui/queue/watcher.h"

#include <QPointer>

namespace tare {

Watcher::Watcher(const Path& folder, QueueModel& queue, std::function<ConvertOptions()> options, QObject* parent)
    : QObject(parent), m_watch({folder}, FolderWatch::Existing::Ignore), m_queue(queue), m_options(std::move(options))
{
    poll();
}

void Watcher::poll()
{
    if (m_isStopped) {
        deleteLater();
        return;
    }
    // Nobody is there to ask, so a watch replaces only what it wrote itself.
    ConvertOptions options = m_options();
    if (options.ifExists == IfExists::Overwrite)
        options.ifExists = IfExists::Refuse;
    m_thread.add([this, options](JobControl& control) {
        auto due =
            attempt({}, [&] { return m_watch.poll(options, control.poll()); }).value_or(std::vector<Conversion>());
        QMetaObject::invokeMethod(this, [this, conversions = std::move(due)] {
            enqueue(conversions);
            QTimer::singleShot(FolderWatch::interval, this, &Watcher::poll);
        });
    });
}

void Watcher::enqueue(const std::vector<Conversion>& conversions)
{
    const auto noteResult = [self = QPointer(this)](const Report& report) {
        if (self)
            self->m_thread.add([&watch = self->m_watch, report](JobControl& /*control*/) { watch.noteResult(report); });
    };
    std::vector<QueueRow> rows;
    rows.reserve(conversions.size());
    for (const Conversion& conversion : conversions)
        rows.push_back({.conversion = conversion, .launch = QueueRow::Launch::Always, .onEnd = noteResult});
    if (!rows.empty() && !m_isStopped)
        m_queue.add(std::move(rows));
}

} // namespace tare
