#include "inputs/mmenginelog.h"

#include "base/json.h"
#include "base/strings.h"
#include "formats/input.h"
#include "inputs/textfile.h"
#include "models/frameworks/mmengine.h"
#include "models/peek.h"
#include "models/series.h"

#include <format>

namespace tare {
namespace {

std::string experimentOf(const Checkpoint& checkpoint)
{
    return std::string(textOf(lookUp(lookUp(checkpoint.root, "meta"), "experiment_name")).value_or(""));
}

/// An experiment's name ends in the time of its start, which names the folder of its log.
std::vector<Metric> scoresInLog(const Checkpoint& checkpoint, const std::vector<std::string>& names, double step)
{
    constexpr std::size_t timeLength = 15;
    const std::string experiment = experimentOf(checkpoint);
    const std::string time = experiment.substr(experiment.size() - std::min(experiment.size(), timeLength));
    if (time.empty() || time.find_first_not_of("0123456789_") != std::string::npos)
        return {};
    const std::string log =
        attempt({}, [&] {
            return readTextFile(Path(checkpoint.name).parent_path() / time / "vis_data" / "scalars.json");
        }).value_or("");
    std::vector<Metric> scores;
    for (const std::string_view line : split(log, '\n')) {
        // The lines of training have the rate of learning.
        const OrderedJson entry = line.contains("\"lr\"") ? OrderedJson() : parsedFromPython(std::string(line));
        if (numberIn(entry, "step") != step)
            continue;
        for (const std::string& name : names)
            addMetric(scores, name, numberIn(entry, name));
    }
    return scores;
}

} // namespace

std::vector<Metric> laterScoresOf(const Checkpoint& checkpoint)
{
    const Path file = checkpoint.name;
    const std::optional<SeriesName> series = seriesOf(file.filename().string());
    if (!series || !lookUp(checkpoint.root, "message_hub"))
        return {};
    const bool isByEpoch = series->count[0] > 0;
    const std::string nextName =
        std::string(series->key).replace(series->key.find('/'), 1, std::to_string(series->count[0] + 1));
    const auto next =
        isByEpoch ? attempt({}, [&] { return openInput(file.parent_path() / nextName); }).value_or(nullptr) : nullptr;
    const Validations own = validationsIn(*checkpoint.root);
    const Validations later = next && experimentOf(next->checkpoint) == experimentOf(checkpoint)
                                  ? validationsIn(*next->checkpoint.root)
                                  : Validations();

    std::vector<Metric> scores;
    std::vector<std::string> names;
    for (const auto& [name, values, isLow] : later.series) {
        const auto before = std::ranges::find(own.series, name, &Validations::Series::name);
        const std::uint64_t known = before == own.series.end() ? 0 : before->values.elements();
        if (const std::vector<double> value = peekValues(values, 1, std::min(known, values.elements() - 1));
            values.elements() == known + (later.isLastOwn ? 2 : 1) && !value.empty())
            addMetric(scores, name, value.front(), isLow);
    }
    if (!scores.empty())
        return scores;

    std::ranges::transform(own.series, std::back_inserter(names), &Validations::Series::name);
    scores =
        names.empty() ? scores : scoresInLog(checkpoint, names, static_cast<double>(series->count[isByEpoch ? 0 : 1]));
    for (Metric& score : scores)
        score.isBetterLow = std::ranges::find(own.series, score.name, &Validations::Series::name)->isBetterLow;
    return scores;
}

} // namespace tare
