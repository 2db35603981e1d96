#include "inputs/gaps.h"

#include "base/strings.h"
#include "formats/input.h"
#include "formats/naming.h"
#include "inputs/textfile.h"
#include "inputs/trainerfolder.h"
#include "jobs/measure/damage.h"
#include "models/series.h"
#include "plan/convert/sharding.h"

#include <QRegularExpression>

#include <algorithm>
#include <format>
#include <ranges>

using namespace Qt::StringLiterals;

namespace tare {
namespace {

using FileNames = std::set<std::string>;
using Absent = std::optional<std::string>;

/// A larger count in a file is not believed, so that it costs nothing.
constexpr std::int64_t mostRanks = 1'000'000;

Text finishOrUseEarlier()
{
    return Text::tr("Wait for the save or the download to finish, or use an earlier checkpoint.");
}

/// The first name of `pattern`, with a rank below `count` in place of its `*`, that is not there.
Absent absentRank(const FileNames& names, const std::string& pattern, std::int64_t count, int digits = 1)
{
    for (std::int64_t rank = 0; rank < std::min(count, mostRanks); ++rank) {
        std::string name = std::string(pattern).replace(pattern.find('*'), 1, std::format("{:0{}}", rank, digits));
        if (!names.contains(name))
            return name;
    }
    return std::nullopt;
}

/// Files that differ only in a rank. Their names say how many there are, or at least that there is no hole.
Absent absentByName(const FileNames& names)
{
    static const QRegularExpression ranked(
        uR"(^(?|(.*world_size_(\d+)_rank_)|(rng_state_|random_states_|consolidated\.)())(\d+)(\.\w+)$)"_s);
    std::map<std::string, std::pair<std::int64_t, int>> sets;
    for (const std::string& name : names) {
        const QRegularExpressionMatch match = ranked.match(QString::fromStdString(name));
        if (!match.hasMatch())
            continue;
        auto& [count, digits] = sets[(match.captured(1) + u'*' + match.captured(4)).toStdString()];
        count = std::max<std::int64_t>({count, match.captured(2).toInt(), std::int64_t{match.captured(3).toInt()} + 1});
        digits = name.starts_with("consolidated") ? 2 : 1;
    }
    for (const auto& [pattern, size] : sets) {
        if (Absent name = absentRank(names, pattern, size.first, size.second))
            return name;
    }
    return std::nullopt;
}

/// What DeepSpeed's files say of the others.
struct ZeroLayout {
    std::int64_t ranks = 1;
    std::int64_t slices = 1;
    bool hasPartitions = false;

