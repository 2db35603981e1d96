#pragma once

#include "gui/common/colors.h"
#include "gui/queue/queuerow.h"

#include <QCoreApplication>

namespace tare {

/// The words for the queue. All results are plain text.
class RowText {
    Q_DECLARE_TR_FUNCTIONS(RowText)
public:
    static QString name(const QueueRow& row);
    static QString status(const QueueRow& row);
    static QString sizes(const QueueRow& row);
    /// The label of the button for its remedy. Empty if it has none.
    static QString remedy(const QueueRow& row);
    static Tone tone(const QueueRow& row);
    static QString totals(const QueueTotals& totals);
    /// The speed and the time left. Empty until there is enough to go by.
    static QString pace(double bytesDone, double bytesLeft, double seconds);

private:
    static QString progress(const QueueRow& row);
    static QString result(const QueueRow& row);
};

} // namespace tare
