#pragma once

#include "gui/mainwindow.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

class QAbstractItemView;

namespace tare {

/// Uses the window as a user does, in a folder and with settings of its own. Widgets and actions are named as in the
/// forms. A step that cannot be taken throws.
class Driver {
public:
    Driver();
    ~Driver();
    Driver(const Driver&) = delete;
    Driver& operator=(const Driver&) = delete;

    /// Closes the window, and goes into a new, empty folder and home.
    void reset();
    void openWindow();
    void closeWindow() { m_window.reset(); }
    [[nodiscard]] MainWindow& window() const { return *m_window; }

    /// Runs code in judge.py, in the current folder. A `tare` that it starts has the window's settings.
    void python(const std::string& code);
    [[nodiscard]] static QStringList files(const char* folder = ".");

    /// Waits until one of that name is on show.
    template<class Widget = QWidget> [[nodiscard]] Widget* widget(const char* name) const
    {
        return dynamic_cast<Widget*>(findShown(name));
    }
    [[nodiscard]] QString text(const char* name) const;
    /// Each row's cells, joined by "|"; children follow their parent.
    [[nodiscard]] QStringList table(const char* name) const;
    [[nodiscard]] const QueueRow& row(std::size_t at = 0) const { return m_window->queue().rows().at(at); }
    [[nodiscard]] QString status(int at = 0) const;

    /// The entry of the side bar that starts so.
    void goToPage(const char* start) const;
    void goToView(const char* tab) const;
    /// On the side bar, unless a widget is named.
    void drop(const std::vector<const char*>& names, const char* target = "sideBar") const;
    /// The link at the end of a row of the queue.
    void clickRemedy(int at = 0) const;
    void click(const char* name) const;
    /// The entry of a box that starts so.
    void choose(const char* name, const char* start) const;
    void type(const char* name, const char* text) const;
    /// The row whose first cell ends so.
    void select(const char* view, const char* end, Qt::KeyboardModifiers modifiers = {}) const;
    void editCell(const char* view, const char* end, const char* text) const;
    void trigger(const char* action) const;
    /// For the next dialog: a button's label, or the text to enter.
    void answer(const char* text) const;

    /// Until nothing is being read or worked on.
    void settle() const;
    void startAndWait() const;
    static void waitUntil(const std::function<bool()>& isMet, const std::string& what = "a condition");

private:
    [[nodiscard]] QWidget* findShown(const char* name) const;
    [[nodiscard]] QWidget* findEnabled(const char* name) const;

    QTemporaryDir m_root;
    int m_resets = 0;
    QProcess m_python;
    std::unique_ptr<MainWindow> m_window;
};

/// Puts every model of the window under QAbstractItemModelTester.
void testModelsOf(const MainWindow& window);

} // namespace tare
