#include "gui/queue/notification.h"

#include "gui/queue/rowtext.h"

#include <QApplication>
#include <QSystemTrayIcon>
#include <QWidget>

namespace tare {

void Notification::batchEnded(QWidget* window, const QueueModel& queue, double seconds)
{
    constexpr double longBatchSeconds = 15;
    constexpr int shownMs = 10'000;
    if (seconds < longBatchSeconds || window->isActiveWindow())
        return;
    QApplication::alert(window);
    if (QSystemTrayIcon::isSystemTrayAvailable()) {
        auto* tray = new QSystemTrayIcon(window->windowIcon(), window);
        tray->show();
        tray->showMessage(tr("Tare has finished"), RowText::totals(QueueTotals(queue.rows())), tray->icon(), shownMs);
        QTimer::singleShot(shownMs, tray, &QObject::deleteLater);
    }
}

} // namespace tare
