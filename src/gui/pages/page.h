#pragma once

#include "gui/queue/queuemodel.h"

#include <QWidget>

class QStackedLayout;

namespace Ui {
class DropHint;
}

namespace tare {

/// One page of the window: a drop target that teaches while it is empty, and the work once it has files.
class Page : public QWidget {
    Q_OBJECT
public:
    struct Intro {
        const char* icon = "";
        QString tab;
        QString headline;
        QString explanation;
        bool takesFiles = true;
        bool takesFolders = false;
        bool hasSample = false;
    };

    explicit Page(QueueModel& queue);
    ~Page() override;

    [[nodiscard]] virtual Intro intro() const = 0;
    [[nodiscard]] virtual bool isEmpty() const = 0;
    /// The label of the window's main button; empty if the page has none.
    [[nodiscard]] virtual QString startLabel() const = 0;
    [[nodiscard]] virtual bool canStart() const = 0;

    /// Its job was refused, and the user may overrule that.
    [[nodiscard]] virtual bool canForce() const { return false; }
    virtual void force() {}
    virtual void open(const std::vector<Path>& paths) = 0;
    virtual void start() = 0;
    /// Reads the files again.
    virtual void refresh() = 0;
    virtual void clear() = 0;
    /// Puts the cursor into its search field, if it has one.
    virtual void find() {}

    /// Brings the widgets up to date.
    void showState();

Q_SIGNALS:
    void changed();
    void filesWanted();
    void folderWanted();
    void sampleWanted();
    /// For a problem that belongs to no row.
    void complained(const QString& text);

protected:
    /// Where the page's form goes.
    [[nodiscard]] QWidget* body() const { return m_body; }
    [[nodiscard]] QueueModel& queue() const { return m_queue; }
    virtual void showBody() = 0;

    /// Sends work to the queue. `preview` tells its sizes; `ended` is called unless the page has gone.
    void enqueue(Task task, Report preview, std::function<void(const Report&)> ended);

private:
    std::unique_ptr<Ui::DropHint> m_hint;
    QStackedLayout* m_stack;
    QWidget* m_body;
    QueueModel& m_queue;
};

} // namespace tare
