#pragma once

#include "gui/queue/queuerunner.h"

#include <QWidget>

class QPushButton;

namespace Ui {
class Footer;
}

namespace tare {

/// The bar above the queue: its totals and progress, pause and cancel, and the main button of the current page.
class Footer final : public QWidget {
    Q_OBJECT
public:
    Footer(QueueModel& queue, QueueRunner& runner);
    ~Footer() override;

    [[nodiscard]] QPushButton* mainButton() const;
    [[nodiscard]] QPushButton* forceButton() const;

    [[nodiscard]] bool isFolded() const;
    void setFolded(bool isFolded);

Q_SIGNALS:
    void folded(bool isFolded);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void showState();

    std::unique_ptr<Ui::Footer> m_ui;
    QueueModel& m_queue;
    QueueRunner& m_runner;
};

} // namespace tare
