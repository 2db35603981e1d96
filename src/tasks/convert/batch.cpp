#include "tasks/convert/batch.h"

#include "formats/crc.h"
#include "formats/format.h"
#include "formats/naming.h"
#include "inputs/companions.h"
#include "inputs/kinship.h"
#include "options/optionsjson.h"
#include "plan/convert/convert.h"
#include "plan/convert/sharding.h"
#include "platform/folder.h"
#include "tasks/replace/replacement.h"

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

/// A file, or the index of a model that has its folder to itself.
Path headOf(const Path& input)
{
    const std::vector<Path> indexes = modelIndexesIn(input);
    return indexes.size() == 1 ? indexes.front() : input;
}

/// For a sharded model, the name that an output has if it becomes those shards.
Path wholeNameOf(const Found& input)
{
    if (const auto shard = input.isIncomplete ? shardNameOf(input.path.filename().string()) : std::nullopt)
        return input.path.parent_path() / shard->whole;
    const Path head = headOf(input.path);
    const std::string name = head.filename().string();
    const std::size_t index = name.rfind(".index.");
    if (index == std::string::npos || !name.ends_with(".json"))
        return input.path;
    // model.safetensors.index.fp16.json is the index of model.fp16.safetensors.
    const Path whole = name.substr(0, index);
    const Path variant = Path(name.substr(index + 1)).stem().extension();
    return head.parent_path() / whole.stem().concat(variant.string()).concat(whole.extension().string());
}

bool namesFolder(const Path& output)
{
    return !output.empty() && (!output.has_filename() || (isFolder(output) && !formatForName(output)));
}

bool namesZip(const Path& output)
{
    return lowerCase(output.extension().string()) == ".zip" && !namesFolder(output);
}

/// Such an output is another model than its input, and its name should say so.
std::string suffixForAdapters(const Recipe& recipe)
{
    if (recipe.rank > 0)
        return "-rank" + std::to_string(recipe.rank);
    std::string suffix;
    for (const std::string& lora : recipe.loras | std::views::take(2)) {
        const Path path = withOwnName(lora);
        suffix += "-" + (isFolder(path) ? path.filename().string() : splitName(path.filename().string()).stem);
    }
    return suffix;
}

/// Named as a file would be, without an extension.
Destination folderFor(const Found& input, const ConvertOptions& options, Layout layout)
{
    Destination folder{.ifExists = options.ifExists, .layout = layout};
    if (!options.outputFile.empty()) {
        folder.base = withOwnName(options.outputFile);
        return folder;
    }
    folder.base = (options.outputFolder.empty() ? input.folder : options.outputFolder / input.subfolder) / input.stem;
    folder.base += suffixForAdapters(options.recipe);
    if (options.recipe.precision)
        folder.base.concat("-").concat(precisionNameOf(*options.recipe.precision));
    if (const auto existing = stampOf(folder.base);
        existing && existing->id == stampOf(input.path).value_or(FileStamp()).id)
        folder.base += "-clean";
    return folder;
}

void requireFitLayout(const ConvertOptions& options)
{
    const Path& output = options.outputFile;
    if (options.layout == Layout::File && namesFolder(output))
        throw Error(Error::Code::Usage, Text::tr("-o names a folder, but {--layout file} asks for a file."),
                    Text::tr("To put files into a folder, use {--out-dir}."));
    if (options.layout == Layout::Folder && output.has_filename() && formatForName(output))
        throw Error(Error::Code::Usage,
                    Text::tr("{--layout folder} contradicts the extension of %1.").with(output.string()));
    if (options.recipe.format->holdsBlocks && layoutFor({}, options) != Layout::File)
        throw Error(Error::Code::Usage, Text::tr("GGUF is one file, and no folder."),
                    Text::tr("To put files into a folder, use {--out-dir}."));
    if (layoutFor({}, options) != Layout::File && (options.hashName || options.recipe.wrap == Wrap::StateDict))
        throw Error(Error::Code::Usage,
                    Text::tr("A model folder has fixed names and flat weights, so %1 cannot be used.")
                        .with(Text::option(options.hashName ? "--hash-name" : "--wrap state_dict")));
    if (!options.filesFrom.empty() && !isFolder(options.filesFrom))
        throw Error(
            Error::Code::Usage,
            Text::tr("{--files-from} takes a folder that exists, and %1 is none.").with(options.filesFrom.string()));
}

