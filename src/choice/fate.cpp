#include "choice/fate.h"

#include <array>

namespace tare {

std::string_view nameOf(Fate fate)
{
    constexpr std::array names{"copied",          "cast",
                               "kept-by-request", "kept-schedule",
                               "kept-scaled",     "kept-overflow",
                               "kept-special",    "kept-sensitive",
                               "kept-part",       "sliced",
                               "averaged",        "baked",
                               "shrunk",          "kept-not-linear",
                               "scaled",          "unscaled",
                               "restored",        "added",
                               "optimizer",       "ema",
                               "replaced-by-ema", "ema-counter",
                               "other-weights",   "not-weights",
                               "excluded",        "tied",
                               "lost-cut-off",    "lost-damaged",
                               "other-part",      "removed-part",
                               "replaced-part",   "scale-applied",
                               "private",         "not-a-tensor"};
    static_assert(names.size() == static_cast<std::size_t>(Fate::NotATensor) + 1);
    return names[static_cast<std::size_t>(fate)];
}

Text reasonFor(Fate fate)
{
    switch (fate) {
    case Fate::Copied:
    case Fate::Cast:
    case Fate::Averaged:
    case Fate::Baked:
    case Fate::Shrunk:
    case Fate::Sliced:
    case Fate::Scaled:
    case Fate::Unscaled:
    case Fate::Restored:
    case Fate::Added: break;
    case Fate::KeptNotLinear: return Text::tr("loaders would not apply its scale");
    case Fate::KeptByRequest: return Text::tr("as asked");
    case Fate::KeptSchedule: return Text::tr("noise schedule or EMA decay");
    case Fate::KeptScaled: return Text::tr("quantized, with its scales");
    case Fate::KeptSensitive: return Text::tr("models keep it wide on purpose");
    case Fate::KeptPart: return Text::tr("fp8 spares a VAE and a CLIP unless they are named");
    case Fate::Private: return Text::tr("holds a path or a token");
    case Fate::KeptOverflow: return Text::tr("values do not fit");
    case Fate::KeptSpecial: return Text::tr("a special kind of tensor");
    case Fate::Optimizer: return Text::tr("optimizer state");
    case Fate::Ema: return Text::tr("EMA copy");
    case Fate::ReplacedByEma: return Text::tr("replaced by EMA");
    case Fate::EmaCounter: return Text::tr("EMA counter");
    case Fate::OtherWeights: return Text::tr("other weights");
    case Fate::NotWeights: return Text::tr("not weights");
    case Fate::Excluded: return Text::tr("excluded");
    case Fate::Tied: return Text::tr("tied to another name");
    case Fate::OtherPart: return Text::tr("not in the extracted part");
    case Fate::RemovedPart: return Text::tr("in a removed part");
    case Fate::ReplacedPart: return Text::tr("in a replaced part");
    case Fate::ScaleApplied: return Text::tr("a scale that was applied, or its marker");
    case Fate::LostCutOff: return Text::tr("lost, cut off");
    case Fate::LostDamaged: return Text::tr("lost, damaged or missing");
    case Fate::NotATensor: return Text::tr("not a tensor");
    }
    return {};
}

} // namespace tare
