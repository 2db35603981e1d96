#include "tasks/average/averagejob.h"

#include "base/strings.h"
#include "formats/crc.h"
#include "formats/format.h"
#include "formats/naming.h"
#include "inputs/companions.h"
#include "inputs/kinship.h"
#include "inputs/metrics.h"
#include "jobs/publish/origin.h"
#include "models/models.h"
#include "models/series.h"
#include "options/presets.h"
#include "plan/average/average.h"
#include "tasks/compare/comparison.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>

namespace tare {
namespace {

struct Candidate {
    Found found;
    Ingredient ingredient;
    std::optional<Metric> metric;
    std::vector<InputFile> files;
    /// Equal for copies. Set unless the user asked for this very file.
    std::optional<std::uint32_t> sample;
    /// Set if it was found in a folder: whether it is bare tensors, and where its weights lie. One trainer's are equal.
    std::optional<std::pair<bool, std::string>> form;
};

/// The CRC of the first values of each weight. A copy may lack the optimizer.
std::uint32_t sampleOf(const Checkpoint& checkpoint)
{
    const std::vector<Purpose> purposes = purposesOf(checkpoint, findModels(checkpoint, *checkpoint.root));
    std::uint32_t crc = 0;
    for (const auto& [entry, purpose] : std::views::zip(checkpoint.tensors, purposes)) {
        if (const Tensor& tensor = entry.tensor();
            tensor.layout == Tensor::Layout::Strided && purpose == Purpose::Weights)
            crc = crc32Of(
                tensor.storage->peek(bytesOf(tensor.dtype, tensor.offset), std::min<std::uint64_t>(tensor.bytes(), 32)),
                crc);
    }
    return crc;
}

class Chooser {
public:
    Chooser(const AverageOptions& options, JobControl& control) : m_options(options), m_control(control) {}

    std::vector<Candidate> candidates;
    Remarks remarks;

    void choose()
    {
        if (m_options.best > 0 && !m_options.ratios.empty())
            throw Error(
                Error::Code::Usage,
                Text::tr("%1 and %2 exclude each other.").with(Text::option("--best"), Text::option("--ratios")));
        // One at a time, since a path that is given twice counts twice.
        for (const Path& given : m_options.inputs) {
            for (const Found& found : checkpointsAt(given))
                add(found);
        }
        leaveOutResults();
        if (m_options.last > 0)
            keepLast();
        if (const auto count = std::ranges::count_if(candidates, isTaken);
            count < (m_options.best > 0 || m_options.last == 1 ? 1 : 2)) {
            throw Error(Error::Code::Usage,
                        Text::tr("An average takes two checkpoints or more, and there are %1.").with(count));
        }
        if (m_options.ratios.empty()) {
            leaveOutSecondNames();
            leaveOutCopies();
        } else {
            assignRatios();
        }
        if (m_options.best > 0)
            keepBest();
        refuseMixedForms();
    }

private:
    static bool isTaken(const Candidate& candidate) { return candidate.ingredient.leftOut.empty(); }

    static bool isBare(const Candidate& candidate) { return candidate.form && candidate.form->first; }

    /// A run's folder may be its final model too. That has no score of its own and no number, and is often a copy.
    [[nodiscard]] std::vector<Found> checkpointsAt(const Path& given) const
    {
        std::vector<Found> all = findInputs({given}, m_control.poll(), Steps::Each);
        std::erase_if(all, [](const Found& found) { return found.skipReason.has_value(); });
        if (all.empty() || !all.front().isNamed)
            return all;
        Found model = all.front();
        std::erase_if(all, [&](const Found& found) {
            return found.isNamed || !model.isModelFolder || !seriesOf(found.path.filename().string());
        });
        model.isNamed = all.empty();
        if (all.empty() || (m_options.best == 0 && m_options.last == 0))
            all.push_back(model);
        return all;
    }

