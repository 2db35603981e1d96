#pragma once

#include "gui/common/colors.h"

#include <QAbstractTableModel>

#include <functional>
#include <initializer_list>
#include <optional>

class QTreeView;

namespace tare {

/// One cell of any of the window's tables.
struct Cell {
    QString text;
    Tone tone = Tone::Plain;
    bool isNumber = false;
    bool isEditable = false;
    /// For iconFor().
    const char* icon = nullptr;

    static Cell number(const QString& text, Tone tone = Tone::Plain) { return {text, tone, true}; }
    /// Its value for one of Qt's item roles.
    [[nodiscard]] QVariant data(int role) const;
};

/// A flat table whose owner keeps the values and words each cell on demand.
class TableModel final : public QAbstractTableModel {
public:
    using Headers = std::function<QStringList()>;
    using Cells = std::function<Cell(std::size_t row, int column)>;
    using Edit = std::function<void(std::size_t row, const QString& text)>;

    TableModel(Headers headers, Cells cells, Edit edit = {});

    /// Call it after any change of the values.
    void showRows(std::size_t count);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    Headers m_headers;
    Cells m_cells;
    Edit m_edit;
    int m_rows = 0;
    int m_columns = 0;
};

/// The `wide` columns share the room that the others leave.
void setUpTable(QTreeView* view, QAbstractItemModel* model, std::initializer_list<int> wide);
std::optional<std::size_t> currentRowOf(const QTreeView* view);

} // namespace tare
