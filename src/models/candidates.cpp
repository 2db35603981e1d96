#include "models/candidates.h"

#include "base/pastlimit.h"
#include "base/strings.h"
#include "models/vocabulary.h"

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
    /// It lies under such a key, or is too large to pass over.
    bool mayBeModel = false;
    bool hasParameterNames = false;
    // Scalars are not counted: an epoch or a score beside the weights is no model.
    std::size_t tensors = 0;
    std::uint64_t bytes = 0;
    bool beaten = false;

    [[nodiscard]] bool looksLikeModel() const
    {
        return hasParameterNames || hasUsualKey || ((isEma || mayBeModel) && tensors > 0);
    }
};

bool outweighs(const Group& a, const Group& b)
{
    return a.tensors > b.tensors && a.bytes >= b.bytes;
}

/// Names alone do not set a group aside if it is about as large as the other, and that has no usual key either.
bool rivals(const Group& unnamed, const Group& named)
{
    return unnamed.tensors > 0 && 2 * unnamed.bytes >= named.bytes && !(named.hasUsualKey && named.hasParameterNames);
}

/// The same tensors under a second key, as a module saved beside its state dict, are no second model.
void dropRepeats(std::vector<StateDict>& dicts)
{
    constexpr std::size_t mostCompared = 64;
    if (dicts.size() < 2 || dicts.size() > mostCompared)
        return;
    std::vector<std::set<Tensor::View>> views(dicts.size());
    for (std::size_t at = 0; at < dicts.size(); ++at) {
        for (const Entry& entry : dicts[at].entries) {
            if (entry.tensor() && entry.tensor()->storage)
                views[at].insert(entry.tensor()->view());
        }
    }
    const auto rank = [&](std::size_t at) {
        return std::tuple(views[at].size(), dicts[at].path.ends_with("state_dict"), dicts.size() - at);
    };
    std::set<std::string> repeats;
    for (std::size_t at = 0; at < dicts.size(); ++at) {
        for (std::size_t other = 0; other < dicts.size(); ++other) {
            // Lightning's pair can share every tensor, but is needed to tell which is which.
            if (!views[at].empty() && rank(other) > rank(at) && std::ranges::includes(views[other], views[at]) &&
                !dicts[at].path.ends_with("current_model_state"))
                repeats.insert(dicts[at].path);
        }
    }
    std::erase_if(dicts, [&](const StateDict& dict) { return repeats.contains(dict.path); });
}

bool isListOfTensors(const Node* node)
{
    return !itemsOf(node).empty() &&
           std::ranges::all_of(itemsOf(node), [](const Node* item) { return item->tensor != nullptr; });
}

/// A dict has tensors of its own and a group inside it. One of them is usually a stray, or training state.
/// If neither clearly is, both stay, and the user is asked.
void settleNesting(Group& outer, Group& inner)
{
    if (inner.isEma && !outer.isEma)
        return;
    if (!outer.hasParameterNames && inner.looksLikeModel()) {
        const bool mayBelong = !inner.hasUsualKey && (rivals(outer, inner) || (outer.hasUsualKey && outer.tensors > 0));
        outer.beaten = outer.beaten || !(mayBelong || outweighs(outer, inner));
        inner.beaten = !outer.beaten && !inner.hasParameterNames && outweighs(outer, inner);
        outer.mayBeModel = true;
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
        bool underCallbacks = false;
        bool underUsualKey = false;
    };

    void visit(const Node& node, Place place)
    {
        if (!node.holdsTensor || node.tensor || isOpaqueTensor(node) || !m_seen.insert(&node).second)
            return;
        if (++place.depth > limits::nesting)
            throw nestedTooDeeply();
        if (isEmaKey(lastPart(place.path, '/')) && isListOfTensors(&node)) {
            m_found.shadows.push_back({place.path, &node});
            return;
        }
        const bool isWhole = isWholeModel(m_checkpoint, node);
        // Callbacks hold no model, but may hold its EMA.
        if (!node.as<Sequence>() && (place.underEma || !place.underCallbacks))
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
        dropUnlikely();
        for (Group& group : m_groups)
            (group.isEma ? m_found.ema : m_found.plain).push_back(std::move(group.dict));
        dropRepeats(m_found.plain);
        return std::move(m_found);
    }

private:
    void dropUnlikely()
    {
        if (m_groups.empty())
            return;
        const Group& likeliest = *std::ranges::max_element(m_groups, {}, [](const Group& group) {
            return std::tuple(group.looksLikeModel(), group.tensors > 0, !group.isEma, group.bytes);
        });
        for (Group& group : m_groups) {
            const bool isAsLikely = !likeliest.looksLikeModel() && (group.tensors > 0 || likeliest.tensors == 0);
            group.beaten = !group.looksLikeModel() && !isAsLikely && !rivals(group, likeliest);
        }
        std::erase_if(m_groups, [](const Group& group) { return group.beaten; });
    }

    /// NeMo keeps the EMA in its optimizer's state.
    void noteOptimizer(const Node& node, const std::string& path)
    {
        m_found.optimizerPaths.insert(path);
        if (const Node* ema = lookUp(itemAt(&node, 0), "ema"); isListOfTensors(ema))
            m_found.shadows.push_back({childPath(path, "0/ema"), ema});
    }

    void visitChildren(const Node& node, const Place& place)
    {
        const bool isInGroup = place.parent != noParent && m_groups[place.parent].dict.path == place.path;
        for (const Child& child : childrenOf(node)) {
            if (!child.node->holdsTensor)
                continue;
            const SharedString key = child.sharedName();
            const Role role = roleOf(key, *child.node);
            if (child.node->tensor && role != Role::Optimizer)
                continue;

            Place inner = place;
            inner.path = childPath(place.path, key);
            inner.underEma = place.underEma || isEmaKey(key);
            inner.underCallbacks = place.underCallbacks || key == "callbacks";
            inner.underUsualKey = place.underUsualKey || isUsualModelKey(key);
            const bool isEntry = isInGroup && (key.contains('.') || key.ends_with("_extra_state"));
            if (role == Role::Optimizer)
                noteOptimizer(*child.node, inner.path);
            else if (!isEntry && (role == Role::Data || inner.underCallbacks))
                visit(*child.node, inner);
        }
    }

    void addGroup(StateDict dict, bool isWhole, Place& place)
    {
        Group group{.parent = place.parent,
                    .isEma = place.underEma,
                    .mayBeModel = place.underUsualKey,
                    .hasParameterNames = isWhole};
        bool holdsAny = false;
        bool holdsTrainingState = false;
        for (const Entry& entry : dict.entries) {
            const bool isData = roleOf(entry.key, *entry.node) == Role::Data;
            holdsTrainingState = holdsTrainingState || !isData;
            if (!isData || (!entry.tensor() && !isOpaqueTensor(*entry.node)))
                continue;
            holdsAny = true;
            if (entry.tensor() && entry.tensor()->shape.empty())
                continue;
            ++group.tensors;
            group.bytes += entry.tensor() ? entry.tensor()->bytes() : 0;
            group.hasParameterNames = group.hasParameterNames || isParameterName(entry.key);
        }
        if (!holdsAny || (group.tensors == 0 && holdsTrainingState)) // a best score beside an optimizer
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
