#include "gui/incoming.h"

#include "gui/common/qtext.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QMimeData>
#include <QUrl>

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

} // namespace tare
