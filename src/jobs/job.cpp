#include "jobs/job.h"

#include "compute/values.h"
#include "formats/torch/rewrite.h"
#include "formats/writer.h"
#include "jobs/findings.h"
#include "jobs/measure/answers.h"
#include "jobs/measure/damage.h"
#include "jobs/measure/examine.h"
#include "jobs/measure/measure.h"
#include "jobs/measure/promisedhashes.h"
#include "jobs/measure/ranks.h"
#include "jobs/publish/embeddedhashes.h"
#include "jobs/publish/placement.h"
#include "jobs/publish/shardset.h"
#include "jobs/publish/verify.h"
#include "jobs/publish/verifyedit.h"
#include "plan/repair/salvage.h"
#include "platform/process.h"

#include <algorithm>
#include <list>
#include <ranges>
#include <utility>

namespace tare {
namespace {

using Phase = JobControl::Phase;
using Status = Report::Status;

Cost affordableIn(Job::Mode mode)
{
    if (mode == Job::Mode::Preview)
        return Cost::Small;
    return mode == Job::Mode::Write ? Cost::Pass : Cost::Guessable;
}

class Executor {
public:
    Executor(const Job& job, JobControl& control, Report& report) : m_job(job), m_control(control), m_report(report) {}

    Status run()
    {
        open();
        askPlanner();
        settle(Cost::Small);
        if (!accept() || (m_job.mode != Job::Mode::Preview && !measure()))
            return Status::Skipped;
        if (m_job.mode != Job::Mode::Write)
            return Status::Planned;

        // The first try guesses that all values fit. The second knows.
        if (!write()) {
            m_facts.afford(Cost::Guessable);
            askPlanner();
            settle(Cost::Guessable);
            if (!accept())
                return Status::Skipped;
            if (!write()) {
                throw Error(Error::Code::Changed, Text::tr("Its values differed between two readings."),
                            Text::tr("Check the disk and try again."));
            }
        }
        verify();
        if (m_job.succession)
            m_job.succession->vetAgain(m_control.poll());
        if (m_staged)
            m_placement.publish(*m_staged, m_control);
        return m_staged || m_placement.publish(m_pending, m_control) ? Status::Done : Status::Skipped;
    }

private:
    void open()
    {
        m_control.throwIfCancelled();
        m_control.phase = Phase::Opening;
        m_control.device = m_job.mode == Job::Mode::Preview ? Device::Cpu : m_job.device;
        requireDevice(m_control.device);
        requireUnchanged(m_job.previewed);
        m_input = m_job.opener ? m_job.opener(m_job.input, m_control) : openInput(m_job.input, m_job.weights);
        m_report.inputBytes = m_input->checkpoint.fileBytes;
        m_hasManyTensors = m_input->checkpoint.tensors.size() > manyTensors;
        guard(*m_input);

        for (const Path& path : m_job.furtherInputs) {
            m_control.throwIfCancelled();
            m_furtherInputs.push_back(concerning(path.string(), [&] { return openInput(path, m_job.weights); }));

            guard(*m_furtherInputs.back());
            if (m_job.furtherCompanions)
                m_furtherCompanions.push_back(
                    m_job.furtherCompanions(*m_furtherInputs.back(), m_report.companionFiles, m_control.poll()));
        }
        if (m_job.companions)
            m_companions = m_job.companions(*m_input, m_report.companionFiles, m_control.poll());
        for (const InputFile& file : m_report.companionFiles) {
            m_job.protectedFiles->add(file.stamp.id);
            m_report.inputBytes += file.stamp.size;
        }
        findSignsOfDamage();
        if (m_job.mode == Job::Mode::Preview)
            m_report.overview = std::make_shared<const Overview>(overviewOf(m_input->checkpoint));
    }

    /// What one phase has freed lies in holes that the next one's long lists do not fit.
    void shrink() const
    {
        if (m_hasManyTensors)
            returnFreedMemory();
    }

    void guard(const Input& input)
    {
        for (const InputFile& file : input.files) {
            m_report.inputFiles.push_back(file);
            m_job.protectedFiles->add(file.stamp.id);
        }
    }

