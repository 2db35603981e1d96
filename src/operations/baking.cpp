#include "operations/baking.h"

#include "compute/vectorized.h"
#include "operations/matrices.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <format>

namespace tare {
namespace {

TARE_VECTORIZED void addScaled(std::span<float> values, std::span<const float> delta, float scale)
{
    for (std::size_t at = 0; at < values.size(); ++at)
        values[at] += delta[at] * scale;
}

float lengthOf(std::span<const float> values)
{
    double squares = 0;
    for (const double value : values)
        squares += value * value;
    return static_cast<float>(std::sqrt(squares));
}

/// `values` are whole rows of the weight, and `delta` is the same rows from `firstRow` of the change on.
void addAndRescale(std::span<float> values, std::span<float> delta, std::uint64_t firstRow,
                   const Baking::Change& change, const Baking::Lengths& lengths, const ReadContext& context)
{
    const std::uint64_t columns = change.delta.shape[1];
    std::ranges::transform(values, delta, delta.begin(),
                           [&](float old, float add) { return old + (add * change.scale); });
    const std::uint64_t count = lengths.ofColumns ? lengths.trained.elements() : values.size() / columns;
    const Floats ratios = readFloats(lengths.trained, lengths.ofColumns ? 0 : firstRow, count, context);
    const Floats present = lengths.ofColumns ? readFloats(*lengths.ofColumns, 0, count, context) : Floats(0);
    for (std::uint64_t at = 0; at < count; ++at) {
        const float length = lengths.ofColumns ? present.all()[at] : lengthOf(delta.subspan(at * columns, columns));
        ratios.all()[at] = length == 0 ? 0 : ratios.all()[at] / length;
    }
    const std::uint64_t run = lengths.ofColumns ? columns / count : columns;
    for (std::uint64_t start = 0, ratio = 0; start < values.size(); start += run, ratio = (ratio + 1) % count) {
        for (std::uint64_t at = start; at < start + run; ++at) {
            const float whole = delta[at] * ratios.all()[ratio];
            values[at] = lengths.strength == 1 ? whole : values[at] + (lengths.strength * (whole - values[at]));
        }
    }
}

} // namespace

std::vector<const Tensor*> Baking::inputs() const
{
    std::vector<const Tensor*> tensors{&weight};
    for (const Change& change : changes) {
        tensors.push_back(&change.delta);
        if (change.lengths)
            tensors.push_back(&change.lengths->trained);
    }
    return tensors;
}

std::string Baking::parameters() const
{
    std::string text = "baking";
    for (const Change& change : changes) {
        text += std::format(", {} {}", change.firstRow, change.scale);
        if (change.lengths)
            text += std::format(" {} {}", change.lengths->strength, change.lengths->ofColumns.has_value());
    }
    return text;
}

void Baking::compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const
{
    fillByUnits(first, out, columns, [&](std::uint64_t firstRow, std::uint64_t count) {
        Floats values = readFloats(weight, firstRow * columns, count * columns, context);
        for (const Change& change : changes) {
            const std::uint64_t from = std::max(firstRow, change.firstRow);
            const std::uint64_t to = std::min(firstRow + count, change.firstRow + change.delta.shape[0]);
            if (from >= to)
                continue;
            const std::span<float> rows = values.all().subspan((from - firstRow) * columns, (to - from) * columns);
            const Floats delta = readFloats(change.delta, (from - change.firstRow) * columns, rows.size(), context);
            if (change.lengths)
                addAndRescale(rows, delta.all(), from - change.firstRow, change, *change.lengths, context);
            else
                addScaled(rows, delta.all(), change.scale);
        }
        return values;
    });
}

void ColumnLengths::compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const
{
    const std::scoped_lock lock(known->mutex);
    if (known->lengths.empty()) {
        constexpr std::uint64_t usualValues = std::uint64_t{1} << 18U;
        const std::uint64_t columns = columnsOf(matrix);
        const std::uint64_t step = std::max({tileOf(matrix), usualValues, columns}) / columns * columns;
        std::vector<double> squares(columns);
        for (std::uint64_t start = 0; start < matrix.elements(); start += step) {
            const Floats values = readFloats(matrix, start, std::min(step, matrix.elements() - start), context);
            for (std::uint64_t row = 0; row < values.all().size(); row += columns) {
                std::ranges::transform(squares, values.all().subspan(row, columns), squares.begin(),
                                       [](double sum, double value) { return sum + (value * value); });
            }
        }
        for (std::uint64_t start = 0; start < columns; start += columns / count) {
            const double sum =
                std::ranges::fold_left(std::span(squares).subspan(start, columns / count), 0.0, std::plus());
            known->lengths.push_back(static_cast<float>(std::sqrt(sum)));
        }
    }
    std::memcpy(out.data(), &known->lengths[first], out.size());
}

std::string RowReplacement::parameters() const
{
    std::string text = "rows";
    for (const auto& [row, source] : sources)
        text += std::format(" {} {}", row, source);
    return text;
}

void RowReplacement::compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const
{
    const std::uint64_t columns = columnsOf(matrix);
    fillByUnits(first, out, columns, [&](std::uint64_t firstRow, std::uint64_t count) {
        Floats values = readFloats(matrix, firstRow * columns, count * columns, context);
        for (auto at = sources.lower_bound(firstRow); at != sources.lower_bound(firstRow + count); ++at) {
            const Floats row = readFloats(newRows, at->second * columns, columns, context);
            std::ranges::copy(row.all(), values.all().subspan((at->first - firstRow) * columns).begin());
        }
        return values;
    });
}

} // namespace tare
