#pragma once

#include "base/error.h"
#include "checkpoint/loss.h"

#include <functional>

namespace tare {

/// Given to a reader, it makes it go on past damage: the reader reads all data, and puts a LostSource in the place of
/// each storage that it cannot trust.
class Salvage {
public:
    /// `advance` is told of the bytes that are read, and throws to stop the work.
    explicit Salvage(std::function<void(std::uint64_t)> advance = {}) : m_advance(std::move(advance)) {}
    /// For a look at what a damaged file was meant to hold: storageAt() then takes all that is there for sound.
    bool readsNoData = false;

    void advance(std::uint64_t bytes) const;
    /// Nothing if any of it cannot be read.
    [[nodiscard]] std::optional<std::uint32_t> crcOf(const Source& source) const;
    /// The storage that should lie at `offset`, in a file that has no checksum for it.
    SourcePtr storageAt(const SourcePtr& file, std::uint64_t offset, std::uint64_t size);

    /// What the user should know about the bytes that storageAt() gave.
    [[nodiscard]] std::vector<Text> notes() const;

private:
    std::function<void(std::uint64_t)> m_advance;
    std::uint64_t m_uncheckedBytes = 0;
};

/// Runs `work`, and gives nothing if it meets damage or a read error. Other errors pass.
template<class Work> auto unlessDamaged(Work&& work) -> std::optional<decltype(work())>
{
    auto result = attempt({}, std::forward<Work>(work));
    if (result)
        return std::move(*result);
    using enum Error::Code;
    if (const auto code = result.error().code; code != Damaged && code != Io && code != NotCheckpoint)
        throw Error(result.error());
    return std::nullopt;
}

/// Runs `work`. Damage throws, unless there is a `salvage`: then it gives false.
template<class Work> bool tryReading(const Salvage* salvage, const Work& work)
{
    const auto read = [&work] {
        work();
        return true;
    };
    return salvage ? unlessDamaged(read).has_value() : read();
}

} // namespace tare
