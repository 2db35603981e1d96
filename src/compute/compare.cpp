#include "compute/compare.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <random>
#include <utility>

namespace tare {
namespace {

constexpr std::array targets{DType::Float64,  DType::Float32,    DType::Float16,
                             DType::BFloat16, DType::Float8E4M3, DType::Float8E5M2};

std::vector<std::uint64_t> hardBits(DType dtype)
{
    std::vector<std::uint64_t> bits(widthOf(dtype) == 2 ? 0x10000 : 0x100);
    std::ranges::generate(bits, [next = std::uint64_t{0}]() mutable { return next++; });
    if (!isFloat(dtype))
        return bits;
    const std::uint64_t sign = std::uint64_t{1} << ((8 * widthOf(dtype)) - 1);
    for (const DType to : targets) {
        const CastRules::Bounds bounds = CastRules(dtype, to).bounds();
        for (const std::uint64_t bound : {bounds.survivesFrom, bounds.overflowsFrom, bounds.nanFrom})
            bits.insert(bits.end(), {bound - 1, bound, bound + 1, sign + bound - 1, sign + bound});
    }
    return bits;
}

/// With `tame`, floats lie between 2^-31 and 2 or so, as weights do. Otherwise the largest would hide the rest in a
/// sum.
std::vector<char> sampleOf(DType dtype, std::size_t randomValues, bool tame)
{
    const std::size_t width = widthOf(dtype);
    std::vector<std::uint64_t> bits = tame ? std::vector<std::uint64_t>() : hardBits(dtype);
    std::mt19937_64 random(randomValues + width);
    const std::uint64_t top = std::uint64_t{1} << ((8 * width) - 2);
    const std::uint64_t set = width == 8 ? 0x3E00000000000000 : 0x30000000;
    for (std::size_t at = 0; at < randomValues; ++at)
        bits.push_back(tame && isFloat(dtype) ? (random() & ~top) | set : random());
    std::vector<char> bytes(bits.size() * width);
    for (std::size_t at = 0; at < bits.size(); ++at)
        std::memcpy(&bytes[at * width], &bits[at], width);
    return bytes;
}

class Comparison {
public:
    Comparison(const Kernels& first, const Kernels& second) : m_first(first), m_second(second) {}

    std::vector<std::string> differences;

    void casts(const Values& values, DType to)
    {
        const CastRules rules(values.dtype, to);
        const std::string name = std::string(nameOf(values.dtype)) + " to " + std::string(nameOf(to));
        compare("count, " + name, [&](const Kernels& kernels) { return kernels.count(rules, values.bytes); });
        if (to == values.dtype)
            return;
        compare("cast, " + name, [&](const Kernels& kernels) {
            std::vector<char> result(values.size() * widthOf(to));
            const ValueCounts counts = kernels.cast(rules, values.bytes, result);
            return std::pair(counts, std::move(result));
        });
    }

    void statistics(const Values& values)
    {
        const std::string name(nameOf(values.dtype));
        compare("extent, " + name, [&](const Kernels& kernels) { return kernels.extent(values); });
        const Ruler ruler(m_first.extent(values));
        const CastRules rules(values.dtype, values.dtype == DType::Float16 ? DType::Float8E4M3 : DType::Float16);
        compare("spread, " + name, [&](const Kernels& kernels) {
            return kernels.spread(values, ruler, isFloat(values.dtype) ? &rules : nullptr);
        });
    }

    void sums(const Values& values)
    {
        const std::size_t count = values.size() - 2;
        const std::array terms{Term{values.part(0, count), 0.3}, Term{values.part(1, count), -1.0 / 3},
                               Term{values.part(2, count), 0.7}};
        compare("weighted sum, " + std::string(nameOf(values.dtype)), [&](const Kernels& kernels) {
            std::vector<double> sums(count);
            kernels.weightedSum(terms, sums);
            std::vector<std::uint64_t> bits(count);
            std::memcpy(bits.data(), sums.data(), count * sizeof(double));
            return bits;
        });
    }

    void algebra(std::size_t rows, std::size_t rank, std::size_t columns)
    {
        std::mt19937_64 random(rank);
        std::vector<float> values((rows + columns) * rank);
        std::ranges::generate(values, [&] { return std::uniform_real_distribution<float>(-1, 1)(random); });
        const MatrixView up{std::span(values).first(rows * rank), rank};
        const MatrixView down{std::span(values).last(rank * columns), columns};
        compareNearly("product", [&](const Kernels& kernels) {
            std::vector<float> product(rows * columns);
            kernels.multiply(up, down, {reinterpret_cast<char*>(product.data()), product.size() * sizeof(float)});
            return product;
        });
        compareNearly("reduction", [&](const Kernels& kernels) {
            Reduction reduction = kernels.reduce(up, down, rank / 2);
            reduction.forUp.insert(reduction.forUp.end(), reduction.forDown.begin(), reduction.forDown.end());
            reduction.forUp.push_back(static_cast<float>(reduction.keptSquares / reduction.allSquares));
            return reduction.forUp;
        });
    }

private:
    template<class Call> void compare(const std::string& name, const Call& call)
    {
        if (call(m_first) != call(m_second) && std::ranges::count(differences, name) == 0)
            differences.push_back(name);
    }

    /// TensorFloat-32 would be a hundred times further off.
    template<class Call> void compareNearly(const std::string& name, const Call& call)
    {
        const auto areNear = [](float a, float b) { return std::abs(a - b) <= 2e-5F * std::max(1.0F, std::abs(a)); };
        if (!std::ranges::equal(call(m_first), call(m_second), areNear))
            differences.push_back(name);
    }

    const Kernels& m_first;
    const Kernels& m_second;
};

} // namespace

std::vector<std::string> differences(const Kernels& first, const Kernels& second, std::size_t randomValues)
{
    Comparison comparison(first, second);
    comparison.algebra(67, 16, 301);
    for (const DTypeInfo& type : dtypeTable) {
        if (!isReal(type.dtype))
            continue;
        for (const bool tame : {false, true}) {
            const std::vector<char> bytes = sampleOf(type.dtype, randomValues, tame);
            const Values values{type.dtype, bytes};
            comparison.statistics(values);
            comparison.sums(values);
            for (const DType to : isFloat(type.dtype) ? std::span(targets) : std::span<const DType>())
                comparison.casts(values, to);
        }
    }
    return comparison.differences;
}

std::vector<std::string> differencesInAllFloats(const Kernels& first, const Kernels& second)
{
    Comparison comparison(first, second);
    std::vector<std::uint32_t> bits(std::size_t{1} << 21U);
    const Values values{DType::Float32, {reinterpret_cast<const char*>(bits.data()), bits.size() * sizeof(float)}};
    std::uint32_t next = 0;
    do {
        std::ranges::generate(bits, [&] { return next++; });
        comparison.casts(values, DType::Float16);
        comparison.casts(values, DType::BFloat16);
    } while (next != 0);
    return comparison.differences;
}

} // namespace tare
