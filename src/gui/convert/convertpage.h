#pragma once

#include "gui/common/latesttask.h"
#include "gui/convert/loralist.h"
#include "gui/pages/page.h"
#include "gui/queue/queuepanel.h"
#include "gui/queue/watcher.h"
#include "options/options.h"

#include <QUndoStack>

namespace Ui {
class ConvertPage;
}

namespace tare {

/// `tare convert`: the selected input's details, and the options of the selected jobs.
class ConvertPage final : public Page {
    Q_OBJECT
public:
    ConvertPage(QueueModel& queue, QueueRunner& runner, QueuePanel& panel, ConvertOptions defaults);
    ~ConvertPage() override;

    [[nodiscard]] Intro intro() const override;
    [[nodiscard]] bool isEmpty() const override;
    [[nodiscard]] QString startLabel() const override;
    [[nodiscard]] bool canStart() const override;
    void open(const std::vector<Path>& paths) override;
    void start() override;
    void refresh() override;
    void clear() override;

    /// An empty path ends the watch.
    void watch(const Path& folder);
    [[nodiscard]] bool isWatching() const { return m_watcher != nullptr; }
    void find() override;

    struct ModelOnScreen {
        QueueRow::Id id = 0;
        QRect area;
    };
    /// The model whose details or row in the queue are at that place, if a file can be put into it.
    [[nodiscard]] std::optional<ModelOnScreen> modelUnder(QPoint place) const;
    void dropOnModel(QueueRow::Id id, const Path& file);
    /// Into each of `bases`, or without any into the current model.
    void bake(const std::vector<Path>& bases, const std::vector<Path>& loras);
    void offerLoras(std::vector<LoraList::Known> known) const;

    /// What new files get.
    [[nodiscard]] const ConvertOptions& defaults() const { return m_defaults; }
    [[nodiscard]] QUndoStack& undoStack() { return m_undo; }
    [[nodiscard]] QAction* exportAction() const;

protected:
    void showBody() override;

private:
    using OptionsEdit = std::function<void(ConvertOptions&)>;

    void showOptions();
    void showForecast(const QueueRow* row);
    void followSelection();
    /// One step of the undo stack. `edit` may throw.
    void editJobs(const QString& name, const QueueModel::Ids& ids, const OptionsEdit& edit, bool alsoDefaults);
    void editOption(const Option& option, const Option::Values& values);
    void useForAll();
    [[nodiscard]] bool confirmDeleting();

    std::unique_ptr<Ui::ConvertPage> m_ui;
    QueueRunner& m_runner;
    QueuePanel& m_panel;
    ConvertOptions m_defaults;
    /// The rows that the options panel stands for.
    QueueModel::Ids m_selected;
    QUndoStack m_undo;
    Watcher* m_watcher = nullptr;
    LatestTask m_identifying;
};

} // namespace tare
