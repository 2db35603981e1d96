#include "jobs/measure/measure.h"

#include "base/limits.h"
#include "checkpoint/gather.h"
#include "formats/crc.h"
#include "jobs/stream/arithmetic.h"
#include "jobs/stream/sha256.h"

#include <utility>

namespace tare {

void readAll(const std::vector<PieceSource>& sources, const NameOf& nameOf, JobControl& control, Turnstile& turnstile,
             const std::function<void(const Piece&, std::span<const char>)>& use)
{
    CrcAudit audit(control.poll());
    forEachPiece(sources, control, {&turnstile}, [&](const Piece& piece, Buffers& buffers) {
        const PieceSource& source = sources[piece.tensor];
        const std::span<char> values = buffers.input(bytesOf(source.tensor->dtype, piece.count));
        readElements(*source.tensor, piece.first, values, CrcAudit::Reader(audit, nameOf(piece.tensor)));
        use(piece, values);
        control.done += values.size();
    });
    audit.finish();
}

std::uint64_t bytesOf(const std::vector<PieceSource>& sources)
{
    std::uint64_t bytes = 0;
    for (const PieceSource& source : sources)
        bytes += source.tensor->bytes();
    return bytes;
}

bool hasValues(const Tensor& tensor, const Checkpoint& checkpoint)
{
    return tensor.storage && tensor.bytes() <= limits::expandedBytes(checkpoint.fileBytes);
}

std::vector<ValueCounts> countValues(const std::vector<CastQuery>& casts, JobControl& control)
{
    const Arithmetic arithmetic(control);
    std::vector<PieceSource> sources;
    std::vector<CastRules> rules;
    for (const CastQuery& cast : casts) {
        sources.push_back({&cast.tensor, widthOf(cast.tensor.dtype), arithmetic.leastCallBytes()});
        rules.emplace_back(cast.tensor.dtype, cast.to);
    }

    std::vector<ValueCounts> counts(casts.size());

    Turnstile turnstile;
    control.total += bytesOf(sources);
    readAll(
        sources, [&](std::size_t at) { return std::string_view(casts[at].name); }, control, turnstile,
        [&](const Piece& piece, std::span<const char> values) {
            const ValueCounts found = arithmetic.count(rules[piece.tensor], values);
            turnstile.pass(piece, [&] { counts[piece.tensor] += found; });
        });
    return counts;
}

std::vector<std::string> digestsOf(const Checkpoint& checkpoint, JobControl& control)
{
    std::vector<PieceSource> sources;
    std::vector<std::size_t> places;
    for (std::size_t at = 0; at < checkpoint.tensors.size(); ++at) {
        const Tensor& tensor = checkpoint.tensors[at].tensor();
        if (hasValues(tensor, checkpoint)) {
            sources.push_back({&tensor, widthOf(tensor.dtype)});
            places.push_back(at);
        }
    }
    std::vector<std::string> digests(checkpoint.tensors.size());
    Turnstile turnstile;
    Sha256 hash;
    control.total += bytesOf(sources);
    readAll(
        sources, [&](std::size_t at) { return std::string_view(checkpoint.tensors[places[at]].path); }, control,
        turnstile,
        [&](const Piece& piece, std::span<const char> values) {
            turnstile.pass(piece, [&] {
                hash.add(values);
                if (piece.isLast)
                    digests[places[piece.tensor]] = std::exchange(hash, Sha256()).finish();
            });
        });
    return digests;
}

} // namespace tare
