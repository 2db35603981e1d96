#include "plan/adapters/adapter.h"

#include "base/strings.h"
#include "compute/values.h"
#include "models/peek.h"
#include "plan/convert/metadata.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace tare {
namespace {

struct PartName {
    std::string_view ending;
    AdapterPart part = AdapterPart::Down;
};

constexpr auto partNames = std::to_array<PartName>({
    {".lora_A.weight", AdapterPart::Down},
    {".lora_B.weight", AdapterPart::Up},
    {".lora_embedding_A", AdapterPart::Down},
    {".lora_embedding_B", AdapterPart::Up},
    {".lora_down.weight", AdapterPart::Down},
    {".lora_up.weight", AdapterPart::Up},
    {".lora.down.weight", AdapterPart::Down},
    {".lora.up.weight", AdapterPart::Up},
    {"_lora.down.weight", AdapterPart::Down},
    {"_lora.up.weight", AdapterPart::Up},
    {".lora_linear_layer.down.weight", AdapterPart::Down},
    {".lora_linear_layer.up.weight", AdapterPart::Up},
    {".lora_A", AdapterPart::Down},
    {".lora_B", AdapterPart::Up},
    {".lora_mid.weight", AdapterPart::Mid},
    {"_lora.down.weight.alpha", AdapterPart::Alpha},
    {".lora.down.weight.alpha", AdapterPart::Alpha},
    {".alpha", AdapterPart::Alpha},
    {".lora_B.bias", AdapterPart::UpBias},
    {".lora_magnitude_vector", AdapterPart::Magnitude},
    {".lora_magnitude_vector.weight", AdapterPart::Magnitude},
    {".dora_scale", AdapterPart::Magnitude},
    {".hada_w1_a", AdapterPart::HadaUp1},
    {".hada_w1_b", AdapterPart::HadaDown1},
    {".hada_t1", AdapterPart::HadaCore1},
    {".hada_w2_a", AdapterPart::HadaUp2},
    {".hada_w2_b", AdapterPart::HadaDown2},
    {".hada_t2", AdapterPart::HadaCore2},
    {".lokr_w1", AdapterPart::Kron1},
    {".lokr_w1_a", AdapterPart::KronUp1},
    {".lokr_w1_b", AdapterPart::KronDown1},
    {".lokr_w2", AdapterPart::Kron2},
    {".lokr_w2_a", AdapterPart::KronUp2},
    {".lokr_w2_b", AdapterPart::KronDown2},
    {".lokr_t2", AdapterPart::KronCore2},
    {".diff", AdapterPart::Diff},
    {".diff_b", AdapterPart::DiffBias},
    {".trainable_tokens_delta", AdapterPart::Tokens},
});

constexpr std::string_view peftPrefix = "base_model.model.";

/// In memory, PEFT keeps each of these under the name of its adapter.
bool isKeptByName(std::string_view step)
{
    return step.starts_with("hada_") || step.starts_with("lokr_") ||
           isOneOf(step, {"lora_A", "lora_B", "lora_embedding_A", "lora_embedding_B", "lora_magnitude_vector",
                          "modules_to_save", "trainable_tokens_delta"});
}

/// A tensor's name without PEFT's wrappers, and what they said.
struct BareName {
    std::string text;
    bool isPeft = false;
    bool isInner = false;
    bool isOwnCopy = false;
    bool isUnused = false;
};

BareName bareNameOf(std::string_view name)
{
    BareName bare{.isPeft = name.starts_with(peftPrefix)};
    std::vector<std::string_view> kept;
    std::string_view before;
    for (const std::string_view step : split(name.substr(bare.isPeft ? peftPrefix.size() : 0), '.')) {
        const bool namesAdapter = isKeptByName(before) && !isOneOf(step, {"weight", "bias"});
        bare.isPeft = bare.isPeft || namesAdapter;
        bare.isInner = bare.isInner || (before == "base_layer" && step.starts_with("lora_"));
        bare.isOwnCopy = bare.isOwnCopy || step == "modules_to_save";
        bare.isUnused = bare.isUnused || isOneOf(step, {"original_module", "trainable_tokens_original"});
        if (!namesAdapter && !isOneOf(step, {"base_layer", "modules_to_save", "token_adapter", "processor"}))
            kept.push_back(step);
        before = step;
    }
    bare.text = join(kept, ".");
    return bare;
}

Adapter::Dialect dialectOf(const BareName& name)
{
    if (name.isPeft)
        return Adapter::Dialect::Peft;
    if (name.text.starts_with("lora_") || name.text.starts_with("lycoris_"))
        return Adapter::Dialect::Kohya;
    const std::string_view first = split(name.text, '.').front();
    return isOneOf(first, {"unet", "transformer", "text_encoder", "text_encoder_2", "text_encoder_3"})
               ? Adapter::Dialect::Diffusers
               : Adapter::Dialect::Other;
}

class AdapterReader {
public:
    explicit AdapterReader(Adapter& adapter) : m_adapter(adapter) {}

