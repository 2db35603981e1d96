#include "tasks/split/splitjob.h"

#include "base/strings.h"
#include "inputs/textfile.h"
#include "models/series.h"
#include "plan/split/split.h"
#include "plan/split/supernet.h"
#include "tasks/split/channelfile.h"
#include "tasks/split/trainconfig.h"

#include <algorithm>
#include <ranges>

namespace tare {
namespace {

namespace fs = std::filesystem;
using Kind = ConfigValue::Kind;
using Names = std::vector<std::string>;

constexpr int mostConfigs = 64;

Error nameThemYourself(Text cause, const Path& file = {})
{
    return {Error::Code::Conflict, std::move(cause),
            Text::tr("Give the channel files yourself, in the order of training ({--channel-cfgs})."), file.string()};
}

Error isComputed(const ConfigValue& value, std::string_view name)
{
    return nameThemYourself(Text::tr("line %1: %2 is computed, and Tare runs no code.").with(value.line, name));
}

Names textsOf(const ConfigValue& list, std::string_view name)
{
    if (list.kind != Kind::List)
        throw isComputed(list, name);
    Names texts;
    for (const ConfigValue::Pointer& item : list.items) {
        if (item->kind != Kind::Text)
            throw isComputed(*item, name);
        texts.push_back(item->text);
    }
    return texts;
}

/// Nothing if the config leaves the matter to those that it inherits from.
std::optional<Names> ownChannelNames(const ConfigValue& config)
{
    const ConfigValue::Pointer algorithm = config.field("algorithm");
    if (!algorithm)
        return std::nullopt;
    if (algorithm->kind != Kind::Dict)
        throw isComputed(*algorithm, "algorithm");
    const ConfigValue::Pointer list = algorithm->field("channel_cfg");
    if (!list) {
        const ConfigValue::Pointer replaces = algorithm->field("_delete_");
        return replaces && replaces->text == "True" ? std::optional(Names()) : std::nullopt;
    }
    if (list->kind == Kind::Text) {
        throw Error(
            Error::Code::Conflict,
            Text::tr("It names a single channel file, so one subnet was trained and there is nothing to split."),
            Text::tr("Use the checkpoint as it is."));
    }
    return list->kind == Kind::Computed && list->text == "None" ? Names() : textsOf(*list, "channel_cfg");
}

std::optional<Names> channelNamesIn(const Path& path, int& opened)
{
    return concerning(path.string(), [&]() -> std::optional<Names> {
        if (++opened > mostConfigs)
            throw nameThemYourself(Text::tr("Its _base_ files inherit from each other in a circle."));
        const ConfigValue config = readTrainConfig(readTextFile(path));
        const ConfigValue::Pointer bases = config.field("_base_");
        if (auto own = ownChannelNames(config); own || !bases)
            return own;
        for (const std::string& base : bases->kind == Kind::Text ? Names{bases->text} : textsOf(*bases, "_base_")) {
            if (auto inherited = channelNamesIn(path.parent_path() / base, opened))
                return inherited;
        }
        return std::nullopt;
    });
}

Names channelNamesInMeta(const Checkpoint& checkpoint)
{
    const Node* config = lookUp(lookUp(checkpoint.root, "meta"), "config");
    const auto* text = config ? config->as<String>() : nullptr;
    constexpr std::uint64_t longest = 16'000'000;
    return text ? ownChannelNames(readTrainConfig(text->source()->peek(0, longest))).value_or(Names()) : Names();
}

/// The names are relative to where training ran, which is likely to be here or above one of the files. Failing that,
/// they may have been copied or downloaded to lie beside one.
std::vector<Path> locate(const Names& names, const Path& checkpoint, const Path& config)
{
    const std::vector<Path> nearby{checkpoint.parent_path(), (config.empty() ? checkpoint : config).parent_path(), {}};
    std::vector<std::pair<Path, bool>> places;
    places.reserve(2 * nearby.size());
    for (const Path& folder : nearby)
        places.emplace_back(folder, false);
    for (const Path& start : nearby) {
        for (Path folder = fs::weakly_canonical(fs::absolute(start / ".")); folder.has_relative_path();)
            places.emplace_back(folder = folder.parent_path(), false);
    }
    for (const Path& folder : nearby)
        places.emplace_back(folder, true);

    for (const auto& [folder, byBaseName] : places) {
        std::vector<Path> files;
        for (const std::string& name : names)
            files.push_back(folder / (byBaseName ? recordedBaseName(name) : name));
        const bool areDistinct =
            std::set(files.begin(), files.end()).size() == std::set(names.begin(), names.end()).size();
        if (areDistinct && std::ranges::all_of(files, [](const Path& file) { return stampOf(file).has_value(); }))
            return files;
    }
    throw nameThemYourself(Text::tr("It was trained with these channel files, which are not to be found: %1.")
                               .with(formatNames(names, 8)));
}

} // namespace

SplitInput splitInputFor(const Path& file)
{
    const std::string extension = lowerCase(file.extension().string());
    if (isOneOf(extension, {".yaml", ".yml", ".json"}))
        return SplitInput::ChannelFile;
    return extension == ".py" ? SplitInput::Config : SplitInput::Checkpoint;
}

std::vector<Path> findChannelFiles(const Path& checkpoint, const Path& config)
{
    const auto input = openInput(checkpoint);
    return concerning(checkpoint.string(), [&] {
        const Supernet checked(input->checkpoint);
        const auto fromMeta = attempt(checkpoint.string(), [&] {
            const Names names = channelNamesInMeta(input->checkpoint);
            if (names.empty())
                throw nameThemYourself(Text::tr("It does not record its channel files."));
            return locate(names, checkpoint, config);
        });
        if (fromMeta)
            return *fromMeta;
        if (config.empty())
            throw Error(fromMeta.error());
        int opened = 0;
        const Names names = channelNamesIn(config, opened).value_or(Names());
        if (names.empty())
            throw nameThemYourself(Text::tr("It has no list under algorithm.channel_cfg."), config);
        return locate(names, checkpoint, config);
    });
}

Job splitJob(const SplitOptions& options)
{
    Job job{.input = options.checkpoint};
    std::vector<ChannelConfig> configs;
    for (const Path& file : options.channelFiles) {
        const Result<ChannelConfig> config = attempt(file.string(), [&] { return readChannelFile(file); });
        if (!config) {
            job.refusal = config.error();
            return job;
        }
        configs.push_back(*config);
        job.previewed.push_back({file, stampOf(file).value_or(FileStamp())});
    }
    if (configs.empty())
        job.refusal = nameThemYourself(Text::tr("No channel file was given."), options.checkpoint);
    const Destination destination{.base = options.outputFolder / "checkpoint",
                                  .extension = ".pth",
                                  .ifExists = options.overwrite ? IfExists::Overwrite : IfExists::AcceptIdentical};
    job.planner = [configs, keepMeta = options.keepMeta, destination](const Inputs& inputs, Facts& facts) {
        return planSplit(inputs.checkpoint, configs, keepMeta, destination, facts);
    };
    return job;
}

SplitOptions splitOptionsFrom(const Path& checkpoint, const GivenOptions& given)
{
    const Option::Values channelFiles = given.list("channel-cfgs");
    return {.checkpoint = checkpoint,
            .channelFiles = {channelFiles.begin(), channelFiles.end()},
            .outputFolder = given.value("output-dir"),
            .keepMeta = given.list("keep-meta"),
            .overwrite = given.value("if-exists") == "overwrite"};
}

} // namespace tare
