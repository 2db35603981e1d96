#include "inputs/kinship.h"

#include "base/strings.h"
#include "checkpoint/gather.h"
#include "compute/floats.h"
#include "compute/values.h"
#include "jobs/publish/origin.h"
#include "models/models.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace tare {
namespace {

std::vector<double> sampleValuesOf(const Tensor& tensor)
{
    constexpr std::uint64_t mostAtOnePlace = 1024;
    const std::uint64_t count = std::min(tensor.elements(), mostAtOnePlace);
    const std::uint64_t last = tensor.elements() - count;
    std::string bytes(count * widthOf(tensor.dtype), '\0');
    std::vector<double> values;
    for (const std::uint64_t first : std::set<std::uint64_t>{0, last / 2, last}) {
        readElements(tensor, first, bytes);
        if (isReal(tensor.dtype)) {
            values.resize(values.size() + count);
            widen({tensor.dtype, bytes}, values.data() + values.size() - count);
        } else {
            values.append_range(bytes);
        }
    }
    return values;
}

/// Whether `copy` has the values of `original`, but for the rounding of its own type.
bool isCopyOrCast(const Tensor& copy, const Tensor& original)
{
    if (copy.shape != original.shape || !copy.storage || !original.storage || copy.elements() == 0)
        return copy.shape == original.shape;
    double smallest = 0;
    double step = 0;
    if (isFloat(copy.dtype) && copy.dtype != original.dtype) {
        const std::uint64_t largest = largestBitsOf(copy.dtype);
        smallest = floatOf(copy.dtype, 1);
        step = 1 - (floatOf(copy.dtype, largest - 1) / floatOf(copy.dtype, largest));
    }
    return std::ranges::equal(sampleValuesOf(copy), sampleValuesOf(original), [&](double a, double b) {
        return a == b || (std::isnan(a) && std::isnan(b)) || std::abs(a - b) <= (step * std::abs(b)) + smallest;
    });
}

class Originals {
public:
    explicit Originals(const Checkpoint& input)
    {
        const Contents contents = findModels(input, *input.root);
        for (const Model& model : contents.models) {
            add(model.plain);
            for (const EmaCopy& ema : model.emas)
                add(ema.dict);
        }
    }

    [[nodiscard]] bool hasLike(const TensorEntry& entry) const
    {
        return std::ranges::any_of(namesakesOf(entry),
                                   [&](const Tensor* one) { return one->shape == entry.tensor().shape; });
    }

    [[nodiscard]] bool hasValuesOf(const TensorEntry& entry) const
    {
        // One that was renamed is looked for by its shape, unless that would take as long as the square of the file.
        constexpr std::size_t mostTries = 500;
        const auto isOriginal = [&](const Tensor* one) { return isCopyOrCast(entry.tensor(), *one); };
        const auto alike = m_byShape.find(entry.tensor().shape);
        return std::ranges::any_of(namesakesOf(entry), isOriginal) ||
               (alike != m_byShape.end() &&
                std::ranges::any_of(alike->second | std::views::take(mostTries), isOriginal));
    }

private:
    void add(const StateDict& dict)
    {
        for (const Entry& entry : dict.entries | std::views::filter(&Entry::tensor)) {
            m_byName[entry.name].push_back(entry.tensor());
            m_byShape[entry.tensor()->shape].push_back(entry.tensor());
        }
    }

    [[nodiscard]] std::span<const Tensor* const> namesakesOf(const TensorEntry& entry) const
    {
        const auto found = m_byName.find(std::string(lastPart(entry.path, '/')));
        return found == m_byName.end() ? std::span<const Tensor* const>() : found->second;
    }

    std::map<std::string, std::vector<const Tensor*>> m_byName;
    std::map<Shape, std::vector<const Tensor*>> m_byShape;
};

Kinship kinshipByContent(const Input& existing, const Input& input)
{
    const Originals originals(input.checkpoint);
    const std::vector<TensorEntry>& tensors = existing.checkpoint.tensors;
    if (std::ranges::all_of(tensors, [&](const TensorEntry& entry) { return originals.hasValuesOf(entry); }))
        return Kinship::Current;
    const bool isOlder = existing.files.front().stamp.modifiedNs <= input.files.front().stamp.modifiedNs;
    return isOlder && std::ranges::all_of(tensors, [&](const TensorEntry& entry) { return originals.hasLike(entry); })
               ? Kinship::Lookalike
               : Kinship::Stranger;
}

} // namespace

Kinship kinshipOf(const Path& existing, const Path& input)
{
    const std::optional<Origin> origin = originOf(existing);
    const bool isOwn = origin && origin->place == Origin::placeOf(input);
    const Result<Kinship> kinship = attempt({}, [&] {
        const std::vector<InputFile> alone(1, InputFile{input, stampOf(input).value_or(FileStamp())});
        if (isOwn && origin->state == Origin::stateOf(alone))
            return Kinship::Current; // without opening anything
        const auto opened = openInput(input);
        if (isOwn)
            return origin->state == Origin::stateOf(opened->files) ? Kinship::Current : Kinship::Stale;
        return kinshipByContent(*openInput(existing), *opened);
    });
    return kinship.value_or(isOwn ? Kinship::Stale : Kinship::Unknown);
}

} // namespace tare
