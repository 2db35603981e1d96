#pragma once

#include "gui/common/colors.h"

#include <QWidget>

#include <functional>

class QLabel;
class QPushButton;

namespace tare {

/// A message across the window with one button, in place of a modal box.
class Banner final : public QWidget {
    Q_OBJECT
public:
    explicit Banner(QWidget* parent = nullptr);

    /// The button hides it and calls `act`. Without a label it only dismisses.
    void showMessage(const QString& text, Tone tone, const QString& label = {}, std::function<void()> act = {});

    void setHasButton(bool hasButton);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QLabel* m_text;
    QPushButton* m_button;
    Tone m_tone = Tone::Plain;
    std::function<void()> m_act;
};

} // namespace tare
