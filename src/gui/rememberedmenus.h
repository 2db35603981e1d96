#pragma once

#include "gui/remembered.h"

#include <QObject>

#include <functional>

class QAction;
class QActionGroup;
class QMenu;

namespace tare {

/// The menus that show and change what is Remembered: the theme, the language and the recent files.
class RememberedMenus final : public QObject {
    Q_OBJECT
public:
    /// Puts the remembered theme and language into effect.
    explicit RememberedMenus(Remembered& state);

    /// The menu has an entry for each Theme, in their order.
    void offerThemes(const QMenu* menu);
    /// The menu has the entry for the system's language, and gets one for each catalog.
    void offerLanguages(QMenu* menu);
    /// The menu is filled whenever it opens.
    void offerRecentFiles(QMenu* menu);

Q_SIGNALS:
    /// The state needs saving.
    void changed();
    void fileChosen(const tare::Path& file);

private:
    void offer(QActionGroup* group, QAction* action, bool isChosen, const std::function<void()>& choose);
    void fillRecentFiles(QMenu* menu);

    Remembered& m_state;
};

} // namespace tare
