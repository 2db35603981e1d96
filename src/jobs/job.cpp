#include "jobs/job.h"

#include "compute/values.h"
#include "formats/rewrite.h"
#include "formats/writer.h"
#include "jobs/damage.h"
#include "jobs/embeddedhashes.h"
#include "jobs/examine.h"
#include "jobs/findings.h"
#include "jobs/mean.h"
#include "jobs/measure.h"
#include "jobs/placement.h"
#include "jobs/scaling.h"
#include "jobs/shardset.h"
#include "jobs/verify.h"
#include "jobs/verifyedit.h"

#include <algorithm>
#include <list>

namespace tare {
namespace {

using Phase = JobControl::Phase;
using Status = Report::Status;

class Executor {
public:
    Executor(const Job& job, JobControl& control, Report& report) : m_job(job), m_control(control), m_report(report) {}

    Status run()
    {
        open();
        if (!plan())
            return Status::Skipped;
        if (m_job.mode != Job::Mode::Preview && learnScales() && !plan())
            return Status::Skipped;
        if (m_job.mode == Job::Mode::DryRun && learnOverflows({}) && !plan())
            return Status::Skipped;
        if (m_job.mode != Job::Mode::Write)
            return Status::Planned;

        // The first try guesses that all values fit. The second knows.
        if (!write()) {
            if (!plan())
                return Status::Skipped;
            if (!write()) {
                throw Error(Error::Code::Changed, Text::tr("Its values differed between two readings."),
                            Text::tr("Check the disk and try again."));
            }
        }
        verify();
        return m_placement.publish(m_pending, m_control) ? Status::Done : Status::Skipped;
    }

private:
    void open()
    {
        m_control.throwIfCancelled();
        m_control.phase = Phase::Opening;
        m_control.device = m_job.mode == Job::Mode::Preview ? Device::Cpu : m_job.device;
        requireDevice(m_control.device);
        requireUnchanged(m_job.previewed);
        m_input = m_job.opener ? m_job.opener(m_job.input, m_control) : openInput(m_job.input);
        m_report.inputBytes = m_input->checkpoint.fileBytes;
        guard(*m_input);
        for (const InputFile& file : m_job.isUnattended ? m_input->files : std::vector<InputFile>()) {
            if (const auto damage = markedUnfinished(file.path).or_else([&] { return zeroedTail(file, m_control); }))
                throw Error(*damage);
        }
        for (const Path& path : m_job.furtherInputs) {
            m_control.throwIfCancelled();
            m_furtherInputs.push_back(concerning(path.string(), [&] { return openInput(path); }));
            m_facts.furtherInputs.push_back(&m_furtherInputs.back()->checkpoint);
            guard(*m_furtherInputs.back());
        }
        m_facts.tensorOf = [this](Mean mean) {
            if (!m_meanArithmetic)
                m_meanArithmetic = std::make_shared<Arithmetic>(m_control, m_report.inputBytes);
            return meanTensor(std::move(mean), m_meanArithmetic);
        };
        if (m_job.mode == Job::Mode::Preview)
            m_report.overview = std::make_shared<const Overview>(overviewOf(m_input->checkpoint));
    }

    void guard(const Input& input)
    {
        for (const InputFile& file : input.files) {
            m_report.inputFiles.push_back(file);
            m_job.protectedFiles->add(file.stamp.id);
        }
    }

    void askPlanner()
    {
        m_facts.scaledTensorOf = scaledTensor;
        m_plan = m_job.planner(m_input->checkpoint, m_facts);
        if (!m_plan.wanted.empty()) {
            for (const Node* node : m_plan.wanted) {
                m_facts.nonZero[node] = nonZeroValuesOf(*node->tensor, {}, m_control);
                if (isReal(node->tensor->dtype))
                    m_facts.values[node] = realValuesOf(*node->tensor, m_control);
            }
            m_plan = m_job.planner(m_input->checkpoint, m_facts);
        }
        for (Output& output : m_plan.outputs) {
            for (const Record& record : completeEdit(output.draft, m_input->checkpoint)) {
                const Tensor bytes = contiguousTensor(record.source, DType::UInt8, {record.source->size()});
                output.transfers.push_back({bytes, DType::UInt8, false, {""}, {}});
            }
        }
    }

    /// Returns false if the job is to be skipped.
    bool plan()
    {
        m_control.throwIfCancelled();
        askPlanner();
        m_report.skipReason = m_plan.skipReason;
        if (!m_plan.skipReason.empty())
            return false;
        m_report.warnings = m_plan.ledger.warnings;
        m_report.ledger = std::make_shared<const Ledger>(std::move(m_plan.ledger));
        return m_placement.check(m_plan);
    }

