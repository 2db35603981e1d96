#pragma once

#include "gui/library/previews.h"
#include "tasks/check/check.h"
#include "tasks/library/library.h"

#include <QWidget>

namespace Ui {
class ModelCard;
}

namespace tare {

/// All that is known of the selected model, and what can be done with it.
class ModelCard final : public QWidget {
    Q_OBJECT
public:
    enum class Wish : std::uint8_t { Review, Convert, Bake, Verify, Compare, Salvage, Reveal };

    explicit ModelCard(QWidget* parent = nullptr);
    ~ModelCard() override;

    /// Null hides it. `selected` counts the models that its actions are for.
    void showModel(const LibraryModel* model, const Check* check, std::size_t selected, Previews& previews);
    [[nodiscard]] QList<QAction*> modelActions() const;

Q_SIGNALS:
    void wished(tare::ModelCard::Wish wish);

private:
    void showVerdict(const LibraryModel& model, const Check* check);
    void showParticulars(const LibraryModel& model);
    void showButton(const LibraryModel& model, bool canSalvage);

    std::unique_ptr<Ui::ModelCard> m_ui;
    Wish m_mainWish = Wish::Convert;
    QString m_tagText;
};

} // namespace tare
