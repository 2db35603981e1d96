#pragma once

#include "driver.h"

#include <QRegularExpression>

/// Compares a text once it has had time to appear, and shows it if it is wrong.
#define TRY_CONTAINS(text, part) QTRY_VERIFY2((text).contains(QStringLiteral(part)), qPrintable(text))

namespace tare {

/// Gives each test a fresh window. PyTorch makes the inputs and judges the outputs; see judge.py.
// NOLINTNEXTLINE(misc-multiple-inheritance): Qt Test needs the QObject, and the tests read best without a prefix
class WindowTest : public QObject, protected Driver {
    Q_OBJECT

protected:
    [[nodiscard]] QString rowsOf(const char* view) const { return table(view).join(u'\n'); }

    void dropTraining()
    {
        python("save(training(), 'training.pth')");
        drop({"training.pth"});
        settle();
    }

private Q_SLOTS:
    void init()
    {
        QTest::failOnWarning(QRegularExpression(QStringLiteral("editing failed")));
        reset();
        openWindow();
        testModelsOf(window());
    }
};

} // namespace tare
