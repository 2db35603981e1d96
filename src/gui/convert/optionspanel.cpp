#include "gui/convert/optionspanel.h"

#include "gui/common/dialogs.h"
#include "gui/common/forms.h"
#include "gui/common/qtext.h"
#include "gui/common/wording.h"
#include "ui_optionspanel.h"

namespace tare {
namespace {

using Words = Setting::Values;

constexpr int typingPauseMs = 500;

/// Nothing if the jobs differ.
std::optional<Words> commonValues(const Setting& setting, const std::vector<const ConvertOptions*>& jobs)
{
    const Words first = setting.get(*jobs.front());
    const bool isCommon =
        std::ranges::all_of(jobs, [&](const ConvertOptions* options) { return setting.get(*options) == first; });
    return isCommon ? std::optional(first) : std::nullopt;
}

const char* textPropertyOf(const QWidget* field)
{
    return field->inherits("QLineEdit") ? "text" : "plainText";
}

Words typedValues(const QWidget* field)
{
    if (const auto* edit = qobject_cast<const PathEdit*>(field))
        return edit->path().empty() ? Words() : Words{edit->path().string()};
    return linesOf(field->property(textPropertyOf(field)).toString());
}

void showValues(QWidget* control, const Setting& setting, const std::optional<Words>& values)
{
    const QSignalBlocker quiet(control);
    if (auto* box = qobject_cast<QComboBox*>(control)) {
        box->setCurrentIndex(
            values ? static_cast<int>(std::ranges::find(setting.words, values->front()) - setting.words.begin()) : -1);
    } else if (auto* check = qobject_cast<QCheckBox*>(control)) {
        const Qt::CheckState state = values == Words{"true"} ? Qt::Checked : Qt::Unchecked;
        check->setCheckState(values ? state : Qt::PartiallyChecked);
        check->setTristate(!values);
    } else if (typedValues(control) != values.value_or(Words())) {
        control->setProperty(textPropertyOf(control), QString::fromStdString(join(values.value_or(Words()), "\n")));
    }
}

} // namespace

OptionsPanel::OptionsPanel(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::OptionsPanel>())
{
    setUpForm(*m_ui, this, [this] {
        showProblem();
        showDevice();
    });
    for (QWidget* control : findChildren<QWidget*>()) {
        if (const Setting* setting = findSetting(control->property("setting").toString().toStdString()))
            bind(control, *setting);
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

void OptionsPanel::bind(QWidget* control, const Setting& setting)
{
    m_controls.emplace_back(control, &setting);
    control->installEventFilter(this);
    const auto noteTyping = [this, control] {
        m_typed.insert(m_lastTyped = control);
        m_typingPause.start();
    };
    if (control == m_ui->model) {
        connect(m_ui->model, &QComboBox::activated, this, [this, &setting](int index) {
            Q_EMIT edited(setting, Words(m_models[static_cast<std::size_t>(index)]));
        });
    } else if (control == m_ui->destination) {
        connect(m_ui->destination, &QComboBox::activated, this, &OptionsPanel::chooseDestination);
    } else if (const auto* box = qobject_cast<QComboBox*>(control)) {
        connect(box, &QComboBox::activated, this, [this, &setting](int index) {
            Q_EMIT edited(setting, {setting.words.at(static_cast<std::size_t>(index))});
        });
    } else if (const auto* check = qobject_cast<QCheckBox*>(control)) {
        connect(check, &QCheckBox::clicked, this,
                [this, &setting](bool isOn) { Q_EMIT edited(setting, {isOn ? "true" : "false"}); });
    } else if (const auto* line = qobject_cast<QLineEdit*>(control)) {
        connect(line, &QLineEdit::textEdited, this, noteTyping);
    } else if (const auto* lines = qobject_cast<QPlainTextEdit*>(control)) {
        connect(lines, &QPlainTextEdit::textChanged, this, noteTyping);
        control->setFixedHeight((2 * fontMetrics().lineSpacing()) + 14);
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
    for (const auto& [control, setting] : m_controls) {
        if (!m_typed.contains(control))
            continue;
        const Words values = typedValues(control);
        ConvertOptions trial;
        const auto& set = setting->set;
        if (const Result<void> tried = attempt({}, [&] { set(trial, values); }); !tried) {
            m_problem = tried.error();
            continue;
        }
        Q_EMIT edited(*setting, values);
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
        notes.append({Wording::advice(m_problem->cause) + u' ' + Wording::advice(m_problem->remedy), Tone::Error});
    m_ui->problem->setNotes(notes);
}

void OptionsPanel::showOptions(const std::vector<const ConvertOptions*>& jobs, const Overview* overview)
{
    for (const auto& [control, setting] : m_controls) {
        const std::optional<Words> values = commonValues(*setting, jobs);
        if (control == m_ui->model)
            showModels(overview, values);
        else if (control == m_ui->destination)
            showDestination(values);
        else if (!m_typed.contains(control) && (!control->hasFocus() || m_lastTyped != control))
            showValues(control, *setting, values);
    }
    const bool isOneFile = jobs.size() == 1 && overview;
    m_ui->outputFile->setEnabled(isOneFile || !jobs.front()->outputFile.empty());
    m_ui->destination->setEnabled(jobs.size() > 1 || jobs.front()->outputFile.empty());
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
    const bool hasSeveral = overview && (overview->models.size() > 1 || overview->hasTensorsBeside);
    if (hasSeveral)
        offer("/", tr("All, under their own prefixes"));
    for (const WeightsChoice& choice : overview ? overview->choices : std::vector<WeightsChoice>())
        offer(shownPath(choice.path), tr("%1 (%2)").arg(shown(shownPath(choice.path)), shownBytes(choice.bytes)));
    if (chosen && !chosen->empty())
        offer(chosen->front(), shown(chosen->front()));

    QComboBox* box = m_ui->model;
    if (box->property("labels") != labels) { // or an open list would close with every update
        box->setProperty("labels", labels);
        box->clear();
        box->addItems(labels);
    }
    box->setCurrentIndex(chosen ? static_cast<int>(std::ranges::find(models, *chosen) - models.begin()) : -1);
    m_models = std::move(models);
    const bool hasChoice =
        hasSeveral || (overview && overview->choices.size() > 2) || chosen != Words() || m_ui->more->isChecked();
    m_ui->modelLabel->setVisible(hasChoice);
    box->setVisible(hasChoice);
}

/// The form's two entries stay first, and the folders used so far follow.
void OptionsPanel::showDestination(const std::optional<Words>& folder)
{
    QComboBox* box = m_ui->destination;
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
        index == 1 ? Dialogs::chooseFolder(this, tr("Save to")) : toPath(m_ui->destination->itemData(index).toString());
    if (index != 1 || !folder.empty())
        Q_EMIT edited(*findSetting("out-dir"), folder.empty() ? Words() : Words{folder.string()});
    else
        Q_EMIT outdated();
}

void OptionsPanel::setInputFolder(const Path& folder)
{
    m_ui->outputFile->setBase(folder);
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
