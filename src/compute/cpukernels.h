#pragma once

#include "compute/kernels.h"

namespace tare {

/// Works on the caller's memory and thread.
class CpuKernels final : public Kernels {
public:
    using TorchCast = void (*)(const Values& source, DType to, std::span<char> result);
    using TorchKernels = const Kernels* (*)();

    /// These are called only for work that needs libtorch, so they can load that then.
    CpuKernels(TorchCast torchCast, TorchKernels torchKernels) : m_torchCast(torchCast), m_torchKernels(torchKernels) {}

    [[nodiscard]] ValueCounts count(const CastRules& rules, std::span<const char> source) const override;
    [[nodiscard]] ValueCounts cast(const CastRules& rules, std::span<const char> source,
                                   std::span<char> result) const override;
    [[nodiscard]] Extent extent(const Values& values) const override;
    [[nodiscard]] Spread spread(const Values& values, const Ruler& ruler, const CastRules* cast) const override;
    void weightedSum(std::span<const Term> terms, std::span<double> result) const override;
    void multiply(MatrixView left, MatrixView right, std::span<char> result) const override;
    [[nodiscard]] Reduction reduce(MatrixView up, MatrixView down, std::size_t rank) const override;

private:
    TorchCast m_torchCast;
    TorchKernels m_torchKernels;
};

} // namespace tare
