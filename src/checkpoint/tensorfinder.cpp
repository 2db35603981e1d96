#include "checkpoint/tensorfinder.h"

#include <ranges>

namespace tare {

std::optional<std::size_t> TensorFinder::claim(std::string_view path)
{
    while (m_first < m_tensors.size() && m_isClaimed[m_first])
        ++m_first;
    if (m_first == m_tensors.size())
        return std::nullopt;
    if (m_tensors[m_first].path == path)
        return take(m_first);
    const std::span<const std::size_t> found = from(path);
    return found.empty() || m_tensors[found.front()].path != path ? std::nullopt : std::optional(take(found.front()));
}

std::vector<std::size_t> TensorFinder::unclaimedUnder(std::string_view prefix)
{
    std::vector<std::size_t> found;
    for (const std::size_t at : from(prefix)) {
        if (!m_tensors[at].path.starts_with(prefix))
            break;
        if (!m_isClaimed[at])
            found.push_back(at);
    }
    return found;
}

std::size_t TensorFinder::take(std::size_t at)
{
    m_isClaimed[at] = true;
    return at;
}

std::span<const std::size_t> TensorFinder::from(std::string_view path)
{
    const auto pathOf = [this](std::size_t at) -> std::string_view { return m_tensors[at].path; };
    if (m_byPath.empty()) {
        m_byPath = std::ranges::to<std::vector>(std::views::iota(0UZ, m_tensors.size()));
        std::ranges::stable_sort(m_byPath, {}, pathOf);
    }
    // Equal paths are claimed in their order, so those that are gone come first.
    const auto isBefore = [&](std::size_t at) { return pathOf(at) < path || (pathOf(at) == path && m_isClaimed[at]); };
    return {std::ranges::partition_point(m_byPath, isBefore), m_byPath.end()};
}

} // namespace tare