    void add(const Leaf& leaf)
    {
        const BareName name = bareNameOf(leaf.name);
        const NamedTensor named{leaf.name, *leaf.tensor};
        const auto* const found =
            std::ranges::find_if(partNames, [&](const PartName& part) { return name.text.ends_with(part.ending); });
        constexpr std::string_view setWeight = ".set_weight";
        if (name.isUnused)
            return;
        if (found != partNames.end() && (!name.isPeft || found->part != AdapterPart::Alpha || isLayer(name, *found)))
            addPart(name, *found, named);
        else if (name.text.ends_with(setWeight))
            m_adapter.replacements.push_back({std::string(withoutLastPart(name.text)) + "weight", named, true});
        else if (name.isPeft && !name.text.contains("lora_"))
            m_adapter.replacements.push_back({name.text, named, name.isOwnCopy});
        else
            m_adapter.unknown.push_back(leaf.name);
    }

private:
    static std::pair<std::string, bool> keyOfLayer(const BareName& name, const PartName& part)
    {
        std::string path = name.text.substr(0, name.text.size() - part.ending.size());
        if (path.ends_with(".to_out")) // diffusers' old attention processors left out its place in the list
            path += part.ending.starts_with("_lora") ? ".0" : "";
        return {path, name.isInner};
    }

    /// A module that PEFT saves whole may have a parameter that is called alpha.
    [[nodiscard]] bool isLayer(const BareName& name, const PartName& part) const
    {
        return m_places.contains(keyOfLayer(name, part));
    }

    void addPart(const BareName& name, const PartName& part, const NamedTensor& named)
    {
        const auto [place, isNew] = m_places.try_emplace(keyOfLayer(name, part), m_adapter.layers.size());
        if (m_adapter.layers.empty())
            m_adapter.dialect = dialectOf(name);
        if (isNew)
            m_adapter.layers.push_back({.path = place->first.first, .isInner = name.isInner});
        AdapterLayer& layer = m_adapter.layers[place->second];
        layer.isEmbedding = layer.isEmbedding || part.ending.contains("embedding");
        const Tensor& tensor = named.tensor;
        const bool isPlain =
            tensor.storage && tensor.elements() > 0 && tensor.layout == Tensor::Layout::Strided &&
            (part.part == AdapterPart::Alpha ? isReal(tensor.dtype) && tensor.elements() == 1 : isFloat(tensor.dtype));
        if (!isPlain || !layer.parts.emplace(part.part, named).second)
            m_adapter.unknown.push_back(named.name);
    }

    Adapter& m_adapter;
    std::map<std::pair<std::string, bool>, std::size_t> m_places;
};

void readConfigs(Adapter& adapter, const Metadata& metadata, const Companions& files)
{
    if (const auto found = metadata.find(adapterConfigKey); found != metadata.end()) {
        adapter.configs = configsInMetadata(found->second);
    } else if (files.has(peftConfigName) && adapter.dialect != Adapter::Dialect::Kohya) {
        const OrderedJson json = parsedFromPython(files.textOf(peftConfigName));
        if (!json.is_object()) {
            throw Error(Error::Code::Conflict, Text::tr("Its %1 is not valid JSON.").with(peftConfigName),
                        Text::tr("Correct the file, or save it again."), adapter.file);
        }
        adapter.configs.emplace("", PeftConfig(json));
    }
}

} // namespace

const Tensor* AdapterLayer::find(AdapterPart part) const
{
    const auto found = parts.find(part);
    return found == parts.end() ? nullptr : &found->second.tensor;
}

std::vector<std::string> AdapterLayer::names() const
{
    return {std::from_range, parts | std::views::values | std::views::transform(&NamedTensor::name)};
}

const PeftConfig& Adapter::configOf(const AdapterLayer& layer) const
{
    static const PeftConfig none;
    const auto found =
        std::ranges::find_if(configs, [&](const auto& pair) { return layer.path.starts_with(pair.first); });
    return found == configs.end() ? none : found->second;
}

double Adapter::scaleOf(const AdapterLayer& layer, std::uint64_t rank, std::string_view parameter) const
{
    for (const auto& [prefix, config] : configs) {
        if (layer.path.starts_with(prefix) && config.hasAlpha())
            return config.scaleOf(layer.path.substr(prefix.size()).append(parameter), rank);
    }
    const Tensor* alpha = layer.find(AdapterPart::Alpha);
    return alpha && rank > 0 ? peekValues(*alpha, 1).front() / static_cast<double>(rank) : 1;
}

Adapter adapterOf(const std::string& file, const std::vector<Leaf>& tensors, const Metadata& metadata,
                  const Companions& files)
{
    Adapter adapter{.file = file};
    AdapterReader reader(adapter);
    for (const bool isAlpha : {false, true}) {
        for (const Leaf& leaf : tensors) {
            if (leaf.name.ends_with(".alpha") == isAlpha)
                reader.add(leaf);
        }
    }
    readConfigs(adapter, metadata, files);
    for (AdapterReplacement& replacement : adapter.replacements) {
        replacement.isOwnCopy = replacement.isOwnCopy ||
                                (adapter.configs.contains("") && adapter.configs.at("").savesWhole(replacement.target));
    }
    return adapter;
}

void requireKnownEffect(const Adapter& adapter, Remarks& remarks)
{
    for (const PeftConfig& config : std::views::values(adapter.configs))
        concerning(adapter.file, [&] { config.requirePlainAddition(); });
    const auto lacksAlpha = [&](const AdapterLayer& layer) {
        return !layer.find(AdapterPart::Alpha) && !layer.find(AdapterPart::Tokens) &&
               !adapter.configOf(layer).hasAlpha();
    };
    if (adapter.dialect == Adapter::Dialect::Peft && std::ranges::any_of(adapter.layers, lacksAlpha)) {
        remarks.refuse(
            Text::tr("PEFT keeps the alpha of %1 in adapter_config.json. Without that, its strength is unknown.")
                .with(adapter.file),
            Text::tr("Give the folder that has both files. If forced, alpha is taken to be the rank."),
            Error::Code::Ambiguous);
    }
}

} // namespace tare
