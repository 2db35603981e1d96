#pragma once

#include "plan/gguf/ggufmodel.h"

namespace tare {

/// A diffusion model that ComfyUI-GGUF loads. A new one is a row in diffusion.cpp.
struct DiffusionFamily {
    std::string_view architecture;
    /// A denoiser that has a name like one of these is of this family.
    std::vector<std::string> signs;
    /// Unless it has one like these too.
    std::vector<std::string> otherSigns;
    /// The names of those that are never quantised.
    std::vector<std::string> spared;
    /// Its convolutions and odd widths are stored as rows of 256.
    bool reshapes = false;

    [[nodiscard]] bool spares(std::string_view name) const;
};

/// Null if it is none of them.
const DiffusionFamily* findDiffusionFamily(std::string_view architecture);

/// Keeps only the denoiser, without its prefix. Nothing if the items are of none of these families.
std::optional<GgufModel> asDiffusionModel(Chosen& chosen);

} // namespace tare
