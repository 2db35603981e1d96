#include "gui/convert/forecastview.h"

#include "base/numbers.h"
#include "checkpoint/precisions.h"
#include "gui/common/elidedlabel.h"
#include "gui/common/forms.h"
#include "gui/common/qtext.h"

#include <QGridLayout>
#include <QPushButton>

namespace tare {
namespace {

constexpr int forecastColumns = 4;

} // namespace

ForecastView::ForecastView(QWidget* parent) : QFrame(parent), m_title(new ElidedLabel)
{
    setFrameShape(QFrame::StyledPanel);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 10, 12, 10);
    grid->setSpacing(6);
    m_title->setProperty("look", QStringLiteral("muted"));
    grid->addWidget(m_title, 0, 0, 1, forecastColumns);
    finishForm(this);
    hide();
}

QPushButton* ForecastView::buttonFor(DType precision)
{
    const auto place = static_cast<int>(m_buttons.size());
    QPushButton*& button = m_buttons[precision];
    if (button)
        return button;
    button = new QPushButton;
    button->setObjectName(shown(precisionNameOf(precision)));
    button->setCheckable(true);
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    qobject_cast<QGridLayout*>(layout())->addWidget(button, 1 + (place / forecastColumns), place % forecastColumns);
    connect(button, &QPushButton::clicked, this, [this, precision] {
        Q_EMIT recipeEdited(tr("Change an option"), [precision](Recipe& recipe) { recipe.precision = precision; });
    });
    return button;
}

void ForecastView::showRow(const QueueRow* row)
{
    const bool isGguf = row && row->conversion && row->conversion->options.recipe.format->holdsBlocks;
    const Ledger* ledger = isGguf ? row->report.ledger.get() : nullptr;
    if (isGguf && row->state == JobState::Reading) // the last figures stay until there are new ones
        return;
    setVisible(ledger && !ledger->forecasts.empty());
    if (!ledger || !row->conversion)
        return;
    setEnabled(row->isEditable());
    m_title->setText(tr("Each precision, with its size and its typical error"));
    for (const PrecisionForecast& forecast : ledger->forecasts) {
        QPushButton* button = buttonFor(forecast.precision);
        const QString error = shown(formatPercent(forecast.typicalError, forecast.typicalError < 0.001 ? 2 : 1));
        button->setText(shown(precisionNameOf(forecast.precision)) + u'\n' +
                        dotted({shownBytes(forecast.bytes), forecast.typicalError == 0 ? tr("exact") : error}));
        button->setChecked(forecast.precision == row->conversion->options.recipe.precision);
    }
}

} // namespace tare
