#include "formats/pickle/picklewriter.h"

#include "base/limits.h"
#include "base/strings.h"
#include "checkpoint/repr.h"
#include "formats/bytes.h"
#include "formats/pickle/opcodes.h"

#include <utility>

namespace tare {
namespace {

Error cannotBePickled()
{
    return {Error::Code::Unsupported, Text::tr("It holds a value that cannot be written to a PyTorch file."),
            Text::tr("Convert it to safetensors, which takes only the tensors.")};
}

class PickleWriter {
public:
    PickleWriter(const Draft& draft, WrittenMemo& memo) : m_draft(draft), m_shared(memo) {}

    std::string write()
    {
        emit(Op::Proto, 2, 1);
        save(*m_draft.root());
        emit(Op::Stop);
        return std::move(m_out);
    }

    std::string writeFragment(const Node& node)
    {
        m_isFragment = true;
        m_sharesConstants = node.tensor != nullptr;
        save(node);
        return std::move(m_out);
    }

private:
    void emit(Op op, std::uint64_t operand = 0, std::size_t width = 0)
    {
        m_out += static_cast<char>(op);
        appendLittleEndian(m_out, operand, width);
    }

    void emitSized(Op op, std::string_view bytes, std::size_t width)
    {
        if (!std::in_range<std::int32_t>(bytes.size()))
            throw cannotBePickled();
        emit(op, bytes.size(), width);
        m_out += bytes;
    }

    void emitMemo(Op shortOp, Op longOp, std::size_t index)
    {
        if (index < 256)
            emit(shortOp, index, 1);
        else
            emit(longOp, index, 4);
    }

    std::size_t put()
    {
        emitMemo(Op::BinPut, Op::LongBinPut, m_shared.size);
        return m_shared.size++;
    }

    /// Memoizes what is on top of the stack. If saving its parts led back to the node, it exists already: then
    /// that first copy takes this one's place, and false is returned.
    bool remember(const Node& node)
    {
        if (m_isFragment)
            return true;
        if (const auto found = m_memo.find(&node); found != m_memo.end()) {
            emit(Op::Pop);
            emitMemo(Op::BinGet, Op::LongBinGet, found->second);
            return false;
        }
        m_memo[&node] = put();
        return true;
    }

    void save(const Node& node)
    {
        if (const auto found = m_memo.find(&node); found != m_memo.end()) {
            emitMemo(Op::BinGet, Op::LongBinGet, found->second);
            return;
        }
        if (++m_depth > 2 * limits::nesting)
            throw cannotBePickled();
        if (node.tensor && (!isNumpyArray(node) || m_draft.placements.contains(&node))) {
            saveTensor(node);
            remember(node);
        } else {
            std::visit([&](const auto& value) { saveValue(value, node); }, node.value);
        }
        --m_depth;
    }

    void saveValue(None /*none*/, const Node& /*node*/) { emit(Op::None); }
    void saveValue(bool flag, const Node& /*node*/) { emit(flag ? Op::NewTrue : Op::NewFalse); }
    void saveValue(std::int64_t number, const Node& /*node*/) { saveInteger(number); }
    void saveValue(const Global& global, const Node& /*node*/) { saveGlobal(global.module, global.name); }

    void saveValue(double number, const Node& /*node*/)
    {
        emit(Op::BinFloat, std::byteswap(std::bit_cast<std::uint64_t>(number)), 8);
    }

    void saveValue(const BigInt& number, const Node& node)
    {
        const bool isShort = number.bytes.size() < 256;
        emitSized(isShort ? Op::Long1 : Op::Long4, number.bytes, isShort ? 1 : 4);
        remember(node);
    }

    void saveValue(const String& string, const Node& node)
    {
        const std::string data = string.stored ? string.stored->peek(0, string.stored->size()) : string.data.str();
        if (string.kind == String::Kind::Bytes) {
            saveBytes(data);
        } else if (string.kind == String::Kind::ByteArray) {
            call("__builtin__", "bytearray", [&] { saveBytes(data); });
        } else {
            saveText(decodedText(string.kind, data));
        }
        remember(node);
    }

