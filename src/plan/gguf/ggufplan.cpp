#include "plan/gguf/ggufplan.h"

#include "base/globs.h"
#include "base/numbers.h"
#include "base/strings.h"
#include "choice/applyscales.h"
#include "choice/quantized.h"
#include "formats/gguf/gguf.h"
#include "formats/gguf/values.h"
#include "models/kinds.h"
#include "operations/blocks/decode.h"
#include "operations/matrices.h"
#include "plan/adapters/survival.h"
#include "plan/convert/metadata.h"
#include "plan/fitcheck.h"
#include "plan/folder/tokenizerfiles.h"
#include "plan/gguf/diffusion.h"
#include "plan/gguf/language.h"
#include "plan/gguf/mix.h"

#include <cmath>
#include <ranges>

namespace tare {
namespace {

/// The type that llama.cpp expects of a key that the file does not have yet.
TypedValue usualValueOf(const std::string& key, const std::string& text, const std::string& architecture)
{
    if (!key.starts_with(architecture + ".") && !key.starts_with("tokenizer.ggml.") && key != ggufAlignmentKey)
        return typed("");
    if (isOneOf(lowerCase(text), {"true", "false"}))
        return typedFlag(true);
    if (!finiteNumber(text))
        return typed("");
    const bool isFraction =
        matchesAny({"*factor", "*freq_base*", "*epsilon", "*softcapping", "*scale"}, key) || text.contains('.');
    return isFraction ? typed(0.0F) : typed(std::uint32_t{0});
}

void editMetadata(GgufModel& model, Recipe recipe, Remarks& remarks)
{
    const Metadata before = asText(model.metadata);
    const std::string architecture =
        before.contains(std::string(ggufArchitectureKey)) ? before.at(std::string(ggufArchitectureKey)) : "";
    recipe.keepMeta.insert(recipe.keepMeta.end(),
                           {std::string(ggufArchitectureKey), architecture + ".*", "tokenizer.ggml.*", "comfy.gguf.*"});
    recipe.choice.extract = Component::None;
    const Metadata after = editedMetadata(before, recipe, remarks);
    std::erase_if(model.metadata, [&](const auto& entry) { return !after.contains(entry.first); });
    for (const auto& [key, text] : recipe.setMeta) {
        const TypedValue* old = findValue(model.metadata, key);
        const TypedValue like = old ? *old : usualValueOf(key, text, architecture);
        const std::optional<TypedValue> value = typedLike(like, text);
        if (!value || key.empty()) {
            throw Error(Error::Code::Conflict,
                        Text::tr("%1 cannot be \"%2\"; it takes %3.").with(key, text, typeNameOf(like)),
                        Text::tr("Give a value of that type, and an array as JSON."));
        }
        model.set(key, *value);
    }
}

class GgufPlanner {
public:
    GgufPlanner(Chosen& chosen, const Inputs& inputs, const Recipe& recipe, Facts& facts)
        : m_chosen(chosen), m_recipe(recipe), m_facts(facts), m_isEdit(inputs.checkpoint.format->holdsBlocks),
          m_model(modelOf(inputs)), m_mix(m_model.metadata),
          m_hasOutputLayer(std::ranges::contains(written(), "output.weight", &Item::name))
    {
    }

    GgufHeader plan()
    {
        std::vector<PrecisionForecast> forecasts = this->forecasts();
        if (!m_isEdit || m_recipe.precision)
            chooseTypes();
        judgeSurvival(m_chosen, m_recipe, m_facts);
        FitCheck fit(m_recipe.onOverflow, m_facts, m_chosen.remarks);
        for (Item& item : written()) {
            if (const auto found = m_model.rearranged.find(item.name); found != m_model.rearranged.end())
                item.entry.node = m_chosen.tree->addTensor(found->second.apply(*item.tensor()));
            check(item, fit);
        }
        fit.finish();
        editMetadata(m_model, m_recipe, m_chosen.remarks);
        const std::uint64_t header = headerBytes();
        for (PrecisionForecast& forecast : forecasts)
            forecast.bytes += header;
        return {std::move(m_model.metadata), std::move(forecasts)};
    }

private:
    [[nodiscard]] std::ranges::filter_view<std::ranges::ref_view<std::vector<Item>>, bool (Item::*)() const>
    written() const
    {
        return {m_chosen.items, &Item::isWrittenTensor};
    }

