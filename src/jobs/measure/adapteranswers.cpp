#include "jobs/measure/answers.h"

#include "formats/crc.h"
#include "jobs/stream/arithmetic.h"
#include "jobs/stream/pieces.h"
#include "operations/baking.h"
#include "operations/matrices.h"
#include "operations/scaling.h"

#include <algorithm>
#include <cmath>

namespace tare {
namespace {

/// Answers the queries on several threads.
template<class Query, class Measure>
auto answerTogether(const std::vector<Query>& queries, JobControl& control, const Measure& measure)
{
    const Tensor onePiece{.shape = {0}, .strides = {1}};
    std::vector<typename Query::Answer> answers(queries.size());
    forEachPiece(
        std::vector<PieceSource>(queries.size(), {&onePiece}), control, {},
        [&](const Piece& piece, Buffers& /*buffers*/) { answers[piece.tensor] = measure(queries[piece.tensor]); });
    return answers;
}

std::vector<float> afterCast(std::span<const float> values, DType to, float scale)
{
    std::vector<float> result(values.size());
    std::ranges::transform(values, result.begin(), [scale](float value) { return value / scale; });
    if (widthOf(to) < sizeof(float)) {
        std::vector<char> narrow(values.size() * widthOf(to));
        const std::span bytes(reinterpret_cast<const char*>(result.data()), values.size_bytes());
        std::ignore = cpuKernels().cast(CastRules(DType::Float32, to), bytes, narrow);
        widen({to, narrow}, result.data());
    }
    std::ranges::transform(result, result.begin(), [scale](float value) { return value * scale; });
    return result;
}

/// The `count` values from `first` on stand for `share` times as many.
void addSample(BakedChange::Answer& sums, const BakedChange& query, std::uint64_t first, std::uint64_t count,
               double share, const ReadContext& context)
{
    const Floats before = readFloats(operationOf<Baking>(query.baked)->weight, first, count, context);
    const Floats after = readFloats(query.baked, first, count, context);
    const float largest =
        query.isScaled ? std::abs(std::ranges::max(after.all(), {}, [](float value) { return std::abs(value); })) : 0;
    const float scale = std::isnormal(largest) ? largest / largestOf(query.to) : 1;
    const std::vector<float> castBefore = afterCast(before.all(), query.to, scale);
    const std::vector<float> castAfter = afterCast(after.all(), query.to, scale);
    for (std::size_t at = 0; at < count; ++at) {
        const double old = before.all()[at];
        const double change = after.all()[at] - old;
        if (!std::isfinite(change))
            continue;
        // What is too large for the type stays wide.
        const bool overflows = !query.isScaled && std::abs(after.all()[at]) > std::abs(2 * castAfter[at]) + 1;
        sums.weightSquares += share * old * old;
        sums.changeSquares += share * change * change;
        sums.keptProducts += share * change * (overflows ? change : double{castAfter[at]} - castBefore[at]);
    }
}

BakedChange::Answer measureChange(const BakedChange& query, const ReadContext& context)
{
    constexpr std::uint64_t runValues = std::uint64_t{1} << 14U;
    constexpr std::uint64_t wholeUpTo = std::uint64_t{1} << 18U;
    constexpr std::uint64_t valuesPerRun = std::uint64_t{1} << 23U;
    constexpr std::uint64_t mostRuns = 16;
    // A fused projection has up to seven parts, which may change differently.
    constexpr std::uint64_t fusedParts = 7;
    const Baking& baking = *operationOf<Baking>(query.baked);
    const std::uint64_t values = query.baked.elements();
    const bool isFused = baking.changes.front().delta.elements() < values;
    const std::uint64_t runs =
        values <= wholeUpTo ? 1 : std::clamp(values / valuesPerRun, isFused ? fusedParts : 1, mostRuns);
    const std::uint64_t count = values <= wholeUpTo ? values : runValues;
    BakedChange::Answer sums;
    for (std::uint64_t run = 0; run < runs; ++run) {
        addSample(sums, query, run * (values / runs), count,
                  static_cast<double>(values) / static_cast<double>(runs * count), context);
    }
    return sums;
}

SourcePtr sourceOf(const std::vector<float>& values)
{
    return memorySource(std::string(reinterpret_cast<const char*>(values.data()), values.size() * sizeof(float)));
}

} // namespace

std::vector<BakedChange::Answer> answer(const std::vector<BakedChange>& queries, JobControl& control)
{
    CrcAudit samples(control.poll());
    return answerTogether(queries, control, [&](const BakedChange& query) {
        return measureChange(query, CrcAudit::Reader(samples, {}));
    });
}

std::vector<LowerRank::Answer> answer(const std::vector<LowerRank>& queries, JobControl& control)
{
    for (const LowerRank& query : queries)
        control.total += query.up.bytes() + query.down.bytes();
    const Arithmetic arithmetic(control);
    CrcAudit audit(control.poll());
    return answerTogether(queries, control, [&](const LowerRank& query) {
        const CrcAudit::Reader reader(audit, query.name);
        const Floats up = readFloats(query.up, 0, query.up.elements(), reader);
        const Floats down = readFloats(query.down, 0, query.down.elements(), reader);
        const auto isFinite = [](float value) { return std::isfinite(value); };
        if (!std::ranges::all_of(up.all(), isFinite) || !std::ranges::all_of(down.all(), isFinite)) {
            throw Error(Error::Code::Conflict,
                        Text::tr("The LoRA's layer \"%1\" has NaN or infinite values.").with(query.name),
                        Text::tr("Its training may have diverged. Use an earlier checkpoint."));
        }
        const Reduction found =
            arithmetic.reduce({up.all(), query.up.shape[1]}, {down.all(), query.down.shape[1]}, query.rank);
        control.done += query.up.bytes() + query.down.bytes();
        return LowerRank::Answer{sourceOf(found.forUp), sourceOf(found.forDown), found.keptSquares, found.allSquares};
    });
}

} // namespace tare
