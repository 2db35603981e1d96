#include "formats/naming.h"

#include "base/error.h"
#include "base/globs.h"
#include "base/strings.h"
#include "formats/format.h"
#include "platform/folder.h"

#include <algorithm>
#include <utility>

namespace tare {
SplitName splitName(const std::string& fileName)
{
    const std::string lower = lowerCase(fileName);
    if (constexpr std::string_view index = ".index.json"; lower.ends_with(index) && lower != index) {
        const std::string stem = splitName(fileName.substr(0, fileName.size() - index.size())).stem;
        return {stem, fileName.substr(stem.size())};
    }
    std::size_t dot = lower.rfind('.');
    for (const std::string_view ending : {".pth.tar", ".pt.tar", ".ckpt.tar"}) {
        if (lower.ends_with(ending))
            dot = lower.size() - ending.size();
    }
    const bool isExtension = dot != std::string::npos && dot > 0 && lower[dot + 1] >= 'a' && lower[dot + 1] <= 'z' &&
                             (lower.back() < '0' || lower.back() > '9');
    return isExtension ? SplitName{fileName.substr(0, dot), fileName.substr(dot)} : SplitName{fileName, {}};
}

std::optional<std::string> stemBeforeHash(const std::string& stem)
{
    const std::size_t dash = stem.find_last_not_of("0123456789abcdef");
    if (dash == std::string::npos || stem[dash] != '-' || stem.size() - dash != 9)
        return std::nullopt;
    return stem.substr(0, dash);
}

const Format* formatForName(const std::filesystem::path& file)
{
    return formatForExtension(splitName(file.filename().string()).extension);
}

void requireWritableFormat(const std::filesystem::path& output)
{
    const std::string extension = lowerCase(output.extension().string());
    if (isOneOf(extension, {".onnx",   ".ort", ".h5",      ".hdf5",        ".keras", ".npz",     ".npy",       ".ggml",
                            ".tflite", ".pb",  ".msgpack", ".engine",      ".trt",   ".mlmodel", ".mlpackage", ".nemo",
                            ".pte",    ".pt2", ".ptl",     ".torchscript", ".jit",   ".joblib",  ".json"})) {
        throw Error(
            Error::Code::Usage,
            Text::tr("Tare does not write %1 files, and no program would load one under that name.").with(extension),
            Text::tr("Name it .safetensors, or .pth for PyTorch's format."), output.string());
    }
}

void requireNoGguf(const std::filesystem::path& output)
{
    if (formatForName(output) == &ggufFormat) {
        throw Error(Error::Code::Usage, Text::tr("Only converting and averaging write GGUF."),
                    Text::tr("Name it .safetensors, or .pth for PyTorch's format."), output.string());
    }
}

bool isTrainingStateFile(std::string_view fileName)
{
    return fileName.contains(".optimizer.") || fileName.contains("_optimizer.pth") ||
           std::ranges::any_of(std::array{"optim", "sched", "scaler", "rng_state", "random_states", "sampler",
                                          "extra_state", "training_args", "custom_checkpoint", "dl_state",
                                          "pytorch_variables"},
                               [&](const char* start) { return fileName.starts_with(start); });
}

std::optional<ShardName> shardNameOf(const std::string& fileName)
{
    constexpr std::size_t digits = 5;
    const std::size_t of = fileName.rfind("-of-");
    if (of == std::string::npos || of <= digits)
        return std::nullopt;
    const std::size_t start = of - digits - 1;
    const std::size_t end = std::min(fileName.find('.', of), fileName.size());
    const std::string numbers = fileName.substr(start, end - start);
    const std::string pattern = "-[0-9][0-9][0-9][0-9][0-9]-of-[0-9][0-9][0-9][0-9][0-9]";
    if (!matchesGlob(pattern, numbers) && !matchesGlob(pattern + "[0-9]", numbers))
        return std::nullopt;
    return ShardName{fileName.substr(0, start) + fileName.substr(end), std::stoul(numbers.substr(1, digits)),
                     std::stoul(std::string(lastPart(numbers, '-')))};
}

std::optional<WeightsName> weightsNameOf(const std::string& fileName)
{
    const std::optional<ShardName> shard = shardNameOf(fileName);
    const std::string whole = shard ? shard->whole : fileName;
    const std::vector<std::string_view> words = split(whole, '.');
    WeightsName name{.stem = std::string(words.front()), .isShard = shard.has_value()};
    name.isIndex = words.size() > 3 && words.back() == "json" && std::ranges::contains(words, "index");
    bool hasFormat = false;
    for (const std::string_view word : std::span(words).subspan(1, words.size() - (name.isIndex ? 2 : 1))) {
        if (isOneOf(word, {"safetensors", "bin"}) && !std::exchange(hasFormat, true))
            name.isTorch = word == "bin";
        else if (word != "index" && (!name.variant.empty() || (hasFormat && !name.isIndex)))
            return std::nullopt;
        else if (word != "index")
            name.variant = word;
    }
    // Many other things are called model.bin.
    const bool isOther = name.stem == "model" && name.isTorch && !name.isIndex && !shard;
    return hasFormat && !isOther && std::ranges::contains(weightsStems, name.stem) ? std::optional(name) : std::nullopt;
}

} // namespace tare
