// The only file that includes libtorch's headers, which are slow to compile.

#include "compute/torchkernels.h"

#include "compute/modules.h"
#include "compute/staging.h"

#include <ATen/Parallel.h>
#include <ATen/ops/constant_pad_nd.h>
#include <ATen/ops/from_blob.h>
#include <ATen/ops/stack.h>

#include <iterator>
#include <stdexcept>

#ifdef __linux__
#include <ATen/ops/linalg_qr.h>
#include <ATen/ops/linalg_svd.h>
#include <cstring>
#include <unistd.h>
#endif

namespace tare {
namespace {

using Tensors = std::vector<at::Tensor>;
using Results = std::vector<std::span<const char>>;

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr auto bins = static_cast<std::int64_t>(histogramBins);
constexpr auto blockLength = static_cast<std::int64_t>(blockValues);

at::ScalarType torchTypeOf(DType dtype)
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
    case DType::Int64: return at::kLong;
    case DType::Int32: return at::kInt;
    case DType::Int16: return at::kShort;
    case DType::Int8: return at::kChar;
    case DType::UInt64: return at::kUInt64;
    case DType::UInt32: return at::kUInt32;
    case DType::UInt16: return at::kUInt16;
    case DType::UInt8: return at::kByte;
    default: throw std::invalid_argument("not a number type");
    }
}

/// An integer type that holds a float's bits. libtorch computes with no wide unsigned one.
at::ScalarType bitsTypeOf(DType dtype)
{
    switch (widthOf(dtype)) {
    case 1: return at::kByte;
    case 2: return at::kShort;
    case 4: return at::kInt;
    default: return at::kLong;
    }
}

/// The value of the sign bit in that type.
std::int64_t signBitOf(DType dtype)
{
    return widthOf(dtype) == 1 ? 0x80 : static_cast<std::int64_t>(~std::uint64_t{0} << ((8 * widthOf(dtype)) - 1));
}

std::int64_t asSigned(std::uint64_t bits)
{
    return static_cast<std::int64_t>(bits);
}

/// PyTorch goes from float64 through float32 on x86, but not on every processor, and the bytes must not depend on
/// that. From any other type, the step changes nothing.
at::Tensor readyToCast(const at::Tensor& values)
{
    return values.scalar_type() == at::kDouble ? values.to(at::kFloat) : values;
}

at::Tensor widened(const at::Tensor& bytes, DType dtype)
{
    return (dtype == DType::Bool ? bytes.ne(0) : bytes.view(torchTypeOf(dtype))).to(at::kDouble);
}

/// CastRules on a device. Each mask has one flag for each value.
class Verdicts {
public:
    Verdicts(const CastRules& rules, const at::Tensor& bytes)
        : m_rules(rules), m_bits(bytes.view(bitsTypeOf(rules.from())))
    {
        const CastRules::Bounds& bounds = rules.bounds();
        m_size = m_bits.bitwise_and(asSigned((std::uint64_t{1} << ((8 * widthOf(rules.from())) - 1)) - 1));
        m_nan = bounds.minusZeroIsNan ? m_bits.eq(signBitOf(rules.from())) : m_size.ge(asSigned(bounds.nanFrom));
        m_overflowing = sizeWithin(bounds.overflowsFrom, bounds.infinityFits ? bounds.infiniteFrom : bounds.nanFrom);
    }

    /// As ValueCounts holds them.
    [[nodiscard]] at::Tensor counts() const
    {
        const CastRules::Bounds& bounds = m_rules.bounds();
        const at::Tensor infinite = sizeWithin(bounds.infiniteFrom, bounds.nanFrom);
        return at::stack({m_nan, infinite, m_overflowing, sizeWithin(1, bounds.survivesFrom)}).sum(1);
    }

