#include "gui/library/librarypage.h"

#include "gui/common/dialogs.h"
#include "gui/common/forms.h"
#include "gui/common/icons.h"
#include "gui/common/qtext.h"
#include "gui/common/wording.h"
#include "gui/library/reviewdialog.h"
#include "ui_librarypage.h"

#include <QHeaderView>
#include <QScrollBar>

namespace tare {
namespace {

bool isFolderOfModels(const Path& path)
{
    const std::optional<FolderModel> model = isFolder(path) ? modelIn(directoryAt(path)) : std::nullopt;
    return isFolder(path) && (!model || !model->ownsFolder());
}

/// Keeps what is chosen in it. The first entry stands for all.
void refill(QComboBox* box, const QString& all, const std::map<QString, QVariant>& entries)
{
    if (box->count() == std::ssize(entries) + 1 && box->itemText(0) == all &&
        std::ranges::all_of(entries, [box](const auto& entry) { return box->findData(entry.second) > 0; }))
        return;
    const QSignalBlocker quiet(box);
    const QVariant chosen = box->currentData();
    box->clear();
    box->addItem(all);
    for (const auto& [text, value] : entries)
        box->addItem(box->fontMetrics().elidedText(text, Qt::ElideRight, 110), value);
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
}

Task::Outcome outcomeOfCheck(const Check& check)
{
    if (check.status == Check::Status::Cancelled)
        return Task::failure(check.path, cancelled());
    if (check.status == Check::Status::Faulty)
        return Task::failure(check.path,
                             {Error::Code::Damaged, check.problems.front().cause, check.problems.front().remedy});
    return {{.status = Report::Status::Done, .input = check.path, .inputBytes = check.bytes}, check.verdict()};
}

} // namespace

LibraryPage::LibraryPage(QueueModel& queue) : Page(queue), m_ui(std::make_unique<Ui::LibraryPage>())
{
    setUpForm(*m_ui, body(), [this] { showLibrary(); });
    setUpFilters();
    setUpModels();
    connect(&m_scan, &LibraryScan::libraryChanged, this, &LibraryPage::showLibrary);
    connect(&m_scan, &LibraryScan::progressed, this, &Page::showState);
    connect(&m_scan, &LibraryScan::failed, this,
            [this](const Error& error) { Q_EMIT complained(Wording::problem(error)); });
    connect(m_ui->suggestions, &SuggestionsView::ticksChanged, this, &Page::showState);
    connect(m_ui->review, &QPushButton::clicked, this, &LibraryPage::start);
    connect(m_ui->again, &QPushButton::clicked, this, [this] { m_scan.isRunning() ? m_scan.stop() : refresh(); });
    connect(m_ui->verifyAll, &QPushButton::clicked, this, [this] {
        for (const LibraryModel* model : m_table.rows())
            verify(*model);
    });
    m_checksArrived.setSingleShot(true);
    m_checksArrived.setInterval(100);
    connect(&m_checksArrived, &QTimer::timeout, this, &LibraryPage::listModels);
}

LibraryPage::~LibraryPage() = default;

void LibraryPage::setUpFilters()
{
    for (int id = 0; QPushButton* chip : {m_ui->showAll, m_ui->showAttention, m_ui->showPickles, m_ui->showShrinking,
                                          m_ui->showCopies, m_ui->showChosen})
        m_groups.addButton(chip, id++);
    m_ui->showAll->setChecked(true);
    m_ui->search->addAction(iconFor("search", Tone::Muted), QLineEdit::LeadingPosition);
    connect(&m_groups, &QButtonGroup::idClicked, this, [this](int id) {
        if (static_cast<ModelFilter::Group>(id) == ModelFilter::Group::Chosen) // its cross
            m_ui->showAll->setChecked(true);
        listModels();
    });
    connect(m_ui->search, &QLineEdit::textChanged, this, &LibraryPage::listModels);
    connect(m_ui->kindFilter, &QComboBox::currentIndexChanged, this, &LibraryPage::listModels);
    connect(m_ui->baseFilter, &QComboBox::currentIndexChanged, this, &LibraryPage::listModels);
    connect(m_ui->treemap, &Treemap::chosen, this, &LibraryPage::choose);
    connect(m_ui->suggestions, &SuggestionsView::remedyChosen, this, [this](Remedy remedy, const QString& label) {
        auto offered = m_scan.library()->models | std::views::filter([remedy](const LibraryModel& model) {
                           return model.offer(remedy) != nullptr;
                       });
        choose(label, {std::from_range, std::views::transform(offered, &LibraryModel::path)});
    });
}

void LibraryPage::setUpModels()
{
    QTreeView* view = m_ui->models;
    view->setModel(&m_table);
    view->setTextElideMode(Qt::ElideMiddle);
    view->addActions(m_ui->card->modelActions());
    view->header()->setStretchLastSection(false);
    view->header()->setSectionsMovable(false);
    view->header()->setSectionResizeMode(ModelTable::Name, QHeaderView::Stretch);
    view->setSortingEnabled(true);
    view->sortByColumn(ModelTable::Size, Qt::DescendingOrder);
    connect(view->header(), &QHeaderView::sortIndicatorChanged, this, &LibraryPage::listModels, Qt::QueuedConnection);
    connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this, view] {
        m_selected.clear();
        for (const QItemSelectionRange& range : view->selectionModel()->selection()) {
            for (int row = range.top(); row <= range.bottom(); ++row)
                m_selected.push_back(m_table.rows()[static_cast<std::size_t>(row)]->path);
        }
        showSelection();
    });
    connect(view, &QTreeView::doubleClicked, this, [this] { grant(ModelCard::Wish::Convert); });
    connect(m_ui->card, &ModelCard::wished, this, &LibraryPage::grant);
    connect(&m_previews, &Previews::loaded, this, [this, view] {
        view->viewport()->update();
        showSelection();
    });
}

