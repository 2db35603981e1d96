#include "formats/torch/filters.h"

#include "formats/bytes.h"

#include <algorithm>
#include <functional>
#include <vector>

namespace tare {
namespace {

/// Edits each element in place. Tensors read whole elements, so no read splits one.
class ElementFilter final : public Source {
public:
    using Edit = std::function<void(std::span<char>)>;
    ElementFilter(SourcePtr source, std::size_t width, Edit edit)
        : Source(source->size()), m_source(std::move(source)), m_width(width), m_edit(std::move(edit))
    {
    }

private:
    void fill(std::uint64_t offset, std::span<char> out, const ReadContext& context) const override
    {
        m_source->read(offset, out, context);
        for (std::size_t at = 0; at + m_width <= out.size(); at += m_width)
            m_edit(out.subspan(at, m_width));
    }

    SourcePtr m_source;
    std::size_t m_width;
    Edit m_edit;
};

void flipSignBit(std::span<char> number)
{
    number.back() = static_cast<char>(number.back() ^ '\x80');
}

void negateInteger(std::span<char> number)
{
    std::string bytes;
    appendLittleEndian(bytes, 0 - littleEndian({number.data(), number.size()}), number.size());
    std::ranges::copy(bytes, number.begin());
}

constexpr std::uint64_t latin1Stride = 65536;

char takeLatin1(Cursor& cursor)
{
    const auto lead = static_cast<unsigned char>(cursor.byte());
    if (lead < 0x80)
        return static_cast<char>(lead);
    if (lead != 0xC2 && lead != 0xC3)
        throw damaged(Text::tr("A string of bytes in its pickle is malformed."));
    return static_cast<char>((unsigned{lead} << 6U) | (static_cast<unsigned char>(cursor.byte()) & 0x3FU));
}

class Latin1Source final : public Source {
public:
    Latin1Source(SourcePtr utf8, std::uint64_t size, std::vector<std::uint64_t> starts)
        : Source(size), m_utf8(std::move(utf8)), m_starts(std::move(starts))
    {
    }

private:
    void fill(std::uint64_t offset, std::span<char> out, const ReadContext& /*context*/) const override
    {
        Cursor cursor(m_utf8, m_starts[offset / latin1Stride]);
        for (std::uint64_t skipped = 0; skipped < offset % latin1Stride; ++skipped)
            takeLatin1(cursor);
        for (char& byte : out)
            byte = takeLatin1(cursor);
    }

    SourcePtr m_utf8;
    std::vector<std::uint64_t> m_starts; ///< where every latin1Stride-th byte is spelt
};

} // namespace

SourcePtr byteSwapped(SourcePtr source, DType dtype)
{
    return std::make_shared<ElementFilter>(std::move(source), scalarWidthOf(dtype),
                                           [](std::span<char> number) { std::ranges::reverse(number); });
}

SourcePtr signFlipped(SourcePtr source, DType dtype, bool conjugate, bool negate)
{
    if (isComplex(dtype)) {
        return std::make_shared<ElementFilter>(std::move(source), widthOf(dtype), [=](std::span<char> element) {
            if (negate)
                flipSignBit(element.first(element.size() / 2));
            if (negate != conjugate)
                flipSignBit(element);
        });
    }
    if (!negate)
        return source;
    return std::make_shared<ElementFilter>(std::move(source), widthOf(dtype),
                                           isFloat(dtype) ? flipSignBit : negateInteger);
}

SourcePtr latin1Decoded(SourcePtr utf8)
{
    std::vector<std::uint64_t> starts;
    std::uint64_t size = 0;
    for (Cursor cursor(utf8); cursor.remaining() > 0; ++size) {
        if (size % latin1Stride == 0)
            starts.push_back(cursor.position());
        takeLatin1(cursor);
    }
    return std::make_shared<Latin1Source>(std::move(utf8), size, std::move(starts));
}

} // namespace tare
