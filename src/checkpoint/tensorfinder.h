#pragma once

#include "checkpoint/paths.h"

namespace tare {

/// Finds the position of each of a list's tensors by its path, once. It costs least if they are asked for in their
/// order.
class TensorFinder {
public:
    explicit TensorFinder(const std::vector<TensorEntry>& tensors) : m_tensors(tensors), m_isClaimed(tensors.size()) {}

    /// Of equal paths, the first that is left.
    std::optional<std::size_t> claim(std::string_view path);
    std::vector<std::size_t> unclaimedUnder(std::string_view prefix);

private:
    std::size_t take(std::size_t at);
    /// The positions in the order of their paths, from the first with this path that is left.
    std::span<const std::size_t> from(std::string_view path);

    const std::vector<TensorEntry>& m_tensors;
    std::vector<bool> m_isClaimed;
    /// None before it is left.
    std::size_t m_first = 0;
    std::vector<std::size_t> m_byPath;
};

} // namespace tare
