#pragma once

#include "checkpoint/draft.h"
#include "plan/destination.h"
#include "plan/ledger.h"

#include <functional>
#include <set>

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
    /// Entries of the draft's metadata that hold a place for a hash of the data, which the job fills in.
    std::vector<std::string> hashKeys;
};

/// A weight that is to be stored as fp8 values times one scale.
struct ScaleRequest {
    std::string name; ///< in the output
    Tensor tensor;
    DType dtype = DType::Float8E4M3;
};

struct Scale {
    float value = 1;
    ScalingError error;
};

/// A float tensor's values, each times or divided by the scale of its block, in float32.
struct Scaling {
    Tensor values;
    /// One for each block, in row-major order.
    Tensor scales;
    /// The values are taken as matrices of this size, one after another, and each is cut into blocks.
    std::uint64_t rows = 1;
    std::uint64_t columns = 1;
    std::uint64_t blockRows = 1;
    std::uint64_t blockColumns = 1;
    /// If set, they are divided, and what is finite is held within this type's range.
    std::optional<DType> dividedFor;
};

/// What a job will write. It refers to the nodes and storages of the checkpoint that it was made from.
struct Plan {
    std::vector<Output> outputs;
    Ledger ledger;
    /// Small tensors whose values the planner has to know, as Facts::nonZero and Facts::values.
    std::vector<const Node*> wanted;
    /// Until these are in Facts::scales, the plan has the right names and sizes, but may not be written.
    std::vector<ScaleRequest> wantedScales;
    /// Set if the outputs are one model of this name: shards and then their index, or one file. They take the place
    /// of an old model of that name as a whole.
    std::optional<Destination> shardSet;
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
    /// The output names of the tensors that are too small for the precision, so that little or nothing would be left.
    std::set<std::string> wipedOut;
    /// An input is damaged and the job was forced, so no hash may vouch for the output.
    bool isDamaged = false;
    /// Which values of each wanted tensor are not zero.
    std::unordered_map<const Node*, std::vector<bool>> nonZero;
    /// The values of each wanted tensor that has real ones.
    std::unordered_map<const Node*, std::vector<double>> values;
    /// By output name.
    std::map<std::string, Scale> scales;
    /// The job's further inputs, in its order. They stay open as long as the first.
    std::vector<const Checkpoint*> furtherInputs;
    /// Gives a tensor that works the mean out when it is read, with the job's arithmetic.
    std::function<Tensor(Mean)> tensorOf;
    /// Gives a tensor that is scaled as it is read. Without it, a planner leaves scales alone.
    std::function<Tensor(Scaling)> scaledTensorOf;
};

} // namespace tare
