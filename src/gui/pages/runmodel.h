#pragma once

#include "gui/common/tablemodel.h"
#include "inputs/runs/runs.h"

namespace tare {

/// Training runs and their files, with a tick for each file that is to go.
class RunModel final : public QAbstractItemModel {
    Q_OBJECT
public:
    enum Column : std::uint8_t { Name, Size, Action, Why, ColumnCount };

    void setRuns(std::vector<Run> runs, const Path& root, const PruneOptions& options);
    /// While its runs are in the queue, and after, the ticks are fixed.
    void freeze();
    /// The same run with its outcomes.
    void setResult(std::size_t at, Run run);

    [[nodiscard]] const std::vector<Run>& runs() const { return m_runs; }
    [[nodiscard]] const PruneOptions& options() const { return m_options; }
    [[nodiscard]] bool isFrozen() const { return m_isFrozen; }
    [[nodiscard]] int tickedCount() const;
    [[nodiscard]] QString nameOf(const Run& run) const;

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    [[nodiscard]] static std::size_t runOf(const QModelIndex& index);
    /// A run's files, or the one file.
    [[nodiscard]] std::span<const RunFile> filesOf(const QModelIndex& index) const;
    [[nodiscard]] Cell runCell(const Run& run, int column) const;
    [[nodiscard]] Cell fileCell(const RunFile& file, int column) const;
    [[nodiscard]] Cell actionCell(const RunFile& file) const;
    void announce(std::size_t run);

    std::vector<Run> m_runs;
    Path m_root;
    PruneOptions m_options;
    bool m_isFrozen = false;
};

} // namespace tare