    void saveValue(const Sequence& sequence, const Node& node)
    {
        if (sequence.kind == Sequence::Kind::List) {
            emit(Op::EmptyList);
            remember(node);
            saveAppended(sequence.items);
            return;
        }
        if (sequence.kind == Sequence::Kind::Tuple) {
            tuple([&] { saveAll(sequence.items); });
        } else {
            call("__builtin__", sequence.kind == Sequence::Kind::Set ? "set" : "frozenset", [&] {
                emit(Op::EmptyList);
                saveAppended(sequence.items);
            });
        }
        remember(node);
    }

    void saveValue(const Dict& dict, const Node& node)
    {
        if (dict.ordered)
            saveEmptyOrderedDict();
        else
            emit(Op::EmptyDict);
        remember(node);
        saveItemsAndState(dict.items, dict.state);
    }

    void saveValue(const Object& object, const Node& node)
    {
        save(*object.callee);
        save(*object.arguments);
        if (object.keywords()) {
            save(*object.keywords());
            emit(Op::NewObjEx);
        } else {
            emit(object.made() == Object::Made::New ? Op::NewObj : Op::Reduce);
        }
        if (remember(node)) {
            saveAppended(object.appended());
            saveItemsAndState(object.items(), object.state);
        }
    }

    void saveValue(const Persistent& reference, const Node& /*node*/)
    {
        // Only an edit keeps the input's storages. A zip has no views of them, which a sixth field would describe.
        const auto fields = itemsOf(reference.id);
        if (!m_isFragment || fields.size() < 5 || !itemsOf(itemAt(reference.id, 5)).empty())
            throw cannotBePickled();
        tuple([&] {
            saveAll(fields.first(2));
            saveText(Child{fields[2]}.name());
            saveAll(fields.subspan(3, 2));
        });
        emit(Op::BinPersId);
    }

    void saveAll(std::span<Node* const> nodes)
    {
        for (const Node* node : nodes)
            save(*node);
    }

    void saveAppended(std::span<Node* const> items)
    {
        if (items.empty())
            return;
        emit(Op::Mark);
        saveAll(items);
        emit(Op::Appends);
    }

    void saveItemsAndState(const Pairs& items, const Node* state)
    {
        if (!items.empty()) {
            emit(Op::Mark);
            for (const auto& [key, value] : items) {
                save(*key);
                save(*value);
            }
            emit(Op::SetItems);
        }
        if (state) {
            save(*state);
            emit(Op::Build);
        }
    }

    void saveInteger(std::int64_t number)
    {
        const auto bits = static_cast<std::uint64_t>(number);
        if (std::in_range<std::uint8_t>(number)) {
            emit(Op::BinInt1, bits, 1);
        } else if (std::in_range<std::int32_t>(number)) {
            emit(Op::BinInt, bits, 4);
        } else {
            emit(Op::Long1, sizeof bits, 1);
            appendLittleEndian(m_out, bits, sizeof bits);
        }
    }

    void saveSize(std::uint64_t size) { saveInteger(static_cast<std::int64_t>(size)); }
    void saveText(std::string_view text) { emitSized(Op::BinUnicode, text, 4); }

    void saveBytes(std::string_view bytes)
    {
        call("_codecs", "encode", [&] {
            saveText(latin1ToUtf8(bytes));
            saveText("latin1");
        });
    }

    void saveGlobal(std::string_view module, std::string_view name)
    {
        if (module.contains('\n') || name.contains('\n'))
            throw cannotBePickled();
        saveConstant(std::string(1, static_cast<char>(Op::Global)).append(module).append("\n").append(name) + '\n');
    }

    void saveConstant(const std::string& opcode)
    {
        const auto found = m_shared.constants.find(opcode);
        if (m_sharesConstants && found != m_shared.constants.end()) {
            emitMemo(Op::BinGet, Op::LongBinGet, found->second);
            return;
        }
        m_out += opcode;
        if (m_sharesConstants)
            m_shared.constants[opcode] = put();
    }

