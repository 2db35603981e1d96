#include "plan/candidates.h"

#include "checkpoint/error.h"
#include "checkpoint/limits.h"
#include "checkpoint/strings.h"
#include "plan/vocabulary.h"

#include <algorithm>
#include <unordered_set>

namespace tare {
namespace {

constexpr std::size_t noParent = SIZE_MAX;

struct Group {
    StateDict dict;
    std::size_t parent = noParent; ///< the nearest group around it
    bool isEma = false;
    bool hasUsualKey = false;
    bool hasParameterNames = false;
    // Scalars are not counted: an epoch or a score beside the weights is no model.
    std::size_t tensors = 0;
    std::uint64_t bytes = 0;
    bool beaten = false;

    [[nodiscard]] bool looksLikeModel() const { return hasParameterNames || hasUsualKey || (isEma && tensors > 0); }
};

bool outweighs(const Group& a, const Group& b)
{
    return a.tensors > b.tensors && a.bytes >= b.bytes;
}

/// A dict has tensors of its own and a group inside it. One of them is usually a stray, or training state.
/// If neither clearly is, both stay, and the user is asked.
void settleNesting(Group& outer, Group& inner)
{
    if (inner.isEma && !outer.isEma)
        return;
    if (!outer.hasParameterNames && inner.looksLikeModel()) {
        outer.beaten = outer.beaten || !outweighs(outer, inner) || outer.tensors == 0;
        inner.beaten = !outer.beaten && !inner.hasParameterNames;
        outer.hasUsualKey = !outer.beaten; // so that it is not passed over for lack of names
    } else if (outer.tensors == 0 && inner.tensors > 0) {
        outer.beaten = true;
    } else if (!inner.hasParameterNames) {
        inner.beaten = !inner.looksLikeModel() || !outweighs(inner, outer);
    } else {
        inner.beaten = lastPart(inner.dict.path, '/') == "state_dict" && outweighs(outer, inner);
        outer.beaten = outer.beaten || (inner.hasUsualKey && outweighs(inner, outer));
    }
}

class Search {
public:
    explicit Search(const Checkpoint& checkpoint) : m_checkpoint(checkpoint) {}

    struct Place {
        std::string path;
        std::size_t parent = noParent;
        std::size_t depth = 0;
        bool underEma = false;
        bool underTraining = false;
    };

    void visit(const Node& node, Place place)
    {
        if (!node.holdsTensor || node.tensor || isOpaqueTensor(node) || !m_seen.insert(&node).second)
            return;
        if (++place.depth > limits::nesting)
            throw pastLimit(Text::tr("It nests values more than %1 levels deep.").with(limits::nesting));
        const Node* shadows = lookUp(&node, "shadow_params");
        if (!itemsOf(shadows).empty()) {
            m_found.shadows.push_back({childPath(place.path, "shadow_params"), shadows});
            if (lookUp(&node, "decay")) // the rest is its bookkeeping
                return;
        }
        const bool isWhole = isWholeModel(m_checkpoint, node);
        // Callbacks and settings hold no model, but may hold its EMA.
        if (!node.as<Sequence>() && (place.underEma || !place.underTraining))
            addGroup(stateDictAt(m_checkpoint, node, place.path), isWhole, place);
        if (!isWhole)
            visitChildren(node, place);
    }

    Candidates finish()
    {
        for (Group& group : m_groups) {
            if (group.parent != noParent)
                settleNesting(m_groups[group.parent], group);
        }
        std::erase_if(m_groups, [](const Group& group) { return group.beaten; });
        if (std::ranges::any_of(m_groups, &Group::looksLikeModel))
            std::erase_if(m_groups, [](const Group& group) { return !group.looksLikeModel(); });
        for (Group& group : m_groups)
            (group.isEma ? m_found.ema : m_found.plain).push_back(std::move(group.dict));
        return std::move(m_found);
    }

private:
    void visitChildren(const Node& node, const Place& place)
    {
        const bool isInGroup = place.parent != noParent && m_groups[place.parent].dict.path == place.path;
        for (const Child& child : childrenOf(node)) {
            if (!child.node->holdsTensor)
                continue;
            const std::string key = child.name();
            const Role role = roleOf(key, *child.node);
            Place inner = place;
            inner.path = childPath(place.path, key);
            inner.underEma = place.underEma || isEmaKey(key);
            inner.underTraining = place.underTraining || role == Role::Training;
            if (role == Role::Optimizer)
                m_found.optimizerPaths.insert(inner.path);
            else if (!isInGroup || !(key.contains('.') || key.ends_with("_extra_state"))) // else it is an entry
                visit(*child.node, inner);
        }
    }

    void addGroup(StateDict dict, bool isWhole, Place& place)
    {
        Group group{.parent = place.parent, .isEma = place.underEma, .hasParameterNames = isWhole};
        bool holdsAny = false;
        for (const Entry& entry : dict.entries) {
            if ((!entry.tensor() && !isOpaqueTensor(*entry.node)) || roleOf(entry.key, *entry.node) != Role::Data)
                continue;
            holdsAny = true;
            if (entry.tensor() && entry.tensor()->shape.empty())
                continue;
            ++group.tensors;
            group.bytes += entry.tensor() ? entry.tensor()->bytes() : 0;
            group.hasParameterNames = group.hasParameterNames || isParameterName(entry.key);
        }
        if (!holdsAny)
            return;
        group.hasUsualKey = isUsualModelKey(lastPart(place.path, '/'));
        group.dict = std::move(dict);
        place.parent = m_groups.size();
        m_groups.push_back(std::move(group));
    }

    const Checkpoint& m_checkpoint;
    std::unordered_set<const Node*> m_seen;
    std::vector<Group> m_groups;
    Candidates m_found;
};

} // namespace

Candidates findCandidates(const Checkpoint& checkpoint, const Node& start, const std::string& startPath)
{
    const Role role = startPath.empty() ? roleOf({}, start) : Role::Data;
    if (role != Role::Data)
        return role == Role::Optimizer ? Candidates{.optimizerPaths = {""}} : Candidates{};
    Search search(checkpoint);
    search.visit(start, {.path = startPath});
    return search.finish();
}

} // namespace tare
