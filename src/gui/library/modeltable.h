#pragma once

#include "gui/common/tablemodel.h"
#include "gui/library/previews.h"
#include "tasks/check/check.h"
#include "tasks/library/library.h"

namespace tare {

/// Which of a library's models are listed.
struct ModelFilter {
    enum class Group : std::uint8_t { All, Attention, Pickles, Shrinking, Copies, Chosen };

    Group group = Group::All;
    /// For Group::Chosen.
    std::set<Path> chosen;
    std::optional<ModelKind> kind;
    std::optional<std::string> family;
    /// Each word has to be in the path, the base, a trigger word or a tag.
    QString search;
};

/// A library's models, filtered and sorted, with what verifying them showed.
class ModelTable final : public QAbstractTableModel {
    Q_OBJECT
public:
    enum Column : std::uint8_t { Name, Kind, Base, Type, Size, State, Saving, ColumnCount };

    explicit ModelTable(Previews& previews) : m_previews(previews) {}

    void show(std::shared_ptr<const Library> library, const ModelFilter& filter);
    void sort(int column, Qt::SortOrder order) override;
    [[nodiscard]] const std::vector<const LibraryModel*>& rows() const { return m_rows; }
    [[nodiscard]] bool isIn(ModelFilter::Group group, const LibraryModel& model) const;

    void setCheck(const LibraryModel& model, Check check);
    /// Null unless it has been verified as it is now.
    [[nodiscard]] const Check* checkOf(const LibraryModel& model) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override
    {
        return parent.isValid() ? 0 : ColumnCount;
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    [[nodiscard]] bool passes(const LibraryModel& model, const QStringList& words) const;
    [[nodiscard]] Cell cellOf(const LibraryModel& model, int column) const;
    [[nodiscard]] QPixmap thumbnailOf(const LibraryModel& model) const;

    Previews& m_previews;
    std::shared_ptr<const Library> m_library = std::make_shared<Library>();
    ModelFilter m_filter;
    std::vector<const LibraryModel*> m_rows;
    std::map<Path, std::pair<std::vector<InputFile>, Check>> m_checks;
    int m_sortColumn = Size;
    Qt::SortOrder m_order = Qt::DescendingOrder;
};

} // namespace tare
