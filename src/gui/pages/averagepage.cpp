#include "gui/pages/averagepage.h"

#include "formats/naming.h"
#include "gui/common/forms.h"
#include "tasks/average/averagejob.h"
#include "ui_averagepage.h"

#include "gui/common/pathedit.h"
#include "models/series.h"
#include <QSpinBox>

#include <iterator>

namespace tare {

AveragePage::AveragePage(QueueModel& queue)
    : JobPage(queue), m_ui(std::make_unique<Ui::AveragePage>()),
      m_table(
          [] { return QStringList{tr("Checkpoint"), tr("Metric"), tr("Ratio (double-click to edit)"), tr("Share")}; },
          std::bind_front(&AveragePage::cell, this), std::bind_front(&AveragePage::setRatio, this))
{
    setUpForm(*m_ui, body(), [this] { showState(); });
    setUpTable(m_ui->inputs, &m_table, {0, 3});
    connect(m_ui->inputs->selectionModel(), &QItemSelectionModel::currentChanged, this, &Page::showState,
            Qt::QueuedConnection);
    connect(m_ui->add, &QPushButton::clicked, this, &Page::filesWanted);
    connect(m_ui->remove, &QPushButton::clicked, this, [this] {
        m_inputs.erase(m_inputs.begin() + m_ui->inputs->currentIndex().row());
        refresh();
    });
    m_ui->options->build(For::average);
    connect(m_ui->options, &OptionsForm::changed, this, &AveragePage::refresh);
    connect(m_ui->mix, &QSlider::valueChanged, this, [this](int percent) {
        m_inputs.at(0).ratio = (100 - percent) / 100.0;
        m_inputs.at(1).ratio = percent / 100.0;
        refresh();
    });
}

AveragePage::~AveragePage() = default;

Page::Intro AveragePage::intro() const
{
    return {
        "merge",
        tr("Merge and average"),
        tr("Drop several checkpoints of one model"),
        tr("Tare writes the mean of their weights, which often scores better than any one of them. Give each a ratio "
           "for a weighted merge, or take only the best few."),
        true,
        true};
}

void AveragePage::open(const std::vector<Path>& paths)
{
    std::ranges::copy(paths, std::back_inserter(m_given));
    m_searching.start(
        [given = m_given](JobControl& control) { return findInputs(given, control.poll(), Steps::Each); },
        [this](const Result<std::vector<Found>>& found) {
            m_given.clear();
            if (!found) {
                Q_EMIT complained(Wording::problem(found.error()));
                return;
            }
            for (const Found& input : *found) {
                // A run stands for its checkpoints, and not for its final model.
                const auto liesInIt = [&](const Found& other) {
                    return other.path.parent_path() == input.path && seriesOf(other.path.filename().string());
                };
                if (!input.skipReason && !(input.isModelFolder && std::ranges::any_of(*found, liesInIt)) &&
                    !std::ranges::contains(m_inputs, input.path, &Entry::path))
                    m_inputs.push_back(
                        {.path = input.path, .isFromFolder = !input.isNamed, .isModelFolder = input.isModelFolder});
            }
            if (isEmpty())
                Q_EMIT complained(tr("No checkpoints were found there."));
            refresh();
        });
}

void AveragePage::clear()
{
    m_searching.cancel();
    m_given.clear();
    m_inputs.clear();
    outputField()->clear();
    refresh();
}

Path AveragePage::output() const
{
    const Path typed = outputField()->path();
    return typed.empty() ? m_inputs.front().path.parent_path() / defaultName() : typed;
}

std::function<Job(JobControl&)> AveragePage::jobMaker() const
{
    GivenOptions given = m_ui->options->given();
    given.values["output"] = {output().string()};
    if (!given.has("best")) // their controls are about to be hidden
        std::erase_if(given.values, [](const auto& pair) { return pair.first == "metric" || pair.first == "prefer"; });
    return [given, entries = m_inputs](JobControl& control) {
        AverageOptions options = averageOptionsFrom(given);
        options.leavesOutCopies = std::ranges::all_of(entries, [](const Entry& entry) { return entry.ratio == 1; });
        for (const Entry& entry : entries) {
            options.inputs.push_back(entry.path);
            if (entry.isFromFolder)
                options.foundInFolders.insert(entry.path);
            if (options.best == 0 && options.last == 0 && !options.leavesOutCopies)
                options.ratios.push_back(entry.ratio);
        }
        return averageJob(options, control);
    };
}

int AveragePage::countOf(std::string_view key) const
{
    return m_ui->options->control<QSpinBox>(key)->value();
}

const char* AveragePage::defaultName() const
{
    const std::string layout = m_ui->options->given().value("layout");
    const bool areFolders = !isEmpty() && std::ranges::all_of(m_inputs, &Entry::isModelFolder);
    return layout == "folder" || (layout.empty() && areFolders) ? "average" : "average.safetensors";
}

Text AveragePage::title() const
{
    return Text::tr("Average into %1").with(withOwnName(output()).filename().string());
}

Cell AveragePage::cell(std::size_t row, int column) const
{
    const Entry& entry = m_inputs[row];
    const bool takesAll = takenCount() == 0;
    if (column == 2)
        return {.text = takesAll ? QString::number(entry.ratio) : QString(), .isNumber = true, .isEditable = takesAll};
    const auto ingredients = report().ledger ? std::span(report().ledger->ingredients) : std::span<const Ingredient>();
    const auto planned = std::ranges::find(ingredients, entry.path.string(), &Ingredient::file);
    const bool isLeftOut = planned != ingredients.end() && !planned->leftOut.empty();
    const Tone tone = isLeftOut ? Tone::Muted : Tone::Plain;
    if (column == 0)
        return {shownName(entry.path), tone};
    if (planned == ingredients.end())
        return {};
    if (column == 1)
        return {planned->metric ? shown(planned->metricName) + u' ' + shownNumber(*planned->metric) : QString(), tone};
    return Cell::number(
        isLeftOut ? shown(planned->leftOut) : QStringLiteral("%1%").arg(100 * planned->share, 0, 'f', 1), tone);
}

void AveragePage::setRatio(std::size_t row, const QString& text)
{
    const std::optional<double> ratio = typedNumber(text);
    if (!ratio) {
        Q_EMIT complained(tr("A ratio must be a number, such as 0.7."));
        return;
    }
    m_inputs[row].ratio = *ratio;
    refresh();
}

void AveragePage::showBody()
{
    m_table.showRows(m_inputs.size());
    m_ui->name->setText(tr("Average of %n checkpoint(s)", nullptr,
                           takenCount() > 0 ? takenCount() : static_cast<int>(m_inputs.size())));
    m_ui->description->setText(description());
    m_ui->remove->setEnabled(m_ui->inputs->currentIndex().isValid());
    for (const char* key : {"metric", "prefer"})
        m_ui->options->setShown(key, countOf("best") > 0);
    outputField()->setPlaceholderText(QString::fromLatin1(defaultName()));
    if (!isEmpty())
        outputField()->setBase(m_inputs.front().path.parent_path());
    m_ui->notes->setNotes(notes());
    showMix();
    showForecast();
}

PathEdit* AveragePage::outputField() const
{
    return m_ui->options->control<PathEdit>("output");
}

void AveragePage::showMix()
{
    const double sum = m_inputs.size() == 2 && takenCount() == 0 ? m_inputs[0].ratio + m_inputs[1].ratio : 0;
    m_ui->mixBox->setVisible(sum > 0);
    if (sum <= 0)
        return;
    const int percent = qRound(std::clamp(100 * m_inputs[1].ratio / sum, -1e6, 1e6));
    const QSignalBlocker quiet(m_ui->mix);
    m_ui->mix->setValue(percent);
    m_ui->mixA->setText(QStringLiteral("%1  %2%").arg(shownName(m_inputs[0].path), QString::number(100 - percent)));
    m_ui->mixB->setText(QStringLiteral("%1%  %2").arg(QString::number(percent), shownName(m_inputs[1].path)));
}

void AveragePage::showForecast()
{
    const std::vector<Report::OutputFile> outputs =
        report().error ? std::vector<Report::OutputFile>() : report().wholeOutputs();
    m_ui->forecastBox->setVisible(!outputs.empty());
    if (outputs.empty())
        return;
    m_ui->forecast->setText(shownBytes(outputs.front().bytes));
    m_ui->outputName->setText(shownName(withOwnName(outputs.front().path)));
}

} // namespace tare
