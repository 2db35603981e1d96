#pragma once

#include "checkpoint/checkpoint.h"
#include "formats/bytes.h"

namespace tare {

/// The values of GGUF's metadata.

enum class GgufType : std::uint8_t { U8, I8, U16, I16, U32, I32, F32, Bool, String, Array, U64, I64, F64 };

/// Reads a type, and a value of that type.
TypedValue readTypedValue(Cursor& cursor);
std::string readGgufString(Cursor& cursor);
void appendGgufString(std::string& out, std::string_view text);

/// A text as it is, a number as Python prints it, a short array as JSON, and a long one by its length.
std::string textOf(const TypedValue& value);
Metadata asText(const TypedMetadata& metadata);
/// Null if there is no such key.
const TypedValue* findValue(const TypedMetadata& metadata, std::string_view key);
/// Nothing unless it is a whole number from 0 on. Takes null.
std::optional<std::uint64_t> countIn(const TypedValue* value);
/// Empty unless it is an array of such numbers. Takes null.
Shape countsIn(const TypedValue* value);

TypedValue typed(std::string_view text);
TypedValue typed(std::uint32_t number);
TypedValue typed(float number);
TypedValue typedFlag(bool flag);
TypedValue typed(const std::vector<std::string>& texts);
TypedValue typed(const std::vector<std::int32_t>& numbers);
TypedValue typed(const std::vector<float>& numbers);
/// What `text` means as a value of the same type as `old`; an array is given as JSON. Nothing if it is no such value.
std::optional<TypedValue> typedLike(const TypedValue& old, const std::string& text);
/// "u32", "array of string".
std::string typeNameOf(const TypedValue& value);

} // namespace tare
