#pragma once

#include "formats/torch/rebuild.h"

#include <functional>

namespace tare {

/// The storages that a torch.save pickle refers to, before the container has said where their bytes are.
class StorageTable {
public:
    struct Storage {
        DType dtype = DType::UInt8;
        std::uint64_t bytes = 0;
        SourcePtr source; ///< for the container to set
    };

    /// Also replaces each reference to a module's class by that class.
    explicit StorageTable(const Pickle& pickle);

    std::map<std::string, Storage> storages;

    /// Once every storage has its source.
    [[nodiscard]] StorageRefs references() const;

    /// For a file that ends `missing` bytes early: storages without a source count as lost.
    [[nodiscard]] Error cutShortError(const Pickle& pickle, Checkpoint& checkpoint, std::uint64_t missing, bool exact);

private:
    struct Use {
        const Node* node;
        const Storage* storage;
        DType dtype;
        std::uint64_t offset;
    };
    std::vector<Use> m_uses;
};

/// Old files save a module's class as ("module", class, file, source text), or without the first. This keeps the
/// class, and returns whether the reference was one of those.
bool resolveClassReference(Node& reference);

} // namespace tare