    void keepLast()
    {
        const auto seriesFor = [](const Candidate& candidate) {
            return seriesOf(candidate.found.path.filename().string());
        };
        const Candidate* first = nullptr;
        for (Candidate& candidate : candidates | std::views::filter(isTaken)) {
            if (!seriesFor(candidate)) {
                candidate.ingredient.leftOut = Text::tr("not part of a numbered series");
                continue;
            }
            first = first ? first : &candidate;
            if (seriesFor(*first).value_or(SeriesName()).key != seriesFor(candidate).value_or(SeriesName()).key ||
                first->found.path.parent_path() != candidate.found.path.parent_path()) {
                throw Error(Error::Code::Ambiguous,
                            Text::tr("%1 and %2 are of different series, so it is unclear which are the last.")
                                .with(first->ingredient.file, candidate.ingredient.file),
                            Text::tr("Give the folder of one run, or name the files to average."));
            }
        }
        std::ranges::stable_sort(candidates, {}, [&](const Candidate& candidate) {
            return seriesFor(candidate).value_or(SeriesName()).count;
        });
        std::size_t count = 0;
        for (Candidate& candidate : candidates | std::views::reverse) {
            if (isTaken(candidate) && ++count > m_options.last)
                candidate.ingredient.leftOut = Text::tr("not among the last");
        }
        if (count < m_options.last)
            remarks.notes.push_back(
                Text::tr("%1 checkpoints were asked for, but only %2 could be ranked.").with(m_options.last, count));
    }

    /// An earlier average in the folder, or a conversion of one of its checkpoints, would count twice.
    void leaveOutResults()
    {
        std::map<std::uint32_t, const Candidate*> byPlace;
        for (const Candidate& candidate : candidates)
            byPlace.emplace(Origin::placeOf(candidate.found.path), &candidate);
        for (Candidate& candidate : candidates) {
            if (!candidate.form)
                continue;
            const Origin origin = originOf(candidate.files.front().path).value_or(Origin());
            const auto labelled = byPlace.find(origin.place);
            const Candidate* source = labelled == byPlace.end() ? sourceByValues(candidate) : labelled->second;
            if (origin.isAverage)
                candidate.ingredient.leftOut = Text::tr("an earlier average");
            else if (source && source != &candidate)
                candidate.ingredient.leftOut = Text::tr("made from %1").with(source->ingredient.file);
        }
    }

    /// Without a label, an output is known by its name and its values.
    [[nodiscard]] const Candidate* sourceByValues(const Candidate& output) const
    {
        const auto found = std::ranges::find_if(candidates, [&output](const Candidate& other) {
            const std::string& stem = output.found.stem;
            const bool isNamedAfter = stem.starts_with(other.found.stem + "-") ||
                                      (stem == other.found.stem && isBare(output) && !isBare(other));
            return isNamedAfter && kinshipOf(output.files.front().path, other.found.path) == Kinship::Current;
        });
        return found == candidates.end() ? nullptr : &*found;
    }

    static bool isNamedAsAverage(const Candidate& candidate)
    {
        return std::ranges::any_of(wordsOf(candidate.found.stem), [](const std::string& word) {
            return isOneOf(word, {"avg", "average", "averaged", "soup", "swa", "merged"});
        });
    }

