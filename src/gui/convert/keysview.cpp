#include "gui/convert/keysview.h"

#include "formats/naming.h"
#include "gui/common/dialogs.h"
#include "gui/common/forms.h"
#include "gui/common/qtext.h"
#include "gui/common/wording.h"
#include "gui/convert/keyexport.h"
#include "options/recipeedits.h"
#include "ui_keysview.h"

#include <QClipboard>
#include <QMenu>
#include <QStyledItemDelegate>

#include <utility>

namespace tare {
namespace {

/// The end of a key says the most.
class KeyDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        option->textElideMode = Qt::ElideLeft;
    }
};

std::optional<DType> castOf(const LedgerRow& row)
{
    return row.fate == Fate::Cast ? std::optional(row.outputType) : std::nullopt;
}

} // namespace

KeysView::KeysView(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::KeysView>())
{
    setUpForm(*m_ui, this, [this] { fitColumns(); });
    m_ui->keys->setModel(&m_keys);
    m_ui->keys->setItemDelegateForColumn(0, new KeyDelegate(this));
    QHeaderView* header = m_ui->keys->header();
    header->setSectionsClickable(true);
    header->setSectionsMovable(false);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorShown(true);
    header->setSortIndicatorClearable(true);
    connect(header, &QHeaderView::sortIndicatorChanged, this, [this](int column, Qt::SortOrder order) {
        m_query.sortBy = column < 0 ? std::nullopt : std::optional(static_cast<KeyColumn>(column));
        m_query.isDescending = order == Qt::DescendingOrder;
        arrange();
    });
    connect(m_ui->filter, &QLineEdit::textChanged, this, [this](const QString& text) {
        m_query.filter = text.trimmed().toStdString();
        arrange();
    });
    connect(m_ui->keys->selectionModel(), &QItemSelectionModel::selectionChanged, this, &KeysView::showSelection,
            Qt::QueuedConnection);
    setUpActions();
    showSelection();
}

KeysView::~KeysView() = default;

void KeysView::setUpActions()
{
    const auto on = [this](const QAction* action, const auto& act) { connect(action, &QAction::triggered, this, act); };
    on(m_ui->dropAction, [this] { addPatterns(tr("Drop"), [](Recipe& recipe) { return &recipe.choice.exclude; }); });
    on(m_ui->keepAction,
       [this] { addPatterns(tr("Keep precision"), [](Recipe& recipe) { return &recipe.keepPrecision; }); });
    on(m_ui->renameAction, [this] { renameSelected(); });
    on(m_ui->copyAction, [this] { copySelected(); });
    on(m_ui->sortAction, [this] { // for the keyboard, which cannot reach the header
        QHeaderView* header = m_ui->keys->header();
        const int next = header->sortIndicatorSection() + 1;
        header->setSortIndicator(next < header->count() ? next : -1,
                                 next == static_cast<int>(KeyColumn::Size) ? Qt::DescendingOrder : Qt::AscendingOrder);
    });
    on(m_ui->exportAction, [this] {
        const Path input = m_source.file->input->checkpoint.name;
        if (const Path file =
                Dialogs::saveAs(this, input.parent_path() / (splitName(input.filename().string()).stem + ".csv"), true);
            !file.empty())
            exportCsv(file);
    });
    auto* menu = new QMenu(this);
    menu->addActions(m_ui->keys->actions());
    m_ui->selection->setMenu(menu);
}

QAction* KeysView::exportAction() const
{
    return m_ui->exportAction;
}

void KeysView::setSource(const KeySource& source, bool isEditable)
{
    m_isEditable = isEditable;
    if (source != m_source) {
        m_source = source;
        arrange();
    }
    showSelection();
}

void KeysView::setIsTree(bool isTree)
{
    if (std::exchange(m_query.isTree, isTree) != isTree)
        arrange();
}

void KeysView::setGroup(std::optional<std::size_t> group)
{
    if (std::exchange(m_query.group, group) != group)
        arrange();
}

void KeysView::clearFilter()
{
    m_ui->filter->clear();
}

void KeysView::focusFilter()
{
    m_ui->filter->setFocus();
    m_ui->filter->selectAll();
}

void KeysView::arrange()
{
    if (!m_source.file) {
        m_arranging.cancel();
        showTree(std::make_shared<const KeyTree>());
        return;
    }
    m_arranging.start(
        [source = m_source, query = m_query](JobControl& /*control*/) {
            return std::make_shared<const KeyTree>(arrangeKeys(source, query));
        },
        [this](const Result<std::shared_ptr<const KeyTree>>& tree) {
            showTree(tree.value_or(std::make_shared<const KeyTree>()));
        });
}

void KeysView::showTree(std::shared_ptr<const KeyTree> tree)
{
    constexpr int mostExpanded = 300;
    const bool isTree = tree->query.isTree;
    const bool showsAll =
        !tree->query.filter.empty() && tree->items.front().tensors <= mostExpanded && tree->items.size() < 20'000;
    if (m_keys.setTree(std::move(tree))) {
        m_ui->keys->setRootIsDecorated(isTree);
        if (isTree && showsAll)
            m_ui->keys->expandAll();
        for (QModelIndex only; isTree && m_keys.rowCount(only) == 1;)
            m_ui->keys->expand(only = m_keys.index(0, 0, only));
        fitColumns();
    }
    m_ui->keys->viewport()->update(); // the rows inside branches too
    showSelection();
}

