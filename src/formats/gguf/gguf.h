#pragma once

#include "formats/format.h"
#include "formats/writer.h"

namespace tare {

inline constexpr std::string_view ggufArchitectureKey = "general.architecture";
inline constexpr std::string_view ggufAlignmentKey = "general.alignment";
/// With a tensor's name: the shape that it had before ComfyUI-GGUF's tools made rows of 256 of it.
inline constexpr std::string_view ggufOriginalShapePrefix = "comfy.gguf.orig_shape.";

/// ggml's number for each type that the format holds.
inline constexpr auto ggmlTypes = std::to_array<std::pair<DType, std::uint32_t>>({
    {DType::Float32, 0},  {DType::Float16, 1}, {DType::BFloat16, 30}, {DType::Int8, 24},   {DType::Int16, 25},
    {DType::Int32, 26},   {DType::Int64, 27},  {DType::Float64, 28},  {DType::Q4Zero, 2},  {DType::Q4One, 3},
    {DType::Q5Zero, 6},   {DType::Q5One, 7},   {DType::Q8Zero, 8},    {DType::Q8One, 9},   {DType::Q2K, 10},
    {DType::Q3K, 11},     {DType::Q4K, 12},    {DType::Q5K, 13},      {DType::Q6K, 14},    {DType::Q8K, 15},
    {DType::Iq2Xxs, 16},  {DType::Iq2Xs, 17},  {DType::Iq3Xxs, 18},   {DType::Iq1S, 19},   {DType::Iq4Nl, 20},
    {DType::Iq3S, 21},    {DType::Iq2S, 22},   {DType::Iq4Xs, 23},    {DType::Iq1M, 29},   {DType::Tq1Zero, 34},
    {DType::Tq2Zero, 35}, {DType::Mxfp4, 39},  {DType::Nvfp4, 40},    {DType::Q1Zero, 41}, {DType::Q2Zero, 42},
});

bool isGguf(const Source& file, std::string_view head);
/// One file of a split model gives the whole model, if there is an `opener`.
void readGguf(const SourcePtr& file, Checkpoint& checkpoint, const Opener& opener, Salvage* salvage);
/// What tensors start at a multiple of.
std::uint64_t alignmentOf(const TypedMetadata& metadata);
/// The tensor of that name as it was before it was made into rows of 256. One in blocks stays as it is.
Tensor withOriginalShape(const Checkpoint& checkpoint, const std::string& name, const Tensor& tensor);
/// `NAME-00002-of-00003.gguf` for any name of that set and the number 2.
std::string splitFileName(const std::string& anyName, std::size_t number);

std::optional<Error> unfitForGguf(const std::string& name, const Tensor& tensor);
std::unique_ptr<Writer> makeGgufWriter(const Draft& draft);
/// What a header takes before its padding is this, and the next for each tensor.
std::uint64_t ggufHeaderBytes(const TypedMetadata& metadata);
std::uint64_t ggufEntryBytes(std::string_view name, const Shape& shape);

} // namespace tare
