#include "gui/library/modeltable.h"

#include "base/strings.h"
#include "checkpoint/precisions.h"
#include "gui/common/qtext.h"
#include "gui/library/librarylook.h"

#include <QGuiApplication>

namespace tare {

void ModelTable::show(std::shared_ptr<const Library> library, const ModelFilter& filter)
{
    beginResetModel();
    m_library = std::move(library);
    m_filter = filter;
    const QStringList words = filter.search.split(u' ', Qt::SkipEmptyParts);
    struct Keyed {
        std::uint64_t number;
        QString text;
        const LibraryModel* model;
    };
    std::vector<Keyed> keyed;
    for (const LibraryModel& model : m_library->models) {
        const bool isNumber = m_sortColumn == Size || m_sortColumn == Saving;
        if (passes(model, words))
            keyed.push_back({m_sortColumn == Size ? model.bytes : model.saving() * (isNumber ? 1 : 0),
                             isNumber ? QString() : cellOf(model, m_sortColumn).text.toCaseFolded(), &model});
    }
    std::ranges::stable_sort(keyed, [this](const Keyed& a, const Keyed& b) {
        const auto order = std::tie(a.number, a.text) <=> std::tie(b.number, b.text);
        return m_order == Qt::AscendingOrder ? order < 0 : order > 0;
    });
    m_rows.assign_range(std::views::transform(keyed, &Keyed::model));
    endResetModel();
}

void ModelTable::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_order = order;
}

bool ModelTable::isIn(ModelFilter::Group group, const LibraryModel& model) const
{
    const Check* check = checkOf(model);
    switch (group) {
    case ModelFilter::Group::Attention:
        return model.danger || model.problem || (check && check->status == Check::Status::Faulty);
    case ModelFilter::Group::Pickles: return model.safety != LibraryModel::Safety::NoCode;
    case ModelFilter::Group::Shrinking:
        return model.offer(Remedy::Halve) || model.offer(Remedy::DropTraining) || model.offer(Remedy::CleanRun);
    case ModelFilter::Group::Copies: return !model.duplicateOf.empty();
    case ModelFilter::Group::Chosen: return m_filter.chosen.contains(model.path);
    case ModelFilter::Group::All: break;
    }
    return true;
}

bool ModelTable::passes(const LibraryModel& model, const QStringList& words) const
{
    if (!isIn(m_filter.group, model) || m_filter.kind.value_or(model.identity.kind) != model.identity.kind ||
        m_filter.family.value_or(model.identity.family) != model.identity.family)
        return false;
    if (words.isEmpty())
        return true;
    const QString text = QString::fromStdString(
        join(std::array{(model.subfolder / model.name).string(), model.identity.family, model.notes.base,
                        join(model.notes.triggers, " "), join(std::views::keys(model.notes.tags), " ")},
             " "));
    return std::ranges::all_of(words,
                               [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

void ModelTable::setCheck(const LibraryModel& model, Check check)
{
    m_checks[model.path] = {model.files, std::move(check)};
}

const Check* ModelTable::checkOf(const LibraryModel& model) const
{
    const auto found = m_checks.find(model.path);
    return found != m_checks.end() && found->second.first == model.files ? &found->second.second : nullptr;
}

QVariant ModelTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole)
        return Cell{.isNumber = section == Size || section == Saving}.data(role);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("Kind"), tr("Base"), tr("Type"), tr("Size"), tr("State"), tr("Could free")}.value(
        section);
}

Cell ModelTable::cellOf(const LibraryModel& model, int column) const
{
    switch (column) {
    case Name: return {shown(shortNameOf(model))};
    case Kind: return {model.format ? shown(describe(model.identity.kind)) : QString(), Tone::Muted};
    case Base: return {shown(model.identity.family)};
    case Type:
        return {model.precision ? shown(shortNameOf(*model.precision)).section(u'-', 0, 0) : QString(), Tone::Muted};
    case Size: return Cell::number(shownBytes(model.bytes));
    case Saving:
        return Cell::number(100 * model.saving() <= model.bytes ? QString() : shownBytes(model.saving()),
                            Tone::Success);
    default: break;
    }
    const Check* check = model.danger || model.problem ? nullptr : checkOf(model);
    if (check && check->status == Check::Status::Faulty)
        return {.text = shown(check->problems.front().cause), .tone = Tone::Damage, .icon = "broken"};
    const Badge badge = badgeOf(model);
    if (check && badge.tone == Tone::Muted)
        return {.text = dotted({tr("Verified"), shown(stateOf(model))}), .tone = Tone::Success, .icon = "shield"};
    return {.text = shown(stateOf(model)), .tone = badge.tone, .icon = badge.icon};
}

QPixmap ModelTable::thumbnailOf(const LibraryModel& model) const
{
    constexpr int side = 20;
    const double ratio = qGuiApp->devicePixelRatio();
    QPixmap thumbnail(QSize(side, side) * ratio);
    thumbnail.fill(Qt::transparent);
    QPainter painter(&thumbnail);
    const QColor color = colorOf(groupOf(model.identity.kind));
    const QPixmap picture = m_previews.get(model.notes.preview, thumbnail.size());
    fillRounded(painter, thumbnail.rect(), 5 * ratio,
                picture.isNull() ? QBrush(withAlpha(color, 44)) : QBrush(picture));
    if (picture.isNull())
        fillRounded(painter, QRectF(6 * ratio, 6 * ratio, 8 * ratio, 8 * ratio), 2 * ratio, color);
    painter.end();
    thumbnail.setDevicePixelRatio(ratio);
    return thumbnail;
}

QVariant ModelTable::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const LibraryModel& model = *m_rows[static_cast<std::size_t>(index.row())];
    if (index.column() == Name && role == Qt::DecorationRole)
        return thumbnailOf(model);
    if (index.column() == Name && role == Qt::ToolTipRole)
        return plainToolTip(shown(model.path.string()));
    if (role == Qt::FontRole)
        return index.column() == Saving || (index.column() == State && model.danger) ? emphasized({}) : QVariant();
    return cellOf(model, index.column()).data(role);
}

} // namespace tare