class BatchPlanner {
public:
    explicit BatchPlanner(const std::vector<Conversion>& conversions) : m_conversions(conversions)
    {
        const auto links = std::make_shared<LinkWatch>();
        std::map<Path, const Conversion*> replacing;
        for (const Conversion& conversion : conversions) {
            if (conversion.options.disposal != Disposal::Keep)
                replacing[conversion.input.path] = &conversion;
        }
        for (const auto& [input, options, isWatched] : conversions) {
            const Destination destination = destinationFor(input, options);
            m_outputs.push_back(destination.path());
            const auto twin = replacing.find(destination.path());
            const bool castsTwin = twin != replacing.end() && twin->first != input.path &&
                                   twin->second->options.recipe.precision == options.recipe.precision;
            Job& job =
                m_jobs.emplace_back(options.disposal == Disposal::Keep
                                        ? conversionJob(input.path, options.recipe, destination, options.filesFrom)
                                        : replacementJob(input, options, links, castsTwin));
            job.recipeDigest = crc32Of(
                optionsToJson(options, OptionScope::Preset).dump(-1, ' ', true, OrderedJson::error_handler_t::replace) +
                options.filesFrom.string());
            job.device = options.device;
            job.isOptional = !input.isNamed;
            job.isUnattended = isWatched;
            job.skipReason = skipReasonFor(input, options.recipe);
            job.refusal = input.error;
            if (const auto checked = attempt(input.path.string(), [&] { checkOptions(options); }); !checked)
                job.refusal = checked.error();
        }
    }

