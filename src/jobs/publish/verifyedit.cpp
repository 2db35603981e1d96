#include "jobs/publish/verifyedit.h"

#include "formats/crc.h"
#include "formats/input.h"

#include <algorithm>
#include <bit>

namespace tare {
namespace {

/// Walks two graphs side by side. It knows nothing of how the edit was carried out.
class GraphComparison {
public:
    GraphComparison(const Draft& draft, const Edit& edit, const Checkpoint& original, const Checkpoint& written)
        : m_draft(draft), m_edit(edit), m_firstPartners(original.tree.size()), m_isMatched(written.tree.size())
    {
        for (const Record& record : written.records)
            m_records[record.name] = record.source.get();
    }

    bool areEqual(const Node* oldRoot, const Node* newRoot)
    {
        m_due.emplace_back(oldRoot, newRoot);
        while (!m_due.empty()) {
            const auto [before, after] = m_due.back();
            m_due.pop_back();
            if (before && after ? !visit(*before, *after) : before != after)
                return false;
        }
        return true;
    }

private:
    /// Values that cannot change may be shared or not; for the others, sharing must be the same.
    static bool hasIdentity(const Node& node)
    {
        const auto* sequence = node.as<Sequence>();
        return node.as<Dict>() || node.as<Object>() || (sequence && sequence->kind != Sequence::Kind::Tuple);
    }

    bool visit(const Node& before, const Node& after)
    {
        const Node*& partner = m_firstPartners[before.id];
        const bool isFirst = !partner;
        if (isFirst)
            partner = &after;
        else if (partner == &after || !m_furtherPairs.emplace(&before, &after).second)
            return true;
        if (m_edit.blanked.contains(&before))
            return after.as<None>() != nullptr;
        if (hasIdentity(before) && (!isFirst || m_isMatched[after.id]))
            return false;
        m_isMatched[after.id] = m_isMatched[after.id] || hasIdentity(before);
        if (const auto placed = m_draft.placements.find(&before); placed != m_draft.placements.end())
            return isPlaced(*before.tensor, placed->second, after.tensor.get());
        return before.value.index() == after.value.index() &&
               std::visit([&]<class T>(const T& value) { return compare(value, *after.as<T>(), before); },
                          before.value);
    }

    bool isPlaced(const Tensor& before, const Draft::Placement& placement, const Tensor* after)
    {
        return after && after->view() == Tensor::View(m_records[m_draft.edited()->segmentNames[placement.segment]],
                                                      m_draft.segments[placement.segment].dtype, placement.offset,
                                                      before.shape, placement.strides);
    }

    template<class Items> [[nodiscard]] Items remaining(const Items& items, const Node& container) const
    {
        Items left;
        for (std::size_t at = 0; at < items.size(); ++at) {
            if (!m_edit.removed.contains({&container, at}))
                left.push_back(items[at]);
        }
        return left;
    }

    bool expect(std::span<Node* const> before, std::span<Node* const> after)
    {
        for (std::size_t at = 0; at < std::min(before.size(), after.size()); ++at)
            m_due.emplace_back(before[at], after[at]);
        return before.size() == after.size();
    }

    bool expect(const Pairs& before, const Pairs& after)
    {
        for (std::size_t at = 0; at < std::min(before.size(), after.size()); ++at) {
            m_due.emplace_back(before[at].first, after[at].first);
            m_due.emplace_back(before[at].second, after[at].second);
        }
        return before.size() == after.size();
    }

    static bool compare(None /*a*/, None /*b*/, const Node& /*node*/) { return true; }
    static bool compare(std::integral auto a, std::integral auto b, const Node& /*node*/) { return a == b; }
    static bool compare(const BigInt& a, const BigInt& b, const Node& /*node*/) { return a.bytes == b.bytes; }

    static bool compare(double a, double b, const Node& /*node*/)
    {
        return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b);
    }

    static bool compare(const String& a, const String& b, const Node& /*node*/)
    {
        return a.kind == b.kind && (a.stored || b.stored ? haveSameBytes(*a.source(), *b.source()) : a.data == b.data);
    }

    [[nodiscard]] bool compare(const Global& a, const Global& b, const Node& node) const
    {
        const auto renamed = m_edit.renamed.find(globalName(&node));
        const Global& due = renamed == m_edit.renamed.end() ? a : renamed->second;
        return due.module == b.module && due.name == b.name;
    }

    bool compare(const Sequence& a, const Sequence& b, const Node& node)
    {
        return a.kind == b.kind && expect(remaining(a.items, node), b.items);
    }

    bool compare(const Dict& a, const Dict& b, const Node& node)
    {
        m_due.emplace_back(a.state, b.state);
        return a.ordered == b.ordered && expect(remaining(a.items, node), b.items);
    }

    bool compare(const Object& a, const Object& b, const Node& node)
    {
        return a.made() == b.made() && expect(a.appended(), b.appended()) &&
               expect(remaining(a.items(), node), b.items()) &&
               expect(std::array{a.callee, a.arguments, a.keywords(), a.state},
                      std::array{b.callee, b.arguments, b.keywords(), b.state});
    }

    bool compare(const Persistent& a, const Persistent& b, const Node& /*node*/)
    {
        if (!m_edit.asZip)
            return expect(std::array{a.id}, std::array{b.id});
        // A legacy reference is spelled anew; its class, key and size say which storage it is.
        return globalName(itemAt(a.id, 1)) == globalName(itemAt(b.id, 1)) &&
               Child{itemAt(a.id, 2)}.name() == Child{itemAt(b.id, 2)}.name() &&
               integerOf(itemAt(a.id, 4)) == integerOf(itemAt(b.id, 4));
    }

    const Draft& m_draft;
    const Edit& m_edit;
    std::map<std::string_view, const Source*> m_records;
    std::vector<std::pair<const Node*, const Node*>> m_due;
    /// By the old node's id.
    std::vector<const Node*> m_firstPartners;
    std::set<std::pair<const Node*, const Node*>> m_furtherPairs;
    /// By the new node's id.
    std::vector<bool> m_isMatched;
};

} // namespace

void verifyEdit(const Path& path, const Output& output, const Written& written, const Checkpoint& original,
                JobControl& control)
{
    const Draft& draft = output.draft;
    Expectation expected{.shownAs = output.destination.path()};
    const auto input = attempt({}, [&] { return openInput(path); });
    if (!input)
        throw mismatch(expected, input.error().cause.shown());
    const Checkpoint& checkpoint = (*input)->checkpoint;
    if (checkpoint.fileBytes != written.bytes || checkpoint.records.size() != written.order.size())
        throw mismatch(expected, "index");

    std::vector<SourcePtr> found;
    for (const std::size_t segment : written.order) {
        const Record& record = checkpoint.records[found.size()];
        if (record.name != draft.edited()->segmentNames[segment])
            throw mismatch(expected, record.name);
        expected.segments.push_back({record.name, draft.segments[segment].bytes(), written.crcs[segment]});
        found.push_back(record.source);
    }
    verifySegments(found, expected, control);
    if (!GraphComparison(draft, draft.edited()->edit, original, checkpoint).areEqual(original.root, checkpoint.root))
        throw mismatch(expected, "objects");
}

} // namespace tare
