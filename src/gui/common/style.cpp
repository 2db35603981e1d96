#include "gui/common/style.h"

#include "gui/common/icons.h"

#include <QAbstractItemView>
#include <QProxyStyle>
#include <QStyleOption>

namespace tare {
namespace {

constexpr double fieldRadius = 6;
constexpr double cardRadius = 9;

QString lookOf(const QWidget* widget)
{
    return widget ? widget->property("look").toString() : QString();
}

bool isInState(const QStyleOption& option, QStyle::State state)
{
    return option.state.testFlags(state);
}

QColor outlineFor(const QStyleOption& option, bool showsAnyFocus)
{
    const bool hasFocus = isInState(option, QStyle::State_HasFocus) &&
                          (showsAnyFocus || isInState(option, QStyle::State_KeyboardFocusChange));
    return option.palette.color(hasFocus ? QPalette::Accent : QPalette::Mid);
}

QSize paddingFor(const QString& look)
{
    if (look == u"link")
        return {8, 4};
    return look == u"chip" ? QSize(18, 9) : QSize(26, 14);
}

void drawButtonPanel(const QStyleOption& option, QPainter& painter, const QString& look)
{
    const QPalette& palette = option.palette;
    const bool isEnabled = isInState(option, QStyle::State_Enabled);
    const bool hasKeys = isInState(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
    const double radius = look == u"chip" ? option.rect.height() / 2.0 : fieldRadius;
    if (look == u"main" && isEnabled)
        fillRounded(painter, option.rect, radius, palette.highlight(),
                    hasKeys ? palette.color(QPalette::Text) : QColor(Qt::transparent));
    else if (look == u"chip")
        fillRounded(painter, option.rect, radius,
                    isInState(option, QStyle::State_On) ? palette.text() : palette.alternateBase(),
                    hasKeys ? palette.color(QPalette::Accent) : QColor(Qt::transparent));
    else if (isInState(option, QStyle::State_On))
        fillRounded(painter, option.rect, radius, withAlpha(palette.color(QPalette::Accent), 34),
                    palette.color(QPalette::Accent));
    else if (look != u"link" || hasKeys)
        fillRounded(painter, option.rect, radius, palette.button(), outlineFor(option, false));
    if (isEnabled && option.state.testAnyFlags(QStyle::State_MouseOver | QStyle::State_Sunken))
        fillRounded(painter, option.rect, radius,
                    withAlpha(palette.color(QPalette::Text), isInState(option, QStyle::State_Sunken) ? 36 : 16));
}

void drawTickBox(const QStyleOption& option, QPainter& painter)
{
    const bool isOn = option.state.testAnyFlags(QStyle::State_On | QStyle::State_NoChange);
    const QColor fill =
        option.palette.color(isInState(option, QStyle::State_Enabled) ? QPalette::Highlight : QPalette::Mid);
    const QColor outline = isInState(option, QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)
                               ? colorOf(Tone::Plain)
                               : QPalette().color(QPalette::Disabled, QPalette::Text);
    fillRounded(painter, option.rect, 4, isOn ? fill : option.palette.color(QPalette::Base),
                isOn && outline != colorOf(Tone::Plain) ? fill : outline);
    if (isInState(option, QStyle::State_On))
        paintIcon(painter, option.rect, "tick", Qt::white);
    else if (isOn)
        painter.fillRect(option.rect.adjusted(4, (option.rect.height() / 2) - 1, -4, 1 - (option.rect.height() / 2)),
                         Qt::white);
}

/// A tint, rather than the full highlight, keeps the colours of a row's texts readable.
void drawRow(const QStyleOption& option, QPainter& painter, const QWidget* widget)
{
    if (isInState(option, QStyle::State_Selected))
        painter.fillRect(option.rect,
                         withAlpha(option.palette.color(QPalette::Accent), widget && widget->hasFocus() ? 56 : 34));
    if (widget && widget->inherits("QTreeView") && lookOf(widget) != u"plain")
        painter.fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0),
                         withAlpha(option.palette.color(QPalette::Midlight), 150));
}

/// On the side of the label where there is room.
void drawSortArrow(const QStyleOptionHeader& header, QPainter& painter)
{
    if (header.sortIndicator == QStyleOptionHeader::None)
        return;
    const int past = header.fontMetrics.horizontalAdvance(header.text) + 14;
    QRect box(0, 0, 13, 13);
    box.moveCenter(
        {header.textAlignment.testFlag(Qt::AlignRight) ? header.rect.right() - past : header.rect.left() + past,
         header.rect.center().y()});
    paintIcon(painter, box, header.sortIndicator == QStyleOptionHeader::SortUp ? "down" : "up", colorOf(Tone::Plain));
}

void drawTabShape(const QStyleOption& option, QPainter& painter)
{
    const QColor accent = option.palette.color(QPalette::Accent);
    if (isInState(option, QStyle::State_MouseOver))
        fillRounded(painter, option.rect, fieldRadius, withAlpha(accent, 24));
    if (isInState(option, QStyle::State_Selected))
        fillRounded(painter, option.rect.adjusted(8, option.rect.height() - 3, -8, 0), 1.5, accent);
}

void drawProgress(const QStyleOptionProgressBar& bar, QPainter& painter)
{
    QRectF box(bar.rect.left(), bar.rect.center().y() - 2, bar.rect.width(), 6);
    fillRounded(painter, box, 3, bar.palette.mid());
    box.setWidth(box.width() * std::max(bar.progress, 0) / std::max(bar.maximum, 1));
    fillRounded(painter, box, 3, bar.palette.accent());
}

class Style final : public QProxyStyle {
public:
    Style() : QProxyStyle(QStringLiteral("Fusion")) { setObjectName(QStringLiteral("Tare")); }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const QPalette& palette = option->palette;
        const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
        switch (element) {
        case PE_PanelButtonCommand: drawButtonPanel(*option, *painter, lookOf(widget)); break;
        case PE_PanelButtonTool:
            fillRounded(*painter, option->rect, fieldRadius,
                        withAlpha(palette.color(QPalette::Text), isInState(*option, State_MouseOver) ? 20 : 0));
            break;
        case PE_PanelLineEdit:
            if (frame && frame->lineWidth > 0)
                fillRounded(*painter, option->rect, fieldRadius, palette.base(), outlineFor(*option, true));
            else if (!widget || !widget->parentWidget() || !widget->parentWidget()->inherits("QAbstractSpinBox"))
                painter->fillRect(option->rect, palette.base());
            break;
        case PE_Frame: drawFrame(*option, *painter, widget); break;
        case PE_FrameMenu:
        case PE_PanelMenu:
            fillRounded(*painter, option->rect, 0, element == PE_PanelMenu ? palette.base() : QBrush(),
                        palette.color(QPalette::Mid));
            break;
        case PE_IndicatorCheckBox:
        case PE_IndicatorItemViewItemCheck: drawTickBox(*option, *painter); break;
        case PE_IndicatorHeaderArrow: // drawn with the section, whose label it follows
        case PE_PanelItemViewRow: break;
        case PE_PanelItemViewItem:
            if (!widget || !widget->inherits("QTreeView"))
                QProxyStyle::drawPrimitive(element, option, painter, widget);
            break;
        case PE_IndicatorBranch:
            if (isInState(*option, State_Children))
                paintIcon(*painter, option->rect, isInState(*option, State_Open) ? "down" : "right",
                          colorOf(Tone::Muted));
            break;
        case PE_FrameFocusRect:
            if (widget && !widget->inherits("QPushButton") && !widget->inherits("QAbstractItemView"))
                QProxyStyle::drawPrimitive(element, option, painter, widget);
            break;
        default: QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override
    {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        const auto* item = qstyleoption_cast<const QStyleOptionViewItem*>(option);
        const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
        const auto* header = qstyleoption_cast<const QStyleOptionHeader*>(option);
        if (element == CE_TabBarTabShape) {
            drawTabShape(*option, *painter);
        } else if (element == CE_HeaderSection || element == CE_HeaderEmptyArea) {
            painter->fillRect(option->rect, option->palette.base());
            painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), option->palette.midlight());
            if (header)
                drawSortArrow(*header, *painter);
        } else if (element == CE_HeaderLabel && header) {
            drawInColor(element, *header, colorOf(Tone::Muted), *painter, widget);
        } else if (element == CE_PushButtonLabel && button) {
            drawInColor(element, *button, labelColorOf(*button, lookOf(widget)), *painter, widget);
        } else if (element == CE_ItemViewItem && item && widget && widget->inherits("QTreeView")) {
            drawRow(*item, *painter, widget);
            QStyleOptionViewItem unselected = *item;
            unselected.state.setFlag(State_Selected, false);
            QProxyStyle::drawControl(element, &unselected, painter, widget);
        } else if (element == CE_ProgressBar && bar) {
            drawProgress(*bar, *painter);
        } else if (element == CE_MenuBarEmptyArea || element == CE_MenuBarItem) {
            drawMenuBar(element, *option, *painter, widget);
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        const auto drawArrow = [&](SubControl part, const char* icon) {
            QRect box(0, 0, 14, 14);
            box.moveCenter(subControlRect(control, option, part, widget).center());
            paintIcon(*painter, box, icon, colorOf(Tone::Muted));
        };
        if (control == CC_ComboBox) {
            drawButtonPanel(*option, *painter, lookOf(widget));
            drawArrow(SC_ComboBoxArrow, "down");
        } else if (control == CC_SpinBox) {
            fillRounded(*painter, option->rect, fieldRadius, option->palette.base(), outlineFor(*option, true));
            drawArrow(SC_SpinBoxUp, "up");
            drawArrow(SC_SpinBoxDown, "down");
        } else if (control == CC_ScrollBar) {
            const bool isInView =
                widget && widget->parentWidget() && !widget->parentWidget()->parentWidget()->inherits("QScrollArea");
            if (isInView)
                painter->fillRect(option->rect, option->palette.base());
            fillRounded(*painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -2, -2), 3,
                        isInState(*option, State_MouseOver) ? option->palette.placeholderText()
                                                            : option->palette.mid());
        } else {
            QProxyStyle::drawComplexControl(control, option, painter, widget);
        }
    }

