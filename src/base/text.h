#pragma once

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Tells lupdate that a class has a translation context of its own.
#define TARE_TR_CONTEXT(name)

namespace tare {

/// A message and its arguments. It is translated when shown, so the core never needs the user's language.
class Text {
    TARE_TR_CONTEXT(Text)
public:
    Text() = default;

    /// Has the signature of Qt's tr(), so that lupdate finds the string. `count` fills %n.
    static Text tr(const char* source, const char* /*comment*/ = nullptr, std::int64_t count = -1)
    {
        Text text;
        text.m_source = source;
        text.m_count = count;
        return text;
    }

    /// Fills %1, %2 and so on. Arguments may come from a file: they are escaped when shown.
    template<class... Args> [[nodiscard]] Text with(const Args&... arguments) const
    {
        Text text = *this;
        (text.m_arguments.push_back(toArgument(arguments)), ...);
        return text;
    }

    [[nodiscard]] bool empty() const { return m_source == nullptr; }
    [[nodiscard]] std::string shown() const;

private:
    static std::string toArgument(std::string_view text) { return std::string(text); }
    static std::string toArgument(std::integral auto number) { return std::to_string(number); }

    const char* m_source = nullptr;
    std::int64_t m_count = -1;
    std::vector<std::string> m_arguments;
};

/// Call after the application object is made, and again to change the language: "de", or empty for the system's.
/// English needs it too, for its plurals.
void installTranslations(const std::string& language = "en");

/// "7.7 GB", in decimal units.
std::string formatBytes(std::uint64_t bytes);
/// "1.07 B", "11.7 M", "512".
std::string formatCount(std::uint64_t count);
/// The first few names, separated by commas, and "(+N)" for the rest.
std::string formatNames(const std::vector<std::string>& names, std::size_t most = 5);

} // namespace tare
