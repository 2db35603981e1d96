#include "jobs/measure/ranks.h"

#include "base/globs.h"
#include "models/wholeness.h"
#include "plan/convert/sharding.h"
#include "platform/folder.h"

#include <algorithm>

namespace tare {
namespace {

struct RankName {
    std::string_view pattern;
    /// Matches the name of the first rank, which is all of the model unless there is a second.
    std::string_view first;
};

constexpr auto rankNames = std::to_array<RankName>({
    {"consolidated.[0-9][0-9].*", "consolidated.00.*"},            // Meta's Llama
    {"*world_size_[0-9]*_rank_[0-9]*", "*world_size_1_rank_0*"},   // verl
    {"shard-[0-9]*-model-[0-9]*-of-[0-9]*", "shard-00001-*"},      // PyTorch's HuggingFaceStorageWriter
    {"mp_rank_[0-9][0-9]*", "mp_rank_00*"},                        // DeepSpeed's files, and Megatron's folders
    {"mp_rank_[0-9][0-9]_[0-9]*", "mp_rank_00_000*"},              // Megatron's pipeline stages
    {"layer_[0-9]*-model_*states.pt", ""},                         // DeepSpeed's
    {"model[0-9]*-mp[0-9]*.*", "model0-mp1.*"},                    // DeepSeek's
    {"*-model_part-[0-9]*", "*-model_part-0*"},                    // fairseq
    {"dp_rank_*_tp_rank_*_pp_rank_*", "*_tp_rank_00_pp_rank_00*"}, // NeuronX
    {"pytorch_model_fsdp*_rank[0-9]*", "*_rank0.*"},               // accelerate
});

bool isOneOfSeveralRanks(const Path& path)
{
    const std::string name = path.filename().string();
    return std::ranges::any_of(rankNames, [&](const RankName& row) {
        const auto isLater = [&row](const std::string& other) {
            return matchesGlob(row.pattern, other) && !matchesGlob(row.first, other);
        };
        const auto isLaterEntry = [&](const FolderEntry& entry) { return isLater(entry.path.filename().string()); };
        return isLater(name) ||
               (matchesGlob(row.pattern, name) && std::ranges::any_of(entriesIfAny(path.parent_path()), isLaterEntry));
    });
}

} // namespace

std::optional<Error> namedAsPart(const Path& file)
{
    std::error_code ignored;
    const Path whole = std::filesystem::absolute(file, ignored).lexically_normal();
    if (isOneOfSeveralRanks(whole) || isOneOfSeveralRanks(whole.parent_path())) {
        const bool isJoinable = matchesAny({"*world_size_*", "shard-*"}, file.filename().string());
        return Error(Error::Code::Conflict,
                     Text::tr("By its name it is one rank of a model that was cut into several."),
                     isJoinable ? giveAllRanks() : mergeTheRanks(), file.string());
    }
    if (const auto shard = shardNameOf(file.filename().string()); shard && shard->count > 1) {
        return Error(Error::Code::Conflict, Text::tr("By its name it is one shard, only a part of a model."),
                     Text::tr("For the whole, give its folder or its index."), file.string());
    }
    return std::nullopt;
}

} // namespace tare
