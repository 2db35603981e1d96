#include "jobs/stream/arithmetic.h"

#include "compute/cpukernels.h"
#include "compute/modules.h"
#include "operations/operation.h"
#include "platform/process.h"

#include <chrono>

namespace tare {
namespace {

constexpr std::size_t gpuPieceBytes = std::size_t{16} << 20U;
// `auto` leaves a smaller call, or a smaller pass, to the CPU without a trial.
constexpr std::size_t leastGpuBytes = std::size_t{256} << 10U;
constexpr std::uint64_t leastHeavyBytes = std::uint64_t{16} << 30U;

} // namespace

Arithmetic::Arithmetic(JobControl& control, std::uint64_t heavyBytes)
    : m_control(control), m_heavyBytes(heavyBytes >= leastHeavyBytes && isBuiltWithCuda() ? heavyBytes : 0),
      m_doneBefore(control.done)
{
    requireDevice(control.device);
}

const Kernels* Arithmetic::gpuFor(Kind kind) const
{
    if (m_control.hasLeftGpu || m_control.device == Device::Cpu)
        return nullptr;
    if (m_control.device == Device::Cuda)
        return gpuKernels();
    const std::uint64_t left = m_heavyBytes - std::min(m_heavyBytes, m_control.done - m_doneBefore);
    return m_trials[kind].wantsGpu(left) ? gpuKernelsIfReady() : nullptr;
}

void Arithmetic::leaveGpu(const std::string& reason) const
{
    if (!m_control.hasLeftGpu.exchange(true)) {
        m_control.deviceWarning = Text::tr("The GPU failed, so the CPU did the rest, with the same result: %1")
                                      .with(reason.substr(0, reason.find('\n')));
    }
}

template<class Call> auto Arithmetic::run(Kind kind, std::size_t bytes, const Call& call) const
{
    const auto timed = [&](const Kernels& kernels) {
        const auto start = std::chrono::steady_clock::now();
        auto result = call(kernels);
        const std::chrono::duration<double> time = std::chrono::steady_clock::now() - start;
        m_trials[kind].record(&kernels != &cpuKernels(), bytes, time.count());
        return result;
    };
    const bool isSmall = m_control.device == Device::Auto && bytes < leastGpuBytes;
    if (const Kernels* gpu = isSmall ? nullptr : gpuFor(kind)) {
        try {
            return timed(*gpu);
        } catch (const std::exception& error) {
            leaveGpu(error.what());
        }
    }
    return timed(cpuKernels());
}

ValueCounts Arithmetic::count(const CastRules& rules, std::span<const char> source) const
{
    return run(Count, source.size(), [&](const Kernels& kernels) { return kernels.count(rules, source); });
}

ValueCounts Arithmetic::cast(const CastRules& rules, std::span<const char> source, std::span<char> result) const
{
    return run(Cast, source.size(), [&](const Kernels& kernels) { return kernels.cast(rules, source, result); });
}

Extent Arithmetic::extent(const Values& values) const
{
    return run(Range, values.bytes.size(), [&](const Kernels& kernels) { return kernels.extent(values); });
}

Spread Arithmetic::spread(const Values& values, const Ruler& ruler, const CastRules* cast) const
{
    return run(Distribution, values.bytes.size(),
               [&](const Kernels& kernels) { return kernels.spread(values, ruler, cast); });
}

void Arithmetic::weightedSum(std::span<const Term> terms, std::span<double> result) const
{
    std::size_t bytes = 0;
    for (const Term& term : terms)
        bytes += term.values.bytes.size();
    run(Sum, bytes, [&](const Kernels& kernels) {
        kernels.weightedSum(terms, result);
        return true;
    });
}

void Arithmetic::multiply(MatrixView left, MatrixView right, std::span<char> result) const
{
    run(Multiplication, result.size(), [&](const Kernels& kernels) {
        kernels.multiply(left, right, result);
        return true;
    });
}

Reduction Arithmetic::reduce(MatrixView up, MatrixView down, std::size_t rank) const
{
    return run(Decomposition, up.values.size_bytes() + down.values.size_bytes(),
               [&](const Kernels& kernels) { return kernels.reduce(up, down, rank); });
}

std::size_t Arithmetic::leastCallBytes() const
{
    const bool mayTry = m_control.device == Device::Auto && m_heavyBytes > 0;
    return !m_control.hasLeftGpu && (m_control.device == Device::Cuda || mayTry) ? gpuPieceBytes : 0;
}

} // namespace tare
