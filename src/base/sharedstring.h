#pragma once

#include <format>
#include <memory>
#include <string>
#include <string_view>

namespace tare {

/// A string that never changes, so that its copies share it. A tensor's name goes into a dozen lists on its way to the
/// output, and with 100,000 tensors, copying it for each would be most of a job.
class SharedString {
public:
    SharedString() = default;
    SharedString(std::string text)
        : m_text(text.empty() ? nullptr : std::make_shared<const std::string>(std::move(text)))
    {
    }
    SharedString(std::string_view text) : SharedString(std::string(text)) {}
    SharedString(const char* text) : SharedString(std::string(text)) {}

    [[nodiscard]] const std::string& str() const { return m_text ? *m_text : none; }
    operator const std::string&() const { return str(); }
    operator std::string_view() const { return str(); }

    // NOLINTBEGIN(readability-identifier-naming): as std::string has them
    [[nodiscard]] bool starts_with(const auto& part) const { return str().starts_with(part); }
    [[nodiscard]] bool ends_with(const auto& part) const { return str().ends_with(part); }
    // NOLINTEND(readability-identifier-naming)
    [[nodiscard]] bool contains(const auto& part) const { return str().contains(part); }
    [[nodiscard]] bool empty() const { return str().empty(); }
    [[nodiscard]] std::size_t size() const { return str().size(); }
    [[nodiscard]] std::string substr(std::size_t first, std::size_t count = std::string::npos) const
    {
        return str().substr(first, count);
    }

    friend bool operator==(const SharedString& a, const std::convertible_to<std::string_view> auto& b)
    {
        return std::string_view(a) == std::string_view(b);
    }
    friend auto operator<=>(const SharedString& a, const std::convertible_to<std::string_view> auto& b)
    {
        return std::string_view(a) <=> std::string_view(b);
    }
    friend std::string operator+(const SharedString& a, std::string_view b) { return std::string(a.str()).append(b); }
    friend std::string operator+(std::string a, const SharedString& b) { return std::move(a.append(b.str())); }

private:
    static inline const std::string none;
    std::shared_ptr<const std::string> m_text;
};

} // namespace tare

template<> struct std::formatter<tare::SharedString> : std::formatter<std::string_view> {};
