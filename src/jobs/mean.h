#pragma once

#include "jobs/arithmetic.h"
#include "plan/plan.h"

namespace tare {

/// A tensor that works the mean out as it is read: ratio times value is summed in float64, first part to last, divided
/// by the sum of the ratios, and rounded as PyTorch rounds a float64. Reading it throws if a value does not fit.
Tensor meanTensor(Mean mean, std::shared_ptr<Arithmetic> arithmetic);

/// Null unless meanTensor() made the tensor.
const Mean* meanBehind(const Tensor& tensor);
/// Only a negative ratio takes a mean outside the range of its parts.
bool isMeanThatMayOverflow(const Tensor& tensor);

} // namespace tare
