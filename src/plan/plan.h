#pragma once

#include "checkpoint/draft.h"
#include "plan/destination.h"
#include "plan/ledger.h"

namespace tare {

/// Fills one block of a draft with the elements of `source`, in row-major order.
struct Transfer {
    Tensor source;
    DType dtype = DType::Float32;
    /// Values that do not fit are saturated. Otherwise they stop the job, which measures and plans again.
    bool clamp = false;
    /// The output names that lie in the block.
    std::vector<std::string> names;
    /// Each name's own tensor, if they do not all show the whole block.
    std::vector<Tensor> views;
};

struct Output {
    Destination destination;
    Draft draft;
    /// One for each block of the draft.
    std::vector<Transfer> transfers;
};

/// What a job will write. It refers to the nodes and storages of the checkpoint that it was made from.
struct Plan {
    std::vector<Output> outputs;
    Ledger ledger;
    /// Small tensors whose values the planner has to know, as Facts::nonZero, before it can go on.
    std::vector<const Node*> wanted;
    /// Set if there is nothing to do.
    Text skipReason;
};

/// What planning cannot know without reading values. A job measures it, and plans again.
struct Facts {
    /// How many values of a tensor do not fit the precision, by output name.
    std::map<std::string, std::uint64_t> overflows;
    /// Which values of each wanted tensor are not zero.
    std::unordered_map<const Node*, std::vector<bool>> nonZero;
};

} // namespace tare
