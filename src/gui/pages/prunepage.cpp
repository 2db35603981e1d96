#include "gui/pages/prunepage.h"

#include "gui/common/dialogs.h"
#include "gui/common/forms.h"
#include "tasks/prune/pruneoptions.h"
#include "ui_prunepage.h"

namespace tare {
namespace {

/// The entries of the form's box, in their order.
enum class Method : std::uint8_t { Trash, Delete, Slim };
/// Models that merely lie in a folder would bury the runs.
bool isNoRun(const Run& run)
{
    return !run.problem && std::ranges::none_of(run.files, [](const RunFile& file) { return file.series.has_value(); });
}

Task::Outcome outcomeOf(const Run& run, const PruneOptions& options)
{
    const Report report = reportOn(run, options);
    const Text summary = options.trash ? Text::tr("Emptying the trash will free %1.") : Text::tr("Freed %1.");
    return {report, summary.with(formatBytes(bytesFreed({&run, 1}, options)))};
}

} // namespace

PrunePage::PrunePage(QueueModel& queue) : Page(queue), m_ui(std::make_unique<Ui::PrunePage>())
{
    setUpForm(*m_ui, body(), [this] { showState(); });
    setUpTable(m_ui->runs, &m_runs, {RunModel::Why});
    m_ui->runs->setRootIsDecorated(true);
    m_ui->runs->setIndentation(14);
    connect(&m_runs, &RunModel::dataChanged, this, &PrunePage::noteTicks);
    connect(m_ui->method, &QComboBox::currentIndexChanged, this, &PrunePage::refresh);
    m_ui->options->build(For::prune);
    connect(m_ui->options, &OptionsForm::changed, this, &PrunePage::refresh);

    connect(m_ui->again, &QPushButton::clicked, this, &PrunePage::refresh);
}

PrunePage::~PrunePage() = default;

Page::Intro PrunePage::intro() const
{
    return {"runs",
            tr("Clean up runs"),
            tr("Drop a folder of training runs"),
            tr("Tare finds the old checkpoints of every run in it. The latest and the best always stay unless you say "
               "otherwise, and nothing is touched before you have seen the list and confirmed."),
            false,
            true};
}

PruneOptions PrunePage::options() const
{
    const auto method = static_cast<Method>(m_ui->method->currentIndex());

    GivenOptions given = m_ui->options->given();
    if (method != Method::Slim)
        given.values.erase("dtype");
    if (method != Method::Delete)
        given.values[method == Method::Slim ? "save-inf" : "trash"] = {"true"};
    return pruneOptionsFrom(given);
}

bool PrunePage::isAtWork()
{
    if (m_queuedRuns > 0)
        Q_EMIT complained(tr("A clean-up is in the queue. Wait for it, or cancel it first."));
    return m_queuedRuns > 0;
}

void PrunePage::open(const std::vector<Path>& paths)
{
    if (isAtWork())
        return;
    if (paths.size() > 1)
        Q_EMIT complained(tr("This page takes one folder at a time, so only the first was opened."));
    m_root = paths.front().has_filename() ? paths.front() : paths.front().parent_path();
    refresh();
}

void PrunePage::clear()
{
    if (isAtWork())
        return;
    m_root.clear();
    m_spared.clear();
    refresh();
}

void PrunePage::refresh()
{
    if (isAtWork())
        return;
    m_problem.reset();
    m_planning.cancel();
    m_ui->options->setShown("dtype", static_cast<Method>(m_ui->method->currentIndex()) == Method::Slim);
    m_runs.setRuns({}, m_root, options());
    if (!isEmpty()) {
        m_planning.start(
            [root = m_root, chosen = options()](JobControl& control) {
                std::vector<Run> runs = planPruning(root, chosen, control);
                std::erase_if(runs, isNoRun);
                return runs;
            },
            [this](const Result<std::vector<Run>>& runs) {
                if (runs)
                    showPlan(*runs);
                else
                    m_problem = runs.error();
                showState();
            });
    }
    showState();
}

void PrunePage::showPlan(std::vector<Run> runs)
{
    for (Run& run : runs) {
        for (RunFile& file : run.files)
            file.isTicked = file.isTicked && !m_spared.contains(file.path);
    }
    m_runs.setRuns(std::move(runs), m_root, options());
    m_ui->runs->expandAll();
}

void PrunePage::noteTicks()
{
    for (const Run& run : m_runs.isFrozen() ? std::span<const Run>() : m_runs.runs()) {
        for (const RunFile& file : run.files) {
            if (file.isTicked)
                m_spared.erase(file.path);
            else if (file.reason == RunFile::Reason::Older)
                m_spared.insert(file.path);
        }
    }
    showState();
}

bool PrunePage::canStart() const
{
    return !m_runs.isFrozen() && m_runs.tickedCount() > 0;
}

QString PrunePage::consequence() const
{
    if (m_runs.options().trash)
        return tr("The trash frees no space until you empty it.");
    return m_runs.options().saveInference ? tr("The files are rewritten without their optimizer, so training cannot "
                                               "resume from them. This cannot be undone.")
                                          : tr("This cannot be undone.");
}

bool PrunePage::confirm()
{
    const int count = m_runs.tickedCount();
    const QString details =
        tr("This frees %1.").arg(shownBytes(bytesFreed(m_runs.runs(), m_runs.options()))) + u' ' + consequence();
    if (m_runs.options().trash)
        return Dialogs::confirm(this, tr("Move %n checkpoint(s) to the trash?", nullptr, count), details,
                                tr("Move to trash"));
    return m_runs.options().saveInference
               ? Dialogs::confirm(this, tr("Slim %n checkpoint(s) in place?", nullptr, count), details, tr("Slim"))
               : Dialogs::confirm(this, tr("Delete %n checkpoint(s) for good?", nullptr, count), details, tr("Delete"));
}

void PrunePage::start()
{
    if (!canStart() || !confirm())
        return;
    m_runs.freeze();
    const auto links = std::make_shared<FreshLinks>(m_root);
    for (std::size_t at = 0; at < m_runs.runs().size(); ++at) {
        if (m_runs.runs()[at].hasWork())
            enqueueRun(at, links);
    }
    showState();
}

void PrunePage::enqueueRun(std::size_t at, const std::shared_ptr<FreshLinks>& links)
{
    const auto run = std::make_shared<Run>(m_runs.runs()[at]);
    const auto work = [run, links, chosen = m_runs.options()](JobControl& control) {
        pruneRun(*run, chosen, false, *links, control);
        return outcomeOf(*run, chosen);
    };
    ++m_queuedRuns;
    enqueue({Text::tr("Clean up %1").with(m_runs.nameOf(*run).toStdString()), work, true}, {.input = run->folder},
            [this, run, at, hasEnded = std::make_shared<bool>()](const Report& report) {
                if (std::exchange(*hasEnded, true)) { // it has been put back
                    if (m_queuedRuns == 0)
                        refresh();
                    return;
                }
                --m_queuedRuns;
                if (report.status == Report::Status::Cancelled)
                    run->leaveWhole(cancelled());
                m_runs.setResult(at, *run);
            });
}

QList<Note> PrunePage::notes() const
{
    if (m_problem)
        return {{Wording::problem(*m_problem, m_root), Tone::Error}};
    QList<Note> notes;
    for (const Run& run : m_runs.runs()) {
        if (run.problem && run.problem->code != Error::Code::Cancelled && !run.hasWork())
            notes.append(
                {tr("%1 is left as it is. %2").arg(m_runs.nameOf(run), Wording::problem(*run.problem)), Tone::Error});
        for (const Text& warning : run.warnings)
            notes.append({tr("%1: %2").arg(m_runs.nameOf(run), shown(warning)), Tone::Warning});
    }
    const auto hasDoubt = [](const Run& run) { return std::ranges::any_of(run.files, isDoubt, &RunFile::reason); };
    if (!m_runs.isFrozen() && std::ranges::any_of(m_runs.runs(), hasDoubt))
        notes.append({tr("Some files stay because of a doubt. If you know better, tick them.")});
    if (const auto left = std::ranges::count(m_runs.runs(), false, &Run::isIncluded); left > 0)
        notes.append({tr("%n run(s) of other frameworks would be included by “All frameworks”.", nullptr,
                         static_cast<int>(left))});
    return notes;
}

void PrunePage::showBody()
{
    const auto runCount = static_cast<int>(m_runs.runs().size());
    m_ui->name->setText(shownName(m_root));
    if (m_planning.isRunning())
        m_ui->description->setText(tr("Searching…"));
    else
        m_ui->description->setText(runCount == 0 ? tr("No training runs were found")
                                                 : tr("%n run(s)", nullptr, runCount));
    m_ui->name->setToolTip(plainToolTip(shown(m_root.string())));
    m_ui->freed->setText(shownBytes(bytesFreed(m_runs.runs(), m_runs.options())));
    m_ui->count->setText(tr("from %n checkpoint(s)", nullptr, m_runs.tickedCount()));
    m_ui->consequence->setText(consequence());
    m_ui->again->setVisible(m_runs.isFrozen() && m_queuedRuns == 0);
    m_ui->scroll->setEnabled(m_queuedRuns == 0);
    m_ui->notes->setNotes(notes());
}

} // namespace tare
