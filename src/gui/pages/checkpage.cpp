#include "gui/pages/checkpage.h"

#include "gui/common/forms.h"
#include "ui_checkpage.h"

#include <iterator>

namespace tare {
namespace {

Task::Outcome outcomeOfCheck(const Check& check)
{
    if (check.status == Check::Status::Cancelled)
        return Task::failure(check.path, cancelled());
    if (check.status == Check::Status::Faulty)
        return Task::failure(check.path,
                             {Error::Code::Damaged, check.problems.front().cause, check.problems.front().remedy});
    const bool isSkipped = check.status == Check::Status::Skipped;
    return {{.status = isSkipped ? Report::Status::Skipped : Report::Status::Done,
             .input = check.path,
             .skipReason = check.skipReason},
            Text::tr("Sound")};
}

Cell verdictCell(const Check& check)
{
    constexpr std::array tones{Tone::Success, Tone::Error, Tone::Muted, Tone::Muted};
    return {shown(check.verdict()), tones[static_cast<std::size_t>(check.status)]};
}

} // namespace

CheckPage::CheckPage(QueueModel& queue)
    : Page(queue), m_ui(std::make_unique<Ui::CheckPage>()),
      m_table([] { return QStringList{tr("File"), tr("Result")}; }, std::bind_front(&CheckPage::cell, this))
{
    setUpForm(*m_ui, body(), [this] { showState(); });
    setUpTable(m_ui->files, &m_table, {1});
    connect(m_ui->files->selectionModel(), &QItemSelectionModel::currentChanged, this, &Page::showState,
            Qt::QueuedConnection);
    connect(m_ui->salvage, &QPushButton::clicked, this,
            [this] { Q_EMIT salvageWanted(m_entries[currentRowOf(m_ui->files).value_or(0)]->input.path); });
}

CheckPage::~CheckPage() = default;

Page::Intro CheckPage::intro() const
{
    return {
        tr("Check"), tr("Drop checkpoints or folders to check"),
        tr("Tare reads every byte, and names each file that is damaged, cut short, holds NaN or infinite weights, or "
           "does not match the hash in its name. It changes nothing."),
        true, true};
}

void CheckPage::open(const std::vector<Path>& paths)
{
    std::ranges::copy(paths, std::back_inserter(m_given));
    search();
}

void CheckPage::refresh()
{
    m_entries.clear();
    search();
}

void CheckPage::clear()
{
    m_given.clear();
    refresh();
}

void CheckPage::search()
{
    m_searching.start([given = m_given](JobControl& control) { return findInputsToCheck(given, control.poll()); },
                      [this](const Result<std::vector<Found>>& found) {
                          std::set<Path> known;
                          for (const auto& entry : m_entries)
                              known.insert(entry->input.path);
                          for (const Found& input : found.value_or(std::vector<Found>())) {
                              if (!input.skipReason && known.insert(input.path).second)
                                  m_entries.push_back(std::make_shared<Entry>(input));
                          }
                          if (!found)
                              Q_EMIT complained(Wording::problem(found.error()));
                          showState();
                      });
    showState();
}

bool CheckPage::canStart() const
{
    return std::ranges::any_of(m_entries, &Entry::isDue);
}

void CheckPage::start()
{
    for (const auto& entry : m_entries) {
        if (entry->isDue())
            enqueueCheck(entry);
    }
    showState();
}

void CheckPage::enqueueCheck(const std::shared_ptr<Entry>& entry)
{
    const auto check = std::make_shared<Check>();
    const auto work = [check, input = entry->input](JobControl& control) {
        return outcomeOfCheck(*check = checkInput(input, control));
    };
    entry->isQueued = true;
    enqueue({Text::tr("Check %1").with(entry->input.path.filename().string()), work}, {.input = entry->input.path},
            [this, entry, check](const Report& report) {
                entry->isQueued = false;
                if (report.status != Report::Status::Cancelled)
                    entry->result = *check;
                showState();
            });
}

Cell CheckPage::cell(std::size_t row, int column) const
{
    const Entry& entry = *m_entries[row];
    if (column == 0)
        return {shown((entry.input.subfolder / entry.input.path.filename()).string())};
    return entry.result ? verdictCell(*entry.result)
                        : Cell{entry.isQueued ? tr("In the queue") : tr("Not checked yet"), Tone::Muted};
}

void CheckPage::showBody()
{
    m_table.showRows(m_entries.size());
    const auto count = [this](Check::Status status) {
        return static_cast<int>(std::ranges::count_if(
            m_entries, [status](const auto& entry) { return entry->result && entry->result->status == status; }));
    };
    m_ui->name->setText(m_searching.isRunning() ? tr("Searching…")
                                                : tr("%n checkpoint(s)", nullptr, static_cast<int>(m_entries.size())));
    m_ui->description->setText(dotted({tr("%n sound", nullptr, count(Check::Status::Sound)),
                                       tr("%n with a problem", nullptr, count(Check::Status::Faulty))}));

    const auto row = currentRowOf(m_ui->files);
    const std::optional<Check> check = row ? m_entries[*row]->result : std::nullopt;
    QList<Note> notes;
    if (check) {
        const Cell verdict = verdictCell(*check);
        notes.append({verdict.text, verdict.tone});
        for (const Text& note : check->notes)
            notes.append({shown(note)});
    }
    m_ui->notes->setNotes(notes);
    m_ui->salvage->setEnabled(check && check->canBeSalvaged);
}

} // namespace tare
