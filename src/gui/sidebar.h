#pragma once

#include "platform/file.h"

#include <QWidget>
#include <memory>

class QListWidgetItem;

namespace Ui {
class SideBar;
}

namespace tare {

/// The pages, the library's folders under the first of them, and the room on the disk.
class SideBar final : public QWidget {
    Q_OBJECT
public:
    struct Folder {
        Path path;
        /// 0 unless it has been scanned.
        std::uint64_t bytes = 0;
        bool isShown = false;

        bool operator==(const Folder&) const = default;
    };

    explicit SideBar(QWidget* parent = nullptr);
    ~SideBar() override;

    /// Pages are counted in the order in which they are first set. The tools start at the third.
    void setPage(int page, const QString& name, const char* icon);
    void setCurrentPage(int page);
    void setFolders(const std::vector<Folder>& folders);
    /// Hidden without a size.
    void setDisk(const QString& name, std::uint64_t bytes, std::uint64_t freeBytes);
    void setInTrash(std::uint64_t bytes);

Q_SIGNALS:
    void pageChosen(int page);
    void folderChosen(const tare::Path& folder);
    void folderForgotten(const tare::Path& folder);
    void folderWanted();

private:
    void fill();
    void act(const QListWidgetItem* item);

    std::unique_ptr<Ui::SideBar> m_ui;
    std::vector<std::pair<QString, const char*>> m_pages;
    std::vector<Folder> m_folders;
    int m_current = 0;
};

} // namespace tare
