#include "gui/convert/statisticsview.h"

#include "gui/common/forms.h"
#include "gui/common/qtext.h"
#include "gui/common/wording.h"
#include "plan/recipe.h"
#include "ui_statisticsview.h"

namespace tare {

StatisticsView::StatisticsView(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::StatisticsView>())
{
    setUpForm(*m_ui, this, [this] { showState(); });
    m_ui->numbers->setMinimumHeight(5 * (fontMetrics().lineSpacing() + 1));
    hide();
}

StatisticsView::~StatisticsView() = default;

void StatisticsView::showTensor(const std::shared_ptr<const OpenFile>& file, std::size_t tensor,
                                std::optional<DType> precision)
{
    if (std::tie(file, tensor, precision) == std::tie(m_file, m_tensor, m_precision))
        return;
    std::tie(m_file, m_tensor, m_precision) = std::tie(file, tensor, precision);
    m_result = std::nullopt;
    m_measuring.cancel();
    if (file) {
        m_measuring.start(
            [file, tensor, precision](JobControl& control) {
                requireUnchanged(file->input->files);
                return statisticsOf(file->input->checkpoint, {tensor}, precision, control).front();
            },
            [this](Result<std::optional<Statistics>> result) {
                m_result = std::move(result);
                showState();
            });
    }
    setVisible(file != nullptr);
    showState();
}

QStringList StatisticsView::linesFor(const Statistics& values) const
{
    const auto count = [](std::uint64_t number) { return shown(formatCount(number)); };
    QStringList lines;
    if (!values.histogram.empty()) {
        lines << tr("Range %1 to %2").arg(shownNumber(values.min), shownNumber(values.max))
              << dotted({tr("Mean %1").arg(shownNumber(values.mean)),
                         tr("deviation %1").arg(shownNumber(values.deviation))});
    }
    lines << dotted({tr("Zeros %1 of %2").arg(count(values.zeros), count(values.count)),
                     QStringLiteral("NaN ") + count(values.nan), QStringLiteral("inf ") + count(values.infinite)});
    if (values.castError && m_precision) {
        const Statistics::CastError& error = *values.castError;
        lines << tr("Error in %1: at most %2, relative %3")
                     .arg(shown(shortNameOf(*m_precision)))
                     .arg(error.maxAbs, 0, 'g', 2)
                     .arg(error.relative, 0, 'g', 2)
              << dotted({tr("Too large: %1").arg(count(error.overflowing)),
                         tr("rounded to zero: %1").arg(count(error.zeroed))});
    }
    return lines;
}

void StatisticsView::showState()
{
    const Statistics* values = m_result && *m_result ? &**m_result : nullptr;
    if (values)
        m_ui->numbers->setText(linesFor(*values).join(u'\n'));
    else if (!m_result)
        m_ui->numbers->setText(Wording::problem(m_result.error()));
    else
        m_ui->numbers->setText(m_measuring.isRunning() ? tr("Measuring…") : tr("It has no real values to measure."));
    if (values && !values->histogram.empty())
        m_ui->histogram->setValues({values->histogram.begin(), values->histogram.end()}, shownNumber(values->min),
                                   shownNumber(values->max));
    else
        m_ui->histogram->setValues({}, {}, {});
}

} // namespace tare
