#pragma once

#include "plan/overview.h"

#include <QWidget>

namespace tare {

/// A file's bytes by part, as one bar with a legend.
class PartsBar final : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    void setOverview(const Overview* overview);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Segment {
        QString label;
        QColor color;
        double share;
    };
    std::vector<Segment> m_segments;
};

} // namespace tare
