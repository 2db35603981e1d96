#include "plan/precision.h"

#include "checkpoint/error.h"
#include "checkpoint/strings.h"
#include "plan/anatomy.h"
#include "plan/patterns.h"
#include "plan/scales.h"
#include "plan/vocabulary.h"

#include <algorithm>

namespace tare {
namespace {

/// fp8 tensors that mean something only with their scales, and those scales.
class ScaledTensors {
public:
    explicit ScaledTensors(const std::vector<Item>& items)
    {
        for (const Item& item : items) {
            // A declared weight may be stored as bytes.
            const bool isDeclared = lastPart(item.entry.name) == declarationLeaf;
            if (counts(item) &&
                (isFloat8(item.tensor()->dtype) || item.tensor()->dtype == DType::Float4x2 || isDeclared))
                m_withFloat8.insert(withoutLastPart(item.entry.name));
        }
        m_any = std::ranges::any_of(items, [this](const Item& item) { return counts(item) && isScale(item); });
    }

    /// A scale can lie in another shard or under a name not known here, so one scale protects all fp8 in the file.
    [[nodiscard]] bool contains(const Item& item) const
    {
        return m_any && (isFloat8(item.tensor()->dtype) || isScale(item));
    }

private:
    static bool counts(const Item& item)
    {
        return item.tensor() && item.fate != Fate::ScaleApplied && item.fate != Fate::ReplacedPart;
    }

    [[nodiscard]] bool isScale(const Item& item) const
    {
        const std::string_view name = item.entry.name;
        const std::string_view leaf = lastPart(name);
        if (leaf == oldMarkerLeaf) // ComfyUI's marker, whose dtype is its message
            return true;
        const bool isLone = leaf == "scale" && isFloat8(item.tensor()->dtype); // a norm's weight, itself in fp8
        const std::string_view module = withoutLastPart(name);
        return leaf.contains("scale") && !isLone &&
               (m_withFloat8.contains(module) ||
                (module.ends_with("weight.") && m_withFloat8.contains(module.substr(0, module.size() - 7))));
    }

    std::set<std::string_view> m_withFloat8;
    bool m_any = false;
};

Fate fateOf(const Item& item, DType target, const Recipe& recipe, const Facts& facts, const ScaledTensors& scaled)
{
    const Tensor& tensor = *item.tensor();
    if (!isFloat(tensor.dtype) || tensor.dtype == target)
        return Fate::Copied;
    if (matchesAny(recipe.keepPrecision, item.name))
        return Fate::KeptByRequest;
    if (item.fate == Fate::KeptScaled || scaled.contains(item))
        return Fate::KeptScaled;
    const bool steersSampling = (tensor.shape.size() <= 1 && isSchedule(item.entry.name)) ||
                                (tensor.elements() > 0 && isSamplingMarker(item.entry.name));
    if (widthOf(target) <= widthOf(tensor.dtype) && steersSampling)
        return Fate::KeptSchedule;
    if (isFloat8(target) && (tensor.shape.size() < 2 || isClipPositionIds(item.entry.name)))
        return Fate::Copied;
    if (tensor.layout != Tensor::Layout::Strided && recipe.container == Container::Torch)
        return Fate::KeptSpecial;
    if (recipe.onOverflow != OverflowPolicy::Clamp && facts.overflows.contains(item.name))
        return Fate::KeptOverflow;
    return Fate::Cast;
}

} // namespace

void choosePrecisions(std::vector<Item>& items, const Recipe& recipe, const Facts& facts, std::vector<Text>& warnings)
{
    if (!recipe.precision && recipe.partPrecisions.empty())
        return;
    std::set<std::string_view> tooNarrow;
    const ScaledTensors scaled(items);
    std::map<Fate, std::vector<std::string>> names;
    for (Item& item : items) {
        const std::optional<DType> wanted = recipe.precisionFor(item.component);
        if (!wanted || !item.isWrittenTensor())
            continue;
        const DType target = *wanted;
        item.fate = fateOf(item, target, recipe, facts, scaled);
        if (item.fate == Fate::Cast)
            item.dtype = target;
        else if (item.fate != Fate::Copied)
            names[item.fate].push_back(item.name);
        if (item.fate == Fate::KeptOverflow)
            tooNarrow.insert(shortNameOf(target));
        if (item.fate == Fate::KeptOverflow && recipe.onOverflow == OverflowPolicy::Keep) {
            warnings.push_back(Text::tr("\"%1\" stays %2: %n value(s) would overflow %3.", nullptr,
                                        static_cast<std::int64_t>(facts.overflows.at(item.name)))
                                   .with(item.name, shortNameOf(item.dtype), shortNameOf(target)));
        }
    }
    if (names.contains(Fate::KeptOverflow) && recipe.onOverflow == OverflowPolicy::Fail) {
        throw Error(Error::Code::Overflow,
                    Text::tr("Some values would overflow %1, in: %2.")
                        .with(join(tooNarrow, ", "), formatNames(names[Fate::KeptOverflow], 20)),
                    Text::tr("Choose a wider precision such as bf16, or keep or clamp such tensors (--on-overflow)."));
    }
    if (names.contains(Fate::KeptScaled)) {
        warnings.push_back(
            Text::tr("fp8 weights and their scales stay as they are: %1.").with(formatNames(names[Fate::KeptScaled])));
    }
}

} // namespace tare
