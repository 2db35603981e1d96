#include "formats/pickle/picklereader.h"

#include "base/pastlimit.h"
#include "base/strings.h"
#include "formats/pickle/memo.h"
#include "formats/pickle/opcodes.h"
#include "formats/pickle/pickleliterals.h"
#include "formats/pickle/recalls.h"

#include <unordered_set>

namespace tare {
namespace {

// Longer strings stay in the file. Bytes are mostly array data; text has to be long before it cannot be a key.
constexpr std::uint64_t longestBytes = 1024;
constexpr std::uint64_t longestText = 16384;
constexpr std::uint64_t highestProtocol = 5;
// What a reference or a memo entry takes, with room for its container to grow.
constexpr std::size_t referenceBytes = 2 * sizeof(void*);
constexpr std::size_t memoEntryBytes = 48;

class PickleReader {
public:
    PickleReader(Cursor& cursor, Checkpoint& checkpoint, PicklePacker pack = {})
        : m_cursor(cursor), m_tree(checkpoint.tree), m_globals(checkpoint.globals), m_countedFrom(cursor.position()),
          m_pack(std::move(pack))
    {
        if (m_pack)
            m_recalled = recalledEntries(cursor);
    }

    Pickle read(const PickleObserver& observe)
    {
        m_pickle.firstNode = m_tree.size();
        for (Op op = next(); op != Op::Stop; op = next()) {
            if (!readScalar(op) && !readString(op) && !readContainer(op) && !readObject(op) && !readHousekeeping(op))
                throw malformed();
            m_tree.allowMore(limits::treeBytesPerPickleByte * std::min(m_cursor.position() - m_opcodeAt, longestBytes));
            if (observe) {
                observe({op, m_cursor.position(), m_stack.size() + m_marks.size(), m_lastMemo,
                         m_stack.empty() ? nullptr : m_stack.back()});
            }
        }
        m_pickle.root = pop();
        m_pickle.endNode = m_tree.size();
        return std::move(m_pickle);
    }

private:
    Op next()
    {
        m_opcodeAt = m_cursor.position();
        checkSize(0);
        return static_cast<Op>(m_cursor.byte());
    }

    void checkSize(std::uint64_t coming) const
    {
        if (m_cursor.position() - m_countedFrom + coming > limits::pickleBytes)
            throw pickleTooLarge();
    }

    [[nodiscard]] Error malformed() const
    {
        return damaged(Text::tr("Its pickle is malformed at byte %1.").with(m_opcodeAt));
    }

    template<class T> [[nodiscard]] T require(std::optional<T> value) const
    {
        if (!value)
            throw malformed();
        return std::move(*value);
    }

    std::string line()
    {
        std::string text;
        for (char c = m_cursor.byte(); c != '\n'; c = m_cursor.byte()) {
            checkSize(0);
            text += c;
        }
        return text;
    }

    bool readScalar(Op op)
    {
        switch (op) {
        case Op::None: pushShared(m_none, None{}); break;
        case Op::NewTrue: pushShared(m_true, true); break;
        case Op::NewFalse: pushShared(m_false, false); break;
        case Op::BinInt1: {
            const std::uint64_t number = m_cursor.number(1);
            pushShared(m_smallIntegers[number], static_cast<std::int64_t>(number));
            break;
        }
        case Op::BinInt2: pushNew(static_cast<std::int64_t>(m_cursor.number(2))); break;
        case Op::BinInt: pushInteger(4); break;
        case Op::Long1: pushInteger(m_cursor.number(1)); break;
        case Op::Long4: pushInteger(m_cursor.number(4)); break;
        case Op::Int:
        case Op::Long: pushDecimal(op, line()); break;
        case Op::Float: pushNew(require(literals::decimalFloat(line()))); break;
        case Op::BinFloat: pushNew(std::bit_cast<double>(std::byteswap(m_cursor.number(8)))); break;
        default: return false;
        }
        return true;
    }

