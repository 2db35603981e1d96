#include "jobs/measure/damage.h"

#include "base/strings.h"
#include "formats/format.h"
#include "models/overview.h"
#include "platform/folder.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>

namespace tare {
namespace {

constexpr std::string_view trainerMark = "checkpoint-is-incomplete.txt";
constexpr std::string_view nemoMark = "-unfinished";
constexpr std::string_view aria2Mark = ".aria2";

/// A disk's block, which is the least that a crash or a download leaves out.
constexpr std::uint64_t leastLostBytes = 4096;
constexpr std::uint64_t manyZeros = std::uint64_t{1} << 20U;

std::uint64_t trailingZerosOf(const Source& source, const JobControl& control)
{
    for (std::uint64_t end = source.size(); end > 0;) {
        control.throwIfCancelled();
        const std::uint64_t start = end - std::min(end, manyZeros);
        if (const std::size_t last = source.peek(start, end - start).find_last_not_of('\0'); last != std::string::npos)
            return source.size() - (start + last + 1);
        end = start;
    }
    return source.size();
}

bool hasAnyOf(std::string_view path, std::initializer_list<std::string_view> words)
{
    const std::string name = lowerCase(lastPart(path, '/'));
    return std::ranges::any_of(words, [&](std::string_view word) { return name.contains(word); });
}

/// One that no network starts or leaves at zero.
bool isPlainMatrix(const TensorEntry& entry)
{
    return entry.tensor().shape.size() > 1 && entry.tensor().elements() > 0 &&
           !hasAnyOf(entry.path, {"zero", "controlnet", "lora_b", "lora_up", "mask", "bias", "queue", "cache"});
}

/// Whether the zeros at the end of a tensor that has other values too are more than padding or pruning leaves.
bool isCutShort(const TensorEntry& entry, std::uint64_t zeros)
{
    const Tensor& tensor = entry.tensor();
    constexpr std::uint64_t moreThanChance = 64;
    if (zeros < moreThanChance || tensor.elements() == 0 || hasAnyOf(entry.path, {"mask", "bias", "queue", "cache"}))
        return false;
    if (!isFloat(tensor.dtype))
        return zeros >= manyZeros && tensor.dtype != DType::Bool;
    const bool areWholeRows =
        tensor.shape.size() > 1 && zeros % (tensor.shape.back() * widthOf(tensor.dtype)) < widthOf(tensor.dtype);
    if (!areWholeRows)
        return true;
    const bool isTable = hasAnyOf(entry.path, {"emb", "wte", "wpe", "pos", "token", "lm_head"});
    return !isTable && (zeros >= manyZeros || 2 * zeros >= tensor.bytes());
}

/// The tensor in which the lost data starts. One last tensor of zeros is no loss.
const TensorEntry* firstZeroed(const Checkpoint& checkpoint, const JobControl& control)
{
    const std::vector<Purpose> purposes = overviewOf(checkpoint).purposes;
    std::unordered_map<const Source*, const TensorEntry*> weights;
    for (std::size_t at = 0; at < purposes.size(); ++at) {
        if (purposes[at] == Purpose::Weights || purposes[at] == Purpose::Ema)
            weights.emplace(checkpoint.tensors[at].tensor().storage.get(), &checkpoint.tensors[at]);
    }
    std::vector<const TensorEntry*> matrices;
    for (const SourcePtr& storage : std::views::reverse(checkpoint.storages)) {
        const std::uint64_t zeros = trailingZerosOf(*storage, control);
        const TensorEntry* entry = weights[storage.get()];
        if (zeros < storage->size()) {
            if (entry && isCutShort(*entry, zeros))
                return entry;
            return matrices.size() > 1 ? matrices.back() : nullptr;
        }
        if (entry && isPlainMatrix(*entry))
            matrices.push_back(entry);
    }
    return matrices.empty() ? nullptr : matrices.back();
}

} // namespace

bool isUnfinishedMark(const std::string& fileName)
{
    return fileName == trainerMark || fileName.ends_with(nemoMark) || fileName.ends_with(aria2Mark);
}

std::optional<Error> markedUnfinished(const Path& path)
{
    const Path folder = path.parent_path();
    const bool isOwnMark = isOneOf(path.extension().string(), {".crdownload", ".part", ".partial", ".incomplete"});
    for (const Path& mark : {isOwnMark ? path : path / trainerMark, folder / trainerMark, Path(path).concat(aria2Mark),
                             Path(path).replace_extension().concat(nemoMark), Path(path).concat(nemoMark),
                             Path(folder).concat(nemoMark)}) {
        if (isThere(mark)) {
            return Error(Error::Code::Damaged,
                         Text::tr("%1 marks it as not yet written to its end.").with(mark.filename().string()),
                         Text::tr("Wait for the save or the download to finish, or use an earlier checkpoint."),
                         path.string());
        }
    }
    return std::nullopt;
}

std::optional<Error> zeroedTail(const InputFile& file, const JobControl& control)
{
    const std::string tail =
        openFile(file.path)->peek(file.stamp.size - std::min(file.stamp.size, leastLostBytes), leastLostBytes);
    if (tail.find_first_not_of('\0') != std::string::npos)
        return std::nullopt;
    const auto input = openInput(file.path);
    const TensorEntry* entry = input->checkpoint.format->endsInData ? firstZeroed(input->checkpoint, control) : nullptr;

    if (!entry)
        return std::nullopt;
    return Error(Error::Code::Damaged,
                 Text::tr("From \"%1\" on it is all zeros, as after a save or a download that did not finish.")
                     .with(entry->path),
                 Text::tr("Get the file again, or use an earlier checkpoint."), file.path.string());
}

} // namespace tare
