// One libFuzzer target for every parser. TARE_FUZZ_PARSER names the one to feed; see run.py.

#include "base/strings.h"
#include "checkpoint/gather.h"
#include "formats/archive/archive.h"
#include "formats/crc.h"
#include "formats/format.h"
#include "formats/read.h"
#include "formats/sniff.h"
#include "formats/torch/rewrite.h"
#include "formats/torch/scriptcode.h"
#include "formats/writer.h"
#include "models/overview.h"
#include "operations/blocks/decode.h"
#include "plan/convert/convert.h"
#include "plan/repair/salvage.h"

#include <algorithm>
#include <cstdlib>
#include <ranges>

namespace {

using namespace tare;

constexpr int accept = 0;
constexpr int reject = -1; // keeps an input out of the corpus

/// A model of several files comes as those files, in the order in which they are opened, with this between them.
std::vector<SourcePtr> splitFiles(std::string_view input)
{
    constexpr std::string_view separator = "\n--next file--\n";
    std::vector<SourcePtr> files;
    for (const auto file : std::views::split(input, separator))
        files.push_back(memorySource(std::string(file.begin(), file.end())));
    if (files.empty())
        files.push_back(memorySource({}));
    return files;
}

/// Bad input may fail in any way but as an internal error.
template<class Work> void tolerate(const Work& work)
{
    const Result<void> result = attempt("input", work);
    if (!result && (result.error().code == Error::Code::Internal || result.error().message().empty()))
        std::abort();
}

/// Stops reads that are slow by design, such as those of a tensor that repeats one element for gigabytes.
void readEnds(const Tensor& tensor)
{
    int reads = 0;
    CrcAudit audit([&reads] {
        if (++reads > 2000)
            throw cancelled();
    });
    const std::uint64_t count = std::min<std::uint64_t>(tensor.elements(), 512);
    std::string values(bytesOf(tensor.dtype, count), '\0');
    for (const std::uint64_t first : {std::uint64_t{0}, tensor.elements() - count})
        readElements(tensor, first, values, CrcAudit::Reader(audit, "tensor"));
    audit.finish();
}

void exercise(const Checkpoint& checkpoint)
{
    for (const TensorEntry& entry :
         std::span(checkpoint.tensors).first(std::min<std::size_t>(checkpoint.tensors.size(), 32))) {
        if (entry.tensor().storage)
            tolerate([&] { readEnds(decoded(entry.tensor())); });
    }
    tolerate([&] { overviewOf(checkpoint); });
    for (const Format* format : writtenFormats()) {
        Facts facts;
        tolerate([&] {
            fileSizeOf(planConversion({checkpoint}, {.format = format, .precision = DType::Float16}, {}, facts)
                           .outputs.front()
                           .draft);
        });
    }
}

void read(const std::vector<SourcePtr>& files, Checkpoint& checkpoint, Salvage* salvage)
{
    std::size_t opened = 0;
    const auto next = [&](const std::string& /*name*/) { return ++opened < files.size() ? files[opened] : nullptr; };
    readCheckpoint(files.front(), checkpoint, next, salvage);
}

void salvage(const std::vector<SourcePtr>& files)
{
    std::uint64_t bytesRead = 0;
    Salvage reading([&bytesRead](std::uint64_t bytes) {
        if (bytesRead += bytes; bytesRead > 20'000'000)
            throw cancelled();
    });
    Checkpoint checkpoint;
    read(files, checkpoint, &reading);
    Plan plan = planSalvage(checkpoint, formatForSalvage(checkpoint), {});
    completeEdit(plan.outputs.front().draft, checkpoint);
    fileSizeOf(plan.outputs.front().draft);
}

/// Folders of ranks come inside a tar too, which gives their files names.
int readArchived(const SourcePtr& file)
{
    int verdict = reject;
    tolerate([&] {
        const std::optional<Archive> archive = archiveIn(file, "input");
        if (!archive)
            return;
        verdict = accept;
        Checkpoint checkpoint;
        readArchive(*archive, checkpoint, {});
        exercise(checkpoint);
    });
    return verdict;
}

/// The format of a parser's first file.
std::string_view firstFormatOf(std::string_view parser)
{
    if (parser == "dcp")
        return "pickle";
    return parser == "shards" ? "sharded" : parser;
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size)
{
    static const char* const parser = std::getenv("TARE_FUZZ_PARSER");

    const std::string_view input(data, size);
    const std::vector<SourcePtr> files = splitFiles(input);
    readScriptClasses("module", input); // inside an archive, this text is deflated and hard to reach
    if (parser && isOneOf(parser, {"archive", "zero", "dtensor", "dcp-ranks"}))
        return readArchived(files.front());
    const Format* format = formatOf(*files.front());
    if (parser && (!format || format->name != firstFormatOf(parser)))
        return reject;
    tolerate([&] {
        Checkpoint checkpoint;
        read(files, checkpoint, nullptr);
        exercise(checkpoint);
    });
    tolerate([&] { salvage(files); });
    return accept;
}
