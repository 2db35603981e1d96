#include "cli/runner.h"

#include "base/strings.h"
#include "cli/console.h"
#include "cli/jsonreport.h"
#include "jobs/findings.h"
#include "jobs/queue.h"
#include "platform/process.h"

#include <format>
#include <future>

namespace tare {
namespace {

constexpr std::chrono::milliseconds refreshInterval(50);

template<class T> bool isReadySoon(const std::future<T>& future)
{
    return future.wait_for(refreshInterval) == std::future_status::ready;
}

std::string bytesLabel(const JobControl& control, const std::string& name)
{
    return std::format("{} / {}  {}", formatBytes(control.done), formatBytes(control.total), printable(name));
}

} // namespace

Exit runJobs(std::vector<Job> jobs, int parallelJobs, const std::function<void(const Report&)>& use)
{
    struct Running {
        std::string name;
        std::future<Report> report;
        std::shared_ptr<JobControl> control;
    };
    deferInterrupts();
    JobQueue queue(parallelJobs);
    std::vector<Running> running;
    for (Job& job : jobs) {
        const auto promise = std::make_shared<std::promise<Report>>();
        running.push_back({job.input.filename().string(), promise->get_future(), nullptr});
        running.back().control =
            queue.add(std::move(job), [promise](Report report) { promise->set_value(std::move(report)); });
    }

    ProgressBar bar;
    Exit exit = Exit::Done;
    for (std::size_t at = 0; at < running.size(); ++at) {
        const JobControl& control = *running[at].control;
        for (bool isReady = false; !isReady; isReady = isReadySoon(running[at].report)) {
            if (wasInterrupted())
                queue.cancelAll();
            const std::string place = running.size() > 1 ? std::format("({}/{}) ", at + 1, running.size()) : "";
            bar.show((static_cast<double>(at) + control.fraction()) / static_cast<double>(running.size()),
                     bytesLabel(control, place + running[at].name));
        }
        bar.clear();
        const Report report = running[at].report.get();
        use(report);
        if (report.status == Report::Status::Cancelled)
            exit = Exit::Cancelled;
        else if (report.status == Report::Status::Failed && exit == Exit::Done)
            exit = Exit::Failed;
    }
    return exit;
}

Job asAsked(Job job, const Arguments& arguments)
{
    job.mode = arguments.has("--dry-run") ? Job::Mode::DryRun : Job::Mode::Write;
    job.isForced = arguments.has("--force");
    return job;
}

Report withAdviceFor(const Arguments& arguments, Report report)
{
    if (!report.error)
        return report;
    Text& remedy = report.error->remedy;
    const std::string given = remedy.shown();
    std::vector<std::string> foreign;
    for (const Flag& option : convertCommand().flags) {
        if (given.contains(option.name) && !given.contains("tare ") && !arguments.accepts(option.name))
            foreign.emplace_back(option.name);
    }
    if (!foreign.empty())
        remedy = Text::tr("%1 For %2, use \"tare convert\".").with(given, formatNames(foreign));
    if (report.error->canBeForced)
        remedy = Text::tr("%1 To write it all the same, add --force.").with(remedy.shown());
    return report;
}

Exit runOneJob(Job job, const Arguments& arguments, const std::function<void(const Report&)>& print)
{
    return runJobs({asAsked(std::move(job), arguments)}, 1, [&](const Report& result) {
        const Report report = withAdviceFor(arguments, result);

        printProblems(report);
        if (arguments.has("--json")) {
            JobsJson json;
            json.add(report);
            printResult(json.text());
        } else if (report.status == Report::Status::Done || report.status == Report::Status::Planned) {
            print(report);
        }
    });
}

void runWatched(const std::string& label, const std::function<void(JobControl&)>& work)
{
    std::packaged_task<void(JobControl&)> task([&](JobControl& control) {
        control.cancelRequested = control.cancelRequested || wasInterrupted();
        work(control);
    });
    std::future<void> done = task.get_future();
    JobQueue queue(1);
    const auto control = queue.add(std::ref(task));
    ProgressBar bar;
    while (!isReadySoon(done)) {
        if (wasInterrupted())
            queue.cancelAll();
        bar.show(control->fraction(), bytesLabel(*control, label));
    }
    done.get();
}

void printProblems(const Report& report)
{
    for (const Text& warning : report.warnings)
        printMessage(Text::tr("warning: %1: %2").with(report.input.string(), warning.shown()).shown());
    if (!report.error)
        return;
    const bool namesInput = report.error->file == report.input.string();
    printMessage((namesInput ? Text::tr("error: %1") : Text::tr("error: %1 (working on %2)"))
                     .with(report.error->message(), report.input.string())
                     .shown());
}

std::string formatLedger(const Ledger& ledger)
{
    std::vector<std::vector<std::string>> rows;
    rows.reserve(ledger.rows.size());
    for (const LedgerRow& row : ledger.rows) {
        rows.push_back({"  " + printable(shownPath(row.path)), row.dtype ? formatShape(row.shape) : "",
                        describeFate(row).shown(), isWritten(row.fate) ? printable(row.name) : ""});
    }
    return formatTable(rows);
}

} // namespace tare
