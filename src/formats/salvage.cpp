#include "formats/salvage.h"

#include "formats/crc.h"

#include <algorithm>

namespace tare {

void Salvage::advance(std::uint64_t bytes) const
{
    if (m_advance)
        m_advance(bytes);
}

std::optional<std::uint32_t> Salvage::crcOf(const Source& source) const
{
    return unlessDamaged([&] {
        std::vector<char> buffer(std::min<std::uint64_t>(source.size(), std::size_t{512} << 10U));
        std::uint32_t crc = 0;
        for (std::uint64_t at = 0; at < source.size(); at += buffer.size()) {
            const auto part = std::span(buffer).first(std::min<std::uint64_t>(buffer.size(), source.size() - at));
            source.read(at, part);
            crc = crc32Of(part, crc);
            advance(part.size());
        }
        return crc;
    });
}

SourcePtr Salvage::storageAt(const SourcePtr& file, std::uint64_t offset, std::uint64_t size)
{
    offset = std::min(offset, file->size());
    SourcePtr start = sliceOf(file, offset, std::min(size, file->size() - offset));
    if (!readsNoData && !crcOf(*start))
        return std::make_shared<LostSource>(size, Loss::Corrupt);
    m_uncheckedBytes += start->size();
    return start->size() == size ? start : std::make_shared<LostSource>(size, Loss::CutOff, std::move(start));
}

std::vector<Text> Salvage::notes() const
{
    if (m_uncheckedBytes == 0)
        return {};
    return {Text::tr("%1 of its data has no checksum, so a changed byte there would go unnoticed.")
                .with(formatBytes(m_uncheckedBytes))};
}

} // namespace tare
