#include "gui/convert/convertpage.h"

#include "formats/format.h"
#include "formats/naming.h"
#include "gui/common/dialogs.h"
#include "gui/common/forms.h"
#include "gui/common/wording.h"
#include "gui/queue/rowtext.h"
#include "models/identity.h"
#include "options/recipeedits.h"
#include "ui_convertpage.h"

#include <QDir>
#include <iterator>
#include <ranges>
#include <utility>

namespace tare {
namespace {

bool isDueToStart(const QueueRow& row)
{
    return row.canRun() || (row.state == JobState::Reading && row.launch == QueueRow::Launch::No);
}

/// Names, paths and patterns are about one file. They reach other files only through a preset or on request.
bool isGeneral(const Option& option)
{
    const bool isChoice = option.kind == Option::Kind::Word || option.kind == Option::Kind::Switch;
    return option.key == "out-dir" ||
           (isChoice && !isOneOf(option.key, {"extract", "keep-prefix", "replace-original"}));
}

bool takesFiles(const QueueRow* row)
{
    return row && row->conversion && row->isEditable() && row->report.overview && row->report.overview->takesLoras;
}

struct OptionsState {
    std::map<QueueRow::Id, ConvertOptions> jobs;
    ConvertOptions defaults;

    bool operator==(const OptionsState&) const = default;
};

class OptionsChange final : public QUndoCommand {
public:
    OptionsChange(const QString& name, OptionsState before, OptionsState after,
                  std::function<void(const OptionsState&)> apply)
        : QUndoCommand(name), m_before(std::move(before)), m_after(std::move(after)), m_apply(std::move(apply))
    {
    }

