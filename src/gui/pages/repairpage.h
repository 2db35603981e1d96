#pragma once

#include "gui/common/tablemodel.h"
#include "gui/pages/jobpage.h"

namespace Ui {
class RepairPage;
}

namespace tare {

class PathEdit;

/// `tare repair`: what a file refers to, each with a new name to edit.
class RepairPage final : public JobPage {
    Q_OBJECT
public:
    explicit RepairPage(QueueModel& queue);
    ~RepairPage() override;

    [[nodiscard]] Intro intro() const override;
    [[nodiscard]] bool isEmpty() const override { return m_input.empty(); }
    [[nodiscard]] QString startLabel() const override { return m_isSalvage ? tr("Salvage") : tr("Repair"); }
    void open(const std::vector<Path>& paths) override;
    void clear() override;
    /// Opens a damaged file, to recover its intact tensors.
    void salvage(const Path& file);

protected:
    [[nodiscard]] std::function<Job(JobControl&)> jobMaker() const override;
    [[nodiscard]] Text title() const override;
    void showBody() override;

private:
    [[nodiscard]] PathEdit* outputField() const;
    [[nodiscard]] Cell referenceCell(std::size_t row, int column) const;
    void rename(const std::string& from, const std::string& to);
    void moveModule();

    std::unique_ptr<Ui::RepairPage> m_ui;
    Path m_input;
    bool m_isSalvage = false;
    /// Those that have most likely moved come first.
    std::vector<std::string> m_references;
    /// The new name of a class or a module, by its old one.
    std::map<std::string, std::string> m_moves;
    TableModel m_table;
    std::vector<std::string> m_lost;
    TableModel m_lostTable;
    LatestTask m_listing;
};

} // namespace tare
