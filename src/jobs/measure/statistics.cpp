#include "jobs/measure/statistics.h"

#include "jobs/measure/measure.h"
#include "jobs/stream/arithmetic.h"
#include "operations/blocks/decode.h"

#include <algorithm>
#include <cmath>

namespace tare {
namespace {

/// What is known so far about one tensor.
struct Subject {
    const TensorEntry* entry = nullptr;
    Tensor values;
    std::size_t place = 0;           ///< in the result
    const CastRules* cast = nullptr; ///< null unless a cast would change its dtype
    ValueCounts counts;
    Extent extent;
    Moments moments;
    std::vector<std::uint64_t> histogram;

    [[nodiscard]] bool hasFiniteValue() const { return extent.min <= extent.max; }
};

class Survey {
public:
    Survey(std::vector<Subject>& subjects, JobControl& control) : m_subjects(subjects), m_control(control)
    {
        for (const Subject& subject : subjects)
            m_sources.push_back({&subject.values, widthOf(subject.values.dtype), 0, blockValues});
    }

    /// The histogram's bins depend on the range, so that takes a pass of its own.
    void run()
    {
        const std::uint64_t bytes = 2 * bytesOf(m_sources);
        m_control.total += bytes;
        const Arithmetic arithmetic(m_control, bytes);
        for (PieceSource& source : m_sources)
            source.leastBytes = arithmetic.leastCallBytes();
        findExtents(arithmetic);
        findSpreads(arithmetic);
    }

private:
    void read(Turnstile& turnstile, const std::function<void(const Piece&, Subject&, const Values&)>& use)
    {
        readAll(
            m_sources, [this](std::size_t at) { return std::string_view(m_subjects[at].entry->path); }, m_control,
            turnstile,
            [&](const Piece& piece, std::span<const char> bytes) {
                Subject& subject = m_subjects[piece.tensor];
                use(piece, subject, {subject.values.dtype, bytes});
            });
    }

    void findExtents(const Arithmetic& arithmetic)
    {
        Turnstile turnstile;
        read(turnstile, [&](const Piece& piece, Subject& subject, const Values& values) {
            const Extent extent = arithmetic.extent(values);
            const ValueCounts counts = subject.cast ? arithmetic.count(*subject.cast, values.bytes) : ValueCounts();
            turnstile.pass(piece, [&] {
                subject.extent += extent;
                subject.counts += counts;
            });
        });
    }

    void findSpreads(const Arithmetic& arithmetic)
    {
        Turnstile turnstile;
        read(turnstile, [&](const Piece& piece, Subject& subject, const Values& values) {
            const Spread spread =
                subject.hasFiniteValue() ? arithmetic.spread(values, Ruler(subject.extent), subject.cast) : Spread();
            turnstile.pass(piece, [&] {
                for (const Moments& block : spread.blocks)
                    subject.moments += block;
                subject.histogram.resize(histogramBins);
                std::ranges::transform(subject.histogram, spread.histogram, subject.histogram.begin(), std::plus());
            });
        });
    }

    std::vector<Subject>& m_subjects;
    JobControl& m_control;
    std::vector<PieceSource> m_sources;
};

Statistics conclude(Subject& subject, bool withCastError)
{
    constexpr double none = std::numeric_limits<double>::quiet_NaN();
    const Extent& extent = subject.extent;
    const Moments& moments = subject.moments;
    Statistics found{subject.values.elements(), extent.zeros, extent.nan, extent.infinite, none, none, none, none};
    Statistics::CastError error{.overflowing = subject.counts.overflowing, .zeroed = subject.counts.zeroed};
    if (subject.hasFiniteValue()) {
        const double scale = Ruler(extent).scale;
        const double mean = moments.sum / moments.count;
        found.min = extent.min;
        found.max = extent.max;
        // Rounding must not show a spread in equal values.
        found.mean = std::clamp(mean / scale, extent.min, extent.max);
        found.deviation = extent.min == extent.max ? 0 : std::sqrt(moments.squares / moments.count) / scale;
        found.histogram = std::move(subject.histogram);
        error.maxAbs = moments.largestError / scale;
        if (moments.errorSquares > 0)
            error.relative = std::sqrt(moments.errorSquares / (moments.squares + (mean * moments.sum)));
    }
    if (withCastError)
        found.castError = error;
    return found;
}

} // namespace

std::vector<std::optional<Statistics>> statisticsOf(const Checkpoint& checkpoint,
                                                    const std::vector<std::size_t>& tensorIndices,
                                                    std::optional<DType> precision, JobControl& control)
{
    std::map<DType, CastRules> casts;
    std::vector<Subject> subjects;
    for (std::size_t place = 0; place < tensorIndices.size(); ++place) {
        const TensorEntry& entry = checkpoint.tensors.at(tensorIndices[place]);
        const Tensor values = decoded(entry.tensor());
        const DType dtype = values.dtype;
        if (!isReal(dtype) || !hasValues(entry.tensor(), checkpoint))
            continue;
        subjects.push_back({.entry = &entry, .values = values, .place = place});
        if (precision && isFloat(dtype) && dtype != *precision)
            subjects.back().cast = &casts.try_emplace(dtype, dtype, *precision).first->second;
    }
    Survey(subjects, control).run();
    std::vector<std::optional<Statistics>> statistics(tensorIndices.size());
    for (Subject& subject : subjects)
        statistics[subject.place] = conclude(subject, precision && isFloat(subject.values.dtype));
    return statistics;
}

} // namespace tare
