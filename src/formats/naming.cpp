#include "formats/naming.h"

#include "base/error.h"
#include "base/strings.h"
#include "formats/format.h"
#include "platform/folder.h"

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
    if (isOneOf(extension, {".onnx", ".ort",    ".h5",  ".hdf5",    ".keras",       ".npz", ".npy",     ".gguf",
                            ".ggml", ".tflite", ".pb",  ".msgpack", ".engine",      ".trt", ".mlmodel", ".mlpackage",
                            ".nemo", ".pte",    ".pt2", ".ptl",     ".torchscript", ".jit", ".joblib",  ".json"})) {
        throw Error(
            Error::Code::Usage,
            Text::tr("Tare does not write %1 files, and no program would load one under that name.").with(extension),
            Text::tr("Name it .safetensors, or .pth for PyTorch's format."), output.string());
    }
}

} // namespace tare
