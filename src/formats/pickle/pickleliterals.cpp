#include "formats/pickle/pickleliterals.h"

#include "base/numbers.h"
#include "base/strings.h"
#include "formats/bytes.h"

#include <charconv>
#include <cmath>
#include <limits>

namespace tare::literals {
namespace {

constexpr std::size_t mostDigits = 4300; // Python's own limit; conversion takes quadratic time

template<class Number> std::optional<Number> parseWhole(std::string_view text, int base = 10)
{
    Number number{};
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(std::to_address(text.begin()), end, number, base);
    return result.ec == std::errc() && result.ptr == end ? std::optional(number) : std::nullopt;
}

std::optional<std::uint32_t> takeDigits(std::string_view& text, std::size_t count, int base)
{
    if (text.size() < count)
        return std::nullopt;
    const std::string_view digits = text.substr(0, count);
    text.remove_prefix(count);
    return parseWhole<std::uint32_t>(digits, base);
}

void multiplyAndAdd(std::string& bytes, unsigned factor, unsigned carry)
{
    for (char& byte : bytes) {
        carry += static_cast<unsigned char>(byte) * factor;
        byte = static_cast<char>(carry & 0xFFU);
        carry >>= 8U;
    }
}

/// What follows a backslash.
bool takeEscape(std::string_view& text, std::string& out)
{
    constexpr std::string_view letters = "\\'\"abfnrtv";
    constexpr std::string_view meanings = "\\'\"\a\b\f\n\r\t\v";
    const std::size_t octalDigits = std::min({text.find_first_not_of("01234567"), text.size(), std::size_t{3}});
    std::optional<std::uint32_t> byte;
    if (text.empty())
        return false;
    if (octalDigits > 0) {
        byte = takeDigits(text, octalDigits, 8);
    } else if (text.front() == 'x') {
        text.remove_prefix(1);
        byte = takeDigits(text, 2, 16);
    } else if (const std::size_t at = letters.find(text.front()); at != std::string_view::npos) {
        text.remove_prefix(1);
        byte = static_cast<unsigned char>(meanings[at]);
    } else {
        byte = '\\';
    }
    out += static_cast<char>(byte.value_or(0));
    return byte.has_value();
}

} // namespace

Node::Value integerFromBytes(std::string bytes)
{
    const auto signByte = [&bytes](std::size_t at) { return (bytes[at] & '\x80') != 0 ? '\xFF' : '\0'; };
    while (bytes.size() > 1 && bytes.back() == signByte(bytes.size() - 2))
        bytes.pop_back();
    if (bytes.size() > sizeof(std::int64_t))
        return BigInt{std::move(bytes)};
    bytes.resize(sizeof(std::int64_t), bytes.empty() ? '\0' : signByte(bytes.size() - 1));
    return static_cast<std::int64_t>(littleEndian(bytes));
}

std::optional<Node::Value> decimalInteger(std::string_view text)
{
    if (const auto number = parseWhole<std::int64_t>(text))
        return *number;
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative ? 1 : 0);
    if (text.empty() || text.size() > mostDigits || text.find_first_not_of("0123456789") != std::string_view::npos)
        return std::nullopt;
    std::string bytes((text.size() / 2) + 2, '\0');
    for (const char digit : text)
        multiplyAndAdd(bytes, 10, static_cast<unsigned>(digit - '0'));
    if (negative) {
        for (char& byte : bytes)
            byte = static_cast<char>(~byte);
        multiplyAndAdd(bytes, 1, 1);
    }
    return integerFromBytes(std::move(bytes));
}

// Not std::from_chars: on most versions of macOS, it reads only integers.
std::optional<double> decimalFloat(std::string_view text)
{
    const bool negative = text.starts_with('-');
    const std::string rest = lowerCase(text.substr(negative ? 1 : 0));
    if (isOneOf(rest, {"inf", "infinity", "nan"})) {
        using Limits = std::numeric_limits<double>;
        return std::copysign(rest == "nan" ? Limits::quiet_NaN() : Limits::infinity(), negative ? -1.0 : 1.0);
    }
    const bool isBare = !text.starts_with('+') && rest.find_first_not_of("0123456789.e+-") == std::string::npos;
    return isBare ? finiteNumber(text) : std::nullopt;
}

std::optional<std::string> quotedString(std::string_view text)
{
    if (text.size() < 2 || text.front() != text.back() || (text.front() != '\'' && text.front() != '"'))
        return std::nullopt;
    text = text.substr(1, text.size() - 2);
    std::string bytes;
    while (!text.empty()) {
        const char c = text.front();
        text.remove_prefix(1);
        if (c != '\\')
            bytes += c;
        else if (!takeEscape(text, bytes))
            return std::nullopt;
    }
    return bytes;
}

std::optional<std::string> rawUnicode(std::string_view text)
{
    std::string utf8;
    while (!text.empty()) {
        if (text.starts_with("\\u") || text.starts_with("\\U")) {
            const std::size_t digits = text[1] == 'u' ? 4 : 8;
            text.remove_prefix(2);
            const auto point = takeDigits(text, digits, 16);
            if (!point || *point > 0x10FFFF)
                return std::nullopt;
            appendCodePoint(utf8, *point);
        } else {
            const std::size_t length = text.starts_with("\\\\") ? 2 : 1;
            utf8 += latin1ToUtf8(text.substr(0, length));
            text.remove_prefix(length);
        }
    }
    return utf8;
}

} // namespace tare::literals
