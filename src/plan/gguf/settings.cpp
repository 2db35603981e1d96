#include "plan/gguf/settings.h"

#include "base/strings.h"
#include "formats/gguf/values.h"

#include <cmath>
#include <numbers>

namespace tare {
namespace {

Error badSetting(std::string_view key)
{
    return {Error::Code::Conflict, Text::tr("Its config.json has no valid \"%1\".").with(key),
            Text::tr("Correct it, or take the files from another folder with {--files-from}.")};
}

void refuseSetting(std::string_view key, Remarks& remarks)
{
    remarks.refuse(
        Text::tr("llama.cpp cannot follow \"%1\" in its config.json, so it would compute other values.").with(key),
        Text::tr("Write safetensors."), Error::Code::Unsupported);
}

/// A null stands for a key that is not there.
void overlay(OrderedJson& below, const OrderedJson& above)
{
    if (!above.is_object())
        return;
    for (const auto& [key, value] : above.items()) {
        if (!value.is_null())
            below[key] = value;
    }
}

TypedValue asFloat(double number)
{
    return typed(static_cast<float>(number));
}

} // namespace

LanguageSettings::LanguageSettings(const OrderedJson& config)
    : m_family(languageFamilyOf(textIn(config, "model_type"))), m_json(parsedOrNull(m_family.defaults))
{
    overlay(m_json, config);
    overlay(m_json, memberOf(config, "text_config"));
    if (!m_json.contains("num_key_value_heads"))
        m_json["num_key_value_heads"] = count("num_attention_heads");
    m_rope = {{"rope_theta", m_json["rope_theta"]},
              {"original_max_position_embeddings", m_json["max_position_embeddings"]}};
    overlay(m_rope, {{"partial_rotary_factor", memberOf(m_json, "partial_rotary_factor")}});
    for (const OrderedJson* given : {&memberOf(m_json, "rope_parameters"), &memberOf(m_json, "rope_scaling")})
        overlay(m_rope, given->contains("full_attention") ? (*given)["full_attention"] : *given);
    overlay(m_rope, {{"original_max_position_embeddings", memberOf(m_json, "original_max_position_embeddings")}});
    // llama.cpp cannot run a model in which no layer sees all, so such a one goes without its window.
    if (m_family.isGemma && windowPeriod() > layers())
        m_rope.update({{"rope_theta", windowTheta()}, {"rope_type", "default"}});
}

std::uint32_t LanguageSettings::count(const char* key) const
{
    const OrderedJson& value = memberOf(m_json, key);
    if (!value.is_number_unsigned() || value == 0 || value > std::numeric_limits<std::int32_t>::max())
        throw badSetting(key);
    return value.get<std::uint32_t>();
}

double LanguageSettings::ropeNumber(const char* key) const
{
    const double number = numberIn(m_rope, key).value_or(0);
    if (number <= 0 || number > std::numeric_limits<std::int32_t>::max() * 1e3)
        throw badSetting(key);
    return number;
}

std::uint32_t LanguageSettings::headSize() const
{
    const std::uint32_t size =
        m_json.contains("head_dim") ? count("head_dim") : count("hidden_size") / count("num_attention_heads");
    if (size == 0 || size % 2 != 0)
        throw badSetting("head_dim");
    return size;
}

std::uint32_t LanguageSettings::turnedSize() const
{
    const bool isPartial = m_family.ownRope == "longrope" && m_rope.contains("partial_rotary_factor");
    return static_cast<std::uint32_t>(headSize() *
                                      (isPartial ? std::min(ropeNumber("partial_rotary_factor"), 1.0) : 1));
}

std::uint64_t LanguageSettings::sizeOf(LanguageFamily::Size size) const
{
    using enum LanguageFamily::Size;
    switch (size) {
    case Width: return count("hidden_size");
    case Inner: return count("intermediate_size");
    case TwiceInner: return 2 * sizeOf(Inner);
    case Head: return headSize();
    case Queries: return sizeOf(Head) * count("num_attention_heads");
    case Keys: return sizeOf(Head) * count("num_key_value_heads");
    case AllHeads: return sizeOf(Queries) + (2 * sizeOf(Keys));
    default: return 0;
    }
}

float LanguageSettings::queryFactor() const
{
    constexpr std::uint32_t layersOfLargest = 62;
    const std::uint32_t assumed =
        layers() == layersOfLargest ? count("hidden_size") / count("num_attention_heads") : headSize();
    const double given = numberIn(m_json, "query_pre_attn_scalar").value_or(0);
    return m_family.isGemma && given > 0 ? static_cast<float>(std::sqrt(assumed / given)) : 1;
}

void LanguageSettings::set(GgufModel& model, const char* key, TypedValue value) const
{
    model.set(m_family.architecture + "." + key, std::move(value));
}

std::map<std::string, std::vector<float>> LanguageSettings::describe(GgufModel& model, Remarks& remarks) const
{
    for (const auto& [key, own] : {std::pair("block_count", "num_hidden_layers"),
                                   {"context_length", "max_position_embeddings"},
                                   {"embedding_length", "hidden_size"},
                                   {"feed_forward_length", "intermediate_size"},
                                   {"attention.head_count", "num_attention_heads"},
                                   {"attention.head_count_kv", "num_key_value_heads"}})
        set(model, key, typed(count(own)));
    set(model, "attention.key_length", typed(headSize()));
    set(model, "attention.value_length", typed(headSize()));
    set(model, "attention.layer_norm_rms_epsilon", asFloat(numberIn(m_json, "rms_norm_eps").value_or(0)));
    const char* activationKey = m_family.isGemma ? "hidden_activation" : "hidden_act";
    if (m_json.contains(activationKey) && textIn(m_json, activationKey) != m_family.activation)
        refuseSetting(activationKey, remarks);
    if (memberOf(m_json, "use_bidirectional_attention") == true)
        refuseSetting("use_bidirectional_attention", remarks);
    if (const auto cap = numberIn(m_json, "final_logit_softcapping"); cap && m_family.isGemma)
        set(model, "final_logit_softcapping", asFloat(*cap));
    describeWindows(model, remarks);
    return describeRope(model, remarks);
}

std::uint32_t LanguageSettings::windowPeriod() const
{
    const OrderedJson& kinds = memberOf(m_json, "layer_types");
    if (!kinds.is_array())
        return count("sliding_window_pattern");
    return static_cast<std::uint32_t>(std::ranges::find(kinds, OrderedJson("full_attention")) - kinds.begin()) + 1;
}

double LanguageSettings::windowTheta() const
{
    return numberIn(memberOf(memberOf(m_json, "rope_parameters"), "sliding_attention"), "rope_theta")
        .value_or(numberIn(m_json, "rope_local_base_freq").value_or(0));
}

void LanguageSettings::describeWindows(GgufModel& model, Remarks& remarks) const
{
    const bool isUsed = m_family.architecture.starts_with("qwen") ? memberOf(m_json, "use_sliding_window") == true
                                                                  : m_json["model_type"] != "llama";
    if (!m_family.isGemma || windowPeriod() > layers()) {
        if (isUsed && numberIn(m_json, "sliding_window").value_or(INFINITY) < count("max_position_embeddings")) {
            remarks.notes.push_back(
                Text::tr("llama.cpp does without this model's sliding window, so its results differ past %1 tokens.")
                    .with(count("sliding_window")));
        }
        if (m_family.ownRope == "longrope")
            set(model, "attention.sliding_window", typed(std::uint32_t{0}));
        return;
    }
    for (std::size_t layer = 0; const OrderedJson& kind : memberOf(m_json, "layer_types")) {
        if ((kind == "full_attention") != (++layer % windowPeriod() == 0)) {
            refuseSetting("layer_types", remarks);
            break;
        }
    }
    if (!isOneOf(textIn(memberOf(memberOf(m_json, "rope_parameters"), "sliding_attention"), "rope_type"),
                 {"", "default"}))
        refuseSetting("sliding_attention", remarks);
    set(model, "attention.sliding_window", typed(count("sliding_window")));
    set(model, "attention.sliding_window_pattern", typed(windowPeriod()));
    set(model, "rope.freq_base_swa", asFloat(windowTheta()));
}

std::map<std::string, std::vector<float>> LanguageSettings::describeRope(GgufModel& model, Remarks& remarks) const
{
    set(model, "rope.dimension_count", typed(turnedSize()));
    set(model, "rope.freq_base", asFloat(ropeNumber("rope_theta")));
    const std::string kind = textIn(m_rope, m_rope.contains("rope_type") ? "rope_type" : "type");
    const TypedValue original = typed(static_cast<std::uint32_t>(ropeNumber("original_max_position_embeddings")));
    if (m_family.ownRope == "longrope") // llama.cpp asks for it whatever the rope
        set(model, "rope.scaling.original_context_length", original);
    if (m_family.ownRope == "longrope" && m_rope.contains("long_factor"))
        return describeLongRope(model);
    if (kind == "llama3" && kind == m_family.ownRope)
        return {{"rope_freqs.weight", llama3Factors()}};
    if (kind == "linear" || kind == "yarn") {
        set(model, "rope.scaling.type", typed(kind));
        set(model, "rope.scaling.factor", asFloat(ropeNumber("factor")));
    } else if (!isOneOf(kind, {"", "default", "dynamic"})) { // which changes nothing within the context
        refuseSetting(kind, remarks);
    }
    if (kind != "yarn")
        return {};
    set(model, "rope.scaling.original_context_length", original);
    const OrderedJson usual{
        {"beta_fast", 32}, {"beta_slow", 1}, {"truncate", true}, {"attention_factor", nullptr}, {"mscale", nullptr}};
    for (const auto& [key, value] : usual.items()) {
        if (m_rope.contains(key) && m_rope[key] != value)
            refuseSetting(key, remarks);
    }
    return {};
}

/// What each frequency is divided by: nothing for a short wave, the whole factor for a long one.
std::vector<float> LanguageSettings::llama3Factors() const
{
    const double low = ropeNumber("low_freq_factor");
    const double high = ropeNumber("high_freq_factor");
    std::vector<float> factors;
    for (std::uint32_t at = 0; at < headSize(); at += 2) {
        const double wave =
            2 * std::numbers::pi * std::pow(ropeNumber("rope_theta"), static_cast<double>(at) / headSize());
        const double turns = ropeNumber("original_max_position_embeddings") / wave;
        const double share = turns >= high ? 1 : std::max((turns - low) / std::max(high - low, 1e-9), 0.0);
        factors.push_back(static_cast<float>(1 / (((1 - share) / ropeNumber("factor")) + share)));
    }
    return factors;
}

std::map<std::string, std::vector<float>> LanguageSettings::describeLongRope(GgufModel& model) const
{
    const double original = ropeNumber("original_max_position_embeddings");
    const double factor = numberIn(m_rope, "factor").value_or(count("max_position_embeddings") / original);
    const double usual = factor <= 1 ? 1 : std::sqrt(1 + (std::log(factor) / std::log(original)));
    set(model, "rope.scaling.attn_factor", asFloat(numberIn(m_rope, "attention_factor").value_or(usual)));
    std::map<std::string, std::vector<float>> tensors;
    for (const std::string length : {"long", "short"}) {
        const OrderedJson& factors = memberOf(m_rope, length + "_factor");
        if (!factors.is_array() || factors.size() != turnedSize() / 2 ||
            !std::ranges::all_of(factors, &OrderedJson::is_number))
            throw badSetting(length + "_factor");
        tensors["rope_factors_" + length + ".weight"] = factors.get<std::vector<float>>();
    }
    return tensors;
}

} // namespace tare
