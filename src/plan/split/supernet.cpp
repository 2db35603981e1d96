#include "plan/split/supernet.h"

#include "base/error.h"
#include "base/strings.h"

#include <algorithm>
#include <charconv>

namespace tare {
namespace {

constexpr std::string_view modelPrefix = "architecture.model.";

Supernet::Key keyOf(const Entry& entry)
{
    Supernet::Key key{.entry = entry, .name = entry.key};
    key.subnet = takeSubnetIndex(key.name);
    key.leaf = lastPart(key.name);
    // A module outside the model, such as a distiller's, is in no channel file.
    if (key.name.starts_with(modelPrefix) && key.name.size() > modelPrefix.size() + key.leaf.size())
        key.module = key.name.substr(modelPrefix.size(), key.name.size() - modelPrefix.size() - key.leaf.size() - 1);
    return key;
}

} // namespace

bool Supernet::Key::isPerChannel() const
{
    return entry.tensor() && !entry.tensor()->shape.empty() &&
           isOneOf(leaf, {"weight", "bias", "running_mean", "running_var"});
}

Supernet::Supernet(const Checkpoint& checkpoint)
{
    const Node* stored = lookUp(checkpoint.root, "state_dict");
    const StateDict dict = stateDictAt(checkpoint, stored ? *stored : *checkpoint.root, stored ? "state_dict" : "");
    if (dict.tensorCount() == 0) {
        throw Error(Error::Code::NoWeights, Text::tr("It has no weights at its top level or under state_dict."),
                    Text::tr("Give the checkpoint that slimmable training saved."));
    }
    versions = dict.versions;
    for (const Entry& entry : dict.entries) {
        if (std::ranges::contains(split(entry.key, '.'), "candidate_bn"))
            throw explainMmrazor1(Text::tr("It is a supernet of mmrazor 1.x: it has candidate_bn layers."));
        const Key& key = keys.emplace_back(keyOf(entry));
        if (key.subnet)
            subnets.insert(*key.subnet);
        if (!key.module.empty())
            modules.insert(key.module);
        // A BatchNorm per subnet has masks too, which say nothing.
        if (entry.tensor() && (!key.subnet || !key.isMask()))
            m_places.emplace(std::pair(key.module, key.leaf), keys.size() - 1);
    }
}

const Supernet::Key* Supernet::find(const std::string& module, const std::string& leaf, std::size_t subnet) const
{
    for (auto [at, end] = m_places.equal_range({module, leaf}); at != end; ++at) {
        if (keys[at->second].subnet.value_or(subnet) == subnet)
            return &keys[at->second];
    }
    return nullptr;
}

std::optional<std::size_t> takeSubnetIndex(std::string& name)
{
    constexpr std::string_view wrapper = "module.";
    name.erase(0, name.starts_with(wrapper) ? wrapper.size() : 0);
    std::vector<std::string_view> parts = split(name, '.');
    for (auto part = parts.begin(); part + 1 < parts.end(); ++part) {
        std::size_t index = 0;
        const auto [end, error] =
            std::from_chars(std::to_address(part[1].begin()), std::to_address(part[1].end()), index);
        if (*part == "bns" && error == std::errc() && end == std::to_address(part[1].end())) {
            parts.erase(part, part + 2);
            name = join(parts, ".");
            return index;
        }
    }
    return std::nullopt;
}

Error explainMmrazor1(Text cause)
{
    return {Error::Code::Unsupported, std::move(cause),
            Text::tr("Those files do not say which channels feed each layer; only tracing the model does. Export the "
                     "subnets with mmrazor 1.x itself.")};
}

} // namespace tare
