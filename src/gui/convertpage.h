#pragma once

#include "gui/queuemodel.h"

#include <QWidget>

namespace Ui {
class ConvertPage;
}

namespace tare {

/// The queue, the selected input's details and the options, or a drop target while the queue is empty.
class ConvertPage final : public QWidget {
    Q_OBJECT
public:
    explicit ConvertPage(QWidget* parent = nullptr);
    ~ConvertPage() override;

    [[nodiscard]] QueueModel& queue() { return m_queue; }
    [[nodiscard]] bool canStart() const;

    void chooseFiles();
    void chooseFolder();
    /// Asks first if that replaces files.
    void start();
    void removeSelected();
    void clear();

private:
    void showState();

    std::unique_ptr<Ui::ConvertPage> m_ui;
    QueueModel m_queue;
    /// Gathers the queue's many small changes into one update.
    QTimer m_updateTimer;
};

} // namespace tare
