#include "formats/safetensors/safetensors.h"

#include "base/limits.h"
#include "base/strings.h"
#include "formats/bytes.h"
#include "formats/format.h"
#include "formats/safetensors/header.h"
#include "formats/sniff.h"

#include <algorithm>
#include <ranges>

namespace tare {
namespace {

/// The tensors must fill the data exactly, so that nothing can hide between or behind them.
void checkCoverage(const std::vector<const SafetensorsHeader::Entry*>& byOffset, std::uint64_t dataBytes,
                   bool mayEndElsewhere)
{
    std::uint64_t end = 0;
    std::size_t intact = 0;
    for (const auto* entry : byOffset) {
        if (entry->begin != end) {
            throw damaged((entry->begin < end ? Text::tr("By its safetensors header, \"%1\" overlaps another tensor.")
                                              : Text::tr("Its safetensors header leaves a gap before \"%1\"."))
                              .with(entry->name));
        }
        end = entry->end;
        intact += end <= dataBytes ? 1 : 0;
    }
    if (mayEndElsewhere)
        return;
    if (end > dataBytes)
        throw cutShort(end - dataBytes, true, intact, byOffset.size());
    if (end < dataBytes)
        throw damaged(Text::tr("It has %1 bytes more than its safetensors header accounts for.").with(dataBytes - end));
}

} // namespace

void readSafetensors(const SourcePtr& file, Checkpoint& checkpoint, Salvage* salvage)
{
    Cursor cursor(file);
    const std::uint64_t headerBytes = cursor.number(safetensorsLengthBytes);
    if (headerBytes > limits::jsonBytes) {
        throw damaged(Text::tr("Its safetensors header claims %1 bytes, more than the format's limit of %2.")
                          .with(headerBytes, formatBytes(limits::jsonBytes)));
    }
    auto [entries, metadata] = parseSafetensorsHeader(cursor.take(headerBytes));
    checkpoint.metadata = std::move(metadata);

    std::vector<const SafetensorsHeader::Entry*> byOffset;
    byOffset.reserve(entries.size());
    for (const auto& entry : entries)
        byOffset.push_back(&entry);
    std::ranges::stable_sort(byOffset, {}, [](const auto* entry) { return std::pair(entry->begin, entry->end); });
    checkCoverage(byOffset, cursor.remaining(), salvage != nullptr);
    std::vector<SourcePtr> storages(entries.size());
    for (const auto* entry : byOffset) {
        const std::uint64_t bytes = entry->end - entry->begin;
        checkpoint.storages.push_back(salvage ? salvage->storageAt(file, cursor.position() + entry->begin, bytes)
                                              : cursor.skip(bytes));
        storages[static_cast<std::size_t>(entry - entries.data())] = checkpoint.storages.back();
    }

    Dict root;
    root.items.reserve(entries.size());
    for (auto [entry, storage] : std::views::zip(entries, storages)) {
        root.items.emplace_back(
            checkpoint.tree.addText(std::move(entry.name)),
            checkpoint.tree.addTensor(contiguousTensor(std::move(storage), entry.dtype, entry.shape)));
    }
    checkpoint.root = checkpoint.tree.add(std::move(root));
}

bool isSafetensors(const Source& /*file*/, std::string_view head)
{
    if (head.size() <= 8)
        return false;
    // The second test keeps a file whose length field is damaged, so that the reader can say so.
    const bool plausibleLength = littleEndian(head.substr(4, 4)) == 0;
    return (plausibleLength && withoutLeadingSpace(head.substr(8)).starts_with('{')) ||
           (head.substr(8).starts_with("{\"") && head.contains("\"data_offsets\""));
}

} // namespace tare
