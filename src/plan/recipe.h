#pragma once

#include "checkpoint/draft.h"
#include "plan/component.h"

namespace tare {

enum class EmaChoice : std::uint8_t {
    Prefer,
    Only,
    None,
    Keep,
    AsStored, ///< the file's state dict, whichever copy that is: `convert-sd -t full`
};
enum class OverflowPolicy : std::uint8_t { Keep, Fail, Clamp };
enum class TiedPolicy : std::uint8_t { All, Once };
/// Whether torch output lies under the key `state_dict`. `Auto` does so for Stable Diffusion in a `.ckpt`.
enum class Wrap : std::uint8_t { Auto, StateDict, None };

struct Rename {
    std::string pattern;
    std::string replacement;
    bool operator==(const Rename&) const = default;
};

/// What the user chose. The flags and the options panel make the same Recipe.
struct Recipe {
    Container container = Container::Safetensors;
    EmaChoice ema = EmaChoice::Prefer;
    std::optional<DType> precision; ///< none keeps each tensor's own
    OverflowPolicy onOverflow = OverflowPolicy::Keep;
    TiedPolicy tied = TiedPolicy::All;
    /// A tie that the input only records in its metadata is written under every name again.
    bool restoreTies = false;
    std::optional<std::string> weights; ///< a path in the checkpoint
    std::vector<std::string> include;
    std::vector<std::string> exclude;
    std::vector<std::string> keepPrecision;
    std::vector<Rename> renames;
    bool cleanAuxBn = false;
    /// A weight that goes to fp8 gets a scale.
    bool scaled = false;

    /// They override `precision`.
    std::map<Component, std::optional<DType>> partPrecisions;
    Component extract = Component::None;
    bool keepPrefix = false;
    std::set<Component> remove;
    /// The file that each comes from. In this order, they are the job's further inputs.
    std::map<Component, std::string> replace;
    bool fixClip = false;
    Wrap wrap = Wrap::Auto;

    std::vector<std::string> dropMeta;
    /// Entries that stay although they are private.
    std::vector<std::string> keepMeta;
    /// Drops all that may be private, not only paths and tokens.
    bool dropPrivate = false;
    Metadata setMeta;
    /// The patterns and parts to remove that were typed for this one file, so that matching nothing is a mistake.
    std::set<std::string> mustMatch;
    /// 0 for one file of any size.
    std::uint64_t maxShardBytes = 0;

    /// Which script's output to imitate, where that differs from `convert`.
    enum class Style : std::uint8_t {
        Convert,
        Clean,    ///< adds no metadata, keeps nested entries, and prefers `state_dict` and `model` to a question
        ConvertSd ///< the same; also renames no key, keeps EMA counters, and wraps torch output in `state_dict`
    };
    Style style = Style::Convert;

    bool operator==(const Recipe&) const = default;

    /// None keeps each tensor's own.
    [[nodiscard]] std::optional<DType> precisionFor(Component component) const;
};

/// Throws a usage error if the recipe's choices contradict each other.
void checkRecipe(const Recipe& recipe);

/// "fp16", "fp8-e4m3": the short name used in flags and file names, or PyTorch's for other dtypes.
std::string_view shortNameOf(DType dtype);
/// A precision by any of its usual names, in either case.
std::optional<DType> precisionNamed(std::string_view name);

} // namespace tare
