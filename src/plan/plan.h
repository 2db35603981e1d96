#pragma once

#include "checkpoint/draft.h"
#include "plan/destination.h"
#include "plan/ledger.h"

#include <functional>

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

/// The weighted mean of float or complex tensors of one shape.
struct Mean {
    struct Part {
        Tensor tensor;
        double ratio = 1;
        std::string file;
    };

    std::string name;
    DType dtype = DType::Float32;
    std::vector<Part> parts;
};

/// What planning cannot know without reading values. A job measures it, and plans again.
struct Facts {
    /// How many values of a tensor do not fit the precision, by output name.
    std::map<std::string, std::uint64_t> overflows;
    /// Which values of each wanted tensor are not zero.
    std::unordered_map<const Node*, std::vector<bool>> nonZero;
    /// The job's further inputs, in its order. They stay open as long as the first.
    std::vector<const Checkpoint*> furtherInputs;
    /// Gives a tensor that works the mean out when it is read, with the job's arithmetic.
    std::function<Tensor(Mean)> tensorOf;
};

} // namespace tare
