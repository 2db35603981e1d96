#pragma once

#include "gui/common/latesttask.h"
#include "gui/common/wording.h"
#include "gui/pages/page.h"
#include "gui/pages/runmodel.h"
#include "tasks/prune/pruning.h"

namespace Ui {
class PrunePage;
}

namespace tare {

/// `tare prune`: the runs in a folder, and which of their files go.
class PrunePage final : public Page {
    Q_OBJECT
public:
    explicit PrunePage(QueueModel& queue);
    ~PrunePage() override;

    [[nodiscard]] Intro intro() const override;
    [[nodiscard]] bool isEmpty() const override { return m_root.empty(); }
    [[nodiscard]] QString startLabel() const override { return tr("Clean up…"); }
    [[nodiscard]] bool canStart() const override;
    void open(const std::vector<Path>& paths) override;
    void start() override;
    void refresh() override;
    void clear() override;

protected:
    void showBody() override;

private:
    [[nodiscard]] PruneOptions options() const;
    [[nodiscard]] QString consequence() const;
    [[nodiscard]] QList<Note> notes() const;
    [[nodiscard]] bool confirm();
    void enqueueRun(std::size_t at, const std::shared_ptr<FreshLinks>& links);
    void noteTicks();
    void showPlan(std::vector<Run> runs);
    /// Complains if so: the page must go on showing the plan that is being carried out.
    [[nodiscard]] bool isAtWork();

    std::unique_ptr<Ui::PrunePage> m_ui;
    Path m_root;
    std::optional<Error> m_problem;
    RunModel m_runs;
    /// The files that the user has unticked. They stay so in every new plan.
    std::set<Path> m_spared;
    int m_queuedRuns = 0;
    LatestTask m_planning;
};

} // namespace tare
