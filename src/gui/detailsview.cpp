#include "gui/detailsview.h"

#include "gui/colors.h"
#include "gui/qtext.h"
#include "gui/rowtext.h"
#include "jobs/findings.h"
#include "ui_detailsview.h"

#include <utility>

namespace tare {

DetailsView::DetailsView(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::DetailsView>())
{
    m_ui->setupUi(this);
    m_filtered.setSourceModel(&m_keys);
    m_filtered.setSortRole(KeyModel::SortRole);
    m_filtered.setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_filtered.setFilterKeyColumn(-1);
    connect(m_ui->filter, &QLineEdit::textChanged, &m_filtered, &QSortFilterProxyModel::setFilterFixedString);

    m_ui->keys->setModel(&m_filtered);
    m_ui->keys->sortByColumn(-1, Qt::AscendingOrder); // the model's own order
    QHeaderView* header = m_ui->keys->header();
    header->setSortIndicatorClearable(true);

    // From typical contents: measuring every row would stall on a large file.
    const auto fit = [&](int column, const QString& sample) {
        header->resizeSection(column, fontMetrics().horizontalAdvance(sample) + 14);
    };
    fit(KeyModel::ShapeColumn, QStringLiteral("1280×640×3×3"));
    fit(KeyModel::Type, QStringLiteral("int64 "));
    fit(KeyModel::Size, QStringLiteral("99.9 MB"));
    fit(KeyModel::Becomes, shown(describeFate({.fate = Fate::ReplacedByEma})));
    showRow(nullptr);
}

DetailsView::~DetailsView() = default;

/// The keys get what the other columns leave, but stay readable in a narrow window, where the table scrolls instead.
void DetailsView::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    QHeaderView* header = m_ui->keys->header();
    const int others = header->length() - header->sectionSize(KeyModel::Key);
    const int room = width() - others - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 4;
    header->resizeSection(KeyModel::Key, std::max(room, 34 * fontMetrics().averageCharWidth()));
}

void DetailsView::showRow(const QueueModel::Row* row)
{
    m_ui->name->setText(row ? RowText::name(*row) : QString());
    m_ui->description->setText(row ? RowText::description(*row) : QString());
    m_ui->parts->setOverview(row ? row->report.overview.get() : nullptr);
    m_keys.setLedger(row ? row->report.ledger : nullptr);
    m_ui->filter->setEnabled(m_keys.rowCount() > 0);
    if (!row) {
        m_ui->notes->clear();
        m_noted = {};
    } else if (const decltype(m_noted) source{row->id, row->state, row->report.ledger};
               std::exchange(m_noted, source) != source) {
        showNotes(*row);
    }
}

void DetailsView::showNotes(const QueueModel::Row& row)
{
    m_ui->notes->clear();
    QTextCursor cursor = m_ui->notes->textCursor();
    const auto addLine = [&cursor](const QString& text, const QColor& color) {
        QTextCharFormat format;
        format.setForeground(color);
        cursor.insertText(cursor.atStart() ? text : u'\n' + text, format);
    };
    if (row.state == QueueModel::State::Failed || row.state == QueueModel::State::Skipped)
        addLine(RowText::status(row), row.report.error ? colors::error(palette()) : colors::muted(palette()));
    for (const Text& warning : row.report.warnings)
        addLine(tr("Warning: %1").arg(shown(warning)), colors::warning(palette()));
    if (row.state == QueueModel::State::Done)
        addLine(tr("Saved as %1").arg(shown(row.report.outputs.front().path.string())), colors::success(palette()));
    for (const std::string& line : describeWork(row.report))
        addLine(shown(line), palette().color(QPalette::Text));
    m_ui->notes->moveCursor(QTextCursor::Start);
}

} // namespace tare
