#pragma once

#include <cstddef>
#include <cstdint>

/// What Tare refuses to open. Each is far above any real file; docs/formats.md lists them for users.
namespace tare::limits {

inline constexpr std::size_t nesting = 1000;
inline constexpr std::size_t tensors = 1'000'000;
inline constexpr std::size_t dimensions = 64;
/// A pickle, not counting the large strings in it, which stay in the file.
inline constexpr std::uint64_t pickleBytes = 256'000'000;
/// The safetensors library's own limit, also applied to shard indexes.
inline constexpr std::uint64_t jsonBytes = 100'000'000;
/// The memory that the value tree of one file may take. A long pickle gets more for each of its bytes, up to the most.
inline constexpr std::uint64_t treeBytes = 1'000'000'000;
inline constexpr std::uint64_t treeBytesPerPickleByte = 16;
inline constexpr std::uint64_t mostTreeBytes = 3'000'000'000;
/// Shared containers are walked once for each path that leads to them, which can grow exponentially.
inline constexpr std::uint64_t walkSteps = 50'000'000;
inline constexpr std::uint64_t pathBytes = 256'000'000;
inline constexpr std::uint64_t ranks = 100'000;
/// The files in a model's folder, or in an archive.
inline constexpr std::size_t folderFiles = 100'000;
inline constexpr std::size_t folderDepth = 32;
inline constexpr std::size_t modelsInArchive = 1000;
inline constexpr std::uint64_t configBytes = 64'000'000;
/// It has an entry for each step that was logged.
inline constexpr std::uint64_t trainerStateBytes = 500'000'000;
/// A GGUF file's metadata, with its vocabulary, and its list of tensors.
inline constexpr std::uint64_t ggufHeaderBytes = 256'000'000;
inline constexpr std::size_t ggufKeys = 1'000'000;

/// Views can repeat their elements, so a tiny file can describe petabytes.
constexpr std::uint64_t expandedBytes(std::uint64_t fileBytes)
{
    return 16'000'000'000 + (256 * fileBytes);
}

} // namespace tare::limits