    void read(const Path& file)
    {
        const auto input = attempt({}, [&] { return openInput(file); }); // its own check names its damage
        const Node* root = input ? (*input)->checkpoint.root : nullptr;
        slices = std::max(slices, integerOf(lookUp(root, "mp_world_size")).value_or(1));
        const Node* stage = lookUp(lookUp(lookUp(root, "ds_config"), "zero_optimization"), "stage");
        hasPartitions = hasPartitions || integerOf(stage).value_or(0) > 0;
        const Node* partitions = lookUp(lookUp(root, "optimizer_state_dict"), "partition_count");
        ranks = integerOf(partitions ? partitions : lookUp(root, "dp_world_size")).value_or(partitions ? 1 : ranks);
        for (const Node* count : itemsOf(partitions))
            ranks = std::max(ranks, integerOf(count).value_or(1));
    }
};

Absent absentZeroFile(const Path& folder, const FileNames& names)
{
    const auto find = [&](std::string_view part, std::string_view ending) {
        return std::ranges::find_if(names, [&](const std::string& name) {
            return name.contains(part) && name.ends_with(ending) && !name.contains("expert") && !name.starts_with('.');
        });
    };
    const auto model = find("mp_rank_", "_model_states.pt");
    const auto optimizer = find("zero_pp_rank_", "_optim_states.pt");
    if (model == names.end())
        return optimizer == names.end() ? Absent() : "mp_rank_00_model_states.pt";
    ZeroLayout layout;
    layout.read(folder / *model);
    std::string optimizerStart = "zero_pp_rank_*_";
    if (optimizer != names.end()) {
        layout.read(folder / *optimizer);
        optimizerStart.insert(0, optimizer->starts_with("bf16_") ? "bf16_" : "");
    }
    for (std::int64_t slice = 0; slice < std::min(layout.slices, mostRanks); ++slice) {
        std::string modelName = std::format("mp_rank_{:02}_model_states.pt", slice);
        if (!model->starts_with("zero_pp") && !names.contains(modelName))
            return modelName;
        if (Absent name =
                absentRank(names, "zero_pp_rank_*_" + modelName, model->starts_with("zero_pp") ? layout.ranks : 0))
            return name;
        if (Absent name = absentRank(names, std::format("{}mp_rank_{:02}_optim_states.pt", optimizerStart, slice),
                                     layout.hasPartitions || optimizer != names.end() ? layout.ranks : 0))
            return name;
    }
    return std::nullopt;
}

/// The files that each framework writes last, or that its others lead to.
Absent absentLastFile(const Path& folder, const FileNames& names)
{
    const auto hasEnding = [&](std::string_view ending) {
        return std::ranges::any_of(names, [&](const std::string& name) { return name.ends_with(ending); });
    };
    if (hasEnding(".distcp") && !hasEnding(".metadata"))
        return ".metadata";
    if (names.contains("latest")) {
        std::string step = recordedBaseName(attempt({}, [&] { return readTextFile(folder / "latest"); }).value_or(""));
        if (step.starts_with("global_step") && entriesIfAny(folder / step).empty())
            return step;
    }
    if (!isTrainerFolder(entryAt(folder)))
        return std::nullopt;
    if (!names.contains(trainerStateName))
        return names.contains("training_args.bin") && names.contains("optimizer.pt") ? trainerStateName : Absent();
    const auto mayBeModel = [&](const std::string& name) {
        const TrainerFile kind = trainerFileKind(name);
        return kind <= TrainerFile::ModelPart ||
               (kind == TrainerFile::Foreign && (formatForName(name) || isFolder(folder / name)));
    };
    return std::ranges::any_of(names, mayBeModel) ? Absent() : "model.safetensors";
}

} // namespace

std::vector<LoneShards> loneShardsAmong(const std::vector<Path>& files)
{
    std::map<std::pair<std::string, std::size_t>, std::vector<Path>> sets;
    for (const Path& file : files) {
        const std::string name = file.filename().string();
        const std::optional<ShardName> shard = shardNameOf(name);
        // The ranks of PyTorch's HuggingFaceStorageWriter never have an index.
        if (shard && shard->count > 1 && formatForName(file) && !formatForName(file)->holdsBlocks &&
            !name.starts_with("shard-") && !name.starts_with('.'))
            sets[{shard->whole, shard->count}].push_back(file);
    }
    std::vector<LoneShards> lone;
    for (const auto& [set, shards] : sets) {
        const Text cause = Text::tr("It is a shard of %1, whose index is missing. %2 of its %3 shards are there.")
                               .with(set.first, shards.size(), set.second);
        lone.push_back({shards, Error(Error::Code::Damaged, cause, finishOrUseEarlier(), shards.front().string())});
    }
    return lone;
}

std::optional<Error> gapIn(const Path& folder)
{
    if (std::optional<Error> marked = markedUnfinished(folder))
        return marked;
    FileNames names;
    for (const FolderEntry& entry : entriesIfAny(folder))
        names.insert(entry.path.filename().string());
    return absentByName(names)
        .or_else([&] { return absentZeroFile(folder, names); })
        .or_else([&] { return absentLastFile(folder, names); })
        .transform([&](const std::string& name) {
            return Error(Error::Code::Damaged, Text::tr("Its save is not complete: %1 is missing.").with(name),
                         finishOrUseEarlier(), folder.string());
        });
}

} // namespace tare
