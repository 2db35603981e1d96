#include "gui/library/reviewdialog.h"

#include "gui/common/dialogs.h"
#include "gui/common/forms.h"
#include "gui/common/icons.h"
#include "gui/common/qtext.h"
#include "gui/library/librarylook.h"
#include "ui_reviewdialog.h"

#include <QHeaderView>
#include <QTimer>

namespace tare {
namespace {

bool removesModel(const Change& change, const LibraryModel& model)
{
    return change.offer.result.empty() || change.offer.result == model.duplicateOf;
}

} // namespace

ReviewDialog::ReviewDialog(std::shared_ptr<const Library> library, std::vector<Change> changes, QWidget* parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::ReviewDialog>()), m_library(std::move(library)),
      m_changes(std::move(changes))
{
    setUpForm(*m_ui, this);
    setAttribute(Qt::WA_DeleteOnClose);
    resize(size().boundedTo(parent->window()->size() - QSize(40, 40)));
    fill();
    // One tick of a group changes all of its rows, and the totals are wanted once.
    auto* lull = new QTimer(this);
    lull->setSingleShot(true);
    connect(lull, &QTimer::timeout, this, &ReviewDialog::showTotals);
    connect(m_ui->changes, &QTreeWidget::itemChanged, this, [this, lull](const QTreeWidgetItem* item) {
        if (item->parent())
            m_changes[item->data(0, Qt::UserRole).toUInt()].isTicked = item->checkState(0) == Qt::Checked;
        lull->start();
    });
    connect(m_ui->disposal, &QComboBox::currentIndexChanged, this, &ReviewDialog::showTotals);
    connect(m_ui->decline, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->apply, &QPushButton::clicked, this, &ReviewDialog::apply);
    showTotals();
}

ReviewDialog::~ReviewDialog() = default;

void ReviewDialog::fill()
{
    QTreeWidget* tree = m_ui->changes;
    tree->setHeaderLabels({tr("File"), tr("Afterwards"), tr("Frees")});
    tree->headerItem()->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
    tree->setTextElideMode(Qt::ElideMiddle);
    tree->setIndentation(18);
    tree->header()->setStretchLastSection(false);
    tree->header()->setSectionResizeMode(QHeaderView::Stretch);
    tree->header()->setSectionResizeMode(2, QHeaderView::Fixed);
    tree->header()->resizeSection(2, 11 * fontMetrics().horizontalAdvance(u'0'));
    const auto sameRemedy = [](const Change& a, const Change& b) { return a.offer.remedy == b.offer.remedy; };
    for (uint at = 0; const auto alike : m_changes | std::views::chunk_by(sameRemedy)) {
        const Remedy remedy = alike.front().offer.remedy;
        auto* group = new QTreeWidgetItem({shown(describe(remedy, alike.size()))});
        group->setIcon(0, iconFor(badgeOf(remedy).icon, badgeOf(remedy).tone));
        group->setFont(0, emphasized(font()));
        for (const Change& change : alike) {
            const LibraryModel& model = m_library->models[change.model];
            const QString saving =
                100 * change.offer.saving <= model.bytes ? QString() : shownBytes(change.offer.saving);
            auto* item =
                new QTreeWidgetItem(group, {shown((model.subfolder / model.name).string()), outcomeOf(change), saving});
            item->setData(0, Qt::UserRole, at++);
            item->setCheckState(0, change.isTicked ? Qt::Checked : Qt::Unchecked);
            item->setToolTip(0, plainToolTip(shown(model.path.string())));
            item->setToolTip(1, plainToolTip(item->text(1)));
            item->setForeground(1, colorOf(removesModel(change, model) ? Tone::Muted : Tone::Plain));
            item->setTextAlignment(2, Qt::AlignRight | Qt::AlignVCenter);
        }
        group->setFlags(group->flags() | Qt::ItemIsAutoTristate);
        tree->addTopLevelItem(group);
    }
    tree->expandAll();
}

QString ReviewDialog::outcomeOf(const Change& change) const
{
    const LibraryModel& model = m_library->models[change.model];
    const Path& result = change.offer.result;
    if (result.empty())
        return change.offer.remedy == Remedy::CleanRun ? tr("gone") : dotted({tr("gone"), shown(stateOf(model))});
    if (removesModel(change, model))
        return tr("gone; %1 stays")
            .arg(result.parent_path() == model.path.parent_path()
                     ? shownName(result)
                     : shown(result.lexically_proximate(model.root).string()));
    const QString name =
        result.filename() == model.path.filename() ? tr("the same name") : QStringLiteral("→ ") + shownName(result);
    return dotted({name, change.halves ? tr("in fp16") : QString()});
}

Disposal ReviewDialog::disposal() const
{
    return m_ui->disposal->currentIndex() == 0 ? Disposal::Trash : Disposal::Delete;
}

void ReviewDialog::showTotals()
{
    int ticked = 0;
    int renamed = 0;
    std::uint64_t saving = 0;
    std::uint64_t written = 0;
    for (const Change& change : m_changes | std::views::filter(&Change::isTicked)) {
        const LibraryModel& model = m_library->models[change.model];
        ++ticked;
        renamed += change.offer.result != model.path && change.offer.remedy != Remedy::RemoveBroken &&
                           change.offer.remedy != Remedy::CleanRun
                       ? 1
                       : 0;
        saving += change.offer.saving;
        written += removesModel(change, model) ? 0 : model.bytes - std::min(model.bytes, change.offer.saving);
    }
    const bool isTrash = disposal() == Disposal::Trash;
    m_ui->headline->setText(shownChange(m_library->bytes(), m_library->bytes() - std::min(saving, m_library->bytes())));
    m_ui->explanation->setText(tr("An original goes only after its replacement is written and verified. Previews and "
                                  "other sidecars stay with their model."));
    QStringList lines;
    if (renamed > 0)
        lines << tr(
            "%n file name(s) change or go. Workflows name a model with its extension, so choose it again there.",
            nullptr, renamed);
    if (written > 0)
        lines << tr("A rewritten file has another hash, so model sites no longer recognise it.");
    if (isTrash && written > 0)
        lines << tr("Until you empty the trash, the disk holds %1 more, not less.").arg(shownBytes(written));
    else
        lines << (isTrash ? tr("The trash frees no space until you empty it.") : tr("This cannot be undone."));
    m_ui->consequences->setText(lines.join(u'\n'));
    m_ui->apply->setText(tr("Make %n change(s)", nullptr, ticked));
    m_ui->apply->setEnabled(ticked > 0);
}

void ReviewDialog::apply()
{
    const auto count = static_cast<int>(std::ranges::count_if(m_changes, &Change::isTicked));
    if (disposal() == Disposal::Trash || Dialogs::confirm(this, tr("Delete %n original(s) for good?", nullptr, count),
                                                          tr("This cannot be undone."), tr("Delete")))
        accept();
}

std::vector<Step> ReviewDialog::steps() const
{
    return stepsFor(*m_library, m_changes, disposal());
}

} // namespace tare
