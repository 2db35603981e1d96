#include "formats/format.h"

#include "base/strings.h"
#include "formats/dcp/dcp.h"
#include "formats/gguf/gguf.h"
#include "formats/safetensors/safetensors.h"
#include "formats/shards/shards.h"
#include "formats/torch/legacy.h"
#include "formats/torch/tar.h"
#include "formats/torch/torchzip.h"
#include "formats/writer.h"

#include <algorithm>

namespace tare {
namespace {

constexpr auto safetensorsExtensions = std::to_array<std::string_view>({".safetensors", ".sft"});
constexpr auto ggufExtensions = std::to_array<std::string_view>({".gguf"});
constexpr auto torchExtensions =
    std::to_array<std::string_view>({".pth", ".pt", ".ckpt", ".bin", ".pth.tar", ".pt.tar", ".ckpt.tar", ".th"});

/// For a reader that needs no other files.
template<auto read>
void alone(const SourcePtr& file, Checkpoint& checkpoint, const Opener& /*opener*/, Salvage* salvage)
{
    read(file, checkpoint, salvage);
}

void readPickleOrDcp(const SourcePtr& file, Checkpoint& checkpoint, const Opener& opener, Salvage* salvage)
{
    if (!isDcpMetadata(*file)) {
        readPlainPickle(file, checkpoint);
        return;
    }
    readDcpMetadata(file, checkpoint);
    readDcp(checkpoint, {checkpoint.root}, opener, salvage);
}

/// The first that recognises a file reads it.
constexpr std::array allFormats{&safetensorsFormat, &torchZipFormat, &ggufFormat,        &legacyFormat, &pickleFormat,
                                &tarFormat,         &shardsFormat,   &torchScriptFormat, &dcpFormat};

} // namespace

constexpr Format safetensorsFormat{.name = "safetensors",
                                   .title = [] { return Text::tr("safetensors"); },
                                   .recognises = isSafetensors,
                                   .read = alone<readSafetensors>,
                                   .holdsMetadata = true,
                                   .endsInData = true,
                                   .word = "safetensors",
                                   .extensions = safetensorsExtensions,
                                   .refuses = unfitForSafetensors,
                                   .writer = makeSafetensorsWriter};

constexpr Format torchZipFormat{.name = "zip",
                                .title = [] { return Text::tr("PyTorch zip"); },
                                .recognises = isZip,
                                .read = alone<readTorchZip>,
                                .holdsObjects = true,
                                .sharesStorage = true,
                                .word = "torch",
                                .extensions = torchExtensions,
                                .writer = makeTorchWriter};

constexpr Format ggufFormat{.name = "gguf",
                            .title = [] { return Text::tr("GGUF"); },
                            .recognises = isGguf,
                            .read = readGguf,
                            .holdsMetadata = true,
                            .holdsBlocks = true,
                            .endsInData = true,
                            .word = "gguf",
                            .extensions = ggufExtensions,
                            .refuses = unfitForGguf,
                            .writer = makeGgufWriter};

constexpr Format legacyFormat{.name = "legacy",
                              .title = [] { return Text::tr("PyTorch legacy"); },
                              .recognises = isLegacy,
                              .read = alone<readLegacy>,
                              .holdsObjects = true,
                              .endsInData = true};

constexpr Format pickleFormat{.name = "pickle",
                              .title = [] { return Text::tr("Python pickle"); },
                              .recognises = isPickle,
                              .read = readPickleOrDcp,
                              .holdsObjects = true};

constexpr Format tarFormat{.name = "tar",
                           .title = [] { return Text::tr("PyTorch tar"); },
                           .recognises = isTar,
                           .read = [](const SourcePtr& file, Checkpoint& checkpoint, const Opener& /*opener*/,
                                      Salvage* /*salvage*/) { readTar(file, checkpoint); },
                           .holdsObjects = true};

constexpr Format shardsFormat{.name = "sharded",
                              .title = [] { return Text::tr("Hugging Face shards"); },
                              .recognises = isShardIndex,
                              .read = readShards,
                              .holdsMetadata = true};

constexpr Format torchScriptFormat{
    .name = "torchscript", .title = [] { return Text::tr("TorchScript"); }, .holdsObjects = true};

constexpr Format dcpFormat{
    .name = "dcp", .title = [] { return Text::tr("PyTorch distributed checkpoint"); }, .holdsObjects = true};

// These are found by the names in a folder: see folder/foldermodel.h.

constexpr Format dcpSafetensorsFormat{
    .name = "dcp-safetensors", .title = [] { return Text::tr("Ranks in safetensors files"); }, .holdsMetadata = true};

constexpr Format dtensorFormat{
    .name = "dtensor", .title = [] { return Text::tr("Ranks of DTensors"); }, .holdsObjects = true};

constexpr Format zeroFormat{.name = "zero", .title = [] { return Text::tr("DeepSpeed ZeRO"); }, .holdsObjects = true};

constexpr Format partsFormat{
    .name = "parts", .title = [] { return Text::tr("Folder of several networks"); }, .holdsMetadata = true};

const Format* formatOf(const Source& file)
{
    const std::string head = file.peek(0, 512);
    for (const Format* format : allFormats) {
        if (format->recognises && format->recognises(file, head))
            return format;
    }
    return nullptr;
}

std::vector<const Format*> writtenFormats()
{
    std::vector<const Format*> written;
    std::ranges::copy_if(allFormats, std::back_inserter(written),
                         [](const Format* format) { return format->writer != nullptr; });
    return written;
}

const Format* formatForExtension(std::string_view extension)
{
    for (const Format* format : allFormats) {
        if (std::ranges::contains(format->extensions, lowerCase(extension)))
            return format;
    }
    return nullptr;
}

bool mayHoldCode(const Checkpoint& checkpoint)
{
    return checkpoint.format->holdsObjects || !checkpoint.globals.empty();
}

} // namespace tare
