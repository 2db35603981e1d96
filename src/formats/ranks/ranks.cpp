#include "formats/ranks/ranks.h"

#include "base/globs.h"
#include "base/pastlimit.h"
#include "base/strings.h"
#include "formats/dcp/dcp.h"
#include "formats/naming.h"
#include "formats/ranks/readers.h"
#include "formats/read.h"

#include <QRegularExpression>
#include <algorithm>
#include <ranges>

namespace tare {
namespace {

std::vector<std::string> filesLike(const Directory& folder, const std::vector<std::string>& patterns)
{
    std::vector<std::string> files;
    std::ranges::copy_if(folder.files, std::back_inserter(files), [&](const std::string& name) {
        return !name.starts_with("._") && matchesAny(patterns, name);
    });
    return files;
}

/// The pickle comes first in the file, and names the class at its first tensor.
bool hasNearStart(const Directory& folder, const std::string& file, std::string_view mark, std::uint64_t within)
{
    const auto look = [&] {
        const SourcePtr source = folder.open(file);
        return source && source->peek(0, within).contains(mark);
    };
    return attempt({}, look).value_or(false);
}

/// Their names are the user's choice, and differ in one number.
std::vector<std::string> dtensorFilesIn(const Directory& folder)
{
    std::map<std::string, std::vector<std::string>> sets;
    for (const std::string& file : folder.files) {
        const bool mayBeRank =
            formatForName(file) == &torchZipFormat && !file.starts_with('.') && !isTrainingStateFile(file);
        if (const auto name = mayBeRank ? rankedNameOf(file) : std::nullopt)
            sets[name->before + "/" + name->after].push_back(file);
    }
    std::erase_if(sets, [&](const auto& set) {
        return !hasNearStart(folder, set.second.front(), "\nDTensor\n", std::uint64_t{64} << 10U);
    });
    std::vector<std::string> files;
    for (const std::vector<std::string>& set : std::views::values(sets))
        files.append_range(set);
    return files;
}

void readDcpRanks(const RankFiles& files, Checkpoint& checkpoint, const Opener& opener, Salvage* salvage)
{
    if (files.contains(".metadata")) {
        readCheckpoint(openPart(opener, ".metadata"), checkpoint, opener, salvage);
        return;
    }
    std::vector<const Node*> ranks;
    const auto nextName = [&] { return "__" + std::to_string(ranks.size()); };
    while (files.contains(nextName() + ".metadata")) {
        const std::string file = nextName() + ".metadata";
        const SourcePtr source = openPart(opener, file);
        Checkpoint part = readInTreeOf(checkpoint, partName(checkpoint, file),
                                       [&](Checkpoint& one) { readDcpMetadata(source, one); });
        takeOver(checkpoint, part);
        ranks.push_back(part.root);
    }
    const Error missing = missingRank(ranks.size(), nextName() + ".metadata");
    const auto isLater = [&](const std::string& file) {
        return QByteArray::fromStdString(file.substr(2, file.find_first_of("_.", 2) - 2)).toULongLong() >= ranks.size();
    };
    if (std::ranges::any_of(files, isLater))
        throw Error(missing);
    readDcp(checkpoint, ranks, opener, salvage, missing);
    finishReading(checkpoint);
}

} // namespace

std::optional<StoredWeights> ranksIn(const Directory& folder)
{
    if (folder.files.contains(".metadata") &&
        (!filesLike(folder, {"*.distcp"}).empty() || hasNearStart(folder, ".metadata", "checkpoint.metadata", 512))) {
        StoredWeights weights{filesLike(folder, {"*.distcp"}), &dcpFormat};
        weights.files.insert(weights.files.begin(), ".metadata");
        return weights;
    }
    if (StoredWeights weights{filesLike(folder, {"__[0-9]*.metadata"}), &dcpFormat}; !weights.files.empty()) {
        weights.files.append_range(filesLike(folder, {"__[0-9]*.distcp"}));
        return weights;
    }
    if (auto files = filesLike(folder, {"*mp_rank_[0-9]*_states.pt"}); !files.empty()) {
        files.append_range(filesLike(folder, {"layer_*-model_states.pt", "layer_*-model_[0-9]*-model_states.pt"}));
        std::ranges::stable_partition(files, [](const std::string& name) { return name.ends_with("model_states.pt"); });
        return StoredWeights{files, &zeroFormat};
    }
    if (auto files = filesLike(folder, {"shard-[0-9]*-model-[0-9]*-of-[0-9]*.safetensors"}); !files.empty())
        return StoredWeights{files, &dcpSafetensorsFormat};
    if (auto files = dtensorFilesIn(folder); !files.empty())
        return StoredWeights{files, &dtensorFormat};
    return std::nullopt;
}

bool hasMasterWeights(const StoredWeights& ranks)
{
    const auto isPlain = [](const std::string& file) {
        return file.contains("mp_rank_00_") && !file.contains("expert") && !file.contains("expp_");
    };
    return ranks.ranks == &zeroFormat && std::ranges::all_of(ranks.files, isPlain) &&
           ranks.files.back().ends_with("optim_states.pt");
}

void readRanks(const StoredWeights& ranks, Checkpoint& checkpoint, const Opener& opener, Salvage* salvage)
{
    RankFiles files;
    for (const std::string& file : ranks.files)
        files.emplace(lastPart(file, '/'));
    if (files.size() > 2 * limits::ranks)
        throw tooManyRanks();
    if (ranks.ranks == &dcpFormat) {
        readDcpRanks(files, checkpoint, opener, salvage);
        return;
    }
    if (salvage)
        throw Error(Error::Code::Unsupported, Text::tr("Ranks of this kind cannot be salvaged together."),
                    Text::tr("Salvage the damaged file on its own."));

    if (ranks.ranks == &zeroFormat)
        readZero(files, checkpoint, opener);
    else if (ranks.ranks == &dtensorFormat)
        readDTensorRanks(files, checkpoint, opener);
    else
        readSafetensorsRanks(files, checkpoint, opener);
    checkpoint.format = ranks.ranks;
    checkpoint.records.clear();
    finishReading(checkpoint);
}

std::optional<RankedName> rankedNameOf(const std::string& fileName)
{
    static const QRegularExpression pattern(
        QStringLiteral(R"(^(?|(.*rank[_-]?)(\d{1,9})(\D.*)|(.*\D|)(\d{1,9})(\D+))$)"),
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(QString::fromLatin1(fileName));
    if (!match.hasMatch())
        return std::nullopt;
    return RankedName{match.captured(1).toLatin1().toStdString(), match.captured(2).toULongLong(),
                      match.captured(3).toLatin1().toStdString()};
}

Error missingRank(std::uint64_t rank, const std::string& file)
{
    return {Error::Code::Damaged, Text::tr("Rank %1 is missing: there is no %2.").with(rank, file),
            Text::tr("Copy the files of all ranks into this folder. Each machine may have saved only its own.")};
}

Error cannotJoin(Text cause)
{
    return {Error::Code::Unsupported, std::move(cause),
            Text::tr("Merge the ranks with the trainer's own tool, and convert its result.")};
}

Checkpoint readRankFile(Checkpoint& whole, const Opener& opener, const std::string& file)
{
    Checkpoint part{.name = partName(whole, file)};
    readCheckpoint(openPart(opener, file), part);
    takeOver(whole, part);
    return part;
}

} // namespace tare