    void refuseMixedForms()
    {
        std::map<Path, const Candidate*> firsts;
        for (const Candidate& candidate : candidates) {
            if (!candidate.form || !isTaken(candidate))
                continue;
            const Candidate* first = firsts.emplace(candidate.found.path.parent_path(), &candidate).first->second;
            if (first->form != candidate.form || isNamedAsAverage(*first) != isNamedAsAverage(candidate)) {
                remarks.refuse(Text::tr("%1 and %2 are different kinds of file, so one may have been made from the "
                                        "checkpoints of the other kind.")
                                   .with(first->ingredient.file, candidate.ingredient.file),
                               Text::tr("Name the files to average."), Error::Code::Ambiguous);
                return;
            }
        }
    }
    void add(const Found& found)
    {
        m_control.throwIfCancelled();
        if (found.error)
            throw Error(*found.error);
        Candidate candidate{found, {.file = found.path.string()}, {}, {}, {}, {}};
        const bool isGiven = found.isNamed && !m_options.foundInFolders.contains(found.path);
        if (isGiven && m_options.best == 0 && m_options.last == 0 && !m_options.leavesOutCopies) {
            candidates.push_back(std::move(candidate)); // nothing in it decides, so only the job need open it
            return;
        }
        const Result<bool> hasWeights = attempt(found.path.string(), [&] {
            const auto input = openInput(found.path, m_options.output.recipe.choice.weights);
            candidate.files = input->files;
            if (m_options.best > 0)
                candidate.metric = metricOf(*input, m_options.metric);
            if (m_options.ratios.empty() && m_options.last == 0 &&
                (m_options.best > 0 || m_options.leavesOutCopies || !found.isNamed))
                candidate.sample = sampleOf(input->checkpoint);
            if (isGiven)
                return true;
            const std::vector<Model> models = findModels(input->checkpoint, *input->checkpoint.root).models;
            candidate.form = {!mayHoldCode(input->checkpoint), models.empty() ? "" : models.front().stored.path};
            return found.isNamed || !models.empty();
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
            if (!isTaken(candidate))
                continue;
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
        for (auto& [found, ingredient, metric, files, sample, form] : candidates) {
            const double score = metric ? metric->value : 0;
            if (!sample || !ingredient.leftOut.empty() || std::isnan(score) || (m_options.best > 0 && !metric))
                continue;
            const auto [first, isNew] = firsts.emplace(std::tuple(*sample, metric ? metric->name : "", score), &found);
            if (isNew)
                continue;
            const Choice& choice = m_options.output.recipe.choice;
            const Result<Comparison> comparison =
                compareFiles({{first->second->path, choice}, {found.path, choice}}, m_control);
            if (!comparison)
                throw Error(comparison.error());
            if (comparison->isSame())
                ingredient.leftOut = Text::tr("the same weights as %1").with(first->second->path.string());
        }
    }

    void assignRatios()
    {
        const std::vector<double>& ratios = m_options.ratios;
        const bool skipsLeftOut = ratios.size() != candidates.size();
        if (const auto count = std::ranges::count_if(candidates, isTaken);
            skipsLeftOut && std::ssize(ratios) != count) {
            throw Error(
                Error::Code::Usage,
                Text::tr("There are %1 checkpoints and %2 ratios. Give one for each.").with(count, ratios.size()));
        }
        double sum = 0;
        double size = 0;
        auto ratio = ratios.begin();
        for (Candidate& candidate : candidates) {
            if (isTaken(candidate) || !skipsLeftOut)
                candidate.ingredient.ratio = *ratio++;
            sum += isTaken(candidate) ? candidate.ingredient.ratio : 0;
            size += isTaken(candidate) ? std::abs(candidate.ingredient.ratio) : 0;
        }
        if (!std::isfinite(size) || sum <= size * 1e-9) // 0.1, 0.2 and -0.3 leave a rounding error
            throw Error(Error::Code::Usage, Text::tr("The ratios must add up to more than zero."));
    }

    bool isBetterLow(const std::vector<std::pair<Metric, Ingredient*>>& ranked)
    {
        const Metric& metric = ranked.front().first;
        std::optional<bool> known = m_options.isBetterLow;
        for (const Metric& one : std::views::keys(ranked))
            known = known ? known : one.isBetterLow;
        if (known)
            return *known;
        if (metric.name != "metric") {
            throw Error(Error::Code::Ambiguous,
                        Text::tr("Its name does not tell whether \"%1\" is better low or high.").with(metric.name),
                        Text::tr("Say which, with {--prefer low} or {--prefer high}."));
        }
        std::vector<double> scores(ranked.size());
        std::ranges::transform(ranked, scores.begin(), [](const auto& one) { return one.first.value; });
        if (const auto shown = isBestTheLowest(Path(ranked.front().second->file).parent_path(), scores))
            return *shown;
        remarks.refuse(Text::tr("The files do not say what their metric is, so it may be better low or high."),
                       Text::tr("Say which, with {--prefer low} or {--prefer high}."), Error::Code::Ambiguous);

        return false;
    }

    /// Those that have a metric, which is the same for all.
    std::vector<std::pair<Metric, Ingredient*>> rankable()
    {
        std::vector<std::pair<Metric, Ingredient*>> ranked;
        for (auto& [found, ingredient, metric, files, sample, form] : candidates) {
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
                            Text::tr("Name the one to go by with {--metric}."), ingredient.file);
            }
        }
        return ranked;
    }

