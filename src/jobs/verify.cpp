#include "jobs/verify.h"

#include "formats/crc.h"
#include "formats/input.h"
#include "jobs/pieces.h"

#include <algorithm>

namespace tare {
namespace {

Error mismatch(const Output& output, const std::string& detail)
{
    return {Error::Code::Io,
            Text::tr("What was written did not read back the same (%1), and was deleted.").with(detail),
            Text::tr("Your input is unchanged. Check the disk and the memory, and try again."),
            output.destination.path().string()};
}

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

void verifyIndex(const Checkpoint& checkpoint, const Output& output, const Written& written)
{
    const Draft& draft = output.draft;
    std::vector<TensorEntry> expected = listTensors(*draft.root);
    std::vector<TensorEntry> found = checkpoint.tensors;
    if (found.size() != expected.size() || checkpoint.storages.size() != draft.blocks.size() ||
        checkpoint.fileBytes != written.bytes || checkpoint.metadata != draft.metadata)
        throw mismatch(output, "index");
    std::ranges::stable_sort(expected, {}, &TensorEntry::path);
    std::ranges::stable_sort(found, {}, &TensorEntry::path);
    std::vector<const Source*> storageOf(draft.blocks.size());
    for (std::size_t at = 0; at < written.order.size(); ++at)
        storageOf[written.order[at]] = checkpoint.storages[at].get();

    for (std::size_t at = 0; at < expected.size(); ++at) {
        const Tensor& planned = expected[at].tensor();
        Tensor::View due = planned.view();
        if (const auto placed = draft.placements.find(expected[at].node); placed != draft.placements.end()) {
            const auto& [block, offset, strides] = placed->second;
            due = {storageOf[block], draft.blocks[block].dtype, offset, planned.shape, strides};
        } else { // sparse or meta: its parts are blocks, and have no paths
            std::get<const Source*>(due) = found[at].tensor().storage.get();
        }
        if (found[at].path != expected[at].path || found[at].tensor().view() != due)
            throw mismatch(output, expected[at].path);
    }
}

void verifyData(const Checkpoint& checkpoint, const Output& output, const Written& written, JobControl& control)
{
    std::vector<Tensor> blocks;
    blocks.reserve(checkpoint.storages.size());
    std::vector<PieceSource> sources;
    for (const SourcePtr& storage : checkpoint.storages) {
        blocks.push_back(contiguousTensor(storage, DType::UInt8, {storage->size()}));
        sources.push_back({&blocks.back(), 1});
    }
    Turnstile turnstile;
    std::uint32_t blockCrc = 0;
    forEachPiece(sources, control, {&turnstile}, [&](const Piece& piece, Buffers& buffers) {
        const std::size_t block = written.order[piece.tensor];
        const Source& storage = *checkpoint.storages[piece.tensor];
        const std::string& name = output.transfers[block].names.front();
        const std::span<char> bytes = buffers.input(piece.count);
        const RecordCheck record(written.crcs[block]);
        storage.read(piece.first, bytes, record);
        if (!record.agrees || storage.size() != output.draft.blocks[block].bytes())
            throw mismatch(output, name);
        const std::uint32_t crc = crc32Of(bytes);
        turnstile.pass(piece, [&] {
            blockCrc = piece.first == 0 ? crc : joinCrcs(blockCrc, crc, bytes.size());
            if (piece.isLast && blockCrc != written.crcs[block])
                throw mismatch(output, name);
        });
        control.done += bytes.size();
    });
}

} // namespace

void verifyOutput(const Path& path, const Output& output, const Written& written, JobControl& control)
{
    const auto input = attempt({}, [&] { return openInput(path); });
    if (!input)
        throw mismatch(output, input.error().cause.shown());
    verifyIndex((*input)->checkpoint, output, written);
    verifyData((*input)->checkpoint, output, written, control);
}

} // namespace tare
