#include "plan/precision.h"

#include "base/error.h"
#include "base/globs.h"
#include "base/strings.h"
#include "choice/filters.h"
#include "choice/parts.h"
#include "choice/quantized.h"
#include "formats/format.h"
#include "models/anatomy.h"
#include "models/scalenames.h"
#include "models/vocabulary.h"

#include <algorithm>
#include <ranges>

namespace tare {
namespace {

class PrecisionChooser {
public:
    PrecisionChooser(const std::vector<Item>& items, const Recipe& recipe) : m_recipe(recipe), m_layers(items)
    {
        for (const Item& item : items) {
            m_hasScales =
                m_hasScales || isOldMarker(item) || (m_layers.contains(item) && isScaleName(lastPart(item.entry.name)));
        }
    }

    [[nodiscard]] Fate fateOf(const Item& item, DType target) const
    {
        const Tensor& tensor = *item.tensor();
        if (!isFloat(item.dtype) || item.dtype == target ||
            (m_recipe.onlyShrinks && widthOf(target) >= widthOf(item.dtype)))
            return Fate::Copied;
        if (matchesAny(m_recipe.keepPrecision, item.name))
            return Fate::KeptByRequest;
        if (item.fate == Fate::KeptScaled || isQuantized(item))
            return Fate::KeptScaled;
        if (const auto fate = widthOf(target) <= widthOf(item.dtype) ? fateIfNarrowed(item, target) : std::nullopt)
            return *fate;
        if (tensor.layout != Tensor::Layout::Strided && m_recipe.format->holdsObjects)
            return Fate::KeptSpecial;
        return Fate::Cast;
    }

private:
    /// Its dtype is its message.
    static bool isOldMarker(const Item& item)
    {
        return item.isWrittenTensor() && lastPart(item.entry.name) == oldMarkerLeaf;
    }

    /// A scale can lie in another shard or under a name not known here, so one scale protects all fp8 in the file.
    [[nodiscard]] bool isQuantized(const Item& item) const
    {
        const bool scalesCache = isOneOf(lastPart(item.entry.name), {"k_scale", "v_scale", "q_scale", "kv_scale"});
        return m_layers.contains(item) || (m_hasScales && (isFloat8(item.tensor()->dtype) || scalesCache));
    }

    [[nodiscard]] bool isNamed(Component component) const
    {
        const auto takesItIn = [component](Component part) {
            return part != Component::None && covers(part, component);
        };
        return takesItIn(m_recipe.choice.extract) ||
               std::ranges::any_of(std::views::keys(m_recipe.partPrecisions), takesItIn);
    }

    [[nodiscard]] std::optional<Fate> fateIfNarrowed(const Item& item, DType target) const
    {
        const Tensor& tensor = *item.tensor();
        const std::string& name = item.entry.name;
        if ((tensor.shape.size() <= 1 && isSchedule(name)) || (tensor.elements() > 0 && isSamplingMarker(name)))
            return Fate::KeptSchedule;
        if (isFloat8(target) && (tensor.shape.size() < 2 || isClipPositionIds(name)))
            return Fate::Copied;
        constexpr std::uint64_t small = 1U << 20U;
        if (isKeptWide(name) && tensor.elements() <= small && (widthOf(item.dtype) >= 4 || isFloat8(target)))
            return Fate::KeptSensitive;
        if (isFloat8(target) && !m_recipe.scaled && isSparedByFloat8(item) && !isNamed(item.component))
            return Fate::KeptPart;
        return std::nullopt;
    }

    const Recipe& m_recipe;
    QuantizedLayers m_layers;
    bool m_hasScales = false;
};

} // namespace

bool isSparedByFloat8(const Item& item)
{
    const std::string& name = item.entry.name;
    if (item.component == Component::TextEncoder) // Hugging Face's names for a CLIP, and OpenCLIP's
        return name.contains("text_model.") || name.contains("text_projection") || name.contains(".resblocks.") ||
               matchesAny({"vision_model.*", "visual_projection.*", "embeddings.*", "encoder.layers.*",
                           "text_encoder*.embeddings.*", "text_encoder*.encoder.layers.*"},
                          name);
    return std::ranges::contains(std::array{Component::Vae, Component::ClipL, Component::ClipG, Component::ClipH},
                                 item.component);
}

bool isWidened(const Item& item, const Recipe& recipe)
{
    const std::optional<DType> target = recipe.precisionFor(item.component);
    return target && !recipe.onlyShrinks && !isFloat8(*target) && !matchesAny(recipe.keepPrecision, item.name);
}

void choosePrecisions(std::vector<Item>& items, const Recipe& recipe)
{
    if (!recipe.precision && recipe.partPrecisions.empty())
        return;
    const PrecisionChooser chooser(items, recipe);
    for (Item& item : items) {
        const std::optional<DType> target = recipe.precisionFor(item.component);
        if (!target || !item.isWrittenTensor())
            continue;
        item.fate = chooser.fateOf(item, *target);
        if (item.fate == Fate::Cast)
            item.dtype = *target;
    }
}

void remarkOnIdlePrecisions(const std::vector<Item>& items, const Recipe& recipe, Remarks& remarks)
{
    for (const Component part : std::views::keys(recipe.partPrecisions)) {
        if (std::ranges::none_of(items, [part](const Item& item) { return covers(part, item.component); }))
            remarks.notes.push_back(lacksPart(part));
    }
    for (const std::string& pattern : recipe.keepPrecision) {
        if (std::ranges::none_of(items, [&](const Item& item) { return matchesGlob(pattern, item.name); }))
            remarks.notes.push_back(matchesNoName("--keep-precision", pattern));
    }
}

} // namespace tare
