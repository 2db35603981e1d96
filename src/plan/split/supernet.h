#pragma once

#include "base/error.h"
#include "models/statedict.h"
#include "plan/split/channels.h"

namespace tare {

/// The state dict of a slimmable network, as mmrazor 0.x saves it.
class Supernet {
public:
    struct Key {
        Entry entry;
        /// In a subnet: without `module.` and `.bns.J`.
        std::string name;
        /// As a channel file names it.
        std::string module;
        std::string leaf;
        /// The J of a BatchNorm that belongs to one subnet.
        std::optional<std::size_t> subnet;

        [[nodiscard]] bool isMask() const { return leaf == "in_mask" || leaf == "out_mask"; }
        /// Whether its first dimension counts the module's output channels.
        [[nodiscard]] bool isPerChannel() const;
    };

    /// Throws if there is no state dict, or it is one of mmrazor 1.x.
    explicit Supernet(const Checkpoint& checkpoint);

    /// Null if the module has no such tensor. Of a BatchNorm per subnet, it takes that of `subnet`.
    [[nodiscard]] const Key* find(const std::string& module, const std::string& leaf, std::size_t subnet = 0) const;

    std::vector<Key> keys;
    std::set<std::string> modules;
    /// The distinct values of J.
    std::set<std::size_t> subnets;
    const Node* versions = nullptr;

private:
    std::multimap<std::pair<std::string, std::string>, std::size_t> m_places;
};

/// Takes `module.` off the front of a dotted name and the first `bns.J` out of it. Returns J.
std::optional<std::size_t> takeSubnetIndex(std::string& name);

Error explainMmrazor1(Text cause);

} // namespace tare