    /// A new file spells it out each time, or the hash in the name of what users have converted would change.
    void saveFixedText(std::string_view text)
    {
        const std::size_t start = m_out.size();
        saveText(text);
        if (m_isFragment) {
            const std::string opcode = m_out.substr(start);
            m_out.resize(start);
            saveConstant(opcode);
        }
    }

    template<class SaveItems> void tuple(const SaveItems& saveItems)
    {
        emit(Op::Mark);
        saveItems();
        emit(Op::Tuple);
    }

    template<class SaveArguments>
    void call(std::string_view module, std::string_view name, const SaveArguments& saveArguments)
    {
        saveGlobal(module, name);
        tuple(saveArguments);
        emit(Op::Reduce);
    }

    void saveEmptyOrderedDict()
    {
        call("collections", "OrderedDict", [] {});
    }

    void saveShape(const Shape& shape)
    {
        tuple([&] {
            for (const std::uint64_t size : shape)
                saveSize(size);
        });
    }

    void saveStorage(std::size_t index)
    {
        const Draft::Segment& segment = m_draft.segments[index];
        const std::string_view typed = info(segment.dtype).storage;
        tuple([&] {
            saveFixedText("storage");
            if (typed.empty())
                saveGlobal("torch.storage", "UntypedStorage");
            else
                saveGlobal("torch", std::string(typed) + "Storage");
            saveText(m_isFragment ? lastPart(m_draft.edited()->segmentNames[index], '/') : std::to_string(index));
            saveFixedText("cpu");
            saveSize(typed.empty() ? segment.bytes() : segment.elements);
        });
        emit(Op::BinPersId);
    }

    void saveView(const Tensor& tensor, const Draft::Placement& placement)
    {
        saveStorage(placement.segment);
        if (isPackedQuantized(tensor.dtype)) {
            saveAll(itemsOf(tensor.arguments).subspan(1, 3));
            return;
        }
        saveSize(placement.offset);
        saveShape(tensor.shape);
        saveShape(placement.strides);
    }

    void saveTensor(const Node& node)
    {
        const Tensor& tensor = *node.tensor;
        if (tensor.layout == Tensor::Layout::Sparse || tensor.layout == Tensor::Layout::Meta) {
            const bool isSparse = tensor.layout == Tensor::Layout::Sparse;
            call("torch._utils", isSparse ? "_rebuild_sparse_tensor" : "_rebuild_meta_tensor_no_storage",
                 [&] { saveAll(itemsOf(tensor.arguments)); });
            return;
        }
        const Draft::Placement& placement = m_draft.placements.at(&node);
        const DType dtype = m_draft.segments[placement.segment].dtype;
        const bool isQuantized = tensor.layout == Tensor::Layout::Quantized;
        const bool isUntyped = info(dtype).storage.empty();
        const char* plainRebuild = isUntyped ? "_rebuild_tensor_v3" : "_rebuild_tensor_v2";
        call("torch._utils", isQuantized ? "_rebuild_qtensor" : plainRebuild, [&] {
            saveView(tensor, placement);
            if (isQuantized)
                save(*itemAt(tensor.arguments, 4)); // the scheme, scales and zero points
            emit(Op::NewFalse);                     // requires_grad
            saveEmptyOrderedDict();                 // hooks
            if (isUntyped)
                saveGlobal("torch", nameOf(dtype));
        });
    }

    const Draft& m_draft;
    std::string m_out;
    std::unordered_map<const Node*, std::size_t> m_memo;
    WrittenMemo& m_shared;
    std::size_t m_depth = 0;
    bool m_isFragment = false;
    bool m_sharesConstants = true;
};

} // namespace

std::string writePickle(const Draft& draft)
{
    WrittenMemo memo;
    return PickleWriter(draft, memo).write();
}

std::string writePickleFragment(const Draft& draft, const Node& node, WrittenMemo& memo)
{
    return PickleWriter(draft, memo).writeFragment(node);
}

} // namespace tare