    /// Returns whether there were any to learn.
    bool learnScales()
    {
        if (m_plan.wantedScales.empty())
            return false;
        m_control.phase = Phase::Measuring;
        m_control.total += bytesToMove();
        m_facts.scales = measureScales(m_plan.wantedScales, m_control);
        return true;
    }

    /// What writing and verifying will read.
    [[nodiscard]] std::uint64_t bytesToMove() const
    {
        std::uint64_t bytes = 0;
        for (const Output& output : m_plan.outputs) {
            for (std::size_t block = 0; block < output.transfers.size(); ++block)
                bytes += output.transfers[block].source.bytes() + output.draft.blocks[block].bytes();
        }
        return bytes;
    }

    /// Measures the casts that may overflow, but for those `judged`. Returns whether any does. A mean
    /// that overflows throws as it is read.
    bool learnOverflows(const std::set<const Transfer*>& judged)
    {
        std::vector<const Transfer*> casts;
        for (const Output& output : m_plan.outputs) {
            for (const Transfer& transfer : output.transfers) {
                const bool isRisky = transfer.dtype != transfer.source.dtype && !transfer.clamp &&
                                     CastRules(transfer.source.dtype, transfer.dtype).canOverflow();
                if ((isRisky || isMeanThatMayOverflow(transfer.source)) && !judged.contains(&transfer))
                    casts.push_back(&transfer);
            }
        }
        m_control.phase = Phase::Measuring;
        const std::vector<ValueCounts> counts = countValues(casts, m_control);
        for (std::size_t at = 0; at < casts.size(); ++at) {
            for (const std::string& name : casts[at]->names) {
                if (counts[at].overflowing > 0)
                    m_facts.overflows[name] = counts[at].overflowing;
            }
        }
        return !m_facts.overflows.empty();
    }

    /// Returns false, with nothing left on disk and the facts learnt, if a value did not fit.
    bool write()
    {
        m_control.phase = Phase::Writing;
        m_control.total = std::max(m_control.done + bytesToMove(), m_control.total.load());
        std::set<const Transfer*> judged;
        for (const Output& output : m_plan.outputs) {
            PendingOutput& pending = m_pending.emplace_back(output.destination);
            pending.written = writeOutput(output, pending.temporary.file(), m_control);
            for (const Transfer& transfer : output.transfers)
                judged.insert(&transfer);
            if (const auto unjudged = pending.written.unjudged) {
                for (const std::size_t block : *unjudged)
                    judged.erase(&output.transfers[block]);
                m_pending.clear();
                learnOverflows(judged);
                return false;
            }
        }
        return true;
    }

    void verify()
    {
        m_control.phase = Phase::Verifying;
        auto output = m_plan.outputs.begin();
        for (PendingOutput& pending : m_pending) {
            fillInHashes(*output, pending.temporary, pending.written, m_control);
            pending.temporary.file().flush();
            if (output->draft.edit)
                verifyEdit(pending.temporary.path(), *output, pending.written, m_input->checkpoint, m_control);
            else if (!output->draft.root)
                verifyIndexText(pending.temporary.path(), *output, m_control);
            else
                pending.expected = expectationOf(*output, pending.written);
            m_report.counts.merge(countsByName(*output++, pending.written.counts, m_control));
        }
        std::ranges::move(warningsAboutValues(m_plan, m_report, m_control), std::back_inserter(m_report.warnings));

        // With very many tensors, the input's index and the output's should not be in memory together.
        m_plan = {};
        m_facts = {};
        m_input.reset();
        m_furtherInputs.clear();
        for (const PendingOutput& pending : m_pending) {
            if (pending.expected)
                verifyOutput(pending.temporary.path(), *pending.expected, m_control);
        }
    }

    const Job& m_job;
    JobControl& m_control;
    Report& m_report;
    std::unique_ptr<const Input> m_input;
    std::vector<std::unique_ptr<const Input>> m_furtherInputs;
    std::shared_ptr<Arithmetic> m_meanArithmetic;
    Facts m_facts;
    Plan m_plan;
    Placement m_placement{m_job, m_report};
    std::list<PendingOutput> m_pending;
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

Job asPreviewed(Job job, const Report& preview)
{
    job.mode = Job::Mode::Write;
    std::ranges::copy(preview.inputFiles, std::back_inserter(job.previewed));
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
        const Result<Status> status = attempt(job.input.string(), [&] { return executor.run(); });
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
