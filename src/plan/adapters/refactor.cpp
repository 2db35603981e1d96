#include "plan/adapters/refactor.h"

#include "base/strings.h"
#include "operations/matrices.h"
#include "operations/products.h"
#include "plan/adapters/deltas.h"
#include "plan/adapters/layernames.h"
#include "plan/convert/metadata.h"

#include <algorithm>
#include <cmath>
#include <ranges>
#include <unordered_map>

namespace tare {
namespace {

/// The layers of all adapters for one layer of the base.
struct LayerSum {
    /// That of the last adapter which has it. Its names are kept.
    const AdapterLayer* model = nullptr;
    Joining ups;
    Joining downs;
};

CommonName commonNameIn(const Adapter& adapter, const AdapterLayer& layer)
{
    return adapter.dialect == Adapter::Dialect::Peft ? CommonName{.path = layer.path} : commonNameOf(layer.path);
}

std::map<CommonName, LayerSum> sumsOf(const std::vector<AdapterShare>& adapters)
{
    std::map<CommonName, LayerSum> sums;
    for (const auto& [adapter, share] : adapters) {
        for (const AdapterLayer& layer : adapter.layers) {
            const Tensor& up = *layer.find(AdapterPart::Up);
            const Tensor& down = *layer.find(AdapterPart::Down);
            LayerSum& sum = sums[commonNameIn(adapter, layer)];
            if (sum.model &&
                (rowsOf(up) != sum.ups.rows || columnsOf(down) != columnsOf(*sum.model->find(AdapterPart::Down)))) {
                throw Error(Error::Code::Conflict,
                            Text::tr("Its layer \"%1\" has another size than in the other LoRAs.").with(layer.path),
                            Text::tr("Give LoRAs for one base model."), adapter.file);
            }
            sum.model = &layer;
            sum.ups.rows = rowsOf(up);
            // One without a part adds no rank, unless the layer has nothing else.
            if (!sum.ups.parts.empty() && share == 0)
                continue;
            if (sum.ups.parts.size() == 1 && sum.ups.parts.front().scale == 0) {
                sum.ups.parts.clear();
                sum.downs.parts.clear();
            }
            sum.ups.parts.push_back({up, static_cast<float>(share * adapter.scaleOf(layer, rowsOf(down)))});
            sum.downs.parts.push_back({down});
        }
    }
    return sums;
}

/// Before it is measured, any values of that shape will do.
Tensor matrixIn(const SourcePtr& source, const Shape& shape)
{
    static const SourcePtr zero = memorySource(std::string(sizeof(float), '\0'));
    return source ? contiguousTensor(source, DType::Float32, shape)
                  : stridedTensor(zero, DType::Float32, 0, shape, {0, 0});
}

class Refactorer {
public:
    Refactorer(Chosen& chosen, const std::vector<AdapterShare>& adapters, std::uint64_t rank, Facts& facts)
        : m_chosen(chosen), m_last(adapters.back().adapter), m_isSum(adapters.size() > 1), m_rank(rank), m_facts(facts)
    {
        for (std::size_t at = 0; at < chosen.items.size(); ++at) {
            if (chosen.items[at].isWrittenTensor())
                m_places[chosen.items[at].name] = at;
        }
        for (const LayerSum& sum : sumsOf(adapters) | std::views::values)
            write(sum);
        if (m_allSquares > 0)
            chosen.changeKept = m_keptSquares / m_allSquares;
        if (rank > 0 && !m_isReduced)
            chosen.remarks.notes.push_back(
                Text::tr("No layer has a rank above %1, so all of the change is kept.").with(rank));
        followInConfigs();
        followInMetadata();
    }

    std::set<std::string> names;

private:
    void write(const LayerSum& sum)
    {
        const AdapterLayer& model = *sum.model;
        const NamedTensor& oldUp = model.parts.at(AdapterPart::Up);
        const NamedTensor& oldDown = model.parts.at(AdapterPart::Down);
        Tensor up = computed(sum.ups);
        Tensor down = reshaped(computed(sum.downs), {up.shape[1], columnsOf(oldDown.tensor)});
        const bool isReduced = m_rank > 0 && up.shape[1] > m_rank;
        const std::optional<AdapterEffect> change = m_rank > 0 ? reduce(up, down, model.path) : std::nullopt;
        const std::uint64_t rank = up.shape[1];
        Shape upShape = oldUp.tensor.shape;
        Shape downShape = oldDown.tensor.shape;
        upShape[1] = downShape[0] = rank;
        const Fate fate = isReduced || !m_isSum ? Fate::Shrunk : Fate::Averaged;
        put(oldDown, reshaped(down, downShape), fate).change = change;
        put(oldUp, reshaped(up, upShape), fate).change = change;
        if (const auto alpha = model.parts.find(AdapterPart::Alpha); alpha != model.parts.end()) {
            Item& item =
                put(alpha->second, computed(Constant{{static_cast<float>(rank)}, alpha->second.tensor.shape}), fate);
            item.dtype = DType::Float32;
        }
        m_ranks[model.path] = rank;
        m_isReduced = m_isReduced || isReduced;
    }

    /// A layer that needs no lower rank is measured too, for its part in the whole.
    std::optional<AdapterEffect> reduce(Tensor& up, Tensor& down, const std::string& name)
    {
        const std::uint64_t before = up.shape[1];
        const std::uint64_t after = std::min({m_rank, before, up.shape[0], down.shape[1]});
        const LowerRank::Answer found = m_facts.ask(LowerRank{up, down, after, name});
        m_keptSquares += found.keptSquares;
        m_allSquares += found.allSquares;
        if (before > m_rank) {
            up = computed(MatrixProduct{{up, matrixIn(found.forUp, {before, after})}});
            down = computed(MatrixProduct{{matrixIn(found.forDown, {after, before}), down}});
        }
        if (!found.forUp)
            return std::nullopt;
        return AdapterEffect{std::nullopt, found.allSquares > 0 ? found.keptSquares / found.allSquares : 1};
    }

