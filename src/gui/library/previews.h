#pragma once

#include "jobs/queue.h"

#include <QCache>
#include <QObject>
#include <QPixmap>
#include <QSet>

namespace tare {

/// The pictures beside models, made small on another thread.
class Previews final : public QObject {
    Q_OBJECT
public:
    /// The middle of the picture, cut to `size`. Null until it is loaded, and if it cannot be.
    QPixmap get(const Path& file, QSize size);

Q_SIGNALS:
    void loaded();

private:
    QCache<QString, QPixmap> m_pictures{16'000'000}; // in pixels
    QSet<QString> m_asked;
    JobQueue m_thread{1};
};

} // namespace tare
