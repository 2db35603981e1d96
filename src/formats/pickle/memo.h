#pragma once

#include <cstdint>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

namespace tare {

/// What a pickle has put aside under numbers. Python counts them up, but a file may use any.
template<class T> class Memo {
public:
    [[nodiscard]] std::uint64_t size() const { return m_counted.size() + m_others.size(); }

    void put(std::uint64_t number, T value)
    {
        if (size() == 0)
            m_first = number;
        if (number - m_first < m_counted.size())
            m_counted[number - m_first] = value;
        else if (number - m_first == m_counted.size() && m_others.empty())
            m_counted.push_back(value);
        else
            m_others[number] = value;
    }

    [[nodiscard]] std::optional<T> find(std::uint64_t number) const
    {
        if (number - m_first < m_counted.size())
            return m_counted[number - m_first];
        const auto found = m_others.find(number);
        return found == m_others.end() ? std::nullopt : std::optional(found->second);
    }

private:
    std::uint64_t m_first = 0;
    std::vector<T> m_counted;
    std::unordered_map<std::uint64_t, T> m_others;
};

} // namespace tare
