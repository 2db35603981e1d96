#pragma once

#include "base/text.h"

#include <array>
#include <optional>

namespace tare {

/// A network inside a diffusion model. Flags and the manual call it a part.
enum class Component : std::uint8_t {
    None,
    Denoiser,
    Vae,
    /// Of a tensor: a text encoder other than those below. As a choice: all text encoders.
    TextEncoder,
    ClipL,
    ClipG,
    ClipH,
    T5,
};

inline constexpr std::array allComponents{Component::Denoiser, Component::Vae,   Component::TextEncoder,
                                          Component::ClipL,    Component::ClipG, Component::ClipH,
                                          Component::T5};

/// Whether choosing `chosen` takes in a tensor of `component`.
constexpr bool covers(Component chosen, Component component)
{
    return chosen == component || (chosen == Component::TextEncoder && component > chosen);
}

/// The stable name that flags and JSON reports carry.
std::string_view nameOf(Component component);
/// By any of its usual names, in either case.
std::optional<Component> componentNamed(std::string_view name);
Text describe(Component component);

} // namespace tare
