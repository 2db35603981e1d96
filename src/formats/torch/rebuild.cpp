#include "formats/torch/rebuild.h"

#include "base/pastlimit.h"
#include "base/strings.h"
#include "checkpoint/loss.h"
#include "formats/pickle/pythonvalues.h"
#include "formats/torch/filters.h"
#include "formats/torch/legacy.h"
#include "formats/torch/sparse.h"

namespace tare {
namespace {

using TensorPtr = std::shared_ptr<const Tensor>;

Error unknownType(Text cause)
{
    return {Error::Code::Unsupported, std::move(cause),
            Text::tr("Save it again from PyTorch with a standard dtype, or try a newer Tare.")};
}

DType dtypeFrom(const Node* node)
{
    const std::string name = globalName(node);
    const auto dtype = name.starts_with("torch.") ? findDType(&DTypeInfo::name, lastPart(name)) : std::nullopt;
    if (!dtype)
        throw unknownType(Text::tr("A tensor has the unknown dtype \"%1\".").with(name));
    return *dtype;
}

/// The dtype of a class such as torch.cuda.FloatTensor, whose `suffix` is "Tensor".
std::optional<DType> typedClass(std::string_view name, std::string_view suffix)
{
    if (!name.ends_with(suffix) || !isOneOf(name.substr(0, name.rfind('.')), {"torch", "torch.cuda"}))
        return std::nullopt;
    name.remove_suffix(suffix.size());
    return findDType(&DTypeInfo::storage, lastPart(name));
}

bool isFlagSet(const Node* flags, std::string_view name)
{
    const Node* flag = pairsOf(flags).size() <= 2 ? lookUp(flags, name) : nullptr;
    return flag && flag->as<bool>() && *flag->as<bool>();
}

class TensorRebuilder {
public:
    TensorRebuilder(StorageRefs storages, Checkpoint& checkpoint, bool bigEndian)
        : m_storages(std::move(storages)), m_checkpoint(checkpoint), m_bigEndian(bigEndian)
    {
    }

    /// A call comes after its arguments, so those are rebuilt by the time it is.
    void rebuildCall(Node& node, const Object& object)
    {
        const std::string callee = globalName(object.callee);
        if (callee == "torch.storage._load_from_bytes") {
            loadInlineStorage(node, itemAt(object.arguments, 0));
        } else if (typedClass(callee, "Tensor") || callee == "torch.Tensor") {
            node.tensor = fromOldState(object.state);
        } else if (isOneOf(callee, {"torch._tensor._rebuild_from_type_v2", "torch._tensor._rebuild_from_type",
                                    "torch.tensor._rebuild_from_type"})) {
            node.tensor = fromCall(globalName(itemAt(object.arguments, 0)), itemAt(object.arguments, 2));
        } else if (const auto array = numpyArray(object)) {
            node.tensor = keep(*array);
            m_checkpoint.storages.push_back(array->storage);
        } else {
            node.tensor = fromCall(callee, object.arguments);
        }
    }

    /// A state comes after its object, so this needs a pass of its own.
    static void rebuildVariable(Node& node, const Object& object)
    {
        const bool isVariable = isOneOf(globalName(object.callee), {"torch.autograd.variable.Variable", "torch.Tensor",
                                                                    "torch.nn.parameter.Parameter"});
        if (isVariable && itemsOf(object.state).size() == 5 && itemAt(object.state, 0)->tensor)
            node.tensor = itemAt(object.state, 0)->tensor;
    }

private:
    TensorPtr fromCall(std::string_view callee, const Node* arguments)
    {
        const Node* first = itemAt(arguments, 0);
        if (callee == "torch.nn.parameter.Parameter")
            return first ? first->tensor : nullptr;
        if (callee.substr(0, callee.rfind('.')) != "torch._utils")
            return nullptr;
        const std::string_view function = lastPart(callee);
        if (isOneOf(function, {"_rebuild_tensor", "_rebuild_tensor_v2"}))
            return keep(plainView(arguments, std::nullopt, itemAt(arguments, 6)));
        if (function == "_rebuild_tensor_v3")
            return keep(plainView(arguments, dtypeFrom(itemAt(arguments, 6)), itemAt(arguments, 7)));
        if (function == "_rebuild_qtensor")
            return keep(quantized(arguments));
        if (isOneOf(function, {"_rebuild_sparse_tensor", "_rebuild_sparse_csr_tensor"}))
            return keep(sparseTensor(arguments));
        if (function == "_rebuild_meta_tensor_no_storage") {
            return keep({nullptr, dtypeFrom(first), 0, shapeFrom(itemAt(arguments, 1)), shapeFrom(itemAt(arguments, 2)),
                         Tensor::Layout::Meta, arguments});
        }
        // A tensor from another kind of device is saved in a dtype that holds its values, and is read in that.
        const bool isWrapper =
            isOneOf(function, {"_rebuild_parameter", "_rebuild_parameter_v2", "_rebuild_parameter_with_state",
                               "_rebuild_xla_tensor", "_rebuild_device_tensor_from_numpy",
                               "_rebuild_device_tensor_from_cpu_tensor"});
        return isWrapper && first ? first->tensor : nullptr;
    }

    /// The earliest tensors are made empty and then given (storage, offset, size, stride).
    TensorPtr fromOldState(const Node* state)
    {
        const bool hasStorage = itemsOf(state).size() == 4 && m_storages.contains(itemAt(state, 0));
        return hasStorage ? keep(plainView(state, std::nullopt, nullptr)) : nullptr;
    }

