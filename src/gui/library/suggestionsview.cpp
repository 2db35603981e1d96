#include "gui/library/suggestionsview.h"

#include "gui/common/icons.h"
#include "gui/common/qtext.h"
#include "gui/library/librarylook.h"

#include <QHeaderView>

namespace tare {
namespace {

Remedy remedyOfItem(const QTreeWidgetItem* item)
{
    return static_cast<Remedy>(item->data(0, Qt::UserRole).toInt());
}

QString hintFor(Remedy remedy, int picklesStaying)
{
    switch (remedy) {
    case Remedy::Disarm: return SuggestionsView::tr("keeps only the weights");
    case Remedy::MakeSafe:
        return picklesStaying == 0 ? QString() : SuggestionsView::tr("%n other(s) must stay", nullptr, picklesStaying);
    case Remedy::CleanRun: return SuggestionsView::tr("the latest and the best stay");
    case Remedy::Halve: return SuggestionsView::tr("rounds the values");
    default: return {};
    }
}

} // namespace

SuggestionsView::SuggestionsView(QWidget* parent) : QTreeWidget(parent)
{
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
        m_ticked.erase(remedyOfItem(item));
        if (item->checkState(0) == Qt::Checked)
            m_ticked.insert(remedyOfItem(item));
        Q_EMIT ticksChanged();
    });
    connect(this, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem* item) {
        constexpr int tickWidth = 28;
        if (viewport()->mapFromGlobal(QCursor::pos()).x() > tickWidth)
            Q_EMIT remedyChosen(remedyOfItem(item), item->data(1, Qt::UserRole).toString());
    });
}

void SuggestionsView::showLibrary(const Library& library)
{
    std::map<Remedy, std::pair<std::size_t, std::uint64_t>> sums;
    int picklesStaying = 0;
    for (const LibraryModel& model : library.models) {
        picklesStaying += model.safety != LibraryModel::Safety::NoCode && !model.obstacle.empty() ? 1 : 0;
        for (const Offer& offer : model.offers) {
            ++sums[offer.remedy].first;
            sums[offer.remedy].second += offer.saving;
        }
    }
    const QSignalBlocker quiet(this);
    clear();
    for (const auto& [remedy, sum] : sums) {
        const Badge badge = badgeOf(remedy);
        const QString title = shown(describe(remedy, sum.first));
        const bool isForSafety = remedy <= Remedy::MakeSafe;
        auto* item = new QTreeWidgetItem(this, {dotted({title, hintFor(remedy, picklesStaying)}),
                                                isForSafety ? tr("safer") : shownBytes(sum.second)});
        item->setData(0, Qt::UserRole, std::to_underlying(remedy));
        item->setData(1, Qt::UserRole, title);
        item->setToolTip(0, plainToolTip(item->text(0)));
        item->setIcon(0, iconFor(badge.icon, badge.tone));
        item->setCheckState(0, m_ticked.contains(remedy) ? Qt::Checked : Qt::Unchecked);
        item->setForeground(0, colorOf(remedy == Remedy::Disarm ? Tone::Error : Tone::Plain));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
        item->setForeground(1, colorOf(isForSafety ? Tone::Muted : Tone::Plain));
        item->setFont(1, isForSafety ? font() : emphasized(font()));
    }
}

} // namespace tare
