#pragma once

#include <cstdint>
#include <mutex>

namespace tare {

/// Finds the faster device for one kind of call, by timing the job's own calls: first on the CPU, then on the GPU.
/// Thread-safe.
class Trial {
public:
    /// How much input each device is timed on. The GPU first gets as much again, to warm up.
    static constexpr std::uint64_t sampleBytes = std::uint64_t{128} << 20U;
    /// Opening a GPU takes seconds, so the calls that are left must be due to take the CPU this long, on all threads
    /// together.
    static constexpr double worthwhileSeconds = 20;

    /// Whether the next call should go to the GPU, if `bytesLeft` of input are still to come.
    [[nodiscard]] bool wantsGpu(std::uint64_t bytesLeft);
    void record(bool onGpu, std::uint64_t bytes, double seconds);

private:
    struct Pace {
        std::uint64_t bytes = 0;
        double seconds = 0;

        [[nodiscard]] double secondsPerByte() const { return seconds / static_cast<double>(bytes); }
    };

    std::mutex m_mutex;
    Pace m_cpu;
    Pace m_warmUp;
    Pace m_gpu;
};

} // namespace tare
