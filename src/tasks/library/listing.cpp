#include "tasks/library/listing.h"

#include "base/json.h"
#include "formats/salvage.h"
#include "inputs/discover.h"
#include "inputs/incominglinks.h"
#include "inputs/runs/runscan.h"
#include "inputs/textfile.h"
#include "inputs/trainerfolder.h"
#include "jobs/measure/damage.h"
#include "jobs/publish/hubcache.h"
#include "jobs/queue.h"
#include "models/danger.h"
#include "models/series.h"
#include "tasks/replace/obstacles.h"

#include <deque>

namespace tare {
namespace {

/// Reading an index waits for the disk as much as for the processor.
constexpr int indexReaders = 4;

void countWeights(LibraryModel& model, const Checkpoint& checkpoint, const Contents& contents)
{
    std::map<DType, std::uint64_t> values;
    for (const Model& network : contents.models) {
        for (const Entry& entry : network.main().entries | std::views::filter(&Entry::tensor)) {
            const Tensor& tensor = *entry.tensor();
            values[tensor.dtype] += tensor.elements();
            model.wideBytes += isFloat(tensor.dtype) && widthOf(tensor.dtype) > 2 ? tensor.bytes() : 0;
        }
        for (const EmaCopy& ema : network.plain.entries.empty() ? std::span<const EmaCopy>() : network.emas)
            model.trainingBytes += ema.dict.bytes();
    }
    if (!values.empty())
        model.precision = std::ranges::max_element(values, {}, [](const auto& pair) { return pair.second; })->first;
    if (contents.optimizerPaths.empty())
        return;
    for (const auto& [entry, purpose] : std::views::zip(checkpoint.tensors, purposesOf(checkpoint, contents)))
        model.trainingBytes += purpose == Purpose::Optimizer ? entry.tensor().bytes() : 0;
}

/// A language model's names are much the same in every family, but its config says which it is.
std::string familyInConfig(const Path& folder)
{
    for (const auto& [file, key] :
         {std::pair("config.json", "model_type"), std::pair("adapter_config.json", "base_model_name_or_path")}) {
        const Path config = folder / file;
        const std::string text = isThere(config) ? attempt({}, [&] { return readTextFile(config); }).value_or("") : "";
        if (const std::string value = textIn(parsedFromPython(text), key); !value.empty())
            return recordedBaseName(value);
    }
    return {};
}

/// Returns whether it holds weights.
bool takeIndex(LibraryModel& model, const Input& input)
{
    const Checkpoint& checkpoint = input.checkpoint;
    const Contents contents = findModels(checkpoint, *checkpoint.root);
    model.files = input.files;
    model.format = checkpoint.format;
    model.identity = identityOf(checkpoint, contents);
    model.danger = dangerIn(checkpoint);
    model.safety = mayHoldCode(checkpoint) ? LibraryModel::Safety::Pickle : LibraryModel::Safety::NoCode;
    model.notes = notesOn(model.sidecars, checkpoint.metadata);
    countWeights(model, checkpoint, contents);
    return !contents.models.empty();
}

/// What a file that is cut short was meant to be, where its index is at its start.
void glimpse(LibraryModel& model)
{
    model.format = formatOfFile(model.path);
    model.notes = notesOn(model.sidecars, {});
    Salvage salvage;
    salvage.readsNoData = true;
    if (model.format && model.format->endsInData)
        std::ignore = attempt({}, [&] { takeIndex(model, *openInput(model.path, {}, &salvage)); });
}

/// Returns false if it is no model after all.
bool readModel(LibraryModel& model, const Found& found, const JobControl& control)
{
    const Result<bool> hasWeights = attempt(model.path.string(), [&] {
        if (found.error)
            throw Error(*found.error);
        const bool isModel = takeIndex(model, *openInput(model.path));
        model.problem =
            markedUnfinished(model.files.front().path).or_else([&] { return zeroedTail(model.files.back(), control); });
        return isModel;
    });
    if (!hasWeights) {
        model.problem = hasWeights.error();
        if (model.problem->code == Error::Code::NotCheckpoint && !found.error && !found.isNamed)
            return false;
        if (model.problem->code == Error::Code::NotCheckpoint)
            model.problem->code = Error::Code::Damaged;
        glimpse(model);
    }
    if (const auto stamp = model.files.empty() && !model.isFolder ? stampOf(model.path) : std::nullopt)
        model.files = {{model.path, *stamp}};
    return hasWeights.value_or(true) || model.danger || found.isNamed;
}

/// A folder counts with what else lies in it, such as its optimizer.
void addInside(LibraryModel& model, const Found& found)
{
    for (const Found& inner : found.inside) {
        model.bytes += isRegularFile(inner.path) ? stampOf(inner.path).value_or(FileStamp()).size : 0;
        if (!inner.format || !inner.format->holdsObjects)
            continue;
        if (const auto input = attempt({}, [&] { return openInput(inner.path); }); input && !model.danger) {
            model.danger = dangerIn((*input)->checkpoint);
            if (model.danger)
                model.danger->cause = Text::tr("%1: %2").with(inner.path.filename().string(), model.danger->cause);
        }
    }
}

void finishModel(LibraryModel& model, const Found& found)
{
    for (const InputFile& file : model.files)
        model.bytes += file.stamp.size;
    addInside(model, found);
    const std::string name = model.path.filename().string();
    const Path folder = std::filesystem::absolute(model.path).parent_path();
    const std::optional<SeriesName> series = seriesOf(name);
    model.isInRun = series || (isLatestName(name) && model.trainingBytes > 0) || isTrainerFolder(entryAt(folder));
    model.isBound = model.isFolder || found.isModelFolder || model.files.size() != 1 || isLink(model.path) ||
                    liesInHubCache(folder) || isPartOfFolder(model.path);
    if (model.identity.family.empty())
        model.identity.family = model.isFolder ? familyInConfig(model.path) : model.notes.base;
    if (model.isInRun && model.identity.kind == ModelKind::Other)
        model.identity.kind = ModelKind::TrainingRun;
    if (model.danger)
        model.safety = LibraryModel::Safety::Dangerous;
    else if (model.format && model.format->holdsObjects)
        model.safety = LibraryModel::Safety::Pickle;
}

class Lister {
public:
    Lister(JobControl& control, const std::function<void(const LibraryModel&)>& onModel)
        : m_control(control), m_onModel(onModel)
    {
    }

