#pragma once

#include "choice/fate.h"
#include "models/component.h"
#include "models/statedict.h"

namespace tare {

/// An entry on its way to the output. Each step of a planner reads and refines a list of these.
struct Item {
    Entry entry;
    SharedString name; ///< in the output
    Fate fate = Fate::Copied;
    DType dtype = DType::Float32; ///< in the output, if it is a tensor
    Component component = Component::None;
    /// Set if the entry's node is not the input's own: what the ledger says in place of Copied or Cast.
    std::optional<Fate> origin;
    std::optional<ScalingError> error;
    /// Set if a LoRA has changed or replaced its tensor, whose dtype then says nothing about the item's.
    std::optional<DType> typeBeforeBaking;
    std::optional<AdapterEffect> change;

    [[nodiscard]] const Tensor* tensor() const { return entry.tensor(); }
    [[nodiscard]] bool isWrittenTensor() const { return tensor() && isWritten(fate); }

    /// Gives it a tensor that is made from its own.
    void derive(const Node* node, Fate how)
    {
        entry.node = node;
        dtype = node->tensor->dtype;
        origin = how;
    }
};

} // namespace tare
