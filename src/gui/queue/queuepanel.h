#pragma once

#include "gui/queue/queuerunner.h"

#include <QWidget>

namespace Ui {
class QueuePanel;
}

namespace tare {

/// The list of jobs. It hides while there are none.
class QueuePanel final : public QWidget {
    Q_OBJECT
public:
    QueuePanel(QueueModel& queue, QueueRunner& runner);
    ~QueuePanel() override;

    [[nodiscard]] const QueueRow* current() const;
    [[nodiscard]] QueueModel::Ids selected() const;
    /// The row at a place on the screen, which may be null, and its area there.
    [[nodiscard]] std::pair<const QueueRow*, QRect> rowUnder(QPoint place) const;
    void select(const QueueModel::Ids& ids);
    void setFolded(bool isFolded);
    /// Does what the row's message suggests.
    void applyRemedy(QueueModel::Id id);
    /// What can be done to the selected jobs.
    [[nodiscard]] QList<QAction*> jobActions() const;

Q_SIGNALS:
    void selectionChanged();
    void conversionClicked();
    void salvageWanted(const tare::Path& file);
    void clipFixWanted(tare::QueueModel::Id id);

private:
    void setUpActions();
    void showState();
    void moveSelected(int step);
    void copyCommands() const;
    void showInFolder() const;

    std::unique_ptr<Ui::QueuePanel> m_ui;
    QueueModel& m_queue;
    QueueRunner& m_runner;
    bool m_isFolded = false;
};

} // namespace tare
