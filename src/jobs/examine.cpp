#include "jobs/examine.h"

#include "checkpoint/gather.h"
#include "formats/crc.h"
#include "jobs/measure.h"
#include "plan/overview.h"

#include <algorithm>

namespace tare {

std::vector<bool> nonZeroValuesOf(const Tensor& tensor, const std::string& name, JobControl& control)
{
    std::string bytes(tensor.bytes(), '\0');
    CrcAudit audit([&control] { control.throwIfCancelled(); });
    readElements(tensor, 0, bytes, CrcAudit::Reader(audit, name));
    audit.finish();

    const std::size_t width = widthOf(tensor.dtype);
    std::vector<bool> isSet;
    for (std::size_t at = 0; at < bytes.size(); at += width) {
        if (isFloat(tensor.dtype))
            bytes[at + width - 1] &= '\x7F'; // minus zero is zero
        isSet.push_back(std::string_view(bytes).substr(at, width).find_first_not_of('\0') != std::string_view::npos);
    }
    return isSet;
}

Examination examine(const Path& path, JobControl& control)
{
    return concerning(path.string(), [&] {
        const auto input = openInput(path);
        const Checkpoint& checkpoint = input->checkpoint;
        const std::vector<Part> parts = overviewOf(checkpoint).parts;

        // The weights as numbers. Reading any of a storage checks all of it, so only the others are read as bytes.
        std::vector<Transfer> reads;
        std::set<const Source*> touched;
        for (std::size_t at = 0; at < parts.size(); ++at) {
            const Tensor& tensor = checkpoint.tensors[at].tensor();
            if (parts[at] == Part::Weights && tensor.layout == Tensor::Layout::Strided && tensor.elements() > 0) {
                reads.push_back({tensor, tensor.dtype, false, {checkpoint.tensors[at].path}, {}});
                touched.insert(tensor.storage.get());
            }
        }
        for (const SourcePtr& storage : checkpoint.storages) {
            if (!touched.contains(storage.get()))
                reads.push_back(
                    {contiguousTensor(storage, DType::UInt8, {storage->size()}), DType::UInt8, false, {""}, {}});
        }
        std::vector<const Transfer*> pointers(reads.size());
        std::ranges::transform(reads, pointers.begin(), [](const Transfer& read) { return &read; });
        const std::vector<ValueCounts> counts = countValues(pointers, control);
        requireUnchanged(input->files);
        return Examination{input->files, !checkpoint.tensors.empty(),
                           std::ranges::any_of(counts, [](const ValueCounts& found) { return found.nan > 0; })};
    });
}

} // namespace tare