    Item& put(const NamedTensor& old, Tensor tensor, Fate fate)
    {
        const std::string& name = old.name;
        const auto [place, isNew] = m_places.try_emplace(name, m_chosen.items.size());
        if (isNew)
            m_chosen.items.push_back(
                {{name, name, name}, name, Fate::Copied, old.tensor.dtype, m_chosen.anatomy.componentOf(name)});
        Item& item = m_chosen.items[place->second];
        item.entry.node = m_chosen.tree->addTensor(std::move(tensor));
        item.origin = isNew ? Fate::Added : fate;
        m_hasNewLayers = m_hasNewLayers || isNew;
        names.insert(name);
        return item;
    }

    [[nodiscard]] OrderedJson configFor(const std::string& prefix) const
    {
        std::map<std::string, std::uint64_t> ranks;
        for (const auto& [path, rank] : m_ranks) {
            if (path.starts_with(prefix))
                ranks[path.substr(prefix.size())] = rank;
        }
        const bool isKnown = m_last.configs.contains(prefix);
        OrderedJson config = ranks.empty() ? OrderedJson::object()
                                           : (isKnown ? m_last.configs.at(prefix) : PeftConfig()).withRanks(ranks);
        if (m_hasNewLayers || !isKnown) {
            config["target_modules"] = std::vector(std::from_range, std::views::keys(ranks));
            for (const char* filter : {"layers_to_transform", "layers_pattern", "exclude_modules"})
                config.erase(filter);
        }
        return config;
    }

    void followInConfigs()
    {
        const bool hasMetadata = m_chosen.metadata.contains(adapterConfigKey);
        if (m_last.configs.contains("") && !hasMetadata) {
            m_chosen.adapterConfig = pythonJson(configFor(""));
            return;
        }
        // Without a config, diffusers gives all layers the alpha of the first.
        const std::set<std::uint64_t> ranks(std::from_range, std::views::values(m_ranks));
        if (!hasMetadata && (m_last.dialect != Adapter::Dialect::Diffusers || ranks.size() == 1))
            return;
        std::set<std::string> prefixes;
        for (const std::string& path : std::views::keys(m_ranks))
            prefixes.insert(m_last.configs.contains("") ? "" : path.substr(0, path.find('.') + 1));
        OrderedJson all = OrderedJson::object();
        for (const std::string& prefix : prefixes) {
            const OrderedJson config = configFor(prefix);
            for (const auto& [key, value] : config.items())
                all[prefix + key] = value;
        }
        m_chosen.metadata[adapterConfigKey] = pythonJson(all);
    }

    void followInMetadata()
    {
        const std::string rank = std::to_string(std::ranges::max(std::views::values(m_ranks)));
        for (const char* key :
             {"ss_network_dim", "ss_network_alpha", "lora_rank", "lora_alpha", "network_alpha", "alpha", "rank"}) {
            if (m_chosen.metadata.contains(key))
                m_chosen.metadata[key] = rank;
        }
    }

    Chosen& m_chosen;
    const Adapter& m_last;
    bool m_isSum;
    std::uint64_t m_rank;
    Facts& m_facts;
    std::unordered_map<std::string, std::size_t> m_places;
    /// By path.
    std::map<std::string, std::uint64_t> m_ranks;
    bool m_hasNewLayers = false;
    bool m_isReduced = false;
    double m_keptSquares = 0;
    double m_allSquares = 0;
};

} // namespace

void requirePlainLoras(const std::vector<AdapterShare>& adapters, Remarks& remarks)
{
    for (const Adapter& adapter : adapters | std::views::transform(&AdapterShare::adapter)) {
        if (adapter.layers.empty()) {
            throw Error(Error::Code::Conflict, Text::tr("It is no LoRA, so it has no rank."),
                        Text::tr("Give only LoRAs, or leave out {--rank}."), adapter.file);
        }
        requireKnownEffect(adapter, remarks);
        std::vector<std::string> others = adapter.unknown;
        for (const AdapterLayer& layer : adapter.layers) {
            if (!isPlainLora(layer) || !adapter.configOf(layer).parametersOf(layer.path).empty())
                others.append_range(layer.names());
        }
        if (!others.empty()) {
            throw Error(Error::Code::Unsupported,
                        Text::tr("Only a plain LoRA can be joined or shrunk, but no DoRA, LoHa or LoKr. It has: %1.")
                            .with(formatNames(others)),
                        Text::tr("Bake it into its base with {--lora}."), adapter.file);
        }
        if (adapter.dialect != adapters.back().adapter.dialect) {
            throw Error(Error::Code::Conflict,
                        Text::tr("It names its layers in another way than %1.").with(adapters.back().adapter.file),
                        Text::tr("Give LoRAs from one kind of trainer, or bake them into their base with {--lora}."),
                        adapter.file);
        }
    }
}

std::set<std::string> refactor(Chosen& chosen, const std::vector<AdapterShare>& adapters, std::uint64_t rank,
                               Facts& facts)
{
    return std::move(Refactorer(chosen, adapters, rank, facts).names);
}

Adapter adapterAmong(const Chosen& chosen, const std::string& file, const Companions& files)
{
    std::vector<Leaf> tensors;
    for (const Item& item : chosen.items) {
        if (item.isWrittenTensor())
            tensors.push_back({.name = item.name, .tensor = item.entry.node->tensor});
    }
    return adapterOf(file, tensors, chosen.metadata, files);
}

} // namespace tare
