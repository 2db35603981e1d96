#include "formats/pickle/pickleeditor.h"

#include "base/pastlimit.h"
#include "formats/joined.h"
#include "formats/pickle/memo.h"
#include "formats/pickle/picklereader.h"

#include <algorithm>
#include <deque>
#include <utility>

namespace tare {
namespace {

using Index = std::uint32_t;
constexpr Index none = UINT32_MAX;
constexpr std::uint64_t longestCopied = 4096; // a longer opcode stays in the file
constexpr std::size_t deepest = 8 * limits::nesting;

bool isAnyOf(Op op, std::initializer_list<Op> ops)
{
    return std::ranges::contains(ops, op);
}

bool isPut(Op op)
{
    return isAnyOf(op, {Op::Put, Op::BinPut, Op::LongBinPut, Op::Memoize});
}

bool isGet(Op op)
{
    return isAnyOf(op, {Op::Get, Op::BinGet, Op::LongBinGet});
}

bool changesTop(Op op)
{
    return isAnyOf(op, {Op::Append, Op::Appends, Op::AddItems, Op::SetItem, Op::SetItems, Op::Build});
}

bool pushes(Op op)
{
    return !isPut(op) && !changesTop(op) && !isAnyOf(op, {Op::Pop, Op::PopMark, Op::Proto, Op::ReadonlyBuffer});
}

/// How many values make one entry of the container that the opcode fills; 0 if it fills none.
std::size_t entryWidth(Op op)
{
    if (isAnyOf(op, {Op::Dict, Op::SetItem, Op::SetItems}))
        return 2;
    return isAnyOf(op, {Op::List, Op::Append, Op::Appends}) ? 1 : 0;
}

/// An opcode. It is written after its operands, the steps that pushed what it pops, and before its followers, the steps
/// that push nothing and ran while its own result was on top of the stack.
struct Step {
    Op op = Op::Stop;
    /// A put that comes right after it, as most do, is no step of its own. Op::Stop if there is none.
    Op put = Op::Stop;
    std::uint16_t textSize = 0;
    Index node = none;
    /// Its operands end where those of the next step start.
    Index firstOperand = 0;
    Index nextFollower = none;
    /// For a get, the step whose result it fetches. For one that fills a container, its first entry's position. For
    /// Op::Inst, the node of its class.
    Index detail = 0;
    Index memo = none; ///< in the new pickle, once it is there
    Index textStart = 0;
};

/// A pickle as a tree of steps, whose root is step 0.
class Program {
public:
    explicit Program(const SourcePtr& pickle) : m_text(pickle)
    {
        Cursor cursor(pickle);
        readPickle(cursor, raw, [this](const PickleStep& step) { add(step); });
    }

    [[nodiscard]] std::span<const Index> operandsOf(Index index) const
    {
        const std::size_t end = index + 1 < steps.size() ? steps[index + 1].firstOperand : m_operands.size();
        return std::span(m_operands).first(end).subspan(steps[index].firstOperand);
    }

    Checkpoint raw;
    std::deque<Step> steps{Step()};
    /// What is on the stack, marks included.
    std::vector<Index> stack{0};
    std::string shortTexts;
    std::unordered_map<Index, SourcePtr> longTexts;

private:
    void add(const PickleStep& read)
    {
        const auto index = static_cast<Index>(steps.size());
        const std::uint64_t textSize = read.end - m_text.position();
        if (isPut(read.op))
            m_memo.put(read.memo, stack.back());
        const bool joinsOwner = isPut(read.op) && m_lastFollowers.back() == stack.back();
        if (joinsOwner && steps[stack.back()].put == Op::Stop)
            steps[stack.back()].put = read.op;
        if (joinsOwner || read.op == Op::Frame) { // frames are optional, and their lengths would change
            m_text.take(textSize);
            return;
        }
        raw.tree.charge(sizeof(Step));
        Step step{.op = read.op,
                  .node = read.top ? read.top->id : none,
                  .firstOperand = static_cast<Index>(m_operands.size())};
        keepText(step, index, textSize);

        const std::size_t below = 1 + read.stackSize - (pushes(read.op) ? 1 : 0);
        const std::size_t operandCount = stack.size() - below;
        m_operands.insert(m_operands.end(), stack.begin() + static_cast<std::ptrdiff_t>(below), stack.end());
        stack.resize(below);
        m_lastFollowers.resize(below);

        if (isGet(read.op))
            step.detail = m_memo.find(read.memo).value_or(none);
        if (read.op == Op::Inst)
            step.detail = read.top->as<Object>()->callee->id;
        if (const std::size_t width = entryWidth(read.op); width > 0) {
            Index& count = m_entryCounts[{step.node, width}];
            step.detail = count;
            count += static_cast<Index>((operandCount - (hasMark(step) ? 1 : 0)) / width);
        }
        steps.push_back(step);
        if (pushes(read.op)) {
            stack.push_back(index);
            m_lastFollowers.push_back(index);
        } else {
            steps[std::exchange(m_lastFollowers.back(), index)].nextFollower = index;
        }
    }

    static bool hasMark(const Step& step) { return step.op != Op::Append && step.op != Op::SetItem; }

    void keepText(Step& step, Index index, std::uint64_t size)
    {
        if (size > longestCopied) {
            longTexts[index] = m_text.skip(size);
            return;
        }
        raw.tree.charge(size);
        step.textStart = static_cast<Index>(shortTexts.size());
        step.textSize = static_cast<std::uint16_t>(size);
        shortTexts += m_text.take(size);
    }

