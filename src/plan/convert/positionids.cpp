#include "plan/convert/positionids.h"

#include <cmath>

namespace tare {
namespace {

Tensor countingUp(const Shape& shape)
{
    std::string bytes;
    for (std::uint64_t at = 0; at < elementsOf(shape); ++at) {
        for (unsigned shift = 0; shift < 64; shift += 8)
            bytes.push_back(static_cast<char>(at >> shift));
    }
    return contiguousTensor(memorySource(std::move(bytes)), DType::Int64, shape);
}

bool holdsPositionIds(const Item& item)
{
    constexpr std::uint64_t mostPositions = 4096;
    if (!item.isWrittenTensor() || !isClipPositionIds(item.entry.name))
        return false;
    const Tensor& tensor = *item.tensor();
    return tensor.layout == Tensor::Layout::Strided && isReal(tensor.dtype) && !tensor.shape.empty() &&
           tensor.elements() == tensor.shape.back() && tensor.elements() <= mostPositions;
}

/// Loaders cut a fraction off: 75.9975 is position 75.
std::size_t wrongPositions(const std::vector<double>& values)
{
    std::size_t wrong = 0;
    for (std::size_t at = 0; at < values.size(); ++at)
        wrong += std::trunc(values[at]) == static_cast<double>(at) ? 0U : 1U;
    return wrong;
}

} // namespace

void checkPositionIds(Chosen& chosen, bool restores, Facts& facts)
{
    bool hasRestored = false;
    for (Item& item : chosen.items) {
        const std::vector<double>* values = holdsPositionIds(item) ? facts.find(SmallValues{*item.tensor()}) : nullptr;
        if (!values)
            continue;
        const std::size_t wrong = wrongPositions(*values);
        if (restores && (wrong > 0 || item.dtype != DType::Int64)) {
            item.derive(chosen.tree->addTensor(countingUp(item.tensor()->shape)), Fate::Restored);
            hasRestored = true;
        } else if (wrong > 0) {
            chosen.hasBrokenClip = true;
            chosen.remarks.warnings.push_back(
                Text::tr("\"%1\" is broken, with %2 of %3 positions wrong, so some programs misread prompts. {\"tare "
                         "convert --fix-clip\"} restores it.")
                    .with(item.entry.name, wrong, values->size()));
        }
    }
    if (restores && !hasRestored)
        chosen.remarks.notes.push_back(Text::tr("No CLIP position_ids needed restoring"));
}

} // namespace tare
