#include "formats/gguf/values.h"

#include "base/json.h"
#include "base/limits.h"
#include "base/numbers.h"
#include "base/strings.h"
#include "formats/json.h"

#include <bit>
#include <charconv>
#include <format>

namespace tare {
namespace {

struct ScalarType {
    std::string_view name;
    std::size_t width = 0; ///< 0 for a string and an array
    bool isSigned = false;
};

// By GgufType.
constexpr auto scalarTypes = std::to_array<ScalarType>({{"u8", 1},
                                                        {"i8", 1, true},
                                                        {"u16", 2},
                                                        {"i16", 2, true},
                                                        {"u32", 4},
                                                        {"i32", 4, true},
                                                        {"f32", 4},
                                                        {"bool", 1},
                                                        {"string"},
                                                        {"array"},
                                                        {"u64", 8},
                                                        {"i64", 8, true},
                                                        {"f64", 8}});
constexpr std::size_t arrayHeadBytes = 12;

const ScalarType& rowOf(GgufType type)
{
    return scalarTypes[std::to_underlying(type)];
}

GgufType typeOf(const TypedValue& value)
{
    return static_cast<GgufType>(value.type);
}

GgufType readGgufType(Cursor& cursor)
{
    const std::uint64_t type = cursor.number(4);
    if (type >= scalarTypes.size())
        throw damaged(Text::tr("Its GGUF metadata has a value of the unknown type %1.").with(type));
    return static_cast<GgufType>(type);
}

std::string takeFromHeader(Cursor& cursor, std::uint64_t size)
{
    if (size <= cursor.remaining() && cursor.position() + size > limits::ggufHeaderBytes)
        throw pastLimit(Text::tr("Its GGUF header is larger than %1.").with(formatBytes(limits::ggufHeaderBytes)));
    return cursor.take(size);
}

void appendItems(std::string& out, Cursor& cursor, GgufType type, std::uint64_t count)
{
    if (type == GgufType::Array)
        throw damaged(Text::tr("Its GGUF metadata has an array of arrays, which no program loads."));
    if (type != GgufType::String)
        out += takeFromHeader(cursor, checkedMultiply(count, rowOf(type).width));
    for (std::uint64_t at = 0; type == GgufType::String && at < count; ++at)
        appendGgufString(out, readGgufString(cursor));
}

std::int64_t signedIn(std::string_view bytes)
{
    const std::size_t unused = 64 - (8 * bytes.size());
    return static_cast<std::int64_t>(littleEndian(bytes) << unused) >> unused;
}

std::string scalarText(GgufType type, std::string_view bytes)
{
    const std::uint64_t bits = type == GgufType::String ? 0 : littleEndian(bytes);
    switch (type) {
    case GgufType::String: return std::string(bytes.substr(8));
    case GgufType::Bool: return bits != 0 ? "true" : "false";
    case GgufType::F32: return std::format("{}", std::bit_cast<float>(static_cast<std::uint32_t>(bits)));
    case GgufType::F64: return std::format("{}", std::bit_cast<double>(bits));
    default: return rowOf(type).isSigned ? std::to_string(signedIn(bytes)) : std::to_string(bits);
    }
}

GgufType itemTypeOf(const TypedValue& array)
{
    return static_cast<GgufType>(array.bytes.front());
}

std::vector<TypedValue> itemsIn(const TypedValue& array)
{
    const GgufType type = itemTypeOf(array);
    std::vector<TypedValue> items;
    for (auto rest = std::string_view(array.bytes).substr(arrayHeadBytes); !rest.empty();) {
        const std::size_t size = type == GgufType::String ? 8 + littleEndian(rest.substr(0, 8)) : rowOf(type).width;
        items.push_back({std::to_underlying(type), std::string(rest.substr(0, size))});
        rest.remove_prefix(size);
    }
    return items;
}

TypedValue startOfArray(GgufType type, std::size_t count)
{
    TypedValue array{std::to_underlying(GgufType::Array), {}};
    appendLittleEndian(array.bytes, std::to_underlying(type), 4);
    appendLittleEndian(array.bytes, count, 8);
    return array;
}

TypedValue numberValue(GgufType type, std::uint64_t bits)
{
    TypedValue value{std::to_underlying(type), {}};
    appendLittleEndian(value.bytes, bits, rowOf(type).width);
    return value;
}

template<class Number> std::optional<Number> wholeTextAs(std::string_view text)
{
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

std::optional<TypedValue> scalarFrom(GgufType type, const std::string& text)
{
    if (type == GgufType::String)
        return typed(text);
    if (type == GgufType::Bool)
        return isOneOf(lowerCase(text), {"true", "false"}) ? std::optional(typedFlag(lowerCase(text) == "true"))
                                                           : std::nullopt;
    if (type == GgufType::F32 || type == GgufType::F64) {
        const std::optional<double> number = finiteNumber(text);
        if (!number || (type == GgufType::F32 && std::abs(*number) > std::numeric_limits<float>::max()))
            return std::nullopt;
        return type == GgufType::F32 ? typed(static_cast<float>(*number))
                                     : numberValue(type, std::bit_cast<std::uint64_t>(*number));
    }
    const auto bits =
        rowOf(type).isSigned
            ? wholeTextAs<std::int64_t>(text).transform([](auto n) { return static_cast<std::uint64_t>(n); })
            : wholeTextAs<std::uint64_t>(text);
    const TypedValue value = numberValue(type, bits.value_or(0));
    const std::uint64_t kept =
        rowOf(type).isSigned ? static_cast<std::uint64_t>(signedIn(value.bytes)) : littleEndian(value.bytes);
    return bits == kept ? std::optional(value) : std::nullopt;
}

} // namespace

std::string readGgufString(Cursor& cursor)
{
    return takeFromHeader(cursor, littleEndian(takeFromHeader(cursor, 8)));
}

void appendGgufString(std::string& out, std::string_view text)
{
    appendLittleEndian(out, text.size(), 8);
    out += text;
}

TypedValue readTypedValue(Cursor& cursor)
{
    GgufType type = readGgufType(cursor);
    TypedValue value{std::to_underlying(type), {}};
    std::uint64_t count = 1;
    if (type == GgufType::Array) {
        type = readGgufType(cursor);
        count = cursor.number(8);
        value = startOfArray(type, count);
    }
    appendItems(value.bytes, cursor, type, count);
    return value;
}

std::string textOf(const TypedValue& value)
{
    constexpr std::uint64_t mostShown = 16;
    if (typeOf(value) != GgufType::Array)
        return scalarText(typeOf(value), value.bytes);
    if (const std::uint64_t count = littleEndian(std::string_view(value.bytes).substr(4, 8)); count > mostShown)
        return std::format("{}[{}]", rowOf(itemTypeOf(value)).name, count);
    std::vector<std::string> items;
    for (const TypedValue& item : itemsIn(value)) {
        const std::string text = textOf(item);
        items.push_back(typeOf(item) == GgufType::String ? jsonString(isValidUtf8(text) ? text : printable(text))
                                                         : text);
    }
    return "[" + join(items, ", ") + "]";
}

Metadata asText(const TypedMetadata& metadata)
{
    Metadata texts;
    for (const auto& [key, value] : metadata)
        texts[key] = textOf(value);
    return texts;
}

const TypedValue* findValue(const TypedMetadata& metadata, std::string_view key)
{
    const auto found = std::ranges::find(metadata, key, &TypedMetadata::value_type::first);
    return found == metadata.end() ? nullptr : &found->second;
}

std::optional<std::uint64_t> countIn(const TypedValue* value)
{
    return value && typeOf(*value) != GgufType::String ? wholeTextAs<std::uint64_t>(textOf(*value)) : std::nullopt;
}

Shape countsIn(const TypedValue* value)
{
    Shape counts;
    for (const TypedValue& item :
         value&& typeOf(*value) == GgufType::Array ? itemsIn(*value) : std::vector<TypedValue>()) {
        const std::optional<std::uint64_t> count = countIn(&item);
        if (!count)
            return {};
        counts.push_back(*count);
    }
    return counts;
}

TypedValue typed(std::string_view text)
{
    TypedValue value{std::to_underlying(GgufType::String), {}};
    appendGgufString(value.bytes, text);
    return value;
}

TypedValue typed(std::uint32_t number)
{
    return numberValue(GgufType::U32, number);
}

TypedValue typed(float number)
{
    return numberValue(GgufType::F32, std::bit_cast<std::uint32_t>(number));
}

TypedValue typedFlag(bool flag)
{
    return numberValue(GgufType::Bool, flag ? 1 : 0);
}

TypedValue typed(const std::vector<std::string>& texts)
{
    TypedValue array = startOfArray(GgufType::String, texts.size());
    for (const std::string& text : texts)
        appendGgufString(array.bytes, text);
    return array;
}

TypedValue typed(const std::vector<std::int32_t>& numbers)
{
    TypedValue array = startOfArray(GgufType::I32, numbers.size());
    for (const std::int32_t number : numbers)
        appendLittleEndian(array.bytes, static_cast<std::uint32_t>(number), 4);
    return array;
}

TypedValue typed(const std::vector<float>& numbers)
{
    TypedValue array = startOfArray(GgufType::F32, numbers.size());
    for (const float number : numbers)
        array.bytes += typed(number).bytes;
    return array;
}

std::optional<TypedValue> typedLike(const TypedValue& old, const std::string& text)
{
    if (typeOf(old) != GgufType::Array)
        return scalarFrom(typeOf(old), text);
    const OrderedJson list = parsedOrNull(text);
    TypedValue array = startOfArray(itemTypeOf(old), list.size());
    for (const OrderedJson& item : list) {
        const auto value = scalarFrom(itemTypeOf(old), item.is_string() ? item.get<std::string>() : item.dump());
        if (!value)
            return std::nullopt;
        array.bytes += value->bytes;
    }
    return list.is_array() ? std::optional(array) : std::nullopt;
}

std::string typeNameOf(const TypedValue& value)
{
    return typeOf(value) == GgufType::Array ? std::format("{}[]", rowOf(itemTypeOf(value)).name)
                                            : std::string(rowOf(typeOf(value)).name);
}

} // namespace tare
