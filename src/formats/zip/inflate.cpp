#include "formats/zip/inflate.h"

#include "base/error.h"

#include <zlib.h>

#include <algorithm>
#include <list>
#include <map>
#include <mutex>
#include <vector>

namespace tare {
namespace {

constexpr std::size_t inflateBytes = 65536;
constexpr std::uint64_t highestRatio = 1032; // no deflate stream expands further
// Threads ask for neighbouring chunks out of order, so a few places in the stream are kept.
constexpr std::size_t mostDecoders = 6;
constexpr std::size_t mostBookmarks = 256; // of 40 KB each
constexpr int gzipWindow = MAX_WBITS + 16;

Error badStream()
{
    return damaged(Text::tr("A compressed entry cannot be unpacked."));
}

/// A place in the stream.
class Decoder {
public:
    explicit Decoder(int windowBits)
    {
        if (inflateInit2(&m_stream, windowBits) != Z_OK)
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

    /// Returns false if the stream ends before `out` is full.
    bool decode(const Source& compressed, std::span<char> out, const ReadContext& context)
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
            if (status == Z_STREAM_END)
                return out.empty();
            if (status != Z_OK)
                throw badStream();
        }
        return true;
    }

private:
    z_stream m_stream{};
    std::uint64_t m_consumed = 0;
    std::uint64_t m_position = 0;
};

/// Places spread over a stream, so that a step back does not start it all over.
class Bookmarks {
public:
    void note(Decoder& decoder)
    {
        if (decoder.position() < m_spacing + (m_places.empty() ? 0 : m_places.rbegin()->first))
            return;
        m_places.try_emplace(decoder.position(), &decoder);
        if (m_places.size() <= mostBookmarks)
            return;
        std::erase_if(m_places, [isOdd = false](const auto& /*place*/) mutable { return isOdd = !isOdd; });
        m_spacing *= 2;
    }

    /// Null if there is none.
    Decoder* lastBefore(std::uint64_t offset)
    {
        const auto after = m_places.upper_bound(offset);
        return after == m_places.begin() ? nullptr : &std::prev(after)->second;
    }

private:
    std::map<std::uint64_t, Decoder> m_places;
    std::uint64_t m_spacing = std::uint64_t{4} << 20U;
};

class InflatedSource final : public Source {
public:
    InflatedSource(SourcePtr compressed, std::uint64_t size, int windowBits, Bookmarks bookmarks)
        : Source(size), m_compressed(std::move(compressed)), m_windowBits(windowBits), m_bookmarks(std::move(bookmarks))
    {
    }

    [[nodiscard]] std::uint64_t storedSize() const override { return m_compressed->size(); }

private:
    void fill(std::uint64_t offset, std::span<char> out, const ReadContext& context) const override
    {
        const std::scoped_lock lock(m_mutex);
        std::list<Decoder> taken = takeDecoderFor(offset);
        Decoder& decoder = taken.front();
        const auto decode = [&](std::span<char> bytes) {
            if (!decoder.decode(*m_compressed, bytes, context))
                throw badStream();
            m_bookmarks.note(decoder);
        };
        std::vector<char> skipped;
        while (decoder.position() < offset) {
            skipped.resize(std::min<std::uint64_t>(inflateBytes, offset - decoder.position()));
            decode(skipped);
        }
        decode(out);
        if (decoder.position() < size())
            m_decoders.splice(m_decoders.begin(), taken);
        if (m_decoders.size() > mostDecoders)
            m_decoders.pop_back();

        // Once all has been read, the places that were kept would only add up over the file's entries.
        m_bytesRead += out.size();
        if (m_bytesRead >= size()) {
            m_bytesRead = 0;
            m_decoders.clear();
            m_bookmarks = {};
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
        if (Decoder* mark = m_bookmarks.lastBefore(offset);
            mark && (nearest == m_decoders.end() || mark->position() > nearest->position()))
            taken.emplace_back(mark);
        else if (nearest == m_decoders.end())
            taken.emplace_back(m_windowBits);
        else if (nearest->position() < offset)
            taken.emplace_back(&*nearest);
        else
            taken.splice(taken.begin(), m_decoders, nearest);
        return taken;
    }

    SourcePtr m_compressed;
    int m_windowBits;
    mutable Bookmarks m_bookmarks;
    mutable std::mutex m_mutex;
    mutable std::uint64_t m_bytesRead = 0;
    mutable std::list<Decoder> m_decoders; ///< the one used last comes first
};

} // namespace

SourcePtr inflated(SourcePtr compressed, std::uint64_t size)
{
    if (size / highestRatio > compressed->size())
        throw badStream();
    return std::make_shared<InflatedSource>(std::move(compressed), size, -MAX_WBITS, Bookmarks());
}

std::string startOfGzip(const Source& file, std::size_t most)
{
    std::string start(most, '\0');
    Decoder decoder(gzipWindow);
    decoder.decode(file, start, {});
    return start.erase(decoder.position());
}

SourcePtr gunzipped(SourcePtr file)
{
    Decoder decoder(gzipWindow);
    Bookmarks bookmarks;
    for (std::vector<char> bytes(16 * inflateBytes); decoder.decode(*file, bytes, {});)
        bookmarks.note(decoder);
    return std::make_shared<InflatedSource>(std::move(file), decoder.position(), gzipWindow, std::move(bookmarks));
}

} // namespace tare
