#pragma once

#include "gui/common/latesttask.h"
#include "gui/convert/keytree.h"
#include "jobs/measure/statistics.h"

#include <QWidget>

namespace Ui {
class StatisticsView;
}

namespace tare {

/// The values of one tensor, measured in the background.
class StatisticsView final : public QWidget {
    Q_OBJECT
public:
    explicit StatisticsView(QWidget* parent = nullptr);
    ~StatisticsView() override;

    /// Without a file it hides, and stops measuring.
    void showTensor(const std::shared_ptr<const OpenFile>& file, std::size_t tensor, std::optional<DType> precision);

private:
    void showState();
    [[nodiscard]] QStringList linesFor(const Statistics& values) const;

    std::unique_ptr<Ui::StatisticsView> m_ui;
    std::shared_ptr<const OpenFile> m_file;
    std::size_t m_tensor = 0;
    std::optional<DType> m_precision;
    Result<std::optional<Statistics>> m_result;
    LatestTask m_measuring;
};

} // namespace tare
