#include "formats/read.h"

#include "base/limits.h"
#include "base/strings.h"
#include "formats/format.h"
#include "formats/sniff.h"
#include "formats/zip/brokenzip.h"

#include <algorithm>
#include <filesystem>
#include <iterator>
#include <utility>

namespace tare {
namespace {

void readValues(const SourcePtr& file, Checkpoint& checkpoint, const Opener& opener, Salvage* salvage)
{
    const Format* format = formatOf(*file);
    if (salvage && !format && endsLikeZip(*file))
        format = &torchZipFormat;
    if (!format)
        throw explainUnreadable(sniff(*file));
    checkpoint.format = format; // the reader may find that it is a special kind of that
    format->read(file, checkpoint, opener, salvage);
}

void indexTensors(Checkpoint& checkpoint)
{
    markTensorHolders(checkpoint.tree, *checkpoint.root);
    checkpoint.tensors = listTensors(*checkpoint.root);
    if (checkpoint.constants) {
        markTensorHolders(checkpoint.tree, *checkpoint.constants);
        std::ranges::move(listTensors(*checkpoint.constants, "constants.pkl"), std::back_inserter(checkpoint.tensors));
    }
}

void checkExpandedSize(const Checkpoint& checkpoint)
{
    const std::uint64_t limit = limits::expandedBytes(checkpoint.fileBytes);
    std::uint64_t total = 0;
    for (const TensorEntry& entry : checkpoint.tensors) {
        const Tensor& tensor = entry.tensor();
        const std::uint64_t bytes = tensor.bytes(); // refuses a size that overflows, whatever the layout
        // A sparse tensor counts when it is made dense, and a meta tensor has no values.
        if (tensor.layout != Tensor::Layout::Sparse && tensor.layout != Tensor::Layout::Meta)
            total = checkedAdd(total, bytes);
        if (total > limit) {
            throw pastLimit(Text::tr("With \"%1\", its tensors expand to %2, from a file of %3.")
                                .with(entry.path, formatBytes(total), formatBytes(checkpoint.fileBytes)));
        }
    }
}

} // namespace

void readCheckpoint(const SourcePtr& file, Checkpoint& checkpoint, const Opener& opener, Salvage* salvage)
{
    concerning(checkpoint.name, [&] {
        checkpoint.fileBytes = file->size();
        readValues(file, checkpoint, opener, salvage);
        finishReading(checkpoint);
    });
}

void finishReading(Checkpoint& checkpoint)
{
    indexTensors(checkpoint);
    checkExpandedSize(checkpoint);
}

Checkpoint readInTreeOf(Checkpoint& whole, const std::string& name, const std::function<void(Checkpoint&)>& read)
{
    Checkpoint part{.name = name, .tree = std::move(whole.tree)};
    const Result<void> result = attempt(name, [&] { read(part); });
    whole.tree = std::exchange(part.tree, {});
    if (!result)
        throw Error(result.error());
    return part;
}

void takeOver(Checkpoint& whole, Checkpoint& part)
{
    whole.fileBytes += part.fileBytes;
    whole.globals.merge(part.globals);
    std::ranges::move(part.storages, std::back_inserter(whole.storages));
    if (whole.notes.empty())
        whole.notes = std::move(part.notes);
}

bool staysInFolder(const std::string& name)
{
    // A colon is a drive's anywhere in second place, and on Windows also a stream's.
    constexpr bool isWindows = std::filesystem::path::preferred_separator != '/';
    const bool isRooted =
        name.starts_with('/') || name.contains('\\') || name.find(':') == 1 || (isWindows && name.contains(':'));
    return !name.empty() && !isRooted && !name.contains('\0') && !std::ranges::contains(split(name, '/'), "..");
}

SourcePtr openPart(const Opener& opener, const std::string& name)
{
    if (!opener)
        throw damaged(Text::tr("It is an index of other files, where tensors were expected."));
    if (!staysInFolder(name)) {
        throw Error(Error::Code::Damaged, Text::tr("Its index points outside its folder, at \"%1\".").with(name),
                    Text::tr("Tare follows no such name. Get the model from a source that you trust."));
    }
    SourcePtr part = opener(name);
    if (!part) {
        throw Error(Error::Code::Damaged, Text::tr("Its shard \"%1\" is missing.").with(name),
                    Text::tr("Download or copy that file into the same folder."));
    }
    return part;
}

std::string partName(const Checkpoint& whole, const std::string& name)
{
    return (std::filesystem::path(whole.name).parent_path() / name).string();
}

} // namespace tare
