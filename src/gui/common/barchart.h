#pragma once

#include <QWidget>

#include <optional>
#include <vector>

namespace tare {

/// Values of zero or more as upright bars, with a caption under each end. Where there are more bars than pixels, the
/// highest shows.
class BarChart final : public QWidget {
    Q_OBJECT
public:
    explicit BarChart(QWidget* parent = nullptr);

    /// A value that is not finite fills the height, in the colour of an error.
    void setValues(std::vector<double> values, const QString& left, const QString& right);
    void setMarked(std::optional<std::size_t> bar);

    [[nodiscard]] QSize sizeHint() const override;

Q_SIGNALS:
    void barClicked(std::size_t bar);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::vector<double> m_values;
    QString m_left;
    QString m_right;
    std::optional<std::size_t> m_marked;
};

} // namespace tare
