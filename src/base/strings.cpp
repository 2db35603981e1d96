#include "base/strings.h"

#include <QString>
#include <array>

#include <QTextStream>
#include <bit>
#include <format>

namespace tare {
namespace {

bool isSurrogate(char32_t point)
{
    return point >= 0xD800 && point <= 0xDFFF;
}

bool isLayoutControl(char32_t point)
{
    return point == 0x061C || point == 0x200E || point == 0x200F || (point >= 0x2028 && point <= 0x202E) ||
           (point >= 0x2066 && point <= 0x2069);
}

} // namespace

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos; text.remove_prefix(end + 1))
        parts.push_back(text.substr(0, end));
    parts.push_back(text);
    return parts;
}

std::string lowerCase(std::string_view text)
{
    std::string result(text);
    for (char& c : result)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return result;
}

std::string toHex(std::string_view bytes)
{
    return QByteArrayView(bytes).toByteArray().toHex().toStdString();
}

std::optional<char32_t> takeCodePoint(std::string_view& utf8)
{
    if (utf8.empty())
        return std::nullopt;
    const auto lead = static_cast<unsigned char>(utf8.front());
    const auto length = static_cast<std::size_t>(std::countl_one(lead));
    if (length == 0) {
        utf8.remove_prefix(1);
        return lead;
    }
    if (length == 1 || length > 4 || length > utf8.size())
        return std::nullopt;
    char32_t point = lead & (0x7FU >> length);
    for (const char c : utf8.substr(1, length - 1)) {
        const auto byte = static_cast<unsigned char>(c);
        if ((byte & 0xC0U) != 0x80)
            return std::nullopt;
        point = (point << 6U) | (byte & 0x3FU);
    }
    constexpr std::array<char32_t, 5> smallest{0, 0, 0x80, 0x800, 0x10000};
    if (point < smallest[length] || point > 0x10FFFF)
        return std::nullopt;
    utf8.remove_prefix(length);
    return point;
}

void appendCodePoint(std::string& utf8, char32_t point)
{
    if (point < 0x80) {
        utf8 += static_cast<char>(point);
        return;
    }
    unsigned following = 1U + (point >= 0x800 ? 1U : 0U) + (point >= 0x10000 ? 1U : 0U);
    utf8 += static_cast<char>((0xFF80U >> following) | (point >> (6 * following)));
    while (following-- > 0)
        utf8 += static_cast<char>(0x80U | ((point >> (6 * following)) & 0x3FU));
}

bool isValidUtf8(std::string_view text)
{
    return QByteArrayView(text).isValidUtf8();
}

std::string latin1ToUtf8(std::string_view bytes)
{
    return QString::fromLatin1(bytes).toStdString();
}

std::string printable(std::string_view text)
{
    std::string result;
    while (!text.empty()) {
        const auto point = takeCodePoint(text);
        if (!point) {
            result += "\\x" + toHex(text.substr(0, 1));
            text.remove_prefix(1);
        } else if (*point < 0x20 || (*point >= 0x7F && *point < 0xA0)) {
            result += std::format("\\x{:02x}", static_cast<unsigned>(*point));
        } else if (isSurrogate(*point) || isLayoutControl(*point)) {
            result += std::format("\\u{:04x}", static_cast<unsigned>(*point));
        } else {
            appendCodePoint(result, *point);
        }
    }
    return result;
}

std::string textFromFile(std::string_view bytes)
{
    using namespace Qt::StringLiterals;
    const QByteArray data = QByteArrayView(bytes).toByteArray();
    return QTextStream(data).readAll().replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n').toStdString();
}

} // namespace tare
