#include "plan/ledger.h"

#include <cmath>

namespace tare {

std::uint64_t outputBytesOf(const LedgerRow& row)
{
    return row.dtype && isWritten(row.fate) ? bytesOf(row.outputType, elementsOf(row.outputShape.value_or(row.shape)))
                                            : 0;
}

std::optional<double> Ledger::relativeError() const
{
    double squares = 0;
    double errorSquares = 0;
    for (const LedgerRow& row : rows) {
        const ScalingError error = row.error.value_or(ScalingError());
        squares += error.squares;
        errorSquares += error.squares * error.relative * error.relative;
    }
    return squares > 0 ? std::optional(std::sqrt(errorSquares / squares)) : std::nullopt;
}

} // namespace tare
