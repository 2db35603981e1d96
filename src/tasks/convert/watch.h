#pragma once

#include "tasks/convert/batch.h"

#include <chrono>

namespace tare {

/// Finds the checkpoints that appear in folders, once they are complete. It polls, which also works on network disks.
/// Thread-safe.
class FolderWatch {
public:
    using Clock = std::chrono::steady_clock;
    static constexpr std::chrono::milliseconds interval{500};

    enum class Existing : std::uint8_t { Convert, Ignore };
    FolderWatch(std::vector<Path> folders, Existing existing);

    /// What is to be converted now, and how. A file that is written again comes again, and then replaces the output
    /// that was made of it.
    std::vector<Conversion> poll(const ConvertOptions& options, const Poll& stop = {});
    /// Tell it the result of each, so that it knows its own outputs.
    void noteResult(const Report& report);

    [[nodiscard]] const std::vector<Path>& folders() const { return m_folders; }

private:
    struct Seen {
        FileStamp stamp;
        Clock::time_point since;
        bool wasThereAtStart = false;
        bool isSettled = false;
    };

    [[nodiscard]] Seen seenAgain(const Path& path, FileStamp stamp, Clock::time_point now) const;
    void look(Clock::time_point now, const Poll& stop);
    [[nodiscard]] bool isOwnOutput(const Found& input, const ConvertOptions& options, bool wasThereAtStart) const;
    [[nodiscard]] bool isRipe(const Found& input, Clock::time_point now) const;

    std::vector<Path> m_folders;
    Existing m_existing;
    std::mutex m_mutex;
    bool m_hasLooked = false;
    std::map<Path, Seen> m_files;
    std::map<Path, FileStamp> m_outputs;
    /// Handed out, and without a result so far.
    std::set<Path> m_busy;
};

} // namespace tare