    /// A salvage is the one job that is meant for damage, unless it found none and so would pass any on.
    [[nodiscard]] std::vector<const Input*> inputsToJudge() const
    {
        std::vector<const Input*> inputs;
        inputs.reserve(m_furtherInputs.size() + 1);
        for (const auto& input : m_furtherInputs)
            inputs.push_back(input.get());
        if (!m_job.opener || (m_report.ledger && lostIn(*m_report.ledger).empty()))
            inputs.push_back(m_input.get());
        return inputs;
    }

    /// Those that take no time to see.
    void findSignsOfDamage()
    {
        for (const Input* input : inputsToJudge()) {
            std::optional<Error> damage = markedUnfinished(input->files.front().path).or_else([&] {
                return markedUnfinished(input->checkpoint.name);
            });
            for (const InputFile& file : input->files)
                damage = damage.or_else([&] { return zeroedTail(file, m_control); });
            if (damage)
                noteDamage(*damage);
        }
    }

    void noteDamage(const Error& damage) { m_damage.push_back(aboutThisJob(damage)); }

    /// Refusals are joined, so each has to say which file it means.
    [[nodiscard]] Error aboutThisJob(Error refusal) const
    {
        if (const std::string file = std::exchange(refusal.file, {}); !file.empty() && Path(file) != m_job.input)
            refusal.cause = Text::tr("%1: %2").with(file, refusal.cause);
        return refusal;
    }

    /// Not even a forced job gives damage a name that vouches for it.
    void requireNoNewHash() const
    {
        const auto isHashed = [](const Output& output) { return output.destination.hashName; };
        if (!m_damage.empty() && m_job.isForced && std::ranges::any_of(m_plan.outputs, isHashed)) {
            throw Error(Error::Code::Damaged, m_damage.front().cause,
                        Text::tr("A hash in the name would vouch for the damage. Write it without one."));
        }
    }

    /// The one place where a job is refused, or forced.
    void refuse(const std::vector<Error>& refusals)
    {
        if (!refusals.empty() && (!m_job.isForced || m_job.succession)) {
            Error error = forcibleError(refusals);
            error.canBeForced = !m_job.succession; // an input is never replaced by a doubtful output
            throw Error(error);
        }
        std::ranges::transform(refusals, std::back_inserter(m_report.warnings), &Error::cause);
    }

    void askPlanner()
    {
        m_control.throwIfCancelled();
        Inputs inputs{.checkpoint = m_input->checkpoint,
                      .isDamaged = !m_damage.empty(),
                      .companions = &m_companions,
                      .furtherCompanions = m_furtherCompanions};
        for (const auto& input : m_furtherInputs)
            inputs.further.push_back(&input->checkpoint);
        m_facts.forgetOpen();
        if (!m_plan.outputs.empty()) { // two plans should never be in memory together
            m_plan = {};
            if (m_hasManyTensors && !m_job.opener)
                m_report.ledger.reset();
            shrink();
        }
        m_plan = m_job.planner(inputs, m_facts);
    }

    /// The one loop of asking and answering. Returns whether the plan is a new one.
    bool settle(Cost most)
    {
        bool isNew = false;
        const auto measureAll = [this](const auto& queries) { return answer(queries, m_control); };
        for (; m_facts.answerOpen(most, measureAll); isNew = true)
            askPlanner();
        return isNew;
    }

    void completeEdits()
    {
        for (Output& output : m_plan.outputs) {
            if (output.draft.edited())
                shrink();
            const std::vector<Record> records = completeEdit(output.draft, m_input->checkpoint);
            output.transfers.reserve(output.transfers.size() + records.size());
            for (const Record& record : records) {
                const Tensor bytes = contiguousTensor(record.source, DType::UInt8, {record.source->size()});
                output.transfers.push_back({bytes, DType::UInt8, false, {""}, {}});
            }
        }
    }

