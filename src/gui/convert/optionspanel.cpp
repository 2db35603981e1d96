#include "gui/convert/optionspanel.h"

#include "gui/common/dialogs.h"
#include "gui/common/forms.h"
#include "gui/common/qtext.h"
#include "gui/common/wording.h"
#include "ui_optionspanel.h"

#include "gui/common/pathedit.h"
#include <QCheckBox>
#include <QComboBox>
#include <QPlainTextEdit>

namespace tare {
namespace {

using Words = Option::Values;

constexpr int typingPauseMs = 500;

/// Nothing if the jobs differ.
std::optional<Words> commonValues(const Option& option, const std::vector<const ConvertOptions*>& jobs)
{
    const Words first = option.get(*jobs.front());
    const bool isCommon =
        std::ranges::all_of(jobs, [&](const ConvertOptions* options) { return option.get(*options) == first; });
    return isCommon ? std::optional(first) : std::nullopt;
}

} // namespace

OptionsPanel::OptionsPanel(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::OptionsPanel>())
{
    setUpForm(*m_ui, this, [this] {
        showFixedDestinations();
        showProblem();
        showDevice();
    });
    m_ui->mainOptions->build(For::convert, OptionsForm::Sections::Main, {"weights", "out-dir"});
    m_ui->furtherOptions->build(For::convert, OptionsForm::Sections::Further);
    m_model = m_ui->mainOptions->control<QComboBox>("weights");
    m_destination = m_ui->mainOptions->control<QComboBox>("out-dir");
    m_outputFile = m_ui->furtherOptions->control<PathEdit>("output");
    m_destination->addItems(QStringList(2));
    showFixedDestinations();
    for (const OptionsForm* form : {m_ui->mainOptions, m_ui->furtherOptions}) {
        for (const OptionsForm::Control& control : form->controls())
            bind(control.widget, *control.option);
    }

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(typingPauseMs);
    connect(&m_typingPause, &QTimer::timeout, this, &OptionsPanel::commit);
    connect(m_ui->jobs, &QSpinBox::valueChanged, this, &OptionsPanel::parallelJobsChanged);
    connect(m_ui->more, &QToolButton::toggled, this, [this](bool isOpen) {
        m_ui->more->setArrowType(isOpen ? Qt::DownArrow : Qt::RightArrow);
        m_ui->advanced->setVisible(isOpen);
        findDevice();
    });
    m_ui->jobs->installEventFilter(this);
    m_ui->advanced->hide();
    showProblem();
}

OptionsPanel::~OptionsPanel() = default;

void OptionsPanel::bind(QWidget* control, const Option& option)
{
    m_controls.emplace_back(control, &option);
    control->installEventFilter(this);
    const auto report = [this, control, &option] { Q_EMIT edited(option, valuesIn(control)); };
    const auto noteTyping = [this, control] {
        m_typed.insert(m_lastTyped = control);
        m_typingPause.start();
    };
    if (control == m_model) {
        connect(m_model, &QComboBox::activated, this, [this, &option](int index) {
            Q_EMIT edited(option, Words(m_models[static_cast<std::size_t>(index)]));
        });
    } else if (control == m_destination) {
        connect(m_destination, &QComboBox::activated, this, &OptionsPanel::chooseDestination);
    } else if (const auto* box = qobject_cast<QComboBox*>(control)) {
        connect(box, &QComboBox::activated, this, report);
    } else if (const auto* check = qobject_cast<QCheckBox*>(control)) {
        connect(check, &QCheckBox::clicked, this, report);
    } else if (const auto* number = qobject_cast<QSpinBox*>(control)) {
        connect(number, &QSpinBox::valueChanged, this, report);
    } else if (const auto* line = qobject_cast<QLineEdit*>(control)) {
        connect(line, &QLineEdit::textEdited, this, noteTyping);
    } else if (const auto* lines = qobject_cast<QPlainTextEdit*>(control)) {
        connect(lines, &QPlainTextEdit::textChanged, this, noteTyping);
    }
}

bool OptionsPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusOut) {
        m_lastTyped = nullptr;
        commit();
    }
    // Scrolling the panel must not change the option that passes under the pointer.
    if (event->type() != QEvent::Wheel || watched->inherits("QPlainTextEdit"))
        return false;
    event->ignore();
    return true;
}

bool OptionsPanel::commit()
{
    m_typingPause.stop();
    m_problem.reset();
    for (const auto& [control, option] : m_controls) {
        if (!m_typed.contains(control))
            continue;
        const Words values = valuesIn(control);
        ConvertOptions trial;
        const auto& set = option->set;
        if (const Result<void> tried = attempt({}, [&] { set(trial, values); }); !tried) {
            m_problem = tried.error();
            continue;
        }
        Q_EMIT edited(*option, values);
        m_typed.erase(control);
    }
    showProblem();
    return !m_problem;
}

void OptionsPanel::discardTyping()
{
    m_typed.clear();
    m_lastTyped = nullptr;
    commit();
}

void OptionsPanel::showProblem()
{
    QList<Note> notes;
    if (m_problem)
        notes.append({shown(m_problem->explanation()), Tone::Error});
    m_ui->problem->setNotes(notes);
}

