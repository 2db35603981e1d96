#pragma once

#include "base/text.h"

namespace tare {

/// What a model is for, as people sort their models into folders.
enum class ModelKind : std::uint8_t {
    Checkpoint, ///< a diffusion model with its VAE or its text encoders
    DiffusionModel,
    LanguageModel,
    TextEncoder,
    ImageEncoder,
    Lora,
    Embedding,
    Hypernetwork,
    ControlNet,
    IpAdapter,
    Vae,
    Upscaler,
    Detector,
    TrainingRun, ///< a checkpoint of a run, if it is none of the above
    Other,
};

/// The stable name that JSON reports carry.
std::string_view nameOf(ModelKind kind);
Text describe(ModelKind kind);

} // namespace tare
