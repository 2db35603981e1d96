#pragma once

#include "compute/kernels.h"

namespace tare {

/// Works on the caller's memory and thread.
class CpuKernels final : public Kernels {
public:
    using TorchCast = void (*)(const Values& source, DType to, std::span<char> result);

    /// `torchCast` is called only for a cast that needs libtorch, so it can load that then.
    explicit CpuKernels(TorchCast torchCast) : m_torchCast(torchCast) {}

    [[nodiscard]] ValueCounts count(const CastRules& rules, std::span<const char> source) const override;
    [[nodiscard]] ValueCounts cast(const CastRules& rules, std::span<const char> source,
                                   std::span<char> result) const override;
    [[nodiscard]] Extent extent(const Values& values) const override;
    [[nodiscard]] Spread spread(const Values& values, const Ruler& ruler, const CastRules* cast) const override;
    void weightedSum(std::span<const Term> terms, std::span<double> result) const override;

private:
    TorchCast m_torchCast;
};

} // namespace tare
