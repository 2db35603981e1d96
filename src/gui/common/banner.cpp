#include "gui/common/banner.h"

#include "gui/common/icons.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>
#include <QPushButton>

namespace tare {

Banner::Banner(QWidget* parent) : QWidget(parent), m_text(new QLabel), m_button(new QPushButton)
{
    m_text->setTextFormat(Qt::PlainText);
    m_text->setWordWrap(true);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(38, 6, 6, 6);
    row->addWidget(m_text, 1);
    row->addWidget(m_button);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    connect(m_button, &QPushButton::clicked, this, [this] {
        hide();
        if (const auto act = m_act)
            act();
    });
    hide();
}

void Banner::showMessage(const QString& text, Tone tone, const QString& label, std::function<void()> act)
{
    const bool isNews = isHidden() || text != m_text->text();
    m_text->setText(text);
    m_button->setText(label.isEmpty() ? tr("Dismiss") : label);
    m_tone = tone;
    m_act = std::move(act);
    show();
    update();
    QAccessibleAnnouncementEvent announcement(this, text);
    if (isNews)
        QAccessible::updateAccessibility(&announcement);
}

void Banner::setHasButton(bool hasButton)
{
    m_button->setVisible(hasButton);
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    const QColor color = m_tone == Tone::Plain ? palette().color(QPalette::Accent) : colorOf(m_tone);
    QPainter painter(this);
    fillRounded(painter, rect(), 8, withAlpha(color, 26), withAlpha(color, 110));
    paintIcon(painter, QRect(12, 0, 18, height()), iconOf(m_tone), color);
}

} // namespace tare
