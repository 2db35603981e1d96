#include "models/modelkind.h"

#include <array>

namespace tare {

std::string_view nameOf(ModelKind kind)
{
    constexpr std::array names{"checkpoint", "diffusion-model", "language-model", "text-encoder", "image-encoder",
                               "lora",       "embedding",       "hypernetwork",   "controlnet",   "ip-adapter",
                               "vae",        "upscaler",        "detector",       "training-run", "other"};
    return names[static_cast<std::size_t>(kind)];
}

Text describe(ModelKind kind)
{
    const std::array words{Text::tr("Checkpoint"),
                           Text::tr("Diffusion model"),
                           Text::tr("Language model"),
                           Text::tr("Text encoder"),
                           Text::tr("Image encoder"),
                           Text::plain("LoRA"),
                           Text::tr("Embedding"),
                           Text::tr("Hypernetwork"),
                           Text::plain("ControlNet"),
                           Text::plain("IP-Adapter"),
                           Text::tr("VAE"),
                           Text::tr("Upscaler"),
                           Text::tr("Detector"),
                           Text::tr("Training run"),
                           Text::tr("Other")};
    return words[static_cast<std::size_t>(kind)];
}

} // namespace tare
