#include "gui/pages/runmodel.h"

#include "gui/common/qtext.h"
#include "gui/common/wording.h"

#include <QFont>
#include <QPixmap>

#include <algorithm>

// A run's index has the id 0, and a file's its run's row plus one.
namespace tare {

void RunModel::setRuns(std::vector<Run> runs, const Path& root, const PruneOptions& options)
{
    beginResetModel();
    m_runs = std::move(runs);
    m_root = root;
    m_options = options;
    m_isFrozen = false;
    endResetModel();
}

void RunModel::freeze()
{
    m_isFrozen = true;
    for (std::size_t run = 0; run < m_runs.size(); ++run)
        announce(run);
}

void RunModel::setResult(std::size_t at, Run run)
{
    m_runs[at] = std::move(run);
    announce(at);
}

int RunModel::tickedCount() const
{
    std::ptrdiff_t count = 0;
    for (const Run& run : m_runs)
        count += std::ranges::count_if(run.files, &RunFile::isTicked);
    return static_cast<int>(count);
}

QString RunModel::nameOf(const Run& run) const
{
    const Path relative = run.folder.lexically_relative(m_root);
    return relative.empty() || relative == "." ? shownName(run.folder) : shown(relative.string());
}

QModelIndex RunModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent)
               ? createIndex(row, column, parent.isValid() ? static_cast<quintptr>(parent.row()) + 1 : 0)
               : QModelIndex();
}

QModelIndex RunModel::parent(const QModelIndex& child) const
{
    return child.internalId() == 0 ? QModelIndex() : index(static_cast<int>(runOf(child)), 0);
}

int RunModel::rowCount(const QModelIndex& parent) const
{
    if (!parent.isValid())
        return static_cast<int>(m_runs.size());
    return parent.internalId() == 0 && parent.column() == 0 ? static_cast<int>(filesOf(parent).size()) : 0;
}

std::size_t RunModel::runOf(const QModelIndex& index)
{
    return index.internalId() == 0 ? static_cast<std::size_t>(index.row()) : index.internalId() - 1;
}

std::span<const RunFile> RunModel::filesOf(const QModelIndex& index) const
{
    const std::span files(m_runs[runOf(index)].files);
    return index.internalId() == 0 ? files : files.subspan(static_cast<std::size_t>(index.row()), 1);
}

QVariant RunModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Run and file"), tr("Size"), tr("Action"), tr("Why")}.value(section);
}

QVariant RunModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const bool isRun = index.internalId() == 0;
    const auto files = filesOf(index);
    const bool hasTick = std::ranges::any_of(files, &RunFile::canBeTicked);
    if (role == Qt::DecorationRole && index.column() == Name && !hasTick) { // keeps the names in line
        QPixmap blank(16, 16);
        blank.fill(Qt::transparent);
        return blank;
    }
    if (role == Qt::CheckStateRole && index.column() == Name && hasTick) {
        const auto ticked = std::ranges::count_if(files, &RunFile::isTicked);
        if (ticked == 0)
            return Qt::Unchecked;
        return ticked < std::ranges::count_if(files, &RunFile::canBeTicked) ? Qt::PartiallyChecked : Qt::Checked;
    }
    if (role == Qt::FontRole && isRun) {
        QFont bold;
        bold.setWeight(QFont::DemiBold);
        return bold;
    }
    return (isRun ? runCell(m_runs[runOf(index)], index.column()) : fileCell(files.front(), index.column())).data(role);
}

Cell RunModel::runCell(const Run& run, int column) const
{
    if (column == Name)
        return {nameOf(run)};
    if (column == Size)
        return Cell::number(shownBytes(std::ranges::fold_left(
            run.files, std::uint64_t{0}, [](std::uint64_t sum, const RunFile& file) { return sum + file.bytes(); })));
    if (column == Action)
        return {run.hasWork() ? tr("frees %1").arg(shownBytes(bytesFreed({&run, 1}, m_options))) : QString()};
    return run.problem ? Cell{Wording::problem(*run.problem), Tone::Error} : Cell{shown(run.framework), Tone::Muted};
}

Cell RunModel::fileCell(const RunFile& file, int column) const
{
    const Tone tone = file.series ? Tone::Plain : Tone::Muted;
    if (column == Name)
        return {shown(file.name()), tone};
    if (column == Size)
        return Cell::number(file.isTicked && m_options.saveInference ? shownChange(file.bytes(), file.slimBytes)
                                                                     : shownBytes(file.bytes()),
                            tone);
    if (column == Action)
        return actionCell(file);
    return file.error ? Cell{Wording::problem(*file.error, file.path), Tone::Error}
                      : Cell{shown(explanationOf(file)), Tone::Muted};
}

Cell RunModel::actionCell(const RunFile& file) const
{
    switch (file.outcome) {
    case RunFile::Outcome::Removed: return {tr("deleted"), Tone::Success};
    case RunFile::Outcome::Trashed: return {tr("in the trash"), Tone::Success};
    case RunFile::Outcome::Slimmed: return {tr("slimmed"), Tone::Success};
    case RunFile::Outcome::Failed: return {tr("failed"), Tone::Error};
    case RunFile::Outcome::Kept: break;
    }
    if (!file.isTicked)
        return {tr("keep")};
    if (m_options.saveInference)
        return {tr("slim"), Tone::Warning};
    return m_options.trash ? Cell{tr("move to trash"), Tone::Warning} : Cell{tr("delete"), Tone::Error};
}

Qt::ItemFlags RunModel::flags(const QModelIndex& index) const
{
    const bool canTick = index.isValid() && index.column() == Name && !m_isFrozen &&
                         std::ranges::any_of(filesOf(index), &RunFile::canBeTicked);
    return QAbstractItemModel::flags(index).setFlag(Qt::ItemIsUserCheckable, canTick);
}

bool RunModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    Run& run = m_runs[runOf(index)];
    if (index.internalId() != 0) {
        run.files[static_cast<std::size_t>(index.row())].isTicked = value.toInt() == Qt::Checked;
    } else { // a run's tick turns its plan off and on, and never takes the best along
        const bool hadWork = run.hasWork();
        for (RunFile& file : run.files)
            file.isTicked = !hadWork && file.canBeTicked() && file.reason == RunFile::Reason::Older;
    }
    announce(runOf(index));
    return true;
}

void RunModel::announce(std::size_t run)
{
    const QModelIndex top = index(static_cast<int>(run), 0);
    Q_EMIT dataChanged(top, top.siblingAtColumn(Why));
    if (const int files = rowCount(top); files > 0)
        Q_EMIT dataChanged(index(0, 0, top), index(files - 1, Why, top));
}

} // namespace tare
