#pragma once

#include "gui/common/tablemodel.h"
#include "gui/pages/jobpage.h"

namespace Ui {
class AveragePage;
}

namespace tare {

class PathEdit;

/// `tare average`: checkpoints of one model, and the share of each.
class AveragePage final : public JobPage {
    Q_OBJECT
public:
    explicit AveragePage(QueueModel& queue);
    ~AveragePage() override;

    [[nodiscard]] Intro intro() const override;
    [[nodiscard]] bool isEmpty() const override { return m_inputs.empty(); }
    [[nodiscard]] QString startLabel() const override { return tr("Average"); }
    void open(const std::vector<Path>& paths) override;
    void clear() override;

protected:
    [[nodiscard]] std::function<Job(JobControl&)> jobMaker() const override;
    [[nodiscard]] Text title() const override;
    void showBody() override;

private:
    [[nodiscard]] PathEdit* outputField() const;
    struct Entry {
        Path path;
        double ratio = 1;
        bool isFromFolder = false;
        bool isModelFolder = false;
    };

    [[nodiscard]] Path output() const;
    /// 0 for all.
    [[nodiscard]] int countOf(std::string_view key) const;
    [[nodiscard]] int takenCount() const { return std::max(countOf("best"), countOf("last")); }
    [[nodiscard]] const char* defaultName() const;
    [[nodiscard]] Cell cell(std::size_t row, int column) const;
    void setRatio(std::size_t row, const QString& text);
    void showMix();
    void showForecast();

    std::unique_ptr<Ui::AveragePage> m_ui;
    std::vector<Entry> m_inputs;
    /// Dropped, and still being searched.
    std::vector<Path> m_given;
    TableModel m_table;
    LatestTask m_searching;
};

} // namespace tare
