#pragma once

// Only for torchkernels.cpp: libtorch's headers are slow to compile.

#include "compute/values.h"

#include <ATen/core/Tensor.h>
#include <ATen/ops/empty.h>
#include <c10/core/InferenceMode.h>
#include <c10/core/StreamGuard.h>
#include <c10/core/impl/VirtualGuardImpl.h>

#include <algorithm>
#include <cstring>
#include <functional>
#include <list>
#include <mutex>
#include <vector>

namespace tare {

/// Takes values to a device and results back, a slice at a time, through pinned buffers. Each caller has two stages,
/// each with a stream of its own, so one slice is copied while another is worked on. It uses only libtorch's calls for
/// any device; on the CPU a stream simply does its work at once. Thread-safe.
class Staging {
public:
    /// Bounds the device's memory, whatever the size of a call.
    static constexpr std::size_t sliceValues = std::size_t{1} << 18U;

    /// Gets the bytes of each input's slice, on the device. It must not wait for the device, as item() does.
    using Work = std::function<std::vector<at::Tensor>(const std::vector<at::Tensor>&)>;
    /// Gets the bytes of what Work returned, slice after slice.
    using Collect = std::function<void(const std::vector<std::span<const char>>&)>;

    explicit Staging(at::Device device) : m_device(device) {}

    /// The inputs have equally many values.
    void run(std::span<const Values> inputs, const Work& work, const Collect& collect)
    {
        const c10::InferenceMode withoutAutograd;
        // After a failure, these are not given back: a copy may still be under way.
        std::list<Stage> stages = borrow();
        const std::size_t count = inputs.front().size();
        const std::size_t step = sliceLength(inputs);
        for (std::size_t first = 0; first < count; first += step) {
            stages.front().finish(collect);
            stages.front().start(inputs, first, std::min(step, count - first), work);
            stages.reverse();
        }
        for (Stage& stage : stages)
            stage.finish(collect);
        const std::scoped_lock lock(m_mutex);
        m_idle.splice(m_idle.end(), stages);
    }

private:
    static constexpr std::size_t alignment = 64;
    /// Room for a slice of the widest type, for alignment and for a few sums. PyTorch rounds pinned memory up to a
    /// power of two, so anything more would take twice as much.
    static constexpr std::size_t bufferBytes = 2 * sliceValues * sizeof(double);

    class Stage {
    public:
        explicit Stage(at::Device device)
            : m_in(pinnedBuffer(device)), m_out(pinnedBuffer(device)),
              m_stream(c10::impl::VirtualGuardImpl(device.type()).getNewStream(device))
        {
        }

        /// Queues the copy in, the work and the copy out.
        void start(std::span<const Values> inputs, std::size_t first, std::size_t count, const Work& work)
        {
            const c10::StreamGuard onStream(m_stream);
            std::vector<at::Tensor> slices;
            std::size_t used = 0;
            for (const Values& input : inputs) {
                const std::span<const char> bytes = input.part(first, count).bytes;
                const at::Tensor pinned = take(m_in, used, bytes.size());
                std::memcpy(pinned.data_ptr(), bytes.data(), bytes.size());
                slices.push_back(pinned.to(m_stream.device(), at::kByte, /*non_blocking=*/true, /*copy=*/true));
            }
            used = 0;
            for (const at::Tensor& result : work(slices)) {
                const at::Tensor pinned = take(m_out, used, result.nbytes());
                pinned.copy_(result.flatten().view(at::kByte), /*non_blocking=*/true);
                m_results.emplace_back(static_cast<const char*>(pinned.data_ptr()), result.nbytes());
            }
        }

        /// Waits for what start() queued, if anything.
        void finish(const Collect& collect)
        {
            if (m_results.empty())
                return;
            m_stream.synchronize();
            collect(m_results);
            m_results.clear();
        }

    private:
        static at::Tensor pinnedBuffer(at::Device device)
        {
            return at::empty({bufferBytes}, at::TensorOptions(at::kByte).pinned_memory(!device.is_cpu()));
        }

        static at::Tensor take(const at::Tensor& buffer, std::size_t& used, std::size_t size)
        {
            const at::Tensor part = buffer.narrow(0, static_cast<std::int64_t>(used), static_cast<std::int64_t>(size));
            used += (size + alignment - 1) / alignment * alignment;
            return part;
        }

        at::Tensor m_in;
        at::Tensor m_out;
        c10::Stream m_stream;
        std::vector<std::span<const char>> m_results;
    };

    /// A power of two.
    static std::size_t sliceLength(std::span<const Values> inputs)
    {
        std::size_t width = 0;
        for (const Values& input : inputs)
            width += widthOf(input.dtype);
        std::size_t length = sliceValues;
        while (length > 1 && (length * width) + (inputs.size() * alignment) > bufferBytes)
            length /= 2;
        return length;
    }

    std::list<Stage> borrow()
    {
        std::list<Stage> stages;
        const std::scoped_lock lock(m_mutex);
        while (stages.size() < 2) {
            if (m_idle.empty())
                m_idle.emplace_back(m_device);
            stages.splice(stages.end(), m_idle, m_idle.begin());
        }
        return stages;
    }

    at::Device m_device;
    std::mutex m_mutex;
    std::list<Stage> m_idle;
};

} // namespace tare
