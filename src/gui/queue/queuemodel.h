#pragma once

#include "gui/queue/queuerow.h"
#include "jobs/queue.h"

#include <QAbstractListModel>
#include <QTimer>

namespace tare {

/// The one queue of the window. It keeps the preview of each conversion current; QueueRunner does the work. All
/// reading happens on other threads.
class QueueModel final : public QAbstractListModel {
    Q_OBJECT
public:
    using Id = QueueRow::Id;
    using Ids = std::vector<Id>;

    QueueModel();

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    bool moveRows(const QModelIndex& from, int first, int count, const QModelIndex& to, int before) override;

    [[nodiscard]] const std::vector<QueueRow>& rows() const { return m_rows; }
    /// Null for an invalid index, or a row that is gone.
    [[nodiscard]] const QueueRow* rowAt(const QModelIndex& index) const;
    [[nodiscard]] const QueueRow* find(Id id) const;
    [[nodiscard]] Ids idsWhere(const std::function<bool(const QueueRow&)>& test) const;
    [[nodiscard]] bool isReading() const;

    /// Files or folders. The options are asked for once those are listed, since the user may change them meanwhile.
    void open(const std::vector<Path>& paths, const std::function<ConvertOptions()>& options);
    /// An input that is in the queue already gets no second row.
    Ids add(std::vector<QueueRow> rows);
    /// Rows that are running stay; waiting ones are cancelled.
    void remove(const Ids& ids);
    void change(const Ids& ids, const std::function<void(QueueRow&)>& edit);
    /// Edits conversions that are not at work, and previews them anew. Without an edit, their inputs are looked up
    /// anew.
    void reread(const Ids& ids, const std::function<void(QueueRow&)>& edit = {});

Q_SIGNALS:
    /// The result of open(), which may be no rows.
    void opened(const tare::QueueModel::Ids& ids, const std::vector<std::string>& noCheckpoints);
    /// Gathers many small changes into one.
    void changed();

private:
    /// All conversions are planned together, since their names and inputs bear on each other.
    struct Batch {
        std::uint64_t number = 0;
        std::vector<Conversion> conversions;
        std::map<Id, std::size_t> places;
        std::vector<std::size_t> stale;
        std::vector<Job> jobs;
    };

    void planBatch();
    void takeBatch(Batch batch);
    void preview(QueueRow& row);
    void announce();

    std::vector<QueueRow> m_rows;
    Id m_lastId = 0;
    int m_searches = 0;
    /// Counts the batches, so that an outdated one is ignored.
    std::uint64_t m_batch = 0;
    std::uint64_t m_takenBatch = 0;
    QTimer m_changeTimer;
    // Last, so that their threads have ended before anything above goes.
    JobQueue m_previews;
    JobQueue m_searching{1};
    JobQueue m_planning{1};
};

} // namespace tare
