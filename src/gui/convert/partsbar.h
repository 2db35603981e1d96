#pragma once

#include "models/overview.h"

#include <QWidget>

namespace tare {

/// A file's bytes by part, before and after, with a legend. A click or the arrow keys choose a part.
class PartsBar final : public QWidget {
    Q_OBJECT
public:
    explicit PartsBar(QWidget* parent = nullptr);

    /// Without a ledger, there is no "after".
    void setParts(std::shared_ptr<const Overview> overview, std::shared_ptr<const Ledger> ledger,
                  std::uint64_t outputBytes);
    void choose(std::optional<std::size_t> group);

    [[nodiscard]] bool hasHeightForWidth() const override { return true; }
    [[nodiscard]] int heightForWidth(int width) const override;

Q_SIGNALS:
    void chosen(std::optional<std::size_t> group);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Segment {
        /// None for storage that no tensor shows.
        std::optional<std::size_t> group;
        QString name;
        QColor color;
        std::array<std::uint64_t, 2> bytes{}; ///< before and after

        [[nodiscard]] QString label() const;
    };

    void makeSegments();
    [[nodiscard]] static QStringList captions();
    [[nodiscard]] std::vector<QRect> legendBoxes(int width) const;
    [[nodiscard]] std::vector<QRectF> barBoxes(std::size_t bar) const;

    std::shared_ptr<const Overview> m_overview;
    std::shared_ptr<const Ledger> m_ledger;
    std::uint64_t m_outputBytes = 0;
    std::vector<Segment> m_segments;
    std::optional<std::size_t> m_chosen;
};

} // namespace tare
