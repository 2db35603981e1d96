#include "operations/operation.h"

#include "compute/cpukernels.h"
#include "compute/modules.h"
#include "platform/process.h"

#include <algorithm>
#include <cstring>

namespace tare {
namespace {

void castWithTorch(const Values& source, DType to, std::span<char> result)
{
    static const auto cast =
        reinterpret_cast<decltype(&tareTorchCast)>(loadModuleFunction(torchModule, "tareTorchCast"));
    cast(source, to, result);
}

const Kernels* torchKernels()
{
    static const auto find =
        reinterpret_cast<decltype(&tareTorchKernels)>(loadModuleFunction(torchModule, "tareTorchKernels"));
    return find();
}

const ComputedSource* computedSourceOf(const Tensor& tensor)
{
    return dynamic_cast<const ComputedSource*>(tensor.storage.get());
}

/// Seven bits to a byte, so that most keys are short enough to need no allocation.
void appendNumber(std::string& key, std::uint64_t number)
{
    for (; number >= 0x80; number >>= 7U)
        key.push_back(static_cast<char>(number | 0x80U));
    key.push_back(static_cast<char>(number));
}

} // namespace

void ComputedSource::fill(std::uint64_t offset, std::span<char> out, const ReadContext& context) const
{
    const DTypeInfo& type = info(m_dtype);
    const std::uint64_t first = offset / type.width * type.blockValues;
    const std::size_t skipped = offset % type.width;
    if (skipped == 0 && out.size() % type.width == 0) {
        compute(first, out, context);
        return;
    }
    std::vector<char> whole((skipped + out.size() + type.width - 1) / type.width * type.width);
    compute(first, whole, context);
    std::memcpy(out.data(), whole.data() + skipped, out.size());
}

bool isComputed(const Tensor& tensor)
{
    return computedSourceOf(tensor) != nullptr;
}

std::uint64_t tileOf(const Tensor& tensor)
{
    const ComputedSource* source = computedSourceOf(tensor);
    return source ? source->tile() : 0;
}

bool mayThrowWhenRead(const Tensor& tensor)
{
    const ComputedSource* source = computedSourceOf(tensor);
    return source && (source->mayThrow() || std::ranges::any_of(source->inputs(), [](const Tensor* input) {
                          return mayThrowWhenRead(*input);
                      }));
}

std::string keyOf(const Tensor& tensor)
{
    const ComputedSource* source = computedSourceOf(tensor);
    std::string key{static_cast<char>(tensor.dtype), static_cast<char>(tensor.shape.size())};
    appendNumber(key, source ? 0 : std::bit_cast<std::uintptr_t>(tensor.storage.get()));
    appendNumber(key, tensor.offset);
    for (std::size_t at = 0; at < tensor.shape.size(); ++at) {
        appendNumber(key, tensor.shape[at]);
        appendNumber(key, tensor.strides[at]);
    }
    if (source) {
        key.append(source->parameters()).push_back('(');
        for (const Tensor* input : source->inputs())
            key += keyOf(*input);
        key.push_back(')');
    }
    return key;
}

const Kernels& cpuKernels()
{
    static const CpuKernels kernels(castWithTorch, torchKernels);
    return kernels;
}

const Kernels& kernelsOf(const ReadContext& context)
{
    return context.kernels() ? *context.kernels() : cpuKernels();
}

} // namespace tare