Page::Intro LibraryPage::intro() const
{
    return {"library",
            tr("Library"),
            tr("Drop a folder of models, or one file"),
            tr("For a folder or a whole disk, Tare shows what you have, what is unsafe and what could be freed. A "
               "single file opens for converting. Nothing in a file is run, and nothing changes until you say so."),
            true,
            true,
            true};
}

void LibraryPage::open(const std::vector<Path>& paths)
{
    m_sorting.start([paths](JobControl& /*control*/) { return std::ranges::any_of(paths, isFolderOfModels); },
                    [this, paths](const Result<bool>& hasFolder) {
                        hasFolder.value_or(false) ? scan(paths) : Q_EMIT conversionWanted(paths);
                    });
}

void LibraryPage::scan(const std::vector<Path>& folders)
{
    m_selected.clear();
    m_ui->search->clear();
    m_ui->showAll->setChecked(true);
    m_scan.start({std::from_range, std::views::transform(folders, withOwnName)});
    Q_EMIT scanned();
}

void LibraryPage::find()
{
    m_ui->search->setFocus();
    m_ui->search->selectAll();
}

void LibraryPage::showLibrary()
{
    const std::shared_ptr<const Library> library = m_scan.library();
    for (const Path& folder : folders())
        m_bytes[folder] = 0;
    for (const LibraryModel& model : library->models)
        m_bytes[model.root] += model.bytes;
    m_ui->treemap->setLibrary(library);
    m_ui->suggestions->showLibrary(*library);
    fillFilters();
    listModels();
    if (m_scan.stage() == LibraryScan::Stage::Done && !library->problems.empty())
        Q_EMIT complained(tr("%n place(s) could not be read. %1", nullptr, static_cast<int>(library->problems.size()))
                              .arg(Wording::problem(library->problems.front())));
    showState();
}

void LibraryPage::fillFilters()
{
    std::set<ModelKind> kinds;
    std::map<QString, QVariant> families;
    for (const LibraryModel& model : m_scan.library()->models) {
        kinds.insert(model.identity.kind);
        if (!model.identity.family.empty())
            families.try_emplace(shown(model.identity.family), QByteArray::fromStdString(model.identity.family));
    }
    std::map<QString, QVariant> named;
    for (const ModelKind kind : kinds)
        named[shown(describe(kind))] = int{std::to_underlying(kind)};
    refill(m_ui->kindFilter, tr("Any kind"), named);
    refill(m_ui->baseFilter, tr("Any base"), families);
}

void LibraryPage::choose(const QString& label, const std::set<Path>& models)
{
    m_chosen = models;
    m_chosenLabel = label;
    if (models.size() == 1)
        m_selected = {*models.begin()};
    m_ui->showChosen->setChecked(true);
    listModels();
}

