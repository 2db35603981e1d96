#include "base/limits.h"
#include "formats/bytes.h"
#include "formats/crc.h"
#include "formats/pickle/picklewriter.h"
#include "formats/torch/torchzip.h"
#include "formats/writer.h"
#include "formats/zip/zipdirectory.h"
#include <ranges>

namespace tare {
namespace {

constexpr std::uint64_t most32 = 0xFFFFFFFF;
constexpr std::uint64_t most16 = 0xFFFF;
constexpr std::uint64_t alignment = 64; // what torch.load(mmap=True) relies on
constexpr std::uint64_t zip64Version = 45;
constexpr std::uint64_t utf8WithDescriptor = 0x0808;
constexpr std::uint64_t firstOfJanuary1980 = 0x21;

struct Field {
    std::uint64_t value;
    std::size_t width;
};

std::string record(std::string_view start, std::initializer_list<Field> fields)
{
    std::string bytes(start);
    for (const Field& field : fields)
        appendLittleEndian(bytes, field.value, field.width);
    return bytes;
}

/// A zip of stored, aligned entries. Each CRC follows its data, so nothing is patched afterwards.
///
/// `.format_version` is left out: it would promise PyTorch's own layout, byte for byte.
class TorchWriter final : public Writer {
public:
    explicit TorchWriter(const Draft& draft)
        : m_draft(draft),
          m_order(draft.edited() ? draft.edited()->segmentOrder
                                 : std::ranges::to<std::vector>(std::views::iota(0UZ, draft.segments.size())))
    {
    }

    [[nodiscard]] const std::vector<std::size_t>& order() const override { return m_order; }

    std::string begin() override
    {
        if (m_draft.edited())
            return {};
        const std::string pickle = wholeEntry("data.pkl", writePickle(m_draft));
        if (pickle.size() > limits::pickleBytes) {
            throw Error(Error::Code::Limit,
                        Text::tr("Its output's pickle would be larger than %1, which Tare could not read back.")
                            .with(formatBytes(limits::pickleBytes)),
                        Text::tr("Write shards ({--max-shard-size})."));
        }

        return pickle + wholeEntry("byteorder", "little");
    }

    std::string beforeSegment(std::size_t segment) override
    {
        return localHeader(m_draft.edited() ? m_draft.edited()->segmentNames[segment]
                                            : "data/" + std::to_string(segment),
                           m_draft.segments[segment].bytes());
    }

    std::string afterSegment(std::uint32_t crc) override
    {
        addToDirectory(crc);
        const std::size_t sizeWidth = isLarge() ? 8 : 4;
        return counted(record(descriptorSignature, {{crc, 4}, {m_size, sizeWidth}, {m_size, sizeWidth}}));
    }

    std::string end() override
    {
        const std::string version = m_draft.edited() ? "" : wholeEntry("version", "3\n");
        const std::uint64_t size = m_directory.size();
        const std::uint64_t count = std::min(m_count, most16);
        return version + m_directory +
               record("PK\x06\x06", {{44, 8},
                                     {zip64Version, 2},
                                     {zip64Version, 2},
                                     {0, 8},
                                     {m_count, 8},
                                     {m_count, 8},
                                     {size, 8},
                                     {m_offset, 8}}) +
               record("PK\x06\x07", {{0, 4}, {m_offset + size, 8}, {1, 4}}) +
               record(endSignature, {{0, 4},
                                     {count, 2},
                                     {count, 2},
                                     {std::min(size, most32), 4},
                                     {std::min(m_offset, most32), 4},
                                     {0, 2}});
    }

private:
    [[nodiscard]] bool isLarge() const { return m_size >= most32; }

    std::string counted(std::string bytes)
    {
        m_offset += bytes.size();
        return bytes;
    }

    std::string wholeEntry(const std::string& name, const std::string& content)
    {
        const std::string header = localHeader(name, content.size());
        return header + content + afterSegment(crc32Of(content));
    }

    /// The fields that the local and the central header share, up to the CRC.
    static std::string commonFields()
    {
        return record("", {{zip64Version, 2}, {utf8WithDescriptor, 2}, {0, 2}, {0, 2}, {firstOfJanuary1980, 2}});
    }

    std::string localHeader(const std::string& name, std::uint64_t size)
    {
        m_name = "archive/" + name;
        m_size = size;
        m_headerOffset = m_offset;
        std::string extra = isLarge() ? record("", {{1, 2}, {16, 2}, {0, 8}, {0, 8}}) : "";
        const std::uint64_t unpadded = m_offset + localHeaderBytes + m_name.size() + extra.size() + 4;
        const std::uint64_t padding = (alignment - (unpadded % alignment)) % alignment;
        extra += record("FB", {{padding, 2}}) + std::string(padding, 'Z');
        const std::uint64_t statedSize = isLarge() ? most32 : 0;
        m_offset += size;
        return counted(std::string(localSignature) + commonFields() +
                       record("", {{0, 4}, {statedSize, 4}, {statedSize, 4}, {m_name.size(), 2}, {extra.size(), 2}}) +
                       m_name + extra);
    }

    void addToDirectory(std::uint32_t crc)
    {
        std::string wide = isLarge() ? record("", {{m_size, 8}, {m_size, 8}}) : "";
        if (m_headerOffset >= most32)
            appendLittleEndian(wide, m_headerOffset, 8);
        const std::string extra = wide.empty() ? "" : record("", {{1, 2}, {wide.size(), 2}}) + wide;
        const std::uint64_t size = std::min(m_size, most32);
        m_directory += record(centralSignature, {{zip64Version, 2}}) + commonFields() +
                       record("", {{crc, 4},
                                   {size, 4},
                                   {size, 4},
                                   {m_name.size(), 2},
                                   {extra.size(), 2},
                                   {0, 2},
                                   {0, 8},
                                   {std::min(m_headerOffset, most32), 4}}) +
                       m_name + extra;
        ++m_count;
    }

    const Draft& m_draft;
    std::vector<std::size_t> m_order;
    std::string m_directory;
    std::uint64_t m_count = 0;
    std::uint64_t m_offset = 0; ///< of the next byte after what has been handed out, with the open entry's data
    // The open entry.
    std::string m_name;
    std::uint64_t m_size = 0;
    std::uint64_t m_headerOffset = 0;
};

} // namespace

std::unique_ptr<Writer> makeTorchWriter(const Draft& draft)
{
    return std::make_unique<TorchWriter>(draft);
}

} // namespace tare
