#pragma once

#include <QWidget>

#include <functional>

class QAction;
class QMenu;

namespace tare {

/// Makes every label plain text, gives those with a `look` property their font and colour, and buttons the icon that
/// `glyph` names. It lets dropped files pass through text fields to the window, and keeps macOS from moving submenus.
void finishForm(QWidget* widget);
/// An entry that stays in its menu. macOS moves one without a role if it reads like "About", "Quit" or "Settings",
/// so each action of a form has its `menuRole` too.
QAction* addMenuEntry(QMenu* menu, const QString& text = {});
/// Calls `redraw` soon after the language or the theme has changed.
void whenLookChanges(QWidget* widget, std::function<void()> redraw);

/// Builds a Designer form, and keeps it in the current language. `redraw` remakes the texts that the code sets.
template<class Form, class Widget> void setUpForm(Form& form, Widget* widget, const std::function<void()>& redraw = {})
{
    form.setupUi(widget);
    finishForm(widget);
    whenLookChanges(widget, [&form, widget, redraw] {
        form.retranslateUi(widget);
        if (redraw)
            redraw();
    });
}

} // namespace tare
