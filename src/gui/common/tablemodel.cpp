#include "gui/common/tablemodel.h"

#include "gui/common/icons.h"
#include "gui/common/qtext.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QTreeView>

#include <utility>

namespace tare {
namespace {

/// A preview that arrives while the user types must not take the typing back.
class PatientDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        if (const auto* field = qobject_cast<QLineEdit*>(editor); !field || !field->isModified())
            QStyledItemDelegate::setEditorData(editor, index);
    }
};

/// Edits the row's editable cell. Returns false if it has none, or if that is being edited already.
bool editRow(QTreeView* view, const QModelIndex& index)
{
    for (int column = 0; column < view->model()->columnCount(); ++column) {
        const QModelIndex cell = index.siblingAtColumn(column);
        if (cell.flags().testFlag(Qt::ItemIsEditable) && !view->indexWidget(cell)) {
            view->edit(cell);
            return true;
        }
    }
    return false;
}

/// A double click or Enter anywhere in a row edits it. Enter is watched for, since on macOS it activates no row.
class RowEditing final : public QObject {
public:
    explicit RowEditing(QTreeView* view) : QObject(view), m_view(view)
    {
        view->setEditTriggers(QAbstractItemView::NoEditTriggers);
        view->installEventFilter(this);
        connect(view, &QTreeView::activated, this, [view](const QModelIndex& index) { editRow(view, index); });
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress)
            return false;
        const int key = dynamic_cast<QKeyEvent&>(*event).key();
        return (key == Qt::Key_Return || key == Qt::Key_Enter) && editRow(m_view, m_view->currentIndex());
    }

private:
    QTreeView* m_view;
};

} // namespace

QVariant Cell::data(int role) const
{
    constexpr qsizetype longestShown = 2000;
    switch (role) {
    case Qt::DisplayRole: return text.left(longestShown);
    case Qt::EditRole: return text;
    case Qt::DecorationRole: return icon ? iconFor(icon, tone) : QVariant();
    case Qt::ToolTipRole: return plainToolTip(text.left(longestShown));
    case Qt::ForegroundRole: return tone == Tone::Plain ? QVariant() : colorOf(tone);
    case Qt::TextAlignmentRole:
        return QVariant::fromValue((isNumber ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    default: return {};
    }
}

TableModel::TableModel(Headers headers, Cells cells, Edit edit)
    : m_headers(std::move(headers)), m_cells(std::move(cells)), m_edit(std::move(edit))
{
}

void TableModel::showRows(std::size_t count)
{
    const auto columns = static_cast<int>(m_headers().size());
    if (std::cmp_not_equal(count, m_rows) || columns != m_columns) {
        beginResetModel();
        m_rows = static_cast<int>(count);
        m_columns = columns;
        endResetModel();
        return;
    }
    Q_EMIT headerDataChanged(Qt::Horizontal, 0, m_columns - 1);
    if (m_rows > 0)
        Q_EMIT dataChanged(index(0, 0), index(m_rows - 1, m_columns - 1));
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_columns;
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole)
        return data(index(0, section), role);
    return role == Qt::DisplayRole ? m_headers().value(section) : QVariant();
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    return index.isValid() ? m_cells(static_cast<std::size_t>(index.row()), index.column()).data(role) : QVariant();
}

Qt::ItemFlags TableModel::flags(const QModelIndex& index) const
{
    const bool isEditable =
        m_edit && index.isValid() && m_cells(static_cast<std::size_t>(index.row()), index.column()).isEditable;
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, isEditable);
}

bool TableModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable))
        return false;
    if (value != data(index, role))
        m_edit(static_cast<std::size_t>(index.row()), value.toString());
    return true;
}

void setUpTable(QTreeView* view, QAbstractItemModel* model, std::initializer_list<int> wide)
{
    view->setModel(model);
    view->setItemDelegate(new PatientDelegate(view));
    view->setRootIsDecorated(false);
    view->setUniformRowHeights(true);

    view->setAllColumnsShowFocus(true);
    QHeaderView* header = view->header();
    header->setStretchLastSection(false);
    header->setSectionsMovable(false);
    header->setTextElideMode(Qt::ElideRight);
    header->setResizeContentsPrecision(200); // measuring every row would stall on a large file
    const auto fit = [header, columns = QList<int>(wide)] {
        for (int column = 0; column < header->count(); ++column)
            header->setSectionResizeMode(column, columns.contains(column) ? QHeaderView::Stretch
                                                                          : QHeaderView::ResizeToContents);
    };
    QObject::connect(model, &QAbstractItemModel::modelReset, view, fit);
    fit();
    new RowEditing(view);
}

std::optional<std::size_t> currentRowOf(const QTreeView* view)
{
    const QModelIndex index = view->currentIndex();
    return index.isValid() ? std::optional(static_cast<std::size_t>(index.row())) : std::nullopt;
}

} // namespace tare
