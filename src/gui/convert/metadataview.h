#pragma once

#include "gui/convert/keysview.h"

namespace Ui {
class MetadataView;
}

namespace tare {

/// A file's metadata as the recipe leaves it, to edit; and the file's hashes.
class MetadataView final : public QWidget {
    Q_OBJECT
public:
    explicit MetadataView(QWidget* parent = nullptr);
    ~MetadataView() override;

    void setSource(const std::shared_ptr<const OpenFile>& file, const Recipe& recipe, bool isEditable);

Q_SIGNALS:
    void recipeEdited(const QString& name, const tare::RecipeEdit& edit);

private:
    struct Entry {
        std::string key;
        std::string value;
        bool isEdited = false;
        bool isDropped = false;
        Text reveals;

        [[nodiscard]] bool staysRevealing() const { return !reveals.empty() && !isDropped; }
    };

    void listEntries();
    void showState();
    [[nodiscard]] Cell cell(std::size_t row, int column) const;
    void set(const std::string& key, const std::string& value);
    void add();
    void drop(const std::vector<std::string>& keys);
    void computeHashes();

    std::unique_ptr<Ui::MetadataView> m_ui;
    std::shared_ptr<const OpenFile> m_file;
    Recipe m_recipe;
    bool m_isEditable = false;
    std::vector<Entry> m_entries;
    TableModel m_table;
    LatestTask m_hashing;
};

} // namespace tare