    /// The bits of the mended cast.
    [[nodiscard]] at::Tensor cast() const
    {
        const DType to = m_rules.to();
        const at::Tensor bits = readyToCast(m_bits.view(torchTypeOf(m_rules.from())))
                                    .to(torchTypeOf(to), /*non_blocking=*/false, /*copy=*/true)
                                    .view(bitsTypeOf(to));
        const std::int64_t largest = asSigned(largestBitsOf(to));
        return bits.masked_fill_(m_overflowing, largest)
            .masked_fill_(m_overflowing.logical_and(m_bits.ne(m_size)), largest + signBitOf(to))
            .masked_fill_(m_nan, asSigned(nanBitsOf(to)));
    }

private:
    [[nodiscard]] at::Tensor sizeWithin(std::uint64_t first, std::uint64_t end) const
    {
        return m_size.ge(asSigned(first)).logical_and_(m_size.lt(asSigned(end)));
    }

    const CastRules& m_rules;
    at::Tensor m_bits;
    at::Tensor m_size; ///< the bits without the sign
    at::Tensor m_nan;
    at::Tensor m_overflowing;
};

at::Tensor notFinite(const at::Tensor& values)
{
    return values.abs().lt(infinity).logical_not_();
}

/// The counts of an Extent, and its range.
Tensors extentOn(const at::Tensor& values)
{
    const at::Tensor left = notFinite(values);
    return {at::stack({values.eq(0), values.isnan(), values.isinf()}).sum(1),
            at::stack({values.masked_fill(left, infinity).amin(), values.masked_fill(left, -infinity).amax()})};
}

/// One row for each block, with NaN past the end.
at::Tensor inBlocks(const at::Tensor& values)
{
    const std::int64_t padding = (blockLength - (values.numel() % blockLength)) % blockLength;
    return at::constant_pad_nd(values, {0, padding}, notANumber).view({-1, blockLength});
}

/// Sums each row in the fixed order, which sum() does not keep. It overwrites `blocks`.
at::Tensor fold(const at::Tensor& blocks)
{
    for (std::int64_t half = blockLength / 2; half > 0; half /= 2)
        blocks.narrow(1, 0, half).add_(blocks.narrow(1, half, half));
    return blocks.narrow(1, 0, 1).clone();
}

at::Tensor histogramOn(const at::Tensor& scaled, const at::Tensor& left, const Ruler& ruler)
{
    // CUDA would turn a division by a plain number into a product, which rounds otherwise.
    const at::Tensor places = scaled.sub(ruler.start).mul_(bins).div_(scaled.new_full({1}, ruler.length));
    const at::Tensor bin = places.clamp_(0, bins - 1).masked_fill_(left, bins).to(at::kLong);
    // bincount() would wait for the device.
    const at::Tensor tallies = bin.new_zeros({bin.size(0), bins + 1});
    return tallies.scatter_add_(1, bin, bin.new_ones({1, 1}).expand_as(bin)).narrow(1, 0, bins).sum(0);
}

/// A row of Moments for each block, and the histogram. `cast` may be undefined.
Tensors spreadOn(const at::Tensor& values, const Ruler& ruler, const at::Tensor& cast)
{
    const at::Tensor left = notFinite(values);
    const at::Tensor scaled = values.mul(ruler.scale);
    const at::Tensor count = left.logical_not().sum(1, /*keepdim=*/true).to(at::kDouble);
    const at::Tensor sum = fold(scaled.masked_fill(left, 0));
    const auto sumOfSquares = [](const at::Tensor& terms) { return fold(terms.mul_(terms)); };
    const at::Tensor squares = sumOfSquares(scaled.sub(sum.div(count)).masked_fill_(left, 0));
    at::Tensor largestError = count.new_zeros(count.sizes());
    at::Tensor errorSquares = largestError;
    if (cast.defined()) {
        const at::Tensor errors = cast.sub_(values).abs_().mul_(ruler.scale).masked_fill_(left, 0);
        largestError = errors.amax(1, /*keepdim=*/true);
        errorSquares = sumOfSquares(errors);
    }
    return {at::stack({count, sum, squares, errorSquares, largestError}, 1), histogramOn(scaled, left, ruler)};
}

at::Tensor onDevice(MatrixView matrix, at::Device device)
{
    return at::from_blob(const_cast<float*>(matrix.values.data()), {asSigned(matrix.rows()), asSigned(matrix.columns)},
                         at::TensorOptions(at::kFloat))
        .to(device);
}

