#pragma once

#include "tasks/library/library.h"

#include <QTreeWidget>

namespace tare {

/// What could be done in a library, by remedy, each with a tick and its bytes.
class SuggestionsView final : public QTreeWidget {
    Q_OBJECT
public:
    explicit SuggestionsView(QWidget* parent = nullptr);

    void showLibrary(const Library& library);
    [[nodiscard]] const std::set<Remedy>& ticked() const { return m_ticked; }

Q_SIGNALS:
    void ticksChanged();
    void remedyChosen(tare::Remedy remedy, const QString& label);

private:
    /// Whatever changes values starts unticked.
    std::set<Remedy> m_ticked{Remedy::Disarm,     Remedy::MakeSafe,     Remedy::DropTraining,
                              Remedy::RemoveCopy, Remedy::RemoveBroken, Remedy::CleanRun};
};

} // namespace tare
