#include "jobs/wipeout.h"

#include "checkpoint/strings.h"
#include "compute/floats.h"
#include "plan/peek.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tare {
namespace {

/// What a type with this smallest step makes of the values so far.
struct Remains {
    double step = 0;
    double largest = 0;
    std::uint64_t nonZero = 0;
    std::uint64_t zeroed = 0;

    void add(const std::vector<double>& values)
    {
        for (const double value : values) {
            const double size = std::isfinite(value) ? std::abs(value) : 0;
            largest = std::max(largest, size);
            nonZero += size > 0 ? 1 : 0;
            zeroed += size > 0 && size <= step / 2 ? 1 : 0;
        }
    }

    /// Three bits are left of the largest value.
    [[nodiscard]] bool keepsLargest() const { return largest >= 8 * step; }
    [[nodiscard]] bool isClearlySafe() const { return keepsLargest() && 2 * zeroed < nonZero; }

    [[nodiscard]] bool isWipedOut() const
    {
        constexpr std::uint64_t enoughToJudge = 64;
        return nonZero > 0 && (!keepsLargest() || (nonZero >= enoughToJudge && 4 * zeroed > 3 * nonZero));
    }
};

bool wouldBeWipedOut(const Tensor& tensor, DType target, const JobControl& control)
{
    constexpr std::uint64_t firstLook = 512;
    constexpr std::uint64_t longestLook = 1U << 17U;
    Remains remains{.step = floatOf(target, 1)};
    for (std::uint64_t at = 0, count = firstLook; at < tensor.elements() && !remains.isClearlySafe();
         at += std::exchange(count, std::min(4 * count, longestLook))) {
        control.throwIfCancelled();
        remains.add(peekValues(tensor, count, at));
    }
    return remains.isWipedOut();
}

/// It is added to values of ordinary size, so the little that it loses does not count. A bias before a BatchNorm holds
/// nothing but rounding noise.
bool isOffset(std::string_view name)
{
    return isOneOf(lastPart(lastPart(name, '/')), {"bias", "running_mean"});
}

/// bf16 has float32's range.
bool losesSmallValues(const Transfer& transfer)
{
    const DType from = transfer.source.dtype;
    return from != transfer.dtype && !transfer.clamp && floatOf(from, 1) < floatOf(transfer.dtype, 1) &&
           (from != DType::Float32 || transfer.dtype != DType::BFloat16);
}

} // namespace

std::set<std::string> wipedOutBy(const Plan& plan, const JobControl& control)
{
    std::set<std::string> names;
    for (const Output& output : plan.outputs) {
        for (const Transfer& transfer : output.transfers) {
            for (std::size_t at = 0; losesSmallValues(transfer) && at < transfer.names.size(); ++at) {
                if (!isOffset(transfer.names[at]) &&
                    wouldBeWipedOut(transfer.views.empty() ? transfer.source : transfer.views[at], transfer.dtype,
                                    control))
                    names.insert(transfer.names[at]);
            }
        }
    }
    return names;
}

} // namespace tare
