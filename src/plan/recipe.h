#pragma once

#include "checkpoint/draft.h"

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
    std::optional<std::string> weights; ///< a path in the checkpoint
    std::vector<std::string> include;
    std::vector<std::string> exclude;
    std::vector<std::string> keepPrecision;
    std::vector<Rename> renames;
    bool cleanAuxBn = false;

    /// Which script's output to imitate, where that differs from `convert`.
    enum class Style : std::uint8_t {
        Convert,
        Clean,    ///< adds no metadata, keeps nested entries, and prefers `state_dict` and `model` to a question
        ConvertSd ///< the same; also renames no key, keeps EMA counters, and wraps torch output in `state_dict`
    };
    Style style = Style::Convert;

    bool operator==(const Recipe&) const = default;
};

/// "fp16", "fp8-e4m3": the short name used in flags and file names, or PyTorch's for other dtypes.
std::string_view shortNameOf(DType dtype);
/// A precision by any of its usual names, in either case.
std::optional<DType> precisionNamed(std::string_view name);

} // namespace tare