    GgufModel modelOf(const Inputs& inputs)
    {
        if (m_isEdit) {
            GgufModel model{inputs.checkpoint.typedMetadata};
            std::erase_if(model.metadata, [](const auto& entry) { return entry.first.starts_with("split."); });
            return model;
        }
        requirePlainWeights();
        if (m_chosen.metadata.size() > m_chosen.metadata.count("format"))
            m_chosen.remarks.notes.push_back(
                Text::tr("Its safetensors metadata is left out: GGUF has keys of its own."));
        if (std::optional<GgufModel> model = asDiffusionModel(m_chosen))
            return std::move(*model);
        if (inputs.ownFiles().textOf("config.json").contains("\"model_type\""))
            return asLanguageModel(m_chosen, withAdaptersTokenizer(inputs, m_recipe, m_chosen), m_recipe, m_facts);
        throw Error(
            Error::Code::Unsupported,
            Text::tr("Tare does not know which program would load this as GGUF: %1.")
                .with(kindOf(m_chosen.selection.dict)),
            Text::tr(
                "A language model needs its folder, with config.json, or {--files-from}. Of diffusion models, Tare "
                "writes SD 1, SDXL, and single files of Flux.1, SD 3 and Wan."));
    }

    void requirePlainWeights() const
    {
        if (const std::vector<std::string> names = scaledNames(m_chosen.items); !names.empty()) {
            throw Error(
                Error::Code::Unsupported,
                Text::tr("\"%1\" is a kind of tensor that GGUF cannot hold.").with(names.front()),
                Text::tr("Convert the model from before it was quantized, or leave the tensor out with {--exclude}."));
        }
    }

    [[nodiscard]] const Shape& shapeOf(const Item& item) const
    {
        const auto found = m_model.rearranged.find(item.name);
        return found == m_model.rearranged.end() ? item.tensor()->shape : found->second.shape;
    }

    [[nodiscard]] bool isKeptByRequest(const Item& item) const
    {
        return matchesAny(m_recipe.keepPrecision, item.name) || matchesAny(m_recipe.keepPrecision, item.entry.name);
    }

    [[nodiscard]] DType typeOf(const Item& item, std::optional<DType> precision) const
    {
        if (!isFloat(item.tensor()->dtype) && !canDecode(item.dtype))
            return item.dtype;
        return m_mix.typeOf(item.name, shapeOf(item), isFloat(item.dtype) ? item.dtype : DType::Float32,
                            isKeptByRequest(item) ? std::nullopt : precision, m_hasOutputLayer);
    }

    [[nodiscard]] std::uint64_t padded(std::uint64_t bytes) const
    {
        const std::uint64_t alignment = alignmentOf(m_model.metadata);
        return (bytes + alignment - 1) / alignment * alignment;
    }

    [[nodiscard]] std::uint64_t headerBytes() const
    {
        std::uint64_t bytes = ggufHeaderBytes(m_model.metadata);
        for (const Item& item : written())
            bytes += ggufEntryBytes(item.name, item.tensor()->shape);
        return padded(bytes);
    }

    /// Without the header, which is complete only later.
    [[nodiscard]] std::vector<PrecisionForecast> forecasts() const
    {
        std::vector<DType> precisions{DType::Float32, DType::BFloat16, DType::Float16};
        precisions.append_range(blockPrecisions);
        std::vector<PrecisionForecast> all;
        for (const DType precision : precisions) {
            PrecisionForecast& forecast = all.emplace_back(precision);
            double values = 0;
            for (const Item& item : written()) {
                const DType type = typeOf(item, precision);
                const std::uint64_t count = elementsOf(shapeOf(item));
                forecast.bytes += padded(bytesOf(type, count));
                forecast.typicalError +=
                    type == item.dtype ? 0 : std::pow(typicalErrorOf(type), 2) * static_cast<double>(count);
                values += static_cast<double>(count);
            }
            forecast.typicalError = std::sqrt(forecast.typicalError / std::max(values, 1.0));
        }
        return all;
    }

