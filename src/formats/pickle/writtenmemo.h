#pragma once

#include <string>
#include <unordered_map>

namespace tare {

/// The memo of a pickle that is being written, as far as its editor and the fragments in it share it.
struct WrittenMemo {
    std::size_t size = 0;
    /// Where each global or fixed text lies, by the opcode that pushes it.
    std::unordered_map<std::string, std::size_t> constants;
};

} // namespace tare
