#include "jobs/measure/examine.h"

#include "checkpoint/gather.h"
#include "compute/difference.h"
#include "formats/crc.h"
#include "formats/format.h"
#include "formats/salvage.h"
#include "formats/zip/zipdirectory.h"
#include "jobs/measure/measure.h"
#include "models/models.h"
#include "models/vocabulary.h"
#include "models/wholeness.h"
#include "operations/blocks/decode.h"
#include "plan/accounting.h"

#include <algorithm>

namespace tare {
namespace {

bool hasCrc(const SourcePtr& storage)
{
    struct Witness final : ReadContext {
        mutable bool hasSeen = false;
        void saw(const Source& /*source*/, const RecordedCrc& /*recorded*/, std::uint64_t /*offset*/,
                 std::span<const char> /*bytes*/) const override
        {
            hasSeen = true;
        }
    };
    const Witness witness;
    std::array<char, 1> first{};
    if (storage->size() > 0)
        storage->read(0, first, witness);
    return storage->size() == 0 || witness.hasSeen;
}

/// In a zip, the pickle's CRC covers the arrays that lie in it.
bool hasCrcs(const Checkpoint& checkpoint)
{
    if (checkpoint.format != &torchZipFormat || checkpoint.records.empty())
        return !checkpoint.storages.empty() && std::ranges::all_of(checkpoint.storages, hasCrc);
    return std::ranges::all_of(checkpoint.records, hasCrc, &Record::source);
}

void requireSoundIfZip(const InputFile& file)
{
    if (formatOfFile(file.path) == &torchZipFormat && !isSoundZip(openFile(file.path))) {
        Error error = damaged(Text::tr("The directory or an entry's header of its zip archive is unreadable."));
        error.file = file.path.string();
        throw Error(error);
    }
}

/// A complex tensor as pairs of floats.
Tensor asReal(Tensor tensor)
{
    if (const DType scalar = scalarTypeOf(tensor.dtype); scalar != tensor.dtype) {
        tensor.dtype = scalar;
        tensor.offset *= 2;
        for (std::uint64_t& stride : tensor.strides)
            stride *= 2;
        tensor.shape.push_back(2);
        tensor.strides.push_back(1);
    }
    return tensor;
}

std::vector<SourcePtr> otherSources(const Checkpoint& checkpoint, const std::set<const Source*>& touched)
{
    std::vector<SourcePtr> sources = checkpoint.storages;
    std::erase_if(sources, [&](const SourcePtr& storage) { return touched.contains(storage.get()); });
    for (const Record& record : checkpoint.records) {
        if (checkpoint.format == &torchZipFormat && record.kind == Record::Kind::Other)
            sources.push_back(record.source);
    }
    return sources;
}

} // namespace

bool showsDivergence(std::string_view name, const ValueCounts& counts)
{
    return counts.nan > 0 || (counts.infinite > 0 && !mayBeInfinite(name));
}

Examination examine(const Path& path, JobControl& control)
{
    return concerning(path.string(), [&] {
        const auto input = openInput(path);
        const Checkpoint& checkpoint = input->checkpoint;
        if (checkpoint.format != &dcpFormat) // its files are many zips in a row
            std::ranges::for_each(input->files, requireSoundIfZip);
        Examination found{.files = input->files,
                          .tensors = checkpoint.tensors.size(),
                          .metadata = checkpoint.metadata,
                          .hasCrcs = hasCrcs(checkpoint),
                          .danger = dangerIn(checkpoint),
                          .notes = checkpoint.notes};

        if (!checkpoint.nextRankFile.empty())
            found.notes.push_back(
                Text::tr("Its files do not say how many ranks there were. If %1 is lost, the tensors are too short.")
                    .with(checkpoint.nextRankFile));

        // The weights as numbers. Reading any of a storage checks all of it, so only the others are read as bytes.
        const std::vector<Purpose> purposes = purposesOf(checkpoint, findModels(checkpoint, *checkpoint.root));
        std::vector<CastQuery> reads;
        std::set<const Source*> touched;
        for (std::size_t at = 0; at < purposes.size(); ++at) {
            const Tensor& tensor = checkpoint.tensors[at].tensor();
            if (holdsWeightValues(checkpoint.tensors[at].path, purposes[at]) && hasValues(tensor, checkpoint) &&
                tensor.elements() > 0) {
                const Tensor values = asReal(decoded(tensor));
                reads.push_back({values, values.dtype, checkpoint.tensors[at].path});
                touched.insert(tensor.storage.get());
            }
        }
        const std::size_t weights = reads.size();
        found.hasWeights = weights > 0;
        found.emptiness = emptinessOf(checkpoint, purposes);
        for (const SourcePtr& source : otherSources(checkpoint, touched))
            reads.push_back({contiguousTensor(source, DType::UInt8, {source->size()}), DType::UInt8, ""});
        const std::vector<ValueCounts> counts = countValues(reads, control);
        requireUnchanged(input->files);

        for (std::size_t at = 0; at < weights; ++at) {
            if (showsDivergence(reads[at].name, counts[at]))
                found.nonFinite.push_back({reads[at].name, counts[at]});
        }
        return found;
    });
}

std::unique_ptr<const Input> openForSalvage(const Path& path, JobControl& control)
{
    // A zip is read twice: to find its records, and to check them. How much else there is, only reading shows.
    const auto stamp = stampOf(path);
    const bool isZip = formatOfFile(path) == &torchZipFormat;
    control.total += stamp ? stamp->size * (isZip ? 2 : 1) : 0;
    Salvage salvage([&control](std::uint64_t bytes) {
        control.throwIfCancelled();
        control.total = std::max(control.total.load(), control.done += bytes);
    });
    return openInput(path, {}, &salvage);
}

} // namespace tare
