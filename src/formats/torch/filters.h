#pragma once

#include "checkpoint/dtype.h"
#include "checkpoint/source.h"

/// Sources that decode another as it is read, so that the rest of Tare sees only plain little-endian values.
namespace tare {

/// Reverses the bytes of each number.
SourcePtr byteSwapped(SourcePtr source, DType dtype);
/// Applies the conjugation or negation that PyTorch leaves pending on a view.
SourcePtr signFlipped(SourcePtr source, DType dtype, bool conjugate, bool negate);
/// Bytes as pickle protocol 2 spells them: UTF-8 text with one code point per byte. Reads `utf8` through once.
SourcePtr latin1Decoded(SourcePtr utf8);

} // namespace tare