    void keepBest()
    {
        auto ranked = rankable();
        if (ranked.empty()) {
            throw Error(Error::Code::Conflict, Text::tr("None of the checkpoints has a metric to choose by."),
                        Text::tr("Say where it is with {--metric PATH}, or leave out {--best}."));
        }
        const bool isLow = isBetterLow(ranked);
        std::ranges::stable_sort(ranked, {}, [isLow](const auto& one) { return one.first.value * (isLow ? 1 : -1); });
        for (std::size_t at = m_options.best; at < ranked.size(); ++at)
            ranked[at].second->leftOut = isLow ? Text::tr("not among the lowest") : Text::tr("not among the highest");
        if (ranked.size() < m_options.best) {
            remarks.notes.push_back(Text::tr("%1 checkpoints were asked for, but only %2 could be ranked.")
                                        .with(m_options.best, ranked.size()));
        }
    }

    const AverageOptions& m_options;
    JobControl& m_control;
};

/// A further checkpoint that comes along is not averaged, which is right only if it is the same for all.
CompanionFinder comparingFinder(const CompanionFinder& find, const std::vector<Path>& others)
{
    return [find, others](const Input& input, std::vector<InputFile>& opened, const Poll& poll) {
        Companions companions = find(input, opened, poll);
        for (const auto& [name, file] : companions.files) {
            const auto differs = [&poll, own = name, bytes = file.bytes](const Path& other) {
                const SourcePtr theirs = openerAt(other)(own);
                return theirs && !haveSameBytes(*bytes, *theirs, poll);
            };
            if (file.isCheckpoint && std::ranges::any_of(others, differs)) {
                companions.remarks.refuse(
                    Text::tr("%1 holds weights that differ between the inputs, and would be copied from the last.")
                        .with(name),
                    Text::tr("Average that file on its own too, and put the result into the folder."));
            }
        }
        return companions;
    };
}

Job jobFor(const AverageOptions& options, JobControl& control)
{
    Chooser chooser(options, control);
    chooser.choose();

    Job job{.device = options.output.device};
    std::vector<Ingredient> ingredients;
    Found last;
    for (const Candidate& candidate : chooser.candidates) {
        ingredients.push_back(candidate.ingredient);
        // The same command may run again, and replace its own result.
        const bool isOwnResult =
            !candidate.ingredient.leftOut.empty() && originOf(candidate.found.path).value_or(Origin()).isAverage;
        for (const InputFile& file : isOwnResult ? std::vector<InputFile>() : candidate.files)
            job.protectedFiles->add(file.stamp.id);
        if (!candidate.ingredient.leftOut.empty())
            continue;
        job.furtherInputs.push_back(candidate.found.path);
        last = candidate.found;
        std::ranges::copy(candidate.files, std::back_inserter(job.previewed));
    }
    // All that is not averaged comes from the last.
    job.input = job.furtherInputs.back();
    job.furtherInputs.pop_back();
    const Destination destination = destinationFor(last, options.output);
    job.weights = options.output.recipe.choice.weights;
    job.companions = comparingFinder(companionFinder(destination, options.output.filesFrom, true), job.furtherInputs);
    job.furtherCompanions = settingsFinder();
    job.planner = [ingredients, remarks = chooser.remarks, recipe = options.output.recipe,
                   destination](const Inputs& inputs, Facts& facts) {
        Plan plan = planAverage(inputs, ingredients, recipe, destination, facts);
        plan.ledger.remarks.add(remarks);
        return plan;
    };
    return job;
}

} // namespace

Job averageJob(const AverageOptions& options, JobControl& control)
{
    const Result<Job> job = attempt({}, [&] { return jobFor(options, control); });
    if (job)
        return *job;
    return {.input = job.error().file, .refusal = job.error()};
}

AverageOptions averageOptionsFrom(const GivenOptions& given)
{
    if (given.value("output").empty())
        throw Error(Error::Code::Usage, Text::tr("Name the output with -o."));
    given.forbidTogether("best", "last");
    AverageOptions options{.best = given.count("best", 0),
                           .last = given.count("last", 0),
                           .metric = given.value("metric"),
                           .output = convertOptionsFrom(given, For::average)};
    options.output.recipe.choice.mustMatch = removalsBeyond(options.output.recipe, {});
    checkOptions(options.output);
    if (options.best == 0 && (given.has("metric") || given.has("prefer")))
        throw Error(Error::Code::Usage, Text::tr("{--metric} and {--prefer} need {--best}."));
    if (given.has("prefer") && !isOneOf(given.value("prefer"), {"low", "high"}))
        throw wrongValue("prefer", given.value("prefer"), "low, high");
    if (given.has("prefer"))
        options.isBetterLow = given.value("prefer") == "low";
    return options;
}

} // namespace tare