    Library list(const std::vector<Path>& given)
    {
        {
            JobQueue readers(indexReaders);
            for (const Path& root : given) {
                m_root = isFolder(root) ? withOwnName(root) : root.parent_path();
                if (!isFolder(root))
                    m_sidecars[m_root] = Sidecars(entriesIfAny(m_root.empty() ? "." : m_root));
                streamInputs(isFolder(root) ? m_root : root, m_control.poll(), std::bind_front(&Lister::sift, this),
                             [&](Found found) { take(std::move(found), readers); });
            }
        }
        m_control.throwIfCancelled();
        for (Slot& slot : m_slots) {
            if (slot.isModel)
                m_library.models.push_back(named(std::move(slot)));
        }
        return std::move(m_library);
    }

private:
    struct Name {
        Path path;
        Path root;
        Path subfolder;
        std::vector<Path> sidecars;
    };

    struct Slot {
        LibraryModel model;
        bool isModel = false;
        /// Only the searching thread touches these.
        std::vector<Name> names;
    };

    void sift(Listing& listing)
    {
        addLinksAmong(listing.entries, m_links);
        Sidecars sidecars(listing.entries);
        std::erase_if(listing.entries, [](const FolderEntry& entry) {
            const std::string name = entry.path.filename().string();
            return entry.isFolder ? isSystemFolder(name) : isNamedLikeNoModel(name);
        });
        if (!listing.entries.empty())
            m_sidecars[listing.folder] = std::move(sidecars);
    }

    void take(Found found, JobQueue& readers)
    {
        if (found.error && found.files.empty())
            m_library.problems.push_back(*found.error);
        else if (found.files.empty() && found.isNamed)
            openFile(found.path); // throws with the system's reason
        if (found.skipReason || found.files.empty())
            return;
        const Name name{found.path, m_root, found.subfolder, m_sidecars[found.path.parent_path()].of(found.path)};
        const auto [known, isNew] = m_byFiles.try_emplace(found.files);
        Slot& slot = isNew ? *(known->second = &m_slots.emplace_back()) : *known->second;
        slot.names.push_back(name);
        if (!isNew)
            return;
        slot.model = {.path = name.path,
                      .root = m_root,
                      .subfolder = name.subfolder,
                      .isFolder = isFolder(name.path),
                      .sidecars = name.sidecars};
        slot.model.name = slot.model.isFolder ? found.stem : name.path.filename().string();
        readers.add([this, &slot, input = std::move(found)](JobControl& /*own*/) {
            slot.isModel = attempt({}, [&] {
                               m_control.throwIfCancelled();
                               const bool isModel = readModel(slot.model, input, m_control);
                               finishModel(slot.model, input);
                               if (isModel && m_onModel)
                                   m_onModel(slot.model);
                               return isModel;
                           }).value_or(false);
        });
    }

    /// Of several names, the one that is no symbolic link and has sidecars is the model's own.
    [[nodiscard]] LibraryModel named(Slot slot) const
    {
        LibraryModel& model = slot.model;
        const Name& own = *std::ranges::max_element(
            slot.names, {}, [](const Name& name) { return std::pair(!isLink(name.path), name.sidecars.size()); });
        if (own.path != model.path && !model.isFolder && model.files.size() == 1) {
            std::tie(model.path, model.root, model.subfolder, model.sidecars) =
                std::tie(own.path, own.root, own.subfolder, own.sidecars);
            model.name = own.path.filename().string();
            model.files.front().path = own.path;
            model.isBound = isLink(own.path) || liesInHubCache(own.path.parent_path()) || isPartOfFolder(own.path);
            const ModelNotes beside = notesOn(own.sidecars, {});
            model.notes.preview = beside.preview;
            model.notes.triggers = beside.triggers.empty() ? model.notes.triggers : beside.triggers;
        }
        std::set<Path> others(std::from_range, std::views::transform(slot.names, &Name::path));
        if (!model.isFolder && !model.files.empty()) {
            for (auto [at, end] = m_links.equal_range(model.files.front().stamp.id); at != end; ++at)
                others.insert(at->second);
        }
        others.erase(model.path);
        model.otherNames.assign(others.begin(), others.end());
        return std::move(model);
    }

    JobControl& m_control;
    const std::function<void(const LibraryModel&)>& m_onModel;
    Path m_root;
    std::map<Path, Sidecars> m_sidecars;
    IncomingLinks m_links;
    std::deque<Slot> m_slots;
    std::map<std::vector<FileId>, Slot*> m_byFiles;
    Library m_library;
};

} // namespace

Library listModels(const std::vector<Path>& given, JobControl& control,
                   const std::function<void(const LibraryModel&)>& onModel)
{
    return Lister(control, onModel).list(given);
}

} // namespace tare
