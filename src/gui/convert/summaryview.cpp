#include "gui/convert/summaryview.h"

#include "checkpoint/precisions.h"
#include "gui/common/forms.h"
#include "gui/common/qtext.h"
#include "gui/common/wording.h"
#include "ui_summaryview.h"

namespace tare {

SummaryView::SummaryView(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::SummaryView>())
{
    setUpForm(*m_ui, this, [this] { m_ledger.reset(); });
    connect(m_ui->partsTable, &PartsTable::recipeEdited, this, &SummaryView::recipeEdited);
    connect(m_ui->loraList, &LoraList::recipeEdited, this, &SummaryView::recipeEdited);
    connect(m_ui->forecastView, &ForecastView::recipeEdited, this, &SummaryView::recipeEdited);
}

SummaryView::~SummaryView() = default;

LoraList& SummaryView::loras() const
{
    return *m_ui->loraList;
}

void SummaryView::showRow(const QueueRow* row)
{
    const bool isKnown = row && row->conversion && row->report.overview;
    const bool isPlanned = isKnown && row->report.ledger && row->outputBytes();
    QList<Note> notes = row ? Wording::notes(row->report) : QList<Note>();
    if (row && (row->state == JobState::Failed || row->state == JobState::Ready)) // the banner above has those
        notes.remove(0, std::min<qsizetype>(notes.size(), row->report.error ? 1 : std::ssize(row->report.warnings)));
    m_ui->notes->setNotes(notes);
    m_ui->partsTable->showRow(isKnown ? row : nullptr);
    m_ui->loraList->showRow(row);
    m_ui->forecastView->showRow(row);
    m_ui->whatCard->setVisible(isKnown);
    m_ui->writtenCard->setVisible(isPlanned);
    m_ui->droppedCard->setVisible(isPlanned);
    if (isKnown)
        showInput(*row->report.overview);
    if (!isPlanned)
        return;
    m_ui->writtenTitle->setText(row->state == JobState::Done ? tr("What was written") : tr("What will be written"));
    if (std::exchange(m_ledger, row->report.ledger) != row->report.ledger) {
        showOutput(*row, *m_ledger);
        showDropped(*row->report.overview, *m_ledger, row->conversion.value_or(Conversion()).options.recipe);
    }
}

void SummaryView::showInput(const Overview& overview)
{
    const bool isOne = overview.models.size() == 1;
    m_ui->whatHead->setText(isOne ? shown(overview.models.front().kind)
                                  : tr("%n model(s)", nullptr, static_cast<int>(overview.models.size())));
    QStringList lines{tr("%1, %2").arg(shown(overview.format->title()), shownBytes(overview.fileBytes))};
    if (overview.isDangerous)
        lines << tr("It would run a command when loaded.");
    else
        lines << (overview.mayHoldCode ? tr("A pickle, which can hold code.") : tr("It holds no code."));
    m_ui->what->setText(lines.join(u'\n'));
}

void SummaryView::showOutput(const QueueRow& row, const Ledger& ledger)
{
    std::map<DType, std::uint64_t> values;
    for (const LedgerRow& entry : ledger.rows) {
        if (entry.dtype && isWritten(entry.fate))
            values[entry.outputType] += elementsOf(entry.shape);
    }
    const auto most = std::ranges::max_element(values, {}, [](const auto& pair) { return pair.second; });
    const std::optional<DType> precision = row.conversion.value_or(Conversion()).options.recipe.precision;
    QString type = most == values.end() ? QString() : shown(shortNameOf(most->first));
    if (precision && isInBlocks(*precision))
        type = shown(precisionNameOf(*precision));
    const QStringList copies{tr("The weights, in %1"), tr("The EMA weights, in %1"),
                             tr("Plain and EMA weights, in %1")};
    m_ui->writtenHead->setText(copies[std::to_underlying(ledger.taken)].arg(type));
    const QString form = row.report.folder
                             ? tr("A model folder")
                             : shown(row.conversion.value_or(Conversion()).options.recipe.format->title());
    m_ui->written->setText(tr("%1, %2").arg(form, shownBytes(row.outputBytes().value_or(0))) + u'\n' +
                           tr("It is read back and verified."));
}

void SummaryView::showDropped(const Overview& overview, const Ledger& ledger, const Recipe& recipe)
{
    std::map<Fate, std::uint64_t> byFate;
    std::uint64_t bytes = 0;
    for (const LedgerRow& row : ledger.rows) {
        if (!isWritten(row.fate) && row.dtype) {
            byFate[row.fate] += row.bytes;
            bytes += row.bytes;
        }
    }
    QStringList lines;
    for (const auto& [fate, size] : byFate) {
        if (size > overview.fileBytes / 1000 || byFate.size() == 1)
            lines << tr("%1, %2").arg(shown(reasonFor(fate)), shownBytes(size).replace(u' ', QChar::Nbsp));
    }
    if (overview.mayHoldCode && !recipe.format->holdsObjects)
        lines << tr("the pickle and its code");
    m_ui->droppedHead->setText(bytes == 0 ? tr("No tensor") : shownBytes(bytes));
    m_ui->dropped->setText(lines.join(u'\n'));
}

} // namespace tare
