#pragma once

#include "inputs/discover.h"
#include "jobs/control.h"

namespace tare {

/// What a complete reading of one input showed. Plain values only.
struct Check {
    enum class Status : std::uint8_t { Sound, Faulty, Skipped, Cancelled };

    struct Problem {
        enum class Kind : std::uint8_t {
            Damaged, ///< or cut short
            Nan,
            Infinite,
            WrongHash,
            Incomplete, ///< a rank or a shard is missing, or it is marked as unfinished
            Empty,
            Dangerous,  ///< its pickle names a call that runs programs or reaches files
            Unreadable, ///< it could not be checked
        };

        Kind kind = Kind::Damaged;
        /// Whole sentences.
        Text cause;
        Text remedy;
        /// The paths of the tensors that are lost, or that hold such values.
        std::vector<std::string> tensors;
    };

    Path path;
    Status status = Status::Sound;
    /// Some, if it is faulty.
    std::vector<Problem> problems;
    std::vector<Text> notes;
    Text skipReason;
    std::uint64_t bytes = 0;
    std::size_t tensors = 0;
    bool hasWeights = false;
    /// Its data matches CRCs or a hash. Without those, a changed byte cannot be noticed.
    bool isVerified = false;
    bool matchesHashInName = false;
    /// It is damaged, and a salvage would recover some tensors.
    bool canBeSalvaged = false;

    /// What was found and what to do, in a sentence or a few.
    [[nodiscard]] Text verdict() const;
};

// The stable names that JSON reports carry.
std::string_view nameOf(Check::Status status);
std::string_view nameOf(Check::Problem::Kind kind);

/// What findInputs() gives, and each folder among those from whose save something is missing.
std::vector<Found> findInputsToCheck(const std::vector<Path>& given, const Poll& poll);

/// The one judgement of whether a checkpoint is whole and usable. It reads all of it, in bounded memory. Never throws.
Check checkInput(const Found& input, JobControl& control);

} // namespace tare
