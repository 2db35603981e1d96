#include "gui/common/forms.h"

#include "gui/common/icons.h"

#include <QAbstractButton>
#include <QEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTimer>

namespace tare {
namespace {

class LookWatcher final : public QTimer {
public:
    explicit LookWatcher(QWidget* widget) : QTimer(widget)
    {
        setSingleShot(true);
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::LanguageChange || event->type() == QEvent::PaletteChange)
            start();
        return false;
    }
};

void applyLook(QLabel* label)
{
    const QString look = label->property("look").toString();
    if (look == u"muted") {
        label->setForegroundRole(QPalette::PlaceholderText);
    } else if (!look.isEmpty()) {
        QFont font;
        font.setWeight(QFont::DemiBold);
        if (look == u"title")
            font.setPointSizeF(font.pointSizeF() * 1.35);
        label->setFont(font);
    }
}

} // namespace

void finishForm(QWidget* widget)
{
    for (QLabel* label : widget->findChildren<QLabel*>()) {
        label->setTextFormat(Qt::PlainText);
        applyLook(label);
    }
    for (QAbstractButton* button : widget->findChildren<QAbstractButton*>()) {
        if (const QVariant glyph = button->property("glyph"); glyph.isValid())
            button->setIcon(iconFor(glyph.toByteArray()));
        if (button->property("look").toString() == u"main")
            button->setFont(emphasized({}));
    }
    for (QLineEdit* field : widget->findChildren<QLineEdit*>())
        field->setAcceptDrops(false);
    for (QPlainTextEdit* field : widget->findChildren<QPlainTextEdit*>())
        field->setAcceptDrops(false);
    for (const QMenu* menu : widget->findChildren<QMenu*>())
        menu->menuAction()->setMenuRole(QAction::NoRole);
}

QAction* addMenuEntry(QMenu* menu, const QString& text)
{
    auto* action = new QAction(text, menu);
    action->setMenuRole(QAction::NoRole);
    menu->addAction(action);
    return action;
}

void whenLookChanges(QWidget* widget, std::function<void()> redraw)
{
    QObject::connect(new LookWatcher(widget), &QTimer::timeout, widget, std::move(redraw));
}

} // namespace tare
