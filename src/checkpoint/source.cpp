#include "checkpoint/source.h"

#include "base/error.h"

#include <algorithm>

namespace tare {
namespace {

void requireInside(const Source& source, std::uint64_t offset, std::uint64_t size)
{
    if (offset > source.size() || size > source.size() - offset)
        throw damaged(Text::tr("It refers to data past its own end."));
}

class MemorySource final : public Source {
public:
    explicit MemorySource(std::string bytes) : Source(bytes.size()), m_bytes(std::move(bytes)) {}

private:
    void fill(std::uint64_t offset, std::span<char> out, const ReadContext& /*context*/) const override
    {
        m_bytes.copy(out.data(), out.size(), offset);
    }

    std::string m_bytes;
};

class Slice final : public Source {
public:
    Slice(SourcePtr whole, std::uint64_t offset, std::uint64_t size)
        : Source(size), m_whole(std::move(whole)), m_offset(offset)
    {
    }

private:
    void fill(std::uint64_t offset, std::span<char> out, const ReadContext& context) const override
    {
        m_whole->read(m_offset + offset, out, context);
    }

    SourcePtr m_whole;
    std::uint64_t m_offset;
};

class CrcSource final : public Source {
public:
    CrcSource(SourcePtr source, RecordedCrc recorded)
        : Source(source->size()), m_source(std::move(source)), m_recorded(std::move(recorded))
    {
    }
    [[nodiscard]] std::uint64_t storedSize() const override { return m_source->storedSize(); }

private:
    void fill(std::uint64_t offset, std::span<char> out, const ReadContext& context) const override
    {
        m_source->read(offset, out, context);
        context.saw(*this, m_recorded, offset, out);
    }

    SourcePtr m_source;
    RecordedCrc m_recorded;
};

} // namespace

void Source::read(std::uint64_t offset, std::span<char> out, const ReadContext& context) const
{
    requireInside(*this, offset, out.size());
    context.poll();
    if (!out.empty())
        fill(offset, out, context);
}

std::string Source::peek(std::uint64_t offset, std::uint64_t most) const
{
    offset = std::min(offset, m_size);
    std::string bytes(std::min(most, m_size - offset), '\0');
    read(offset, bytes);
    return bytes;
}

SourcePtr memorySource(std::string bytes)
{
    return std::make_shared<MemorySource>(std::move(bytes));
}

SourcePtr sliceOf(SourcePtr whole, std::uint64_t offset, std::uint64_t size)
{
    requireInside(*whole, offset, size);
    return std::make_shared<Slice>(std::move(whole), offset, size);
}

SourcePtr withRecordedCrc(SourcePtr source, RecordedCrc recorded)
{
    return std::make_shared<CrcSource>(std::move(source), std::move(recorded));
}

} // namespace tare
