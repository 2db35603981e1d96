#pragma once

#include "checkpoint/checkpoint.h"
#include "jobs/control.h"

namespace tare {

struct Statistics {
    /// Over the finite values, with those that overflow saturated.
    struct CastError {
        double maxAbs = 0;
        /// The L2 norm of the error over that of the values.
        double relative = 0;
        std::uint64_t overflowing = 0;
        std::uint64_t zeroed = 0;
    };

    std::uint64_t count = 0;
    std::uint64_t zeros = 0;
    std::uint64_t nan = 0;
    std::uint64_t infinite = 0;
    // Of the finite values; NaN if there is none. The deviation is the population's.
    double min = 0;
    double max = 0;
    double mean = 0;
    double deviation = 0;
    /// 64 equal bins from min to max; if those are equal, the first has all. Empty if no value is finite.
    std::vector<std::uint64_t> histogram;
    /// For a float tensor, if a precision was given.
    std::optional<CastError> castError;
};

/// One for each index: nothing for a tensor without real values (meta, complex, quantized, raw bits), or one that is
/// too large when dense. It reads twice, in bounded memory. The numbers depend on neither threads nor device.
std::vector<std::optional<Statistics>> statisticsOf(const Checkpoint& checkpoint,
                                                    const std::vector<std::size_t>& tensorIndices,
                                                    std::optional<DType> precision, JobControl& control);

} // namespace tare
