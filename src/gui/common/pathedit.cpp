#include "gui/common/pathedit.h"

#include "gui/common/dialogs.h"
#include "gui/common/forms.h"
#include "gui/common/qtext.h"

#include <QAction>
#include <QDir>
#include <QStyle>

namespace tare {

PathEdit::PathEdit(QWidget* parent) : QLineEdit(parent)
{
    QAction* action = addAction(style()->standardIcon(QStyle::SP_DirOpenIcon), TrailingPosition);
    action->setShortcut(Qt::ALT | Qt::Key_Down);
    action->setShortcutContext(Qt::WidgetShortcut);
    connect(action, &QAction::triggered, this, &PathEdit::browse);
    const auto name = [action] { action->setText(tr("Browse (Alt+Down)")); };
    whenLookChanges(this, name);
    name();
}

Path PathEdit::path() const
{
    const QString typed = text() == u'~' || text().startsWith(u"~/") ? QDir::homePath() + text().sliced(1) : text();
    return typed.isEmpty() ? Path() : m_base / toPath(typed);
}

void PathEdit::browse()
{
    const Path chosen =
        property("folder").toBool()
            ? Dialogs::chooseFolder(this, tr("Choose a folder"))
            : Dialogs::saveAs(this, path().empty() ? m_base / toPath(placeholderText()) : path(), false);
    if (!chosen.empty()) {
        setText(fromPath(chosen));
        Q_EMIT textEdited(text());
    }
}

} // namespace tare
