#include "gui/convert/keymodel.h"

#include "gui/common/latesttask.h"
#include "gui/common/qtext.h"
#include "gui/common/wording.h"
#include "jobs/findings.h"
#include "plan/recipe.h"

#include <utility>

namespace tare {

bool KeyModel::setTree(std::shared_ptr<const KeyTree> tree)
{
    const bool isNew = !tree->hasSameRows(*m_tree);
    if (isNew)
        beginResetModel();
    releaseInBackground(std::exchange(m_tree, std::move(tree)));
    if (isNew)
        endResetModel();
    else if (rowCount() > 0)
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    return isNew;
}

QModelIndex KeyModel::index(int row, int column, const QModelIndex& parent) const
{
    return hasIndex(row, column, parent)
               ? createIndex(row, column, itemAt(parent).children[static_cast<std::size_t>(row)])
               : QModelIndex();
}

QModelIndex KeyModel::parent(const QModelIndex& child) const
{
    const std::size_t above = itemAt(child).parent;
    return above == 0 ? QModelIndex() : createIndex(m_tree->items[above].row, 0, above);
}

int KeyModel::rowCount(const QModelIndex& parent) const
{
    return parent.column() > 0 ? 0 : static_cast<int>(itemAt(parent).children.size());
}

int KeyModel::columnCount(const QModelIndex& /*parent*/) const
{
    return static_cast<int>(KeyColumn::Count);
}

QVariant KeyModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Key"), m_tree->query.isTree ? tr("Shape or value") : tr("Shape"), tr("Type"), tr("Size"),
                       tr("Becomes")}
        .value(section);
}

QVariant KeyModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const KeyTree::Item& item = itemAt(index);
    const auto column = static_cast<KeyColumn>(index.column());
    const LedgerRow* row = m_tree->entryOf(item);
    if (role == Qt::ToolTipRole && row && column == KeyColumn::Key) {
        const QString path = shown(shownPath(row->path));
        return plainToolTip(isWritten(row->fate) ? path + u'\n' + tr("Written as %1").arg(shown(row->name)) : path);
    }
    Cell cell = row ? entryCell(item, column) : branchCell(item, column);
    const bool isDropped = row ? !isWritten(row->fate) : item.tensors > 0 && item.written == 0;
    cell.tone = m_tree->source.ledger && isDropped ? Tone::Muted : Tone::Plain;
    return cell.data(role);
}

Cell KeyModel::entryCell(const KeyTree::Item& item, KeyColumn column) const
{
    const LedgerRow& row = *m_tree->entryOf(item);
    if (column == KeyColumn::Key)
        return {shown(item.outline ? item.outline->name : shownPath(row.path))};
    if (column == KeyColumn::Becomes) {
        const QString fate = m_tree->source.ledger ? shown(describeFate(row)) : QString();
        return {isWritten(row.fate) && !row.path.ends_with(row.name) ? tr("%1, as %2").arg(fate, shown(row.name))
                                                                     : fate};
    }
    if (!row.dtype)
        return {};
    if (column == KeyColumn::Size)
        return Cell::number(shownBytes(row.bytes));
    return {column == KeyColumn::Dimensions ? Wording::shape(row.shape) : shown(shortNameOf(*row.dtype))};
}

Cell KeyModel::branchCell(const KeyTree::Item& item, KeyColumn column) const
{
    if (column == KeyColumn::Key)
        return {shown(item.outline->name)};
    if (column == KeyColumn::Dimensions)
        return {item.outline->value.empty() && item.tensors > 0 ? tr("%n tensor(s)", nullptr, item.tensors)
                                                                : shown(item.outline->value)};
    if (item.tensors == 0 || column == KeyColumn::Type)
        return {};
    if (column == KeyColumn::Size)
        return Cell::number(shownBytes(item.bytes));
    if (!m_tree->source.ledger)
        return {};
    return {item.written == 0 ? tr("dropped") : shownBytes(item.outputBytes)};
}

} // namespace tare
