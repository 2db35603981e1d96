#include "gui/convert/detailsview.h"

#include "checkpoint/globals.h"
#include "gui/common/forms.h"
#include "gui/queue/rowtext.h"
#include "ui_detailsview.h"

namespace tare {
namespace {

enum class Tab : std::uint8_t { Keys, Tree, Metadata, Code };

} // namespace

DetailsView::DetailsView(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::DetailsView>()),
      m_code([] { return QStringList{tr("The pickle names"), tr("In Python")}; },
             std::bind_front(&DetailsView::codeCell, this))
{
    setUpForm(*m_ui, this, [this] { showContents(); });
    setUpTable(m_ui->code, &m_code, {0});
    m_ui->viewTabs->setDrawBase(false);
    m_ui->viewTabs->setExpanding(false);
    for (int tab = 0; tab <= static_cast<int>(Tab::Code); ++tab)
        m_ui->viewTabs->addTab({});
    connect(m_ui->viewTabs, &QTabBar::currentChanged, this, &DetailsView::showTab);
    connect(m_ui->parts, &PartsBar::chosen, m_ui->keysView, &KeysView::setGroup);
    connect(m_ui->keysView, &KeysView::recipeEdited, this, &DetailsView::recipeEdited);
    connect(m_ui->keysView, &KeysView::complained, this, &DetailsView::complained);
    connect(m_ui->metadataView, &MetadataView::recipeEdited, this, &DetailsView::recipeEdited);
    showRow(nullptr);
}

DetailsView::~DetailsView() = default;

QAction* DetailsView::exportAction() const
{
    return m_ui->keysView->exportAction();
}

void DetailsView::focusFilter()
{
    if (static_cast<Tab>(m_ui->viewTabs->currentIndex()) > Tab::Tree)
        m_ui->viewTabs->setCurrentIndex(0);
    m_ui->keysView->focusFilter();
}

void DetailsView::showRow(const QueueRow* row)
{
    static const Report nothing;
    const Report& report = row ? row->report : nothing;
    m_ui->name->setText(row ? RowText::name(*row) : QString());
    m_ui->description->setText(Wording::description(report.overview.get()));
    m_ui->notes->setNotes(Wording::notes(report));

    const bool hasContents = row && row->conversion && report.overview;
    const auto bytes = row ? row->outputBytes() : std::nullopt;
    if (const auto files = hasContents ? report.inputFiles : std::vector<InputFile>(); files != m_previewed)
        openFile(report.input, files);
    m_source.overview = hasContents ? report.overview : nullptr;
    m_source.ledger = hasContents ? report.ledger : nullptr;
    m_recipe = row && row->conversion ? row->conversion->options.recipe : Recipe();
    // An edit is worked out from the names in the preview, so that must be current.
    m_isEditable = hasContents && row->isEditable() && row->state != JobState::Reading;
    m_ui->parts->setParts(m_source.overview, m_source.ledger, bytes.value_or(0));
    showContents();
}

void DetailsView::openFile(const Path& path, const std::vector<InputFile>& files)
{
    m_previewed = files;
    m_globals.clear();
    releaseInBackground(std::exchange(m_source.file, nullptr));
    m_ui->parts->choose(std::nullopt);
    m_opening.cancel();
    if (files.empty())
        return;
    m_opening.start(
        [path, files](JobControl& /*control*/) {
            auto input = openInput(path);
            requireUnchanged(files);
            Outline outline = outlineOf(input->checkpoint);
            return std::make_shared<const OpenFile>(std::move(input), std::move(outline));
        },
        [this](const Result<std::shared_ptr<const OpenFile>>& file) {
            if (!file) {
                Q_EMIT complained(Wording::problem(file.error()));
                return;
            }
            m_source.file = *file;
            m_globals = byRisk(m_source.file->input->checkpoint.globals);
            showContents();
        });
}

void DetailsView::showContents()
{
    m_ui->keysView->setSource(m_source, m_recipe.precision, m_isEditable);
    m_ui->metadataView->setSource(m_source.file, m_recipe, m_isEditable);
    m_code.showRows(m_globals.size());
    const std::size_t entries = m_source.file ? m_source.file->input->checkpoint.metadata.size() : 0;
    const QStringList titles{tr("Keys"), tr("Tree"), entries == 0 ? tr("Metadata") : tr("Metadata (%1)").arg(entries),
                             m_globals.empty() ? tr("Code") : tr("Code (%1)").arg(m_globals.size())};
    for (int tab = 0; tab < titles.size(); ++tab) {
        if (m_ui->viewTabs->tabText(tab) != titles[tab])
            m_ui->viewTabs->setTabText(tab, titles[tab]);
    }
    m_ui->codeNote->setText(m_globals.empty()
                                ? tr("This file names no code.")
                                : tr("Loading this file in Python would import these. Tare runs none of them."));
}

void DetailsView::showTab()
{
    const auto tab = static_cast<Tab>(m_ui->viewTabs->currentIndex());
    m_ui->views->setCurrentIndex(std::max(0, m_ui->viewTabs->currentIndex() - 1));
    if (tab <= Tab::Tree)
        m_ui->keysView->setIsTree(tab == Tab::Tree);
}

Cell DetailsView::codeCell(std::size_t row, int column) const
{
    const GlobalRisk risk = riskOf(m_globals[row]);
    if (column == 0)
        return {shown(m_globals[row])};
    const std::array words{tr("allowed by weights_only"), tr("needs weights_only=False"),
                           tr("can run programs or reach files")};
    return {words[static_cast<std::size_t>(risk)], toneOf(risk)};
}

} // namespace tare
