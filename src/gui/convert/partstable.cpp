#include "gui/convert/partstable.h"

#include "checkpoint/precisions.h"
#include "gui/common/colors.h"
#include "gui/common/dialogs.h"
#include "gui/common/elidedlabel.h"
#include "gui/common/forms.h"
#include "gui/common/qtext.h"

#include <QComboBox>
#include <QGridLayout>

namespace tare {
namespace {

/// After the first entry of the box, which follows the rest of the model.
constexpr std::array<std::optional<DType>, 6> partTypes{std::nullopt,    DType::Float32,    DType::Float16,
                                                        DType::BFloat16, DType::Float8E4M3, DType::Float8E5M2};

} // namespace

PartsTable::PartsTable(QWidget* parent) : QFrame(parent), m_hint(new QLabel)
{
    setFrameShape(QFrame::StyledPanel);
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(12, 10, 12, 10);
    grid->setSpacing(6);
    grid->setColumnStretch(1, 1);
    for (const Component part : allComponents)
        addLine(part);
    m_hint->setProperty("look", QStringLiteral("muted"));
    m_hint->setWordWrap(true);
    grid->addWidget(m_hint, grid->rowCount(), 0, 1, -1);
    finishForm(this);
    whenLookChanges(this, [this] { showTexts(); });
    showTexts();
    hide();
}

void PartsTable::addLine(Component part)
{
    const Line line{part, new QLabel, new ElidedLabel, new QComboBox, new QComboBox};
    QPixmap chip(11, 11);
    chip.fill(Qt::transparent);
    QPainter painter(&chip);
    fillRounded(painter, chip.rect(), 3, colorOf(part));
    painter.end();
    line.swatch->setPixmap(chip);
    line.use->setObjectName(shown(nameOf(part)) + QStringLiteral("Use"));
    line.use->addItems(QStringList(std::to_underlying(Use::Replaced)));
    line.use->setFixedWidth(22 * fontMetrics().horizontalAdvance(u'0'));
    line.precision->setObjectName(shown(nameOf(part)) + QStringLiteral("Precision"));
    line.precision->addItem({});
    line.precision->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (const std::optional<DType> type : partTypes)
        line.precision->addItem(type ? shown(shortNameOf(*type)) : QString());
    connect(line.use, &QComboBox::activated, this, [this, part](int index) { choose(part, static_cast<Use>(index)); });
    connect(line.precision, &QComboBox::activated, this, [this, part](int index) {
        Q_EMIT recipeEdited(tr("Change a part"), [=](Recipe& recipe) {
            recipe.partPrecisions.erase(part);
            if (index > 0)
                recipe.partPrecisions[part] = partTypes[static_cast<std::size_t>(index) - 1];
        });
    });
    auto* grid = qobject_cast<QGridLayout*>(layout());
    for (int column = 0;
         QWidget* widget : std::initializer_list<QWidget*>{line.swatch, line.name, line.use, line.precision})
        grid->addWidget(widget, static_cast<int>(m_lines.size()), column++);
    m_lines.push_back(line);
}

void PartsTable::showTexts()
{
    m_hint->setText(tr("To swap the VAE, drop another one here."));
    for (const Line& line : m_lines) {
        for (int at = 0; const QString& text : {tr("Keep it"), tr("Remove it"), tr("Take it from a file…")})
            line.use->setItemText(at++, text);
        line.precision->setItemText(0, tr("Precision of the rest"));
        line.precision->setItemText(1, tr("Keep its precision"));
        line.use->setAccessibleName(shown(describe(line.part)));
        line.precision->setAccessibleName(tr("Precision of %1").arg(shown(describe(line.part))));
    }
}

void PartsTable::showRow(const QueueRow* row)
{
    const Overview* overview = row && row->conversion ? row->report.overview.get() : nullptr;
    // A GGUF holds the denoiser alone, so there is nothing to choose.
    const bool isGguf = row && row->conversion && row->conversion->options.recipe.format->holdsBlocks;
    setVisible(overview && !isGguf && (overview->componentBytes.size() > 1 || overview->takesVae));
    if (!overview || !row->conversion || isHidden())
        return;
    setEnabled(row->isEditable());
    m_hint->setVisible(overview->takesVae);
    for (const Line& line : m_lines) {
        const auto found = overview->componentBytes.find(line.part);
        const bool isThere = found != overview->componentBytes.end();
        for (QWidget* widget : std::initializer_list<QWidget*>{line.swatch, line.name, line.use, line.precision})
            widget->setVisible(isThere || (line.part == Component::Vae && overview->takesVae));
        showLine(line, row->conversion->options.recipe, isThere ? found->second : 0);
    }
}

void PartsTable::showLine(const Line& line, const Recipe& recipe, std::uint64_t bytes)
{
    line.name->setText(dotted({shown(describe(line.part)), bytes == 0 ? tr("none") : shownBytes(bytes)}));
    const auto donor = recipe.choice.replace.find(line.part);
    const int last = std::to_underlying(Use::Replaced);
    if (donor == recipe.choice.replace.end()) {
        line.use->removeItem(last);
        const bool isRemoved =
            std::ranges::any_of(recipe.choice.remove, [&](Component part) { return covers(part, line.part); });
        line.use->setCurrentIndex(std::to_underlying(isRemoved ? Use::Remove : Use::Keep));
    } else {
        line.use->count() == last ? line.use->addItem(shownName(donor->second))
                                  : line.use->setItemText(last, shownName(donor->second));
        line.use->setCurrentIndex(last);
    }
    const bool isOwn = recipe.partPrecisions.contains(line.part) || recipe.precisionFor(line.part) != recipe.precision;
    line.precision->setCurrentIndex(
        isOwn ? static_cast<int>(std::ranges::find(partTypes, recipe.precisionFor(line.part)) - partTypes.begin()) + 1
              : 0);
}

void PartsTable::choose(Component part, Use use)
{
    const std::vector<Path> files = use == Use::Choose ? Dialogs::openFiles(this) : std::vector<Path>();
    const bool staysAsItIs = use == Use::Replaced || (use == Use::Choose && files.empty());
    Q_EMIT recipeEdited(tr("Change a part"), [&](Recipe& recipe) {
        if (staysAsItIs)
            return;
        std::erase_if(recipe.choice.remove, [part](Component removed) { return covers(removed, part); });
        recipe.choice.replace.erase(part);
        if (use == Use::Remove)
            recipe.choice.remove.insert(part);
        else if (use == Use::Choose)
            recipe.choice.replace[part] = files.front().string();
    });
}

} // namespace tare
