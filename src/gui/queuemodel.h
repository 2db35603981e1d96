#pragma once

#include "folders/batch.h"
#include "jobs/queue.h"

#include <QAbstractListModel>
#include <QThreadPool>
#include <QTimer>

#include <algorithm>

namespace tare {

/// The inputs of the Convert page, each with its preview or its result. All reading happens on other threads.
class QueueModel final : public QAbstractListModel {
    Q_OBJECT
public:
    enum class State : std::uint8_t { Reading, Ready, Running, Done, Skipped, Failed, Cancelled };

    struct Row {
        std::uint64_t id = 0;
        Found input;
        State state = State::Reading;
        Job job;
        /// The preview, and later the result.
        Report report;
        std::shared_ptr<JobControl> control;

        [[nodiscard]] bool canRun() const { return state == State::Ready || state == State::Cancelled; }
        [[nodiscard]] bool replaces() const
        {
            return std::ranges::any_of(report.outputs, &Report::OutputFile::replaces);
        }
    };

    enum Role : std::uint16_t { StatusRole = Qt::UserRole, SizesRole, StateRole, ProgressRole };

    explicit QueueModel(QObject* parent = nullptr);
    ~QueueModel() override;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] const std::vector<Row>& rows() const { return m_rows; }

    /// Files or folders. One that is in the queue already is looked at afresh.
    void add(const std::vector<Path>& paths);
    void remove(int row);
    void setOptions(const ConvertOptions& options);
    void chooseWeights(int row, const std::optional<std::string>& path);
    /// Plans every row again that is not running or done.
    void refresh();

    void start();
    void cancel();

    [[nodiscard]] bool isReading() const { return m_searches > 0 || has(State::Reading); }
    [[nodiscard]] bool has(State state) const;
    /// How many existing files start() would replace.
    [[nodiscard]] int replacementCount() const;

Q_SIGNALS:
    void foundNothing();
    /// Any row, or whether some are still being searched for.
    void changed();

private:
    void insert(const std::vector<Found>& inputs);
    void preview(std::uint64_t generation, const std::vector<std::uint64_t>& ids, std::vector<Job> jobs);
    void enqueue(JobQueue& queue, Row& row, Job job, std::uint64_t generation);
    void finish(std::uint64_t id, std::uint64_t generation, Report report);
    [[nodiscard]] Row* find(std::uint64_t id);
    void announce(const Row& first, const Row& last);

    std::vector<Row> m_rows; ///< by rising id
    std::uint64_t m_lastId = 0;
    ConvertOptions m_options;
    /// Counts refreshes, so that the previews of older options are ignored.
    std::atomic<std::uint64_t> m_generation = 0;
    int m_searches = 0;
    QTimer m_progressTimer;
    // Last, so that their threads have ended before anything above goes.
    JobQueue m_previews;
    JobQueue m_work;
    QThreadPool m_planning;
};

} // namespace tare
