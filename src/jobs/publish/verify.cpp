#include "jobs/publish/verify.h"

#include "formats/crc.h"
#include "formats/input.h"
#include "jobs/stream/pieces.h"

#include <algorithm>

namespace tare {
namespace {

/// Compares the CRC that a container records for a block with that of the block.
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
std::vector<SourcePtr> blocksOf(const Checkpoint& checkpoint)
{
    if (checkpoint.records.empty())
        return checkpoint.storages;
    std::vector<SourcePtr> blocks;
    for (const Record& record : checkpoint.records) {
        if (record.kind == Record::Kind::Storage)
            blocks.push_back(record.source);
    }
    return blocks;
}

void verifyIndex(const Checkpoint& checkpoint, const Expectation& expected)
{
    const std::vector<SourcePtr> blocks = blocksOf(checkpoint);
    if (checkpoint.tensors.size() != expected.entries.size() || blocks.size() != expected.blocks.size() ||
        checkpoint.fileBytes != expected.bytes || checkpoint.metadata != expected.metadata)
        throw mismatch(expected, "index");
    std::vector<TensorEntry> found = checkpoint.tensors;
    std::ranges::stable_sort(found, {}, &TensorEntry::path);
    for (std::size_t at = 0; at < found.size(); ++at) {
        const Expectation::Entry& entry = expected.entries[at];
        Tensor due = entry.tensor;
        due.storage = entry.block ? blocks[*entry.block] : found[at].tensor().storage;
        if (found[at].path != entry.path || found[at].tensor().view() != due.view())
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

void verifyBlocks(const std::vector<SourcePtr>& found, const Expectation& expected, JobControl& control)
{
    std::vector<Tensor> blocks;
    blocks.reserve(found.size());
    std::vector<PieceSource> sources;
    for (const SourcePtr& storage : found) {
        blocks.push_back(contiguousTensor(storage, DType::UInt8, {storage->size()}));
        sources.push_back({&blocks.back(), 1});
    }
    Turnstile turnstile;
    std::uint32_t blockCrc = 0;
    forEachPiece(sources, control, {&turnstile}, [&](const Piece& piece, Buffers& buffers) {
        const Expectation::Block& block = expected.blocks[piece.tensor];
        const Source& storage = *found[piece.tensor];
        const std::span<char> bytes = buffers.input(piece.count);
        const RecordCheck record(block.crc);
        storage.read(piece.first, bytes, record);
        if (!record.agrees || storage.size() != block.bytes)
            throw mismatch(expected, block.name);
        const std::uint32_t crc = crc32Of(bytes);
        turnstile.pass(piece, [&] {
            blockCrc = piece.first == 0 ? crc : joinCrcs(blockCrc, crc, bytes.size());
            if (piece.isLast && blockCrc != block.crc)
                throw mismatch(expected, block.name);
        });
        control.done += bytes.size();
    });
}

Expectation expectationOf(const Output& output, const Written& written)
{
    const Draft& draft = output.draft;
    Expectation expected{.shownAs = output.destination.path(), .bytes = written.bytes, .metadata = draft.metadata};
    std::vector<std::size_t> placeOf(draft.blocks.size());
    for (const std::size_t block : written.order) {
        placeOf[block] = expected.blocks.size();
        expected.blocks.push_back(
            {output.transfers[block].names.front(), draft.blocks[block].bytes(), written.crcs[block]});
    }
    std::vector<TensorEntry> tensors = listTensors(*draft.root());
    std::ranges::stable_sort(tensors, {}, &TensorEntry::path);
    expected.entries.reserve(tensors.size());
    for (TensorEntry& listed : tensors) {
        const Tensor& planned = listed.tensor();
        Expectation::Entry entry{std::move(listed.path),
                                 {nullptr, planned.dtype, planned.offset, planned.shape, planned.strides}};
        if (const auto placed = draft.placements.find(listed.node); placed != draft.placements.end()) {
            const auto& [block, offset, strides] = placed->second;
            entry.tensor = {nullptr, draft.blocks[block].dtype, offset, planned.shape, strides};
            entry.block = placeOf[block];
        }
        expected.entries.push_back(std::move(entry));
    }
    return expected;
}

void verifyOutput(const Path& path, const Expectation& expected, JobControl& control)
{
    const auto input = attempt({}, [&] { return openInput(path); });
    if (!input)
        throw mismatch(expected, input.error().cause.shown());
    verifyIndex((*input)->checkpoint, expected);
    verifyBlocks(blocksOf((*input)->checkpoint), expected, control);
}

} // namespace tare
