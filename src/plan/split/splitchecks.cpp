#include "plan/split/splitchecks.h"

#include "base/error.h"

#include <algorithm>
#include <format>

namespace tare {
namespace {

constexpr std::uint64_t mostChannels = 1U << 20U;

Error forAnotherSupernet(Text cause)
{
    return {Error::Code::Conflict, std::move(cause),
            Text::tr("That channel file was made for another supernet. Give those that this one was trained with.")};
}

std::string placeOf(const ChannelConfig& config, const LayerWidths& layer)
{
    return std::format("{}:{}", config.file, layer.line);
}

class LayerCheck {
public:
    LayerCheck(const Supernet& supernet, const ChannelConfig& config, const std::string& module)
        : m_supernet(supernet), m_module(module), m_layer(config.layers.at(module)), m_place(placeOf(config, m_layer))
    {
    }

    void run(Remarks& remarks) const
    {
        const Supernet::Key* weight = m_supernet.find(m_module, "weight");
        const Shape shape = weight ? weight->entry.tensor()->shape : Shape();
        const auto out = shape.empty() ? maskLength("out_mask") : shape[0];
        if (out && m_layer.out.raw.value_or(*out) != *out) {
            throw forAnotherSupernet(Text::tr("%1 gives \"%2\" %3 output channels at full width, but it has %4.")
                                         .with(m_place, m_module, m_layer.out.raw.value_or(0), *out));
        }
        checkCount(m_layer.out, out, remarks);
        if (m_layer.in)
            checkCount(*m_layer.in, checkedInputs(shape, m_layer.in->raw), remarks);
    }

private:
    [[nodiscard]] std::optional<std::uint64_t> maskLength(const std::string& leaf) const
    {
        const Supernet::Key* mask = m_supernet.find(m_module, leaf);
        return mask ? std::optional(mask->entry.tensor()->elements()) : std::nullopt;
    }

    [[nodiscard]] std::optional<std::uint64_t> checkedInputs(const Shape& shape, std::optional<std::uint64_t> raw) const
    {
        // A depthwise weight is one channel wide, whatever comes in.
        const std::optional<std::uint64_t> columns =
            shape.size() > 1 && shape[1] != 1 ? std::optional(shape[1]) : std::nullopt;
        const std::optional<std::uint64_t> masked = maskLength("in_mask");
        const std::optional<std::uint64_t> in = masked ? masked : columns;
        if (in && raw.value_or(*in) != *in) {
            throw forAnotherSupernet(Text::tr("%1 gives \"%2\" %3 input channels at full width, but it has %4.")
                                         .with(m_place, m_module, raw.value_or(0), *in));
        }
        if (columns && columns != in) {
            throw Error(Error::Code::Unsupported,
                        Text::tr("\"%1\" is a grouped convolution: its weight takes %2 of %3 input channels.")
                            .with(m_module, *columns, in.value_or(0)),
                        Text::tr("Only plain and depthwise convolutions can be split."));
        }
        return in;
    }

    void checkCount(const Width& width, std::optional<std::uint64_t> found, Remarks& remarks) const
    {
        const std::uint64_t full = width.raw.value_or(found.value_or(width.kept));
        if (width.kept == 0 || width.kept > full) {
            remarks.refuse(
                Text::tr("%1 keeps %2 of the %3 channels of \"%4\".").with(m_place, width.kept, full, m_module),
                Text::tr("Correct that file."));
        }
    }

    const Supernet& m_supernet;
    const std::string& m_module;
    const LayerWidths& m_layer;
    std::string m_place;
};

void checkModules(const Supernet& supernet, const ChannelConfig& config, Remarks& remarks)
{
    std::vector<std::string> unknown;
    for (const auto& [module, layer] : config.layers) {
        if (supernet.modules.contains(module))
            LayerCheck(supernet, config, module).run(remarks);
        else
            unknown.push_back(module);
    }
    if (unknown.size() == config.layers.size())
        throw forAnotherSupernet(
            Text::tr("It has none of the layers that %1 names: %2.").with(config.file, formatNames(unknown, 3)));
    if (!unknown.empty())
        remarks.refuse(Text::tr("%1 names layers that it does not have: %2.").with(config.file, formatNames(unknown)),
                       Text::tr("Correct that file."));

    std::vector<std::string> unlisted;
    for (const std::string& module : supernet.modules) {
        const Supernet::Key* weight = supernet.find(module, "weight");
        if (!config.layers.contains(module) && (supernet.find(module, "out_mask") || (weight && weight->subnet)))
            unlisted.push_back(module);
    }
    if (!unlisted.empty())
        remarks.refuse(Text::tr("%1 does not list these layers, so they would stay at full width: %2.")
                           .with(config.file, formatNames(unlisted)),
                       Text::tr("Correct that file."));
}

class OrderCheck {
public:
    OrderCheck(const Supernet& supernet, Facts& facts) : m_supernet(supernet), m_facts(facts) {}

