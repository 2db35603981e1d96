#pragma once

#include "formats/pickle/picklereader.h"

#include <unordered_map>

namespace tare {

/// What a pickle's reference to a storage stands for.
struct StorageRef {
    SourcePtr source;
    DType dtype = DType::UInt8;
    std::uint64_t offset = 0; ///< in elements; old files have views of storages
};

using StorageRefs = std::unordered_map<const Node*, StorageRef>;

/// Gives meaning to the calls that Python, NumPy and PyTorch pickle their values as: bytes, ordered dicts, arrays
/// and tensors. Every other call stays an inert Object.
void rebuildValues(const Pickle& pickle, StorageRefs storages, Checkpoint& checkpoint, bool bigEndian = false);

/// The dtype of a class such as torch.FloatStorage. Throws if it is unknown.
DType storageType(const Node* storageClass);

/// A number or a list of numbers that describes a tensor. Throws if it is anything else, or negative.
std::uint64_t sizeFrom(const Node* node);
Shape shapeFrom(const Node* node);
Error malformedTensor();

} // namespace tare
