#pragma once

#include "base/remarks.h"
#include "checkpoint/checkpoint.h"
#include "choice/choice.h"
#include "choice/taken.h"

namespace tare {

/// One thing that can be compared: a tensor, or a plain value.
struct Leaf {
    std::string name;
    std::shared_ptr<const Tensor> tensor;
    /// A plain value as Python prints it; for an object, its class.
    std::string text;
    /// Set for a long string, which `text` only describes.
    SourcePtr content;
    Component component = Component::None;
};

/// The tensors that a conversion would write, by their new names and in the model's order.
struct TakenWeights {
    std::vector<Leaf> tensors;
    Taken taken = Taken::Plain;
    /// One sentence on which they are.
    Text description;
    Remarks remarks;
    /// The names of those that, as stored, may mean something only with a scale.
    std::vector<std::string> scaled;
    /// The filters would have left out a scale that a chosen weight needs.
    bool hasRestoredScales = false;
};

enum class Scales : std::uint8_t { AsStored, Applied };

/// No filter parts a weight from a scale that is not applied.
TakenWeights takenWeights(const Checkpoint& checkpoint, const Choice& choice, Scales scales = Scales::AsStored);

/// The tensors, and after each quantized one the scales without which its integers mean nothing.
std::vector<Leaf> withQuantizers(const std::vector<Leaf>& tensors);

/// Every tensor and value, by its path. Safetensors metadata is under `__metadata__`.
std::vector<Leaf> allLeaves(const Checkpoint& checkpoint);

} // namespace tare
