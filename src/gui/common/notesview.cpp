#include "gui/common/notesview.h"

#include "gui/common/forms.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>
#include <utility>

namespace tare {

NotesView::NotesView(QWidget* parent) : QPlainTextEdit(parent)
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
    // Lines that wrap are counted only once they are laid out, which does not signal a new size.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &QWidget::updateGeometry);
    whenLookChanges(this, [this] { fill(); });
    fill();
}

void NotesView::setNotes(const QList<Note>& notes)
{
    if (std::exchange(m_notes, notes) != notes)
        fill();
}

void NotesView::fill()
{
    setAccessibleName(tr("Notes"));
    clear();
    QTextCursor cursor = textCursor();
    for (const Note& note : std::as_const(m_notes)) {
        QTextCharFormat format;
        format.setForeground(colorOf(note.tone));
        cursor.insertText(cursor.atStart() ? note.text : u'\n' + note.text, format);
    }
    moveCursor(QTextCursor::Start);
    setHidden(m_notes.isEmpty());
}

QSize NotesView::sizeHint() const
{
    // The document measures its height in lines, and those of another script are higher than the font's own.
    const int most = 10 * fontMetrics().lineSpacing();
    double height = 0;
    for (QTextBlock block = document()->begin(); block.isValid() && height < most; block = block.next())
        height += blockBoundingRect(block).height();
    return {0, std::max(std::min(qCeil(height), most) + 14, minimumSizeHint().height())};
}

QSize NotesView::minimumSizeHint() const
{
    return {0, (2 * fontMetrics().lineSpacing()) + 14};
}

} // namespace tare