    bool readString(Op op)
    {
        using enum String::Kind;
        switch (op) {
        case Op::String: pushNew(String{Python2, require(literals::quotedString(line())), nullptr}); break;
        case Op::Unicode: push(m_tree.addText(require(literals::rawUnicode(line())))); break;
        case Op::ShortBinString: pushString(Python2, 1); break;
        case Op::BinString: pushString(Python2, 4); break;
        case Op::ShortBinUnicode: pushString(Text, 1); break;
        case Op::BinUnicode: pushString(Text, 4); break;
        case Op::BinUnicode8: pushString(Text, 8); break;
        case Op::ShortBinBytes: pushString(Bytes, 1); break;
        case Op::BinBytes: pushString(Bytes, 4); break;
        case Op::BinBytes8: pushString(Bytes, 8); break;
        case Op::ByteArray8: pushString(ByteArray, 8); break;
        default: return false;
        }
        return true;
    }

    bool readContainer(Op op)
    {
        using Kind = Sequence::Kind;
        switch (op) {
        case Op::EmptyList: pushNew(Sequence{Kind::List, {}}); break;
        case Op::EmptySet: pushNew(Sequence{Kind::Set, {}}); break;
        case Op::EmptyTuple: pushShared(m_emptyTuple, Sequence{Kind::Tuple, {}}); break;
        case Op::EmptyDict: pushNew(Dict{}); break;
        case Op::List: pushNew(Sequence{Kind::List, popToMark()}); break;
        case Op::Tuple: push(tuple(popToMark())); break;
        case Op::Tuple1: push(tuple(popLast(1))); break;
        case Op::Tuple2: push(tuple(popLast(2))); break;
        case Op::Tuple3: push(tuple(popLast(3))); break;
        case Op::FrozenSet: pushNew(Sequence{Kind::FrozenSet, popToMark()}); break;
        case Op::Dict: {
            const std::vector<Node*> items = popToMark();
            pushNew(Dict{});
            setItems(items);
            break;
        }
        case Op::Append: append(popLast(1), Kind::List); break;
        case Op::Appends: append(popToMark(), Kind::List); break;
        case Op::AddItems: append(popToMark(), Kind::Set); break;
        case Op::SetItem: setItems(popLast(2)); break;
        case Op::SetItems: setItems(popToMark()); break;
        default: return false;
        }
        return true;
    }

    bool readObject(Op op)
    {
        switch (op) {
        case Op::Global: push(globalFromLines()); break;
        case Op::StackGlobal: {
            const std::vector<Node*> names = popLast(2);
            push(global(std::string(require(textOf(names[0]))), std::string(require(textOf(names[1])))));
            break;
        }
        // The registry of these codes lives in the program that saved the file.
        case Op::Ext1: push(global("copyreg", "extension_" + std::to_string(m_cursor.number(1)))); break;
        case Op::Ext2: push(global("copyreg", "extension_" + std::to_string(m_cursor.number(2)))); break;
        case Op::Ext4: push(global("copyreg", "extension_" + std::to_string(m_cursor.number(4)))); break;
        case Op::Reduce: pushObject(Object::Made::Call, popLast(2)); break;
        case Op::NewObj: pushObject(Object::Made::New, popLast(2)); break;
        case Op::NewObjEx: pushObject(Object::Made::New, popLast(3)); break;
        case Op::Inst: pushObject(Object::Made::Call, {globalFromLines(), tuple(popToMark())}); break;
        case Op::Obj: {
            const std::vector<Node*> items = popToMark();
            if (items.empty())
                throw malformed();
            pushObject(Object::Made::Call, {items.front(), tuple({items.begin() + 1, items.end()})});
            break;
        }
        case Op::Build: build(pop()); break;
        case Op::PersId: pushReference(m_tree.addText(line())); break;
        case Op::BinPersId: pushReference(pop()); break;
        case Op::NextBuffer:
            throw Error(Error::Code::Unsupported, Text::tr("Its pickle keeps its data in buffers outside the file."),
                        Text::tr("Save it again with torch.save."));
        default: return false;
        }
        return true;
    }

