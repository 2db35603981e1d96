#include "gui/incoming.h"

#include "gui/common/qtext.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QFileOpenEvent>
#include <QMimeData>
#include <QUrl>

#include <utility>

namespace tare {
namespace {

/// One on each line, as terminals and file managers copy them.
std::vector<Path> pathsInText(const QString& text)
{
    std::vector<Path> paths;
    for (QString line : text.split(u'\n')) {
        line = line.trimmed();
        if (line.size() > 2 && line.front() == line.back() && (line.front() == u'"' || line.front() == u'\''))
            line = line.sliced(1, line.size() - 2);
        if (line.startsWith(u"file:"))
            line = QUrl(line).toLocalFile();
        if (line.startsWith(u"~/"))
            line.replace(0, 1, QDir::homePath());
        if (QDir::isAbsolutePath(line))
            paths.push_back(toPath(line));
    }
    return paths;
}

} // namespace

std::vector<Path> localPaths(const QMimeData& data)
{
    std::vector<Path> paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths.push_back(toPath(url.toLocalFile()));
    }
    return paths;
}

std::vector<Path> pathsInClipboard()
{
    const QMimeData* clip = QGuiApplication::clipboard()->mimeData();
    if (!clip)
        return {};
    const std::vector<Path> files = localPaths(*clip);
    return files.empty() ? pathsInText(clip->text()) : files;
}

OpenRequests::OpenRequests()
{
    constexpr int lullMs = 100;
    m_lull.setSingleShot(true);
    m_lull.setInterval(lullMs);
    connect(&m_lull, &QTimer::timeout, this, &OpenRequests::handOver);
    QCoreApplication::instance()->installEventFilter(this);
}

bool OpenRequests::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::FileOpen || watched != QCoreApplication::instance())
        return false;
    if (const QString file = dynamic_cast<QFileOpenEvent&>(*event).file(); !file.isEmpty()) {
        m_paths.push_back(toPath(file));
        m_lull.start();
    }
    return true;
}

void OpenRequests::handOver()
{
    // Unlike a drop, these get past an open dialog, and would change what its question is about.
    if (QApplication::activeModalWidget())
        m_lull.start();
    else
        Q_EMIT arrived(std::exchange(m_paths, {}));
}

} // namespace tare