    void undo() override { m_apply(m_before); }
    void redo() override { m_apply(m_after); }

private:
    OptionsState m_before;
    OptionsState m_after;
    std::function<void(const OptionsState&)> m_apply;
};

/// As on the command line, an output's extension and its format never contradict each other.
void matchExtension(ConvertOptions& options, bool nameDecides)
{
    const SplitName name = splitName(options.outputFile.filename().string());
    const Format* named = formatForExtension(name.extension);
    if (named && nameDecides)
        options.recipe.format = named;
    else if (named && named != options.recipe.format)
        options.outputFile.replace_filename(name.stem + std::string(options.recipe.format->extensions.front()));
}

} // namespace

ConvertPage::ConvertPage(QueueModel& queue, QueueRunner& runner, QueuePanel& panel, ConvertOptions defaults)
    : Page(queue), m_ui(std::make_unique<Ui::ConvertPage>()), m_runner(runner), m_panel(panel),
      m_defaults(std::move(defaults))
{
    setUpForm(*m_ui, body(), [this] { showState(); });
    m_undo.setUndoLimit(200);
    m_ui->options->setParallelJobs(runner.parallelJobs());
    connect(&queue, &QueueModel::changed, this, &Page::showState);
    connect(&queue, &QueueModel::opened, this,
            [this](const QueueModel::Ids& ids, const std::vector<std::string>& others) {
                if (ids.empty())
                    Q_EMIT complained(tr("No checkpoints were found there."));
                else if (!others.empty())
                    m_ui->passedOver->showMessage(
                        tr("Skipped %n file(s) that are no checkpoints: %1", nullptr, static_cast<int>(others.size()))
                            .arg(shown(formatNames(others, 4))),
                        Tone::Muted);
            });
    connect(&panel, &QueuePanel::selectionChanged, this, &ConvertPage::followSelection);
    connect(m_ui->options, &OptionsPanel::edited, this, &ConvertPage::editOption);
    connect(m_ui->options, &OptionsPanel::outdated, this, &Page::showState);
    connect(m_ui->options, &OptionsPanel::parallelJobsChanged, &runner, &QueueRunner::setParallelJobs);
    connect(m_ui->preset, &PresetBox::chosen, this, [this](const ConvertOptions& preset) {
        editJobs(
            tr("Choose a preset"), m_selected, [&](ConvertOptions& options) { applyPreset(options, preset); }, true);
    });
    connect(m_ui->details, &DetailsView::recipeEdited, this, [this](const QString& name, const RecipeEdit& edit) {
        if (const QueueRow* row = m_panel.current())
            editJobs(name, {row->id}, [&](ConvertOptions& options) { edit(options.recipe); }, false);
        showState();
    });
    connect(m_ui->details, &DetailsView::remedyWanted, &panel, &QueuePanel::applyRemedy);
    connect(&panel, &QueuePanel::clipFixWanted, this, [this](QueueRow::Id id) {
        editJobs(tr("Fix CLIP"), {id}, [](ConvertOptions& options) { options.recipe.fixClip = true; }, false);
    });
    connect(m_ui->useForAll, &QPushButton::clicked, this, &ConvertPage::useForAll);
    connect(m_ui->preset, &PresetBox::complained, this, &Page::complained);
    connect(m_ui->details, &DetailsView::complained, this, &Page::complained);
}

ConvertPage::~ConvertPage() = default;

Page::Intro ConvertPage::intro() const
{
    return {"convert",
            tr("Convert"),
            tr("Drop checkpoints or folders here"),
            tr("Tare keeps the weights, leaves out the optimizer and the pickled code, and writes a verified file. "
               "Nothing in a file is run, and your originals stay unless you say otherwise."),
            true,
            true,
            true};
}

bool ConvertPage::isEmpty() const
{
    return !m_watcher && std::ranges::none_of(queue().rows(), &QueueRow::isConversion);
}

QString ConvertPage::startLabel() const
{
    return std::ranges::count_if(queue().rows(), isDueToStart) > 1 ? tr("Convert all") : tr("Convert");
}

bool ConvertPage::canStart() const
{
    return std::ranges::any_of(queue().rows(), isDueToStart);
}

void ConvertPage::open(const std::vector<Path>& paths)
{
    queue().open(paths, [this] { return m_defaults; });
}

void ConvertPage::start()
{
    if (!m_ui->options->commit())
        return;
    const QueueModel::Ids due = queue().idsWhere(isDueToStart);
    const auto replacing = [this] {
        return queue().idsWhere([](const QueueRow& row) {
            return row.canRun() && (!row.report.replaced.empty() || !row.report.removals.empty());
        });
    };
    const QueueModel::Ids agreed = replacing();
    std::vector<InputFile> files;
    for (const QueueRow::Id id : agreed)
        std::ranges::copy(queue().find(id)->report.replaced, std::back_inserter(files));
    if (!Dialogs::confirmReplacing(this, files) || !confirmDeleting())
        return;
    // Previews arrive while the question is open, and the answer does not cover those.
    const QueueModel::Ids now = replacing();
    QueueModel::Ids ids;
    std::ranges::copy_if(due, std::back_inserter(ids), [&](QueueRow::Id id) {
        return std::ranges::contains(agreed, id) || !std::ranges::contains(now, id);
    });
    m_runner.start(ids);
}

bool ConvertPage::confirmDeleting()
{
    std::vector<std::string> names;
    for (const QueueRow& row : queue().rows()) {
        if (row.canRun() && std::ranges::contains(row.report.removals, Disposal::Delete, &Removal::disposal))
            names.push_back(row.report.input.filename().string());
    }
    return names.empty() ||
           Dialogs::confirm(this, tr("Delete %n original(s) for good?", nullptr, static_cast<int>(names.size())),
                            shown(formatNames(names, 8)) + QStringLiteral("\n\n") +
                                tr("Each goes only once its replacement is verified. This cannot be undone."),
                            tr("Delete"));
}

void ConvertPage::refresh()
{
    queue().reread(queue().idsWhere([](const QueueRow& row) { return row.state != JobState::Done; }));
}

void ConvertPage::clear()
{
    queue().remove(queue().idsWhere([](const QueueRow& row) { return !row.isActive(); }));
    m_undo.clear();
    m_ui->passedOver->hide();
}

void ConvertPage::watch(const Path& folder)
{
    if (m_watcher)
        m_watcher->stop();
    m_watcher = folder.empty() ? nullptr : new Watcher(folder, queue(), [this] { return m_defaults; }, this);
    showState();
}

void ConvertPage::find()
{
    m_ui->details->focusFilter();
}

std::optional<ConvertPage::ModelOnScreen> ConvertPage::modelUnder(QPoint place) const
{
    const QRect details(m_ui->details->mapToGlobal(QPoint()), m_ui->details->size());
    const auto [row, area] = m_ui->details->isVisible() && details.contains(place)
                                 ? std::pair(m_panel.current(), details)
                                 : m_panel.rowUnder(place);
    return isVisible() && takesFiles(row) ? std::optional(ModelOnScreen{row->id, area}) : std::nullopt;
}

void ConvertPage::dropOnModel(QueueRow::Id id, const Path& file)
{
    m_identifying.start(
        [file](JobControl& /*control*/) {
            const auto input = openInput(file);
            return identityOf(input->checkpoint, findModels(input->checkpoint, *input->checkpoint.root)).kind;
        },
        [this, file, id](const Result<ModelKind>& kind) {
            const QueueRow* row = queue().find(id);
            if (!takesFiles(row) ||
                (kind != ModelKind::Lora && (kind != ModelKind::Vae || !row->report.overview->takesVae))) {
                open({file});
                return;
            }
            m_panel.select({id});
            if (kind == ModelKind::Lora) {
                bake({}, {file});
                return;
            }
            editJobs(
                tr("Swap the VAE"), {id},
                [&](ConvertOptions& options) {
                    options.recipe.choice.remove.erase(Component::Vae);
                    options.recipe.choice.replace[Component::Vae] = file.string();
                },
                false);
        });
}

void ConvertPage::bake(const std::vector<Path>& bases, const std::vector<Path>& loras)
{
    const auto addAll = [loras](ConvertOptions& options) {
        for (const Path& file : loras)
            addLora(options.recipe, file.string());
    };
    if (!bases.empty()) {
        queue().open(bases, [this, addAll] {
            ConvertOptions options = m_defaults;
            addAll(options);
            return options;
        });
    } else if (takesFiles(m_panel.current())) {
        editJobs(tr("Add a LoRA"), {m_panel.current()->id}, addAll, false);
    } else {
        Q_EMIT complained(tr("A LoRA needs its base. Open that here first, or select both in the library."));
    }
}

void ConvertPage::offerLoras(std::vector<LoraList::Known> known) const
{
    m_ui->details->loras().setKnown(std::move(known));
}

QAction* ConvertPage::exportAction() const
{
    return m_ui->details->exportAction();
}

void ConvertPage::followSelection()
{
    m_ui->options->commit(); // what was typed belongs to the rows that were selected
    QueueModel::Ids selected = m_panel.selected();
    const QueueModel::Ids tasks = queue().idsWhere(std::not_fn(&QueueRow::isConversion));
    std::erase_if(selected, [&](QueueRow::Id id) { return std::ranges::contains(tasks, id); });
    if (std::exchange(m_selected, selected) != selected)
        m_ui->options->discardTyping();
    showState();
}

void ConvertPage::editJobs(const QString& name, const QueueModel::Ids& ids, const OptionsEdit& edit, bool alsoDefaults)
{
    const std::set<QueueRow::Id> chosen(ids.begin(), ids.end());
    OptionsState before{.defaults = m_defaults};
    for (const QueueRow& row : queue().rows()) {
        if (row.conversion && row.isEditable() && chosen.contains(row.id))
            before.jobs[row.id] = row.conversion->options;
    }
    OptionsState after = before;
    const Result<void> result = attempt({}, [&] {
        for (auto& [id, options] : after.jobs) {
            const ConvertOptions old = options;
            edit(options);
            if (old.outputFile != options.outputFile)
                matchExtension(options, true);
            reconcileFormat(options.recipe, old.recipe);
            matchExtension(options, false);
        }
        if (alsoDefaults) {
            edit(after.defaults);
            reconcileFormat(after.defaults.recipe, before.defaults.recipe);
        }
    });
    if (!result) {
        Q_EMIT complained(Wording::problem(result.error()));
        return;
    }
    std::erase_if(after.jobs, [&](const auto& job) { return job.second == before.jobs[job.first]; });
    std::erase_if(before.jobs, [&](const auto& job) { return !after.jobs.contains(job.first); });
    if (after == before)
        return;
    m_undo.push(new OptionsChange(name, before, after, [this](const OptionsState& state) {
        m_defaults = state.defaults;
        queue().reread(std::views::keys(state.jobs) | std::ranges::to<std::vector>(), [&](QueueRow& row) {
            if (row.conversion)
                row.conversion->options = state.jobs.at(row.id);
        });
        showState();
    }));
}

void ConvertPage::editOption(const Option& option, const Option::Values& values)
{
    if (m_selected.size() == 1 && isOneOf(option.key, {"exclude", "drop-meta", "remove"}))
        queue().change(m_selected, [&](QueueRow& row) { row.typedRemovals.insert(values.begin(), values.end()); });
    editJobs(
        tr("Change an option"), m_selected, [&](ConvertOptions& options) { option.set(options, values); },
        isGeneral(option) || (m_selected.empty() && option.isStored));
}

void ConvertPage::useForAll()
{
    const QueueRow* row = m_panel.current();
    if (!row || !row->conversion)
        return;
    const ConvertOptions source = row->conversion->options;
    editJobs(
        tr("Use for all files"), queue().idsWhere([](const QueueRow& other) { return other.state != JobState::Done; }),
        [&](ConvertOptions& options) {
            const Path own = options.outputFile;
            options = source;
            options.outputFile = own;
        },
        false);
}

void ConvertPage::showBody()
{
    m_ui->details->showRow(m_panel.current());
    showOptions();
    showForecast(m_panel.current());
    if (m_watcher)
        m_ui->watching->showMessage(tr("Watching %1 for new checkpoints.").arg(shown(m_watcher->folder().string())),
                                    Tone::Plain, tr("Stop watching"), [this] { watch({}); });
    else
        m_ui->watching->hide();
}

void ConvertPage::showOptions()
{
    const std::set<QueueRow::Id> chosen(m_selected.begin(), m_selected.end());
    const QueueRow* current = m_panel.current();
    std::vector<const ConvertOptions*> jobs;
    bool isEditable = false;
    bool othersDiffer = false;
    for (const QueueRow& row : queue().rows()) {
        if (!row.conversion)
            continue;
        if (chosen.contains(row.id)) {
            jobs.push_back(&row.conversion->options);
            isEditable = isEditable || row.isEditable();
        }
        if (current && current->conversion && row.isEditable() && row.state != JobState::Done)
            othersDiffer = othersDiffer || row.conversion->options.recipe != current->conversion->options.recipe ||
                           row.conversion->options.outputFolder != current->conversion->options.outputFolder;
    }
    m_ui->scope->setText(jobs.empty() ? tr("Options for new files")
                                      : tr("Options for %n file(s)", nullptr, static_cast<int>(jobs.size())));
    if (jobs.empty()) {
        jobs.push_back(&m_defaults);
        isEditable = true;
    }
    const bool areAlike = std::ranges::all_of(jobs, [&](const ConvertOptions* options) {
        return options->recipe == jobs.front()->recipe && options->hashName == jobs.front()->hashName;
    });
    m_ui->preset->showOptions(areAlike ? std::optional(*jobs.front()) : std::nullopt);
    m_ui->options->showOptions(jobs, jobs.size() == 1 && current ? current->report.overview.get() : nullptr);
    if (current && current->conversion)
        m_ui->options->setInputFolder(current->conversion->input.folder);
    m_ui->preset->setEnabled(isEditable);
    m_ui->options->setEnabled(isEditable);
    m_ui->useForAll->setVisible(othersDiffer);
}

void ConvertPage::showForecast(const QueueRow* row)
{
    const auto bytes = row && row->conversion ? row->outputBytes() : std::nullopt;
    m_ui->forecastBox->setVisible(bytes.has_value());
    if (!bytes)
        return;
    const Path path = row->report.folder.value_or(row->report.outputs.back().path);
    const double ratio = static_cast<double>(*bytes) / static_cast<double>(row->report.inputBytes);
    const int saved = qRound(100 - (100 * std::min(ratio, 2.0)));
    m_ui->forecast->setText(RowText::sizes(*row));
    QString change = saved > 0 ? tr("%1% smaller").arg(std::min(saved, 99)) : tr("%1% larger").arg(-saved);
    if (saved == 0 || saved <= -100)
        change = saved == 0 ? tr("About the same size") : tr("%1 times the size").arg(ratio, 0, 'f', 1);
    m_ui->saving->setText(change + u'\n' +
                          (row->report.removals.empty() ? tr("The original stays, so nothing is freed.")
                                                        : tr("It takes the original's place.")));
    m_ui->outputName->setText(shownName(path) +
                              (row->report.wholeOutputs().back().path.has_filename() ? QString() : QDir::separator()));
    m_ui->outputName->setToolTip(plainToolTip(shown(path.string())));
}

} // namespace tare
