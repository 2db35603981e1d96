#include "gui/optionspanel.h"

#include "gui/qtext.h"
#include "gui/rowtext.h"
#include "ui_optionspanel.h"

#include <QFileDialog>

#include <algorithm>
#include <utility>

namespace tare {
namespace {

constexpr int besideInputs = 0;

/// The meaning of a box's current entry. `meanings` is in the order of the entries in the form.
template<class T> T meaningOf(const QComboBox* box, std::initializer_list<T> meanings)
{
    Q_ASSERT(box->count() == std::ssize(meanings));
    return meanings.begin()[box->currentIndex()];
}

} // namespace

OptionsPanel::OptionsPanel(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::OptionsPanel>())
{
    m_ui->setupUi(this);
    for (const QComboBox* box : {m_ui->ema, m_ui->precision, m_ui->format, m_ui->existing})
        connect(box, &QComboBox::currentIndexChanged, this, &OptionsPanel::optionsChanged);
    connect(m_ui->hashName, &QCheckBox::toggled, this, &OptionsPanel::optionsChanged);
    connect(m_ui->destination, &QComboBox::activated, this, &OptionsPanel::chooseDestination);
    connect(m_ui->model, &QComboBox::activated, this, [this](int index) {
        const std::optional<std::string> path = m_modelPaths[static_cast<std::size_t>(index)]; // the list is rebuilt
        Q_EMIT weightsChosen(path);
    });
    showRow(nullptr);
}

OptionsPanel::~OptionsPanel() = default;

ConvertOptions OptionsPanel::options() const
{
    using enum DType;
    return {
        .recipe = {.container = meaningOf(m_ui->format, {Container::Safetensors, Container::Torch}),
                   .ema = meaningOf(m_ui->ema, {EmaChoice::Prefer, EmaChoice::Only, EmaChoice::None, EmaChoice::Keep}),
                   .precision = meaningOf<std::optional<DType>>(
                       m_ui->precision, {std::nullopt, Float32, Float16, BFloat16, Float8E4M3, Float8E5M2})},
        .outputFolder = toPath(m_ui->destination->currentData().toString()),
        .hashName = m_ui->hashName->isChecked(),
        .ifExists = meaningOf(m_ui->existing, {IfExists::Refuse, IfExists::Skip, IfExists::Overwrite})};
}

void OptionsPanel::setOutputFolder(const QString& folder)
{
    QComboBox* box = m_ui->destination;
    if (box->findData(folder) < 0) {
        box->insertItem(besideInputs + 1, QDir(folder).isRoot() ? folder : QDir(folder).dirName(), folder);
        box->setItemData(besideInputs + 1, plainToolTip(QDir::toNativeSeparators(folder)), Qt::ToolTipRole);
    }
    box->setCurrentIndex(box->findData(folder));
    Q_EMIT optionsChanged();
}

void OptionsPanel::chooseDestination(int index)
{
    QComboBox* box = m_ui->destination;
    if (index == box->count() - 1) {
        const QString folder = QFileDialog::getExistingDirectory(this, tr("Save to"));
        box->setCurrentIndex(std::clamp(m_destinationIndex, 0, box->count() - 2));
        if (!folder.isEmpty())
            setOutputFolder(folder);
    }
    m_destinationIndex = box->currentIndex();
    Q_EMIT optionsChanged();
}

void OptionsPanel::showRow(const QueueModel::Row* row)
{
    showModels(row);
    const auto bytes = row ? RowText::outputBytes(*row) : std::nullopt;
    m_ui->forecastBox->setVisible(bytes.has_value());
    if (!bytes)
        return;
    const Path& path = row->report.outputs.front().path;
    const int saved = qRound(100 - (100 * static_cast<double>(*bytes) / static_cast<double>(row->report.inputBytes)));
    m_ui->forecast->setText(RowText::sizes(*row));
    if (saved == 0)
        m_ui->saving->setText(tr("About the same size"));
    else
        m_ui->saving->setText(saved > 0 ? tr("%1% smaller").arg(std::min(saved, 99)) : tr("%1% larger").arg(-saved));
    m_ui->outputName->setText(fontMetrics().elidedText(shown(path.filename().string()), Qt::ElideMiddle, width() - 32));
    m_ui->outputName->setToolTip(plainToolTip(shown(path.string())));
}

void OptionsPanel::showModels(const QueueModel::Row* row)
{
    const Overview* overview = row ? row->report.overview.get() : nullptr;
    const bool hasChoice = overview && (overview->models.size() > 1 || overview->choices.size() > 2);
    m_ui->modelLabel->setVisible(hasChoice);
    m_ui->model->setVisible(hasChoice);
    if (!hasChoice)
        return;
    std::vector<std::optional<std::string>> paths{std::nullopt};
    QStringList labels{tr("Choose…")};
    for (const WeightsChoice& choice : overview->choices) {
        paths.emplace_back(shownPath(choice.path));
        labels << tr("%1 (%2)").arg(shown(shownPath(choice.path)), shown(formatBytes(choice.bytes)));
    }
    if (overview->models.size() > 1 && !std::ranges::contains(paths, "/")) {
        paths.emplace_back("/");
        labels << tr("All, under their own prefixes");
    }
    if (std::exchange(m_modelLabels, labels) != labels) { // or an open list would close with every repaint
        m_ui->model->clear();
        m_ui->model->addItems(labels);
    }
    m_ui->model->setCurrentIndex(
        static_cast<int>(std::ranges::find(paths, std::optional<std::string>()) - paths.begin()));
    m_modelPaths = std::move(paths);
}

} // namespace tare
