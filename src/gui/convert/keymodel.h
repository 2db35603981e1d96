#pragma once

#include "gui/common/tablemodel.h"
#include "gui/convert/keytree.h"

namespace tare {

/// A file's entries, flat or as a tree, and what becomes of each. An index's id is its place in KeyTree::items.
class KeyModel final : public QAbstractItemModel {
    Q_OBJECT
public:
    /// Returns false if the rows are the same as before, and have kept their selection.
    bool setTree(std::shared_ptr<const KeyTree> tree);
    [[nodiscard]] const std::shared_ptr<const KeyTree>& tree() const { return m_tree; }
    [[nodiscard]] const KeyTree::Item& itemAt(const QModelIndex& index) const
    {
        return m_tree->items[index.internalId()];
    }

    [[nodiscard]] QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    [[nodiscard]] QModelIndex parent(const QModelIndex& child) const override;
    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    [[nodiscard]] Cell entryCell(const KeyTree::Item& item, KeyColumn column) const;
    [[nodiscard]] Cell branchCell(const KeyTree::Item& item, KeyColumn column) const;

    std::shared_ptr<const KeyTree> m_tree = std::make_shared<const KeyTree>();
};

} // namespace tare
