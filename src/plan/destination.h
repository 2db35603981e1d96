#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

namespace tare {

/// What to do if a file of the output's name is there.
enum class IfExists : std::uint8_t {
    Refuse,
    AcceptIdentical, ///< the same bytes are a success; others are refused
    Skip,
    Overwrite,
    /// From here on it is the job's input. The output takes its place, permissions and time.
    ReplaceInput,
    /// The same, but it keeps its own time, by which programs tell that a hash of theirs is stale.
    SucceedInput,
};

/// What becomes of an input once its output has its place.
enum class Disposal : std::uint8_t { Keep, Trash, Delete };

/// As an option, `Auto` goes by the input and the output's name. `Zip` is a folder in an archive.
enum class Layout : std::uint8_t { Auto, File, Folder, Zip };

struct Destination {
    /// With `hashName`, the hash goes between these two.
    std::filesystem::path base;
    std::string extension;
    bool hashName = false;
    /// Compute the SHA-256 even if the name does not need it.
    bool wantsHash = false;
    bool createFolders = true;
    IfExists ifExists = IfExists::Refuse;
    Layout layout = Layout::File;
    /// For SucceedInput: the input gets this name, rather than being lost. Its folder is made then.
    std::filesystem::path inputAside;
    /// Tare chose the name, and ended it in this precision.
    std::string precisionSuffix;

    /// Before the hash is known, it shows as "HASH".
    [[nodiscard]] std::filesystem::path path(const std::string& sha256 = "HASH") const
    {
        return std::filesystem::path(base).concat(hashName ? "-" + sha256.substr(0, 8) + extension : extension);
    }

    [[nodiscard]] std::filesystem::path folder() const { return base.has_parent_path() ? base.parent_path() : "."; }
};

} // namespace tare
