#pragma once

#include "gui/convert/keysview.h"
#include "gui/queue/queuerow.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace tare {

/// A button for each precision of a GGUF output, with the size and the typical error that it would have.
class ForecastView final : public QFrame {
    Q_OBJECT
public:
    explicit ForecastView(QWidget* parent = nullptr);

    /// It hides for any other row.
    void showRow(const QueueRow* row);

Q_SIGNALS:
    void recipeEdited(const QString& name, const tare::RecipeEdit& edit);

private:
    QPushButton* buttonFor(DType precision);

    QLabel* m_title;
    std::map<DType, QPushButton*> m_buttons;
};

} // namespace tare
