#include "folders/averagejob.h"

#include "folders/metrics.h"
#include "formats/crc.h"
#include "jobs/comparison.h"
#include "plan/average.h"
#include "plan/models.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tare {
namespace {

struct Candidate {
    Found found;
    Ingredient ingredient;
    std::optional<Metric> metric;
    std::vector<InputFile> files;
    /// Equal for copies. Set unless the user asked for this very file.
    std::optional<std::uint32_t> sample;
};

/// The CRC of the first values of each tensor.
std::uint32_t sampleOf(const Checkpoint& checkpoint)
{
    std::uint32_t crc = 0;
    for (const TensorEntry& entry : checkpoint.tensors) {
        if (const Tensor& tensor = entry.tensor(); tensor.layout == Tensor::Layout::Strided)
            crc = crc32Of(tensor.storage->peek(tensor.offset * widthOf(tensor.dtype), 32), crc);
    }
    return crc;
}

class Chooser {
public:
    Chooser(const AverageOptions& options, JobControl& control) : m_options(options), m_control(control) {}

    std::vector<Candidate> candidates;
    std::vector<Text> warnings;

    void choose()
    {
        if (m_options.best > 0 && !m_options.ratios.empty())
            throw Error(Error::Code::Usage, Text::tr("%1 and %2 exclude each other.").with("--best", "--ratios"));
        // One at a time, since a path that is given twice counts twice.
        for (const Path& given : m_options.inputs) {
            const std::vector<Found> inside = findInputs({given});
            for (const Found& found : std::span(inside).first(isModelFolder(given) ? 1 : inside.size())) {
                if (!found.skipReason)
                    add(found);
            }
        }
        if (candidates.size() < (m_options.best > 0 ? 1U : 2U)) {
            throw Error(
                Error::Code::Usage,
                Text::tr("An average takes two checkpoints or more, and there are %1.").with(candidates.size()));
        }
        if (m_options.ratios.empty()) {
            leaveOutSecondNames();
            leaveOutCopies();
        } else {
            assignRatios();
        }
        if (m_options.best > 0)
            keepBest();
    }

private:
    void add(const Found& found)
    {
        m_control.throwIfCancelled();
        if (found.error)
            throw Error(*found.error);
        Candidate candidate{found, {.file = found.path.string()}, {}, {}, {}};
        const Result<bool> hasWeights = attempt(found.path.string(), [&] {
            const auto input = openInput(found.path);
            candidate.files = input->files;
            if (m_options.best > 0)
                candidate.metric = metricOf(*input, m_options.metric);
            if (m_options.ratios.empty() && (m_options.best > 0 || !found.isNamed))
                candidate.sample = sampleOf(input->checkpoint);
            return found.isNamed || !findModels(input->checkpoint, *input->checkpoint.root).models.empty();
        });
        if (!hasWeights && (found.isNamed || hasWeights.error().code != Error::Code::NotCheckpoint))
            throw Error(hasWeights.error());
        if (hasWeights.value_or(false))
            candidates.push_back(std::move(candidate));
    }

    /// timm's last and best checkpoints are hard links to numbered ones.
    void leaveOutSecondNames()
    {
        std::map<std::vector<FileId>, const Found*> firsts;
        for (Candidate& candidate : candidates) {
            const auto [first, isNew] = firsts.emplace(candidate.found.files, &candidate.found);
            const bool isMeant = first->second->path == candidate.found.path && candidate.found.isNamed &&
                                 first->second->isNamed && m_options.best == 0;
            if (!isNew && !isMeant)
                candidate.ingredient.leftOut = Text::tr("the same file as %1").with(first->second->path.string());
        }
    }

    /// Such links become copies when their folder is copied, and other trainers write copies to begin with.
    void leaveOutCopies()
    {
        std::map<std::tuple<std::uint32_t, std::string, double>, const Found*> firsts;
        for (auto& [found, ingredient, metric, files, sample] : candidates) {
            const double score = metric ? metric->value : 0;
            if (!sample || !ingredient.leftOut.empty() || std::isnan(score) || (m_options.best > 0 && !metric))
                continue;
            const auto [first, isNew] = firsts.emplace(std::tuple(*sample, metric ? metric->name : "", score), &found);
            if (isNew)
                continue;
            const Recipe& recipe = m_options.output.recipe;
            const Result<Comparison> comparison =
                compareFiles({{first->second->path, recipe}, {found.path, recipe}}, m_control);
            if (!comparison)
                throw Error(comparison.error());
            if (comparison->isSame())
                ingredient.leftOut = Text::tr("the same weights as %1").with(first->second->path.string());
        }
    }

