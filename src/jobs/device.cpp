#include "jobs/device.h"

namespace tare {

Result<std::string> findGpu()
{
    return std::unexpected(
        Error(Error::Code::Unsupported, Text::tr("This build of Tare has no CUDA support."), Text::tr("Use the CPU.")));
}

void requireDevice(Device device)
{
    if (device != Device::Cuda)
        return;
    if (const Result<std::string> gpu = findGpu(); !gpu)
        throw Error(gpu.error());
}

} // namespace tare
