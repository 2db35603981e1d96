#include "gui/queue/queuemodel.h"

#include "gui/common/qtext.h"
#include "gui/queue/rowtext.h"

#include <iterator>
#include <set>
#include <utility>

namespace tare {
namespace {

constexpr int gatheringMs = 15;

/// What the rest of its batch decides about a job.
std::string verdictOf(const Job& job)
{
    return job.skipReason.value_or(Text()).shown() + (job.refusal ? job.refusal->message() : "");
}

bool hasBegun(const QueueRow& row)
{
    return row.isActive() || row.state == JobState::Done;
}

void markUnread(QueueRow& row)
{
    if (row.control)
        row.control->cancelRequested = true;
    row.control.reset();
    ++row.revision;
    row.state = JobState::Reading;
}

void abandon(QueueRow& row)
{
    const bool hasEnded = !row.isActive() && row.state != JobState::Reading && row.state != JobState::Ready;
    markUnread(row);
    if (!hasEnded)
        row.conclude(
            {.status = Report::Status::Cancelled, .input = row.conversion ? row.conversion->input.path : Path()});
}

/// The same input has come again. From a watch it is a new job; from the user it keeps the options that it was given.
void takeOver(QueueRow& old, QueueRow again)
{
    if (!old.conversion || !again.conversion)
        return;
    const bool isWatched = again.launch == QueueRow::Launch::Always;
    if (old.isActive() || (old.state == JobState::Done && !isWatched && !again.conversion->input.isNamed)) {
        abandon(again);
        return;
    }
    again.launch = std::max(again.launch, old.launch);
    abandon(old);
    if (!isWatched)
        again.conversion->options = old.conversion->options;
    again.revision = old.revision;
    old = std::move(again);
}

/// What the input consists of now. One that was found damaged stays a failure, even if it is no checkpoint at all.
void lookAgain(Found& input)
{
    if (const std::vector<Found> found = findInputs({input.path}); !found.empty()) {
        const Found before = std::exchange(input, found.front());
        input.subfolder = before.subfolder;
        input.isNamed = before.isNamed || before.error;
    }
}

} // namespace

QueueModel::QueueModel()
{
    m_changeTimer.setSingleShot(true);
    m_changeTimer.setInterval(gatheringMs);
    connect(&m_changeTimer, &QTimer::timeout, this, [this] {
        if (!m_rows.empty())
            Q_EMIT dataChanged(index(0), index(rowCount() - 1));
        Q_EMIT changed();
    });
}

int QueueModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant QueueModel::data(const QModelIndex& index, int role) const
{
    const QueueRow* row = rowAt(index);
    if (!row)
        return {};
    switch (role) {
    case Qt::DisplayRole: return RowText::name(*row);
    case Qt::ToolTipRole:
        return plainToolTip(shown((row->conversion ? row->conversion->input.path : row->report.input).string()) +
                            u'\n' + RowText::status(*row));
    case Qt::AccessibleDescriptionRole: return RowText::status(*row);
    default: return {};
    }
}

Qt::ItemFlags QueueModel::flags(const QModelIndex& index) const
{
    return QAbstractListModel::flags(index) | (index.isValid() ? Qt::ItemIsDragEnabled : Qt::ItemIsDropEnabled);
}

bool QueueModel::moveRows(const QModelIndex& from, int first, int count, const QModelIndex& to, int before)
{
    if (first < 0 || first + count > rowCount() || before < 0 || before > rowCount() ||
        !beginMoveRows(from, first, first + count - 1, to, before))
        return false;
    const auto start = m_rows.begin() + first;
    if (before < first)
        std::rotate(m_rows.begin() + before, start, start + count);
    else
        std::rotate(start, start + count, m_rows.begin() + before);
    endMoveRows();
    planBatch(); // of two with one output name, the first gets it
    return true;
}

const QueueRow* QueueModel::rowAt(const QModelIndex& index) const
{
    return index.isValid() ? &m_rows[static_cast<std::size_t>(index.row())] : nullptr;
}

const QueueRow* QueueModel::find(Id id) const
{
    const auto found = std::ranges::find(m_rows, id, &QueueRow::id);
    return found == m_rows.end() ? nullptr : &*found;
}

QueueModel::Ids QueueModel::idsWhere(const std::function<bool(const QueueRow&)>& test) const
{
    Ids ids;
    for (const QueueRow& row : m_rows) {
        if (test(row))
            ids.push_back(row.id);
    }
    return ids;
}

bool QueueModel::isReading() const
{
    return m_searches > 0 || m_takenBatch != m_batch ||
           std::ranges::contains(m_rows, JobState::Reading, &QueueRow::state);
}

void QueueModel::open(const std::vector<Path>& paths, const std::function<ConvertOptions()>& options)
{
    ++m_searches;
    announce();
    m_searching.add([this, paths, options](JobControl& control) {
        auto inputs = attempt({}, [&] { return findInputs(paths, control.poll()); });
        if (!inputs)
            inputs = std::vector<Found>{{.path = paths.front(), .error = inputs.error()}};
        std::vector<QueueRow> rows;
        std::vector<std::string> others; // a folder's logs and configs would bury its checkpoints
        for (const Found& input : *inputs) {
            if (input.isNoCheckpoint)
                others.push_back(input.path.filename().string());
            else
                rows.push_back({.conversion = Conversion{input}});
        }
        QMetaObject::invokeMethod(this, [this, options, found = std::move(rows), passed = std::move(others)]() mutable {
            const ConvertOptions current = options();
            for (QueueRow& row : found) {
                if (row.conversion)
                    row.conversion->options = current;
            }
            --m_searches;
            Q_EMIT opened(add(std::move(found)), passed);
        });
    });
}

QueueModel::Ids QueueModel::add(std::vector<QueueRow> rows)
{
    const bool hasConversions = std::ranges::any_of(rows, &QueueRow::isConversion);
    std::map<Path, QueueRow*> known;
    for (QueueRow& row : hasConversions ? std::span(m_rows) : std::span<QueueRow>()) {
        if (row.conversion && (row.isActive() || row.isEditable()))
            known[row.conversion->input.path] = &row;
    }
    Ids ids;
    std::vector<QueueRow> fresh;
    for (QueueRow& row : rows) {
        const auto same = row.conversion ? known.find(row.conversion->input.path) : known.end();
        row.id = same == known.end() ? ++m_lastId : same->second->id;
        ids.push_back(row.id);
        if (same == known.end())
            fresh.push_back(std::move(row));
        else
            takeOver(*same->second, std::move(row));
    }
    if (!fresh.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(fresh.size()) - 1);
        std::ranges::move(fresh, std::back_inserter(m_rows));
        endInsertRows();
    }
    hasConversions ? planBatch() : announce();
    return ids;
}

