#include "folders/batch.h"

#include "folders/naming.h"
#include "plan/convert.h"
#include "plan/sharding.h"
#include "platform/folder.h"

#include <QString>

#include <algorithm>
#include <ranges>

namespace tare {
namespace {

namespace fs = std::filesystem;

/// The same for all spellings of one place. The file's own name is not followed: a link there would be replaced.
Path placeOf(const Path& path)
{
    std::error_code error;
    Path place = fs::weakly_canonical(fs::absolute(path, error).parent_path(), error) / path.filename();
    if (ignoresCase(nearestExisting(place.parent_path())))
        place = QString::fromStdString(place.string()).toLower().toStdString();
    return place;
}

/// The place that Destination::path() gives a name that has eight hex digits before its extension.
Path placeWithoutHash(Path path)
{
    const SplitName name = splitName(path.filename().string());
    if (const auto stem = stemBeforeHash(name.stem))
        path.replace_filename(*stem + "-HASH" + name.extension);
    return placeOf(path);
}

/// For a sharded model, the name that an output has if it becomes those shards.
Path wholeNameOf(const Path& input)
{
    constexpr std::string_view ending = ".index.json";
    const std::vector<Path> indexes = modelIndexesIn(input);
    const std::string name = (indexes.size() == 1 ? indexes.front() : input).string();
    return name.ends_with(ending) ? Path(name.substr(0, name.size() - ending.size())) : input;
}

class BatchPlanner {
public:
    explicit BatchPlanner(const std::vector<Conversion>& conversions) : m_conversions(conversions)
    {
        for (const auto& [input, options] : conversions) {
            const Destination destination = destinationFor(input, options);
            m_outputs.push_back(destination.path());
            Job& job = m_jobs.emplace_back(conversionJob(input.path, options.recipe, destination));
            job.device = options.device;
            job.isOptional = !input.isNamed;
            job.skipReason = input.skipReason;
            job.refusal = input.error;
            if (const auto checked = attempt(input.path.string(), [&] { checkOptions(options); }); !checked)
                job.refusal = checked.error();
        }
    }

    std::vector<Job> plan()
    {
        for (std::size_t at = 0; at < m_jobs.size(); ++at) {
            if (isActive(at))
                m_writers[placeOf(m_outputs[at])].push_back(at);
        }
        const auto protectedFiles = std::make_shared<Protected>();
        for (std::size_t at = 0; at < m_jobs.size(); ++at) {
            m_jobs[at].protectedFiles = protectedFiles;
            if (skipIfOutput(at) || m_jobs[at].skipReason)
                continue;
            for (const FileId& file : m_conversions[at].input.files)
                protectedFiles->add(file);
            for (const Path& path : m_jobs[at].furtherInputs) {
                if (const auto stamp = stampOf(path))
                    protectedFiles->add(stamp->id);
            }
        }
        refuseClashes();
        return std::move(m_jobs);
    }

private:
    [[nodiscard]] bool isActive(std::size_t at) const { return !m_jobs[at].skipReason && !m_jobs[at].refusal; }

    /// Opens the file, so it is asked only where names collide: `model.pkl` may hold anything.
    bool hasWeights(std::size_t at)
    {
        const auto [known, isNew] = m_hasWeights.try_emplace(at, false);
        if (isNew) {
            const auto models = attempt(
                {}, [&] { return overviewOf(openInput(m_conversions[at].input.path)->checkpoint).models.size(); });
            known->second = models.value_or(0) > 0;
        }
        return known->second;
    }

    bool skipIfOutput(std::size_t at)
    {
        const Found& input = m_conversions[at].input;
        // A folder counts as named if it holds one set of shards, even one that an earlier run put there.
        if ((input.isNamed && !isFolder(input.path)) || input.skipReason)
            return false;
        const Path place = placeOf(wholeNameOf(input.path));
        const auto writers = m_writers.find(m_writers.contains(place) ? place : placeWithoutHash(place));
        if (writers == m_writers.end())
            return false;
        const auto writer = std::ranges::find_if(writers->second, [&](std::size_t other) {
            return other != at && (!input.isNamed || m_conversions[other].options.recipe.maxShardBytes > 0) &&
                   hasWeights(other);
        });
        if (writer == writers->second.end())
            return false;
        m_jobs[at].skipReason =
            Text::tr("It has the name of the output of %1.").with(m_conversions[*writer].input.path.string());
        return true;
    }