    Cursor m_text;
    std::vector<Index> m_operands;
    /// For each step on the stack: its last follower so far, or itself.
    std::vector<Index> m_lastFollowers{0};
    Memo<Index> m_memo;
    std::map<std::pair<Index, std::size_t>, Index> m_entryCounts;
};

class Editor {
public:
    Editor(const SourcePtr& pickle, const PickleChanges& changes) : m_program(pickle), m_changes(changes)
    {
        for (const auto& [container, position] : changes.removed)
            noteRemoved(m_program.raw.tree[container], position);
        m_program.raw.tree = Tree(); // room for the new pickle
    }

    EditedPickle write()
    {
        for (const Index index : m_program.stack)
            writeValue(index);
        m_text += static_cast<char>(Op::Stop);
        m_parts.push_back(memorySource(std::move(m_text)));
        return {joined(std::move(m_parts)), std::move(m_references)};
    }

private:
    void noteRemoved(const Node& container, std::size_t position)
    {
        // Python 2 passes an OrderedDict's entries to its constructor, as a list.
        const Node* passed = calleeName(&container) == "collections.OrderedDict"
                                 ? itemAt(container.as<Object>()->arguments, 0)
                                 : nullptr;
        if (position < itemsOf(passed).size())
            m_removed.emplace(passed->id, 1, position);
        else
            m_removed.emplace(container.id, container.as<Sequence>() ? 1 : 2, position - itemsOf(passed).size());
    }

    void writeMemo(Op shortOp, Op longOp, Index memo)
    {
        if (m_isText) {
            m_text += static_cast<char>(shortOp == Op::BinPut ? Op::Put : Op::Get) + std::to_string(memo) + '\n';
            return;
        }
        m_text += static_cast<char>(memo < 256 ? shortOp : longOp);
        appendLittleEndian(m_text, memo, memo < 256 ? 1 : 4);
    }

    std::optional<std::string> replacementOf(Index node)
    {
        return m_changes.replacementOf && node != none ? m_changes.replacementOf(node, m_memo) : std::nullopt;
    }

    void writeValue(Index index)
    {
        const Step& step = m_program.steps[index];
        if (step.memo != none) {
            writeMemo(Op::BinGet, Op::LongBinGet, step.memo);
            return;
        }
        if (++m_depth > deepest)
            throw nestedTooDeeply();
        const bool makesNode = !isGet(step.op) && step.op != Op::Mark && step.op != Op::Dup;
        const std::optional<std::string> replacement = makesNode ? replacementOf(step.node) : std::nullopt;
        if (isGet(step.op))
            writeValue(step.detail);
        else if (replacement)
            m_text += *replacement;
        else
            writeStep(index);
        if (step.op == Op::BinPersId || step.op == Op::PersId)
            m_references.push_back(step.node);
        writeFollowers(index, replacement.has_value());
        --m_depth;
    }

    void writeFollowers(Index index, bool isReplaced)
    {
        Step& owner = m_program.steps[index];
        if (owner.memo != none) { // its operands led back to it, so it exists already
            m_text += static_cast<char>(Op::Pop);
            writeMemo(Op::BinGet, Op::LongBinGet, owner.memo);
            return;
        }
        const auto putOnce = [&](Op op) {
            if (owner.memo != none)
                return;
            m_isText = op == Op::Put;
            owner.memo = static_cast<Index>(m_memo.size++);
            writeMemo(Op::BinPut, Op::LongBinPut, owner.memo);
        };
        if (owner.put != Op::Stop)
            putOnce(owner.put);
        for (Index at = owner.nextFollower; at != none; at = m_program.steps[at].nextFollower) {
            const Op op = m_program.steps[at].op;
            if (isPut(op))
                putOnce(op);
            else if (!isReplaced || !changesTop(op))
                writeStep(at);
        }
    }

    void writeStep(Index index)
    {
        const Step& step = m_program.steps[index];
        const std::span<const Index> operands = m_program.operandsOf(index);
        const std::size_t width = entryWidth(step.op);
        const std::size_t first = !operands.empty() && m_program.steps[operands[0]].op == Op::Mark ? 1 : 0;
        bool hasOperand = operands.empty();
        for (std::size_t at = 0; at < operands.size(); ++at) {
            if (width > 0 && at >= first &&
                m_removed.contains({step.node, width, step.detail + ((at - first) / width)}))
                continue;
            writeValue(operands[at]);
            hasOperand = true;
        }
        if (hasOperand)
            writeText(index);
    }

    void writeText(Index index)
    {
        const Step& step = m_program.steps[index];
        if (step.op == Op::Inst) { // it names its class as a global does
            if (const auto renamed = replacementOf(step.detail)) {
                m_text += static_cast<char>(Op::Inst) + renamed->substr(1);
                return;
            }
        }
        if (const auto found = m_program.longTexts.find(index); found != m_program.longTexts.end()) {
            m_parts.push_back(memorySource(std::exchange(m_text, {})));
            m_parts.push_back(found->second);
        } else {
            m_text.append(m_program.shortTexts, step.textStart, step.textSize);
        }
    }

    Program m_program;
    const PickleChanges& m_changes;
    /// The container, the width of its entries, and the position.
    std::set<std::tuple<std::size_t, std::size_t, std::size_t>> m_removed;

    std::vector<SourcePtr> m_parts;
    std::string m_text;
    std::vector<std::size_t> m_references;
    WrittenMemo m_memo;
    bool m_isText = false; ///< protocol 0
    std::size_t m_depth = 0;
};

} // namespace

EditedPickle editPickle(const SourcePtr& pickle, const PickleChanges& changes)
{
    return Editor(pickle, changes).write();
}

} // namespace tare
