#include "plan/recipe.h"

#include "base/error.h"
#include "base/globs.h"
#include "base/strings.h"
#include "formats/format.h"

namespace tare {
namespace {

void require(bool condition, const Text& cause)
{
    if (!condition)
        throw Error(Error::Code::Usage, cause);
}

void checkGgufRecipe(const Recipe& recipe)
{
    const DType precision = recipe.precision.value_or(DType::Float32);
    require(!isInBlocks(precision) || recipe.format->holdsBlocks,
            Text::tr("Only GGUF holds %1. Name the output .gguf, or choose {--format gguf}.")
                .with(precisionNameOf(precision)));
    if (!recipe.format->holdsBlocks)
        return;
    require(!isFloat8(precision),
            Text::tr("GGUF has no fp8. Choose {--precision q8_0}, which is as small and loses less."));
    for (const auto& [flag, isUsed] :
         {std::pair("--max-shard-size", recipe.maxShardBytes > 0), std::pair("--rank", recipe.rank > 0),
          std::pair("--part-precision", !recipe.partPrecisions.empty())})
        require(!isUsed,
                Text::tr("%1 and %2 exclude each other.").with(Text::option("--format gguf"), Text::option(flag)));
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
    for (const auto* patterns : {&recipe.choice.include, &recipe.choice.exclude, &recipe.keepPrecision})
        checkGlobs(*patterns);
    checkGgufRecipe(recipe);
    const auto goesToFloat8 = [&](Component part) { return isFloat8(recipe.precisionFor(part).value_or(DType::Bool)); };
    require(!recipe.scaled || goesToFloat8(Component::None) || std::ranges::any_of(allComponents, goesToFloat8),
            Text::tr("{--scaled} needs an fp8 precision, such as {--precision fp8-e4m3}."));
    require(
        recipe.loraStrengths.size() <= recipe.loras.size(),
        Text::tr("Each %1 belongs to the %2 before it.").with(Text::option("--lora-strength"), Text::option("--lora")));
    require(recipe.loras.empty() || recipe.rank == 0,
            Text::tr("%1 and %2 exclude each other.").with(Text::option("--lora"), Text::option("--rank")));
    require(!recipe.choice.keepPrefix || recipe.choice.extract != Component::None,
            Text::tr("{--keep-prefix} needs {--extract}."));
    require(recipe.setMeta.empty() || recipe.format->holdsMetadata,
            Text::tr("{--set-meta} needs safetensors output: a torch file has no place for metadata."));
    require(recipe.wrap != Wrap::StateDict || (recipe.format->holdsObjects && recipe.maxShardBytes == 0),
            Text::tr("{--wrap state_dict} needs torch output, in one file."));
    for (const auto& [part, file] : recipe.choice.replace) {
        for (const Component removed : recipe.choice.remove) {
            require(!covers(removed, part) && !covers(part, removed),
                    Text::tr("The part %1 cannot be both removed and replaced.").with(nameOf(part)));
        }
    }
}

} // namespace tare
