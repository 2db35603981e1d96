#pragma once

#include "platform/file.h"

#include <QObject>
#include <QTimer>

#include <vector>

class QMimeData;

/// The paths that other programs hand to the window.
namespace tare {

/// The files and folders of a drop. Addresses on the web are left out.
std::vector<Path> localPaths(const QMimeData& data);
/// The clipboard's files or, failing that, the full paths in its text.
std::vector<Path> pathsInClipboard();

/// The files that the system asks the application to open. macOS does so in place of giving arguments, with one event
/// for each file.
class OpenRequests final : public QObject {
    Q_OBJECT
public:
    OpenRequests();

    bool eventFilter(QObject* watched, QEvent* event) override;

Q_SIGNALS:
    /// Those that came in a row, together.
    void arrived(const std::vector<tare::Path>& paths);

private:
    void handOver();

    std::vector<Path> m_paths;
    QTimer m_lull;
};

} // namespace tare