    void assignRatios()
    {
        const std::vector<double>& ratios = m_options.ratios;
        if (ratios.size() != candidates.size()) {
            throw Error(Error::Code::Usage, Text::tr("There are %1 checkpoints and %2 ratios. Give one for each.")
                                                .with(candidates.size(), ratios.size()));
        }
        const double size = std::accumulate(ratios.begin(), ratios.end(), 0.0,
                                            [](double sum, double ratio) { return sum + std::abs(ratio); });
        // 0.1, 0.2 and -0.3 leave a rounding error.
        if (!std::isfinite(size) || std::accumulate(ratios.begin(), ratios.end(), 0.0) <= size * 1e-9)
            throw Error(Error::Code::Usage, Text::tr("The ratios must add up to more than zero."));
        for (std::size_t at = 0; at < ratios.size(); ++at)
            candidates[at].ingredient.ratio = ratios[at];
    }

    bool isBetterLow(const Metric& metric)
    {
        if (const auto known = m_options.isBetterLow ? m_options.isBetterLow : metric.isBetterLow)
            return *known;
        if (metric.name != "metric") {
            throw Error(Error::Code::Ambiguous,
                        Text::tr("Its name does not tell whether \"%1\" is better low or high.").with(metric.name),
                        Text::tr("Say which, with --prefer low or --prefer high."));
        }
        warnings.push_back(Text::tr("The files do not say what their metric is, so the highest count as the best. For "
                                    "a loss, add --prefer low."));
        return false;
    }

    /// Those that have a metric, which is the same for all.
    std::vector<std::pair<Metric, Ingredient*>> rankable()
    {
        std::vector<std::pair<Metric, Ingredient*>> ranked;
        for (auto& [found, ingredient, metric, files, sample] : candidates) {
            if (!ingredient.leftOut.empty())
                continue;
            if (!metric || !std::isfinite(metric->value)) {
                ingredient.leftOut = metric ? Text::tr("its metric is not finite") : Text::tr("it has no metric");
                continue;
            }
            ingredient.metricName = metric->name;
            ingredient.metric = metric->value;
            ranked.emplace_back(*metric, &ingredient);
            if (const auto& [first, owner] = ranked.front(); first.name != metric->name) {
                throw Error(Error::Code::Ambiguous,
                            Text::tr("Its metric is \"%1\", but that of %2 is \"%3\".")
                                .with(metric->name, owner->file, first.name),
                            Text::tr("Name the one to go by with --metric."), ingredient.file);
            }
        }
        return ranked;
    }

    void keepBest()
    {
        auto ranked = rankable();
        if (ranked.empty()) {
            throw Error(Error::Code::Conflict, Text::tr("None of the checkpoints has a metric to choose by."),
                        Text::tr("Say where it is with --metric PATH, or leave out --best."));
        }
        const bool isLow = isBetterLow(ranked.front().first);
        std::ranges::stable_sort(ranked, {}, [isLow](const auto& one) { return one.first.value * (isLow ? 1 : -1); });
        for (std::size_t at = m_options.best; at < ranked.size(); ++at)
            ranked[at].second->leftOut = isLow ? Text::tr("not among the lowest") : Text::tr("not among the highest");
        if (ranked.size() < m_options.best) {
            warnings.push_back(Text::tr("%1 checkpoints were asked for, but only %2 could be ranked.")
                                   .with(m_options.best, ranked.size()));
        }
    }

    const AverageOptions& m_options;
    JobControl& m_control;
};

Job jobFor(const AverageOptions& options, JobControl& control)
{
    if (!options.output.outputFile.has_filename())
        throw Error(Error::Code::Usage, Text::tr("Name the output file with -o."));
    Chooser chooser(options, control);
    chooser.choose();

    Job job{.device = options.output.device};
    std::vector<Ingredient> ingredients;
    for (const Candidate& candidate : chooser.candidates) {
        ingredients.push_back(candidate.ingredient);
        for (const InputFile& file : candidate.files)
            job.protectedFiles->add(file.stamp.id);
        if (!candidate.ingredient.leftOut.empty())
            continue;
        job.furtherInputs.push_back(candidate.found.path);
        std::ranges::copy(candidate.files, std::back_inserter(job.previewed));
    }
    // All that is not averaged comes from the last.
    job.input = job.furtherInputs.back();
    job.furtherInputs.pop_back();
    job.planner = [ingredients, warnings = chooser.warnings, recipe = options.output.recipe,
                   destination = destinationFor({}, options.output)](const Checkpoint& last, const Facts& facts) {
        Plan plan = planAverage(last, ingredients, recipe, destination, facts);
        std::ranges::copy(warnings, std::back_inserter(plan.ledger.warnings));
        return plan;
    };
    return job;
}

} // namespace

Job averageJob(const AverageOptions& options, JobControl* control)
{
    JobControl unwatched;
    const Result<Job> job = attempt({}, [&] { return jobFor(options, control ? *control : unwatched); });
    if (job)
        return *job;
    return {.input = job.error().file, .refusal = job.error()};
}

} // namespace tare
