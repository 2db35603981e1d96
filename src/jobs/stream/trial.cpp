#include "jobs/stream/trial.h"

namespace tare {

bool Trial::wantsGpu(std::uint64_t bytesLeft)
{
    const std::scoped_lock lock(m_mutex);
    if (m_gpu.bytes >= sampleBytes)
        return m_gpu.secondsPerByte() < m_cpu.secondsPerByte();
    return m_cpu.bytes >= sampleBytes && m_cpu.secondsPerByte() * static_cast<double>(bytesLeft) >= worthwhileSeconds;
}

void Trial::record(bool onGpu, std::uint64_t bytes, double seconds)
{
    const std::scoped_lock lock(m_mutex);
    Pace& gpu = m_warmUp.bytes < sampleBytes ? m_warmUp : m_gpu;
    Pace& pace = onGpu ? gpu : m_cpu;
    pace.bytes += bytes;
    pace.seconds += seconds;
}

} // namespace tare
