#pragma once

#include "gui/common/wording.h"

#include <QPlainTextEdit>

namespace tare {

/// A few lines in the colours of their meaning. It hides itself while there are none.
class NotesView final : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit NotesView(QWidget* parent = nullptr);

    /// The same notes again keep their scroll position and selection.
    void setNotes(const QList<Note>& notes);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

private:
    void fill();

    QList<Note> m_notes;
};

} // namespace tare
