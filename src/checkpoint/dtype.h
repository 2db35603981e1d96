#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace tare {

/// Those that safetensors can hold come first, in the order in which its writer sorts them.
enum class DType : std::uint8_t {
    UInt64,
    Int64,
    Float64,
    Complex64,
    Float32,
    UInt32,
    Int32,
    BFloat16,
    Float16,
    UInt16,
    Int16,
    Float8E5M2Fnuz,
    Float8E4M3Fnuz,
    Float8E8M0,
    Float8E4M3,
    Float8E5M2,
    Int8,
    UInt8,
    Float4x2,
    Bool,
    Complex128,
    Complex32,
    QInt8,
    QUInt8,
    QInt32,
    QUInt4x2,
    QUInt2x4,
    Bits8,
    Bits16,
    Bits1x8,
    Bits2x4,
    Bits4x2,
    // ggml's blocks.
    Q4Zero,
    Q4One,
    Q5Zero,
    Q5One,
    Q8Zero,
    Q8One,
    Q2K,
    Q3K,
    Q4K,
    Q5K,
    Q6K,
    Q8K,
    Iq2Xxs,
    Iq2Xs,
    Iq3Xxs,
    Iq1S,
    Iq4Nl,
    Iq3S,
    Iq2S,
    Iq4Xs,
    Iq1M,
    Tq1Zero,
    Tq2Zero,
    Mxfp4,
    Nvfp4,
    Q1Zero,
    Q2Zero,
};

enum class Category : std::uint8_t {
    Float, ///< can be cast
    Complex,
    Integer,
    Bool,
    Quantized,
    Raw,    ///< bits that mean something only with a scale or a kernel
    Blocks, ///< codes that lie in blocks with their scales
};

struct DTypeInfo {
    DType dtype;
    std::string_view name;        ///< PyTorch's
    std::string_view safetensors; ///< empty if that format lacks it
    std::string_view storage;     ///< X in torch.XStorage; empty for dtypes saved in untyped storages
    std::size_t width;            ///< the bytes of one block
    Category category;
    /// How many values a block encodes. A tensor in larger blocks is contiguous, and its rows are whole blocks.
    std::uint64_t blockValues = 1;
};

