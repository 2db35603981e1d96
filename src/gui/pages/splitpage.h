#pragma once

#include "gui/common/tablemodel.h"
#include "gui/pages/jobpage.h"

namespace Ui {
class SplitPage;
}

namespace tare {

class PathEdit;

/// `tare split`: a supernet, its channel files in order, and the subnets that they give.
class SplitPage final : public JobPage {
    Q_OBJECT
public:
    explicit SplitPage(QueueModel& queue);
    ~SplitPage() override;

    [[nodiscard]] Intro intro() const override;
    [[nodiscard]] bool isEmpty() const override
    {
        return m_checkpoint.empty() && m_channelFiles.empty() && m_config.empty();
    }
    [[nodiscard]] QString startLabel() const override { return tr("Split"); }
    void open(const std::vector<Path>& paths) override;
    void clear() override;

protected:
    [[nodiscard]] std::function<Job(JobControl&)> jobMaker() const override;
    [[nodiscard]] Text title() const override;
    void previewArrived() override;
    void showBody() override;

private:
    [[nodiscard]] PathEdit* outputField() const;
    [[nodiscard]] std::span<const Subnet> subnets() const;
    [[nodiscard]] Cell subnetCell(std::size_t row, int column) const;
    [[nodiscard]] QStringList layerHeaders() const;
    [[nodiscard]] Cell layerCell(std::size_t row, int column) const;
    void moveCurrent(int step);

    std::unique_ptr<Ui::SplitPage> m_ui;
    Path m_checkpoint;
    Path m_config;
    std::vector<Path> m_channelFiles;
    /// The files were found rather than given, so any that the user gives take their place.
    bool m_wereFound = false;
    TableModel m_subnets;
    TableModel m_layers;
};

} // namespace tare