void QueueModel::remove(const Ids& ids)
{
    const std::set<Id> chosen(ids.begin(), ids.end());
    const auto goes = [&](const QueueRow& row) { return chosen.contains(row.id) && !row.isRunning(); };
    for (auto end = m_rows.end(); end != m_rows.begin();) {
        auto first = end;
        while (first != m_rows.begin() && goes(*(first - 1)))
            abandon(*--first);
        if (first == end) {
            --end;
            continue;
        }
        beginRemoveRows({}, static_cast<int>(first - m_rows.begin()), static_cast<int>(end - m_rows.begin()) - 1);
        end = m_rows.erase(first, end);
        endRemoveRows();
    }
    planBatch(); // a name that clashed may be free now
}

void QueueModel::change(const Ids& ids, const std::function<void(QueueRow&)>& edit)
{
    const std::set<Id> chosen(ids.begin(), ids.end());
    for (QueueRow& row : m_rows) {
        if (chosen.contains(row.id))
            edit(row);
    }
    announce();
}

void QueueModel::reread(const Ids& ids, const std::function<void(QueueRow&)>& edit)
{
    change(ids, [&edit](QueueRow& row) {
        if (!row.isEditable())
            return;
        markUnread(row);
        row.isForced = false;
        if (edit)
            edit(row);
        else
            row.isStale = true;
    });
    planBatch();
}

void QueueModel::planBatch()
{
    // Those that have begun keep their output's name, and their inputs stay protected.
    Batch batch{++m_batch};
    for (const bool begun : {true, false}) {
        for (const QueueRow& row : m_rows) {
            if (!row.conversion || hasBegun(row) != begun)
                continue;
            if (row.isStale)
                batch.stale.push_back(batch.conversions.size());
            batch.places[row.id] = batch.conversions.size();
            batch.conversions.emplace_back(*row.conversion).options.recipe.choice.mustMatch = row.typedRemovals;
        }
    }
    m_planning.cancelAll();
    m_planning.add([this, batch = std::move(batch)](JobControl& control) mutable {
        if (control.cancelRequested)
            return;
        auto jobs = attempt({}, [&] {
            for (const std::size_t at : batch.stale) {
                if (!batch.conversions[at].input.skipReason)
                    lookAgain(batch.conversions[at].input);
            }
            return conversionBatch(batch.conversions);
        });
        batch.jobs = jobs ? std::move(*jobs) : std::vector<Job>(batch.conversions.size(), Job{.refusal = jobs.error()});
        QMetaObject::invokeMethod(this,
                                  [this, planned = std::move(batch)]() mutable { takeBatch(std::move(planned)); });
    });
    announce();
}

void QueueModel::takeBatch(Batch batch)
{
    if (batch.number != m_batch)
        return;
    m_takenBatch = m_batch;
    for (QueueRow& row : m_rows) {
        const auto place = batch.places.find(row.id);
        if (place == batch.places.end())
            continue;
        Job& job = batch.jobs[place->second];
        row.job.protectedFiles = job.protectedFiles;
        if (hasBegun(row))
            continue;
        Conversion* conversion = row.conversion ? &*row.conversion : nullptr;
        if (std::exchange(row.isStale, false) && conversion)
            conversion->input = batch.conversions[place->second].input;
        if (verdictOf(job) != verdictOf(row.job))
            markUnread(row);
        if (row.state == JobState::Reading && !row.control) {
            row.job = std::move(job);
            row.job.isForced = row.isForced;
            row.job.skipsIfDone = row.job.furtherInputs.empty();
            preview(row);
        }
    }
    announce();
}

void QueueModel::preview(QueueRow& row)
{
    row.control =
        m_previews.add([this, id = row.id, revision = row.revision, job = row.job](JobControl& control) mutable {
            job.mode = Job::Mode::Preview;
            Report report = runJob(job, control);
            if (control.cancelRequested)
                return;
            QMetaObject::invokeMethod(this, [this, id, revision, result = std::move(report)]() mutable {
                change({id}, [&](QueueRow& read) {
                    if (read.revision == revision)
                        read.conclude(std::move(result));
                });
            });
        });
}

void QueueModel::announce()
{
    if (!m_changeTimer.isActive())
        m_changeTimer.start();
}

} // namespace tare