void OptionsPanel::showOptions(const std::vector<const ConvertOptions*>& jobs, const Overview* overview)
{
    for (const auto& [control, option] : m_controls) {
        const std::optional<Words> values = commonValues(*option, jobs);
        if (control == m_model)
            showModels(overview, values);
        else if (control == m_destination)
            showDestination(values);
        else if (!m_typed.contains(control) && (!control->hasFocus() || m_lastTyped != control))
            showValues(control, values);
    }
    const auto concernsScales = [](const ConvertOptions* options) {
        const Recipe& recipe = options->recipe;
        return recipe.scaled || std::ranges::any_of(allComponents, [&](Component part) {
                   return isFloat8(recipe.precisionFor(part).value_or(DType::Bool));
               });
    };
    m_ui->mainOptions->setShown("scaled", std::ranges::any_of(jobs, concernsScales));
    const bool isOneFile = jobs.size() == 1 && overview;
    m_outputFile->setEnabled(isOneFile || !jobs.front()->outputFile.empty());
    m_destination->setEnabled(jobs.size() > 1 || jobs.front()->outputFile.empty());
}

void OptionsPanel::showModels(const Overview* overview, const std::optional<Words>& chosen)
{
    std::vector<Words> models{{}};
    QStringList labels{tr("Automatic")};
    const auto offer = [&](const std::string& path, const QString& label) {
        if (!std::ranges::contains(models, Words{path})) {
            models.push_back({path});
            labels << label;
        }
    };
    const std::vector<std::string> members = overview ? overview->members : std::vector<std::string>();
    for (const std::string& member : members)
        offer(member, shown(member));
    overview = members.empty() ? overview : nullptr;
    const bool hasSeveral = overview && (overview->models.size() > 1 || overview->hasTensorsBeside);
    if (hasSeveral)
        offer("/", tr("All, under their own prefixes"));
    for (const WeightsChoice& choice : overview ? overview->choices : std::vector<WeightsChoice>())
        offer(shownPath(choice.path), tr("%1 (%2)").arg(shown(shownPath(choice.path)), shownBytes(choice.bytes)));
    if (chosen && !chosen->empty())
        offer(chosen->front(), shown(chosen->front()));

    QComboBox* box = m_model;
    if (box->property("labels") != labels) { // or an open list would close with every update
        box->setProperty("labels", labels);
        box->clear();
        box->addItems(labels);
    }
    box->setCurrentIndex(chosen ? static_cast<int>(std::ranges::find(models, *chosen) - models.begin()) : -1);
    m_models = std::move(models);
    const bool hasChoice = hasSeveral || !members.empty() || (overview && overview->choices.size() > 2) ||
                           chosen != Words() || m_ui->more->isChecked();
    m_ui->mainOptions->setShown("weights", hasChoice);
}

void OptionsPanel::showFixedDestinations()
{
    m_destination->setItemText(0, tr("Beside each input"));
    m_destination->setItemText(1, tr("Choose a folder…"));
}

/// Those two entries stay first, and the folders used so far follow.
void OptionsPanel::showDestination(const std::optional<Words>& folder)
{
    QComboBox* box = m_destination;
    if (!folder || folder->empty()) {
        box->setCurrentIndex(folder ? 0 : -1);
        return;
    }
    const QString name = fromPath(folder->front());
    if (box->findData(name) < 0) {
        box->addItem(shownName(folder->front()), name);
        box->setItemData(box->count() - 1, plainToolTip(shown(folder->front())), Qt::ToolTipRole);
    }
    box->setCurrentIndex(box->findData(name));
}

void OptionsPanel::chooseDestination(int index)
{
    const Path folder =
        index == 1 ? Dialogs::chooseFolder(this, tr("Save to")) : toPath(m_destination->itemData(index).toString());
    if (index != 1 || !folder.empty())
        Q_EMIT edited(*findOption("out-dir"), folder.empty() ? Words() : Words{folder.string()});
    else
        Q_EMIT outdated();
}

void OptionsPanel::setInputFolder(const Path& folder)
{
    m_outputFile->setBase(folder);
}

void OptionsPanel::setParallelJobs(int count)
{
    m_ui->jobs->setValue(count);
}

/// Only once it is on show, since the search may load libtorch.
void OptionsPanel::findDevice()
{
    Q_EMIT outdated();
    if (m_gpu || m_gpuSearch.isRunning())
        return;
    m_gpuSearch.start([](JobControl& /*control*/) { return findGpu(); },
                      [this](const Result<Result<std::string>>& gpu) {
                          m_gpu = gpu ? *gpu : std::unexpected(gpu.error());
                          showDevice();
                      });
    showDevice();
}

void OptionsPanel::showDevice()
{
    if (!m_gpu)
        m_ui->gpu->setText(tr("Looking for a GPU…"));
    else
        m_ui->gpu->setText(*m_gpu ? tr("GPU: %1").arg(shown(**m_gpu)) : shown(m_gpu->error().cause));
}

} // namespace tare
