#include "models/component.h"

#include "base/strings.h"

#include <utility>

namespace tare {
namespace {

// The first name of each component is its stable one.
constexpr auto componentNames = std::to_array<std::pair<std::string_view, Component>>({
    {"none", Component::None},
    {"unet", Component::Denoiser},
    {"vae", Component::Vae},
    {"text-encoder", Component::TextEncoder},
    {"clip-l", Component::ClipL},
    {"clip-g", Component::ClipG},
    {"clip-h", Component::ClipH},
    {"t5", Component::T5},
    {"denoiser", Component::Denoiser},
    {"transformer", Component::Denoiser},
    {"clip", Component::TextEncoder},
    {"te", Component::TextEncoder},
    {"text-encoders", Component::TextEncoder},
    {"t5xxl", Component::T5},
});

} // namespace

std::string_view nameOf(Component component)
{
    return std::ranges::find(componentNames, component, [](const auto& row) { return row.second; })->first;
}

std::optional<Component> componentNamed(std::string_view name)
{
    std::string wanted = lowerCase(name);
    std::ranges::replace(wanted, '_', '-');
    for (const auto& [candidate, component] : componentNames) {
        if (candidate == wanted)
            return component;
    }
    return std::nullopt;
}

Text describe(Component component)
{
    switch (component) {
    case Component::Denoiser: return Text::tr("denoiser");
    case Component::Vae: return Text::tr("VAE");
    case Component::TextEncoder: return Text::tr("text encoder");
    case Component::ClipL: return Text::tr("CLIP-L");
    case Component::ClipG: return Text::tr("CLIP-G");
    case Component::ClipH: return Text::tr("CLIP-H");
    case Component::T5: return Text::tr("T5");
    case Component::None: break;
    }
    return Text::tr("other weights");
}

} // namespace tare
