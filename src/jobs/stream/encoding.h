#pragma once

#include "compute/values.h"
#include "jobs/stream/pieces.h"
#include "operations/blocks/encode.h"

namespace tare {

/// For a tensor of floats that goes into blocks of that type.
PieceSource sourceForEncoding(const Tensor& tensor, DType type);
/// Throws, naming the tensor, if a value is not finite or too large.
EncodingError encodePiece(const Values& values, DType type, std::span<char> out, const std::string& name);

} // namespace tare
