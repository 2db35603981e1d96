#pragma once

#include "gui/library/libraryscan.h"
#include "gui/library/modelcard.h"
#include "gui/library/modeltable.h"
#include "gui/pages/page.h"
#include "tasks/library/changes.h"

#include <QButtonGroup>

namespace Ui {
class LibraryPage;
}

namespace tare {

/// `tare scan`: the models in some folders, and what can be done to make them safer and smaller.
class LibraryPage final : public Page {
    Q_OBJECT
public:
    using DiskSpace = LibraryScan::DiskSpace;

    explicit LibraryPage(QueueModel& queue);
    ~LibraryPage() override;

    [[nodiscard]] Intro intro() const override;
    [[nodiscard]] bool isEmpty() const override { return folders().empty(); }
    [[nodiscard]] QString startLabel() const override { return {}; }
    [[nodiscard]] bool canStart() const override;
    /// Folders of models are scanned. Anything else goes to the Convert page.
    void open(const std::vector<Path>& paths) override;
    void start() override;
    void refresh() override { m_scan.start(folders()); }
    void clear() override { scan({}); }
    void find() override;

    void scan(const std::vector<Path>& folders);
    [[nodiscard]] const std::vector<Path>& folders() const { return m_scan.folders(); }
    [[nodiscard]] const std::vector<LibraryModel>& models() const { return m_scan.library()->models; }
    [[nodiscard]] bool isScanning() const { return m_scan.isRunning() || m_sorting.isRunning() || m_queuedSteps > 0; }
    /// 0 unless it has been scanned.
    [[nodiscard]] std::uint64_t bytesIn(const Path& folder) const
    {
        return m_bytes.contains(folder) ? m_bytes.at(folder) : 0;
    }
    [[nodiscard]] const DiskSpace& disk() const { return m_scan.disk(); }

Q_SIGNALS:
    void scanned();
    void conversionWanted(const std::vector<tare::Path>& paths);
    void bakingWanted(const std::vector<tare::Path>& bases, const std::vector<tare::Path>& loras);
    void comparisonWanted(const std::vector<tare::Path>& paths);
    void salvageWanted(const tare::Path& file);

protected:
    void showBody() override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void setUpFilters();
    void setUpModels();
    void showLibrary();
    void fillFilters();
    void choose(const QString& label, const std::set<Path>& models);
    void listModels();
    void showSelection();
    void fitColumns();
    [[nodiscard]] QString progress() const;
    [[nodiscard]] std::vector<const LibraryModel*> selected() const;
    void grant(ModelCard::Wish wish);
    void verify(const LibraryModel& model);
    void review(std::vector<Change> changes);
    void enqueueSteps(const std::vector<Step>& steps);

    std::unique_ptr<Ui::LibraryPage> m_ui;
    Previews m_previews;
    ModelTable m_table{m_previews};
    QButtonGroup m_groups;
    std::set<Path> m_chosen;
    QString m_chosenLabel;
    /// The selection outlives each new list of rows.
    std::vector<Path> m_selected;
    std::map<Path, std::uint64_t> m_bytes;
    int m_queuedSteps = 0;
    QTimer m_checksArrived;
    LatestTask m_sorting;
    LibraryScan m_scan;
};

} // namespace tare
