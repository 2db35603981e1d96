#include "jobs/measure.h"

#include "checkpoint/gather.h"
#include "checkpoint/limits.h"
#include "formats/crc.h"
#include "jobs/pieces.h"
#include "jobs/sha256.h"

#include <utility>

namespace tare {
namespace {

using NameOf = std::function<std::string_view(std::size_t)>;

void readAll(const std::vector<PieceSource>& sources, const NameOf& nameOf, JobControl& control, Turnstile& turnstile,
             const std::function<void(const Piece&, std::span<const char>)>& use)
{
    for (const PieceSource& source : sources)
        control.total += source.tensor->bytes();
    CrcAudit audit([&control] { control.throwIfCancelled(); });
    forEachPiece(sources, control, {&turnstile}, [&](const Piece& piece, Buffers& buffers) {
        const PieceSource& source = sources[piece.tensor];
        const std::span<char> values = buffers.input(piece.count * source.width);
        readElements(*source.tensor, piece.first, values, CrcAudit::Reader(audit, nameOf(piece.tensor)));
        use(piece, values);
        control.done += values.size();
    });
    audit.finish();
}

} // namespace

std::vector<ValueCounts> countValues(const std::vector<const Transfer*>& transfers, JobControl& control)
{
    std::vector<PieceSource> sources;
    std::vector<CastRules> rules;
    for (const Transfer* transfer : transfers) {
        sources.push_back({&transfer->source, widthOf(transfer->source.dtype)});
        rules.emplace_back(transfer->source.dtype, transfer->dtype);
    }
    std::vector<ValueCounts> counts(transfers.size());
    Turnstile turnstile;
    readAll(
        sources, [&](std::size_t at) { return std::string_view(transfers[at]->names.front()); }, control, turnstile,
        [&](const Piece& piece, std::span<const char> values) {
            const ValueCounts found = rules[piece.tensor].count(values);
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
        if (tensor.storage && tensor.bytes() <= limits::expandedBytes(checkpoint.fileBytes)) {
            sources.push_back({&tensor, widthOf(tensor.dtype)});
            places.push_back(at);
        }
    }
    std::vector<std::string> digests(checkpoint.tensors.size());
    Turnstile turnstile;
    Sha256 hash;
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