    const StorageRef& storageOf(const Node* arguments) const
    {
        const auto found = m_storages.find(itemAt(arguments, 0));
        if (found == m_storages.end())
            throw malformedTensor();
        return found->second;
    }

    Tensor view(const Node* arguments, DType dtype, const Node* flags)
    {
        const StorageRef& storage = storageOf(arguments);
        const std::uint64_t offset = checkedAdd(storage.offset, sizeFrom(itemAt(arguments, 1)));
        Shape shape = shapeFrom(itemAt(arguments, 2));
        Shape strides = shapeFrom(itemAt(arguments, 3));
        if (shape.empty() && storage.source->size() == 0) { // before scalars, an empty tensor had no dimensions
            shape = {0};
            strides = {1};
        }
        return stridedTensor(decoded(storage.source, dtype, isFlagSet(flags, "conj"), isFlagSet(flags, "neg")), dtype,
                             offset, std::move(shape), std::move(strides));
    }

    Tensor plainView(const Node* arguments, std::optional<DType> stated, const Node* flags)
    {
        const DType dtype = stated.value_or(storageOf(arguments).dtype);
        if (isQuantized(dtype))
            throw malformedTensor();
        return view(arguments, dtype, flags);
    }

    Tensor quantized(const Node* arguments)
    {
        const StorageRef& storage = storageOf(arguments);
        if (!isQuantized(storage.dtype) || itemsOf(arguments).size() < 5)
            throw malformedTensor();
        Tensor tensor = isPackedQuantized(storage.dtype)
                            ? contiguousTensor(storage.source, storage.dtype, {storage.source->size()})
                            : view(arguments, storage.dtype, nullptr);
        tensor.layout = Tensor::Layout::Quantized;
        tensor.arguments = arguments;
        return tensor;
    }

    /// One filter serves all equal views of a storage, so that ties stay ties.
    SourcePtr decoded(const SourcePtr& source, DType dtype, bool conjugate, bool negate)
    {
        if (!m_bigEndian && !conjugate && !negate)
            return source;
        if (const LostSource* lost = asLost(source)) // a filter would hide that
            return std::make_shared<LostSource>(source->size(), lost->loss());
        SourcePtr& filter = m_filters[{source.get(), dtype, conjugate, negate}];
        if (!filter)
            filter = signFlipped(m_bigEndian ? byteSwapped(source, dtype) : source, dtype, conjugate, negate);
        return filter;
    }

    /// pickle.dump() spells a storage as the bytes of a whole legacy file.
    void loadInlineStorage(const Node& node, const Node* bytes)
    {
        if (!bytes || !bytes->as<String>())
            throw malformedTensor();
        m_storages[&node] = readLegacyStorage(bytes->as<String>()->source(), m_checkpoint);
    }

    TensorPtr keep(Tensor tensor)
    {
        m_checkpoint.tree.charge(sizeof(Tensor) + (2 * sizeof(std::uint64_t) * tensor.shape.size()));
        return std::make_shared<const Tensor>(std::move(tensor));
    }

    StorageRefs m_storages;
    Checkpoint& m_checkpoint;
    bool m_bigEndian;
    std::map<std::tuple<const Source*, DType, bool, bool>, SourcePtr> m_filters;
};

template<class Visit> void forEachObject(const Pickle& pickle, Tree& tree, const Visit& visit)
{
    for (std::size_t id = pickle.firstNode; id < pickle.endNode; ++id) {
        if (const auto* object = tree[id].as<Object>())
            visit(tree[id], *object);
    }
}

} // namespace

void rebuildValues(const Pickle& pickle, StorageRefs storages, Checkpoint& checkpoint, bool bigEndian)
{
    BuiltinRebuilder builtins(checkpoint.tree);
    forEachObject(pickle, checkpoint.tree, [&](Node& node, const Object& object) { builtins.rebuild(node, object); });
    TensorRebuilder tensors(std::move(storages), checkpoint, bigEndian);
    forEachObject(pickle, checkpoint.tree,
                  [&](Node& node, const Object& object) { tensors.rebuildCall(node, object); });
    forEachObject(pickle, checkpoint.tree, TensorRebuilder::rebuildVariable);
}

DType storageType(const Node* storageClass)
{
    const std::string name = globalName(storageClass);
    if (name.starts_with("torch.") && name.ends_with("UntypedStorage"))
        return DType::UInt8;
    if (const auto dtype = typedClass(name, "Storage"))
        return *dtype;
    throw unknownType(Text::tr("It uses the unknown storage type \"%1\".").with(name));
}

std::uint64_t sizeFrom(const Node* node)
{
    const auto number = integerOf(node);
    if (!number || *number < 0)
        throw malformedTensor();
    return static_cast<std::uint64_t>(*number);
}

Shape shapeFrom(const Node* node)
{
    if (calleeName(node) == "torch.Size")
        node = itemAt(node->as<Object>()->arguments, 0);
    if (!node || !node->as<Sequence>())
        throw malformedTensor();
    if (itemsOf(node).size() > limits::dimensions)
        throw tooManyDimensions();
    Shape shape;
    for (const Node* size : itemsOf(node))
        shape.push_back(sizeFrom(size));
    return shape;
}

Error malformedTensor()
{
    return damaged(Text::tr("The description of a tensor is malformed."));
}

} // namespace tare
