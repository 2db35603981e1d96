#include "models/identity.h"

#include "base/globs.h"
#include "base/strings.h"
#include "formats/gguf/gguf.h"
#include "models/anatomy.h"
#include "models/frameworks/framework.h"
#include "models/vocabulary.h"

namespace tare {
namespace {

struct KindSign {
    /// A part of some tensor's name.
    std::string_view text;
    ModelKind kind = ModelKind::Other;
    std::string_view family;
};

/// These hold whatever else is in the file. In each table, the first match counts.
constexpr auto helperSigns = std::to_array<KindSign>({
    {"_ip.weight", ModelKind::IpAdapter},
    {"ip_adapter", ModelKind::IpAdapter},
    {"input_hint_block.", ModelKind::ControlNet},
    {"controlnet_", ModelKind::ControlNet},
});

constexpr auto networkSigns = std::to_array<KindSign>({
    {"time_embedding.linear_1.", ModelKind::DiffusionModel},
    {"time_text_embed.", ModelKind::DiffusionModel},
    {"head.modulation", ModelKind::DiffusionModel, "Wan"},
    {"double_blocks.", ModelKind::DiffusionModel},
    {"t_embedder.", ModelKind::DiffusionModel},
    {"enc.blk.", ModelKind::TextEncoder, "T5"},
    {"decoder.block.", ModelKind::LanguageModel, "T5"},
    {"encoder.block.0.layer.", ModelKind::TextEncoder, "T5"},
    {"blk.0.attn", ModelKind::LanguageModel},
    {"layers.0.post_attention_layernorm", ModelKind::LanguageModel},
    {"h.0.attn.", ModelKind::LanguageModel},
    {"lm_head.", ModelKind::LanguageModel},
    {"word_embeddings.weight", ModelKind::TextEncoder},
    {".rdb1.conv1.", ModelKind::Upscaler, "ESRGAN"},
    {".RDB1.conv1.", ModelKind::Upscaler, "ESRGAN"},
    {"conv_after_body.", ModelKind::Upscaler},
    {"block_1.c1_r.", ModelKind::Upscaler, "SPAN"},
    {".dfl.conv.", ModelKind::Detector, "YOLO"},
    {"roi_head", ModelKind::Detector},
    {"bbox_head.", ModelKind::Detector},
    {"bbox_embed.", ModelKind::Detector},
    {"bbox_predictor.", ModelKind::Detector},
});

/// By a part of what Anatomy or a trainer's metadata calls it, in lower case.
constexpr auto familyWords = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"xl", "SDXL"},
    {"diffusion 1", "SD 1.x"},
    {"v1", "SD 1.x"},
    {"sd1", "SD 1.x"},
    {"diffusion 2", "SD 2.x"},
    {"v2", "SD 2.x"},
    {"diffusion 3", "SD 3"},
    {"diffusion-3", "SD 3"},
    {"v3", "SD 3"},
    {"sd3", "SD 3"},
});

class Identifier {
public:
    Identifier(const Checkpoint& checkpoint, const std::vector<Entry>& entries)
        : m_checkpoint(checkpoint), m_entries(entries)
    {
        for (const Entry& entry : entries)
            m_names.append(entry.name).push_back('\n');
    }

    Identity identify()
    {
        Identity found = byKind();
        if (found.family.empty() && found.kind != ModelKind::Other)
            found.family = familyByWidth();
        if (found.family.empty())
            found.family = familyInMetadata();
        return found;
    }

private:
    [[nodiscard]] const KindSign* firstSign(std::span<const KindSign> signs) const
    {
        const auto found =
            std::ranges::find_if(signs, [this](const KindSign& sign) { return m_names.contains(sign.text); });
        return found == signs.end() ? nullptr : &*found;
    }

    static std::string shortFamily(std::string_view name)
    {
        const std::string lower = lowerCase(name);
        if (lower.contains("flux"))
            return lower.contains("flux2") || lower.contains("flux-2") ? "Flux.2" : "Flux.1";
        const auto* found =
            std::ranges::find_if(familyWords, [&](const auto& row) { return lower.contains(row.first); });
        const bool isStableDiffusion = lower.starts_with("sd") || lower.starts_with("stable");
        return std::string(found != familyWords.end() && isStableDiffusion ? found->second
                                                                           : name.substr(0, name.find('/')));
    }

