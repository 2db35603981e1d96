#pragma once

#include "gui/common/latesttask.h"
#include "gui/common/wording.h"
#include "gui/pages/page.h"

namespace tare {

/// A page whose work is one Job. It shows the job's preview, and starts exactly that.
class JobPage : public Page {
    Q_OBJECT
public:
    using Page::Page;

    [[nodiscard]] bool canStart() const override;
    void start() override;
    [[nodiscard]] bool canForce() const override;
    void force() override;
    void refresh() override;

protected:
    /// Makes the job from the page's present choices. The result runs on another thread, and may throw.
    [[nodiscard]] virtual std::function<Job(JobControl&)> jobMaker() const = 0;
    /// Its name in the queue.
    [[nodiscard]] virtual Text title() const = 0;
    /// Called before a new preview is shown.
    virtual void previewArrived() {}

    /// The last preview, and later the result.
    [[nodiscard]] const Report& report() const { return m_report; }
    [[nodiscard]] QList<Note> notes() const;
    [[nodiscard]] const Job& job() const { return m_job; }
    [[nodiscard]] QString description() const { return Wording::description(m_report.overview.get()); }
    /// For a page that is given another file.
    void forgetReport() { m_report = {}; }

private:
    void launch(bool isForced);

    Job m_job;
    Report m_report;
    bool m_isQueued = false;
    /// Counts the previews, so that the result of a job does not cover a later one.
    std::uint64_t m_turn = 0;
    LatestTask m_preview;
};

} // namespace tare
