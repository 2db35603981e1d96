#include "formats/safetensors/header.h"

#include "base/pastlimit.h"

#include <simdjson.h>

#include <memory_resource>
#include <unordered_set>
#include <utility>

namespace tare {
namespace {

// simdjson, because with 100,000 tensors the header is most of the work: nlohmann/json takes six times as long.
using Element = simdjson::dom::element;

Error listedTwice(std::string_view name)
{
    return damaged(Text::tr("Its safetensors header lists \"%1\" twice.").with(name));
}

Metadata metadataIn(Element element)
{
    const auto notAMap = [] {
        return damaged(Text::tr("The metadata in its safetensors header is not a map of strings."));
    };
    Metadata metadata;
    if (element.is_null())
        return metadata;
    if (!element.is_object())
        throw notAMap();
    for (const auto& [key, value] : simdjson::dom::object(element)) {
        if (!value.is_string())
            throw notAMap();
        metadata[std::string(key)] = std::string_view(value);
    }
    return metadata;
}

Shape numbersIn(Element entry, std::string_view field, std::string_view name)
{
    const auto notAList = [&] {
        return damaged(
            Text::tr("Its safetensors header gives \"%1\" no list of whole numbers as %2.").with(name, field));
    };
    simdjson::dom::array list;
    if (entry[field].get(list) != simdjson::SUCCESS)
        throw notAList();
    Shape numbers;
    for (const Element item : list) {
        if (!item.is_int64() || item.get_int64().value() < 0)
            throw notAList();
        if (numbers.size() == limits::dimensions)
            throw tooManyDimensions();
        numbers.push_back(item.get_uint64().value());
    }
    return numbers;
}

DType dtypeIn(Element entry, std::string_view name)
{
    std::string_view word;
    const auto dtype =
        entry["dtype"].get(word) == simdjson::SUCCESS ? findDType(&DTypeInfo::safetensors, word) : std::nullopt;
    if (!dtype) {
        throw Error(
            Error::Code::Unsupported,
            Text::tr("Its safetensors header gives \"%1\" the dtype \"%2\", which PyTorch lacks.").with(name, word),
            Text::tr("Use the program that wrote it, or try a newer Tare."));
    }
    return *dtype;
}

/// The safetensors library refuses that, and other readers would each take another of the two.
void requireDistinctFields(Element entry, std::string_view name)
{
    for (const std::string_view field : {"dtype", "shape", "data_offsets"}) {
        int count = 0;
        for (const auto& pair : simdjson::dom::object(entry))
            count += pair.key == field ? 1 : 0;
        if (count > 1)
            throw listedTwice(std::string(name).append("/").append(field));
    }
}

SafetensorsHeader::Entry entryIn(Element element, std::string_view name)
{
    const DType dtype = dtypeIn(element, name);
    Shape shape = numbersIn(element, "shape", name);
    const Shape offsets = numbersIn(element, "data_offsets", name);
    if (simdjson::dom::object(element).size() > 3)
        requireDistinctFields(element, name);
    if (dtype == DType::Float4x2) { // safetensors counts the values, PyTorch their pairs
        if (shape.empty() || shape.back() % 2 != 0)
            throw damaged(Text::tr("The 4-bit tensor \"%1\" does not fill whole bytes.").with(name));
        shape.back() /= 2;
    }
    const std::uint64_t bytes = bytesOf(dtype, elementsOf(shape));
    if (offsets.size() != 2 || offsets[1] != checkedAdd(offsets[0], bytes)) {
        throw damaged(
            Text::tr("Its safetensors header gives \"%1\" offsets that do not match the %2 bytes of its shape.")
                .with(name, bytes));
    }
    return {std::string(name), dtype, std::move(shape), offsets[0], offsets[1]};
}

simdjson::dom::document parsed(const std::string& text)
{
    simdjson::dom::parser parser;
    simdjson::dom::document document;
    simdjson::error_code error = parser.allocate(text.size(), limits::nesting);
    if (error == simdjson::SUCCESS)
        error = parser.parse_into_document(document, text).error();
    if (error == simdjson::MEMALLOC)
        throw std::bad_alloc();
    if (error == simdjson::DEPTH_ERROR)
        throw nestedTooDeeply();
    if (error != simdjson::SUCCESS || !document.root().is_object())
        throw damaged(Text::tr("Its safetensors header is not valid JSON."));
    return document;
}

} // namespace

SafetensorsHeader parseSafetensorsHeader(std::string text)
{
    const simdjson::dom::document document = parsed(std::exchange(text, {}));
    const simdjson::dom::object root(document.root());
    if (root.size() > limits::tensors + 1)
        throw tooManyTensors();
    SafetensorsHeader header;
    header.entries.reserve(root.size());
    std::pmr::monotonic_buffer_resource memory;
    std::pmr::unordered_set<std::string_view> names(root.size(), &memory);
    for (const auto& [name, value] : root) {
        if (!names.insert(name).second)
            throw listedTwice(name);
        if (name == "__metadata__")
            header.metadata = metadataIn(value);
        else
            header.entries.push_back(entryIn(value, name));
    }
    return header;
}

} // namespace tare
