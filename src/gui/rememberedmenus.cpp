#include "gui/rememberedmenus.h"

#include "gui/common/forms.h"
#include "gui/common/qtext.h"

#include <QActionGroup>
#include <QDir>
#include <QGuiApplication>
#include <QLocale>
#include <QMenu>
#include <QStyleHints>

namespace tare {

RememberedMenus::RememberedMenus(Remembered& state) : m_state(state)
{
    installTranslations(m_state.language.toStdString());
    applyTheme(m_state.theme);
    connect(
        QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this, [this] { applyTheme(m_state.theme); },
        Qt::QueuedConnection);
}

void RememberedMenus::offer(QActionGroup* group, QAction* action, bool isChosen, const std::function<void()>& choose)
{
    group->addAction(action)->setCheckable(true);
    action->setChecked(isChosen);
    connect(action, &QAction::triggered, this, [this, choose] {
        choose();
        Q_EMIT changed();
    });
}

void RememberedMenus::offerThemes(const QMenu* menu)
{
    auto* group = new QActionGroup(this);
    for (const Theme theme : {Theme::System, Theme::Light, Theme::Dark})
        offer(group, menu->actions().at(static_cast<int>(theme)), theme == m_state.theme,
              [this, theme] { applyTheme(m_state.theme = theme); });
}

void RememberedMenus::offerLanguages(QMenu* menu)
{
    auto* group = new QActionGroup(this);
    const auto offerLanguage = [this, group](QAction* action, const QString& code) {
        offer(group, action, code == m_state.language,
              [this, code] { installTranslations((m_state.language = code).toStdString()); });
    };
    offerLanguage(menu->actions().at(0), {});
    for (const QString& catalog : QDir(QStringLiteral(":/i18n")).entryList()) {
        const QString code = catalog.section(u'_', 1).section(u'.', 0, 0);
        const QString name = code == u"en" ? QStringLiteral("English") : QLocale(code).nativeLanguageName();
        offerLanguage(addMenuEntry(menu, name), code);
    }
}

void RememberedMenus::offerRecentFiles(QMenu* menu)
{
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillRecentFiles(menu); });
}

void RememberedMenus::fillRecentFiles(QMenu* menu)
{
    menu->clear();
    for (const Path& path : m_state.recentFiles) {
        const QString label = shown(path.string()).replace(u'&', QStringLiteral("&&"));
        connect(addMenuEntry(menu, label), &QAction::triggered, this, [this, path] { Q_EMIT fileChosen(path); });
    }
    menu->addSeparator();
    connect(addMenuEntry(menu, tr("Forget these")), &QAction::triggered, this, [this] {
        m_state.recentFiles.clear();
        Q_EMIT changed();
    });
}

} // namespace tare
