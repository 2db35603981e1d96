#include "platform/file.h"

#include "platform/errors.h"

#include <algorithm>
#include <utility>

namespace tare {
namespace {

/// macOS refuses a call for more than INT_MAX bytes, and Windows a large one on a network drive.
constexpr std::size_t mostBytesAtOnce = std::size_t{32} << 20U;

} // namespace

Error changedSinceSeen(const Path& path)
{
    return {Error::Code::Changed, Text::tr("It changed after Tare had looked at it."),
            Text::tr("Wait until the program that writes it has finished, then try again."), path.string()};
}

File::File(File&& other) noexcept : m_handle(std::exchange(other.m_handle, closed)), m_name(std::move(other.m_name)) {}

File& File::operator=(File&& other) noexcept
{
    std::swap(m_handle, other.m_handle);
    std::swap(m_name, other.m_name);
    return *this;
}

void File::read(std::uint64_t offset, std::span<char> out) const
{
    while (!out.empty()) {
        const std::size_t count = readSome(offset, out.first(std::min(out.size(), mostBytesAtOnce)));
        if (count == 0)
            throw becameShorter(m_name);
        out = out.subspan(count);
        offset += count;
    }
}

void File::write(std::uint64_t offset, std::span<const char> bytes) const
{
    while (!bytes.empty()) {
        const std::size_t count = writeSome(offset, bytes.first(std::min(bytes.size(), mostBytesAtOnce)));
        bytes = bytes.subspan(count);
        offset += count;
    }
}

} // namespace tare
