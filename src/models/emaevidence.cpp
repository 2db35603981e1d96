#include "models/emaevidence.h"

#include "base/strings.h"
#include "models/frameworks/framework.h"
#include "models/peek.h"
#include "models/vocabulary.h"

#include <cmath>
#include <format>
#include <ranges>
#include <unordered_map>

namespace tare {
namespace {

using Names = std::initializer_list<std::string_view>;

std::optional<double> firstScalarIn(const std::vector<const Node*>& places, Names names)
{
    for (const Node* place : places) {
        for (const std::string_view name : names) {
            if (const auto number = scalarOf(memberOf(place, name)); number && std::isfinite(*number))
                return number;
        }
    }
    return std::nullopt;
}

/// The state dicts of all optimizers, of which a trainer may save a list.
std::vector<const Node*> optimizersIn(const Checkpoint& checkpoint, const Contents& contents)
{
    constexpr std::size_t most = 16; // a flattened optimizer has a path for each tensor
    std::vector<const Node*> found;
    for (const std::string& path : contents.optimizerPaths | std::views::take(most)) {
        const Node* node = findPath(*checkpoint.root, path);
        if (memberOf(node, "param_groups") || !node) {
            found.push_back(node);
            continue;
        }
        for (const Child& child : childrenOf(*node) | std::views::take(most))
            found.push_back(child.node);
    }
    return found;
}

class EvidenceFinder {
public:
    EvidenceFinder(const Checkpoint& checkpoint, const Contents& contents, const Model& model, const EmaCopy& ema)
        : m_checkpoint(checkpoint), m_contents(contents), m_model(model), m_ema(ema)
    {
        findOwnPlaces();
        m_settings.push_back(checkpoint.root);
        for (const char* key : {"args", "config", "cfg", "hyper_parameters", "hparams", "opt", "train_args"})
            addSettings(memberOf(checkpoint.root, key));
    }

    [[nodiscard]] EmaEvidence find() const
    {
        EmaEvidence evidence{.updates = ownUpdates(), .decay = decay()};
        if (evidence.updates == 0.0) {
            evidence.startShare = 1;
            evidence.isUntrained = true;
            evidence.description = Text::tr("never updated");
            return evidence;
        }
        const std::optional<double> steps = evidence.updates ? evidence.updates : trainingSteps();
        if (steps && evidence.decay && !warmsUp()) {
            evidence.updates = steps;
            evidence.startShare = std::pow(*evidence.decay, *steps);
            evidence.isUntrained = evidence.startShare > 0.5;
            evidence.description = Text::tr("%1 its starting value, after %2 updates with a decay of %3")
                                       .with(std::format("{:.1f}%", 100 * *evidence.startShare),
                                             std::format("{:.0f}", *steps), std::format("{:.6g}", *evidence.decay));
        } else if (evidence.updates) {
            evidence.description = Text::tr("%1 updates").with(std::format("{:.0f}", *evidence.updates));
        }
        if (!evidence.isUntrained && hasStartingStatistics()) {
            evidence.isUntrained = true;
            evidence.description = Text::tr("its BatchNorm statistics are still near their starting values");
        }
        return evidence;
    }

private:
    void addSettings(const Node* settings)
    {
        m_settings.push_back(settings);
        for (const char* section : {"train", "training", "trainer", "model", "optim", "cfg"})
            m_settings.push_back(memberOf(settings, section));
    }

    /// The sections of the settings that are about the EMA.
    [[nodiscard]] std::vector<const Node*> emaSettings() const
    {
        std::vector<const Node*> sections;
        for (const Node* settings : m_settings | std::views::drop(1)) // at the top, that name is the EMA's own
            sections.push_back(memberOf(settings, "ema"));
        return sections;
    }

    /// The dicts that may hold its counters: its own, the wrapper around it, and those that a trainer puts beside it.
    void findOwnPlaces()
    {
        const std::string& path = m_ema.isInline ? m_model.stored.path : m_ema.dict.path;
        const std::string_view parent = withoutLastPart(path, '/');
        const bool isSwapped = !m_ema.isInline && !isEmaKey(path);
        if (isSwapped) {
            for (const Framework* framework : allFrameworks()) {
                if (!framework->keyOfEmaCounters.empty())
                    m_own.push_back(
                        findPath(*m_checkpoint.root, std::string(parent).append(framework->keyOfEmaCounters)));
            }

        } else if (m_ema.kind == EmaCopy::Kind::Whole || !m_ema.isInline) {
            m_own.push_back(findPath(*m_checkpoint.root, path));
        }
        if (isEmaKey(parent))
            m_own.push_back(findPath(*m_checkpoint.root, parent.substr(0, parent.size() - 1)));
    }

    [[nodiscard]] std::optional<double> own(Names names) const
    {
        for (const Entry& counter : m_ema.isInline ? m_model.counters : std::vector<Entry>()) {
            if (isOneOf(lastPart(counter.name), names))
                return scalarOf(counter.node);
        }
        return firstScalarIn(m_own, names);
    }

    [[nodiscard]] std::optional<double> ownUpdates() const
    {
        const std::optional<double> count =
            own({"n_averaged", "num_updates", "optimization_step", "updates", "steps", "step"}).or_else([this] {
                return firstScalarIn({m_checkpoint.root}, {"ema_updates", "ema_steps", "ema_step", "updates"});
            });
        return count >= 0.0 ? count : std::nullopt; // LitEma counts -1 if it does not count
    }

