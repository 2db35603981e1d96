#include "plan/precision.h"

#include "checkpoint/error.h"
#include "checkpoint/strings.h"
#include "plan/anatomy.h"
#include "plan/patterns.h"
#include "plan/quantized.h"
#include "plan/scales.h"
#include "plan/vocabulary.h"

#include <algorithm>
#include <ranges>

namespace tare {
namespace {

using Cast = std::pair<Tensor::View, DType>;

class PrecisionChooser {
public:
    PrecisionChooser(const std::vector<Item>& items, const Recipe& recipe, const Facts& facts)
        : m_recipe(recipe), m_layers(items)
    {
        for (const Item& item : items) {
            m_hasScales =
                m_hasScales || isOldMarker(item) || (m_layers.contains(item) && isScaleName(lastPart(item.entry.name)));
            // What was measured under one name holds for all that are tied to it.
            const std::optional<DType> target = recipe.precisionFor(item.component);
            if (!target || !item.tensor() || recipe.onOverflow == OverflowPolicy::Clamp)
                continue;
            if (const auto found = facts.overflows.find(item.name); found != facts.overflows.end())
                m_misfits[{item.tensor()->view(), *target}] = found->second;
            else if (facts.wipedOut.contains(item.name))
                m_misfits.try_emplace({item.tensor()->view(), *target}, 0);
        }
    }

    [[nodiscard]] Fate fateOf(const Item& item, DType target) const
    {
        const Tensor& tensor = *item.tensor();
        if (!isFloat(tensor.dtype) || tensor.dtype == target)
            return Fate::Copied;
        if (matchesAny(m_recipe.keepPrecision, item.name))
            return Fate::KeptByRequest;
        if (item.fate == Fate::KeptScaled || isQuantized(item))
            return Fate::KeptScaled;
        if (const auto fate = widthOf(target) <= widthOf(tensor.dtype) ? fateIfNarrowed(item, target) : std::nullopt)
            return *fate;
        if (tensor.layout != Tensor::Layout::Strided && m_recipe.container == Container::Torch)
            return Fate::KeptSpecial;
        return !m_misfits.empty() && m_misfits.contains({tensor.view(), target}) ? Fate::KeptOverflow : Fate::Cast;
    }

    /// For an item that does not fit.
    [[nodiscard]] Text explain(const Item& item, DType target) const
    {
        const auto overflowing = static_cast<std::int64_t>(m_misfits.at({item.tensor()->view(), target}));
        const Text text = overflowing > 0
                              ? Text::tr("\"%1\" stays %2: %n value(s) would overflow %3.", nullptr, overflowing)
                              : Text::tr("\"%1\" stays %2: its values are too small for %3.");
        return text.with(item.name, shortNameOf(item.dtype), shortNameOf(target));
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
        return takesItIn(m_recipe.extract) || std::ranges::any_of(std::views::keys(m_recipe.partPrecisions), takesItIn);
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
        if (isKeptWide(name) && tensor.elements() <= small && (widthOf(tensor.dtype) >= 4 || isFloat8(target)))
            return Fate::KeptSensitive;
        if (isFloat8(target) && !m_recipe.scaled && isSparedByFloat8(item) && !isNamed(item.component))
            return Fate::KeptPart;
        return std::nullopt;
    }

    const Recipe& m_recipe;
    QuantizedLayers m_layers;
    bool m_hasScales = false;
    /// How many values overflow; 0 for a tensor that would be wiped out.
    std::map<Cast, std::uint64_t> m_misfits;
};

} // namespace

bool isSparedByFloat8(const Item& item)
{
    const std::string& name = item.entry.name;
    if (item.component == Component::TextEncoder) // Hugging Face's names for a CLIP, and OpenCLIP's
        return name.contains("text_model.") || name.contains("text_projection") || name.contains(".resblocks.") ||
               matchesAny({"vision_model.*", "visual_projection.*", "embeddings.*", "encoder.layers.*"}, name);
    return std::ranges::contains(std::array{Component::Vae, Component::ClipL, Component::ClipG, Component::ClipH},
                                 item.component);
}

void choosePrecisions(std::vector<Item>& items, const Recipe& recipe, const Facts& facts, Remarks& remarks)
{
    if (!recipe.precision && recipe.partPrecisions.empty())
        return;
    const PrecisionChooser chooser(items, recipe, facts);
    std::vector<std::string> misfits;
    std::set<std::string_view> tooNarrow;
    for (Item& item : items) {
        const std::optional<DType> target = recipe.precisionFor(item.component);
        if (!target || !item.isWrittenTensor())
            continue;
        item.fate = chooser.fateOf(item, *target);
        if (item.fate == Fate::Cast)
            item.dtype = *target;
        if (item.fate == Fate::KeptOverflow) {
            misfits.push_back(item.name);
            tooNarrow.insert(shortNameOf(*target));
            remarks.notes.push_back(chooser.explain(item, *target));
        }
    }
    if (!misfits.empty() && recipe.onOverflow == OverflowPolicy::Fail) {
        throw Error(Error::Code::Overflow,
                    Text::tr("Some values would overflow %1, or be too small for it, in: %2.")
                        .with(join(tooNarrow, ", "), formatNames(misfits, 20)),
                    Text::tr("Choose a wider precision such as bf16, or keep or clamp such tensors (--on-overflow)."));
    }
}

} // namespace tare
