#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

/// What the names in a training folder mean.
namespace tare {

/// The name of one checkpoint of a numbered series.
struct SeriesName {
    enum class Kind : std::uint8_t {
        Plain,
        Paired,  ///< `G_100.pth` beside `D_100.pth`: training resumes only from both
        Results, ///< kohya's epochs, among which people choose by looking
    };

    /// The same for the whole series.
    std::string key;
    /// The epoch, then the step, then any other count of checkpoints.
    std::array<std::uint64_t, 3> count{};
    /// The name holds a score, so the user means to pick the best.
    bool hasMetric = false;
    Kind kind = Kind::Plain;
};

/// Nothing unless it counts epochs, iterations, steps or checkpoints. Folds and seeds make series of their own; hidden
/// files, best files and the parts of a checkpoint belong to none.
std::optional<SeriesName> seriesOf(const std::string& name);

/// Its runs of letters, in lower case.
std::vector<std::string> wordsOf(std::string_view name);
bool isBestName(const std::string& name);
/// `latest.pth`, `last.ckpt`, `net_g_latest.pth`.
bool isLatestName(const std::string& name);
/// A text file that holds the latest checkpoint's path: see Framework::latestPointer.
bool isTextPointerName(const std::string& name);
/// The last part of a path that a trainer recorded, on whatever system.
std::string recordedBaseName(std::string_view path);

} // namespace tare
