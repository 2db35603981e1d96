#include "gui/convert/loralist.h"

#include "base/numbers.h"
#include "gui/common/dialogs.h"
#include "gui/common/elidedlabel.h"
#include "gui/common/forms.h"
#include "gui/common/qtext.h"
#include "options/recipeedits.h"
#include "ui_loralist.h"

#include <QDoubleSpinBox>
#include <QMenu>

namespace tare {

LoraList::LoraList(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::LoraList>())
{
    setUpForm(*m_ui, this);
    auto* menu = new QMenu(this);
    menu->setObjectName(QStringLiteral("loraMenu"));
    m_ui->addLora->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, &LoraList::fillMenu);
    hide();
}

LoraList::~LoraList() = default;

void LoraList::fillMenu()
{
    // For more than this, the library has its search.
    constexpr std::size_t mostOffered = 20;
    QMenu* menu = m_ui->addLora->menu();
    menu->clear();
    for (const Known& lora : m_known | std::views::take(mostOffered)) {
        menu->addAction(QString(lora.label).replace(u'&', QStringLiteral("&&")), this,
                        [this, path = lora.path] { add({path}); });
    }
    menu->addSeparator();
    menu->addAction(tr("From a file…"), this, [this] { add(Dialogs::openFiles(this)); });
    menu->addAction(tr("From PEFT's folder…"), this, [this] {
        if (const Path folder = Dialogs::chooseFolder(this, tr("Add a LoRA")); !folder.empty())
            add({folder});
    });
}

void LoraList::add(const std::vector<Path>& files)
{
    Q_EMIT recipeEdited(tr("Add a LoRA"), [&](Recipe& recipe) {
        for (const Path& file : files)
            addLora(recipe, file.string());
    });
}

void LoraList::addLine()
{
    constexpr double mostStrength = 100;
    const std::size_t at = m_lines.size();
    const Line line{new QWidget, new ElidedLabel, new QDoubleSpinBox, new QPushButton};
    line.strength->setObjectName(QStringLiteral("loraStrength%1").arg(at));
    line.strength->setRange(-mostStrength, mostStrength);
    line.strength->setSingleStep(0.1);
    line.strength->setKeyboardTracking(false);
    line.remove->setObjectName(QStringLiteral("removeLora%1").arg(at));
    auto* row = new QHBoxLayout(line.box);
    row->setContentsMargins({});
    row->addWidget(line.name, 1);
    row->addWidget(line.strength);
    row->addWidget(line.remove);
    finishForm(line.box);
    m_ui->lines->addWidget(line.box);
    m_lines.push_back(line);
    connect(line.strength, &QDoubleSpinBox::valueChanged, this, [this, at](double strength) {
        Q_EMIT recipeEdited(tr("Change a LoRA"), [=](Recipe& recipe) { setLoraStrength(recipe, at, strength); });
    });
    connect(line.remove, &QPushButton::clicked, this,
            [this, at] { Q_EMIT recipeEdited(tr("Change a LoRA"), [at](Recipe& recipe) { removeLora(recipe, at); }); });
}

void LoraList::showRow(const QueueRow* row)
{
    const Recipe* recipe = row && row->conversion ? &row->conversion->options.recipe : nullptr;
    setVisible(recipe && (!recipe->loras.empty() || (row->report.overview && row->report.overview->takesLoras)));
    if (!recipe)
        return;
    setEnabled(row->isEditable());
    while (m_lines.size() < recipe->loras.size())
        addLine();
    for (std::size_t at = 0; at < m_lines.size(); ++at) {
        const Line& line = m_lines[at];
        line.box->setVisible(at < recipe->loras.size());
        if (at >= recipe->loras.size())
            continue;
        line.name->setText(shownName(recipe->loras[at]));
        line.name->setToolTip(plainToolTip(shown(recipe->loras[at])));
        line.remove->setText(tr("Remove"));
        line.strength->setPrefix(tr("Strength") + u' ');
        line.strength->setAccessibleName(tr("Strength"));
        const QSignalBlocker quiet(line.strength);
        if (line.strength->value() != recipe->strengthOfLora(at))
            line.strength->setValue(recipe->strengthOfLora(at));
    }
    const std::optional<double> kept = row->report.ledger ? row->report.ledger->changeKept : std::nullopt;
    if (recipe->loras.empty())
        m_ui->loraOutcome->setText(tr("To bake one in, drop it here."));
    else
        m_ui->loraOutcome->setText(
            kept ? shown(Text::tr("Rounding keeps %1 of the change").with(formatPercent(*kept, 1))) : QString());
}

} // namespace tare
