#pragma once

#include "compute/kernels.h"
#include "jobs/control.h"
#include "jobs/stream/trial.h"

namespace tare {

/// The kernels of one pass, on the device that suits it. If the GPU fails, the same call is done again on the CPU, as
/// are all later ones of the job, and `JobControl::deviceWarning` says so. Thread-safe.
class Arithmetic final : public Kernels {
public:
    /// Throws if the job asks for a GPU and there is none. `heavyBytes` is what the pass will add to `control.done`,
    /// for work that arithmetic may bound. Without it, `auto` stays on the CPU.
    explicit Arithmetic(JobControl& control, std::uint64_t heavyBytes = 0);

    [[nodiscard]] ValueCounts count(const CastRules& rules, std::span<const char> source) const override;
    [[nodiscard]] ValueCounts cast(const CastRules& rules, std::span<const char> source,
                                   std::span<char> result) const override;
    [[nodiscard]] Extent extent(const Values& values) const override;
    [[nodiscard]] Spread spread(const Values& values, const Ruler& ruler, const CastRules* cast) const override;
    void weightedSum(std::span<const Term> terms, std::span<double> result) const override;
    void multiply(MatrixView left, MatrixView right, std::span<char> result) const override;
    [[nodiscard]] Reduction reduce(MatrixView up, MatrixView down, std::size_t rank) const override;
    [[nodiscard]] std::size_t leastCallBytes() const override;

private:
    enum Kind : std::uint8_t { Count, Cast, Range, Distribution, Sum, Multiplication, Decomposition, KindCount };

    template<class Call> auto run(Kind kind, std::size_t bytes, const Call& call) const;
    const Kernels* gpuFor(Kind kind) const;
    void leaveGpu(const std::string& reason) const;

    JobControl& m_control;
    std::uint64_t m_heavyBytes;
    std::uint64_t m_doneBefore;
    mutable std::array<Trial, KindCount> m_trials;
};

} // namespace tare
