#include "plan/recipe.h"

#include "checkpoint/error.h"
#include "checkpoint/strings.h"

namespace tare {
namespace {

// The first name of each dtype is its short name.
constexpr auto precisions = std::to_array<std::pair<std::string_view, DType>>({
    {"fp32", DType::Float32},
    {"fp16", DType::Float16},
    {"bf16", DType::BFloat16},
    {"fp8-e4m3", DType::Float8E4M3},
    {"fp8-e5m2", DType::Float8E5M2},
    {"half", DType::Float16},
});

void require(bool condition, const Text& cause)
{
    if (!condition)
        throw Error(Error::Code::Usage, cause);
}

} // namespace

std::optional<DType> Recipe::precisionFor(Component component) const
{
    if (partPrecisions.contains(component))
        return partPrecisions.at(component);
    const bool followsAll =
        covers(Component::TextEncoder, component) && partPrecisions.contains(Component::TextEncoder);
    return followsAll ? partPrecisions.at(Component::TextEncoder) : precision;
}

void checkRecipe(const Recipe& recipe)
{
    const auto goesToFloat8 = [&](Component part) { return isFloat8(recipe.precisionFor(part).value_or(DType::Bool)); };
    require(!recipe.scaled || goesToFloat8(Component::None) || std::ranges::any_of(allComponents, goesToFloat8),
            Text::tr("--scaled needs an fp8 precision, such as --precision fp8-e4m3."));
    require(!recipe.keepPrefix || recipe.extract != Component::None, Text::tr("--keep-prefix needs --extract."));
    require(recipe.setMeta.empty() || recipe.container == Container::Safetensors,
            Text::tr("--set-meta needs safetensors output: a torch file has no place for metadata."));
    require(recipe.wrap != Wrap::StateDict || (recipe.container == Container::Torch && recipe.maxShardBytes == 0),
            Text::tr("--wrap state_dict needs torch output, in one file."));
    for (const auto& [part, file] : recipe.replace) {
        for (const Component removed : recipe.remove) {
            require(!covers(removed, part) && !covers(part, removed),
                    Text::tr("The part %1 cannot be both removed and replaced.").with(nameOf(part)));
        }
    }
}

std::string_view shortNameOf(DType dtype)
{
    for (const auto& [name, candidate] : precisions) {
        if (candidate == dtype)
            return name;
    }
    return dtype == DType::Float64 ? "fp64" : nameOf(dtype);
}

std::optional<DType> precisionNamed(std::string_view name)
{
    const std::string wanted = lowerCase(name);
    for (const auto& [candidate, dtype] : precisions) {
        if (candidate == wanted || nameOf(dtype) == wanted)
            return dtype;
    }
    return std::nullopt;
}

} // namespace tare
