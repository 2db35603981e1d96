#include "gui/convert/detailsview.h"

#include "checkpoint/globals.h"
#include "gui/common/forms.h"
#include "gui/queue/rowtext.h"
#include "ui_detailsview.h"

#include <utility>

namespace tare {
namespace {

enum class Tab : std::uint8_t { Summary, Keys, Tree, Metadata, Code };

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
    connect(m_ui->parts, &PartsBar::chosen, this, [this](std::optional<std::size_t> group) {
        m_ui->keysView->setGroup(group);
        if (group && static_cast<Tab>(m_ui->viewTabs->currentIndex()) == Tab::Summary)
            m_ui->viewTabs->setCurrentIndex(std::to_underlying(Tab::Keys));
    });
    connect(m_ui->summaryView, &SummaryView::recipeEdited, this, &DetailsView::recipeEdited);
    connect(m_ui->keysView, &KeysView::recipeEdited, this, &DetailsView::recipeEdited);
    connect(m_ui->keysView, &KeysView::complained, this, &DetailsView::complained);
    connect(m_ui->metadataView, &MetadataView::recipeEdited, this, &DetailsView::recipeEdited);
    showRow(nullptr);
}

DetailsView::~DetailsView() = default;

LoraList& DetailsView::loras() const
{
    return m_ui->summaryView->loras();
}

QAction* DetailsView::exportAction() const
{
    return m_ui->keysView->exportAction();
}

void DetailsView::focusFilter()
{
    if (static_cast<Tab>(m_ui->viewTabs->currentIndex()) != Tab::Tree)
        m_ui->viewTabs->setCurrentIndex(std::to_underlying(Tab::Keys));
    m_ui->keysView->focusFilter();
}

void DetailsView::showRow(const QueueRow* row)
{
    static const Report nothing;
    const Report& report = row ? row->report : nothing;
    m_ui->name->setText(row ? RowText::name(*row) : QString());
    m_ui->description->setText(Wording::description(report.overview.get()));
    m_ui->summaryView->showRow(row);
    showTrouble(row);

    const bool hasContents = row && row->conversion && report.overview;
    const auto bytes = row ? row->outputBytes() : std::nullopt;
    const bool choosesMember = hasContents && !report.overview->members.empty();
    follow(row && row->conversion ? row->conversion->input.path : Path(),
           choosesMember ? row->job.weights : std::nullopt, hasContents ? report.inputFiles : std::vector<InputFile>());
    m_source.overview = hasContents ? report.overview : nullptr;
    m_source.ledger = hasContents ? report.ledger : nullptr;
    m_awaitsPreview = row && !hasContents && row->state == JobState::Reading;
    m_recipe = row && row->conversion ? row->conversion->options.recipe : Recipe();
    // An edit is worked out from the names in the preview, so that must be current.
    m_isEditable = hasContents && row->isEditable() && row->state != JobState::Reading;
    m_ui->parts->setParts(m_source.overview, m_source.ledger, bytes.value_or(0));
    offerToUnwrap();
    showContents();
}

/// Its error or its first warning, with the remedy.
void DetailsView::showTrouble(const QueueRow* row)
{
    const bool hasFailed = row && row->state == JobState::Failed;
    if (!row || (!hasFailed && (row->report.warnings.empty() || row->state != JobState::Ready))) {
        m_ui->trouble->hide();
        return;
    }
    const QString text = hasFailed ? RowText::status(*row) : shown(Text::joined(row->report.warnings));
    m_ui->trouble->showMessage(text, RowText::tone(*row), RowText::remedy(*row),
                               [this, id = row->id] { Q_EMIT remedyWanted(id); });
    m_ui->trouble->setHasButton(row->remedy() != QueueRow::Remedy::None);
}

void DetailsView::offerToUnwrap()
{
    const std::string wrapper = m_isEditable && m_source.ledger ? m_source.ledger->wrapper : "";
    if (wrapper.empty()) {
        m_ui->wrapper->hide();
        return;
    }
    m_ui->wrapper->showMessage(
        tr("All names start with “%1”, which the program that loads them may not expect.").arg(shown(wrapper)),
        Tone::Plain, tr("Remove it"), [this, wrapper] {
            Q_EMIT recipeEdited(tr("Remove the prefix"), [wrapper](Recipe& recipe) {
                std::string& prefix = recipe.choice.stripPrefix;
                prefix += (prefix.empty() || prefix.ends_with('.') ? "" : ".") + wrapper;
            });
        });
}

/// A new file is opened at once, beside its preview. After that, only a preview of another state opens it again.
void DetailsView::follow(const Path& path, const std::optional<std::string>& member,
                         const std::vector<InputFile>& previewed)
{
    const bool isOtherMember = std::exchange(m_member, member) != member;
    const bool isOtherFile = std::exchange(m_path, path) != path || isOtherMember;
    const bool isOtherState = std::exchange(m_previewed, previewed) != previewed;
    if (isOtherFile || (isOtherState && !m_opening.isRunning() && !isAsPreviewed()))
        openFile();
}

bool DetailsView::isAsPreviewed() const
{
    // The preview also lists the job's further inputs.
    return m_opened &&
           (!m_source.overview || m_source.overview->purposes.size() == m_opened->input->checkpoint.tensors.size()) &&
           std::ranges::mismatch(m_opened->input->files, m_previewed).in1 == m_opened->input->files.end();
}

void DetailsView::openFile()
{
    releaseInBackground(std::exchange(m_opened, nullptr));
    m_ui->parts->choose(std::nullopt);
    m_opening.cancel();
    if (m_path.empty()) {
        m_ui->keysView->clearFilter();
        return;
    }
    m_opening.start(
        [path = m_path, member = m_member](JobControl& control) {
            auto input = openInput(path, member);
            control.throwIfCancelled();
            Outline outline = outlineOf(input->checkpoint);
            std::vector<std::string> globals = byRisk(input->checkpoint.globals);
            return std::make_shared<const OpenFile>(std::move(input), std::move(outline), std::move(globals));
        },
        [this](const Result<std::shared_ptr<const OpenFile>>& file) {
            m_opened = file.value_or(nullptr); // the preview tells what is wrong with it
            showContents();
        });
}

void DetailsView::showContents()
{
    // Planning for so many takes a while, so they are listed before it is known what becomes of them.
    const bool comesFirst = m_opened && m_awaitsPreview && m_opened->input->checkpoint.tensors.size() > manyTensors;
    m_source.file = comesFirst || isAsPreviewed() ? m_opened : nullptr;
    const std::size_t globals = m_source.file ? m_source.file->globals.size() : 0;
    m_ui->keysView->setSource(m_source, m_isEditable);
    m_ui->metadataView->setSource(m_source.file, m_recipe, m_isEditable);
    m_code.showRows(globals);
    const std::size_t entries = m_source.file ? m_source.file->input->checkpoint.metadata.size() : 0;
    const QStringList titles{tr("Summary"), tr("Keys"), tr("Tree"),
                             entries == 0 ? tr("Metadata") : tr("Metadata (%1)").arg(entries),
                             globals == 0 ? tr("Code") : tr("Code (%1)").arg(globals)};
    for (int tab = 0; tab < titles.size(); ++tab) {
        if (m_ui->viewTabs->tabText(tab) != titles[tab])
            m_ui->viewTabs->setTabText(tab, titles[tab]);
    }
    m_ui->codeNote->setText(globals == 0
                                ? tr("This file names no code.")
                                : tr("Loading this file in Python would import these. Tare runs none of them."));
}

void DetailsView::showTab()
{
    const auto tab = static_cast<Tab>(m_ui->viewTabs->currentIndex());
    m_ui->views->setCurrentIndex(std::to_underlying(tab) - (tab >= Tab::Tree ? 1 : 0));
    if (tab == Tab::Keys || tab == Tab::Tree)
        m_ui->keysView->setIsTree(tab == Tab::Tree);
}

Cell DetailsView::codeCell(std::size_t row, int column) const
{
    const GlobalRisk risk = riskOf(m_source.file->globals[row]);
    if (column == 0)
        return {shown(m_source.file->globals[row])};
    const std::array words{tr("allowed by weights_only"), tr("needs weights_only=False"),
                           tr("can run programs or reach files")};
    return {words[static_cast<std::size_t>(risk)], toneOf(risk)};
}

} // namespace tare
