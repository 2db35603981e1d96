#pragma once

#include "formats/input.h"

namespace tare {

/// What an output was made from. It is kept in the file's label, never in its bytes, and holds no name or path.
struct Origin {
    /// Checksums of where the input was, and of the stamps of its files. Zero unless it is a conversion of one input.
    std::uint32_t place = 0;
    std::uint32_t state = 0;
    std::int64_t inputTimeNs = 0;
    /// Of the tensors that were taken, as the input stored them.
    std::uint64_t takenBytes = 0;
    /// A watch made it, so it is no snapshot that somebody meant to keep.
    bool wasUnattended = false;
    bool isAverage = false;
    /// Any other hash in its name came with the name of its input.
    bool isNamedByHash = false;
    /// A checksum of the options of a conversion. Zero if unknown.
    std::uint32_t recipe = 0;

    static std::uint32_t placeOf(const Path& input);
    static std::uint32_t stateOf(const std::vector<InputFile>& files);
};

/// For a file that has been written to its end.
void labelWithOrigin(const File& output, const Origin& origin);
/// For as long as this process runs, which is all there is on a disk without labels.
void rememberOrigin(const Path& output, const Origin& origin);
/// Nothing unless Tare wrote the file, and nothing has written to it since. A model's folder has that of its weights.
std::optional<Origin> originOf(const Path& model);

} // namespace tare
