#include "models/frameworks/framework.h"

namespace tare {

/// Its own safetensors files have the two dicts' names as prefixes.
extern constexpr Framework ipadapterFramework{
    .name = "IP-Adapter",
    .isOneModel =
        [](const Node& root) {
            return !pairsOf(lookUp(&root, "ip_adapter")).empty() && lookUp(&root, "image_proj") != nullptr;
        },
};

} // namespace tare
