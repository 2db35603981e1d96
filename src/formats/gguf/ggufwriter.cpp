#include "formats/gguf/gguf.h"
#include "formats/gguf/values.h"

namespace tare {
namespace {

const auto* ggmlTypeOf(DType dtype)
{
    return std::ranges::find(ggmlTypes, dtype, [](const auto& row) { return row.first; });
}

class GgufWriter final : public Writer {
public:
    explicit GgufWriter(const Draft& draft) : m_draft(draft), m_alignment(alignmentOf(draft.typedMetadata))
    {
        for (const auto& [key, value] : pairsOf(draft.root()))
            m_order.push_back(draft.placements.at(value).segment);
    }

    [[nodiscard]] const std::vector<std::size_t>& order() const override { return m_order; }

    std::string begin() override
    {
        constexpr std::uint64_t version = 3;
        std::string header = "GGUF";
        appendLittleEndian(header, version, 4);
        appendLittleEndian(header, m_order.size(), 8);
        appendLittleEndian(header, m_draft.typedMetadata.size(), 8);
        for (const auto& [key, value] : m_draft.typedMetadata) {
            appendGgufString(header, key);
            appendLittleEndian(header, value.type, 4);
            header += value.bytes;
        }
        std::uint64_t offset = 0;
        for (const auto& [key, value] : pairsOf(m_draft.root())) {
            const Draft::Segment& segment = m_draft.segments[m_draft.placements.at(value).segment];
            appendGgufString(header, key->as<String>()->data);
            appendLittleEndian(header, value->tensor->shape.size(), 4);
            for (const std::uint64_t size : std::views::reverse(value->tensor->shape))
                appendLittleEndian(header, size, 8);
            appendLittleEndian(header, ggmlTypeOf(segment.dtype)->second, 4);
            appendLittleEndian(header, offset, 8);
            offset = checkedAdd(offset, segment.bytes() + paddingAfter(segment.bytes()));
        }
        return header.append(paddingAfter(header.size()), '\0');
    }

    std::string beforeSegment(std::size_t segment) override
    {
        m_padding.assign(paddingAfter(m_draft.segments[segment].bytes()), '\0');
        return {};
    }

    std::string afterSegment(std::uint32_t /*crc*/) override { return m_padding; }

private:
    [[nodiscard]] std::uint64_t paddingAfter(std::uint64_t bytes) const
    {
        return (m_alignment - (bytes % m_alignment)) % m_alignment;
    }

    const Draft& m_draft;
    std::uint64_t m_alignment;
    std::vector<std::size_t> m_order;
    std::string m_padding;
};

} // namespace

std::unique_ptr<Writer> makeGgufWriter(const Draft& draft)
{
    return std::make_unique<GgufWriter>(draft);
}

std::uint64_t ggufHeaderBytes(const TypedMetadata& metadata)
{
    std::uint64_t bytes = 4 + 4 + 8 + 8;
    for (const auto& [key, value] : metadata)
        bytes += 8 + key.size() + 4 + value.bytes.size();
    return bytes;
}

std::uint64_t ggufEntryBytes(std::string_view name, const Shape& shape)
{
    return 8 + name.size() + 4 + (8 * shape.size()) + 4 + 8;
}

std::optional<Error> unfitForGguf(const std::string& name, const Tensor& tensor)
{
    if (tensor.layout == Tensor::Layout::Strided &&
        (isFloat(tensor.dtype) || ggmlTypeOf(tensor.dtype) != ggmlTypes.end()))
        return std::nullopt;
    return Error(Error::Code::Unsupported, Text::tr("\"%1\" is a kind of tensor that GGUF cannot hold.").with(name),
                 Text::tr("Convert the model from before it was quantized, or leave the tensor out with {--exclude}."));
}

} // namespace tare
