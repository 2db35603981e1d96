#pragma once

#include "checkpoint/checkpoint.h"

namespace tare {

/// Which type each tensor gets at a precision: as llama-quantize chooses, or ComfyUI-GGUF's tools for a diffusion
/// model.
class Mix {
public:
    /// By the architecture and the sizes in it.
    explicit Mix(const TypedMetadata& metadata);

    /// `own` is the tensor's float type, which it keeps where it can if there is no `precision`.
    [[nodiscard]] DType typeOf(std::string_view name, const Shape& shape, DType own, std::optional<DType> precision,
                               bool hasOutputLayer) const;

private:
    [[nodiscard]] DType forLanguage(std::string_view name, const Shape& shape, DType precision,
                                    bool hasOutputLayer) const;
    [[nodiscard]] bool isFavoured(std::string_view name) const;
    [[nodiscard]] DType forDiffusion(std::string_view name, const Shape& shape, DType own, DType precision) const;

    std::string m_architecture;
    std::uint64_t m_layers = 0;
    bool m_sharesHeads = false;
};

/// For `general.file_type`.
std::uint32_t fileTypeOf(DType precision);
/// The relative error that a type leaves in normally distributed weights.
double typicalErrorOf(DType type);

} // namespace tare
