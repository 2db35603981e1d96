#include "operations/products.h"

#include "operations/matrices.h"

#include <algorithm>
#include <cstring>

namespace tare {

std::uint64_t MatrixProduct::tile() const
{
    // It should stay in the cache, but not be smaller than `right`, which is read anew for each.
    constexpr std::uint64_t cachedValues = std::uint64_t{1} << 18U;
    constexpr std::uint64_t mostValues = std::uint64_t{1} << 20U;
    const std::uint64_t columns = right.shape[1];
    return std::max({cachedValues / columns, std::min(right.shape[0], mostValues / columns), std::uint64_t{1}}) *
           columns;
}

void MatrixProduct::compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const
{
    const std::uint64_t rank = right.shape[0];
    const std::uint64_t columns = right.shape[1];
    const Floats all = readFloats(right, 0, right.elements(), context);
    while (!out.empty()) {
        const std::uint64_t firstRow = first / tile() * tile() / columns;
        const std::uint64_t rows = std::min(tile() / columns, left.shape[0] - firstRow);
        const Floats some = readFloats(left, firstRow * rank, rows * rank, context);
        const std::uint64_t skipped = first - (firstRow * columns);
        const std::span<char> wanted = out.first(std::min(out.size(), ((rows * columns) - skipped) * sizeof(float)));
        const bool isWhole = wanted.size() == rows * columns * sizeof(float);
        const Floats room(isWhole ? 0 : rows * columns);
        kernelsOf(context).multiply({some.all(), rank}, {all.all(), columns}, isWhole ? wanted : room.bytes());
        if (!isWhole)
            std::memcpy(wanted.data(), room.all().subspan(skipped).data(), wanted.size());
        first += wanted.size() / sizeof(float);
        out = out.subspan(wanted.size());
    }
}

void HadamardProduct::compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const
{
    const Floats a = readFloats(left, first, out.size() / sizeof(float), context);
    const Floats b = readFloats(right, first, out.size() / sizeof(float), context);
    std::ranges::transform(a.all(), b.all(), a.all().begin(), std::multiplies());
    std::memcpy(out.data(), a.all().data(), out.size());
}

void KroneckerProduct::compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const
{
    const std::uint64_t blockRows = right.shape[0];
    const std::uint64_t blockColumns = right.shape[1];
    const std::uint64_t columns = shape().back();
    fillByUnits(first, out, columns, [&](std::uint64_t firstRow, std::uint64_t count) {
        Floats result(count * columns);
        auto next = result.all().begin();
        for (std::uint64_t row = firstRow, rows = 0; row < firstRow + count; row += rows) {
            rows = std::min(firstRow + count - row, blockRows - (row % blockRows));
            const Floats factors = readFloats(left, row / blockRows * left.shape[1], left.shape[1], context);
            const Floats block = readFloats(right, row % blockRows * blockColumns, rows * blockColumns, context);
            for (std::uint64_t at = 0; at < rows; ++at) {
                for (const float factor : factors.all()) {
                    next = std::ranges::transform(block.all().subspan(at * blockColumns, blockColumns), next,
                                                  [factor](float value) { return factor * value; })
                               .out;
                }
            }
        }
        return result;
    });
}

} // namespace tare