inline constexpr auto dtypeTable = std::to_array<DTypeInfo>({
    {DType::UInt64, "uint64", "U64", "", 8, Category::Integer},
    {DType::Int64, "int64", "I64", "Long", 8, Category::Integer},
    {DType::Float64, "float64", "F64", "Double", 8, Category::Float},
    {DType::Complex64, "complex64", "C64", "ComplexFloat", 8, Category::Complex},
    {DType::Float32, "float32", "F32", "Float", 4, Category::Float},
    {DType::UInt32, "uint32", "U32", "", 4, Category::Integer},
    {DType::Int32, "int32", "I32", "Int", 4, Category::Integer},
    {DType::BFloat16, "bfloat16", "BF16", "BFloat16", 2, Category::Float},
    {DType::Float16, "float16", "F16", "Half", 2, Category::Float},
    {DType::UInt16, "uint16", "U16", "", 2, Category::Integer},
    {DType::Int16, "int16", "I16", "Short", 2, Category::Integer},
    {DType::Float8E5M2Fnuz, "float8_e5m2fnuz", "F8_E5M2FNUZ", "", 1, Category::Float},
    {DType::Float8E4M3Fnuz, "float8_e4m3fnuz", "F8_E4M3FNUZ", "", 1, Category::Float},
    {DType::Float8E8M0, "float8_e8m0fnu", "F8_E8M0", "", 1, Category::Raw},
    {DType::Float8E4M3, "float8_e4m3fn", "F8_E4M3", "", 1, Category::Float},
    {DType::Float8E5M2, "float8_e5m2", "F8_E5M2", "", 1, Category::Float},
    {DType::Int8, "int8", "I8", "Char", 1, Category::Integer},
    {DType::UInt8, "uint8", "U8", "Byte", 1, Category::Integer},
    {DType::Float4x2, "float4_e2m1fn_x2", "F4", "", 1, Category::Raw},
    {DType::Bool, "bool", "BOOL", "Bool", 1, Category::Bool},
    {DType::Complex128, "complex128", "", "ComplexDouble", 16, Category::Complex},
    {DType::Complex32, "complex32", "", "", 4, Category::Complex},
    {DType::QInt8, "qint8", "", "QInt8", 1, Category::Quantized},
    {DType::QUInt8, "quint8", "", "QUInt8", 1, Category::Quantized},
    {DType::QInt32, "qint32", "", "QInt32", 4, Category::Quantized},
    {DType::QUInt4x2, "quint4x2", "", "QUInt4x2", 1, Category::Quantized},
    {DType::QUInt2x4, "quint2x4", "", "QUInt2x4", 1, Category::Quantized},
    {DType::Bits8, "bits8", "", "", 1, Category::Raw},
    {DType::Bits16, "bits16", "", "", 2, Category::Raw},
    {DType::Bits1x8, "bits1x8", "", "", 1, Category::Raw},
    {DType::Bits2x4, "bits2x4", "", "", 1, Category::Raw},
    {DType::Bits4x2, "bits4x2", "", "", 1, Category::Raw},
    {DType::Q4Zero, "q4_0", "", "", 18, Category::Blocks, 32},
    {DType::Q4One, "q4_1", "", "", 20, Category::Blocks, 32},
    {DType::Q5Zero, "q5_0", "", "", 22, Category::Blocks, 32},
    {DType::Q5One, "q5_1", "", "", 24, Category::Blocks, 32},
    {DType::Q8Zero, "q8_0", "", "", 34, Category::Blocks, 32},
    {DType::Q8One, "q8_1", "", "", 36, Category::Blocks, 32},
    {DType::Q2K, "q2_k", "", "", 84, Category::Blocks, 256},
    {DType::Q3K, "q3_k", "", "", 110, Category::Blocks, 256},
    {DType::Q4K, "q4_k", "", "", 144, Category::Blocks, 256},
    {DType::Q5K, "q5_k", "", "", 176, Category::Blocks, 256},
    {DType::Q6K, "q6_k", "", "", 210, Category::Blocks, 256},
    {DType::Q8K, "q8_k", "", "", 292, Category::Blocks, 256},
    {DType::Iq2Xxs, "iq2_xxs", "", "", 66, Category::Blocks, 256},
    {DType::Iq2Xs, "iq2_xs", "", "", 74, Category::Blocks, 256},
    {DType::Iq3Xxs, "iq3_xxs", "", "", 98, Category::Blocks, 256},
    {DType::Iq1S, "iq1_s", "", "", 50, Category::Blocks, 256},
    {DType::Iq4Nl, "iq4_nl", "", "", 18, Category::Blocks, 32},
    {DType::Iq3S, "iq3_s", "", "", 110, Category::Blocks, 256},
    {DType::Iq2S, "iq2_s", "", "", 82, Category::Blocks, 256},
    {DType::Iq4Xs, "iq4_xs", "", "", 136, Category::Blocks, 256},
    {DType::Iq1M, "iq1_m", "", "", 56, Category::Blocks, 256},
    {DType::Tq1Zero, "tq1_0", "", "", 54, Category::Blocks, 256},
    {DType::Tq2Zero, "tq2_0", "", "", 66, Category::Blocks, 256},
    {DType::Mxfp4, "mxfp4", "", "", 17, Category::Blocks, 32},
    {DType::Nvfp4, "nvfp4", "", "", 36, Category::Blocks, 64},
    {DType::Q1Zero, "q1_0", "", "", 18, Category::Blocks, 128},
    {DType::Q2Zero, "q2_0", "", "", 18, Category::Blocks, 64},
});

constexpr const DTypeInfo& info(DType dtype)
{
    return dtypeTable[static_cast<std::size_t>(dtype)];
}

static_assert(
    [] {
        for (const DTypeInfo& row : dtypeTable) {
            if (&info(row.dtype) != &row)
                return false;
        }
        return true;
    }(),
    "the table is indexed by the enum");

/// Of one value, for a dtype that has no larger blocks. Sizes come from bytesOf().
constexpr std::size_t widthOf(DType dtype)
{
    return info(dtype).width;
}

constexpr std::string_view nameOf(DType dtype)
{
    return info(dtype).name;
}

constexpr bool isFloat(DType dtype)
{
    return info(dtype).category == Category::Float;
}

constexpr bool isFloat8(DType dtype)
{
    return isFloat(dtype) && widthOf(dtype) == 1;
}

constexpr bool isComplex(DType dtype)
{
    return info(dtype).category == Category::Complex;
}

constexpr bool isQuantized(DType dtype)
{
    return info(dtype).category == Category::Quantized;
}

constexpr bool isInBlocks(DType dtype)
{
    return info(dtype).category == Category::Blocks;
}

/// Quantized types with several values in a byte. Tare treats such a tensor as its storage's bytes.
constexpr bool isPackedQuantized(DType dtype)
{
    return dtype == DType::QUInt4x2 || dtype == DType::QUInt2x4;
}

/// The bytes of one number: half an element, for a complex type.
constexpr std::size_t scalarWidthOf(DType dtype)
{
    return isComplex(dtype) ? widthOf(dtype) / 2 : widthOf(dtype);
}

/// Looks a dtype up by one of its names, as in `findDType(&DTypeInfo::safetensors, "F16")`.
constexpr std::optional<DType> findDType(std::string_view DTypeInfo::* column, std::string_view name)
{
    for (const DTypeInfo& row : dtypeTable) {
        if (!name.empty() && row.*column == name)
            return row.dtype;
    }
    return std::nullopt;
}

} // namespace tare
