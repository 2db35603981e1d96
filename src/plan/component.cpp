#include "plan/component.h"

#include "checkpoint/strings.h"

namespace tare {
namespace {

using enum Component;

// The first name of each component is its stable one.
constexpr auto names = std::to_array<std::pair<std::string_view, Component>>({
    {"none", None},
    {"unet", Denoiser},
    {"vae", Vae},
    {"text-encoder", TextEncoder},
    {"clip-l", ClipL},
    {"clip-g", ClipG},
    {"clip-h", ClipH},
    {"t5", T5},
    {"denoiser", Denoiser},
    {"transformer", Denoiser},
    {"clip", TextEncoder},
    {"te", TextEncoder},
    {"text-encoders", TextEncoder},
    {"t5xxl", T5},
});

} // namespace

std::string_view nameOf(Component component)
{
    return std::ranges::find(names, component, [](const auto& row) { return row.second; })->first;
}

std::optional<Component> componentNamed(std::string_view name)
{
    std::string wanted = lowerCase(name);
    std::ranges::replace(wanted, '_', '-');
    for (const auto& [candidate, component] : names) {
        if (candidate == wanted)
            return component;
    }
    return std::nullopt;
}

Text describe(Component component)
{
    switch (component) {
    case Denoiser: return Text::tr("denoiser");
    case Vae: return Text::tr("VAE");
    case TextEncoder: return Text::tr("text encoder");
    case ClipL: return Text::tr("CLIP-L");
    case ClipG: return Text::tr("CLIP-G");
    case ClipH: return Text::tr("CLIP-H");
    case T5: return Text::tr("T5");
    case None: break;
    }
    return Text::tr("other weights");
}

} // namespace tare
