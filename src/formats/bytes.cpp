#include "formats/bytes.h"

namespace tare {
namespace {

constexpr std::size_t bufferBytes = 16384;

Text remedyForCutShort()
{
    return Text::tr("If it is still being written, wait. Otherwise download or copy it again, or use an earlier "
                    "checkpoint.");
}

Error lacking(std::uint64_t missing, Error error)
{
    error.missingBytes = missing;
    return error;
}

} // namespace

Error cutShort(std::uint64_t missing, bool exact, std::size_t intactTensors, std::size_t allTensors)
{
    const Text cause = exact ? Text::tr("It is cut short by %1 bytes (%2); %3 of its %4 tensors are intact.")
                             : Text::tr("It is cut short by at least %1 bytes (%2); %3 of its %4 tensors are intact.");
    return lacking(missing,
                   {Error::Code::Damaged, cause.with(missing, formatBytes(missing), intactTensors, allTensors),
                    intactTensors == 0
                        ? remedyForCutShort()
                        : Text::tr("If it is still being written, wait. Otherwise download or copy it again, or "
                                   "recover the intact tensors with {\"tare repair --salvage\"}.")});
}

Error cutShortByAtLeast(std::uint64_t missing)
{
    return lacking(missing,
                   damaged(Text::tr("It is cut short by at least %1 bytes (%2).").with(missing, formatBytes(missing))));
}

Error cutShortInIndex()
{
    return lacking(1, {Error::Code::Damaged,
                       Text::tr("It is cut short inside its list of contents, so no tensor is intact."),
                       remedyForCutShort()});
}

Error severalCheckpoints()
{
    return {Error::Code::Ambiguous, Text::tr("It holds several checkpoints, saved one after another into one file."),
            Text::tr("Save each to a file of its own. If this is a .distcp file, give its folder instead.")};
}

std::string Cursor::take(std::uint64_t size)
{
    if (size > remaining())
        throw cutShortInIndex();
    std::string bytes;
    bytes.reserve(size);
    while (bytes.size() < size) {
        if (m_position - m_bufferStart >= m_buffer.size())
            refill();
        const auto part = std::string_view(m_buffer).substr(m_position - m_bufferStart, size - bytes.size());
        bytes += part;
        m_position += part.size();
    }
    return bytes;
}

SourcePtr Cursor::skip(std::uint64_t size)
{
    if (size > remaining())
        throw cutShortInIndex();
    m_position += size;
    return sliceOf(m_source, m_position - size, size);
}

void Cursor::refill()
{
    if (remaining() == 0)
        throw cutShortInIndex();
    m_bufferStart = m_position;
    m_buffer = m_source->peek(m_position, bufferBytes);
}

} // namespace tare
