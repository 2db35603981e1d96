#include "checkpoint/repr.h"

#include "base/strings.h"

#include <charconv>
#include <cmath>
#include <format>
#include <utility>

namespace tare {
namespace {

constexpr std::size_t longestKey = 4096;

std::string floatRepr(double number)
{
    if (!std::isfinite(number))
        return std::isnan(number) ? "nan" : std::format("{}", number);
    // The shortest digits that read back as the same number, in the notation that Python picks.
    const double size = std::abs(number);
    const bool fixed = size == 0 || (size >= 1e-4 && size < 1e16);
    std::array<char, 32> digits{};
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                       fixed ? std::chars_format::fixed : std::chars_format::scientific);
    const std::string text(digits.data(), written.ptr);
    return fixed && !text.contains('.') ? text + ".0" : text;
}

std::string stringRepr(const String& string)
{
    const bool isBytes = string.kind == String::Kind::Bytes;
    const char quote = string.data.contains('\'') && !string.data.contains('"') ? '"' : '\'';
    std::string text = isBytes ? "b" : "";
    text += quote;
    for (const char c : decodedText(string.kind, string.data)) {
        const auto byte = static_cast<unsigned char>(c);
        if (const auto at = std::string_view("\t\n\r").find(c); at != std::string_view::npos)
            text.append({'\\', "tnr"[at]});
        else if (c == quote || c == '\\')
            text.append({'\\', c});
        else if (byte < 0x20 || byte == 0x7F || (isBytes && byte > 0x7F))
            text += std::format("\\x{:02x}", byte);
        else
            text += c;
    }
    return text + quote;
}

bool appendRepr(std::string& text, const Node& node);

bool appendTuple(std::string& text, const Sequence& tuple)
{
    text += '(';
    std::string_view between;
    for (const Node* item : tuple.items) {
        text += std::exchange(between, ", ");
        if (!appendRepr(text, *item))
            return false;
    }
    text += tuple.items.size() == 1 ? ",)" : ")";
    return true;
}

bool appendRepr(std::string& text, const Node& node)
{
    if (node.tensor || text.size() > longestKey)
        return false;
    if (const auto* sequence = node.as<Sequence>())
        return sequence->kind == Sequence::Kind::Tuple && appendTuple(text, *sequence);
    if (node.as<None>())
        text += "None";
    else if (const auto* flag = node.as<bool>())
        text += *flag ? "True" : "False";
    else if (const auto* integer = node.as<std::int64_t>())
        text += std::to_string(*integer);
    else if (const auto* number = node.as<double>())
        text += floatRepr(*number);
    else if (const auto* string = node.as<String>(); string && !string->stored)
        text += stringRepr(*string);
    else
        return false;
    return true;
}

} // namespace

std::string decodedText(String::Kind kind, std::string_view data)
{
    return kind == String::Kind::Python2 && !isValidUtf8(data) ? latin1ToUtf8(data) : std::string(data);
}

std::optional<std::string> plainKeyText(const Node& key)
{
    if (const auto text = textOf(&key))
        return decodedText(key.as<String>()->kind, *text);
    std::string text;
    return appendRepr(text, key) ? std::optional(text) : std::nullopt;
}

} // namespace tare