    void polish(QWidget* widget) override
    {
        QProxyStyle::polish(widget);
        if (widget->inherits("QScrollBar"))
            widget->setAttribute(Qt::WA_OpaquePaintEvent, false);
    }
    using QProxyStyle::polish;

    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        const bool isTable = widget && widget->inherits("QTreeView");
        switch (metric) {
        case PM_FocusFrameHMargin: return isTable ? 4 : 2;
        case PM_HeaderMargin: return 5;
        case PM_ScrollBarExtent: return 11;
        case PM_MenuPanelWidth: return 1;
        case PM_IndicatorWidth:
        case PM_IndicatorHeight: return 16;
        case PM_DefaultFrameWidth:
            return isTable || (widget && widget->inherits("QPlainTextEdit")) ? 4 : 1; // room for the corners
        default: return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* result) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, result);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override
    {
        const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
        switch (type) {
        case CT_ItemViewItem: return usual + QSize(2, 9);
        case CT_PushButton: return size + paddingFor(lookOf(widget));
        case CT_ComboBox:
        case CT_SpinBox:
        case CT_LineEdit: return usual + QSize(4, 5);
        case CT_TabBarTab: return usual + QSize(0, 4);
        default: return usual;
        }
    }

    QRect subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const override
    {
        const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
        if (element == SE_HeaderLabel)
            return option->rect.adjusted(5, 0, -5, 0);
        const int padding = element == SE_LineEditContents && frame && frame->lineWidth > 0 ? 4 : 0;
        return QProxyStyle::subElementRect(element, option, widget).adjusted(padding, 0, -padding, 0);
    }

