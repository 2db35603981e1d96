#pragma once

#include "checkpoint/draft.h"
#include "checkpoint/precisions.h"
#include "choice/choice.h"
#include "formats/format.h"
#include "models/component.h"

namespace tare {

enum class OverflowPolicy : std::uint8_t { Keep, Fail, Clamp };
enum class TiedPolicy : std::uint8_t { All, Once };
/// Whether torch output lies under the key `state_dict`. `Auto` does so for Stable Diffusion in a `.ckpt`.
enum class Wrap : std::uint8_t { Auto, StateDict, None };

/// What the user chose. The flags and the options panel make the same Recipe.
struct Recipe {
    const Format* format = &safetensorsFormat;
    Choice choice;

    /// The LoRAs to bake in. They are the last of the job's further inputs.
    std::vector<std::string> loras;
    /// Of the first of them. The rest have 1.
    std::vector<double> loraStrengths;
    /// For a LoRA: the highest rank that a layer may keep. 0 for any.
    std::uint64_t rank = 0;

    std::optional<DType> precision; ///< none keeps each tensor's own
    /// They override `precision`.
    std::map<Component, std::optional<DType>> partPrecisions;
    std::vector<std::string> keepPrecision;
    OverflowPolicy onOverflow = OverflowPolicy::Keep;
    /// A weight that goes to fp8 gets a scale.
    bool scaled = false;
    /// A weight that leaves fp8 is multiplied by its scale. Otherwise it stays as it is.
    bool appliesScales = true;

    TiedPolicy tied = TiedPolicy::All;
    /// A tie that the input only records in its metadata is written under every name again.
    bool restoreTies = false;
    bool fixClip = false;
    /// No tensor is widened, and an input that would not shrink is skipped.
    bool onlyShrinks = false;
    /// An input that holds no pickle is skipped.
    bool onlyPickles = false;
    Wrap wrap = Wrap::Auto;
    /// Where the format can hold them: dicts of tensors among the weights, and an `argparse.Namespace`.
    bool keepsNestedTensors = false;
    bool keepsNamespaces = false;

    std::vector<std::string> dropMeta;
    /// Entries that stay although they are private.
    std::vector<std::string> keepMeta;
    /// Drops all that may be private, not only paths and tokens.
    bool dropPrivate = false;
    Metadata setMeta;
    /// Sets the metadata's `format`, which transformers asks for.
    bool labelsFormat = true;

    /// 0 for one file of any size.
    std::uint64_t maxShardBytes = 0;

    bool operator==(const Recipe&) const = default;

    /// None keeps each tensor's own.
    [[nodiscard]] std::optional<DType> precisionFor(Component component) const;
    [[nodiscard]] double strengthOfLora(std::size_t at) const
    {
        return at < loraStrengths.size() ? loraStrengths[at] : 1;
    }
};

/// Throws a usage error if the recipe's choices contradict each other.
void checkRecipe(const Recipe& recipe);

} // namespace tare