void KeysView::showSelection()
{
    const KeyTree& tree = *m_keys.tree();
    const QItemSelection selection = m_ui->keys->selectionModel()->selection();
    const bool isCurrent = tree.source == m_source && m_source.ledger;
    for (QAction* action : {m_ui->dropAction, m_ui->keepAction, m_ui->renameAction})
        action->setEnabled(m_isEditable && isCurrent && !selection.isEmpty());
    m_ui->copyAction->setEnabled(!selection.isEmpty());
    m_ui->exportAction->setEnabled(tree.source.file && tree.source.overview && m_source.file);

    const bool isOne = selection.size() == 1 && selection.first().height() == 1;
    const auto entry = isOne ? m_keys.itemAt(selection.first().topLeft()).entry : std::nullopt;
    if (entry && *entry < tree.source.file->input->checkpoint.tensors.size())
        m_ui->statistics->showTensor(tree.source.file, *entry, castOf(tree.ledger->rows[*entry]));
    else
        m_ui->statistics->showTensor(nullptr, 0, std::nullopt);
}

void KeysView::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    fitColumns();
}

/// From typical contents, since measuring every row would stall. In a narrow window the type gives way to the keys.
void KeysView::fitColumns()
{
    const QHeaderView* header = m_ui->keys->header();
    const int letter = fontMetrics().horizontalAdvance(u'0');
    const bool isNarrow = width() < 76 * letter;
    int room = width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 4;
    const auto fit = [&](KeyColumn column, int letters) {
        const auto section = static_cast<int>(column);
        const int title =
            fontMetrics().horizontalAdvance(m_keys.headerData(section, Qt::Horizontal, Qt::DisplayRole).toString());
        m_ui->keys->setColumnWidth(section, std::max(letters * letter, title) + 12);
        room -= header->sectionSize(section);
    };
    m_ui->keys->setColumnHidden(static_cast<int>(KeyColumn::Type), isNarrow);
    fit(KeyColumn::Dimensions, m_keys.tree()->query.isTree ? 18 : 12);
    fit(KeyColumn::Type, 4);
    fit(KeyColumn::Size, 8);
    const auto& ledger = m_keys.tree()->source.ledger;
    const bool saysMore = ledger && (ledger->changeKept || !ledger->forecasts.empty());
    const int forKeys = std::max(room - std::max(room / 4, (saysMore ? 42 : 16) * letter), 20 * letter);
    m_ui->keys->setColumnWidth(0, forKeys);
    m_ui->keys->setColumnWidth(static_cast<int>(KeyColumn::Becomes), std::max(room - forKeys, 10 * letter));
}

std::vector<std::size_t> KeysView::selectedItems() const
{
    // By range: Qt's list of selected rows takes seconds for 100,000.
    std::vector<std::size_t> items;
    for (const QItemSelectionRange& range : m_ui->keys->selectionModel()->selection()) {
        const auto& siblings = m_keys.itemAt(range.parent()).children;
        items.insert(items.end(), siblings.begin() + range.top(), siblings.begin() + range.bottom() + 1);
    }
    return items;
}

std::vector<std::string> KeysView::selectedNames()
{
    std::vector<std::string> names;
    for (const LedgerRow* row : m_keys.tree()->entriesUnder(selectedItems())) {
        if (isWritten(row->fate))
            names.push_back(row->name);
    }
    if (names.empty())
        Q_EMIT complained(tr("None of the selected entries is in the output."));
    return names;
}

void KeysView::addPatterns(const QString& name, std::vector<std::string>* (*listIn)(Recipe&))
{
    constexpr std::size_t mostMatches = 50'000'000; // planning tries each pattern on each name
    const Ledger& ledger = *m_keys.tree()->ledger;
    const std::vector<std::string> globs = globsFor(selectedNames(), ledger);
    if (globs.size() * ledger.rows.size() > mostMatches) {
        Q_EMIT complained(tr("That is too many single names. Type a pattern such as *.bias under “More options”."));
        return;
    }
    Q_EMIT recipeEdited(name, [&](Recipe& recipe) {
        for (const std::string& glob : globs) {
            if (!std::ranges::contains(*listIn(recipe), glob))
                listIn(recipe)->push_back(glob);
        }
    });
}

void KeysView::renameSelected()
{
    const auto names = selectedNames();
    const auto ledger = m_keys.tree()->ledger;
    if (names.empty())
        return;
    const QString label = names.size() == 1
                              ? tr("New name:")
                              : tr("New start of these %n name(s):", nullptr, static_cast<int>(names.size()));
    const auto name = Dialogs::askText(this, tr("Rename"), label, commonPrefix(names));
    if (name && *name != commonPrefix(names) && ledger == m_source.ledger)
        Q_EMIT recipeEdited(tr("Rename"), [&](Recipe& recipe) { addRename(recipe, names, *name, *ledger); });
}

void KeysView::copySelected() const
{
    const KeyTree& tree = *m_keys.tree();
    const std::vector<std::size_t> items = selectedItems();
    QStringList lines;
    for (const std::size_t at : items) {
        if (const KeyTree::Item& item = tree.items[at]; !item.entry && item.tensors == 0)
            lines << shown(item.outline->value);
    }
    for (const LedgerRow* row : tree.entriesUnder(items))
        lines << shown(shownPath(row->path));
    QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

void KeysView::exportCsv(const Path& file)
{
    m_exporting.start([tree = m_keys.tree(), file](JobControl& /*control*/) { writeKeysAsCsv(*tree, file); },
                      [this](const Result<void>& result) {
                          if (!result)
                              Q_EMIT complained(Wording::problem(result.error()));
                      });
}

} // namespace tare
