#include "plan/ledger.h"

namespace tare {

std::uint64_t outputBytesOf(const LedgerRow& row)
{
    return row.dtype && isWritten(row.fate) ? bytesOf(row.outputType, elementsOf(row.outputShape.value_or(row.shape)))
                                            : 0;
}

} // namespace tare
