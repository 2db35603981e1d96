#include "gui/convert/metadataview.h"

#include "gui/common/dialogs.h"
#include "gui/common/forms.h"
#include "jobs/measure/hashes.h"
#include "models/privacy.h"
#include "options/recipeedits.h"
#include "plan/convert/metadata.h"
#include "ui_metadataview.h"

#include <algorithm>

namespace tare {

MetadataView::MetadataView(QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::MetadataView>()),
      m_table(
          [] { return QStringList{tr("Key"), tr("Value (double-click to edit)"), tr("Note")}; },
          std::bind_front(&MetadataView::cell, this),
          [this](std::size_t row, const QString& value) { set(std::string(m_entries[row].key), value.toStdString()); })
{
    setUpForm(*m_ui, this, [this] { showState(); });
    setUpTable(m_ui->entries, &m_table, {0, 1, 2});
    connect(m_ui->entries->selectionModel(), &QItemSelectionModel::currentChanged, this, &MetadataView::showState,
            Qt::QueuedConnection);
    connect(m_ui->addEntry, &QPushButton::clicked, this, &MetadataView::add);
    connect(m_ui->dropEntry, &QPushButton::clicked, this,
            [this] { drop({m_entries[currentRowOf(m_ui->entries).value_or(0)].key}); });
    connect(m_ui->dropPrivate, &QPushButton::clicked, this, [this] {
        std::vector<std::string> keys;
        for (const Entry& entry : m_entries) {
            if (entry.staysRevealing())
                keys.push_back(entry.key);
        }
        drop(keys);
    });
    connect(m_ui->hashes, &QPushButton::clicked, this, &MetadataView::computeHashes);
}

MetadataView::~MetadataView() = default;

void MetadataView::setSource(const std::shared_ptr<const OpenFile>& file, const Recipe& recipe, bool isEditable)
{
    if (file != m_file) {
        m_hashing.cancel();
        m_ui->hashList->setNotes({});
    }
    m_isEditable = isEditable;
    if (file != m_file || recipe != m_recipe) {
        m_file = file;
        m_recipe = recipe;
        listEntries();
    }
    showState();
}

void MetadataView::listEntries()
{
    Metadata all = m_recipe.setMeta;
    if (m_file)
        all.insert(m_file->input->checkpoint.metadata.begin(), m_file->input->checkpoint.metadata.end());
    m_entries.clear();
    for (const auto& [key, value] : all) {
        const bool isEdited = m_recipe.setMeta.contains(key);
        const bool isDropped =
            !isEdited && (isNamedBy(m_recipe.dropMeta, key) || isLeftOutAsPrivate(key, value, m_recipe));
        m_entries.push_back({key, value, isEdited, isDropped, whatItReveals(key, value)});
    }
}

void MetadataView::showState()
{
    m_table.showRows(m_entries.size());
    const auto row = currentRowOf(m_ui->entries);
    m_ui->addEntry->setEnabled(m_isEditable);
    m_ui->dropEntry->setEnabled(m_isEditable && row && !m_entries[*row].isDropped);
    m_ui->dropPrivate->setEnabled(m_isEditable && std::ranges::any_of(m_entries, &Entry::staysRevealing));
    m_ui->hashes->setEnabled(m_file && m_file->input->files.size() == 1 && !m_hashing.isRunning());
}

Cell MetadataView::cell(std::size_t row, int column) const
{
    constexpr std::size_t longestEditable = 2000; // a line editor would cut or mangle any other value
    const Entry& entry = m_entries[row];
    const Tone tone = entry.isDropped ? Tone::Muted : Tone::Plain;
    if (column == 0)
        return {shown(entry.key), tone};
    if (column == 1) {
        const std::string start = entry.value.substr(0, longestEditable);
        return {.text = shown(start), .tone = tone, .isEditable = m_isEditable && printable(start) == entry.value};
    }
    if (entry.isDropped)
        return {dotted({tr("dropped"), entry.reveals.empty() ? QString() : shown(entry.reveals)}), tone};
    return entry.reveals.empty() ? Cell{entry.isEdited ? tr("set by you") : QString(), Tone::Success}
                                 : Cell{shown(entry.reveals), Tone::Warning};
}

void MetadataView::set(const std::string& key, const std::string& value)
{
    Q_EMIT recipeEdited(tr("Edit metadata"), [&](Recipe& recipe) {
        if (key.empty() || key.contains('='))
            throw Error(Error::Code::Usage, Text::tr("A key cannot be empty, or hold =."));
        recipe.setMeta[key] = value;
    });
}

void MetadataView::add()
{
    const auto key = Dialogs::askText(this, tr("Add metadata"), tr("Key:"));
    if (const auto value =
            key ? Dialogs::askText(this, tr("Add metadata"), tr("Value of %1:").arg(shown(*key))) : std::nullopt)
        set(key.value_or(""), *value);
}

void MetadataView::drop(const std::vector<std::string>& keys)
{
    Q_EMIT recipeEdited(tr("Edit metadata"), [&](Recipe& recipe) {
        for (const std::string& key : keys) {
            recipe.setMeta.erase(key);
            if (m_file && m_file->input->checkpoint.metadata.contains(key))
                recipe.dropMeta.push_back(globsFor({key}, {}).front());
        }
    });
}

void MetadataView::computeHashes()
{
    m_ui->hashList->setNotes({{tr("Reading the whole file…"), Tone::Muted}});
    m_hashing.start([path = m_file->input->files.front().path](JobControl& control) { return hashesOf(path, control); },
                    [this](const Result<FileHashes>& hashes) {
                        QList<Note> lines;
                        const auto addLine = [&lines](const char* name, const std::string& hash) {
                            if (!hash.empty())
                                lines.append({shown(name + hash)});
                        };
                        if (hashes) {
                            addLine("SHA-256: ", hashes->sha256);
                            addLine("AutoV1: ", hashes->autoV1);
                            addLine("AutoV2: ", hashes->autoV2);
                            addLine("AutoV3: ", hashes->autoV3);
                        } else {
                            lines.append({Wording::problem(hashes.error()), Tone::Error});
                        }
                        m_ui->hashList->setNotes(lines);
                        showState();
                    });
    showState();
}

} // namespace tare
