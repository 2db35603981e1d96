#pragma once

#include "plan/ledger.h"

#include <QAbstractTableModel>

namespace tare {

/// A ledger as a table: each entry of the input, and what becomes of it.
class KeyModel final : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column : std::uint8_t { Key, ShapeColumn, Type, Size, Becomes, ColumnCount };
    enum Role : std::uint16_t { SortRole = Qt::UserRole };

    using QAbstractTableModel::QAbstractTableModel;

    void setLedger(const std::shared_ptr<const Ledger>& ledger);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    static QString toolTip(const LedgerRow& row);

    std::shared_ptr<const Ledger> m_ledger;
    /// What is written comes first: a file that starts with its optimizer would open on a page of "dropped".
    std::vector<const LedgerRow*> m_rows;
};

} // namespace tare
