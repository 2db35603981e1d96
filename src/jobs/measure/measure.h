#pragma once

#include "compute/floats.h"
#include "jobs/stream/pieces.h"
#include "plan/plan.h"

/// Passes that read tensors and write nothing. Each checks the CRCs of what it reads.
namespace tare {

using NameOf = std::function<std::string_view(std::size_t)>;

/// Gives `use` the values of each piece, on several threads, and adds them to `control.done`.
void readAll(const std::vector<PieceSource>& sources, const NameOf& nameOf, JobControl& control, Turnstile& turnstile,
             const std::function<void(const Piece&, std::span<const char>)>& use);
std::uint64_t bytesOf(const std::vector<PieceSource>& sources);
/// False for a meta tensor, and for one that is too large when dense.
bool hasValues(const Tensor& tensor, const Checkpoint& checkpoint);

/// What each cast would meet. One to the tensor's own dtype counts only NaN and infinities.
std::vector<ValueCounts> countValues(const std::vector<CastQuery>& casts, JobControl& control);

/// The SHA-256 of each tensor's row-major values. Empty for one that has none, or is too large when dense.
std::vector<std::string> digestsOf(const Checkpoint& checkpoint, JobControl& control);

} // namespace tare
