#include "formats/zip/inflate.h"

#include "base/error.h"

#include <zlib.h>

#include <algorithm>
#include <list>
#include <mutex>
#include <vector>

namespace tare {
namespace {

constexpr std::size_t inflateBytes = 65536;
constexpr std::uint64_t highestRatio = 1032; // no deflate stream expands further
// Threads ask for neighbouring chunks out of order, so a few places in the stream are kept.
constexpr std::size_t mostDecoders = 6;

Error badStream()
{
    return damaged(Text::tr("A compressed entry cannot be unpacked."));
}

/// A place in the stream.
class Decoder {
public:
    Decoder()
    {
        if (inflateInit2(&m_stream, -MAX_WBITS) != Z_OK)
            throw std::bad_alloc();
    }
    explicit Decoder(Decoder* other) : m_consumed(other->m_consumed), m_position(other->m_position)
    {
        if (inflateCopy(&m_stream, &other->m_stream) != Z_OK)
            throw std::bad_alloc();
    }
    ~Decoder() { inflateEnd(&m_stream); }
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;

    [[nodiscard]] std::uint64_t position() const { return m_position; }

    void decode(const Source& compressed, std::span<char> out, const ReadContext& context)
    {
        while (!out.empty()) {
            context.poll();
            std::string input = compressed.peek(m_consumed, inflateBytes);
            const auto room = static_cast<uInt>(std::min<std::size_t>(out.size(), inflateBytes * highestRatio));
            m_stream.next_in = reinterpret_cast<Bytef*>(input.data());
            m_stream.avail_in = static_cast<uInt>(input.size());
            m_stream.next_out = reinterpret_cast<Bytef*>(out.data());
            m_stream.avail_out = room;
            const int status = inflate(&m_stream, Z_NO_FLUSH);
            m_consumed += input.size() - m_stream.avail_in;
            m_position += room - m_stream.avail_out;
            out = out.subspan(room - m_stream.avail_out);
            if (status != Z_OK && (status != Z_STREAM_END || !out.empty()))
                throw badStream();
        }
    }

private:
    z_stream m_stream{};
    std::uint64_t m_consumed = 0;
    std::uint64_t m_position = 0;
};

class InflatedSource final : public Source {
public:
    InflatedSource(SourcePtr compressed, std::uint64_t size) : Source(size), m_compressed(std::move(compressed)) {}
    [[nodiscard]] std::uint64_t storedSize() const override { return m_compressed->size(); }

private:
    void fill(std::uint64_t offset, std::span<char> out, const ReadContext& context) const override
    {
        const std::scoped_lock lock(m_mutex);
        std::list<Decoder> taken = takeDecoderFor(offset);
        Decoder& decoder = taken.front();
        std::vector<char> skipped;
        while (decoder.position() < offset) {
            skipped.resize(std::min<std::uint64_t>(inflateBytes, offset - decoder.position()));
            decoder.decode(*m_compressed, skipped, context);
        }
        decoder.decode(*m_compressed, out, context);
        if (decoder.position() < size())
            m_decoders.splice(m_decoders.begin(), taken);
        if (m_decoders.size() > mostDecoders)
            m_decoders.pop_back();
        // Once all has been read, the places that were kept would only add up over the file's entries.
        m_bytesRead += out.size();
        if (m_bytesRead >= size()) {
            m_bytesRead = 0;
            m_decoders.clear();
        }
    }

    /// A list of one: the decoder that stands at `offset`, or else a copy of the nearest one before it.
    std::list<Decoder> takeDecoderFor(std::uint64_t offset) const
    {
        auto nearest = m_decoders.end();
        for (auto at = m_decoders.begin(); at != m_decoders.end(); ++at) {
            if (at->position() <= offset && (nearest == m_decoders.end() || at->position() > nearest->position()))
                nearest = at;
        }
        std::list<Decoder> taken;
        if (nearest == m_decoders.end())
            taken.emplace_back();
        else if (nearest->position() < offset)
            taken.emplace_back(&*nearest);
        else
            taken.splice(taken.begin(), m_decoders, nearest);
        return taken;
    }

    SourcePtr m_compressed;
    mutable std::mutex m_mutex;
    mutable std::uint64_t m_bytesRead = 0;
    mutable std::list<Decoder> m_decoders; ///< the one used last comes first
};

} // namespace

SourcePtr inflated(SourcePtr compressed, std::uint64_t size)
{
    if (size / highestRatio > compressed->size())
        throw badStream();
    return std::make_shared<InflatedSource>(std::move(compressed), size);
}

} // namespace tare
