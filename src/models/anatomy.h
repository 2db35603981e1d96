#pragma once

#include "models/component.h"
#include "models/statedict.h"

namespace tare {

inline constexpr std::string_view denoiserPrefix = "model.diffusion_model.";

/// What the names of a state dict say about a diffusion model in it. A new prefix or family is a row in anatomy.cpp.
class Anatomy {
public:
    explicit Anatomy(const std::vector<Entry>& all);

    struct Prefix {
        std::string_view text;
        Component component = Component::None;
        /// It is part of the names even in a file that holds only this component.
        bool stays = false;
    };

    [[nodiscard]] Component componentOf(std::string_view name) const { return prefixOf(name).component; }
    /// The name that the tensor has in a file that holds only its component.
    [[nodiscard]] std::string_view bareName(std::string_view name) const;

    /// Empty if it is no known kind of diffusion model, adapter or VAE.
    [[nodiscard]] Text kind() const;
    [[nodiscard]] std::string_view family() const { return m_family; }
    [[nodiscard]] bool hasDenoiser() const { return m_hasDenoiser; }
    [[nodiscard]] bool isAdapter() const { return m_isAdapter; }
    [[nodiscard]] bool isLoneVae() const { return m_isLoneVae; }
    [[nodiscard]] bool isLoneClip() const { return m_isLoneClip; }
    /// Where its family keeps a VAE. Empty if that is unknown, or the file is only a denoiser.
    [[nodiscard]] std::string_view vaePrefix() const { return m_vaePrefix; }
    /// What its family's VAE must have; 0 if unknown.
    [[nodiscard]] std::uint64_t latentChannels() const { return m_latentChannels; }

private:
    [[nodiscard]] Prefix prefixOf(std::string_view name) const;
    void findFamily(const std::vector<Entry>& entries, std::string_view prefix);

    std::vector<Prefix> m_prefixes;
    std::string_view m_family;
    std::string_view m_vaePrefix;
    std::uint64_t m_latentChannels = 0;
    std::uint64_t m_inputChannels = 0;
    bool m_isAdapter = false;
    bool m_isLoneVae = false;
    bool m_isLoneClip = false;
    bool m_hasDenoiser = false;
};

/// A large model has its layers many times over. Of the names that differ only in numbers from 10 on, this keeps the
/// first.
std::vector<Entry> oneOfEachLayer(const std::vector<Entry>& entries);

/// A tensor, often empty, that tells a program how to sample from the denoiser: `v_pred`, `ztsnr`.
bool isSamplingMarker(std::string_view name);
bool isClipPositionIds(std::string_view name);

} // namespace tare
