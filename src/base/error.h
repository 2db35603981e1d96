#pragma once

#include "base/text.h"

#include <cstdint>
#include <exception>
#include <expected>
#include <functional>
#include <new>
#include <string>
#include <type_traits>
#include <utility>

namespace tare {

/// Why something could not be done. It is thrown inside the core, and becomes a Result at a job's border.
struct Error : std::exception {
    enum class Code : std::uint8_t {
        NotCheckpoint, ///< another kind of file
        Damaged,
        Unsupported,
        Limit,
        NoWeights,
        Ambiguous, ///< the user has to choose
        Conflict,  ///< the recipe cannot be met
        Overflow,
        Exists,
        Changed,
        Io,
        Usage,
        Cancelled,
        Internal,
    };

    Error(Code errorCode, Text why, Text whatToDo = {}, std::string path = {})
        : code(errorCode), file(std::move(path)), cause(std::move(why)), remedy(std::move(whatToDo))
    {
    }

    [[nodiscard]] const char* what() const noexcept override { return codeName(); }
    /// The stable name that JSON reports carry.
    [[nodiscard]] const char* codeName() const noexcept;
    /// The cause and the remedy.
    [[nodiscard]] Text explanation() const;
    /// The file, the cause and the remedy.
    [[nodiscard]] std::string message() const;

    Code code;
    std::string file;
    Text cause;
    Text remedy;
    /// It is a refusal that --force overrules.
    bool canBeForced = false;
    /// The file ends early. This is how many bytes it lacks at least.
    std::uint64_t missingBytes = 0;
};

template<class T> using Result = std::expected<T, Error>;

/// Long work calls it now and then. It throws to stop that work.
using Poll = std::function<void()>;

Error damaged(Text cause);
Error cancelled();
/// `what` is one whole sentence, with the limit in it.
Error pastLimit(Text what);
/// Must be called in a catch block. An error that names no file yet is given `file`.
Error currentError(const std::string& file);

/// Runs `work` and returns what it throws as an Error about `file`.
template<class Work> auto attempt(const std::string& file, Work&& work) -> Result<decltype(work())>
{
    try {
        if constexpr (std::is_void_v<decltype(work())>) {
            std::forward<Work>(work)();
            return {};
        } else {
            return std::forward<Work>(work)();
        }
    } catch (...) {
        return std::unexpected(currentError(file));
    }
}

/// Runs `work`; an error that names no file yet leaves naming `file`.
template<class Work> auto concerning(const std::string& file, Work&& work)
{
    try {
        return std::forward<Work>(work)();
    } catch (...) {
        throw currentError(file);
    }
}

/// Arithmetic on numbers from a file.
std::uint64_t checkedAdd(std::uint64_t a, std::uint64_t b);
std::uint64_t checkedMultiply(std::uint64_t a, std::uint64_t b);

} // namespace tare
