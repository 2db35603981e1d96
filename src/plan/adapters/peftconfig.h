#pragma once

#include "base/json.h"

#include <map>

namespace tare {

/// What PEFT's `adapter_config.json` says. diffusers keeps the same in a file's metadata.
class PeftConfig {
public:
    PeftConfig() = default;
    /// Throws if a pattern in it is malformed.
    explicit PeftConfig(OrderedJson json);

    [[nodiscard]] const OrderedJson& json() const { return m_json; }
    [[nodiscard]] bool hasAlpha() const { return numberIn(m_json, alphaKey()).has_value(); }
    /// With a `rank` of 0, the config's own counts.
    [[nodiscard]] double scaleOf(const std::string& path, std::uint64_t rank) const;
    /// Whether the tensor is in one of its `modules_to_save`.
    [[nodiscard]] bool savesWhole(std::string_view name) const;
    /// The rows of that layer which were trained, in their order.
    [[nodiscard]] std::vector<std::uint64_t> tokensOf(std::string_view path) const;
    /// The names of the parameters that are adapted in a module of experts, each with its dot.
    [[nodiscard]] std::vector<std::string> parametersOf(std::string_view path) const;
    /// Before version 0.19, PEFT took every expert's matrix to have its inputs as rows.
    [[nodiscard]] bool transposesAllExperts() const;

    /// Throws unless adding the adapter to the base, as that is on the disk, gives the trained model.
    void requirePlainAddition() const;

    /// For factors of these ranks, by their paths, whose products need no scale.
    [[nodiscard]] OrderedJson withRanks(const std::map<std::string, std::uint64_t>& ranks) const;

private:
    class Patterns;

    [[nodiscard]] const char* alphaKey() const { return m_json.contains("lora_alpha") ? "lora_alpha" : "alpha"; }

    OrderedJson m_json = OrderedJson::object();
    std::shared_ptr<const Patterns> m_alphas;
    std::shared_ptr<const Patterns> m_ranks;
};

/// By the prefix that their keys have there: `unet.`.
std::map<std::string, PeftConfig> configsInMetadata(const std::string& text);

} // namespace tare