    [[nodiscard]] Identity byKind() const
    {
        if (const std::optional<ModelKind> kind = kindByFramework(m_checkpoint))
            return {*kind, *kind == ModelKind::Detector ? "YOLO" : ""};
        if (const KindSign* sign = firstSign(helperSigns); sign && !m_names.contains(denoiserPrefix))
            return {sign->kind};
        const Anatomy anatomy(m_entries);
        if (const std::uint64_t rank = usualRank(); rank > 0 && !m_names.contains(denoiserPrefix))
            return {ModelKind::Lora, shortFamily(anatomy.family()), rank};
        if (anatomy.hasDenoiser())
            return {hasMoreThanDenoiser(anatomy) ? ModelKind::Checkpoint : ModelKind::DiffusionModel,
                    shortFamily(anatomy.family())};
        if (anatomy.isLoneVae())
            return {ModelKind::Vae};
        if (anatomy.isLoneClip())
            return clip();
        if (isEmbedding())
            return {ModelKind::Embedding};
        const KindSign* sign = firstSign(networkSigns);
        return sign ? Identity{sign->kind, std::string(sign->family)} : Identity();
    }

    [[nodiscard]] bool hasMoreThanDenoiser(const Anatomy& anatomy) const
    {
        return std::ranges::any_of(
            m_entries, [&](const Entry& entry) { return anatomy.componentOf(entry.name) > Component::Denoiser; });
    }

    /// 0 unless it is an adapter.
    [[nodiscard]] std::uint64_t usualRank() const
    {
        constexpr std::size_t enough = 64;
        std::map<std::uint64_t, std::size_t> counts;
        for (std::size_t seen = 0; const Entry& entry : m_entries) {
            if (seen < enough && entry.tensor() && entry.tensor()->shape.size() > 1 && isAdapterFactor(entry.name)) {
                ++counts[std::min(entry.tensor()->shape[0], entry.tensor()->shape[1])];
                ++seen;
            }
        }
        return counts.empty()
                   ? 0
                   : std::ranges::max_element(counts, {}, [](const auto& pair) { return pair.second; })->first;
    }

    /// The towers differ in their depth.
    [[nodiscard]] Identity clip() const
    {
        if (!m_names.contains("token_embedding"))
            return {ModelKind::ImageEncoder, "CLIP"};
        if (m_names.contains("vision_model."))
            return {ModelKind::TextEncoder, "CLIP"};
        if (m_names.contains("layers.31."))
            return {ModelKind::TextEncoder, "CLIP-G"};
        return {ModelKind::TextEncoder, m_names.contains("layers.22.") ? "CLIP-H" : "CLIP-L"};
    }

    [[nodiscard]] bool isEmbedding() const
    {
        return !m_entries.empty() && std::ranges::all_of(m_entries, [](const Entry& entry) {
            return isOneOf(entry.name, {"emb_params", "clip_l", "clip_g", "t5xxl", "*"}) ||
                   (entry.name.starts_with('<') && entry.name.ends_with('>'));
        });
    }

    /// Whatever reads Stable Diffusion's prompt has the width of its text encoders.
    [[nodiscard]] std::string familyByWidth() const
    {
        if (m_names.contains("clip_g\n"))
            return "SDXL";
        if (m_names.contains("single_transformer_blocks") || m_names.contains("controlnet_x_embedder"))
            return "Flux.1";
        const bool isVectors = isEmbedding() || m_names.contains("768.0.");
        for (const Entry& entry : m_entries) {
            const bool readsPrompt =
                isVectors || entry.name.ends_with("attn2.to_k.weight") || entry.name.ends_with("to_k_ip.weight");
            const Shape shape = readsPrompt && entry.tensor() ? entry.tensor()->shape : Shape();
            switch (shape.empty() ? 0 : shape.back()) {
            case 768: return "SD 1.x";
            case 1024: return "SD 2.x";
            case 2048: return "SDXL";
            default: break;
            }
        }
        return {};
    }

    [[nodiscard]] std::string familyInMetadata() const
    {
        constexpr std::size_t longest = 40;
        for (const std::string_view key : std::to_array<std::string_view>(
                 {"ss_base_model_version", "modelspec.architecture", ggufArchitectureKey})) {
            if (const auto found = m_checkpoint.metadata.find(std::string(key)); found != m_checkpoint.metadata.end())
                return shortFamily(found->second.substr(0, longest));
        }
        return {};
    }

    const Checkpoint& m_checkpoint;
    const std::vector<Entry>& m_entries;
    /// One on each line, which is quicker to search than each by itself.
    std::string m_names;
};

} // namespace

Identity identityOf(const Checkpoint& checkpoint, const Contents& contents)
{
    const auto largest =
        std::ranges::max_element(contents.models, {}, [](const Model& model) { return model.main().bytes(); });
    return largest == contents.models.end() ? Identity() : Identifier(checkpoint, largest->main().entries).identify();
}

} // namespace tare