std::vector<float> floatsOf(const at::Tensor& tensor)
{
    const at::Tensor floats = tensor.to(at::kCPU, at::kFloat).contiguous();
    return {floats.const_data_ptr<float>(), floats.const_data_ptr<float>() + floats.numel()};
}

/// With up = Q1 R1 and down^T = Q2 R2, the product has the singular values of the small R1 R2^T = U S V^T. The new
/// factors Q1 U sqrt(S) and sqrt(S) V^T Q2^T can be had without either Q.
Reduction reductionOf(const at::Tensor& up, const at::Tensor& down, std::int64_t rank)
{
    const at::Tensor r1 = std::get<1>(at::linalg_qr(up.to(at::kDouble), "r"));
    const at::Tensor r2 = std::get<1>(at::linalg_qr(down.t().to(at::kDouble), "r"));
    const auto [u, all, vh] = at::linalg_svd(r1.mm(r2.t()), /*full_matrices=*/false);
    const at::Tensor kept = all.narrow(0, 0, rank);
    // A direction that is only rounding noise gets zeros.
    const at::Tensor weights = kept.rsqrt().masked_fill_(kept.le(all[0].mul(1e-7)), 0).unsqueeze(1);
    const at::Tensor forUp = vh.narrow(0, 0, rank).mm(r2).mul_(weights);
    const at::Tensor forDown = u.t().narrow(0, 0, rank).mm(r1).mul_(weights);
    // LAPACK may give a pair of vectors either sign.
    const at::Tensor signs = forUp.gather(1, forUp.abs().argmax(1, /*keepdim=*/true)).sign();
    return {floatsOf(forUp.mul(signs).t()), floatsOf(forDown.mul(signs)), kept.square().sum().item<double>(),
            all.square().sum().item<double>()};
}

/// Staging aligns what it gives.
template<class T> std::span<const T> itemsOf(std::span<const char> bytes)
{
    return {reinterpret_cast<const T*>(bytes.data()), bytes.size() / sizeof(T)};
}

ValueCounts countsOf(std::span<const char> bytes)
{
    const auto counts = itemsOf<std::uint64_t>(bytes);
    return {counts[0], counts[1], counts[2], counts[3]};
}

/// LLVM's OpenMP makes a file to detect a second copy of itself, and deletes it only at an ordinary exit. The command
/// line has none, so each run would leave one behind.
void removeOpenMpsNote()
{
#ifdef __linux__
    const std::string name = "/__KMP_REGISTERED_LIB_" + std::to_string(getpid()) + "_" + std::to_string(getuid());
    for (const char* folder : {"/dev/shm", "/tmp"})
        unlink((folder + name).c_str());
#endif
}

/// Runs `work`, and keeps libtorch's exception types and backtraces inside the module.
template<class Work> void withTorch(const Work& work)
{
    // Tare spreads pieces over its own threads.
    static std::once_flag once;
    std::call_once(once, [] {
        at::set_num_threads(1);
        removeOpenMpsNote();
    });
    at::internal::lazy_init_num_threads(); // the BLAS asks OpenMP, which has a setting for each thread
    try {
        work();
    } catch (const c10::Error& error) {
        if (std::strstr(error.what_without_backtrace(), "DefaultCPUAllocator"))
            throw std::bad_alloc();
        throw std::runtime_error(error.what_without_backtrace());
    }
}

class StagedKernels final : public Kernels {
public:
    explicit StagedKernels(at::Device device) : m_device(device), m_staging(device) {}

    [[nodiscard]] ValueCounts count(const CastRules& rules, std::span<const char> source) const override
    {
        ValueCounts counts;
        if (!isFloat(rules.from()))
            return counts;
        run(
            {{rules.from(), source}}, [&](const Tensors& in) { return Tensors{Verdicts(rules, in[0]).counts()}; },
            [&](const Results& out) { counts += countsOf(out[0]); });
        return counts;
    }

    [[nodiscard]] ValueCounts cast(const CastRules& rules, std::span<const char> source,
                                   std::span<char> result) const override
    {
        ValueCounts counts;
        auto next = result.begin();
        run(
            {{rules.from(), source}},
            [&](const Tensors& in) {
                const Verdicts verdicts(rules, in[0]);
                return Tensors{verdicts.counts(), verdicts.cast()};
            },
            [&](const Results& out) {
                counts += countsOf(out[0]);
                next = std::ranges::copy(out[1], next).out;
            });
        return counts;
    }

