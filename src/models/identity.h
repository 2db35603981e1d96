#pragma once

#include "models/modelkind.h"
#include "models/models.h"

namespace tare {

/// What a file's names and shapes say that it is.
struct Identity {
    ModelKind kind = ModelKind::Other;
    /// What it is, or is made for, in short: "SDXL", "T5", "llama". Empty if unknown.
    std::string family;
    /// Of a LoRA: that of most of its layers.
    std::uint64_t rank = 0;
};

Identity identityOf(const Checkpoint& checkpoint, const Contents& contents);

} // namespace tare
