#include "gui/queuemodel.h"

#include "gui/qtext.h"
#include "gui/rowtext.h"

#include <algorithm>
#include <utility>

namespace tare {
namespace {

constexpr int progressIntervalMs = 100;
constexpr unsigned stackBytes = 8U << 20U; // as in JobQueue: naming outputs may open files

QueueModel::State stateFor(Report::Status status)
{
    switch (status) {
    case Report::Status::Done: return QueueModel::State::Done;
    case Report::Status::Planned: return QueueModel::State::Ready;
    case Report::Status::Skipped: return QueueModel::State::Skipped;
    case Report::Status::Cancelled: return QueueModel::State::Cancelled;
    case Report::Status::Failed: break;
    }
    return QueueModel::State::Failed;
}

} // namespace

QueueModel::QueueModel(QObject* parent) : QAbstractListModel(parent)
{
    m_planning.setMaxThreadCount(1);
    m_planning.setStackSize(stackBytes);
    m_progressTimer.setInterval(progressIntervalMs);
    connect(&m_progressTimer, &QTimer::timeout, this, [this] {
        if (has(State::Running))
            announce(m_rows.front(), m_rows.back());
        else
            m_progressTimer.stop();
    });
}

QueueModel::~QueueModel()
{
    cancel();
    m_planning.clear();
}

int QueueModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant QueueModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = m_rows[static_cast<std::size_t>(index.row())];
    switch (role) {
    case Qt::DisplayRole: return RowText::name(row);
    case Qt::ToolTipRole: return plainToolTip(shown(row.input.path.string()) + u'\n' + RowText::status(row));
    case Qt::AccessibleDescriptionRole:
    case StatusRole: return RowText::status(row);
    case SizesRole: return RowText::sizes(row);
    case StateRole: return static_cast<int>(row.state);
    case ProgressRole: return row.state == State::Running ? row.control->fraction() : 0.0;
    default: return {};
    }
}

void QueueModel::add(const std::vector<Path>& paths)
{
    ++m_searches;
    Q_EMIT changed();
    m_planning.start([this, paths] {
        auto inputs = attempt({}, [&] { return findInputs(paths); });
        if (!inputs)
            inputs = std::vector<Found>{{.path = paths.front(), .error = inputs.error()}};
        // A folder's logs and configs would bury its checkpoints.
        std::erase_if(*inputs, [](const Found& input) { return input.skipReason.has_value(); });
        QMetaObject::invokeMethod(this, [this, found = std::move(*inputs)] { insert(found); });
    });
}

void QueueModel::insert(const std::vector<Found>& inputs)
{
    --m_searches;
    std::map<Path, Row*> known;
    for (Row& row : m_rows)
        known[row.input.path] = &row;
    std::vector<Row> added;
    for (const Found& input : inputs) {
        const auto found = known.find(input.path);
        if (found == known.end())
            added.push_back({.id = ++m_lastId, .input = input});
        else if (found->second->state != State::Running)
            *found->second = {.id = found->second->id, .input = input};
    }
    if (!added.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(added.size()) - 1);
        std::ranges::move(added, std::back_inserter(m_rows));
        endInsertRows();
    }
    refresh();
    if (inputs.empty())
        Q_EMIT foundNothing();
}

void QueueModel::remove(int row)
{
    const auto at = m_rows.begin() + row;
    if (at->control)
        at->control->cancelRequested = true;
    beginRemoveRows({}, row, row);
    m_rows.erase(at);
    endRemoveRows();
    Q_EMIT changed();
}

void QueueModel::setOptions(const ConvertOptions& options)
{
    if (std::exchange(m_options, options) != options)
        refresh();
}

void QueueModel::chooseWeights(int row, const std::optional<std::string>& path)
{
    Row& chosen = m_rows[static_cast<std::size_t>(row)];
    if (chosen.state == State::Running)
        return;
    m_options.recipe.weights = path;
    chosen.state = State::Reading;
    refresh();
}

void QueueModel::refresh()
{
    const std::uint64_t generation = ++m_generation;
    m_previews.cancelAll();
    // All rows go into the batch: the inputs of finished ones stay protected.
    std::vector<Found> inputs;
    std::vector<std::uint64_t> ids;
    for (Row& row : m_rows) {
        if (row.state != State::Running && row.state != State::Done)
            row.state = State::Reading;
        inputs.push_back(row.input);
        ids.push_back(row.id);
    }
    m_planning.start([this, generation, inputs = std::move(inputs), ids = std::move(ids), options = m_options] {
        if (generation != m_generation)
            return;
        QMetaObject::invokeMethod(
            this, [this, generation, ids, jobs = conversionBatch(inputs, options)] { preview(generation, ids, jobs); });
    });
    if (m_rows.empty())
        Q_EMIT changed();
    else
        announce(m_rows.front(), m_rows.back());
}

void QueueModel::preview(std::uint64_t generation, const std::vector<std::uint64_t>& ids, std::vector<Job> jobs)
{
    for (std::size_t at = 0; at < ids.size() && generation == m_generation; ++at) {
        Row* row = find(ids[at]);
        if (!row || row->state != State::Reading)
            continue;
        row->job = jobs[at];
        jobs[at].mode = Job::Mode::Preview;
        enqueue(m_previews, *row, std::move(jobs[at]), generation);
    }
}

void QueueModel::enqueue(JobQueue& queue, Row& row, Job job, std::uint64_t generation)
{
    row.control = queue.add(std::move(job), [this, id = row.id, generation](Report report) {
        QMetaObject::invokeMethod(
            this, [this, id, generation, result = std::move(report)] { finish(id, generation, result); });
    });
}

/// `generation` is 0 for the result of real work, which never goes out of date.
void QueueModel::finish(std::uint64_t id, std::uint64_t generation, Report report)
{
    Row* row = find(id);
    if (!row || (generation != 0 && (generation != m_generation || row->state != State::Reading)))
        return;
    row->state = stateFor(report.status);
    row->control.reset();
    if (generation == 0) {
        report.overview = row->report.overview;
        report.ledger = report.ledger ? report.ledger : row->report.ledger;
    }
    if (row->state != State::Cancelled) // its preview still holds
        row->report = std::move(report);
    announce(*row, *row);
}

void QueueModel::start()
{
    for (Row& row : m_rows) {
        if (!row.canRun())
            continue;
        Job job = row.job;
        job.previewed = row.report.inputFiles;
        job.mayReplace = row.replaces();
        row.state = State::Running;
        enqueue(m_work, row, std::move(job), 0);
    }
    m_progressTimer.start();
    if (!m_rows.empty())
        announce(m_rows.front(), m_rows.back());
}

void QueueModel::cancel()
{
    m_work.cancelAll();
}

bool QueueModel::has(State state) const
{
    return std::ranges::contains(m_rows, state, &Row::state);
}

int QueueModel::replacementCount() const
{
    return static_cast<int>(
        std::ranges::count_if(m_rows, [](const Row& row) { return row.canRun() && row.replaces(); }));
}

QueueModel::Row* QueueModel::find(std::uint64_t id)
{
    const auto found = std::ranges::lower_bound(m_rows, id, {}, &Row::id);
    return found != m_rows.end() && found->id == id ? &*found : nullptr;
}

void QueueModel::announce(const Row& first, const Row& last)
{
    Q_EMIT dataChanged(index(static_cast<int>(&first - m_rows.data())), index(static_cast<int>(&last - m_rows.data())));
    Q_EMIT changed();
}

} // namespace tare
