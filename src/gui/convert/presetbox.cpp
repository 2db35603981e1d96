#include "gui/convert/presetbox.h"

#include "gui/common/dialogs.h"
#include "gui/common/forms.h"
#include "gui/common/qtext.h"
#include "gui/common/wording.h"
#include "options/options.h"

#include <QStandardItemModel>

#include <ranges>

namespace tare {

PresetBox::PresetBox(QWidget* parent) : QComboBox(parent)
{
    setMaxVisibleItems(24);
    connect(this, &QComboBox::activated, this, &PresetBox::act);
    whenLookChanges(this, [this] { fill(); });
    reload();
}

void PresetBox::reload(const std::function<void()>& change)
{
    m_thread.add([this, change](JobControl& /*control*/) {
        const Result<void> changed = change ? attempt({}, change) : Result<void>();
        QMetaObject::invokeMethod(this, [this, changed, presets = attempt({}, allPresets)] {
            if (!changed)
                Q_EMIT complained(Wording::problem(changed.error()));
            m_presets = presets.value_or(m_presets);
            fill();
        });
    });
}

void PresetBox::fill()
{
    clear();
    for (const Preset& preset : m_presets)
        addItem(preset.title.empty() ? shown(preset.name) : shown(preset.title));
    insertSeparator(count());
    addItems({tr("Save as a preset…"), tr("Open a preset file…"), tr("Delete this preset…")});
    showOptions(m_options);
}

/// The user's come last, and win over a built-in one with the same options.
const Preset* PresetBox::matching() const
{
    for (const Preset& preset : std::views::reverse(m_presets)) {
        if (m_options && preset.options && std::ranges::all_of(convertOptionRows(), [&](const Option& option) {
                return !option.isInPreset || option.get(*m_options) == option.get(*preset.options);
            }))
            return &preset;
    }
    return nullptr;
}

void PresetBox::showOptions(const std::optional<ConvertOptions>& options)
{
    m_options = options;
    const Preset* preset = matching();
    setCurrentIndex(preset ? static_cast<int>(preset - m_presets.data()) : -1);
    const auto* items = qobject_cast<QStandardItemModel*>(model());
    if (const int last = count() - 1; last > 0) {
        items->item(last - 2)->setEnabled(options.has_value());
        items->item(last)->setEnabled(preset && !preset->file.empty());
    }
}

void PresetBox::act(int index)
{
    const auto at = static_cast<std::size_t>(index);
    showOptions(m_options);
    if (at < m_presets.size()) {
        const Result<ConvertOptions> options = m_presets[at].options;
        options ? Q_EMIT chosen(*options) : Q_EMIT complained(Wording::problem(options.error()));
        return;
    }
    const auto extra = static_cast<Extra>(at - m_presets.size());
    if (extra == Extra::Open) {
        openFile();
    } else if (extra == Extra::Save) {
        if (const auto name = Dialogs::askText(this, tr("Save a preset"), tr("Name:")))
            saveAs(*name);
    } else if (const Preset preset = *matching();
               Dialogs::confirm(this, tr("Delete the preset “%1”?").arg(shown(preset.name)),
                                shown(preset.file.string()), tr("Delete"))) {
        reload([file = preset.file] { std::filesystem::remove(file); });
    }
}

void PresetBox::saveAs(const std::string& name)
{
    const auto same = std::ranges::find_if(m_presets, [&](const Preset& preset) {
        return !preset.file.empty() && lowerCase(preset.name) == lowerCase(name);
    });
    const bool replaces = same != m_presets.end();
    if (const auto options = m_options; options && (!replaces || Dialogs::confirmReplacing(this, {{same->file, {}}})))
        reload([name, chosen = *options, replaces] { savePreset(presetFileFor(name), chosen, replaces); });
}

void PresetBox::openFile()
{
    for (const Path& file : Dialogs::openFiles(this) | std::views::take(1)) {
        reload([this, file] {
            QMetaObject::invokeMethod(this, [this, options = loadPreset(file.string())] { Q_EMIT chosen(options); });
        });
    }
}

} // namespace tare