    /// These start with a small decay, so the starting value is soon gone.
    [[nodiscard]] bool warmsUp() const
    {
        // torch_ema does unless it says that it does not count.
        const bool isTorchEma =
            lastPart(m_ema.dict.path, '/') == "shadow_params" && !memberOf(m_own.back(), "num_updates");
        return isTorchEma || own({"num_updates", "optimization_step", "updates", "initted"}) >= 0.0 ||
               firstScalarIn({m_checkpoint.root}, {"updates"}) ||
               firstScalarIn(m_settings, {"model_ema_warmup", "ema_warmup", "use_ema_warmup"}) > 0.0 ||
               firstScalarIn(emaSettings(), {"warmup", "use_warmup", "warmup_steps"}) > 0.0;
    }

    [[nodiscard]] std::optional<double> decay() const
    {
        std::optional<double> found = own({"decay"}).or_else(
            [this] { return firstScalarIn(m_settings, {"model_ema_decay", "ema_decay", "ema_rate", "ema_beta"}); });
        found = found ? found : firstScalarIn(emaSettings(), {"decay", "beta", "rate"});
        // torchvision's reference scripts derive the decay that they use from the one that they store.
        const auto setting = [this](std::string_view name) { return firstScalarIn(m_settings, {name}); };
        if (const auto interval = setting("model_ema_steps"); found && interval) {
            const double images = setting("world_size").value_or(1) * setting("batch_size").value_or(1) * *interval;
            found = 1 - ((1 - *found) * images / setting("epochs").value_or(1));
        }
        return found > 0.0 && found <= 1.0 ? found : std::nullopt;
    }

    [[nodiscard]] std::optional<double> trainingSteps() const
    {
        std::optional<double> steps =
            firstScalarIn({m_checkpoint.root}, {"global_step", "global_steps", "train_steps", "steps", "step", "iter",
                                                "iter_num", "iteration"});
        for (const Node* optimizer : optimizersIn(m_checkpoint, m_contents)) {
            for (const auto& [key, state] : pairsOf(memberOf(optimizer, "state")) | std::views::take(1))
                steps = std::max(steps, firstScalarIn({state}, {"step"}));
        }
        return steps > 0.0 ? steps : batchesTracked();
    }

    [[nodiscard]] std::optional<double> batchesTracked() const
    {
        const auto found = std::ranges::find_if(
            m_model.plain.entries, [](const Entry& entry) { return lastPart(entry.name) == "num_batches_tracked"; });
        const std::optional<double> batches =
            found == m_model.plain.entries.end() ? std::nullopt : scalarOf(found->node);
        return batches > 0.0 ? batches : std::nullopt;
    }

    /// Means start at 0 and variances at 1. The plain ones settle within some dozens of batches.
    [[nodiscard]] bool hasStartingStatistics() const
    {
        constexpr double settled = 30;
        return batchesTracked() >= settled && hasLaggingStatistic("running_mean", 0) &&
               hasLaggingStatistic("running_var", 1);
    }

    /// Whether the EMA's values have come less than half as far from `start` as the plain ones, in the first layers.
    [[nodiscard]] bool hasLaggingStatistic(std::string_view leaf, double start) const
    {
        constexpr std::size_t mostLayers = 16;
        const auto distanceOf = [start](const Entry& entry) {
            constexpr std::uint64_t mostValues = 256;
            double sum = 0;
            for (const double value : peekValues(*entry.tensor(), mostValues))
                sum += std::abs(value - start);
            return sum;
        };
        std::unordered_map<std::string_view, const Entry*> averaged;
        for (const Entry& entry : m_ema.dict.entries) {
            if (entry.tensor() && lastPart(entry.name) == leaf && averaged.size() < mostLayers)
                averaged[entry.name] = &entry;
        }
        double ofEma = 0;
        double ofPlain = 0;
        for (const Entry& entry : m_model.plain.entries) {
            if (const auto twin = averaged.find(entry.name); twin != averaged.end() && entry.tensor()) {
                ofEma += distanceOf(*twin->second);
                ofPlain += distanceOf(entry);
            }
        }
        return 2 * ofEma < ofPlain;
    }

    const Checkpoint& m_checkpoint;
    const Contents& m_contents;
    const Model& m_model;
    const EmaCopy& m_ema;
    std::vector<const Node*> m_own;
    std::vector<const Node*> m_settings;
};

} // namespace

EmaEvidence evidenceOn(const Checkpoint& checkpoint, const Contents& contents, const Model& model, const EmaCopy& ema)
{
    return EvidenceFinder(checkpoint, contents, model, ema).find();
}

bool wasSavedInScheduleFreeTraining(const Checkpoint& checkpoint, const Contents& contents)
{
    return std::ranges::any_of(optimizersIn(checkpoint, contents), [](const Node* optimizer) {
        return std::ranges::any_of(itemsOf(memberOf(optimizer, "param_groups")),
                                   [](const Node* group) { return scalarOf(lookUp(group, "train_mode")) == 1.0; });
    });
}

} // namespace tare