void LibraryPage::listModels()
{
    ModelFilter filter{.group = static_cast<ModelFilter::Group>(m_groups.checkedId()),
                       .chosen = m_chosen,
                       .search = m_ui->search->text()};
    if (const QVariant kind = m_ui->kindFilter->currentData(); kind.isValid())
        filter.kind = static_cast<ModelKind>(kind.toInt());
    if (const QVariant family = m_ui->baseFilter->currentData(); family.isValid())
        filter.family = family.toByteArray().toStdString();
    const int scrolled = m_ui->models->verticalScrollBar()->value();
    const std::set<Path> before(std::from_range, m_selected);
    m_table.show(m_scan.library(), filter);

    QItemSelection selection;
    for (int row = 0; const LibraryModel* model : m_table.rows()) {
        if (const QModelIndex first = m_table.index(row++, 0); before.contains(model->path))
            selection.select(first, first.siblingAtColumn(ModelTable::Saving));
    }
    m_selected.clear();
    m_ui->models->selectionModel()->select(selection, QItemSelectionModel::ClearAndSelect);
    if (!selection.isEmpty())
        m_ui->models->selectionModel()->setCurrentIndex(selection.first().topLeft(), QItemSelectionModel::NoUpdate);
    m_ui->models->doItemsLayout();
    m_ui->models->verticalScrollBar()->setValue(scrolled);

    const QStringList names{tr("All"), tr("Needs attention"), tr("Pickles"), tr("Could shrink"), tr("Copies")};
    for (int id = 0; id < names.size(); ++id) {
        const auto count = std::ranges::count_if(m_scan.library()->models, [&](const LibraryModel& model) {
            return m_table.isIn(static_cast<ModelFilter::Group>(id), model);
        });
        m_groups.button(id)->setText(names[id] + QStringLiteral("  ") + QString::number(count));
        m_groups.button(id)->setVisible(id == 0 || id == m_groups.checkedId() ||
                                        (count > 0 && !m_ui->showChosen->isChecked()));
    }
    m_ui->showChosen->setText(
        fontMetrics().elidedText(m_chosenLabel, Qt::ElideMiddle, 220).replace(u'&', QStringLiteral("&&")) +
        QStringLiteral("  ×"));
    m_ui->showChosen->setVisible(m_ui->showChosen->isChecked());
    showSelection();
}

std::vector<const LibraryModel*> LibraryPage::selected() const
{
    const std::set<Path> paths(std::from_range, m_selected);
    return std::ranges::to<std::vector>(
        m_table.rows() | std::views::filter([&](const LibraryModel* model) { return paths.contains(model->path); }));
}

void LibraryPage::showSelection()
{
    const std::vector<const LibraryModel*> models = selected();
    const LibraryModel* model = models.empty() ? nullptr : models.front();
    m_ui->card->showModel(model, model ? m_table.checkOf(*model) : nullptr, models.size(), m_previews);
    m_ui->treemap->setMarked(model ? model->path : Path());
    fitColumns();
}

void LibraryPage::resizeEvent(QResizeEvent* event)
{
    Page::resizeEvent(event);
    m_ui->overview->setFixedHeight(std::clamp(height() * 9 / 25, 176, 300));
    m_ui->card->setFixedWidth(std::clamp(width() * 2 / 9, 216, 340));
    m_ui->suggestionsNote->setVisible(width() > 1000);
    showSelection();
}

/// From typical contents, since measuring every row would stall. In a narrow window, the names keep their room.
void LibraryPage::fitColumns()
{
    const int letter = fontMetrics().horizontalAdvance(u'0');
    const int letters = (width() - (m_ui->card->isHidden() ? 0 : m_ui->card->width())) / letter;
    constexpr std::array<std::array<int, 3>, 6> columns{{{ModelTable::Kind, 14, 96},
                                                         {ModelTable::Base, 8, 82},
                                                         {ModelTable::Type, 6, 106},
                                                         {ModelTable::Size, 10, 0},
                                                         {ModelTable::State, 27, 0},
                                                         {ModelTable::Saving, 11, 70}}};
    for (const auto& [column, wide, shownFrom] : columns) {
        m_ui->models->setColumnHidden(column, letters < shownFrom);
        m_ui->models->setColumnWidth(column, wide * letter * std::clamp(letters, 135, 180) / 135);
    }
    m_ui->kindFilter->setVisible(letters >= 96 || m_ui->kindFilter->currentIndex() > 0);
    m_ui->baseFilter->setVisible(letters >= 96 || m_ui->baseFilter->currentIndex() > 0);
}

QString LibraryPage::progress() const
{
    switch (m_scan.stage()) {
    case LibraryScan::Stage::Listing: return tr("Searching…");
    case LibraryScan::Stage::Planning: return tr("Working out what could be freed…");
    case LibraryScan::Stage::Comparing: return tr("Looking for copies, %1%").arg(qRound(100 * m_scan.fraction()));
    case LibraryScan::Stage::Stopped: return tr("The scan was stopped");
    case LibraryScan::Stage::Done: break;
    }
    return {};
}

bool LibraryPage::canStart() const
{
    return !isScanning() && !changesFor(*m_scan.library(), m_ui->suggestions->ticked()).empty();
}

