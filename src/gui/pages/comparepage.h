#pragma once

#include "gui/common/tablemodel.h"
#include "gui/common/wording.h"
#include "gui/pages/page.h"
#include "tasks/compare/comparison.h"

namespace Ui {
class ComparePage;
}

namespace tare {

/// `tare diff`: two files side by side, and the change per layer.
class ComparePage final : public Page {
    Q_OBJECT
public:
    explicit ComparePage(QueueModel& queue);
    ~ComparePage() override;

    [[nodiscard]] Intro intro() const override;
    [[nodiscard]] bool isEmpty() const override { return m_files.empty(); }
    [[nodiscard]] QString startLabel() const override { return tr("Compare"); }
    [[nodiscard]] bool canStart() const override { return m_files.size() == 2 && !m_isQueued; }
    /// A third file takes the place of B.
    void open(const std::vector<Path>& paths) override;
    void start() override;
    void refresh() override;
    void clear() override;

protected:
    void showBody() override;

private:
    [[nodiscard]] CompareOptions options() const;
    /// The result is of other files or options.
    void forgetResult();
    void listRows();
    void showChart();
    void showLayer(std::size_t layer);
    [[nodiscard]] Cell cell(std::size_t row, int column) const;
    [[nodiscard]] QList<Note> notes() const;

    std::unique_ptr<Ui::ComparePage> m_ui;
    std::vector<Path> m_files;
    bool m_isQueued = false;
    std::shared_ptr<std::optional<Comparison>> m_due;
    std::shared_ptr<const Comparison> m_result;
    std::optional<Error> m_problem;
    /// The result's rows that the table shows.
    std::vector<std::size_t> m_shown;
    TableModel m_table;
};

} // namespace tare
