#include "gui/common/appearance.h"

#include "gui/common/colors.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleHints>
#include <QStyleOption>

namespace tare {
namespace {

/// Fusion, which looks the same on every system, with flat tabs, an accented main button and more air.
class Style final : public QProxyStyle {
public:
    Style() : QProxyStyle(QStringLiteral("Fusion")) { setObjectName(QStringLiteral("Tare")); }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        if (element == CE_TabBarTabShape) {
            drawTab(*option, *painter);
        } else if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
                   element == CE_PushButton && button && isMain(*button, widget)) {
            drawMainButton(*button, *painter, widget);
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        // Fusion's outline is darker than the window, and so lost in a dark one.
        if ((element == PE_IndicatorCheckBox || element == PE_IndicatorItemViewItemCheck) &&
            !option->state.testFlag(State_HasFocus)) {
            painter->save();
            painter->setPen(option->palette.color(QPalette::Disabled, QPalette::Text));
            painter->setBrush(Qt::NoBrush);
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
            painter->restore();
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        const bool padsCells = metric == PM_FocusFrameHMargin && widget && widget->inherits("QTreeView");
        if (padsCells || metric == PM_HeaderMargin)
            return padsCells ? 4 : 5;
        return QProxyStyle::pixelMetric(metric, option, widget);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override
    {
        const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
        switch (type) {
        case CT_ItemViewItem: return usual + QSize(2, 5);
        case CT_PushButton: return usual + QSize(12, 4);
        case CT_TabBarTab: return usual + QSize(0, 4);
        default: return usual;
        }
    }

private:
    static bool isMain(const QStyleOptionButton& button, const QWidget* widget)
    {
        return widget && widget->property("look").toString() == u"main" && button.state.testFlag(State_Enabled);
    }

    void drawMainButton(QStyleOptionButton button, QPainter& painter, const QWidget* widget) const
    {
        const QColor color = button.palette.color(QPalette::Highlight);
        const int shade = button.state.testFlag(State_MouseOver) ? 110 : 100;
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(button.state.testFlag(State_HasFocus) && button.state.testFlag(State_KeyboardFocusChange)
                           ? QPen(button.palette.color(QPalette::Text), 2)
                           : QPen(Qt::NoPen));
        painter.setBrush(color.darker(button.state.testFlag(State_Sunken) ? 130 : shade));
        painter.drawRoundedRect(button.rect.adjusted(1, 1, -1, -1), 3, 3);
        painter.restore();
        button.palette.setColor(QPalette::ButtonText, Qt::white);
        QProxyStyle::drawControl(CE_PushButtonLabel, &button, &painter, widget);
    }

    static void drawTab(const QStyleOption& option, QPainter& painter)
    {
        const QColor accent = option.palette.color(QPalette::Accent);
        if (option.state.testFlag(State_MouseOver))
            painter.fillRect(option.rect, withAlpha(accent, 28));
        if (option.state.testFlag(State_Selected))
            painter.fillRect(option.rect.adjusted(4, option.rect.height() - 3, -4, 0), accent);
    }
};

QPalette paletteFor(bool isDark)
{
    const auto pick = [isDark](QRgb light, QRgb dark) { return QColor(isDark ? dark : light); };
    QPalette palette(pick(0xF7F8FA, 0x3A3E44), pick(0xF3F4F6, 0x2B2E33));
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x1D2126, 0xE6E8EB));
        palette.setColor(QPalette::Disabled, role, pick(0x9A9FA6, 0x7C828A));
    }
    palette.setColor(QPalette::Base, pick(0xFFFFFF, 0x1F2226));
    palette.setColor(QPalette::ToolTipBase, pick(0xFFFFFF, 0x3A3E44));
    palette.setColor(QPalette::AlternateBase, pick(0xF7F8FA, 0x25282D));
    palette.setColor(QPalette::Midlight, pick(0xDFE2E6, 0x41464D));
    palette.setColor(QPalette::PlaceholderText, pick(0x646A72, 0x9CA2AA));
    palette.setColor(QPalette::Highlight, pick(0x2B74C0, 0x2B6CB0));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Accent, pick(0x2F7FD1, 0x4795E3));
    return palette;
}

} // namespace

void applyTheme(Theme theme)
{
    if (QApplication::style()->objectName() != u"Tare")
        QApplication::setStyle(new Style);
    // The title bar follows this, where the system allows.
    QStyleHints* hints = QGuiApplication::styleHints();
    if (theme == Theme::System)
        hints->unsetColorScheme();
    else
        hints->setColorScheme(theme == Theme::Dark ? Qt::ColorScheme::Dark : Qt::ColorScheme::Light);
    QApplication::setPalette(
        paletteFor(theme == Theme::System ? hints->colorScheme() == Qt::ColorScheme::Dark : theme == Theme::Dark));
}

} // namespace tare
