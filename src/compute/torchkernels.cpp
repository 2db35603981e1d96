// The only file that includes libtorch's headers, which are slow to compile.

#include "compute/modules.h"

#include <ATen/Parallel.h>
#include <ATen/core/Tensor.h>
#include <ATen/ops/from_blob.h>
#include <c10/core/InferenceMode.h>

namespace tare {
namespace {

at::ScalarType scalarTypeOf(DType dtype)
{
    switch (dtype) {
    case DType::Float64: return at::kDouble;
    case DType::Float32: return at::kFloat;
    case DType::Float16: return at::kHalf;
    case DType::BFloat16: return at::kBFloat16;
    case DType::Float8E4M3: return at::kFloat8_e4m3fn;
    case DType::Float8E5M2: return at::kFloat8_e5m2;
    case DType::Float8E4M3Fnuz: return at::kFloat8_e4m3fnuz;
    case DType::Float8E5M2Fnuz: return at::kFloat8_e5m2fnuz;
    default: throw std::invalid_argument("not a float type");
    }
}

at::Tensor wrap(DType dtype, std::span<char> bytes)
{
    const auto count = static_cast<std::int64_t>(bytes.size() / widthOf(dtype));
    return at::from_blob(bytes.data(), {count}, at::TensorOptions().dtype(scalarTypeOf(dtype)));
}

} // namespace
} // namespace tare

void tareTorchCast(const tare::Values& source, tare::DType to, std::span<char> result)
{
    [[maybe_unused]] static const bool once = (at::set_num_threads(1), true);
    const c10::InferenceMode withoutAutograd;
    at::Tensor values = tare::wrap(source.dtype, {const_cast<char*>(source.bytes.data()), source.bytes.size()});
    // PyTorch takes this step on x86 but not on every processor, and the bytes must not depend on that.
    if (source.dtype == tare::DType::Float64 && widthOf(to) < 4)
        values = values.to(at::kFloat);
    tare::wrap(to, result).copy_(values);
}
