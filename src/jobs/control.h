#pragma once

#include "base/error.h"
#include "jobs/device.h"

#include <atomic>
#include <thread>

namespace tare {

/// What a running job shares with whoever watches it.
struct JobControl {
    enum class Phase : std::uint8_t { Waiting, Opening, Measuring, Writing, Verifying };

    std::atomic<Phase> phase = Phase::Waiting;
    /// Bytes read and to read, the read-back included. The total grows if the job has to plan again.
    std::atomic<std::uint64_t> done = 0;
    std::atomic<std::uint64_t> total = 0;
    std::atomic<bool> cancelRequested = false;
    /// The job waits wherever it next looks for a cancel and holds nothing that other jobs need.
    std::atomic<bool> pauseRequested = false;
    bool lacksThread = false;
    /// Where the arithmetic is to be done. Set before the work starts.
    Device device = Device::Auto;
    /// Set if the job left the GPU and went on with the CPU. Read it only once the work has ended.
    Text deviceWarning;
    std::atomic<bool> hasLeftGpu = false;

    /// Set while a thread holds buffers that all jobs share. It then finishes its piece before it pauses.
    static inline thread_local bool holdsBuffers = false;

    void throwIfCancelled() const
    {
        if (lacksThread) {
            throw Error(Error::Code::Io, Text::tr("The system would not start another thread."),
                        Text::tr("Close other programs, or raise the limits on processes and memory (ulimit)."));
        }
        while (pauseRequested && !cancelRequested && !holdsBuffers)
            std::this_thread::sleep_for(std::chrono::milliseconds(20));
        if (cancelRequested)
            throw cancelled();
    }

    [[nodiscard]] Poll poll() const
    {
        return [this] { throwIfCancelled(); };
    }

    [[nodiscard]] double fraction() const
    {
        const std::uint64_t all = total;
        return all == 0 ? 0 : std::min(1.0, static_cast<double>(done) / static_cast<double>(all));
    }
};

} // namespace tare
