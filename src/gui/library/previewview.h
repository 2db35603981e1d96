#pragma once

#include "gui/common/colors.h"

#include <QWidget>

namespace tare {

/// A model's picture, with round corners. It hides without one.
class PreviewView final : public QWidget {
public:
    using QWidget::QWidget;

    void setPicture(QPixmap picture)
    {
        picture.setDevicePixelRatio(devicePixelRatio());
        m_picture = std::move(picture);
        setFixedHeight(m_picture.deviceIndependentSize().toSize().height());
        setHidden(m_picture.isNull());
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        fillRounded(painter, rect(), 7, m_picture);
    }

private:
    QPixmap m_picture;
};

} // namespace tare
