#pragma once

#include "gui/common/latesttask.h"
#include "options/options.h"

#include <QTimer>
#include <QWidget>

#include <utility>

class QComboBox;

namespace Ui {
class OptionsPanel;
}

namespace tare {

class PathEdit;

/// The options of `convert`, for one job or many.
class OptionsPanel final : public QWidget {
    Q_OBJECT
public:
    explicit OptionsPanel(QWidget* parent = nullptr);
    ~OptionsPanel() override;

    /// A control is blank where the jobs differ. `overview` is that of the one job's input, if known.
    void showOptions(const std::vector<const ConvertOptions*>& jobs, const Overview* overview);
    /// Reports what has been typed but not yet taken. Returns false if a field holds something invalid.
    bool commit();
    void discardTyping();
    void setParallelJobs(int count);
    /// Where a relative output name starts.
    void setInputFolder(const Path& folder);

    bool eventFilter(QObject* watched, QEvent* event) override;

Q_SIGNALS:
    void edited(const tare::Option& option, const tare::Option::Values& values);
    void parallelJobsChanged(int count);
    /// It needs showOptions() again.
    void outdated();

private:
    void bind(QWidget* control, const Option& option);
    void showModels(const Overview* overview, const std::optional<Option::Values>& chosen);
    void showFixedDestinations();
    void showDestination(const std::optional<Option::Values>& folder);
    void chooseDestination(int index);
    void showProblem();
    void showDevice();
    void findDevice();

    std::unique_ptr<Ui::OptionsPanel> m_ui;
    QComboBox* m_model = nullptr;
    QComboBox* m_destination = nullptr;
    PathEdit* m_outputFile = nullptr;
    std::vector<std::pair<QWidget*, const Option*>> m_controls;
    /// The text fields that hold more than the jobs know.
    std::set<const QWidget*> m_typed;
    /// Its text is not put into its usual form while the user is still in it.
    const QWidget* m_lastTyped = nullptr;
    std::optional<Error> m_problem;
    QTimer m_typingPause;
    std::vector<Option::Values> m_models;
    std::optional<Result<std::string>> m_gpu;
    LatestTask m_gpuSearch;
};

} // namespace tare
