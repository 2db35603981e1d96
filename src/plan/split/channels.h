#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>

namespace tare {

/// How many channels a subnet keeps on one side of a layer, and how many the supernet has there.
struct Width {
    std::uint64_t kept = 0;
    std::optional<std::uint64_t> raw;
};

struct LayerWidths {
    Width out;
    std::optional<Width> in;
    int line = 0; ///< in its file
};

/// One of mmrazor's channel files: a subnet's widths, by the name of each module.
struct ChannelConfig {
    std::string file;
    std::map<std::string, LayerWidths, std::less<>> layers;
};

} // namespace tare