    [[nodiscard]] Extent extent(const Values& values) const override
    {
        Extent extent;
        run(
            {values}, [&](const Tensors& in) { return extentOn(widened(in[0], values.dtype)); },
            [&](const Results& out) {
                const auto counts = itemsOf<std::uint64_t>(out[0]);
                const auto range = itemsOf<double>(out[1]);
                extent += {counts[0], counts[1], counts[2], range[0], range[1]};
            });
        return extent;
    }

    [[nodiscard]] Spread spread(const Values& values, const Ruler& ruler, const CastRules* cast) const override
    {
        static_assert(Staging::sliceValues % blockValues == 0 && sizeof(Moments) == 5 * sizeof(double));
        Spread spread;
        run(
            {values},
            [&](const Tensors& in) {
                return spreadOn(inBlocks(widened(in[0], values.dtype)), ruler,
                                cast ? inBlocks(widened(Verdicts(*cast, in[0]).cast(), cast->to())) : at::Tensor());
            },
            [&](const Results& out) {
                std::ranges::copy(itemsOf<Moments>(out[0]), std::back_inserter(spread.blocks));
                std::ranges::transform(spread.histogram, itemsOf<std::uint64_t>(out[1]), spread.histogram.begin(),
                                       std::plus());
            });
        return spread;
    }

    void weightedSum(std::span<const Term> terms, std::span<double> result) const override
    {
        std::vector<Values> inputs(terms.size());
        std::ranges::transform(terms, inputs.begin(), &Term::values);
        auto next = result.begin();
        run(
            inputs,
            [&](const Tensors& in) {
                // Not add() with a factor, which a GPU fuses into one rounding.
                const auto weighted = [&](std::size_t at) {
                    return widened(in[at], inputs[at].dtype).mul(terms[at].weight);
                };
                const at::Tensor sum = weighted(0);
                for (std::size_t at = 1; at < in.size(); ++at)
                    sum.add_(weighted(at));
                return Tensors{sum.view(at::kLong).masked_fill_(sum.isnan(), asSigned(nanBitsOf(DType::Float64)))};
            },
            [&](const Results& out) { next = std::ranges::copy(itemsOf<double>(out[0]), next).out; });
    }

    void multiply(MatrixView left, MatrixView right, std::span<char> result) const override
    {
        withTorch([&] {
            const c10::InferenceMode withoutAutograd;
            const at::Tensor product = onDevice(left, m_device).mm(onDevice(right, m_device)).cpu();
            std::memcpy(result.data(), product.const_data_ptr(), result.size());
        });
    }

    [[nodiscard]] Reduction reduce(MatrixView up, MatrixView down, std::size_t rank) const override
    {
        Reduction reduction;
        withTorch([&] {
            const c10::InferenceMode withoutAutograd;
            reduction = reductionOf(onDevice(up, m_device), onDevice(down, m_device), asSigned(rank));
        });
        return reduction;
    }

private:
    void run(const std::vector<Values>& inputs, const Staging::Work& work, const Staging::Collect& collect) const
    {
        withTorch([&] { m_staging.run(inputs, work, collect); });
    }

    at::Device m_device;
    mutable Staging m_staging;
};

at::Tensor wrap(const Values& values)
{
    return at::from_blob(const_cast<char*>(values.bytes.data()), {asSigned(values.size())},
                         at::TensorOptions(torchTypeOf(values.dtype)));
}

} // namespace

std::unique_ptr<Kernels> makeStagedKernels(const char* device)
{
    return std::make_unique<StagedKernels>(at::Device(device));
}

} // namespace tare

void tareTorchCast(const tare::Values& source, tare::DType to, std::span<char> result)
{
    tare::withTorch([&] {
        const c10::InferenceMode withoutAutograd;
        tare::wrap({to, result}).copy_(tare::readyToCast(tare::wrap(source)));
    });
}

const tare::Kernels* tareTorchKernels()
{
    static const std::unique_ptr<tare::Kernels> kernels = tare::makeStagedKernels("cpu");
    return kernels.get();
}
