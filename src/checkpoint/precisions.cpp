#include "checkpoint/precisions.h"

#include "base/strings.h"

namespace tare {
namespace {

// The first name of each dtype is its short name.
constexpr auto precisions = std::to_array<std::pair<std::string_view, DType>>({
    {"fp32", DType::Float32},
    {"fp16", DType::Float16},
    {"bf16", DType::BFloat16},
    {"fp8-e4m3", DType::Float8E4M3},
    {"fp8-e5m2", DType::Float8E5M2},
    {"half", DType::Float16},
});

} // namespace

std::string_view shortNameOf(DType dtype)
{
    for (const auto& [name, candidate] : precisions) {
        if (candidate == dtype)
            return name;
    }
    return dtype == DType::Float64 ? "fp64" : nameOf(dtype);
}

std::optional<DType> precisionNamed(std::string_view name)
{
    const std::string wanted = lowerCase(name);
    for (const auto& [candidate, dtype] : precisions) {
        if (candidate == wanted || nameOf(dtype) == wanted)
            return dtype;
    }
    return std::nullopt;
}

std::string_view precisionNameOf(DType precision)
{
    if (precision == DType::Q4K || precision == DType::Q5K)
        return precision == DType::Q4K ? "q4_k_m" : "q5_k_m";
    return shortNameOf(precision);
}

} // namespace tare
