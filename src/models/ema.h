#pragma once

#include "models/candidates.h"

namespace tare {

/// A model's averaged weights.
struct EmaCopy {
    enum class Kind : std::uint8_t {
        Whole,   ///< a state dict of its own
        Overlay, ///< replaces some of the plain weights
        Twins,   ///< mmcv's overlay, which may just as well hold the plain weights
    };
    Kind kind = Kind::Whole;
    /// Its entries carry the names of the plain weights.
    StateDict dict;
    /// For an overlay: the plain names that it is meant to cover start with this.
    std::string scope;
    /// Whether it lies among the plain weights, in one state dict.
    bool isInline = false;
    /// It is whole, but lacks some plain weights and has others, so that the two cannot be merged.
    bool differs = false;
    /// Entries that belong to it, but match no plain weight.
    std::vector<Entry> unmatched;
};

/// Takes EMA weights that lie among the plain ones, and their counters, out of `plain`.
std::optional<EmaCopy> takeInlineEma(StateDict& plain, std::vector<Entry>& counters);

/// Relates a separate EMA state dict to the plain one. `matched` counts the names that they share.
struct PairedEma {
    EmaCopy copy;
    std::size_t matched = 0;
};
PairedEma pairEma(const StateDict& plain, StateDict ema);

/// Names a list by the plain weights' order and shapes. All is unmatched unless there is exactly one way.
EmaCopy nameShadowList(const StateDict& plain, const ShadowList& shadows);

} // namespace tare
