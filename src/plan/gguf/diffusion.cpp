#include "plan/gguf/diffusion.h"

#include "base/globs.h"
#include "formats/gguf/gguf.h"
#include "formats/gguf/values.h"
#include "operations/matrices.h"

#include <ranges>

namespace tare {
namespace {

/// The first that matches counts.
const std::vector<DiffusionFamily>& diffusionFamilies()
{
    static const std::vector<std::string> unetEnds{"*time_embed*",      "label_emb.*",        "add_embedding.*",
                                                   "class_embedding.*", "input_blocks.0.0.*", "out.2.*",
                                                   "conv_in.*",         "conv_out.*"};
    static const std::vector<std::string> noUnet{"input_hint_block.*", "controlnet_*", "*.time_stack.*", "*temporal_*"};
    static const std::vector<DiffusionFamily> families{
        {"flux",
         {"double_blocks.0.img_attn.proj.weight"},
         {"distilled_guidance_layer.*", "txt_in.individual_token_refiner.*", "single_stream_modulation.*",
          "controlnet_*"},
         {"txt_in.*", "img_in.*", "time_in.*", "vector_in.*", "guidance_in.*", "final_layer.*"}},
        {"sd3",
         {"joint_blocks.0.x_block.attn.qkv.weight"},
         {},
         {"[txy]_embedder.*", "context_embedder.*", "final_layer.*"}},
        {"wan",
         {"head.modulation"},
         {},
         {"*patch_embedding.*", "text_embedding.*", "time_embedding.*", "time_projection.*", "img_emb.*", "head.*"}},
        {"sdxl", {"label_emb.0.0.weight", "add_embedding.linear_1.weight"}, noUnet, unetEnds, true},
        {"sd1",
         {"input_blocks.*.0.op.weight", "input_blocks.*.attn2.to_k.weight", "down_blocks.*.attn2.to_k.weight"},
         noUnet,
         unetEnds,
         true},
    };
    return families;
}

/// Empty for a tensor of another part.
std::string nameInDenoiser(const Item& item, const Anatomy& anatomy)
{
    if (anatomy.hasDenoiser() && item.component != Component::Denoiser)
        return {};
    constexpr std::string_view wrapper = "model.";
    const std::string_view name = anatomy.hasDenoiser() ? anatomy.bareName(item.name) : item.name.str();
    return std::string(name.substr(name.starts_with(wrapper) ? wrapper.size() : 0));
}

void addRearrangement(GgufModel& model, const Item& item, const DiffusionFamily& family)
{
    constexpr std::uint64_t row = 256;
    const Shape& shape = item.tensor()->shape;
    const std::uint64_t values = elementsOf(shape);
    if (values == 0) { // a marker, which counts by being there
        model.rearranged[item.name] = {{1}, [](const Tensor& /*empty*/) { return computed(Constant{{0}, {1}}); }};
    } else if (family.reshapes && shape.size() > 1 && values >= 2 * row && values % row == 0 &&
               shape.back() % row != 0) {
        const Shape rows{values / row, row};
        model.rearranged[item.name] = {rows, [rows](const Tensor& tensor) { return reshaped(tensor, rows); }};
        model.metadata.emplace_back(std::string(ggufOriginalShapePrefix) + item.name,
                                    typed(std::vector<std::int32_t>(shape.begin(), shape.end())));
    }
}

} // namespace

bool DiffusionFamily::spares(std::string_view name) const
{
    return matchesAny(spared, name);
}

const DiffusionFamily* findDiffusionFamily(std::string_view architecture)
{
    const auto found = std::ranges::find(diffusionFamilies(), architecture, &DiffusionFamily::architecture);
    return found == diffusionFamilies().end() ? nullptr : &*found;
}

std::optional<GgufModel> asDiffusionModel(Chosen& chosen)
{
    auto written = chosen.items | std::views::filter(&Item::isWrittenTensor);
    const auto hasAny = [&](const std::vector<std::string>& patterns) {
        return std::ranges::any_of(
            written, [&](const Item& item) { return matchesAny(patterns, nameInDenoiser(item, chosen.anatomy)); });
    };
    const auto family =
        std::ranges::find_if(diffusionFamilies(), [&](const DiffusionFamily& one) { return hasAny(one.signs); });
    if (family == diffusionFamilies().end() || hasAny(family->otherSigns) || chosen.anatomy.isAdapter())
        return std::nullopt;
    GgufModel model;
    model.set(std::string(ggufArchitectureKey), typed(family->architecture));
    bool hasOtherParts = false;
    for (Item& item : chosen.items) {
        if (!item.isWrittenTensor())
            continue;
        if (const std::string name = nameInDenoiser(item, chosen.anatomy); name.empty()) {
            item.fate = Fate::OtherPart;
            hasOtherParts = hasOtherParts || item.component != Component::None;
        } else {
            item.name = name;
            addRearrangement(model, item, *family);
        }
    }
    if (hasOtherParts)
        chosen.remarks.notes.push_back(
            Text::tr("GGUF holds only the denoiser. {--extract} writes the VAE and the text encoders."));
    return model;
}

} // namespace tare
