#include "gui/keymodel.h"

#include "gui/colors.h"
#include "gui/qtext.h"
#include "jobs/findings.h"
#include "plan/recipe.h"

#include <QGuiApplication>

#include <algorithm>

namespace tare {
namespace {

QString cellText(const LedgerRow& row, int column)
{
    if (column == KeyModel::Key)
        return shown(shownPath(row.path));
    if (column == KeyModel::Becomes)
        return shown(describeFate(row));
    if (!row.dtype)
        return {};
    if (column == KeyModel::ShapeColumn)
        return shown(formatShape(row.shape)).replace(u'x', u'×');
    return column == KeyModel::Type ? shown(shortNameOf(*row.dtype)) : shown(formatBytes(row.bytes));
}

} // namespace

void KeyModel::setLedger(const std::shared_ptr<const Ledger>& ledger)
{
    if (ledger == m_ledger)
        return;
    beginResetModel();
    m_ledger = ledger;
    m_rows.clear();
    for (const LedgerRow& row : ledger ? std::span(ledger->rows) : std::span<const LedgerRow>())
        m_rows.push_back(&row);
    std::ranges::stable_partition(m_rows, isWritten, &LedgerRow::fate);
    endResetModel();
}

int KeyModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int KeyModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant KeyModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Key"), tr("Shape"), tr("Type"), tr("Size"), tr("Becomes")}.value(section);
}

QVariant KeyModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const LedgerRow& row = *m_rows[static_cast<std::size_t>(index.row())];
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole: return cellText(row, column);
    case SortRole:
        return column == Size || column == ShapeColumn ? QVariant(qulonglong{row.bytes}) : cellText(row, column);
    case Qt::ToolTipRole: return plainToolTip(toolTip(row));
    case Qt::TextAlignmentRole:
        return QVariant::fromValue((column == Size ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    case Qt::ForegroundRole: return isWritten(row.fate) ? QVariant() : colors::muted(QGuiApplication::palette());
    default: return {};
    }
}

QString KeyModel::toolTip(const LedgerRow& row)
{
    const QString text = cellText(row, Key) + u'\n' + cellText(row, Becomes);
    return isWritten(row.fate) ? text + u'\n' + tr("Written as %1").arg(shown(row.name)) : text;
}

} // namespace tare
