#pragma once

#include "jobs/queue.h"
#include "options/presets.h"

#include <QComboBox>

namespace tare {

/// Chooses, saves and deletes presets. It shows the one that the options amount to, if any does.
class PresetBox final : public QComboBox {
    Q_OBJECT
public:
    explicit PresetBox(QWidget* parent = nullptr);

    /// Nothing if the selected jobs differ.
    void showOptions(const std::optional<ConvertOptions>& options);
    void saveAs(const std::string& name);

Q_SIGNALS:
    void chosen(const tare::ConvertOptions& preset);
    void complained(const QString& text);

private:
    /// The entries after the presets and a separator.
    enum class Extra : std::uint8_t { Save = 1, Open, Delete };

    /// Runs `change`, if any, and reads the presets again, in the background.
    void reload(const std::function<void()>& change = {});
    void fill();
    void act(int index);
    void openFile();
    [[nodiscard]] const Preset* matching() const;

    std::vector<Preset> m_presets;
    std::optional<ConvertOptions> m_options;
    JobQueue m_thread{1};
};

} // namespace tare
