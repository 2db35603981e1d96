#pragma once

#include "gui/common/latesttask.h"
#include "gui/common/tablemodel.h"
#include "gui/pages/page.h"
#include "tasks/check/check.h"

namespace Ui {
class CheckPage;
}

namespace tare {

/// `tare check`: files, and what reading each of them completely showed.
class CheckPage final : public Page {
    Q_OBJECT
public:
    explicit CheckPage(QueueModel& queue);
    ~CheckPage() override;

    [[nodiscard]] Intro intro() const override;
    [[nodiscard]] bool isEmpty() const override { return m_given.empty(); }
    [[nodiscard]] QString startLabel() const override { return tr("Check"); }
    [[nodiscard]] bool canStart() const override;
    void open(const std::vector<Path>& paths) override;
    void start() override;
    void refresh() override;
    void clear() override;

Q_SIGNALS:
    void salvageWanted(const tare::Path& file);

protected:
    void showBody() override;

private:
    struct Entry {
        Found input;
        bool isQueued = false;
        std::optional<Check> result;

        [[nodiscard]] bool isDue() const { return !isQueued && !result; }
    };

    void search();
    void enqueueCheck(const std::shared_ptr<Entry>& entry);
    [[nodiscard]] Cell cell(std::size_t row, int column) const;

    std::unique_ptr<Ui::CheckPage> m_ui;
    std::vector<Path> m_given;
    std::vector<std::shared_ptr<Entry>> m_entries;
    TableModel m_table;
    LatestTask m_searching;
};

} // namespace tare
