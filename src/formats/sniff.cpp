#include "formats/sniff.h"

#include "base/strings.h"
#include "formats/format.h"

#include <algorithm>

namespace tare {
namespace {

using namespace std::string_view_literals;

FileKind kindOfText(std::string_view head)
{
    const std::string start = lowerCase(withoutLeadingSpace(head));
    if (start.starts_with("version https://git-lfs"))
        return FileKind::LfsPointer;
    if (startsWithAny(start, {"<!doctype html", "<html", "<head", "<?xml", "<!--"}))
        return FileKind::WebPage;
    return FileKind::PlainText;
}

FileKind kindOfBinary(std::string_view head)
{
    const auto byte = [head](std::size_t at) { return at < head.size() ? static_cast<unsigned char>(head[at]) : 0U; };
    if (head.starts_with("\x89HDF"))
        return FileKind::Hdf5;
    if (head.starts_with("\x93NUMPY"))
        return FileKind::NumPy;
    if (head.starts_with("\0\x05\x16\x07"sv))
        return FileKind::AppleDouble;
    if (startsWithAny(head, {"\x1F\x8B", "\3757zXZ", "\x28\xB5\x2F\xFD", "7z\xBC\xAF", "BZh", "Rar!"}))
        return FileKind::Compressed;
    // A protobuf whose first field is a small version number, followed by the producer or the graph.
    if (byte(0) == 0x08 && byte(1) < 32 && "\x12\x1A\x22\x28\x32\x3A\x42"sv.contains(static_cast<char>(byte(2))))
        return FileKind::Onnx;
    // A MessagePack map whose first key is a short string.
    const auto isShortString = [&](std::size_t at) {
        return byte(at) > 0xA0 && byte(at) <= 0xBF && byte(at + 1) < 0x7F;
    };
    if ((byte(0) > 0x80 && byte(0) <= 0x8F && isShortString(1)) || (byte(0) == 0xDE && isShortString(3)))
        return FileKind::Flax;
    return FileKind::Unknown;
}

Error otherFormat(std::string_view name)
{
    return {Error::Code::NotCheckpoint, Text::tr("It is a file in %1 format, which Tare does not read.").with(name),
            Text::tr("Use the model's PyTorch or safetensors file, or export one with the program that made this.")};
}

} // namespace

FileKind sniff(const Source& file)
{
    const std::string head = file.peek(0, 512);
    if (head.empty())
        return FileKind::Empty;
    if (formatOf(file))
        return FileKind::Readable;

    const FileKind binary = kindOfBinary(head);
    return binary == FileKind::Unknown && isText(head) ? kindOfText(head) : binary;
}

Error explainUnreadable(FileKind kind)
{
    using enum Error::Code;
    const Text giveCheckpoint =
        Text::tr("Give a PyTorch or safetensors file. If this should be one, download it again.");
    switch (kind) {
    case FileKind::Empty:
        return {Damaged, Text::tr("It is empty."), Text::tr("The download or the save failed: get the file again.")};
    case FileKind::LfsPointer:
        return {Damaged, Text::tr("It is a Git LFS pointer, not the checkpoint itself."),
                Text::tr("Run \"git lfs pull\" in its repository, or use the site's download link.")};
    case FileKind::WebPage:
        return {Damaged, Text::tr("It is a saved web page (HTML), not a checkpoint."),
                Text::tr("Download it again from the file's direct link, and sign in first if the site asks.")};

    case FileKind::Onnx: return otherFormat("ONNX");
    case FileKind::Hdf5: return otherFormat("HDF5 (Keras)");
    case FileKind::Flax: return otherFormat("Flax (MessagePack)");
    case FileKind::NumPy: return otherFormat("NumPy .npy");
    case FileKind::Compressed:
        return {NotCheckpoint, Text::tr("It is a compressed archive, not a checkpoint."),
                Text::tr("Unpack it, and give the checkpoint inside.")};
    case FileKind::AppleDouble:
        return {NotCheckpoint, Text::tr("It holds macOS attributes of another file."),
                Text::tr("Give the file whose name lacks the leading \"._\".")};
    case FileKind::PlainText: return {NotCheckpoint, Text::tr("It is a text file, not a checkpoint."), giveCheckpoint};
    default: return {NotCheckpoint, Text::tr("It is not a PyTorch or safetensors checkpoint."), giveCheckpoint};
    }
}

bool startsWithAny(std::string_view head, std::initializer_list<std::string_view> starts)
{
    return std::ranges::any_of(starts, [head](std::string_view start) { return head.starts_with(start); });
}

bool isText(std::string_view head)
{
    return std::ranges::none_of(
        head, [](char c) { return static_cast<unsigned char>(c) < ' ' && !"\t\n\r\f\x1B"sv.contains(c); });
}

std::string_view withoutLeadingSpace(std::string_view text)
{
    text.remove_prefix(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    return text.substr(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
}

} // namespace tare
