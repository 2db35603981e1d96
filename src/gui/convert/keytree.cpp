#include "gui/convert/keytree.h"

#include "base/globs.h"
#include "base/strings.h"
#include "choice/pairing.h"
#include "plan/recipe.h"

#include <ranges>

namespace tare {
namespace {

std::shared_ptr<const Ledger> tensorsOf(const KeySource& source)
{
    auto ledger = std::make_shared<Ledger>();
    for (const TensorEntry& entry : source.file->input->checkpoint.tensors) {
        const Tensor& tensor = entry.tensor();
        ledger->rows.push_back(
            {.path = entry.path,
             .purpose = source.overview ? source.overview->purposes[ledger->rows.size()] : Purpose::Other,
             .dtype = tensor.dtype,
             .shape = tensor.shape,
             .bytes = tensor.bytes()});
    }
    return ledger;
}

class KeyArranger {
public:
    explicit KeyArranger(KeyTree& tree)
        : m_tree(tree), m_query(tree.query), m_lowerFilter(lowerCase(m_query.filter)),
          m_isGlob(m_query.filter.find_first_of("*?[") != std::string::npos)
    {
    }

    void arrange()
    {
        m_query.isTree ? addOutline() : addEntries();
        auto& items = m_tree.items;
        // Backwards, so that an item is complete before its parent is looked at.
        for (std::size_t at = items.size() - 1; at > 0; --at) {
            if (!items[at].children.empty() || passes(items[at]))
                attach(at);
        }
        for (KeyTree::Item& item : items) {
            order(item.children);
            for (int row = 0; const std::size_t child : item.children)
                items[child].row = row++;
        }
    }

private:
    void addEntries()
    {
        for (std::size_t at = 0; at < m_tree.ledger->rows.size(); ++at)
            m_tree.items.push_back({.entry = at});
    }

    void addOutline()
    {
        for (const Outline::Item& item : m_tree.source.file->outline.items | std::views::drop(1))
            m_tree.items.push_back({.parent = item.parent, .entry = item.tensor, .outline = &item});
    }

    [[nodiscard]] bool matches(std::string_view text) const
    {
        return m_isGlob ? matchesGlob(m_query.filter, text) : lowerCase(text).contains(m_lowerFilter);
    }

    [[nodiscard]] bool passes(const KeyTree::Item& item) const
    {
        const LedgerRow* row = m_tree.entryOf(item);
        if (m_query.group && m_tree.source.overview &&
            (!item.entry || groupOf(*m_tree.source.overview, *row, *item.entry) != m_query.group))
            return false;
        if (m_query.filter.empty())
            return true;
        if (row)
            return matches(row->path) || matches(lastPart(row->path, '/')) || matches(row->name) ||
                   (row->dtype && shortNameOf(*row->dtype) == m_lowerFilter);
        for (const KeyTree::Item* above = &item; above->outline; above = &m_tree.items[above->parent]) {
            if (!item.outline->value.empty() && matches(above->outline->name))
                return true;
        }
        return !item.outline->value.empty() && matches(item.outline->value);
    }

    void attach(std::size_t at)
    {
        KeyTree::Item& item = m_tree.items[at];
        if (const LedgerRow* row = m_tree.entryOf(item); row && row->dtype) {
            item.bytes += row->bytes;
            item.outputBytes += outputBytesOf(*row);
            ++item.tensors;
            item.written += isWritten(row->fate) ? 1 : 0;
        }
        KeyTree::Item& parent = m_tree.items[item.parent];
        parent.children.push_back(at);
        parent.bytes += item.bytes;
        parent.outputBytes += item.outputBytes;
        parent.tensors += item.tensors;
        parent.written += item.written;
    }

    [[nodiscard]] bool isLess(const KeyTree::Item& a, const KeyTree::Item& b, KeyColumn column) const
    {
        static const LedgerRow branch;
        const LedgerRow& left = a.entry ? *m_tree.entryOf(a) : branch;
        const LedgerRow& right = b.entry ? *m_tree.entryOf(b) : branch;
        switch (column) {
        case KeyColumn::Key:
            return a.outline ? isNaturallyBefore(a.outline->name, b.outline->name)
                             : isNaturallyBefore(left.path, right.path);
        case KeyColumn::Dimensions: return left.shape < right.shape;
        case KeyColumn::Type: return left.dtype < right.dtype;
        case KeyColumn::Size: return a.bytes < b.bytes;
        default: return std::tie(left.fate, left.outputType) < std::tie(right.fate, right.outputType);
        }
    }

    void order(std::vector<std::size_t>& children) const
    {
        std::ranges::reverse(children);
        const auto& items = m_tree.items;
        if (const auto column = m_query.sortBy) {
            std::ranges::stable_sort(children, [&](std::size_t a, std::size_t b) {
                return m_query.isDescending ? isLess(items[b], items[a], *column) : isLess(items[a], items[b], *column);
            });
        } else if (!m_query.isTree) { // the model first; what the user drops of it keeps its place
            std::ranges::stable_partition(children, [&](std::size_t at) {
                const Fate fate = m_tree.entryOf(items[at])->fate;
                return isWritten(fate) || fate == Fate::Excluded;
            });
        }
    }

    KeyTree& m_tree;
    const KeyQuery& m_query;
    std::string m_lowerFilter;
    bool m_isGlob;
};

} // namespace

bool KeyTree::hasSameRows(const KeyTree& other) const
{
    return source.file == other.source.file && query.isTree == other.query.isTree &&
           std::ranges::equal(items, other.items, {}, &Item::children, &Item::children);
}

std::vector<const LedgerRow*> KeyTree::entriesUnder(const std::vector<std::size_t>& tops) const
{
    std::vector<const LedgerRow*> entries;
    std::vector<bool> isSeen(items.size());
    for (std::vector<std::size_t> due(tops.rbegin(), tops.rend()); !due.empty();) {
        const std::size_t at = due.back();
        due.pop_back();
        if (isSeen[at])
            continue;
        isSeen[at] = true;
        if (const LedgerRow* row = entryOf(items[at]))
            entries.push_back(row);
        due.insert(due.end(), items[at].children.rbegin(), items[at].children.rend());
    }
    return entries;
}

KeyTree arrangeKeys(const KeySource& source, const KeyQuery& query)
{
    KeyTree tree{source, query, source.ledger ? source.ledger : tensorsOf(source)};
    KeyArranger(tree).arrange();
    return tree;
}

std::size_t groupOf(const Overview& overview, const LedgerRow& row, std::size_t entry)
{

    const bool isInComponent = row.purpose == Purpose::Weights && entry < overview.components.size() &&
                               overview.componentBytes.contains(overview.components[entry]);
    return isInComponent ? groupOf(overview.components[entry]) : static_cast<std::size_t>(row.purpose);
}

std::size_t groupOf(Component component)
{
    return static_cast<std::size_t>(Purpose::Other) + 1 + static_cast<std::size_t>(component);
}

} // namespace tare