    std::vector<Job> plan()
    {
        for (std::size_t at = 0; at < m_jobs.size(); ++at) {
            if (isActive(at) && !m_jobs[at].succession)
                m_writers[placeOf(m_outputs[at])].push_back(at);
        }
        for (std::size_t at = 0; at < m_jobs.size(); ++at)
            followSecondName(at);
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
        for (std::size_t at = 0; at < m_jobs.size(); ++at)
            spareUnrelated(at, *protectedFiles);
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

    /// A `last.ckpt` that has become a link to a numbered file would otherwise leave its output behind.
    void followSecondName(std::size_t at)
    {
        const auto& [input, options, isWatched] = m_conversions[at];
        if (input.isSecondName && !input.isNamed && !m_jobs[at].succession && existingOutputOf(input, options) &&
            m_writers.try_emplace(placeOf(m_outputs[at]), std::vector{at}).second)
            m_jobs[at].skipReason.reset();
    }

    /// Where the user gave neither a name nor a folder, the output's name may be another model's by chance.
    void spareUnrelated(std::size_t at, const Protected& inputs)
    {
        const auto& [input, options, isWatched] = m_conversions[at];
        const std::optional<Path> existing = isActive(at) ? existingOutputOf(input, options) : std::nullopt;
        if (!existing || m_jobs[at].succession || !options.outputFile.empty() || options.ifExists == IfExists::Skip)
            return;
        if (!inputs.contains(*existing)) {
            const Kinship kinship = options.outputFolder.empty() ? kinshipOf(*existing, input.path) : Kinship::Unknown;
            if (kinship != Kinship::Stranger && (kinship != Kinship::Lookalike || input.isNamed))
                return;
        }
        if (hasWeights(at)) {
            m_jobs[at].refusal =
                Error(Error::Code::Exists,
                      Text::tr("Its output would be %1, but that is another model, and is never replaced.")
                          .with(existing->string()),
                      Text::tr("Choose another name or folder."), input.path.string());
        }
    }

    bool isMadeFrom(std::size_t output, std::size_t source)
    {
        return hasWeights(source) &&
               kinshipOf(headOf(m_conversions[output].input.path), m_conversions[source].input.path) <= Kinship::Stale;
    }

    bool skipIfOutput(std::size_t at)
    {
        const Found& input = m_conversions[at].input;
        // A folder counts as named if it holds one set of shards, even one that an earlier run put there.
        if ((input.isNamed && !isFolder(input.path)) || input.skipReason)
            return false;
        const bool isFolderOutput = input.isModelFolder && m_writers.contains(placeOf(input.path));
        const Path place = placeOf(isFolderOutput ? input.path : wholeNameOf(input));
        const auto writers = m_writers.find(m_writers.contains(place) ? place : placeWithoutHash(place));
        if (writers == m_writers.end())
            return false;
        const auto writer = std::ranges::find_if(writers->second, [&](std::size_t other) {
            return other != at &&
                   (!input.isNamed || isFolderOutput || m_conversions[other].options.recipe.maxShardBytes > 0) &&
                   isMadeFrom(at, other);
        });
        if (writer == writers->second.end())
            return false;
        m_jobs[at].skipReason = Text::tr("It is the output of %1.").with(m_conversions[*writer].input.path.string());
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
                m_jobs[at].refusal = Error(
                    Error::Code::Conflict,
                    Text::tr("Its output %1 is also that of %2.")
                        .with(m_outputs[at].string(), m_conversions[writers[0]].input.path.string()),
                    Text::tr("Convert it on its own to another name, or put hashes in the names ({--hash-name})."),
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
    requireFitForReplacing(options);
    requireWritableFormat(options.outputFile);
    requireFitLayout(options);
    if (options.hashName && options.recipe.maxShardBytes > 0)
        throw Error(Error::Code::Usage, Text::tr("%1 and %2 exclude each other.")
                                            .with(Text::option("--hash-name"), Text::option("--max-shard-size")));
}

Layout layoutFor(const Found& input, const ConvertOptions& options)
{
    const Path& output = options.outputFile;
    const Recipe& recipe = options.recipe;
    const bool isAskedFor = options.layout == Layout::Folder || namesFolder(output) ||
                            (namesZip(output) && recipe.format != &torchZipFormat);
    const bool suitsFile = formatForName(output) || recipe.format->holdsBlocks || options.hashName ||
                           recipe.choice.extract != Component::None || recipe.wrap == Wrap::StateDict;
    if (options.layout == Layout::File || options.disposal != Disposal::Keep ||
        (!isAskedFor && (suitsFile || (!input.isModelFolder && options.filesFrom.empty()))))
        return Layout::File;
    return namesZip(output) ? Layout::Zip : Layout::Folder;
}

Destination destinationFor(const Found& input, const ConvertOptions& options)
{
    if (options.disposal != Disposal::Keep)
        return destinationOfReplacement(input, options.recipe);
    if (const Layout layout = layoutFor(input, options); layout != Layout::File)
        return folderFor(input, options, layout);

    // The name of a hashed file says what is in it, so finding those bytes there is no conflict.
    const bool acceptsIdentical = options.hashName && options.ifExists == IfExists::Refuse;
    Destination destination{.hashName = options.hashName,
                            .ifExists = acceptsIdentical ? IfExists::AcceptIdentical : options.ifExists};
    if (!options.outputFile.empty()) {
        const SplitName name = splitName(options.outputFile.filename().string());
        destination.base = options.outputFile.parent_path() / name.stem;
        destination.extension = name.extension;
        if (options.hashName && name.extension.empty()) // torch.hub looks for the hash before a dot
            destination.extension = options.recipe.format->extensions.front();
        return destination;
    }
    destination.base =
        (options.outputFolder.empty() ? input.folder : options.outputFolder / input.subfolder) / input.stem;
    destination.extension = options.recipe.format->extensions.front();
    // torch.hub would check the new file against the old one's hash.
    const bool wouldEndInStem =
        options.recipe.choice.extract == Component::None && !options.recipe.precision && !options.hashName;
    if (const auto stem = stemBeforeHash(input.stem);
        stem && wouldEndInStem && options.recipe.format == &torchZipFormat &&
        input.stem.find_first_of("abcdef", stem->size()) != std::string::npos)
        destination.base.replace_filename(*stem);
    destination.base += suffixForAdapters(options.recipe);
    if (options.recipe.choice.extract != Component::None)
        destination.base.concat("-").concat(nameOf(options.recipe.choice.extract));
    if (options.recipe.precision)
        destination.precisionSuffix = "-" + std::string(precisionNameOf(*options.recipe.precision));
    destination.base += destination.precisionSuffix;
    const auto isInput = [&input](const Destination& place) {
        const auto existing = stampOf(place.path());
        return existing && std::ranges::contains(input.files, existing->id);
    };
    if (!options.hashName &&
        (isInput(destination) || (options.recipe.maxShardBytes > 0 && isInput(indexDestination(destination))))) {
        destination.base += "-clean";
        destination.precisionSuffix.clear();
    }
    return destination;
}

std::optional<Path> existingOutputOf(const Found& input, const ConvertOptions& options)
{
    const Destination destination = destinationFor(input, options);
    if (destination.layout == Layout::Folder)
        return headOfModel(destination.path()) == destination.path() ? std::nullopt : std::optional(destination.path());
    if (Path index = indexDestination(destination).path(); options.recipe.maxShardBytes > 0 && stampOf(index))
        return index;
    return !options.hashName && stampOf(destination.path()) ? std::optional(destination.path()) : std::nullopt;
}

CompanionFinder companionFinder(const Destination& destination, const Path& filesFrom, bool needsSettings)
{
    return [=](const Input& input, std::vector<InputFile>& opened, const Poll& poll) {
        // One file needs none, but for the config by which ranks are counted.
        if (destination.layout != Layout::File || !input.checkpoint.nextRankFile.empty() ||
            (needsSettings && !filesFrom.empty()))
            return companionsOf(input, filesFrom, destination.path(), opened, poll);
        return needsSettings ? settingsBeside(input, opened) : Companions();
    };
}

CompanionFinder settingsFinder()
{
    return [](const Input& input, std::vector<InputFile>& opened, const Poll& /*poll*/) {
        return settingsBeside(input, opened);
    };
}

Job conversionJob(const Path& input, const Recipe& recipe, const Destination& destination, const Path& filesFrom)
{
    std::vector<Path> further(std::from_range, std::views::values(recipe.choice.replace));
    further.append_range(recipe.loras);
    return {.input = input,
            .furtherInputs = further,
            .weights = recipe.choice.weights,
            .companions = companionFinder(destination, filesFrom,
                                          !recipe.loras.empty() || recipe.rank > 0 || recipe.format->holdsBlocks),
            .furtherCompanions = recipe.loras.empty() ? nullptr : settingsFinder(),
            .planner = [recipe, destination](const Inputs& inputs, Facts& facts) {
                return planConversion(inputs, recipe, destination, facts);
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

std::optional<Text> skipReasonFor(const Found& input, const Recipe& recipe)
{
    if (!input.skipReason && !input.isNamed && input.format && input.format->holdsBlocks && !recipe.format->holdsBlocks)
        return Text::tr("It is a GGUF file, which is decoded only if it is given by name.");
    return input.skipReason;
}

} // namespace tare
