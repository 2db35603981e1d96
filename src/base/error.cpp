#include "base/error.h"

#include "base/strings.h"

#include <limits>

namespace tare {
namespace {

// Sizes stay signed-safe, because PyTorch and the system calls count in int64.
constexpr std::uint64_t largestSize = std::numeric_limits<std::int64_t>::max();

Error impossibleSize()
{
    return damaged(Text::tr("It states a size too large to be real."));
}

} // namespace

const char* Error::codeName() const noexcept
{
    switch (code) {
    case Code::NotCheckpoint: return "not-checkpoint";
    case Code::Damaged: return "damaged";
    case Code::Unsupported: return "unsupported";
    case Code::Limit: return "limit";
    case Code::NoWeights: return "no-weights";
    case Code::Ambiguous: return "ambiguous";
    case Code::Conflict: return "conflict";
    case Code::Overflow: return "overflow";
    case Code::Exists: return "exists";
    case Code::Changed: return "changed";
    case Code::Io: return "io";
    case Code::Usage: return "usage";
    case Code::Cancelled: return "cancelled";
    case Code::Internal: break;
    }
    return "internal";
}

Text Error::explanation() const
{
    return Text::joined({cause, remedy});
}

std::string Error::message() const
{
    return Text::joined({Text::plain(file), explanation()}, ": ").shown();
}

Error damaged(Text cause)
{
    return {Error::Code::Damaged, std::move(cause),
            Text::tr("The file is damaged: download it again, or restore it from a backup.")};
}

Error cancelled()
{
    return {Error::Code::Cancelled, Text::tr("Cancelled. Nothing was written.")};
}

Error pastLimit(Text what)
{
    return {Error::Code::Limit, std::move(what),
            Text::tr("Real checkpoints stay far below that limit. If you trust this one, save only its weights "
                     "from PyTorch.")};
}

Error currentError(const std::string& file)
{
    try {
        throw;
    } catch (const Error& thrown) {
        Error error = thrown;
        if (error.file.empty())
            error.file = file;
        return error;
    } catch (const std::bad_alloc&) {
        return {Error::Code::Io, Text::tr("The computer ran out of memory."),
                Text::tr("Close other programs, or raise the limit on memory (ulimit -v), and try again."), file};
    } catch (const std::exception& thrown) {
        return {Error::Code::Internal, Text::tr("Tare failed unexpectedly: %1.").with(thrown.what()),
                Text::tr("Your file is unchanged. Please report this."), file};
    }
}

std::uint64_t checkedAdd(std::uint64_t a, std::uint64_t b)
{
    if (a > largestSize || b > largestSize - a)
        throw impossibleSize();
    return a + b;
}

std::uint64_t checkedMultiply(std::uint64_t a, std::uint64_t b)
{
    const bool areSmall = (a | b) >> 31U == 0; // dividing is slow
    if (!areSmall && b != 0 && a > largestSize / b)
        throw impossibleSize();
    return a * b;
}

} // namespace tare
