// Stands in for the CUDA module: the GPU's code on the CPU, with the faults that the environment asks for.
//   STAND_IN_CALLS=N   it runs out of memory after N calls of a job
//   STAND_IN_WRONG=1   its casts are off by a bit

#include "compute/gpu.h"
#include "compute/torchkernels.h"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <stdexcept>

namespace tare {
namespace {

class StandIn final : public Kernels {
public:
    void failAfter(std::int64_t calls) { m_callsLeft = calls; }

    [[nodiscard]] ValueCounts count(const CastRules& rules, std::span<const char> source) const override
    {
        return staged().count(rules, source);
    }

    [[nodiscard]] ValueCounts cast(const CastRules& rules, std::span<const char> source,
                                   std::span<char> result) const override
    {
        std::ranges::fill(result, '?'); // what a failure leaves behind
        const ValueCounts counts = staged().cast(rules, source, result);
        if (std::getenv("STAND_IN_WRONG") && !result.empty())
            ++result.front();
        return counts;
    }

    [[nodiscard]] Extent extent(const Values& values) const override { return staged().extent(values); }

    [[nodiscard]] Spread spread(const Values& values, const Ruler& ruler, const CastRules* cast) const override
    {
        return staged().spread(values, ruler, cast);
    }

    void weightedSum(std::span<const Term> terms, std::span<double> result) const override
    {
        staged().weightedSum(terms, result);
    }

    void multiply(MatrixView left, MatrixView right, std::span<char> result) const override
    {
        staged().multiply(left, right, result);
    }

    [[nodiscard]] Reduction reduce(MatrixView up, MatrixView down, std::size_t rank) const override
    {
        return staged().reduce(up, down, rank);
    }

private:
    [[nodiscard]] const Kernels& staged() const
    {
        if (m_callsLeft-- <= 0)
            throw std::runtime_error("CUDA out of memory.\nA second line, of advice for Python.");
        return *m_staged;
    }

    std::unique_ptr<Kernels> m_staged = makeStagedKernels("cpu");
    mutable std::atomic<std::int64_t> m_callsLeft = std::numeric_limits<std::int64_t>::max();
};

} // namespace
} // namespace tare

const tare::Gpu* tareGpu()
{
    static tare::StandIn kernels;
    static const tare::Gpu gpu = tare::admit("Stand-in", kernels);
    if (const char* calls = std::getenv("STAND_IN_CALLS"))
        kernels.failAfter(std::stoll(calls));
    return &gpu;
}
