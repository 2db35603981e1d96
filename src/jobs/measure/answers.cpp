#include "jobs/measure/answers.h"

#include "jobs/measure/measure.h"
#include "jobs/stream/arithmetic.h"
#include "jobs/stream/encoding.h"
#include "models/peek.h"
#include "operations/scaling.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace tare {
namespace {

/// Runs `measure` on each piece of the tensor, and gives the results to `add` in the pieces' order.
template<class Measure, class Add>
void survey(const Tensor& tensor, const std::string& name, JobControl& control, const Measure& measure, const Add& add)
{
    Turnstile turnstile;
    readAll(
        {{&tensor, widthOf(tensor.dtype)}}, [&](std::size_t /*at*/) { return std::string_view(name); }, control,
        turnstile,
        [&](const Piece& piece, std::span<const char> bytes) {
            const auto found = measure(Values{tensor.dtype, bytes});
            turnstile.pass(piece, [&] { add(found); });
        });
}

/// Both passes over one weight follow each other, so that the second finds it in the system's cache.
BestScale::Answer measureScale(const BestScale& query, const Arithmetic& arithmetic, JobControl& control)
{
    Extent extent;
    survey(
        query.tensor, query.name, control, [&](const Values& values) { return arithmetic.extent(values); },
        [&](const Extent& found) { extent += found; });
    const auto largest = static_cast<float>(
        std::min<double>(std::max({0.0, -extent.min, extent.max}), std::numeric_limits<float>::max()));
    const float limit = largestOf(query.to);
    BestScale::Answer best{largest == 0 ? 1 : std::max(largest / limit, std::numeric_limits<float>::min())};

    const Ruler ruler(Extent{.min = -limit, .max = limit});
    const CastRules cast(DType::Float32, query.to);
    Moments moments;
    survey(
        computed(Division{query.tensor, best.scale, query.to}), query.name, control,
        [&](const Values& values) { return arithmetic.spread(values, ruler, &cast); },
        [&](const Spread& found) {
            for (const Moments& block : found.blocks)
                moments += block;
        });
    if (moments.errorSquares > 0) {
        best.error = {
            moments.largestError / ruler.scale * best.scale,
            std::sqrt(moments.errorSquares / (moments.squares + (moments.sum * moments.sum / moments.count)))};
    }
    return best;
}

/// What a type with this smallest step makes of the values so far.
struct Remains {
    double step = 0;
    double largest = 0;
    std::uint64_t nonZero = 0;
    std::uint64_t zeroed = 0;

    void add(const std::vector<double>& values)
    {
        for (const double value : values) {
            const double size = std::isfinite(value) ? std::abs(value) : 0;
            largest = std::max(largest, size);
            nonZero += size > 0 ? 1 : 0;
            zeroed += size > 0 && size <= step / 2 ? 1 : 0;
        }
    }

    /// Three bits are left of the largest value.
    [[nodiscard]] bool keepsLargest() const { return largest >= 8 * step; }
    [[nodiscard]] bool isClearlySafe() const { return keepsLargest() && 2 * zeroed < nonZero; }

    [[nodiscard]] bool isWipedOut() const
    {
        constexpr std::uint64_t enoughToJudge = 64;
        return nonZero > 0 && (!keepsLargest() || (nonZero >= enoughToJudge && 4 * zeroed > 3 * nonZero));
    }
};

/// The first values nearly always show that a tensor is safe, and only otherwise is the rest read.
bool wouldBeWipedOut(const Tensor& tensor, DType target, const JobControl& control)
{
    constexpr std::uint64_t firstLook = 512;
    constexpr std::uint64_t longestLook = 1U << 17U;
    Remains remains{.step = floatOf(target, 1)};
    for (std::uint64_t at = 0, count = firstLook; at < tensor.elements() && !remains.isClearlySafe();
         at += std::exchange(count, std::min(4 * count, longestLook))) {
        control.throwIfCancelled();
        remains.add(peekValues(tensor, count, at));
    }
    return remains.isWipedOut();
}

std::vector<double> widened(const Values& values)
{
    std::vector<double> numbers(values.size());
    widen(values, numbers.data());
    return numbers;
}

ValueSorts::Answer sortsIn(const Tensor& tensor, const JobControl& control)
{
    constexpr std::uint64_t step = 1U << 16U;
    constexpr double rounding = 1e-5;
    ValueSorts::Answer sorts;
    for (std::uint64_t at = 0; at < tensor.elements() && !(sorts.hasNegative && sorts.hasFraction); at += step) {
        control.throwIfCancelled();
        for (const double value : peekValues(tensor, step, at)) {
            sorts.hasNegative = sorts.hasNegative || value < 0;
            sorts.hasFraction = sorts.hasFraction || (std::abs(value) > rounding && std::abs(value - 1) > rounding);
        }
    }
    return sorts;
}

template<class Query, class Measure> auto answerEach(const std::vector<Query>& queries, const Measure& measure)
{
    std::vector<typename Query::Answer> answers(queries.size());
    std::transform(queries.begin(), queries.end(), answers.begin(), measure);
    return answers;
}

} // namespace