void LibraryPage::showBody()
{
    const Library& library = *m_scan.library();
    m_ui->name->setText(folders().size() == 1 ? shownName(folders().front())
                                              : tr("%n folder(s)", nullptr, static_cast<int>(folders().size())));
    m_ui->description->setText(dotted(
        {tr("%n model(s), %1", nullptr, static_cast<int>(library.models.size())).arg(shownBytes(library.bytes())),
         progress()}));
    m_ui->again->setText(m_scan.isRunning() ? tr("Stop") : tr("Scan again"));
    m_ui->verifyAll->setEnabled(!library.models.empty());
    std::uint64_t saving = 0;
    for (const Change& change : changesFor(library, m_ui->suggestions->ticked()))
        saving += change.isTicked ? change.offer.saving : 0;
    const bool hasNone = m_ui->suggestions->topLevelItemCount() == 0;
    m_ui->suggestionsNote->setText(hasNone && !m_scan.isRunning() ? tr("None: all is in order")
                                                                  : tr("Nothing changes before you review it"));
    m_ui->forecast->setText(saving == 0
                                ? shownBytes(library.bytes())
                                : shownChange(library.bytes(), library.bytes() - std::min(saving, library.bytes())));
    m_ui->forecastNote->setText(saving == 0 ? QString() : tr("once the trash is emptied"));
    m_ui->review->setEnabled(canStart());
}

void LibraryPage::grant(ModelCard::Wish wish)
{
    const std::vector<const LibraryModel*> models = selected();
    if (models.empty())
        return;
    const std::vector<Path> paths(std::from_range, std::views::transform(models, &LibraryModel::path));
    switch (wish) {
    case ModelCard::Wish::Convert: Q_EMIT conversionWanted(paths); break;
    case ModelCard::Wish::Bake: {
        std::vector<Path> bases;
        std::vector<Path> loras;
        for (const LibraryModel* model : models)
            (model->identity.kind == ModelKind::Lora ? loras : bases).push_back(model->path);
        Q_EMIT bakingWanted(bases, loras);
        break;
    }
    case ModelCard::Wish::Compare:
        Q_EMIT comparisonWanted({paths.front(), paths.size() > 1 ? paths[1] : models.front()->duplicateOf});
        break;
    case ModelCard::Wish::Salvage: Q_EMIT salvageWanted(paths.front()); break;
    case ModelCard::Wish::Reveal: Dialogs::showInFolder(paths.front()); break;
    case ModelCard::Wish::Verify:
        for (const LibraryModel* model : models)
            verify(*model);
        break;
    case ModelCard::Wish::Review: {
        std::vector<Change> changes = changesFor(*m_scan.library(), {models.front()->offers.front().remedy});
        std::erase_if(changes, [&](const Change& change) {
            return !std::ranges::contains(paths, m_scan.library()->models[change.model].path);
        });
        review(std::move(changes));
    }
    }
}

void LibraryPage::verify(const LibraryModel& model)
{
    const auto check = std::make_shared<Check>();
    const auto work = [check, path = model.path](JobControl& control) {
        const auto inputs = attempt(path.string(), [&] { return findInputsToCheck({path}, control.poll()); });
        if (!inputs || inputs->empty())
            return Task::failure(path, inputs ? changedSinceSeen(path) : inputs.error());
        return outcomeOfCheck(*check = checkInput(inputs->front(), control));
    };
    enqueue({.title = Text::plain(model.name), .work = work, .detail = Text::tr("Verify every byte")},
            {.input = model.path},
            [this, check, seen = LibraryModel{.path = model.path, .files = model.files}](const Report& report) {
                if (report.status != Report::Status::Cancelled && !check->path.empty())
                    m_table.setCheck(seen, *check);
                if (!m_checksArrived.isActive())
                    m_checksArrived.start();
            });
}

void LibraryPage::start()
{
    review(changesFor(*m_scan.library(), m_ui->suggestions->ticked()));
}

void LibraryPage::review(std::vector<Change> changes)
{
    if (isScanning()) {
        Q_EMIT complained(tr("Wait until the scan and the changes under way have ended."));
        return;
    }
    auto* dialog = new ReviewDialog(m_scan.library(), std::move(changes), this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { enqueueSteps(dialog->steps()); });
    dialog->open();
}

void LibraryPage::enqueueSteps(const std::vector<Step>& steps)
{
    for (const Step& step : steps) {
        const auto work = [run = step.work](JobControl& control) { return Task::Outcome{run(control), {}}; };
        ++m_queuedSteps;
        // It ends a second time if it is put back.
        enqueue({Text::plain(step.path.filename().string()), work, true, step.title}, {.input = step.path},
                [this, hasEnded = std::make_shared<bool>()](const Report& /*report*/) {
                    m_queuedSteps -= std::exchange(*hasEnded, true) ? 0 : 1;
                    if (m_queuedSteps == 0)
                        refresh();
                });
    }
    showState();
}

} // namespace tare
