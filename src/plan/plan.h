#pragma once

#include "checkpoint/draft.h"
#include "plan/destination.h"
#include "plan/facts.h"
#include "plan/folder/companions.h"
#include "plan/ledger.h"

#include <functional>
#include <set>

namespace tare {

/// Fills one segment of a draft with the elements of `source`, in row-major order.
struct Transfer {
    Tensor source;
    DType dtype = DType::Float32;
    /// Values that do not fit are saturated. Otherwise they stop the job, which measures and plans again.
    bool clamp = false;
    /// The output names that lie in the segment.
    absl::InlinedVector<SharedString, 1> names;
    /// Each name's own tensor, if they do not all show the whole segment.
    std::vector<Tensor> views;
};

struct Output {
    Destination destination;
    Draft draft;
    /// One for each segment of the draft.
    std::vector<Transfer> transfers;
    /// Entries of the draft's metadata that hold a place for a hash of the data, which the job fills in.
    std::vector<std::string> hashKeys;
};

/// What a job will write. It refers to the nodes and storages of the checkpoint that it was made from.
struct Plan {
    std::vector<Output> outputs;
    Ledger ledger;
    /// Set if the outputs are one model of this name: shards and then their index, or one file. They take the place
    /// of an old model of that name as a whole.
    std::optional<Destination> shardSet;
    /// Set if the outputs are the files of this folder or zip, which appears as a whole.
    std::optional<Destination> folder;
    /// Set if there is nothing to do.
    Text skipReason;
};

/// What a job has opened for its planner.
struct Inputs {
    const Checkpoint& checkpoint;
    /// In the order of Job::furtherInputs.
    std::vector<const Checkpoint*> further;
    /// One is damaged and the job was forced, so no hash may vouch for the output.
    bool isDamaged = false;
    /// Null unless the job has looked for them.
    const Companions* companions = nullptr;
    /// For each further input, the few files that say what an adapter does. Empty unless the job has looked for them.
    std::span<const Companions> furtherCompanions;

    [[nodiscard]] const Companions& ownFiles() const { return companions ? *companions : none(); }
    [[nodiscard]] const Companions& filesBeside(std::size_t furtherInput) const
    {
        return furtherInput < furtherCompanions.size() ? furtherCompanions[furtherInput] : none();
    }

private:
    static const Companions& none()
    {
        static const Companions empty;
        return empty;
    }
};

/// A file that is just these bytes.
inline Output plainOutput(Destination destination, const SourcePtr& bytes)
{
    Output output{.destination = std::move(destination)};
    output.draft.segments = {{DType::UInt8, bytes->size()}};
    output.transfers.push_back({contiguousTensor(bytes, DType::UInt8, {bytes->size()}), DType::UInt8, false, {""}, {}});
    return output;
}

} // namespace tare
