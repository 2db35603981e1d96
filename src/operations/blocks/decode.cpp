#include "operations/blocks/decode.h"

#include "checkpoint/gather.h"
#include "operations/matrices.h"

#include <algorithm>

namespace tare {
namespace {

/// The fields of one block.
class Fields {
public:
    explicit Fields(const char* bytes) : m_bytes(bytes) {}

    [[nodiscard]] float half(std::size_t place) const
    {
        float value = 0;
        widen({DType::Float16, {m_bytes + place, 2}}, &value);
        return value;
    }

    [[nodiscard]] int byte(std::size_t place) const { return numberAt<std::uint8_t>(m_bytes, place); }
    [[nodiscard]] int signedByte(std::size_t place) const { return (byte(place) ^ 0x80) - 0x80; }

    /// Code `at` of a field that starts at `place`. In each run of `width` bytes, the lowest bits hold the first
    /// `width` codes, the next bits the next, and so on.
    template<unsigned bits, std::size_t width> [[nodiscard]] int code(std::size_t place, std::size_t at) const
    {
        constexpr std::size_t perRun = width * 8 / bits;
        return (byte(place + (at / perRun * width) + (at % width)) >> (at % perRun / width * bits)) & ((1 << bits) - 1);
    }

private:
    const char* m_bytes;
};

constexpr std::array nonLinearValues{-127, -104, -83, -65, -49, -35, -22, -10, 1, 13, 25, 38, 53, 69, 89, 113};

int nonLinear(int code)
{
    return nonLinearValues[static_cast<std::size_t>(code)];
}

/// `scaleOf` gives each sub-block's multiple of `unit`.
template<std::size_t count, std::size_t size, class Scale, class Code>
void fillScaled(float* out, float unit, const Scale& scaleOf, const Code& codeOf)
{
    for (std::size_t sub = 0; sub < count; ++sub) {
        const float step = unit * static_cast<float>(scaleOf(sub));
        for (std::size_t at = sub * size; at < (sub + 1) * size; ++at)
            out[at] = step * static_cast<float>(codeOf(at));
    }
}

template<class Code> void fillSmall(float* out, const Fields& block, const Code& codeOf)
{
    fillScaled<1, 32>(out, block.half(0), [](std::size_t /*sub*/) { return 1; }, codeOf);
}

void shift(float* out, std::size_t count, float offset)
{
    std::transform(out, out + count, out, [offset](float value) { return value + offset; });
}

template<class Code> void fillWithMinimums(float* out, const Fields& block, const Code& codeOf)
{
    const auto sixBits = [&](std::size_t which, std::size_t sub) {
        const int first = block.byte(4 + (4 * which) + (sub % 4));
        return sub < 4 ? first & 63 : (first >> 6 << 4) | ((block.byte(8 + sub) >> (4 * which)) & 15);
    };
    fillScaled<8, 32>(out, block.half(0), [&](std::size_t sub) { return sixBits(0, sub); }, codeOf);
    for (std::size_t sub = 0; sub < 8; ++sub)
        shift(out + (sub * 32), 32, -(block.half(2) * static_cast<float>(sixBits(1, sub))));
}

void decodeSmall(DType type, const Fields& b, float* out)
{
    using At = std::size_t;
    switch (type) {
    case DType::Q4Zero: fillSmall(out, b, [&](At at) { return b.code<4, 16>(2, at) - 8; }); break;
    case DType::Q4One: fillSmall(out, b, [&](At at) { return b.code<4, 16>(4, at); }); break;
    case DType::Q5Zero:
        fillSmall(out, b, [&](At at) { return b.code<4, 16>(6, at) + (16 * b.code<1, 1>(2, at)) - 16; });
        break;
    case DType::Q5One:
        fillSmall(out, b, [&](At at) { return b.code<4, 16>(8, at) + (16 * b.code<1, 1>(4, at)); });
        break;
    case DType::Iq4Nl: fillSmall(out, b, [&](At at) { return nonLinear(b.code<4, 16>(2, at)); }); break;
    default: fillSmall(out, b, [&](At at) { return b.signedByte(2 + at); });
    }
    if (type == DType::Q4One || type == DType::Q5One)
        shift(out, 32, b.half(2));
}

void decodeLarge(DType type, const Fields& b, float* out)
{
    using At = std::size_t;
    switch (type) {
    case DType::Q2K:
        fillScaled<16, 16>(
            out, b.half(80), [&](At sub) { return b.byte(sub) & 15; }, [&](At at) { return b.code<2, 32>(16, at); });
        for (At sub = 0; sub < 16; ++sub)
            shift(out + (sub * 16), 16, -(b.half(82) * static_cast<float>(b.byte(sub) >> 4)));
        break;
    case DType::Q3K:
        fillScaled<16, 16>(
            out, b.half(108), [&](At sub) { return b.code<4, 8>(96, sub) + (16 * b.code<2, 4>(104, sub)) - 32; },
            [&](At at) { return b.code<2, 32>(32, at) + (4 * b.code<1, 32>(0, at)) - 4; });
        break;
    case DType::Q4K: fillWithMinimums(out, b, [&](At at) { return b.code<4, 32>(16, at); }); break;
    case DType::Q5K:
        fillWithMinimums(out, b, [&](At at) { return b.code<4, 32>(48, at) + (16 * b.code<1, 32>(16, at)); });
        break;
    case DType::Q6K:
        fillScaled<16, 16>(
            out, b.half(208), [&](At sub) { return b.signedByte(192 + sub); },
            [&](At at) { return b.code<4, 64>(0, at) + (16 * b.code<2, 32>(128, at)) - 32; });
        break;
    default:
        fillScaled<8, 32>(
            out, b.half(0), [&](At sub) { return b.code<4, 1>(4, sub) + (16 * b.code<2, 1>(2, sub)) - 32; },
            [&](At at) { return nonLinear(b.code<4, 16>(8, at)); });
    }
}

} // namespace

bool canDecode(DType type)
{
    using enum DType;
    return std::ranges::contains(
        std::array{Q4Zero, Q4One, Q5Zero, Q5One, Q8Zero, Q2K, Q3K, Q4K, Q5K, Q6K, Iq4Nl, Iq4Xs}, type);
}

Tensor decoded(const Tensor& tensor)
{
    return canDecode(tensor.dtype) ? computed(BlockDecoding{tensor}) : tensor;
}

void decodeBlocks(DType type, std::span<const char> bytes, float* out)
{
    const DTypeInfo& layout = info(type);
    for (std::size_t at = 0; at < bytes.size(); at += layout.width, out += layout.blockValues)
        (layout.blockValues == 32 ? decodeSmall : decodeLarge)(type, Fields(&bytes[at]), out);
}

void BlockDecoding::compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const
{
    const DTypeInfo& layout = info(blocks.dtype);
    fillByUnits(first, out, layout.blockValues, [&](std::uint64_t firstBlock, std::uint64_t count) {
        std::vector<char> bytes(count * layout.width);
        readElements(blocks, firstBlock * layout.blockValues, bytes, context);
        Floats values(count * layout.blockValues);
        decodeBlocks(blocks.dtype, bytes, values.all().data());
        return values;
    });
}

} // namespace tare
