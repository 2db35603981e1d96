#pragma once

#include "gui/queuemodel.h"

#include <QWidget>

namespace Ui {
class OptionsPanel;
}

namespace tare {

class OptionsPanel final : public QWidget {
    Q_OBJECT
public:
    explicit OptionsPanel(QWidget* parent = nullptr);
    ~OptionsPanel() override;

    [[nodiscard]] ConvertOptions options() const;
    void setOutputFolder(const QString& folder);
    /// Shows the selected row's forecast, and its models if it has several. Null for none.
    void showRow(const QueueModel::Row* row);

Q_SIGNALS:
    void optionsChanged();
    /// For the selected row alone.
    void weightsChosen(const std::optional<std::string>& path);

private:
    void chooseDestination(int index);
    void showModels(const QueueModel::Row* row);

    std::unique_ptr<Ui::OptionsPanel> m_ui;
    int m_destinationIndex = 0; ///< to go back to if the folder dialog is cancelled
    // By index in the Model box.
    std::vector<std::optional<std::string>> m_modelPaths;
    QStringList m_modelLabels;
};

} // namespace tare
