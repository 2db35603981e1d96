#include "jobs/device.h"

#include "compute/modules.h"
#include "platform/process.h"

#include <future>

namespace tare {
namespace {

Result<const Gpu*> openGpu()
{
    const auto function = attempt({}, [] { return loadModuleFunction(cudaModule, "tareGpu"); });
    if (!function && isBuiltWithCuda())
        return std::unexpected(function.error());
    if (!function) {
        return std::unexpected(Error(Error::Code::Unsupported, Text::tr("This build of Tare has no CUDA support."),
                                     Text::tr("Use the CPU.")));
    }
    const Gpu* gpu = reinterpret_cast<decltype(&tareGpu)>(*function)();
    if (gpu->kernels)
        return gpu;
    return std::unexpected(Error(Error::Code::Unsupported, Text::tr("No GPU can be used: %1.").with(gpu->failure),
                                 Text::tr("Check the NVIDIA driver, or use the CPU.")));
}

const Result<const Gpu*>& gpu()
{
    static const Result<const Gpu*> opened = openGpu();
    return opened;
}

} // namespace

Result<std::string> findGpu()
{
    return gpu().transform([](const Gpu* found) { return found->name; });
}

void requireDevice(Device device)
{
    if (device == Device::Cuda && !gpu())
        throw Error(gpu().error());
}

const Kernels* gpuKernels()
{
    return gpu() ? (*gpu())->kernels : nullptr;
}

const Kernels* gpuKernelsIfReady()
{
    static const std::shared_future<const Kernels*> opening =
        std::async(std::launch::async | std::launch::deferred, gpuKernels); // without a thread, it is never ready
    return opening.wait_for(std::chrono::seconds(0)) == std::future_status::ready ? opening.get() : nullptr;
}

bool isBuiltWithCuda()
{
    return TARE_CUDA;
}

} // namespace tare
