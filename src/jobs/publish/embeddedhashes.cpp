#include "jobs/publish/embeddedhashes.h"

#include "formats/writer.h"
#include "jobs/stream/sha256.h"
#include "plan/convert/metadata.h"

#include <algorithm>

namespace tare {
namespace {

void addRange(Sha256& hash, const File& file, std::uint64_t from, std::uint64_t to, JobControl& control)
{
    constexpr std::uint64_t step = std::uint64_t{256} << 10U;
    control.total += to - std::min(from, to);
    std::vector<char> bytes;
    for (; from < to; from += bytes.size()) {
        control.throwIfCancelled();
        bytes.resize(std::min(step, to - from));
        file.read(from, bytes);
        hash.add(bytes);
        control.done += bytes.size();
    }
}

std::string hashFrom(const File& file, std::uint64_t from, JobControl& control)
{
    Sha256 hash;
    addRange(hash, file, from, file.stamp().size, control);
    return hash.finish();
}

/// The start of the file that kohya's scripts hash: it has only their `ss_` entries, and an empty dict if none.
std::string kohyaHeaderOf(Draft draft)
{
    draft.metadata = trainingEntriesOf(std::move(draft.metadata));
    std::string header = makeWriter(draft)->begin();
    if (draft.metadata.empty()) {
        header.resize(header.rfind('}') + 1);
        header.insert(9, R"("__metadata__":{},)");
        header.resize((header.size() + 7) / 8 * 8, ' ');
    }
    return header;
}

std::string legacyHashOf(const Draft& draft, const File& file, std::uint64_t dataStart, JobControl& control)
{
    constexpr std::uint64_t from = 0x100000;
    constexpr std::uint64_t to = from + 0x10000;
    const std::string header = kohyaHeaderOf(draft);
    const auto inFile = [&](std::uint64_t at) {
        return std::min(dataStart + at - std::min<std::uint64_t>(at, header.size()), file.stamp().size);
    };
    Sha256 hash;
    hash.add(std::string_view(header).substr(std::min<std::uint64_t>(from, header.size()), to - from));
    addRange(hash, file, inFile(from), inFile(to), control);
    return hash.finish().substr(0, 8);
}

} // namespace

void fillInHashes(Output& output, const Path& path, const File& writing, Written& written, JobControl& control)
{
    if (output.hashKeys.empty())
        return;
    const File file = File::openForReading(path);
    const std::uint64_t dataStart = makeWriter(output.draft)->begin().size();
    std::string ofData;
    for (const std::string& key : output.hashKeys) {
        if (key == kohyaLegacyHashKey) {
            output.draft.metadata[key] = legacyHashOf(output.draft, file, dataStart, control);
            continue;
        }
        if (ofData.empty())
            ofData = hashFrom(file, dataStart, control);
        output.draft.metadata[key] = key == modelSpecHashKey ? "0x" + ofData : ofData;
    }
    writing.write(0, makeWriter(output.draft)->begin());
    if (!written.sha256.empty())
        written.sha256 = hashFrom(file, 0, control);
}

} // namespace tare
