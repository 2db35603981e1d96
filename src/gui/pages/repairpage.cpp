#include "gui/pages/repairpage.h"

#include "checkpoint/globals.h"
#include "gui/common/dialogs.h"
#include "gui/common/forms.h"
#include "tasks/repair/repairjob.h"
#include "ui_repairpage.h"

#include "gui/common/pathedit.h"
#include <QCheckBox>
#include <QPlainTextEdit>

namespace tare {

RepairPage::RepairPage(QueueModel& queue)
    : JobPage(queue), m_ui(std::make_unique<Ui::RepairPage>()),
      m_table(
          [] { return QStringList{tr("The file refers to"), tr("New name (double-click to edit)")}; },
          std::bind_front(&RepairPage::referenceCell, this),
          [this](std::size_t row, const QString& name) { rename(m_references[row], name.trimmed().toStdString()); }),
      m_lostTable([] { return QStringList{tr("Lost tensors")}; },
                  [this](std::size_t row, int /*column*/) { return Cell{shown(m_lost[row])}; })
{
    setUpForm(*m_ui, body(), [this] { showState(); });
    setUpTable(m_ui->references, &m_table, {0, 1});
    m_ui->references->setTextElideMode(Qt::ElideMiddle);
    setUpTable(m_ui->lost, &m_lostTable, {0});
    m_ui->options->build(For::repair);
    connect(m_ui->options->control<QCheckBox>("salvage"), &QCheckBox::toggled, this, [this](bool isOn) {
        m_isSalvage = isOn;
        forgetReport();
        refresh();
    });
    connect(m_ui->references->selectionModel(), &QItemSelectionModel::currentChanged, this, &Page::showState,
            Qt::QueuedConnection);
    connect(m_ui->moveModule, &QPushButton::clicked, this, &RepairPage::moveModule);
    connect(m_ui->reset, &QPushButton::clicked, this, [this] {
        m_moves.clear();
        refresh();
    });
    connect(m_ui->options, &OptionsForm::changed, this, &RepairPage::refresh);
}

RepairPage::~RepairPage() = default;

Page::Intro RepairPage::intro() const
{
    return {"repair", tr("Repair"), tr("Drop a checkpoint that no longer loads"),
            tr("If Python says that a module or a class is missing, the code has moved since the file was saved. Tare "
               "writes a copy that uses the new names, and changes nothing else. From a file that is cut short or "
               "damaged, it salvages the intact tensors.")};
}

void RepairPage::open(const std::vector<Path>& paths)
{
    clear();
    m_input = paths.front();
    if (paths.size() > 1)
        Q_EMIT complained(tr("This page takes one file at a time, so only the first was opened."));
    outputField()->setBase(m_input.parent_path());

    // Apart from the preview, which has no references to show as long as it fails.
    m_listing.start([path = m_input](JobControl& /*control*/) { return byRisk(openInput(path)->checkpoint.globals); },
                    [this](const Result<std::vector<std::string>>& names) {
                        m_references = names.value_or(std::vector<std::string>());
                        showState();
                    });
    refresh();
}

void RepairPage::salvage(const Path& file)
{
    open({file});
    m_ui->options->control<QCheckBox>("salvage")->setChecked(true);
}

void RepairPage::clear()
{
    m_listing.cancel();
    m_input.clear();
    m_references.clear();
    m_moves.clear();
    m_ui->options->control<QPlainTextEdit>("drop")->clear();
    outputField()->clear();
    outputField()->setPlaceholderText({});
    m_ui->options->control<QCheckBox>("salvage")->setChecked(false);
    refresh();
}

std::function<Job(JobControl&)> RepairPage::jobMaker() const
{
    GivenOptions given = m_ui->options->given();
    if (given.has("salvage"))
        given.values.erase("drop");
    RepairOptions options = repairOptionsFrom(m_input, given);

    for (const auto& [from, to] : m_moves)
        options.recipe.moves.push_back({from, to});

    return [options](JobControl& /*control*/) { return repairJob(options); };
}

Text RepairPage::title() const
{
    return Text::tr("Repair %1").with(m_input.filename().string());
}

Cell RepairPage::referenceCell(std::size_t row, int column) const
{
    const std::string& name = m_references[row];
    if (column == 0)
        return {shown(name), toneOf(riskOf(name))};
    Reference result{name, m_moves.contains(name) ? m_moves.at(name) : name};
    if (const auto& ledger = report().ledger) {
        const auto planned = std::ranges::find(ledger->references, name, &Reference::name);
        result = planned == ledger->references.end() ? result : *planned;
    }
    if (result.newName.empty())
        return {tr("no longer needed"), Tone::Muted};
    return {.text = shown(result.newName),
            .tone = result.newName == name ? Tone::Muted : Tone::Success,
            .isEditable = true};
}

void RepairPage::rename(const std::string& from, const std::string& to)
{
    if (to.empty() || to == from)
        m_moves.erase(from);
    else
        m_moves[from] = to;
    refresh();
}

void RepairPage::moveModule()
{
    const std::string name = m_references[currentRowOf(m_ui->references).value_or(0)];
    const std::string module = name.substr(0, name.rfind('.'));
    if (const auto to =
            Dialogs::askText(this, tr("Move a module"), tr("Everything in %1 is now in:").arg(shown(module)),
                             m_moves.contains(module) ? m_moves[module] : module))
        rename(module, *to);
}

void RepairPage::showBody()
{
    m_table.showRows(m_references.size());
    m_lost = m_isSalvage && report().ledger ? lostIn(*report().ledger) : std::vector<std::string>();
    m_lostTable.showRows(m_lost.size());
    m_ui->views->setCurrentIndex(m_isSalvage ? 1 : 0);
    m_ui->options->control<QPlainTextEdit>("drop")->setEnabled(!m_isSalvage);
    if (outputField()->text().isEmpty() && !report().outputs.empty())
        outputField()->setPlaceholderText(shownName(report().outputs.front().path));
    m_ui->name->setText(shownName(m_input));
    m_ui->description->setText(description());
    m_ui->moveModule->setEnabled(m_ui->references->currentIndex().isValid());
    m_ui->reset->setEnabled(!m_moves.empty());
    if (const auto& error = report().error; error && error->code == Error::Code::Ambiguous) {
        m_ui->notes->setNotes({{tr("No known repair fits this file. Give the class that Python misses its new name, or "
                                   "select it and move its whole module.")}});
    } else {
        m_ui->notes->setNotes(notes());
    }
}

PathEdit* RepairPage::outputField() const
{
    return m_ui->options->control<PathEdit>("output");
}

} // namespace tare