    /// Reports a new plan, and throws if it is refused. Returns false if the job is to be skipped.
    bool accept()
    {
        completeEdits();
        shrink();
        m_report.skipReason = m_plan.skipReason;
        if (!m_plan.skipReason.empty())
            return false;
        if (m_job.succession)
            m_job.succession->vet(*m_input, m_control.poll());
        std::vector<Error> refusals = m_damage;
        for (const Input* input : m_plan.ledger.isConversion ? inputsToJudge() : std::vector<const Input*>()) {
            if (const auto part = input->files.size() == 1 ? namedAsPart(input->files.front().path) : std::nullopt)
                refusals.push_back(aboutThisJob(*part));
            for (const std::string& member : input->checkpoint.members) {
                if (const auto part = namedAsPart(Path(input->checkpoint.name) / member))
                    refusals.push_back(aboutThisJob(*part));
            }
        }
        m_report.warnings = m_plan.ledger.remarks.warnings;
        m_report.ledger = std::make_shared<const Ledger>(std::move(m_plan.ledger));
        std::ranges::copy(m_report.ledger->remarks.refusals, std::back_inserter(refusals));
        if (!m_placement.check(m_plan) && (!m_job.succession || refusals.empty()))
            return false;

        if (const std::optional<Error>& refusal = m_placement.refusal())
            refusals.push_back(*refusal);
        requireNoNewHash();
        refuse(refusals);
        return true;
    }

    /// Reads what has to be known before anything is written. Returns false if the job is to be skipped.
    bool measure()
    {
        m_control.phase = Phase::Measuring;
        const std::size_t known = m_damage.size();
        for (const Input* input : inputsToJudge()) {
            for (const Error& fault : checkPromisedHashes(input->files, input->checkpoint.metadata, m_control).faults)
                noteDamage(fault);
        }
        if (m_damage.size() > known) {
            askPlanner();
            if (!accept())
                return false;
        }
        if (m_job.mode == Job::Mode::Write)
            m_control.total += bytesToMove();
        return !settle(Cost::Guessable) || accept();
    }

    /// What writing and verifying will read.
    [[nodiscard]] std::uint64_t bytesToMove() const
    {
        std::uint64_t bytes = 0;
        for (const Output& output : m_plan.outputs) {
            for (std::size_t segment = 0; segment < output.transfers.size(); ++segment)
                bytes += output.transfers[segment].source.bytes() + output.draft.segments[segment].bytes();
        }
        return bytes;
    }

    /// What has been written need not be read again to learn that it fits.
    void learnThatFit(const std::set<const Transfer*>& transfers)
    {
        for (const Transfer* transfer : transfers)
            m_facts.learn(Overflows{{inStoredOrder(transfer->source), transfer->dtype}}, 0);
    }

    /// Returns false, with nothing left on disk, if a value did not fit.
    bool write()
    {
        m_control.phase = Phase::Writing;
        m_control.total = std::max(m_control.done + bytesToMove(), m_control.total.load());
        std::set<const Transfer*> judged;
        CrcAudit audit(m_control.poll());
        m_staged = m_plan.folder ? m_placement.stage(*m_plan.folder) : nullptr;
        for (Output& output : m_plan.outputs) {
            const Written& written = m_staged ? m_staged->write(output, audit, m_control) : writeAlone(output, audit);
            m_written.push_back(&written);
            for (const Transfer& transfer : output.transfers)
                judged.insert(&transfer);
            if (const auto unjudged = written.unjudged) {
                for (const std::size_t segment : *unjudged)
                    judged.erase(&output.transfers[segment]);
                m_written.clear();
                m_pending.clear();
                m_staged.reset();
                learnThatFit(judged);
                m_control.phase = Phase::Measuring;
                return false;
            }
        }
        audit.finish();
        return true;
    }

    const Written& writeAlone(Output& output, CrcAudit& audit)
    {
        PendingOutput& pending = m_pending.emplace_back(output.destination);
        m_placement.limitAccess(pending.temporary.file());
        pending.written = writeOutput(output, pending.temporary.file(), audit, m_control);
        if (m_plan.shardSet && !pending.written.unjudged) {
            complete(output, pending);
            m_placement.close(pending);
        }
        return pending.written;
    }

    void complete(Output& output, PendingOutput& pending)
    {
        fillInHashes(output, pending.temporary.path(), pending.temporary.file(), pending.written, m_control);
        pending.temporary.file().flush();
    }

