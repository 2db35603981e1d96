#pragma once

#include "operations/blocks/encode.h"

#include <xsimd/xsimd.hpp>

#include <array>
#include <bit>
#include <cstring>

namespace tare {

/// Encodes blocks with the vectors of one architecture. A search has one sub-block in each lane, and no sum that
/// decides a byte goes across lanes. So the bytes do not depend on how many lanes there are.
template<class Arch> class BlockEncoder {
public:
    [[gnu::flatten]] EncodingError encode(DType type, const float* values, std::size_t count, char* out)
    {
        const DTypeInfo& layout = info(type);
        EncodingError total;
        for (std::size_t start = 0; start < count && m_fits; start += superValues) {
            const std::size_t end = count - start < superValues ? count : start + superValues;
            const float squares = sumOfSquares(values + start, end - start);
            m_fits = squares < largestSquares;
            m_errors = Floats(0);
            for (std::size_t at = start; at < end && m_fits; at += layout.blockValues, out += layout.width)
                encodeOne(type, values + at, out);
            total.squares += squares;
            total.errorSquares += xsimd::reduce_add(m_errors);
        }
        total.largestError = xsimd::reduce_max(m_largestError);
        total.fits = m_fits;
        return total;
    }

private:
    using Floats = xsimd::batch<float, Arch>;
    static constexpr std::size_t lanes = Floats::size;
    static constexpr std::size_t superValues = 256;
    /// Above what any scale can hold, and far enough below float32's limit that no sum overflows.
    static constexpr float largestSquares = 1e24F;

    /// For `lanes` sub-blocks: the first value of each, then the second, and so on.
    template<std::size_t size> using Columns = std::array<Floats, size>;

    /// A value is `step * code + offset`.
    struct Grid {
        Floats step;
        Floats offset;
    };

    void encodeOne(DType type, const float* values, char* out)
    {
        switch (type) {
        case DType::Q8Zero: encodeBytes(values, out); break;
        case DType::Q4Zero: encodeSmall<4, false>(values, out); break;
        case DType::Q4One: encodeSmall<4, true>(values, out); break;
        case DType::Q5Zero: encodeSmall<5, false>(values, out); break;
        case DType::Q5One: encodeSmall<5, true>(values, out); break;
        case DType::Q4K: encodeWithMinimums<4>(values, out); break;
        case DType::Q5K: encodeWithMinimums<5>(values, out); break;
        case DType::Q6K: encodeSixBits(values, out); break;
        default: m_fits = false;
        }
    }

    static float sumOfSquares(const float* values, std::size_t count)
    {
        Floats sum(0);
        for (std::size_t at = 0; at < count; at += lanes)
            sum += Floats::load_unaligned(values + at) * Floats::load_unaligned(values + at);
        return xsimd::reduce_add(sum);
    }

    /// Adding this leaves no bits for a fraction, so it rounds, and alike everywhere.
    static Floats nearest(Floats value, float lowest, float highest)
    {
        const Floats shift(0x1.8p23F);
        return (xsimd::min(xsimd::max(value, Floats(lowest)), Floats(highest)) + shift) - shift;
    }

    static Floats inverseOf(Floats step)
    {
        constexpr float tiny = 1e-30F;
        return xsimd::select(xsimd::abs(step) > Floats(tiny), Floats(1) / step, Floats(0));
    }

    /// Writes the nearest fp16, and returns its value. Among the smallest, where steps are coarse, it rounds away from
    /// zero: a scale that is too small would clip values.
    float putHalf(float value, char* out)
    {
        const auto bits = std::bit_cast<std::uint32_t>(value);
        const std::uint32_t size = bits & 0x7FFFFFFFU;
        constexpr std::uint32_t smallestNormal = 0x38800000;
        constexpr std::uint32_t overflowsFrom = 0x477FF000;
        constexpr std::uint32_t rebias = 0x38000000;
        m_fits = m_fits && size < overflowsFrom;
        std::uint32_t half = (size - rebias + 0xFFFU + ((size >> 13U) & 1U)) >> 13U;
        auto stored = std::bit_cast<float>((half << 13U) + rebias);
        if (size < smallestNormal || size >= overflowsFrom) {
            const float steps = size < smallestNormal ? std::bit_cast<float>(size) * 0x1p24F : 0;
            half = static_cast<std::uint32_t>(steps);
            half += static_cast<float>(half) < steps ? 1U : 0U;
            stored = static_cast<float>(half) * 0x1p-24F;
        }
        const auto withSign = static_cast<std::uint16_t>(half | (value < 0 ? 0x8000U : 0U));
        std::memcpy(out, &withSign, sizeof withSign);
        return value < 0 ? -stored : stored;
    }

    /// Gives `size` values their codes, from `first` on, and adds their errors.
    template<std::size_t size>
    void assign(const float* values, std::size_t first, float step, float offset, float lowest, float highest)
    {
        const Floats inverse(step == 0 ? 0 : 1 / step);
        for (std::size_t at = first; at < first + size; at += lanes) {
            const Floats given = Floats::load_unaligned(values + at);
            const Floats codes = nearest((given - offset) * inverse, lowest, highest);
            const Floats error = ((codes * step) + offset) - given;
            m_errors += error * error;
            m_largestError = xsimd::max(m_largestError, xsimd::abs(error));
            xsimd::to_int(codes - lowest).store_unaligned(&m_codes[at]);
        }
    }

    /// Takes `bits` of each of `count` codes, from bit `shift` on. In each run of `width` bytes, the lowest bits hold
    /// the first `width` codes, the next bits the next, and so on.
    template<unsigned bits, std::size_t width, std::size_t count> void pack(unsigned shift, char* out) const
    {
        constexpr unsigned perByte = 8 / bits;
        for (std::size_t run = 0; run < count / (width * perByte); ++run) {
            std::array<std::uint8_t, width> bytes{};
            for (std::size_t at = 0; at < width; ++at) {
                unsigned byte = 0;
                for (unsigned part = 0; part < perByte; ++part) {
                    const auto code = static_cast<unsigned>(m_codes[(((run * perByte) + part) * width) + at]);
                    byte |= ((code >> shift) & ((1U << bits) - 1)) << (part * bits);
                }
                bytes[at] = static_cast<std::uint8_t>(byte);
            }
            std::memcpy(out + (run * width), bytes.data(), width);
        }
    }

    void encodeBytes(const float* values, char* out)
    {
        Floats sizes(0);
        for (std::size_t at = 0; at < 32; at += lanes)
            sizes = xsimd::max(sizes, xsimd::abs(Floats::load_unaligned(values + at)));
        assign<32>(values, 0, putHalf(xsimd::reduce_max(sizes) / 127, out), 0, -127, 127);
        std::array<std::int8_t, 32> bytes{};
        for (std::size_t at = 0; at < bytes.size(); ++at)
            bytes[at] = static_cast<std::int8_t>(m_codes[at] - 127);
        std::memcpy(out + 2, bytes.data(), bytes.size());
    }

    template<unsigned bits, bool hasMinimum> void encodeSmall(const float* values, char* out)
    {
        constexpr float count = 1U << bits;
        Floats lows = Floats::load_unaligned(values);
        Floats highs = lows;
        for (std::size_t at = lanes; at < 32; at += lanes) {
            lows = xsimd::min(lows, Floats::load_unaligned(values + at));
            highs = xsimd::max(highs, Floats::load_unaligned(values + at));
        }
        const float low = xsimd::reduce_min(lows);
        const float high = xsimd::reduce_max(highs);
        if constexpr (hasMinimum) {
            const float step = putHalf((high - low) / (count - 1), out);
            assign<32>(values, 0, step, putHalf(low, out + 2), 0, count - 1);
        } else {
            assign<32>(values, 0, putHalf((high > -low ? high : low) / (-count / 2), out), 0, -count / 2,
                       (count / 2) - 1);
        }
        out += hasMinimum ? 4 : 2;
        if constexpr (bits == 5)
            pack<1, 1, 32>(4, out);
        pack<4, 16, 32>(0, out + (bits == 5 ? 4 : 0));
    }

    template<std::size_t size> static Columns<size> columnsOf(const float* subBlocks)
    {
        Columns<size> columns;
        for (std::size_t start = 0; start < size; start += lanes) {
            for (std::size_t lane = 0; lane < lanes; ++lane)
                columns[start + lane] = Floats::load_unaligned(subBlocks + (lane * size) + start);
            xsimd::transpose(columns.data() + start, columns.data() + start + lanes);
        }
        return columns;
    }

    template<std::size_t size>
    static Floats errorOn(const Columns<size>& columns, const Grid& grid, float lowest, float highest)
    {
        const Floats inverse = inverseOf(grid.step);
        Floats sum(0);
        for (const Floats& given : columns) {
            const Floats above = given - grid.offset;
            const Floats error = (nearest(above * inverse, lowest, highest) * grid.step) - above;
            sum += error * error;
        }
        return sum;
    }

    /// Tries several places for the two ends of the grid, and fits a grid to the codes that each gives. The format has
    /// no offset above zero.
    static Grid bestGrid(const Columns<32>& columns, float highest)
    {
        Floats low(0);
        Floats high = columns[0];
        Floats sum(0);
        for (const Floats& given : columns) {
            low = xsimd::min(low, given);
            high = xsimd::max(high, given);
            sum += given;
        }
        const Floats perRange = inverseOf(high - low);
        Grid best{(high - low) / highest, low};
        Floats bestGain(0);
        // How many steps the lowest and the highest value lie outside the grid. The last has a code for the middle.
        constexpr std::array<std::array<float, 2>, 10> overhangs{{{0, 0},
                                                                  {0.3F, 0},
                                                                  {0, 0.3F},
                                                                  {0.3F, 0.3F},
                                                                  {-0.3F, 0},
                                                                  {0, -0.3F},
                                                                  {-0.3F, 0.3F},
                                                                  {0.3F, -0.3F},
                                                                  {-0.3F, -0.3F},
                                                                  {0, -1}}};
        for (const auto& [below, above] : overhangs) {
            const Floats inverse = perRange * (highest + below + above);
            const Floats start = (low * inverse) + below;
            Floats codes(0);
            Floats squares(0);
            Floats products(0);
            for (const Floats& given : columns) {
                const Floats code = nearest((given * inverse) - start, 0, highest);
                codes += code;
                squares += code * code;
                products += code * given;
            }
            const Floats step = ((products * 32.0F) - (codes * sum)) * inverseOf((squares * 32.0F) - (codes * codes));
            const Floats offset = xsimd::min((sum - (step * codes)) / 32.0F, Floats(0));
            const Floats fitted = (products - (offset * codes)) * inverseOf(squares);
            // By this much, the sum of the squared errors is below that of the squared values.
            const Floats gain = (fitted * products) + (offset * sum);
            const auto isBetter = gain > bestGain;
            bestGain = xsimd::select(isBetter, gain, bestGain);
            best = {xsimd::select(isBetter, xsimd::max(fitted, Floats(0)), best.step),
                    xsimd::select(isBetter, offset, best.offset)};
        }
        return best;
    }

    /// q4_k and q5_k: eight sub-blocks, each with a scale and a minimum of six bits.
    template<unsigned bits> void encodeWithMinimums(const float* values, char* out)
    {
        constexpr float highest = (1U << bits) - 1;
        constexpr std::size_t groups = 8 / lanes;
        std::array<Columns<32>, groups> columns;
        std::array<Grid, groups> wanted;
        Grid largest{Floats(0), Floats(0)};
        for (std::size_t group = 0; group < groups; ++group) {
            columns[group] = columnsOf<32>(values + (group * lanes * 32));
            wanted[group] = bestGrid(columns[group], highest);
            largest = {xsimd::max(largest.step, wanted[group].step), xsimd::max(largest.offset, -wanted[group].offset)};
        }
        const float stepUnit = putHalf(xsimd::reduce_max(largest.step) / 63, out);
        const float offsetUnit = -putHalf(xsimd::reduce_max(largest.offset) / 63, out + 2);
        std::array<float, 8> steps{};
        std::array<float, 8> offsets{};
        for (std::size_t group = 0; group < groups; ++group) {
            const Grid stored =
                storedGrid(columns[group], wanted[group], {Floats(stepUnit), Floats(offsetUnit)}, highest);
            stored.step.store_unaligned(&steps[group * lanes]);
            stored.offset.store_unaligned(&offsets[group * lanes]);
        }
        for (std::size_t sub = 0; sub < 8; ++sub)
            assign<32>(values, sub * 32, stepUnit * steps[sub], offsetUnit * offsets[sub], 0, highest);
        for (std::size_t at = 0; at < 4; ++at) {
            const std::array codes{static_cast<unsigned>(steps[at]), static_cast<unsigned>(offsets[at]),
                                   static_cast<unsigned>(steps[at + 4]), static_cast<unsigned>(offsets[at + 4])};
            out[4 + at] = static_cast<char>(codes[0] | (codes[2] >> 4U << 6U));
            out[8 + at] = static_cast<char>(codes[1] | (codes[3] >> 4U << 6U));
            out[12 + at] = static_cast<char>((codes[2] & 15U) | ((codes[3] & 15U) << 4U));
        }
        if constexpr (bits == 5)
            pack<1, 32, superValues>(4, out + 16);
        pack<4, 32, superValues>(0, out + (bits == 5 ? 48 : 16));
    }

    /// The multiples of `units` that come out best: the step on either side of the wanted one, each with the two
    /// offsets that keep the middle of the grid nearest to where it was.
    static Grid storedGrid(const Columns<32>& columns, const Grid& wanted, const Grid& units, float highest)
    {
        const Floats middle = wanted.offset + (wanted.step * (highest / 2));
        Grid best{Floats(0), Floats(0)};
        Floats leastError(largestSquares * 4);
        for (const float stepSide : {-0.5F, 0.5F}) {
            const Floats step = nearest((wanted.step * inverseOf(units.step)) + stepSide, 0, 63);
            const Floats exact = (middle - (step * units.step * (highest / 2))) * inverseOf(units.offset);
            for (const float offsetSide : {-0.5F, 0.5F}) {
                const Floats offset = nearest(exact + offsetSide, 0, 63);
                const Floats error = errorOn(columns, {step * units.step, offset * units.offset}, 0, highest);
                const auto isBetter = error < leastError;
                leastError = xsimd::select(isBetter, error, leastError);
                best = {xsimd::select(isBetter, step, best.step), xsimd::select(isBetter, offset, best.offset)};
            }
        }
        return best;
    }

    /// q6_k: sixteen sub-blocks, each with a signed scale of eight bits. Those around the peak's own are tried.
    void encodeSixBits(const float* values, char* out)
    {
        constexpr std::size_t groups = 16 / lanes;
        std::array<Columns<16>, groups> columns;
        std::array<Floats, groups> wanted;
        Floats largest(0);
        for (std::size_t group = 0; group < groups; ++group) {
            columns[group] = columnsOf<16>(values + (group * lanes * 16));
            Floats low(0);
            Floats high(0);
            for (const Floats& given : columns[group]) {
                low = xsimd::min(low, given);
                high = xsimd::max(high, given);
            }
            wanted[group] = xsimd::select(high > -low, high, low) / -32.0F;
            largest = xsimd::max(largest, xsimd::abs(wanted[group]));
        }
        const float unit = putHalf(xsimd::reduce_max(largest) / 124, out + 208);
        std::array<float, 16> steps{};
        for (std::size_t group = 0; group < groups; ++group) {
            const Floats exact = wanted[group] * inverseOf(Floats(unit));
            const Floats outward = xsimd::select(exact < Floats(0), Floats(-1), Floats(1));
            Floats best(0);
            Floats leastError(largestSquares * 4);
            for (const float further : {0.0F, 1.0F, -1.0F, 2.0F, 3.0F, 4.0F, 5.0F, 6.0F}) {
                const Floats step = nearest(exact + (outward * further), -128, 127);
                const Floats error = errorOn(columns[group], {step * unit, Floats(0)}, -32, 31);
                best = xsimd::select(error < leastError, step, best);
                leastError = xsimd::min(error, leastError);
            }
            best.store_unaligned(&steps[group * lanes]);
        }
        for (std::size_t sub = 0; sub < 16; ++sub) {
            assign<16>(values, sub * 16, unit * steps[sub], 0, -32, 31);
            out[192 + sub] = static_cast<char>(static_cast<int>(steps[sub]));
        }
        pack<4, 64, superValues>(0, out);
        pack<2, 32, superValues>(4, out + 128);
    }

    /// Of the block at hand, counted from the lowest.
    std::array<std::int32_t, superValues> m_codes{};
    Floats m_errors{0};
    Floats m_largestError{0};
    bool m_fits = true;
};

} // namespace tare
