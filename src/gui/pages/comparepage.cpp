#include "gui/pages/comparepage.h"

#include "gui/common/forms.h"
#include "ui_comparepage.h"

#include <iterator>
#include <limits>

namespace tare {

ComparePage::ComparePage(QueueModel& queue)
    : Page(queue), m_ui(std::make_unique<Ui::ComparePage>()),
      m_table(
          [] {
              return QStringList{tr("Name"),           QStringLiteral("A"), QStringLiteral("B"),
                                 tr("Largest change"), tr("Relative"),      tr("Cosine")};
          },
          std::bind_front(&ComparePage::cell, this))
{
    setUpForm(*m_ui, body(), [this] { showState(); });
    setUpTable(m_ui->rows, &m_table, {0});
    m_ui->rows->setTextElideMode(Qt::ElideMiddle);
    m_ui->options->build(For::compare);
    connect(m_ui->options, &OptionsForm::changed, this, &ComparePage::forgetResult);

    connect(m_ui->swap, &QPushButton::clicked, this, [this] {
        std::ranges::reverse(m_files);
        refresh();
    });
    connect(m_ui->onlyDifferences, &QCheckBox::toggled, this, &ComparePage::listRows);
    connect(m_ui->chart, &BarChart::barClicked, this, &ComparePage::showLayer);
    connect(m_ui->rows->selectionModel(), &QItemSelectionModel::currentChanged, this, &ComparePage::showChart,
            Qt::QueuedConnection);
}

ComparePage::~ComparePage() = default;

Page::Intro ComparePage::intro() const
{
    return {"compare",
            tr("Compare"),
            tr("Drop two checkpoints"),
            tr("Tare compares their weights, whatever their formats, and shows which layers changed and by how much."),
            true,
            true};
}

void ComparePage::open(const std::vector<Path>& paths)
{
    if (paths.size() > 2)
        Q_EMIT complained(tr("This page takes two files, so only the first two were opened."));
    m_files.resize(paths.size() > 1 ? 0 : std::min<std::size_t>(m_files.size(), 1));
    std::copy_n(paths.begin(), std::min<std::size_t>(paths.size(), 2), std::back_inserter(m_files));
    refresh();
}

void ComparePage::refresh()
{
    forgetResult();
    start();
}

void ComparePage::clear()
{
    m_files.clear();
    forgetResult();
}

void ComparePage::forgetResult()
{
    m_isQueued = false;
    m_due = nullptr;
    m_result.reset();
    m_problem.reset();
    listRows();
}

CompareOptions ComparePage::options() const
{
    GivenOptions given = m_ui->options->given();
    if (given.has("tolerance")) // a decimal comma will do too
        std::ranges::replace(given.values["tolerance"].back(), ',', '.');
    return compareOptionsFrom(m_files[0], m_files[1], given);
}

void ComparePage::start()
{
    if (!canStart())
        return;
    const Result<CompareOptions> given = attempt({}, [this] { return options(); });
    if (!given) {
        Q_EMIT complained(Wording::problem(given.error()));
        return;
    }

    forgetResult();
    m_isQueued = true;
    m_due = std::make_shared<std::optional<Comparison>>();
    const auto work = [chosen = *given, due = m_due](JobControl& control) {
        Result<Comparison> result = compareFiles(chosen, control);
        if (!result)
            return Task::failure(chosen.a.path, result.error());
        Text verdict = result->isSame() ? Text::tr("They are the same") : Text::tr("They differ");
        if (result->roundedTo())
            verdict = describeComparison(*result).front();
        *due = std::move(*result);
        return Task::Outcome{{.status = Report::Status::Done, .input = chosen.a.path}, verdict};
    };
    enqueue({Text::tr("Compare %1 and %2").with(m_files[0].filename().string(), m_files[1].filename().string()), work},
            {.input = m_files[0]}, [this, due = m_due](const Report& report) {
                if (due != m_due)
                    return;
                m_isQueued = false;
                m_problem = report.error;
                m_result = *due ? std::shared_ptr<const Comparison>(due, &**due) : nullptr;
                listRows();
            });
    showState();
}

void ComparePage::listRows()
{
    m_shown.clear();
    for (std::size_t at = 0; m_result && at < m_result->rows.size(); ++at) {
        if (!m_ui->onlyDifferences->isChecked() || m_result->rows[at].state > Comparison::State::Tolerated)
            m_shown.push_back(at);
    }
    showState();
}

Cell ComparePage::cell(std::size_t row, int column) const
{
    using State = Comparison::State;
    const Comparison::Row& entry = m_result->rows[m_shown[row]];
    const Tone tone = entry.state <= State::Tolerated ? Tone::Muted : Tone::Plain;
    if (column == 0)
        return {shown(entry.name()), tone};
    if (column <= 2) {
        const auto& side = column == 1 ? entry.a : entry.b;
        if (!side)
            return {tr("missing"), Tone::Warning};
        if (column == 2 && side->dtype && entry.a && entry.a->dtype &&
            entry.a->shape == side->shape) // leaves room for the names
            return {shown(shortNameOf(*side->dtype)), tone};
        return {side->dtype ? Wording::shape(side->shape) + u' ' + shown(shortNameOf(*side->dtype))
                            : shown(side->value).left(40),
                tone};
    }
    if (entry.state == State::Same || !entry.a || !entry.b)
        return Cell::number(column == 3 && entry.state == State::Same ? tr("same") : QString(), tone);
    if (!entry.difference || !entry.isNumeric)
        return Cell::number(column == 3 ? tr("different") : QString(), Tone::Warning);
    const Difference& difference = *entry.difference;
    if (column == 3)
        return difference.nonFinite > 0 ? Cell::number(tr("NaN or inf"), Tone::Error)
                                        : Cell::number(shownNumber(difference.maxAbs), tone);
    return Cell::number(column == 4 ? shownNumber(difference.relative()) : QString::number(difference.cosine(), 'f', 6),
                        tone);
}

void ComparePage::showChart()
{
    const bool hasLayers = m_result && !m_result->layers.empty();
    m_ui->chartBox->setVisible(hasLayers);
    if (!hasLayers)
        return;
    const auto& layers = m_result->layers;
    std::vector<double> changes;
    changes.reserve(layers.size());
    for (const Comparison::Layer& layer : layers)
        changes.push_back(layer.difference.nonFinite > 0 ? std::numeric_limits<double>::infinity()
                                                         : layer.difference.relative());
    const auto most = static_cast<std::size_t>(std::ranges::max_element(changes) - changes.begin());
    m_ui->chartTitle->setText(changes[most] > 0 ? tr("Relative change per layer. The largest is %1, in %2")
                                                      .arg(shownNumber(changes[most]), shown(layers[most].name))
                                                : tr("No layer has changed"));
    m_ui->chart->setValues(std::move(changes), shown(layers.front().name), shown(layers.back().name));
    const auto row = currentRowOf(m_ui->rows);
    const auto after =
        row ? std::ranges::upper_bound(layers, m_shown[*row], {}, &Comparison::Layer::firstRow) : layers.begin();
    m_ui->chart->setMarked(
        after == layers.begin() ? std::nullopt : std::optional(static_cast<std::size_t>(after - layers.begin() - 1)));
}

void ComparePage::showLayer(std::size_t layer)
{
    const auto row = std::ranges::lower_bound(m_shown, m_result->layers[layer].firstRow) - m_shown.begin();
    m_ui->rows->setCurrentIndex(m_table.index(static_cast<int>(row), 0));
}

QList<Note> ComparePage::notes() const
{
    if (m_problem)
        return {{Wording::problem(*m_problem), Tone::Error}};
    if (m_files.size() < 2)
        return {{tr("Now drop the second file.")}};
    if (!m_result)
        return {{m_isQueued ? tr("It is in the queue.") : tr("Press Compare to see the result."), Tone::Muted}};
    QList<Note> notes;
    for (const Text& line : describeComparison(*m_result))
        notes.append({shown(line), m_result->isSame() || m_result->roundedTo() ? Tone::Success : Tone::Plain});
    for (const Comparison::File* file : {&m_result->a, &m_result->b}) {
        for (const Text& warning : file->warnings)
            notes.append({tr("%1: %2").arg(shownName(file->path), shown(warning)), Tone::Warning});
        for (const Text& note : file->notes)
            notes.append({tr("%1: %2").arg(shownName(file->path), shown(note))});
    }
    return notes;
}

void ComparePage::showBody()
{
    m_table.showRows(m_shown.size());
    m_ui->nameA->setText(m_files.empty() ? QString() : QStringLiteral("A: ") + shownName(m_files[0]));
    m_ui->nameB->setText(QStringLiteral("B: ") + (m_files.size() < 2 ? QStringLiteral("…") : shownName(m_files[1])));
    m_ui->descriptionA->setText(m_result ? shown(m_result->a.weights) : QString());
    m_ui->descriptionB->setText(m_result ? shown(m_result->b.weights) : QString());
    m_ui->swap->setEnabled(m_files.size() == 2);
    for (const char* key : {"ema-a", "ema-b", "weights-a", "weights-b", "include", "exclude"})
        m_ui->options->control(key)->setEnabled(!m_ui->options->given().has("all"));
    m_ui->notes->setNotes(notes());
    showChart();
}

} // namespace tare
