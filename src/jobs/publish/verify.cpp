#include "jobs/publish/verify.h"

#include "base/sorting.h"
#include "formats/crc.h"
#include "formats/read.h"
#include "jobs/stream/pieces.h"

#include <algorithm>

namespace tare {
namespace {

/// Compares the CRC that a container records for a segment with that of the segment.
class RecordCheck final : public ReadContext {
public:
    explicit RecordCheck(std::uint32_t expected) : m_expected(expected) {}
    void saw(const Source& /*source*/, const RecordedCrc& recorded, std::uint64_t /*offset*/,
             std::span<const char> /*bytes*/) const override
    {
        agrees = recorded.crc == m_expected;
    }

    mutable bool agrees = true;

private:
    std::uint32_t m_expected;
};

/// Not NumPy's arrays, which lie inside the pickle.
std::vector<SourcePtr> segmentsOf(const Checkpoint& checkpoint)
{
    if (checkpoint.records.empty())
        return checkpoint.storages;
    std::vector<SourcePtr> segments;
    for (const Record& record : checkpoint.records) {
        if (record.kind == Record::Kind::Storage)
            segments.push_back(record.source);
    }
    return segments;
}

void verifyIndex(const Checkpoint& checkpoint, const Expectation& expected)
{
    const std::vector<SourcePtr> segments = segmentsOf(checkpoint);
    if (checkpoint.tensors.size() != expected.entries.size() || segments.size() != expected.segments.size() ||
        checkpoint.fileBytes != expected.bytes || checkpoint.metadata != expected.metadata ||
        checkpoint.typedMetadata != expected.typedMetadata)
        throw mismatch(expected, "index");
    std::vector<TensorEntry> found = checkpoint.tensors;
    sortUnlessSorted(found, &TensorEntry::path);
    for (std::size_t at = 0; at < found.size(); ++at) {
        const Expectation::Entry& entry = expected.entries[at];
        const Tensor& tensor = found[at].tensor();
        const auto form = [](const Tensor& of) { return std::tie(of.dtype, of.offset, of.shape, of.strides); };
        if (found[at].path != entry.path || form(tensor) != form(entry.tensor) ||
            (entry.segment && tensor.storage != segments[*entry.segment]))
            throw mismatch(expected, entry.path);
    }
}

} // namespace

Error mismatch(const Expectation& expected, const std::string& detail)
{
    return {
        Error::Code::Io, Text::tr("What was written did not read back the same (%1), and was deleted.").with(detail),
        Text::tr("Your input is unchanged. Check the disk and the memory, and try again."), expected.shownAs.string()};
}

void verifySegments(const std::vector<SourcePtr>& found, const Expectation& expected, JobControl& control)
{
    std::vector<Tensor> segments;
    segments.reserve(found.size());
    std::vector<PieceSource> sources;
    for (const SourcePtr& storage : found) {
        segments.push_back(contiguousTensor(storage, DType::UInt8, {storage->size()}));
        sources.push_back({&segments.back(), 1});
    }
    Turnstile turnstile;
    std::uint32_t segmentCrc = 0;
    forEachPiece(sources, control, {&turnstile}, [&](const Piece& piece, Buffers& buffers) {
        const Expectation::Segment& segment = expected.segments[piece.tensor];
        const Source& storage = *found[piece.tensor];
        const std::span<char> bytes = buffers.input(piece.count);
        const RecordCheck record(segment.crc);
        storage.read(piece.first, bytes, record);
        if (!record.agrees || storage.size() != segment.bytes)
            throw mismatch(expected, segment.name);
        const std::uint32_t crc = crc32Of(bytes);
        turnstile.pass(piece, [&] {
            segmentCrc = piece.first == 0 ? crc : joinCrcs(segmentCrc, crc, bytes.size());
            if (piece.isLast && segmentCrc != segment.crc)
                throw mismatch(expected, segment.name);
        });
        control.done += bytes.size();
    });
}

Expectation expectationOf(const Output& output, const Written& written)
{
    const Draft& draft = output.draft;
    Expectation expected{.shownAs = output.destination.path(),
                         .bytes = written.bytes,
                         .metadata = draft.metadata,
                         .typedMetadata = draft.typedMetadata};
    std::vector<std::size_t> placeOf(draft.segments.size());
    expected.segments.reserve(written.order.size());
    for (const std::size_t segment : written.order) {
        placeOf[segment] = expected.segments.size();
        expected.segments.push_back(
            {output.transfers[segment].names.front(), draft.segments[segment].bytes(), written.crcs[segment]});
    }
    expected.isPlainBytes = !draft.root();
    if (expected.isPlainBytes)
        return expected;

    std::vector<TensorEntry> tensors = listTensors(*draft.root());
    sortUnlessSorted(tensors, &TensorEntry::path);
    expected.entries.reserve(tensors.size());
    for (TensorEntry& listed : tensors) {
        const Tensor& planned = listed.tensor();
        Expectation::Entry entry{std::move(listed.path),
                                 {nullptr, planned.dtype, planned.offset, planned.shape, planned.strides}};
        if (const auto placed = draft.placements.find(listed.node); placed != draft.placements.end()) {
            const auto& [segment, offset, strides] = placed->second;
            entry.tensor = {nullptr, draft.segments[segment].dtype, offset, planned.shape, strides};
            entry.segment = placeOf[segment];
        }
        expected.entries.push_back(std::move(entry));
    }
    return expected;
}

void verifyOutput(const SourcePtr& file, const Expectation& expected, JobControl& control)
{
    if (expected.isPlainBytes) {
        verifySegments({file}, expected, control);
        return;
    }
    Checkpoint checkpoint;
    if (const Result<void> read = attempt({}, [&] { readCheckpoint(file, checkpoint); }); !read) {
        if (read.error().code != Error::Code::Limit)
            throw mismatch(expected, read.error().cause.shown());
        throw Error(Error::Code::Limit, Text::tr("Its output would be past a limit: %1").with(read.error().cause),
                    Text::tr("Write shards ({--max-shard-size})."));
    }
    verifyIndex(checkpoint, expected);
    verifySegments(segmentsOf(checkpoint), expected, control);
}

} // namespace tare
