#pragma once

#include "checkpoint/tensor.h"
#include "compute/kernels.h"

#include <concepts>

namespace tare {

/// Says how one tensor is worked out from others. It is plain data, and holds nothing of a job.
///
/// `compute` fills `out` with whole values of `dtype`, in row-major order from value `first` on. It is called for any
/// range, from several threads at once, and has to give the same bytes however the tensor is cut. `parameters` is its
/// kind and all its numbers: two operations that agree in those and in their inputs are the same. It may also have a
/// `tile()`, if it works out that many values at a time, however few are asked for.

template<class T>
concept Operation = requires(const T& operation, std::uint64_t first, std::span<char> out, const ReadContext& context) {
    { operation.dtype } -> std::convertible_to<DType>;
    { operation.shape() } -> std::convertible_to<Shape>;
    { operation.inputs() } -> std::same_as<std::vector<const Tensor*>>;
    { operation.parameters() } -> std::same_as<std::string>;
    operation.compute(first, out, context);
};

/// The storage of a computed tensor.
class ComputedSource : public Source {
public:
    ComputedSource(DType dtype, const Shape& shape) : Source(bytesOf(dtype, elementsOf(shape))), m_dtype(dtype) {}

    [[nodiscard]] virtual std::vector<const Tensor*> inputs() const = 0;
    [[nodiscard]] virtual std::string parameters() const = 0;
    [[nodiscard]] virtual bool mayThrow() const = 0;
    [[nodiscard]] virtual std::uint64_t tile() const = 0;

private:
    virtual void compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const = 0;
    void fill(std::uint64_t offset, std::span<char> out, const ReadContext& context) const final;

    DType m_dtype;
};

template<Operation T> class Computed final : public ComputedSource {
public:
    explicit Computed(T given) : ComputedSource(given.dtype, given.shape()), operation(std::move(given)) {}

    [[nodiscard]] std::vector<const Tensor*> inputs() const override { return operation.inputs(); }
    [[nodiscard]] std::string parameters() const override { return operation.parameters(); }
    [[nodiscard]] bool mayThrow() const override
    {
        if constexpr (requires { operation.mayThrow(); })
            return operation.mayThrow();
        else
            return false;
    }

    [[nodiscard]] std::uint64_t tile() const override
    {
        if constexpr (requires { operation.tile(); })
            return operation.tile();
        else
            return 0;
    }

    const T operation;

private:
    void compute(std::uint64_t first, std::span<char> out, const ReadContext& context) const override
    {
        operation.compute(first, out, context);
    }
};

/// A tensor that is worked out as it is read. It can be cast, written, and be the input of another operation.
template<Operation T> Tensor computed(T operation)
{
    const DType dtype = operation.dtype;
    const Shape shape = operation.shape();
    return contiguousTensor(std::make_shared<Computed<T>>(std::move(operation)), dtype, shape);
}

/// Null unless an operation of this kind gives the tensor.
template<Operation T> const T* operationOf(const Tensor& tensor)
{
    const auto* source = dynamic_cast<const Computed<T>*>(tensor.storage.get());
    return source ? &source->operation : nullptr;
}

bool isComputed(const Tensor& tensor);
/// How many values it is best read by; 0 for any number.
std::uint64_t tileOf(const Tensor& tensor);
/// Whether some values of its inputs would make reading it throw. A dry run reads such a tensor.
bool mayThrowWhenRead(const Tensor& tensor);
/// Equal for the same values of open inputs, however often a planner builds the tensor anew.
std::string keyOf(const Tensor& tensor);

const Kernels& cpuKernels();
/// Those that the reader lends, or else the CPU's.
const Kernels& kernelsOf(const ReadContext& context);

} // namespace tare