    void chooseTypes()
    {
        std::map<DType, std::uint64_t> values;
        std::vector<std::string> again;
        for (Item& item : written()) {
            const DType type = typeOf(item, m_recipe.precision);
            const auto* decoding = operationOf<BlockDecoding>(*item.tensor());
            values[type] += item.tensor()->elements();
            if (decoding && (decoding->blocks.dtype == type || isKeptByRequest(item))) {
                item.derive(m_chosen.tree->addTensor(decoding->blocks), Fate::Copied);
                continue;
            }
            if (decoding && isInBlocks(type))
                again.push_back(item.name);
            if (type != item.dtype)
                item.fate = Fate::Cast;
            item.dtype = type;
        }
        const DType usual = std::ranges::max_element(values, {}, [](const auto& pair) { return pair.second; })->first;
        refuseWrongQuantizing(again, values);
        m_model.set("general.file_type", typed(fileTypeOf(m_recipe.precision.value_or(usual))));
        m_model.set("general.quantization_version", typed(std::uint32_t{2}));
    }

    void refuseWrongQuantizing(const std::vector<std::string>& again,
                               const std::map<DType, std::uint64_t>& values) const
    {
        if (!again.empty()) {
            m_chosen.remarks.refuse(
                Text::tr("These are quantized already, so their errors would add up: %1.").with(formatNames(again, 3)),
                Text::tr("Start from the model in full precision."));
        }
        if (m_isEdit && isInBlocks(m_recipe.precision.value_or(DType::Float32)) &&
            std::ranges::none_of(std::views::keys(values), isInBlocks)) {
            m_chosen.remarks.refuse(Text::tr("It has no tensor that Tare knows to be safe to quantize."),
                                    Text::tr("Use the tools of the program that loads it."), Error::Code::Unsupported);
        }
    }

    void check(Item& item, FitCheck& fit) const
    {
        constexpr std::size_t longestName = 127;
        if (!m_isEdit && item.name.size() > longestName) {
            throw Error(Error::Code::Unsupported, Text::tr("The name \"%1\" is too long for GGUF.").with(item.name),
                        Text::tr("Shorten it with {--rename}, or leave it out with {--exclude}."));
        }
        const Tensor& tensor = *item.tensor();
        if (!isFloat(tensor.dtype))
            return;
        if (!isInBlocks(item.dtype)) {
            if (!fit.check(item, tensor) && item.dtype != DType::BFloat16)
                item.dtype = DType::Float32;
        } else if (const EncodingError* error = m_facts.find(BlockError{{tensor, item.dtype, item.name}})) {
            item.error = {error->largestError, error->relative(), error->squares};
        }
    }

    Chosen& m_chosen;
    const Recipe& m_recipe;
    Facts& m_facts;
    /// The input is GGUF too, so its names and its keys stay.
    bool m_isEdit;
    GgufModel m_model;
    Mix m_mix;
    bool m_hasOutputLayer;
};

} // namespace

void decodeItems(Chosen& chosen, const Checkpoint& checkpoint, const Recipe& recipe)
{
    for (Item& item : chosen.items) {
        if (!item.isWrittenTensor())
            continue;
        Tensor tensor = recipe.precision ? decoded(*item.tensor()) : *item.tensor();
        if (isInBlocks(tensor.dtype) && recipe.precision) {
            throw Error(
                Error::Code::Unsupported,
                Text::tr("\"%1\" is %2, which Tare can copy but not decode.").with(item.name, nameOf(tensor.dtype)),
                Text::tr("Start from the model in full precision."));
        }
        if (!recipe.format->holdsBlocks)
            tensor = withOriginalShape(checkpoint, item.entry.key, tensor);
        if (tensor.view() != item.tensor()->view()) {
            item.dtype = tensor.dtype;
            item.origin = isInBlocks(item.tensor()->dtype) ? Fate::Cast : Fate::Copied;
            item.entry.node = chosen.tree->addTensor(std::move(tensor));
        }
    }
    if (!recipe.format->holdsBlocks) {
        chosen.metadata.clear();
        chosen.remarks.notes.push_back(
            Text::tr("The tensors keep the names that they have in GGUF, and its keys are left out."));
    }
}

GgufHeader planGguf(Chosen& chosen, const Inputs& inputs, const Recipe& recipe, Facts& facts)
{
    return GgufPlanner(chosen, inputs, recipe, facts).plan();
}

} // namespace tare
