#pragma once

#include "jobs/job.h"
#include "jobs/publish/origin.h"
#include "jobs/publish/shardset.h"
#include "jobs/publish/staging.h"
#include "jobs/publish/verify.h"

#include <list>

namespace tare {

/// An output that has been written, but has no name yet.
struct PendingOutput {
    Destination destination;
    TemporaryFile temporary;
    Written written;
    std::optional<Expectation> expected;

    explicit PendingOutput(const Destination& place) : destination(place), temporary(place) {}
};

/// Where a job's outputs go, and what they replace. Each step notes its result in the report, and returns false if the
/// job is to be skipped.
class Placement {
public:
    Placement(const Job& job, Report& report) : m_job(job), m_report(report) {}

    /// Throws for what would keep the outputs from their names, before any work is done.
    bool check(Plan& plan);
    /// Names the verified outputs of the plan that was checked last.
    bool publish(std::list<PendingOutput>& outputs, JobControl& control);

    /// A model may have more shards than a process may have files open.
    void close(PendingOutput& shard) const;

    /// For a plan that has a folder.
    [[nodiscard]] std::unique_ptr<StagedFolder> stage(const Destination& folder) const;
    void publish(StagedFolder& folder, JobControl& control);

    /// What the last check found, if the job may be forced past it.
    [[nodiscard]] const std::optional<Error>& refusal() const { return m_refusal; }
    /// No output is more open to others than an input, not even while it is written.
    void limitAccess(const File& output) const;

private:
    bool checkFolder(Plan& plan, const Destination& folder);
    bool checkSet(Plan& plan);
    void remarkOnStaying(const Path& input);
    bool lookAtOldSet(const Destination& set);
    bool checkRefresh();
    [[nodiscard]] bool isDone(const Plan& plan) const;
    void requireNotDiverged(JobControl& control) const;
    void prepare(const PendingOutput& pending, const Path& target) const;
    bool noteReplaced(const Path& path);

    const Job& m_job;
    Report& m_report;
    std::optional<Destination> m_set;
    IfExists m_ifFolderExists = IfExists::Refuse;
    std::vector<Path> m_setFiles;
    OldSet m_oldSet;
    Origin m_origin;
    std::optional<Error> m_refusal;
};

} // namespace tare
