#include "jobs/measure/promisedhashes.h"

#include "base/globs.h"
#include "base/strings.h"
#include "formats/format.h"
#include "jobs/measure/hashes.h"
#include "jobs/measure/measure.h"
#include "jobs/publish/origin.h"
#include "jobs/stream/sha256.h"
#include "plan/convert/metadata.h"
#include "platform/folder.h"

#include <algorithm>
#include <ranges>

namespace tare {
namespace {

/// A date, a time or a step. The rare hash that looks like one goes unchecked.
bool isCount(std::string_view digits)
{
    if (digits.find_first_not_of("0123456789") != std::string_view::npos ||
        digits.find_first_not_of('0') == std::string_view::npos)
        return false;
    return digits.size() > 8 || digits.starts_with("20") || digits.starts_with("00") || digits.ends_with("000");
}

/// The start of the SHA-256 that a file's name promises, as in `resnet50-1a2b3c4d.pth`. Empty if there is none.
std::string hashInName(const std::string& fileName)
{
    constexpr std::size_t wholeHash = 64;
    constexpr std::size_t commitDigits = 40;
    const auto isHex = [](std::string_view text) {
        return text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
    };
    if (fileName.size() == wholeHash && isHex(fileName))
        return fileName;
    // The last, since `checkpoint-12.pth-1a2b3c4d.pth` is a name that scripts make.
    const std::vector<std::string_view> parts = split(fileName, '-');
    for (const std::string_view part : parts | std::views::drop(1) | std::views::reverse) {
        const std::string_view hash =
            part.substr(0, std::min(part.find('.'), part.find(" ("))); // a browser's second copy
        if (part.contains('.') && hash.size() >= 8 && hash.size() <= wholeHash && isHex(hash) && !isCount(hash) &&
            hash.size() != commitDigits)
            return std::string(hash);
    }
    return {};
}

/// mmengine's publish_model names a file after the hash of another serialisation, and the digits of `ckpt-10485760` are
/// a step. Where CRCs guard the file, neither is taken for its hash.
bool hasOtherName(const Path& path, const std::string& promised)
{
    const auto input = openInput(path);
    const std::string name = path.filename().string();
    const bool isStep = promised.find_first_not_of("0123456789") == std::string::npos &&
                        matchesAny({"*ckpt-*", "*checkpoint-*", "*step-*", "*iter-*"}, name);
    return input->checkpoint.format == &torchZipFormat &&
           (isStep || lookUp(lookUp(input->checkpoint.root, "meta"), "mmengine_version") ||
            matchesAny({"epoch_[0-9]*-*", "iter_[0-9]*-*", "best_*_epoch_[0-9]*-*", "best_*_iter_[0-9]*-*"}, name));
}

/// A conversion of `net-1a2b3c4d.pth` is called `net-1a2b3c4d.safetensors`.
bool hasInheritedName(const Path& path)
{
    if (const std::optional<Origin> origin = originOf(path))
        return !origin->isNamedByHash;
    return path.extension() == ".safetensors" &&
           std::ranges::any_of(std::array{".pth", ".pt", ".ckpt", ".bin"},
                               [&](const char* extension) { return isThere(Path(path).replace_extension(extension)); });
}

/// Those that have the form of a SHA-256, in lower case.
Metadata embeddedHashesIn(const Metadata& metadata)
{
    constexpr std::size_t digits = 64;
    Metadata hashes;
    for (const auto& [key, value] : metadata) {
        if (!isOneOf(key, {modelSpecHashKey, kohyaHashKey}))
            continue;
        const std::string hash = lowerCase(value).substr(lowerCase(value).starts_with("0x") ? 2 : 0);
        if (hash.size() == digits && hash.find_first_not_of("0123456789abcdef") == std::string::npos)
            hashes[key] = hash;
    }
    return hashes;
}

/// Some writers of ModelSpec hash the tensors in the order of their names, which is the file's only if all have one
/// dtype.
std::string hashInNameOrder(const Path& path, JobControl& control)
{
    const auto input = openInput(path);
    std::vector<TensorEntry> entries = input->checkpoint.tensors;
    std::ranges::sort(entries, {}, &TensorEntry::path);
    std::vector<PieceSource> sources;
    sources.reserve(entries.size());
    for (const TensorEntry& entry : entries)
        sources.push_back({&entry.tensor(), widthOf(entry.tensor().dtype)});
    Sha256 hash;
    Turnstile turnstile;
    control.total += bytesOf(sources);
    readAll(
        sources, [&](std::size_t at) { return std::string_view(entries[at].path); }, control, turnstile,
        [&](const Piece& piece, std::span<const char> values) { turnstile.pass(piece, [&] { hash.add(values); }); });
    return hash.finish();
}

HashVerdict checkFile(const Path& path, const Metadata& embedded, JobControl& control)
{
    // In Hugging Face's cache, a file is a link to one that is named after its hash.
    std::string promised = hashInName(path.filename().string());
    if (promised.empty())
        promised = hashInName(linkTargetOf(path).filename().string());
    if (promised.empty() && embedded.empty())
        return {};

    const FileHashes hashes = hashesOf(path, control);
    HashVerdict verdict{.matchesName = !promised.empty() && hashes.sha256.starts_with(promised)};
    verdict.isVerified = verdict.matchesName;
    if (verdict.matchesName) // it is the file that was published, whatever its metadata says
        return verdict;
    if (!promised.empty() && !hasInheritedName(path) && !hasOtherName(path, promised)) {
        verdict.faults.emplace_back(Error::Code::Damaged,
                                    Text::tr("Its name has the hash %1, but its SHA-256 starts with %2.")
                                        .with(promised, hashes.sha256.substr(0, promised.size())),
                                    Text::tr("It was changed or damaged after it was named: get it again."),
                                    path.string());
    }
    for (const auto& [key, hash] : embedded) {
        if (hash == hashes.dataSha256 || (key == modelSpecHashKey && hash == hashInNameOrder(path, control))) {
            verdict.isVerified = true;
            continue;
        }
        verdict.faults.emplace_back(
            Error::Code::Damaged, Text::tr("Its tensors do not match %1 in its metadata.").with(key),
            Text::tr("They were changed or damaged since it was written: get it again."), path.string());
    }
    return verdict;
}

} // namespace

HashVerdict checkPromisedHashes(const std::vector<InputFile>& files, const Metadata& metadata, JobControl& control)
{
    const Metadata embedded = embeddedHashesIn(metadata);
    if (files.size() == 1)
        return checkFile(files.front().path, embedded, control);

    HashVerdict all{.isVerified = true};
    for (const InputFile& part : files) {
        if (part.path.extension() == ".json" || part.path.filename() == ".metadata")
            continue;
        const bool mayHaveHash = !embedded.empty() && formatOfFile(part.path) == &safetensorsFormat;
        const HashVerdict own = checkFile(
            part.path, mayHaveHash ? embeddedHashesIn(openInput(part.path)->checkpoint.metadata) : Metadata(), control);
        all.isVerified = all.isVerified && own.isVerified;
        std::ranges::copy(own.faults, std::back_inserter(all.faults));
    }
    return all;
}

} // namespace tare
