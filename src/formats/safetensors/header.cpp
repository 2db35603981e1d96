#include "formats/safetensors/header.h"

#include "base/pastlimit.h"
#include "formats/bytes.h"

#include <nlohmann/json.hpp>

#include <unordered_set>

namespace tare {
namespace {

Error invalidHeader(std::size_t position)
{
    return damaged(
        Text::tr("Its safetensors header is not valid JSON, at byte %1.").with(safetensorsLengthBytes + position));
}

Error listedTwice(std::string_view name)
{
    return damaged(Text::tr("Its safetensors header lists \"%1\" twice.").with(name));
}

/// Takes the header as it is parsed. A tree of it would cost more than all else in listing a file.
class HeaderReader final : public nlohmann::json_sax<nlohmann::json> {
public:
    SafetensorsHeader header;

    bool null() override { return m_depth == 1 && m_isMetadata ? true : other(); }
    bool boolean(bool /*flag*/) override { return other(); }
    bool number_integer(number_integer_t number) override { return number == 0 ? number_unsigned(0) : other(); }
    bool number_float(number_float_t /*number*/, const string_t& /*text*/) override { return other(); }
    bool binary(binary_t& /*bytes*/) override { return false; }

    bool number_unsigned(number_unsigned_t number) override
    {
        if (m_depth != 3 || !m_list || !std::in_range<std::int64_t>(number))
            return other();
        m_list->numbers.push_back(number);
        return true;
    }

    bool string(string_t& text) override
    {
        if (m_depth == 2 && m_isMetadata)
            header.metadata[m_field] = text;
        else if (m_depth == 2 && m_field == "dtype")
            m_type = text;
        else
            other();
        return true;
    }

    bool key(string_t& text) override
    {
        if (m_depth == 1)
            beginEntry(text);
        else if (m_depth == 2)
            beginField(text);
        return true;
    }

    bool start_object(std::size_t /*size*/) override { return (m_depth < 2 || other()) && descend(); }

    bool start_array(std::size_t /*size*/) override
    {
        if (m_depth == 2 && m_list)
            m_list->isWhole = true;
        else
            other();
        return descend();
    }

    bool end_object() override { return --m_depth != 1 || m_isMetadata || endEntry(); }

    bool end_array() override
    {
        --m_depth;
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const nlohmann::json::exception& /*error*/) override
    {
        throw invalidHeader(position);
    }

private:
    struct List {
        Shape numbers;
        bool isWhole = false;
    };

    bool descend()
    {
        if (++m_depth > limits::nesting)
            throw nestedTooDeeply();
        return true;
    }

    void beginEntry(const std::string& name)
    {
        m_isMetadata = name == "__metadata__";
        if (m_isMetadata && std::exchange(m_hasMetadata, true))
            throw listedTwice(name);
        m_name = name;
        m_type.clear();
        m_shape.isWhole = m_offsets.isWhole = false;
        m_list = nullptr;
    }

    void beginField(const std::string& field)
    {
        m_field = field;
        m_list = nullptr;
        if (!m_isMetadata && (field == "shape" || field == "data_offsets")) {
            m_list = field == "shape" ? &m_shape : &m_offsets;
            m_list->numbers.clear();
            m_list->isWhole = false;
        }
    }

    /// A value of a kind that has no meaning at its place. Only a field that the format does not define may have one.
    bool other()
    {
        if (m_depth == 0)
            throw invalidHeader(1);
        if (m_isMetadata)
            throw damaged(Text::tr("The metadata in its safetensors header is not a map of strings."));
        if (m_list)
            m_list->isWhole = false;
        if (m_depth == 2 && m_field == "dtype")
            m_type.clear();
        return m_depth > 1 || endEntry();
    }

    [[nodiscard]] const Shape& numbersOf(const List& list, std::string_view field) const
    {
        if (!list.isWhole) {
            throw damaged(
                Text::tr("Its safetensors header gives \"%1\" no list of whole numbers as %2.").with(m_name, field));
        }
        return list.numbers;
    }

    bool endEntry()
    {
        const auto dtype = findDType(&DTypeInfo::safetensors, m_type);
        if (!dtype) {
            throw Error(Error::Code::Unsupported,
                        Text::tr("Its safetensors header gives \"%1\" the dtype \"%2\", which PyTorch lacks.")
                            .with(m_name, m_type),
                        Text::tr("Use the program that wrote it, or try a newer Tare."));
        }
        Shape shape = numbersOf(m_shape, "shape");
        const Shape& offsets = numbersOf(m_offsets, "data_offsets");
        if (*dtype == DType::Float4x2) { // safetensors counts the values, PyTorch their pairs
            if (shape.empty() || shape.back() % 2 != 0)
                throw damaged(Text::tr("The 4-bit tensor \"%1\" does not fill whole bytes.").with(m_name));
            shape.back() /= 2;
        }
        const std::uint64_t bytes = bytesOf(*dtype, elementsOf(shape));
        if (offsets.size() != 2 || offsets[1] != checkedAdd(offsets[0], bytes)) {
            throw damaged(
                Text::tr("Its safetensors header gives \"%1\" offsets that do not match the %2 bytes of its shape.")
                    .with(m_name, bytes));
        }
        if (header.entries.size() == limits::tensors)
            throw tooManyTensors();
        header.entries.push_back({std::move(m_name), *dtype, std::move(shape), offsets[0], offsets[1]});
        return true;
    }

    std::size_t m_depth = 0;
    bool m_isMetadata = false;
    bool m_hasMetadata = false;
    std::string m_name;
    std::string m_field;
    std::string m_type;
    List m_shape;
    List m_offsets;
    /// That of the field, if it has one.
    List* m_list = nullptr;
};

} // namespace

SafetensorsHeader parseSafetensorsHeader(std::string_view text)
{
    if (text.contains('\0')) // the parser would take it for the end
        throw invalidHeader(text.find('\0') + 1);
    HeaderReader reader;
    nlohmann::json::sax_parse(text, &reader);
    std::unordered_set<std::string_view> names(reader.header.entries.size());
    for (const SafetensorsHeader::Entry& entry : reader.header.entries) {
        if (!names.insert(entry.name).second)
            throw listedTwice(entry.name);
    }
    return std::move(reader.header);
}

} // namespace tare
