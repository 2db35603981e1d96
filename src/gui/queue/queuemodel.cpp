#include "gui/queue/queuemodel.h"

#include "gui/common/qtext.h"
#include "gui/queue/rowtext.h"

#include <set>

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
    markUnread(row);
    row.conclude({.status = Report::Status::Cancelled, .input = row.conversion ? row.conversion->input.path : Path()});
}

} // namespace

QueueModel::QueueModel(QObject* parent) : QAbstractListModel(parent)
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
    case Qt::AccessibleDescriptionRole:
    case StatusRole: return RowText::status(*row);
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

void QueueModel::open(const std::vector<Path>& paths, const ConvertOptions& options)
{
    ++m_searches;
    announce();
    m_searching.add([this, paths, options](JobControl& /*control*/) {
        auto inputs = attempt({}, [&] { return findInputs(paths); });
        if (!inputs)
            inputs = std::vector<Found>{{.path = paths.front(), .error = inputs.error()}};
        std::vector<QueueRow> rows;
        for (const Found& input : *inputs) {
            if (!input.skipReason) // a folder's logs and configs would bury its checkpoints
                rows.push_back({.conversion = Conversion{input, options}});
        }
        QMetaObject::invokeMethod(this, [this, found = std::move(rows)]() mutable {
            --m_searches;
            Q_EMIT opened(add(std::move(found)));
        });
    });
}

QueueModel::Ids QueueModel::add(std::vector<QueueRow> rows)
{
    std::map<Path, QueueRow*> known;
    for (QueueRow& row : m_rows) {
        if (row.conversion)
            known[row.conversion->input.path] = &row;
    }
    Ids ids;
    std::vector<QueueRow> fresh;
    for (QueueRow& row : rows) {
        const auto same = row.conversion ? known.find(row.conversion->input.path) : known.end();
        row.id = same == known.end() ? ++m_lastId : same->second->id;
        ids.push_back(row.id);
        if (same == known.end()) {
            fresh.push_back(std::move(row));
        } else if (same->second->isActive()) {
            abandon(row);
        } else {
            abandon(*same->second);
            row.revision = same->second->revision;
            *same->second = std::move(row);
        }
    }
    if (!fresh.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(fresh.size()) - 1);
        std::ranges::move(fresh, std::back_inserter(m_rows));
        endInsertRows();
    }
    planBatch();
    return ids;
}

void QueueModel::remove(const Ids& ids)
{
    const std::set<Id> chosen(ids.begin(), ids.end());
    const auto goes = [&](const QueueRow& row) { return chosen.contains(row.id) && row.state != JobState::Running; };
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
        if (edit)
            edit(row);
    });
    planBatch();
}

void QueueModel::planBatch()
{
    // Those that have begun keep their output's name, and their inputs stay protected.
    std::vector<Conversion> conversions;
    Ids ids;
    for (const bool begun : {true, false}) {
        for (const QueueRow& row : m_rows) {
            if (row.conversion && hasBegun(row) == begun) {
                conversions.push_back(*row.conversion);
                ids.push_back(row.id);
            }
        }
    }
    m_planning.cancelAll();
    m_planning.add([this, batch = ++m_batch, conversions = std::move(conversions), ids](JobControl& control) {
        if (control.cancelRequested)
            return;
        auto planned = attempt({}, [&] { return conversionBatch(conversions); });
        if (!planned)
            planned = std::vector<Job>(ids.size(), Job{.refusal = planned.error()});
        QMetaObject::invokeMethod(this, [this, batch, ids, jobs = std::move(*planned)]() mutable {
            if (batch == m_batch)
                takeBatch(ids, std::move(jobs));
        });
    });
    announce();
}

void QueueModel::takeBatch(const Ids& ids, std::vector<Job> jobs)
{
    m_takenBatch = m_batch;
    std::map<Id, Job*> jobOf;
    for (std::size_t at = 0; at < ids.size(); ++at)
        jobOf[ids[at]] = &jobs[at];
    for (QueueRow& row : m_rows) {
        if (!jobOf.contains(row.id))
            continue;
        Job& job = *jobOf[row.id];
        row.job.protectedFiles = job.protectedFiles;
        if (hasBegun(row))
            continue;
        if (verdictOf(job) != verdictOf(row.job))
            markUnread(row);
        if (row.state == JobState::Reading && !row.control) {
            row.job = std::move(job);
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
