#include "compute/gpu.h"
#include "compute/torchkernels.h"

#include <exception>
#include <utility>

namespace tare {
namespace {

Gpu openGpu()
{
    try {
        std::string name = gpuName();
        // Never freed: at exit, CUDA may be gone first.
        return admit(std::move(name), *makeStagedKernels("cuda:0").release());
    } catch (const std::exception& error) {
        const std::string_view reason = error.what();
        return {.failure = std::string(reason.substr(0, reason.find('\n')))};
    }
}

} // namespace
} // namespace tare

const tare::Gpu* tareGpu()
{
    static const tare::Gpu gpu = tare::openGpu();
    return &gpu;
}