    bool readHousekeeping(Op op)
    {
        switch (op) {
        case Op::Proto: return m_cursor.number(1) <= highestProtocol;
        case Op::Frame: m_cursor.number(8); break;
        case Op::ReadonlyBuffer: break;
        case Op::Mark:
            m_tree.charge(referenceBytes);
            m_marks.push_back(m_stack.size());
            break;
        case Op::Pop:
            if (!m_marks.empty() && m_marks.back() == m_stack.size())
                m_marks.pop_back();
            else
                pop();
            break;
        case Op::PopMark: popToMark(); break;
        case Op::Dup: push(top()); break;
        case Op::Put: remember(decimalIndex()); break;
        case Op::BinPut: remember(m_cursor.number(1)); break;
        case Op::LongBinPut: remember(m_cursor.number(4)); break;
        case Op::Memoize: remember(m_memo.size() + m_passedOver); break;
        case Op::Get: recall(decimalIndex()); break;
        case Op::BinGet: recall(m_cursor.number(1)); break;
        case Op::LongBinGet: recall(m_cursor.number(4)); break;
        default: return false;
        }
        return true;
    }

    void push(Node* node)
    {
        m_tree.charge(referenceBytes);
        m_stack.push_back(node);
    }

    void pushNew(Node::Value value) { push(m_tree.add(std::move(value))); }

    /// Values that cannot change need only one node.
    template<class T> void pushShared(Node*& node, T value)
    {
        if (!node) {
            node = m_tree.add(std::move(value));
            holdAll();
        }
        push(node);
    }

    void pushInteger(std::uint64_t width)
    {
        checkSize(width);
        m_tree.charge(width);
        pushNew(literals::integerFromBytes(m_cursor.take(width)));
    }

    void pushDecimal(Op op, std::string_view text)
    {
        if (op == Op::Int && isOneOf(text, {"00", "01"})) {
            pushNew(text == "01");
            return;
        }
        text.remove_suffix(text.ends_with('L') ? 1 : 0);
        m_tree.charge(text.size() * text.size() / 16); // bounds the time that long numbers take
        pushNew(require(literals::decimalInteger(text)));
    }

    void pushString(String::Kind kind, std::size_t sizeWidth)
    {
        const std::uint64_t size = m_cursor.number(sizeWidth);
        if (size <= (kind == String::Kind::Text ? longestText : longestBytes)) {
            pushNew(String{kind, m_cursor.take(size), nullptr});
            return;
        }
        pushNew(String{kind, {}, m_cursor.skip(size)});
        m_countedFrom += size;
    }

    /// `parts` is the callee, its arguments, and perhaps its keywords.
    void pushObject(Object::Made made, const std::vector<Node*>& parts)
    {
        const auto* arguments = parts[1]->as<Sequence>();
        if (!arguments || arguments->kind != Sequence::Kind::Tuple)
            throw malformed();
        Object object{parts[0], parts[1]};
        if (made != Object::Made::Call) {
            m_tree.charge(sizeof(Object::Extras));
            object.extend() = {made, parts.size() > 2 ? parts[2] : nullptr};
        }
        pushNew(std::move(object));
    }

    void pushReference(Node* id)
    {
        pushNew(Persistent{id});
        m_pickle.references.push_back(top());
        holdAll();
    }

    Node* tuple(std::vector<Node*> items) { return m_tree.add(Sequence{Sequence::Kind::Tuple, std::move(items)}); }

    Node* global(std::string module, std::string name)
    {
        m_tree.charge(memoEntryBytes + (2 * (module.size() + name.size())));
        if (module.size() + name.size() > longestBytes)
            throw malformed();
        m_globals.insert(module + "." + name);
        return m_tree.add(Global{std::move(module), std::move(name)});
    }

    Node* globalFromLines()
    {
        std::string module = line();
        return global(std::move(module), line());
    }

    void append(const std::vector<Node*>& items, Sequence::Kind kind)
    {
        std::vector<Node*>* target = nullptr;
        if (auto* sequence = top()->as<Sequence>(); sequence && sequence->kind == kind)
            target = &sequence->items;
        else if (auto* object = top()->as<Object>())
            target = &object->extend().appended;
        else
            throw malformed();
        target->insert(target->end(), items.begin(), items.end());
        noteChange();
    }