    void refuseClashes()
    {
        for (auto& [place, writers] : m_writers) {
            std::erase_if(writers, [this](std::size_t at) { return m_conversions[at].options.hashName; });
            if (writers.size() > 1)
                std::erase_if(writers, [this](std::size_t at) { return !isActive(at) || !hasWeights(at); });
            for (std::size_t later = 1; later < writers.size(); ++later) {
                const std::size_t at = writers[later];
                m_jobs[at].refusal =
                    Error(Error::Code::Conflict,
                          Text::tr("Its output %1 is also that of %2.")
                              .with(m_outputs[at].string(), m_conversions[writers[0]].input.path.string()),
                          Text::tr("Convert it on its own to another name, or put hashes in the names (--hash-name)."),
                          m_conversions[at].input.path.string());
            }
        }
    }

    const std::vector<Conversion>& m_conversions;
    std::vector<Job> m_jobs;
    std::vector<Path> m_outputs;
    std::map<Path, std::vector<std::size_t>> m_writers;
    std::map<std::size_t, bool> m_hasWeights;
};

} // namespace

void checkOptions(const ConvertOptions& options)
{
    checkRecipe(options.recipe);
    if (options.hashName && options.recipe.maxShardBytes > 0)
        throw Error(Error::Code::Usage,
                    Text::tr("%1 and %2 exclude each other.").with("--hash-name", "--max-shard-size"));
}

Destination destinationFor(const Found& input, const ConvertOptions& options)
{
    // The name of a hashed file says what is in it, so finding those bytes there is no conflict.
    const bool acceptsIdentical = options.hashName && options.ifExists == IfExists::Refuse;
    Destination destination{.hashName = options.hashName,
                            .ifExists = acceptsIdentical ? IfExists::AcceptIdentical : options.ifExists};
    if (!options.outputFile.empty()) {
        const SplitName name = splitName(options.outputFile.filename().string());
        destination.base = options.outputFile.parent_path() / name.stem;
        destination.extension = name.extension;
        if (options.hashName && name.extension.empty()) // torch.hub looks for the hash before a dot
            destination.extension = extensionFor(options.recipe.container);
        return destination;
    }
    destination.base =
        (options.outputFolder.empty() ? input.folder : options.outputFolder / input.subfolder) / input.stem;
    destination.extension = extensionFor(options.recipe.container);
    if (options.recipe.extract != Component::None)
        destination.base.concat("-").concat(nameOf(options.recipe.extract));
    if (options.recipe.precision)
        destination.base.concat("-").concat(shortNameOf(*options.recipe.precision));
    const auto isInput = [&input](const Destination& place) {
        const auto existing = stampOf(place.path());
        return existing && std::ranges::contains(input.files, existing->id);
    };
    if (!options.hashName &&
        (isInput(destination) || (options.recipe.maxShardBytes > 0 && isInput(indexDestination(destination)))))
        destination.base += "-clean";
    return destination;
}

Job conversionJob(const Path& input, const Recipe& recipe, const Destination& destination)
{
    const auto files = std::views::values(recipe.replace);
    return {.input = input,
            .furtherInputs = {files.begin(), files.end()},
            .planner = [recipe, destination](const Checkpoint& checkpoint, const Facts& facts) {
                return planConversion(checkpoint, recipe, destination, facts);
            }};
}

std::vector<Job> conversionBatch(const std::vector<Conversion>& conversions)
{
    return BatchPlanner(conversions).plan();
}

std::vector<Job> conversionBatch(const std::vector<Found>& inputs, const ConvertOptions& options)
{
    std::vector<Conversion> conversions;
    conversions.reserve(inputs.size());
    for (const Found& input : inputs)
        conversions.push_back({input, options});
    return conversionBatch(conversions);
}

} // namespace tare
