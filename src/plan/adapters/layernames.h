#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tare {

/// One layer has other names in a single file, in diffusers and in kohya's LoRAs. This turns them all into one: its
/// network, and diffusers' path in that, with underscores for dots as kohya has it.

enum class NetworkRole : char {
    Unnamed = '-',
    Denoiser = 'D',
    FirstEncoder = '1',
    SecondEncoder = '2',
    ThirdEncoder = '3',
};

struct CommonName {
    NetworkRole network = NetworkRole::Unnamed;
    std::string path;

    auto operator<=>(const CommonName&) const = default;
};

CommonName commonNameOf(std::string_view layer);

/// A layer of diffusers' that a single file keeps in some rows of a larger matrix, or otherwise arranged.
struct PackedLayer {
    enum class Form : std::uint8_t { Rows, SwappedHalves, Transposed };

    std::string path;
    Form form = Form::Rows;
    /// In units of the matrix's width, so that it holds for a model of any size. No `rows` means all the rest.
    std::uint64_t firstRow = 0;
    std::uint64_t rows = 0;
};

/// `path` is that of a CommonName.
std::vector<PackedLayer> layersPackedIn(const std::string& path);

/// transformers nests a language model otherwise in memory than on the disk, and from one version to the next. This is
/// a path without those steps.
std::string withoutNesting(std::string_view path);

} // namespace tare
