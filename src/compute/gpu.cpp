#include "compute/gpu.h"

#include "compute/compare.h"
#include "compute/cpukernels.h"

#include <array>
#include <stdexcept>

#ifdef _WIN32
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace tare {
namespace {

#ifdef _WIN32
void* openDriver()
{
    return LoadLibraryExW(L"nvcuda.dll", nullptr, LOAD_LIBRARY_SEARCH_SYSTEM32);
}

void* addressIn(void* library, const char* name)
{
    return reinterpret_cast<void*>(GetProcAddress(static_cast<HMODULE>(library), name));
}
#else
void* openDriver()
{
    return dlopen("libcuda.so.1", RTLD_LAZY | RTLD_LOCAL);
}

void* addressIn(void* library, const char* name)
{
    return dlsym(library, name);
}
#endif

/// NVIDIA's driver, found at run time. libtorch tells a GPU's name only to code built with the CUDA toolkit's headers.
class Driver {
public:
    Driver() : m_library(openDriver())
    {
        if (!m_library)
            throw std::runtime_error("no NVIDIA driver is installed");
    }

    template<class... Arguments> void call(const char* name, Arguments... arguments) const
    {
        const int status = function<Arguments...>(name)(arguments...);
        if (status == 0)
            return;
        const char* reason = nullptr;
        function<int, const char**>("cuGetErrorString")(status, &reason);
        throw std::runtime_error(reason ? reason : "CUDA error " + std::to_string(status));
    }

private:
    template<class... Arguments> auto function(const char* name) const -> int (*)(Arguments...)
    {
        void* address = addressIn(m_library, name);
        if (!address)
            throw std::runtime_error(std::string("the NVIDIA driver lacks ") + name);
        return reinterpret_cast<int (*)(Arguments...)>(address);
    }

    void* m_library;
};

} // namespace

std::string gpuName()
{
    const Driver driver;
    int device = 0;
    std::array<char, 256> name{};
    driver.call("cuInit", 0U);
    driver.call("cuDeviceGet", &device, 0);
    driver.call("cuDeviceGetName", name.data(), static_cast<int>(name.size() - 1), device);
    return name.data();
}

Gpu admit(std::string name, const Kernels& kernels)
{
    constexpr std::size_t randomValues = 3000;
    const std::vector<std::string> found =
        differences(CpuKernels(tareTorchCast, tareTorchKernels), kernels, randomValues);
    if (!found.empty())
        return {.failure = "its results differ from the CPU's (" + found.front() + ")"};
    return {.kernels = &kernels, .name = std::move(name)};
}

} // namespace tare
