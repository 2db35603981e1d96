#include "formats/torch/storagetable.h"

#include "checkpoint/loss.h"

#include <algorithm>

namespace tare {
namespace {

/// A sparse or quantized tensor needs those in the tuples among its arguments as well.
bool hasAllStorages(const Tensor& tensor)
{
    const auto isLost = [](const Node* part) { return part->tensor && asLost(part->tensor->storage); };
    const auto holdsLost = [&](const Node* argument) { return std::ranges::any_of(itemsOf(argument), isLost); };
    return !asLost(tensor.storage) && std::ranges::none_of(itemsOf(tensor.arguments), holdsLost);
}

} // namespace

bool resolveClassReference(Node& reference)
{
    const Node* id = reference.as<Persistent>()->id;
    const Node* named = itemAt(id, textOf(itemAt(id, 0)) == "module" ? 1 : 0);
    if (!named || !named->as<Global>())
        return false;
    reference.value = *named->as<Global>();
    return true;
}

StorageTable::StorageTable(const Pickle& pickle)
{
    for (Node* reference : pickle.references) {
        // ("storage", class, key, device, elements), and in legacy files None or (key, offset, size) of a view.
        const Node* id = reference->as<Persistent>()->id;
        if (resolveClassReference(*reference) || textOf(itemAt(id, 0)) != "storage")
            continue;
        const auto key = itemAt(id, 2) ? Child{itemAt(id, 2)}.name() : std::string();
        const DType dtype = storageType(itemAt(id, 1));
        const Storage storage{dtype, bytesOf(dtype, sizeFrom(itemAt(id, 4))), nullptr};
        const Storage& first = storages.emplace(key, storage).first->second;
        if (first.bytes != storage.bytes || (first.dtype != dtype && first.bytes > 0))
            throw malformedTensor();
        const Node* view = itemAt(id, 5);
        m_uses.push_back({reference, &first, dtype, itemsOf(view).empty() ? 0 : sizeFrom(itemAt(view, 1))});
    }
}

StorageRefs StorageTable::references() const
{
    StorageRefs references(m_uses.size());
    for (const Use& use : m_uses)
        references[use.node] = {use.storage->source, use.dtype, use.offset};
    return references;
}

Error StorageTable::cutShortError(const Pickle& pickle, Checkpoint& checkpoint, std::uint64_t missing, bool exact)
{
    for (auto& [key, storage] : storages) {
        if (!storage.source)
            storage.source = std::make_shared<LostSource>(storage.bytes, Loss::CutOff);
    }
    rebuildValues(pickle, references(), checkpoint);
    markTensorHolders(checkpoint.tree, *pickle.root);
    const std::vector<TensorEntry> tensors = listTensors(*pickle.root);
    const auto intact = std::ranges::count_if(tensors, hasAllStorages, &TensorEntry::tensor);
    return cutShort(missing, exact, static_cast<std::size_t>(intact), tensors.size());
}

} // namespace tare
