#pragma once

#include "plan/gguf/families.h"
#include "plan/gguf/ggufmodel.h"

namespace tare {

/// A language model's `config.json`, and what llama.cpp has to be told of it.
class LanguageSettings {
public:
    /// Throws if its family is unknown, or a size is missing.
    explicit LanguageSettings(const OrderedJson& config);

    [[nodiscard]] const LanguageFamily& family() const { return m_family; }
    /// With the family's defaults, and those of its `text_config`.
    [[nodiscard]] const OrderedJson& json() const { return m_json; }
    [[nodiscard]] std::uint32_t layers() const { return count("num_hidden_layers"); }
    /// Not for the number of words, which the embedding shows.
    [[nodiscard]] std::uint64_t sizeOf(LanguageFamily::Size size) const;
    /// What the queries must be multiplied by, where llama.cpp assumes another scale than the config has.
    [[nodiscard]] float queryFactor() const;

    /// Returns the tensors that the rope needs, by name. What llama.cpp would compute otherwise is refused.
    std::map<std::string, std::vector<float>> describe(GgufModel& model, Remarks& remarks) const;

private:
    [[nodiscard]] std::uint32_t count(const char* key) const;
    [[nodiscard]] std::uint32_t headSize() const;
    [[nodiscard]] std::uint32_t turnedSize() const;
    /// Of so many of Gemma's layers, the last sees all, and the others a window.
    [[nodiscard]] std::uint32_t windowPeriod() const;
    [[nodiscard]] double windowTheta() const;
    void set(GgufModel& model, const char* key, TypedValue value) const;
    void describeWindows(GgufModel& model, Remarks& remarks) const;
    std::map<std::string, std::vector<float>> describeRope(GgufModel& model, Remarks& remarks) const;
    [[nodiscard]] std::vector<float> llama3Factors() const;
    std::map<std::string, std::vector<float>> describeLongRope(GgufModel& model) const;
    [[nodiscard]] double ropeNumber(const char* key) const;

    const LanguageFamily& m_family;
    OrderedJson m_json;
    /// Those of the layers that see all, wherever the config has them.
    OrderedJson m_rope;
};

} // namespace tare