    void verify()
    {
        m_control.phase = Phase::Verifying;
        m_facts = Facts();
        shrink();
        for (const auto& [output, pending] : std::views::zip(m_plan.outputs, m_pending)) {
            if (pending.temporary.isOpen())
                complete(output, pending);
            if (output.draft.edited())
                verifyEdit(pending.temporary.path(), output, pending.written, m_input->checkpoint, m_control);
            else
                pending.expected = expectationOf(output, pending.written);
        }
        for (const auto& [output, written] : std::views::zip(m_plan.outputs, m_written))
            m_report.counts.merge(countsByName(output, written->counts, m_control));
        for (const auto& [output, written] : std::views::zip(m_plan.outputs, m_written)) {
            if (!written->errors.empty())
                m_report.ledger = std::make_shared<const Ledger>(withErrors(*m_report.ledger, output, written->errors));
        }
        const std::vector<Text> warnings = warningsAboutValues(m_plan, m_report, m_control);
        if (!m_job.isForced)
            refuse(divergedResults(m_report, warnings));
        std::ranges::copy(warnings, std::back_inserter(m_report.warnings));

        // With very many tensors, the input's index and the output's should not be in memory together.
        m_plan = {};
        m_input.reset();
        m_furtherInputs.clear();
        shrink();
        for (const PendingOutput& pending : m_pending) {
            if (pending.expected)
                verifyOutput(openFile(pending.temporary.path()), *pending.expected, m_control);
        }
        if (m_staged)
            m_staged->verify(m_control);
    }

    const Job& m_job;
    JobControl& m_control;
    Report& m_report;
    std::unique_ptr<const Input> m_input;
    std::vector<std::unique_ptr<const Input>> m_furtherInputs;
    bool m_hasManyTensors = false;
    Companions m_companions;
    std::vector<Companions> m_furtherCompanions;
    Facts m_facts{affordableIn(m_job.mode)};
    /// Refusals that come from reading the inputs, and hold for every plan.
    std::vector<Error> m_damage;
    Plan m_plan;
    Placement m_placement{m_job, m_report};
    std::list<PendingOutput> m_pending;
    std::unique_ptr<StagedFolder> m_staged;
    /// Of either, for each output.
    std::vector<const Written*> m_written;
};

void recordFailure(Report& report, const Job& job, const Error& error)
{
    const bool lacksWeights = error.code == Error::Code::NotCheckpoint || error.code == Error::Code::NoWeights;
    if (job.isOptional && lacksWeights && !std::ranges::contains(job.furtherInputs, Path(error.file))) {
        report.status = Status::Skipped;
        report.skipReason = error.cause;
        return;
    }
    report.status = error.code == Error::Code::Cancelled ? Status::Cancelled : Status::Failed;
    report.error = error;
}

} // namespace

std::vector<Report::OutputFile> Report::wholeOutputs() const
{
    if (!folder)
        return outputs;
    OutputFile whole{.path = *folder};
    for (const OutputFile& file : outputs) {
        whole.bytes += file.bytes;
        whole.path = file.path == *folder ? *folder : *folder / "";
    }
    return {whole};
}

Job asPreviewed(Job job, const Report& preview)
{
    job.mode = Job::Mode::Write;
    std::ranges::copy(preview.inputFiles, std::back_inserter(job.previewed));
    job.previewed.append_range(preview.companionFiles);
    job.agreedToReplace = preview.replaced;
    return job;
}

Report runJob(const Job& job, JobControl& control)
{
    Report report{.input = job.input};
    if (job.skipReason) {
        report.status = Status::Skipped;
        report.skipReason = *job.skipReason;
    } else if (job.refusal) {
        report.error = job.refusal;
    } else {
        Executor executor(job, control, report);
        const Result<Status> status = attempt(job.input.string(), [&] {
            report.status = executor.run();
            if (job.succession && !report.outputs.empty())
                job.succession->conclude(report, job.mode != Job::Mode::Write, control);
            return report.status;
        });
        if (!control.deviceWarning.empty())
            report.warnings.push_back(control.deviceWarning);
        if (status) {
            report.status = *status;
        } else if (status.error().code == Error::Code::Damaged) {
            // Damage found in a file that is being rewritten is no damage.
            recordFailure(report, job,
                          attempt({}, [&] { requireUnchanged(report.inputFiles); }).error_or(status.error()));
        } else {
            recordFailure(report, job, status.error());
        }
    }
    return report;
}

} // namespace tare
