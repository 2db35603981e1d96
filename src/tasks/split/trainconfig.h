#pragma once

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace tare {

/// A value in one of mmcv's Python configs, as far as reading the text can tell.
struct ConfigValue {
    enum class Kind : std::uint8_t { Computed, Text, List, Dict };
    using Pointer = std::shared_ptr<const ConfigValue>;

    Kind kind = Kind::Computed;
    int line = 0;
    std::string text; ///< also a bare word, such as True
    std::vector<Pointer> items;
    std::map<std::string, Pointer, std::less<>> fields;

    /// Null if there is none.
    [[nodiscard]] Pointer field(std::string_view name) const;
};

/// The top-level variables, as a dict. Nothing is run: a variable that anything but a plain assignment of literals and
/// other variables touches is Computed.
ConfigValue readTrainConfig(std::string_view text);

} // namespace tare
