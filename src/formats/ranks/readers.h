#pragma once

#include "formats/format.h"

#include <map>
#include <set>

namespace tare {

/// A reader for each kind of ranks, and what they share. All take the files' base names.

using RankFiles = std::set<std::string>;

/// DeepSpeed. The root is that of the model file, with whole weights under `module`.
void readZero(const RankFiles& files, Checkpoint& checkpoint, const Opener& opener);

/// One torch.save file for each rank.
void readDTensorRanks(const RankFiles& files, Checkpoint& checkpoint, const Opener& opener);

/// What PyTorch's HuggingFaceStorageWriter saves.
void readSafetensorsRanks(const RankFiles& files, Checkpoint& checkpoint, const Opener& opener);

/// A file's name, cut around the number that is its rank.
struct RankedName {
    std::string before;
    std::uint64_t rank = 0;
    std::string after;

    [[nodiscard]] std::string with(std::uint64_t other) const { return before + std::to_string(other) + after; }
};

/// The number after "rank", or else the last.
std::optional<RankedName> rankedNameOf(const std::string& fileName);

Error missingRank(std::uint64_t rank, const std::string& file);

/// Something that only the model's code could put together.
Error cannotJoin(Text cause);

/// A rank's file with a tree of its own, so that many ranks are never in memory together. `whole` gets its storages.
Checkpoint readRankFile(Checkpoint& whole, const Opener& opener, const std::string& file);

} // namespace tare
