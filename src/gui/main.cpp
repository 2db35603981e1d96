#include "about/about.h"
#include "gui/common/qtext.h"
#include "gui/mainwindow.h"
#include "platform/folder.h"
#include "platform/process.h"

#include <QApplication>
#include <QFontDatabase>
#include <QRawFont>

namespace tare {
namespace {

/// A package takes Qt's plugins from itself alone: those that QT_PLUGIN_PATH names belong to another Qt.
void useBundledPlugins()
{
    if (isFolder(pluginsFolder()))
        QCoreApplication::setLibraryPaths({fromPath(pluginsFolder())});
}

/// A server that is reached through ssh -X may have no font at all.
void provideSpareFont()
{
    // Qt then still lists "Sans Serif", and draws boxes with a font that has no tables.
    if (!QRawFont::fromFont(QApplication::font()).fontTable("cmap").isEmpty())
        return;
    for (const FolderEntry& file : entriesIfAny(fontsFolder())) {
        const int font = QFontDatabase::addApplicationFont(fromPath(file.path));
        QApplication::setFont(QFont(QFontDatabase::applicationFontFamilies(font), QApplication::font().pointSize()));
    }
}

} // namespace
} // namespace tare

int main(int argc, char** argv)
{
    tare::prepareProcess();
    tare::useBundledPlugins();
    QApplication::setApplicationName(QStringLiteral("Tare"));
    QApplication::setApplicationVersion(tare::shown(tare::tareVersion()));
    QApplication::setDesktopFileName(tare::shown(tare::appId()));
    const QApplication application(argc, argv); // takes Qt's own flags out of argv
    tare::provideSpareFont();

    tare::MainWindow window;
    window.show();
    window.open({argv + 1, argv + argc});
    return QApplication::exec();
}
