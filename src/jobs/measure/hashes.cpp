#include "jobs/measure/hashes.h"

#include "checkpoint/gather.h"
#include "formats/bytes.h"
#include "formats/format.h"
#include "formats/input.h"
#include "jobs/stream/pieces.h"
#include "jobs/stream/sha256.h"

namespace tare {
namespace {

std::string autoV1Of(const Source& file)
{
    const std::string sample = file.peek(0x100000, 0x10000);
    Sha256 hash;
    hash.add(sample);
    return sample.empty() ? "" : hash.finish().substr(0, 8);
}

std::optional<std::uint64_t> startOfData(const Source& file)
{
    const std::uint64_t header = littleEndian(file.peek(0, 8));
    return formatOf(file) == &safetensorsFormat && header <= file.size() - 8 ? std::optional(8 + header) : std::nullopt;
}

FileHashes hashSource(const SourcePtr& file, JobControl& control)
{
    const Tensor bytes = contiguousTensor(file, DType::UInt8, {file->size()});
    const std::optional<std::uint64_t> dataStart = startOfData(*file);
    control.total += file->size();

    // A turnstile each, so that the two hashes advance side by side.
    Sha256 whole;
    Sha256 data;
    Turnstile wholeTurn;
    Turnstile dataTurn;
    forEachPiece({{&bytes}}, control, {&wholeTurn, &dataTurn}, [&](const Piece& piece, Buffers& buffers) {
        const std::span<char> read = buffers.input(piece.count);
        readElements(bytes, piece.first, read);
        wholeTurn.pass(piece, [&] { whole.add(read); });
        if (dataStart) {
            const std::uint64_t skipped = std::clamp(*dataStart, piece.first, piece.first + piece.count) - piece.first;
            dataTurn.pass(piece, [&] { data.add(read.subspan(skipped)); });
        }
        control.done += piece.count;
    });

    FileHashes hashes{
        .sha256 = whole.finish(), .autoV1 = autoV1Of(*file), .dataSha256 = dataStart ? data.finish() : ""};
    hashes.autoV2 = hashes.sha256.substr(0, 10);
    hashes.autoV3 = hashes.dataSha256.substr(0, 12);
    return hashes;
}

} // namespace

FileHashes hashesOf(const Path& file, JobControl& control)
{
    return concerning(file.string(), [&] {
        std::vector<InputFile> opened;
        const FileHashes hashes = hashSource(openFile(file, &opened), control);
        requireUnchanged(opened);
        return hashes;
    });
}

} // namespace tare
