#include "gui/pages/splitpage.h"

#include "gui/common/forms.h"
#include "gui/common/pathedit.h"
#include "tasks/split/splitjob.h"
#include "ui_splitpage.h"

#include <utility>

namespace tare {

SplitPage::SplitPage(QueueModel& queue)
    : JobPage(queue), m_ui(std::make_unique<Ui::SplitPage>()),
      m_subnets([] { return QStringList{tr("Channel file"), tr("Output"), tr("Parameters"), tr("Size")}; },
                std::bind_front(&SplitPage::subnetCell, this)),
      m_layers([this] { return layerHeaders(); }, std::bind_front(&SplitPage::layerCell, this))
{
    setUpForm(*m_ui, body(), [this] { showState(); });
    setUpTable(m_ui->subnets, &m_subnets, {0});
    setUpTable(m_ui->layers, &m_layers, {0});
    m_ui->layers->setTextElideMode(Qt::ElideLeft);
    connect(m_ui->subnets->selectionModel(), &QItemSelectionModel::currentChanged, this, &Page::showState,
            Qt::QueuedConnection);
    connect(m_ui->add, &QPushButton::clicked, this, &Page::filesWanted);
    connect(m_ui->up, &QPushButton::clicked, this, [this] { moveCurrent(-1); });
    connect(m_ui->down, &QPushButton::clicked, this, [this] { moveCurrent(1); });
    connect(m_ui->remove, &QPushButton::clicked, this, [this] {
        m_channelFiles.erase(m_channelFiles.begin() + m_ui->subnets->currentIndex().row());
        forgetReport();
        refresh();
    });
    m_ui->options->build(For::split);
    connect(m_ui->options, &OptionsForm::changed, this, &SplitPage::refresh);
}

SplitPage::~SplitPage() = default;

Page::Intro SplitPage::intro() const
{
    return {
        "split", tr("Split slimmable nets"), tr("Drop a slimmable supernet and its channel files"),
        tr("Tare cuts an mmrazor supernet into one checkpoint per width, without mmrazor or the model's code. If the "
           "checkpoint or its config names the channel files, they are found for you.")};
}

void SplitPage::open(const std::vector<Path>& paths)
{
    for (const Path& path : paths) {
        const SplitInput kind = splitInputFor(path);
        if (kind != SplitInput::Config && std::exchange(m_wereFound, false))
            m_channelFiles.clear();
        if (kind != SplitInput::ChannelFile)
            (kind == SplitInput::Config ? m_config : m_checkpoint) = path;
        else if (!std::ranges::contains(m_channelFiles, path))
            m_channelFiles.push_back(path);
    }
    outputField()->setBase(m_checkpoint.parent_path());
    forgetReport();
    refresh();
}

void SplitPage::clear()
{
    m_checkpoint.clear();
    m_config.clear();
    m_channelFiles.clear();
    refresh();
}

std::function<Job(JobControl&)> SplitPage::jobMaker() const
{
    SplitOptions given = splitOptionsFrom(m_checkpoint, m_ui->options->given());
    given.channelFiles = m_channelFiles;
    if (given.outputFolder.empty())
        given.outputFolder = m_checkpoint.parent_path();

    return [given, config = m_config](JobControl& /*control*/) {
        if (given.checkpoint.empty())
            throw Error(Error::Code::Usage, Text::tr("Now drop the supernet's checkpoint."));
        SplitOptions options = given;
        if (options.channelFiles.empty())
            options.channelFiles = findChannelFiles(options.checkpoint, config);
        return splitJob(options);
    };
}

Text SplitPage::title() const
{
    return Text::tr("Split %1").with(m_checkpoint.filename().string());
}

void SplitPage::previewArrived()
{
    if (!m_channelFiles.empty())
        return;
    for (const InputFile& file : job().previewed)
        m_channelFiles.push_back(file.path);
    m_wereFound = true;
}

std::span<const Subnet> SplitPage::subnets() const
{
    return report().ledger ? std::span(report().ledger->subnets) : std::span<const Subnet>();
}

Cell SplitPage::subnetCell(std::size_t row, int column) const
{
    if (column == 0)
        return {shownName(m_channelFiles[row])};
    if (row >= subnets().size() || row >= report().outputs.size())
        return {};
    const Report::OutputFile& file = report().outputs[row];
    if (column == 1)
        return {shownName(file.path)};
    return Cell::number(column == 2 ? shown(formatCount(subnets()[row].parameters)) : shownBytes(file.bytes));
}

QStringList SplitPage::layerHeaders() const
{
    QStringList headers{tr("Layer"), tr("Supernet")};
    for (std::size_t at = 1; at <= subnets().size(); ++at)
        headers << tr("Subnet %1").arg(at);
    return headers;
}

Cell SplitPage::layerCell(std::size_t row, int column) const
{
    const std::span<const Subnet> all = subnets();
    const Subnet::Layer& layer = all.front().layers[row];
    if (column < 2)
        return column == 0 ? Cell{shown(layer.name)} : Cell::number(QString::number(layer.fullChannels), Tone::Muted);
    const auto& layers = all[static_cast<std::size_t>(column - 2)].layers;
    const auto same = std::ranges::find(layers, layer.name, &Subnet::Layer::name);
    return Cell::number(QString::number(same == layers.end() ? layer.fullChannels : same->channels));
}

void SplitPage::moveCurrent(int step)
{
    const int row = m_ui->subnets->currentIndex().row();
    std::iter_swap(m_channelFiles.begin() + row, m_channelFiles.begin() + row + step);
    m_ui->subnets->setCurrentIndex(m_subnets.index(row + step, 0));
    forgetReport();
    refresh();
}

void SplitPage::showBody()
{
    m_subnets.showRows(m_channelFiles.size());
    m_layers.showRows(subnets().empty() ? 0 : subnets().front().layers.size());
    m_ui->name->setText(m_checkpoint.empty() ? tr("No supernet yet") : shownName(m_checkpoint));
    m_ui->description->setText(description());
    m_ui->notes->setNotes(notes());
    const int row = m_ui->subnets->currentIndex().row();
    m_ui->up->setEnabled(row > 0);
    m_ui->down->setEnabled(row >= 0 && row + 1 < m_subnets.rowCount());
    m_ui->remove->setEnabled(row >= 0);
}

PathEdit* SplitPage::outputField() const
{
    return m_ui->options->control<PathEdit>("output-dir");
}

} // namespace tare
