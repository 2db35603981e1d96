#include "gui/mainwindow.h"
#include "platform/process.h"

#include <QApplication>

int main(int argc, char** argv)
{
    tare::prepareProcess();
    const QApplication application(argc, argv); // takes Qt's own flags out of argv
    QApplication::setApplicationName(QStringLiteral("Tare"));
    QApplication::setApplicationVersion(QStringLiteral(TARE_VERSION));

    tare::MainWindow window;
    window.show();
    window.open({argv + 1, argv + argc});
    return QApplication::exec();
}
