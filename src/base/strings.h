#pragma once

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tare {

std::vector<std::string_view> split(std::string_view text, char separator);
/// Changes A to Z only.
std::string lowerCase(std::string_view text);
std::string toHex(std::string_view bytes);

template<class Range> std::string join(const Range& parts, std::string_view separator)
{
    std::string result;
    std::string_view between;
    for (const auto& part : parts) {
        result.append(between).append(part);
        between = separator;
    }
    return result;
}

inline bool isOneOf(std::string_view text, std::initializer_list<std::string_view> choices)
{
    return std::ranges::find(choices, text) != choices.end();
}

/// What follows the last `separator`, or all of the text.
inline std::string_view lastPart(std::string_view text, char separator = '.')
{
    return text.substr(text.rfind(separator) + 1);
}

/// What comes before lastPart(), with its separator.
inline std::string_view withoutLastPart(std::string_view text, char separator = '.')
{
    return text.substr(0, text.rfind(separator) + 1);
}

/// Takes one code point off the front. Lone surrogates pass, as they do in Python's pickles.
std::optional<char32_t> takeCodePoint(std::string_view& utf8);
void appendCodePoint(std::string& utf8, char32_t point);
bool isValidUtf8(std::string_view text);
std::string latin1ToUtf8(std::string_view bytes);
/// A text file's bytes as UTF-8, without a byte order mark and with plain line ends. UTF-16 with a mark is converted.
std::string textFromFile(std::string_view bytes);

/// Escapes whatever could steer a terminal or disguise a name: controls, direction marks and invalid UTF-8.
std::string printable(std::string_view text);

} // namespace tare
