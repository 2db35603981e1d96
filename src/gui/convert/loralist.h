#pragma once

#include "gui/convert/keysview.h"
#include "gui/queue/queuerow.h"

#include <QFrame>

class QDoubleSpinBox;
class QLabel;
class QPushButton;

namespace Ui {
class LoraList;
}

namespace tare {

/// The LoRAs that are baked into the selected model, each with its strength.
class LoraList final : public QFrame {
    Q_OBJECT
public:
    struct Known {
        Path path;
        QString label;
    };

    explicit LoraList(QWidget* parent = nullptr);
    ~LoraList() override;

    /// Null hides it.
    void showRow(const QueueRow* row);
    /// Those that its menu offers.
    void setKnown(std::vector<Known> known) { m_known = std::move(known); }

Q_SIGNALS:
    void recipeEdited(const QString& name, const tare::RecipeEdit& edit);

private:
    struct Line {
        QWidget* box = nullptr;
        QLabel* name = nullptr;
        QDoubleSpinBox* strength = nullptr;
        QPushButton* remove = nullptr;
    };

    void addLine();
    void fillMenu();
    void add(const std::vector<Path>& files);

    std::unique_ptr<Ui::LoraList> m_ui;
    std::vector<Line> m_lines;
    std::vector<Known> m_known;
};

} // namespace tare
