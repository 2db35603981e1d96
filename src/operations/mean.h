#pragma once

#include "operations/operation.h"

namespace tare {

/// The weighted mean of float or complex tensors of one shape. Ratio times value is summed in float64, first to last,
/// divided by the sum of the ratios, and rounded as PyTorch rounds a float64. It throws if a value does not fit.
struct Mean {
    struct Share {
        Tensor tensor;
        double ratio = 1;
        std::string file;
    };

    std::string name; ///< for messages
    DType dtype = DType::Float32;
    std::vector<Share> shares;

    [[nodiscard]] const Shape& shape() const { return shares.front().tensor.shape; }
    [[nodiscard]] std::vector<const Tensor*> inputs() const;
    [[nodiscard]] std::string parameters() const;
    /// Only a negative ratio takes a mean outside the range of its inputs.
    [[nodiscard]] bool mayThrow() const;
    void compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const;
};

} // namespace tare