std::vector<SmallValues::Answer> answer(const std::vector<SmallValues>& queries, JobControl& control)
{
    return answerEach(queries, [&](const SmallValues& query) {
        std::vector<double> all;
        control.total += query.tensor.bytes();
        survey(query.tensor, {}, control, widened, [&](const std::vector<double>& piece) { all.append_range(piece); });
        return all;
    });
}

std::vector<ValueSorts::Answer> answer(const std::vector<ValueSorts>& queries, JobControl& control)
{
    return answerEach(queries, [&](const ValueSorts& query) { return sortsIn(query.tensor, control); });
}

std::vector<ValuesDiffer::Answer> answer(const std::vector<ValuesDiffer>& queries, JobControl& control)
{
    return answerEach(queries, [&](const ValuesDiffer& query) {
        constexpr std::uint64_t step = 1U << 16U;
        const auto isSame = [](double a, double b) { return a == b || (std::isnan(a) && std::isnan(b)); };
        for (std::uint64_t at = 0; at < query.a.elements(); at += step) {
            control.throwIfCancelled();
            if (!std::ranges::equal(peekValues(query.a, step, at), peekValues(query.b, step, at), isSame))
                return true;
        }
        return false;
    });
}

std::vector<BestScale::Answer> answer(const std::vector<BestScale>& queries, JobControl& control)
{
    for (const BestScale& query : queries)
        control.total += query.tensor.bytes() + bytesOf(Division::dtype, query.tensor.elements());
    const Arithmetic arithmetic(control);
    return answerEach(queries, [&](const BestScale& query) { return measureScale(query, arithmetic, control); });
}

std::vector<WipeOut::Answer> answer(const std::vector<WipeOut>& queries, JobControl& control)
{
    return answerEach(queries, [&](const WipeOut& query) { return wouldBeWipedOut(query.tensor, query.to, control); });
}

std::vector<Overflows::Answer> answer(const std::vector<Overflows>& queries, JobControl& control)
{
    std::vector<Overflows::Answer> answers;
    answers.reserve(queries.size());
    for (const ValueCounts& counts : countValues({queries.begin(), queries.end()}, control))
        answers.push_back(counts.overflowing);
    return answers;
}

std::vector<BlockError::Answer> answer(const std::vector<BlockError>& queries, JobControl& control)
{
    std::vector<PieceSource> sources;
    sources.reserve(queries.size());
    for (const BlockError& query : queries)
        sources.push_back(sourceForEncoding(query.tensor, query.to));
    control.total += bytesOf(sources);
    std::vector<EncodingError> errors(queries.size());
    Turnstile turnstile;
    readAll(
        sources, [&](std::size_t at) { return std::string_view(queries[at].name); }, control, turnstile,
        [&](const Piece& piece, std::span<const char> bytes) {
            const BlockError& query = queries[piece.tensor];
            std::vector<char> blocks(bytesOf(query.to, piece.count));
            const EncodingError error = encodePiece({query.tensor.dtype, bytes}, query.to, blocks, query.name);
            turnstile.pass(piece, [&] { errors[piece.tensor] += error; });
        });
    return errors;
}

} // namespace tare
