#pragma once

#include "tasks/convert/batch.h"
#include "tasks/replace/trash.h"

#include <algorithm>

namespace tare {

enum class JobState : std::uint8_t { Reading, Ready, Waiting, Running, Done, Skipped, Failed, Cancelled };

/// Work that a page has planned and the user has started.
struct Task {
    struct Outcome {
        Report report;
        /// Empty for the usual words.
        Text summary;
    };

    Text title;
    /// Runs on another thread, and must not throw.
    std::function<Outcome(JobControl&)> work;
    /// It runs alone, since other jobs may need its files, and only once: trying again takes a new plan.
    bool deletes = false;
    /// What is done, if the title is only a name.
    Text detail;

    static Outcome failure(const Path& input, const Error& error);
    static std::function<Outcome(JobControl&)> workOf(const Job& job, const Report& preview);
};

/// One entry of the queue: a conversion or a task.
struct QueueRow {
    using Id = std::uint64_t;
    /// Whether it starts by itself once it has been read.
    enum class Launch : std::uint8_t { No, UnlessItReplaces, Always };

    Id id = 0;
    std::optional<Conversion> conversion;
    Task task;
    JobState state = JobState::Reading;
    Launch launch = Launch::No;
    /// Its input may consist of other files by now.
    bool isStale = false;
    /// Its refusals are overruled, for this one try.
    bool isForced = false;
    /// For Recipe::mustMatch.
    std::set<std::string> typedRemovals;
    /// Called when it has ended, or is removed before that; and again after each new try.
    std::function<void(const Report&)> onEnd;

    Job job;
    /// Counts its changes, so that the preview of an older state is ignored.
    std::uint64_t revision = 0;
    /// The preview, and later the result.
    Report report;
    Text summary;
    /// Of its preview, or of its work.
    std::shared_ptr<JobControl> control;
    /// How long it has worked, pauses aside.
    double seconds = 0;

    [[nodiscard]] bool isConversion() const { return conversion.has_value(); }
    [[nodiscard]] bool isRunning() const { return state == JobState::Running; }
    /// Nothing is left to do or to try again.
    [[nodiscard]] bool isFinished() const { return state == JobState::Done || state == JobState::Skipped; }
    /// It is active, or will be once it has been read.
    [[nodiscard]] bool isStarted() const { return isActive() || launch != Launch::No; }
    [[nodiscard]] bool isActive() const { return state == JobState::Waiting || isRunning(); }
    [[nodiscard]] bool isEditable() const
    {
        return conversion && !isActive() && (state != JobState::Done || report.removals.empty());
    }
    [[nodiscard]] bool canRun() const
    {
        return conversion && (state == JobState::Ready || state == JobState::Cancelled);
    }
    [[nodiscard]] bool canRetry() const
    {
        return !task.deletes && (state == JobState::Failed || state == JobState::Cancelled);
    }
    [[nodiscard]] bool canForce() const
    {
        return conversion && state == JobState::Failed && report.error && report.error->canBeForced;
    }
    [[nodiscard]] bool canPutBack() const
    {
        return !isActive() &&
               std::ranges::any_of(report.removals, [](const Removal& one) { return !one.inTrash.empty(); });
    }
    /// The one thing that its message suggests.
    enum class Remedy : std::uint8_t { None, PutBack, Salvage, Force, FixClip, Retry };
    [[nodiscard]] Remedy remedy() const;
    [[nodiscard]] bool isDangerous() const { return report.overview && report.overview->isDangerous; }
    [[nodiscard]] double fraction() const { return isRunning() ? control->fraction() : 0; }

    /// Nothing unless it has been written or is ready to be.
    [[nodiscard]] std::optional<std::uint64_t> outputBytes() const;
    /// The measure of its work: the input, or the output if that is larger.
    [[nodiscard]] double workBytes() const;
    /// Takes the result of its preview or its work.
    void conclude(Report result);
};

/// The sums over a queue.
struct QueueTotals {
    struct Shortage {
        Path folder;
        std::uint64_t needed = 0;
        std::uint64_t free = 0;
    };

    explicit QueueTotals(const std::vector<QueueRow>& rows);

    SpaceTotals planned;
    SpaceTotals done;
    int plannedCount = 0;
    int doneCount = 0;
    int reading = 0;
    int active = 0;
    int failed = 0;
    /// The work that waiting and running jobs have before them.
    double bytesLeft = 0;
    /// Set if the outputs that are due do not fit their disk together.
    std::optional<Shortage> shortage;
};

} // namespace tare