private:
    static QColor labelColorOf(const QStyleOptionButton& button, const QString& look)
    {
        if (!isInState(button, State_Enabled))
            return button.palette.color(QPalette::Disabled, QPalette::ButtonText);
        if (look == u"chip" && isInState(button, State_On))
            return button.palette.color(QPalette::Base);
        if (look == u"main")
            return Qt::white;
        return colorOf(look == u"link" ? Tone::Link : Tone::Plain);
    }

    template<class Option>
    void drawInColor(ControlElement element, Option option, const QColor& color, QPainter& painter,
                     const QWidget* widget) const
    {
        option.palette.setColor(QPalette::ButtonText, color);
        QProxyStyle::drawControl(element, &option, &painter, widget);
    }

    void drawMenuBar(ControlElement element, const QStyleOption& option, QPainter& painter, const QWidget* widget) const
    {
        painter.fillRect(option.rect, isInState(option, State_Selected | State_Sunken)
                                          ? option.palette.mid()
                                          : option.palette.alternateBase());
        if (element == CE_MenuBarItem) {
            // NOLINTNEXTLINE(bugprone-parent-virtual-call): Fusion would underline it
            QCommonStyle::drawControl(element, &option, &painter, widget);
        }
    }

    static void drawFrame(const QStyleOption& option, QPainter& painter, const QWidget* widget)
    {
        const bool isField = widget && widget->inherits("QPlainTextEdit") && !widget->property("readOnly").toBool();
        const bool isPopup = widget && widget->isWindow();
        const QColor outline = isField || isPopup ? outlineFor(option, true) : option.palette.color(QPalette::Midlight);
        const double radius = isField ? fieldRadius : cardRadius;
        fillRounded(painter, option.rect, isPopup ? 0 : radius, option.palette.base(), outline);
    }
};

} // namespace

QStyle* makeStyle()
{
    return new Style;
}

} // namespace tare
