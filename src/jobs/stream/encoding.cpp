#include "jobs/stream/encoding.h"

#include <algorithm>
#include <cmath>

namespace tare {

PieceSource sourceForEncoding(const Tensor& tensor, DType type)
{
    return {.tensor = &tensor, .width = widthOf(tensor.dtype), .grain = info(type).blockValues, .isHeavy = true};
}

EncodingError encodePiece(const Values& values, DType type, std::span<char> out, const std::string& name)
{
    // Small enough to stay in the nearest cache.
    std::array<float, 4096> floats{};
    EncodingError error;
    for (std::size_t first = 0; first < values.size(); first += floats.size()) {
        const std::span some = std::span(floats).first(std::min(floats.size(), values.size() - first));
        widen(values.part(first, some.size()), some.data());
        error += encodeBlocks(type, some, out.subspan(bytesOf(type, first), bytesOf(type, some.size())));
        if (error.fits)
            continue;
        if (!std::ranges::all_of(some, [](float value) { return std::isfinite(value); })) {
            throw Error(Error::Code::Overflow,
                        Text::tr("\"%1\" has NaN or infinite values, which %2 cannot hold.").with(name, nameOf(type)),
                        Text::tr("Its training may have diverged. Use an earlier checkpoint."));
        }
        throw Error(Error::Code::Overflow,
                    Text::tr("\"%1\" has values that are too large for the scales of %2.").with(name, nameOf(type)),
                    Text::tr("Leave it as it is with {--keep-precision}."));
    }
    return error;
}

} // namespace tare