    /// A bias starts at 0, and gets no gradient beyond its own subnet's width.
    Text biasAgainst(const ChannelConfig& config, std::size_t subnet)
    {
        for (const auto& [module, layer] : config.layers) {
            const Supernet::Key* bias = m_supernet.find(module, "bias", subnet);
            const std::vector<bool> isSet = valuesOf(bias && bias->subnet ? bias : nullptr);
            const auto trained =
                static_cast<std::uint64_t>(isSet.rend() - std::ranges::find(isSet.rbegin(), isSet.rend(), true));
            m_sawTrainedBias = m_sawTrainedBias || trained > 0;
            if (trained > layer.out.kept) {
                return Text::tr("%1 is in the wrong place of the order: it keeps %2 channels of \"%3\", but subnet %4 "
                                "was trained with at least %5.")
                    .with(config.file, layer.out.kept, module, subnet + 1, trained);
            }
        }
        return {};
    }

    /// The masks are those of the subnet that ran last.
    [[nodiscard]] Text masksAgainst(const ChannelConfig& config) const
    {
        for (const auto& [module, layer] : config.layers) {
            for (const auto& [leaf, width] :
                 {std::pair("out_mask", std::optional(layer.out)), std::pair("in_mask", layer.in)}) {
                const std::vector<bool> mask = valuesOf(m_supernet.find(module, leaf));
                const auto active = static_cast<std::uint64_t>(std::ranges::count(mask, true));
                if (width && !mask.empty() && active != std::min<std::uint64_t>(width->kept, mask.size())) {
                    return Text::tr("%1 is last in the order, but does not match the masks of the subnet that ran "
                                    "last: it keeps %2 channels where %3 of \"%4\" has %5.")
                        .with(config.file, width->kept, leaf, module, active);
                }
            }
        }
        return {};
    }

    [[nodiscard]] bool sawTrainedBias() const { return m_sawTrainedBias; }

    [[nodiscard]] bool followsConcatenation(const std::string& module) const
    {
        return !std::ranges::is_sorted(valuesOf(m_supernet.find(module, "in_mask")), std::greater());
    }

private:
    /// Which values of a mask or a bias are not zero. None until they are measured.
    [[nodiscard]] std::vector<bool> valuesOf(const Supernet::Key* key) const
    {
        const Tensor* tensor = key ? key->entry.tensor() : nullptr;
        if (!tensor || !tensor->storage || !isReal(tensor->dtype) || tensor->elements() > mostChannels)
            return {};
        const std::vector<double> values = m_facts.ask(SmallValues{*tensor});
        return {values.begin(), values.end()};
    }

    const Supernet& m_supernet;
    Facts& m_facts;
    bool m_sawTrainedBias = false;
};

bool isSlicedGroupNorm(const Supernet& supernet, const std::string& module, const std::vector<ChannelConfig>& configs)
{
    const Supernet::Key* weight = supernet.find(module, "weight");
    return weight && !weight->subnet && weight->entry.tensor()->shape.size() == 1 &&
           !supernet.find(module, "running_mean") && std::ranges::any_of(configs, [&](const ChannelConfig& config) {
               const auto layer = config.layers.find(module);
               return layer != config.layers.end() && layer->second.out.kept < weight->entry.tensor()->shape[0];
           });
}

} // namespace

void checkFit(const Supernet& supernet, const std::vector<ChannelConfig>& configs, Remarks& remarks)
{
    for (const ChannelConfig& config : configs)
        checkModules(supernet, config, remarks);
    if (!supernet.subnets.empty() && supernet.subnets.size() != configs.size()) {
        remarks.refuse(
            Text::tr("The number of subnets that it has BatchNorms for is %1, but the number of channel files is %2.")
                .with(supernet.subnets.size(), configs.size()),
            Text::tr("Give all those that it was trained with."));
    }
}

void checkValues(const Supernet& supernet, const std::vector<ChannelConfig>& configs, Facts& facts, Remarks& remarks)
{
    OrderCheck check(supernet, facts);
    Text evidence;
    for (std::size_t subnet = 0; subnet < configs.size() && evidence.empty(); ++subnet)
        evidence = check.biasAgainst(configs[subnet], subnet);
    // If the biases bear the order out, masks of another subnet only show that it was evaluated last.
    const auto matchesMasks = [&](const ChannelConfig& config) { return check.masksAgainst(config).empty(); };
    if (evidence.empty() && (!check.sawTrainedBias() || std::ranges::none_of(configs, matchesMasks)))
        evidence = check.masksAgainst(configs.back());
    if (!evidence.empty()) {
        remarks.refuse(evidence, Text::tr("Put the channel files in the order of training."));
    }

    std::vector<std::string> concatenations;
    std::vector<std::string> groupNorms;
    for (const std::string& module : supernet.modules) {
        if (check.followsConcatenation(module))
            concatenations.push_back(module);
        if (isSlicedGroupNorm(supernet, module, configs))
            groupNorms.push_back(module);
    }
    const Text remedy = Text::tr("Run the supernet itself, or train the subnets further after splitting.");
    if (!concatenations.empty()) {
        remarks.refuse(
            Text::tr(
                "These layers follow a concatenation: %1. In training they read the first channels of "
                "each branch, but a split keeps the first of the whole, so the subnets would compute something else.")
                .with(formatNames(concatenations)),
            remedy);
    }
    if (!groupNorms.empty()) {
        remarks.refuse(Text::tr("These layers look like GroupNorm: %1. In training they normalised all channels, in "
                                "other groups, so the subnets would compute something else.")
                           .with(formatNames(groupNorms)),
                       remedy);
    }
}

} // namespace tare
