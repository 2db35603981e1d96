#include "tasks/library/copies.h"

#include "base/strings.h"
#include "jobs/measure/measure.h"
#include "jobs/stream/sha256.h"

namespace tare {
namespace {

using Group = std::vector<LibraryModel*>;

std::string sampleOfFile(const InputFile& file)
{
    constexpr std::uint64_t placeBytes = 16384;
    constexpr std::uint64_t places = 4;
    const SourcePtr source = openFile(file.path);
    Sha256 hash;
    for (std::uint64_t place = 1; place <= places; ++place)
        hash.add(source->peek((source->size() - std::min(source->size(), placeBytes)) / places * place, placeBytes));
    return hash.finish();
}

/// The groups of two or more that agree in `keyOf` for each of their files. One that cannot be read is in none.
std::vector<Group> splitBy(const std::vector<Group>& groups, const JobControl& control,
                           const std::function<std::string(const InputFile&)>& keyOf)
{
    std::vector<Group> result;
    for (const Group& group : groups) {
        std::map<std::vector<std::string>, Group> byKey;
        for (LibraryModel* model : group) {
            const auto key =
                attempt({}, [&] { return std::ranges::to<std::vector>(std::views::transform(model->files, keyOf)); });
            control.throwIfCancelled();
            if (key)
                byKey[*key].push_back(model);
        }
        std::ranges::copy_if(std::views::values(byKey), std::back_inserter(result),
                             [](const Group& alike) { return alike.size() > 1; });
    }
    return result;
}

/// What others rely on stays; and then the one that does not look like a second download.
auto claimToStay(const LibraryModel* model)
{
    const bool isNumbered = model->name.contains(" (") || lowerCase(model->name).contains("copy");
    const bool hasLinks = !model->otherNames.empty() || nameCountOf(model->path) > 1;
    return std::tuple(model->isBound || hasLinks, !model->sidecars.empty(), model->isInRun, !isNumbered,
                      -model->files.front().stamp.modifiedNs);
}

} // namespace

std::string Digests::of(const InputFile& file, JobControl& control)
{
    if (const std::scoped_lock lock(m_mutex); m_known[file.stamp.id].first == file.stamp)
        return m_known[file.stamp.id].second;
    const Tensor bytes = contiguousTensor(openFile(file.path), DType::UInt8, {file.stamp.size});
    Sha256 hash;
    Turnstile turnstile;
    readAll(
        {{&bytes}}, [](std::size_t /*at*/) { return std::string_view(); }, control, turnstile,
        [&](const Piece& piece, std::span<const char> read) { turnstile.pass(piece, [&] { hash.add(read); }); });
    requireUnchanged({file});
    const std::scoped_lock lock(m_mutex);
    return (m_known[file.stamp.id] = {file.stamp, hash.finish()}).second;
}

void findCopies(Library& library, Digests& digests, JobControl& control)
{
    Group sound;
    for (LibraryModel& model : library.models) {
        if (!model.problem && !model.files.empty())
            sound.push_back(&model);
    }
    const auto sameSize =
        splitBy({sound}, control, [](const InputFile& file) { return std::to_string(file.stamp.size); });
    const auto alike = splitBy(sameSize, control, sampleOfFile);
    for (const LibraryModel* model : std::views::join(alike))
        control.total += model->bytes;
    for (const Group& copies :
         splitBy(alike, control, [&](const InputFile& file) { return digests.of(file, control); })) {
        const LibraryModel* staying = *std::ranges::max_element(copies, {}, claimToStay);
        for (LibraryModel* copy : copies)
            copy->duplicateOf = copy == staying ? Path() : staying->path;
    }
}

} // namespace tare