    void setItems(const std::vector<Node*>& items)
    {
        auto* dict = top()->as<Dict>();
        auto* object = top()->as<Object>();
        if ((!dict && !object) || items.size() % 2 != 0)
            throw malformed();
        for (std::size_t at = 0; at < items.size(); at += 2)
            (dict ? dict->items : object->extend().items).emplace_back(items[at], items[at + 1]);
        noteChange();
    }

    void build(Node* state)
    {
        // Setting attributes on a class or a storage changes nothing that Tare reads.
        if (auto* object = top()->as<Object>())
            object->state = state;
        else if (!top()->as<Global>() && !top()->as<Persistent>())
            throw malformed();
        noteChange();
        if (std::optional<Node::Value> packed = m_pack && top()->id >= m_heldNodes ? m_pack(*top()) : std::nullopt) {
            const auto* bytes = std::get_if<String>(&*packed);
            m_tree.charge(bytes ? bytes->data.size() : 0);
            top()->value = std::move(*packed);
            m_tree.shrinkTo(top()->id + 1);
        }
    }

    /// Something outside the stack may now refer to the nodes so far, so none of them may be freed.
    void holdAll() { m_heldNodes = m_tree.size(); }

    /// Only the memo brings an older node above a newer one, where it can come to refer to that one's parts.
    void noteChange()
    {
        if (top()->id < m_heldNodes)
            holdAll();
    }

    std::uint64_t decimalIndex()
    {
        const Node::Value value = require(literals::decimalInteger(line()));
        const auto* index = std::get_if<std::int64_t>(&value);
        if (!index || *index < 0)
            throw malformed();
        return static_cast<std::uint64_t>(*index);
    }

    void remember(std::uint64_t index)
    {
        if (m_pack && !m_recalled.contains(index)) {
            ++m_passedOver;
            return;
        }
        holdAll();
        m_tree.charge(memoEntryBytes);
        m_memo.put(index, top());
        m_lastMemo = index;
    }

    void recall(std::uint64_t index)
    {
        push(require(m_memo.find(index)));
        m_lastMemo = index;
    }

    void requireAboveMark(std::size_t count) const
    {
        if (m_stack.size() - (m_marks.empty() ? 0 : m_marks.back()) < count)
            throw malformed();
    }

    [[nodiscard]] Node* top() const
    {
        requireAboveMark(1);
        return m_stack.back();
    }

    Node* pop()
    {
        Node* node = top();
        m_stack.pop_back();
        return node;
    }

    std::vector<Node*> popLast(std::size_t count)
    {
        requireAboveMark(count);
        std::vector<Node*> items(m_stack.end() - static_cast<std::ptrdiff_t>(count), m_stack.end());
        m_stack.resize(m_stack.size() - count);
        return items;
    }

    std::vector<Node*> popToMark()
    {
        if (m_marks.empty())
            throw malformed();
        std::vector<Node*> items = popLast(m_stack.size() - m_marks.back());
        m_marks.pop_back();
        return items;
    }

    Cursor& m_cursor;
    Tree& m_tree;
    std::set<std::string>& m_globals;
    std::uint64_t m_countedFrom; ///< the pickle's start, moved on by the strings that were stepped over
    PicklePacker m_pack;
    std::unordered_set<std::uint64_t> m_recalled;
    std::uint64_t m_passedOver = 0; ///< entries of the memo that are never read
    std::size_t m_heldNodes = 0;
    std::uint64_t m_opcodeAt = 0;
    Pickle m_pickle;
    std::vector<Node*> m_stack;
    std::vector<std::size_t> m_marks;
    Memo<Node*> m_memo;
    std::uint64_t m_lastMemo = 0;
    Node* m_none = nullptr;
    Node* m_true = nullptr;
    Node* m_false = nullptr;
    Node* m_emptyTuple = nullptr;
    std::array<Node*, 256> m_smallIntegers{};
};

} // namespace

Pickle readPickle(Cursor& cursor, Checkpoint& checkpoint, const PickleObserver& observe)
{
    return PickleReader(cursor, checkpoint).read(observe);
}

Pickle readPackedPickle(Cursor& cursor, Checkpoint& checkpoint, const PicklePacker& pack)
{
    return PickleReader(cursor, checkpoint, pack).read({});
}

} // namespace tare
