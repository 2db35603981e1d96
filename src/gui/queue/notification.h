#pragma once

#include "gui/queue/queuemodel.h"

#include <QCoreApplication>

class QWidget;

namespace tare {

/// Calls a user back who has gone to another program.
class Notification {
    Q_DECLARE_TR_FUNCTIONS(Notification)
public:
    /// Does nothing after a short batch, or while the window is the active one.
    static void batchEnded(QWidget* window, const QueueModel& queue, double seconds);
};

} // namespace tare
