#include "jobs/meanchecks.h"

#include "checkpoint/strings.h"
#include "jobs/examine.h"
#include "jobs/mean.h"
#include "plan/peek.h"

#include <algorithm>
#include <cmath>

namespace tare {
namespace {

bool hasValue(const Tensor& tensor, bool (*isWanted)(double), const JobControl& control)
{
    constexpr std::uint64_t step = 1U << 16U;
    for (std::uint64_t at = 0; at < tensor.elements(); at += step) {
        control.throwIfCancelled();
        if (std::ranges::any_of(peekValues(tensor, step, at), isWanted))
            return true;
    }
    return false;
}

bool isNegativeVariance(std::string_view leaf, const Tensor& result, const Mean& mean, const JobControl& control)
{
    const auto isNegative = [](double value) { return value < 0; };
    return (leaf == "var" || leaf.ends_with("_var") || leaf.ends_with("variance")) && !leaf.contains("log") &&
           std::ranges::any_of(mean.parts, isNegative, &Mean::Part::ratio) && hasValue(result, isNegative, control);
}

bool isBlurredMask(std::string_view name, const Tensor& result, const Mean& mean, const JobControl& control)
{
    const auto isBetween = [](double value) {
        constexpr double rounding = 1e-5;
        return std::abs(value) > rounding && std::abs(value - 1) > rounding;
    };
    return name.contains("mask") && hasValue(result, isBetween, control) &&
           std::ranges::none_of(mean.parts,
                                [&](const Mean::Part& part) { return hasValue(part.tensor, isBetween, control); });
}

} // namespace

std::vector<Error> unusableMeansIn(const Plan& plan, const JobControl& control)
{
    std::vector<std::string> variances;
    std::vector<std::string> masks;
    for (const Output& output : plan.outputs) {
        for (const Transfer& transfer : output.transfers) {
            const Mean* mean = meanBehind(transfer.source);
            if (mean && isNegativeVariance(lastPart(mean->name), transfer.source, *mean, control))
                variances.push_back(mean->name);
            if (mean && isBlurredMask(lowerCase(mean->name), transfer.source, *mean, control))
                masks.push_back(mean->name);
        }
    }
    Remarks remarks;
    if (!variances.empty()) {
        remarks.refuse(Text::tr("These variances would be negative, so the model would compute NaN: %1.")
                           .with(formatNames(variances)),
                       Text::tr("Choose other --ratios, or leave them out with --exclude and measure them again."));
    }
    if (!masks.empty()) {
        remarks.refuse(
            Text::tr("The inputs have different masks, whose mean is neither 0 nor 1: %1.").with(formatNames(masks)),
            Text::tr("Average checkpoints from after the last pruning, or make the pruning permanent first."));
    }
    return remarks.refusals;
}

std::vector<Error> divergedMeans(const std::map<std::string, ValueCounts>& counts, const std::vector<Text>& sources)
{
    if (std::ranges::none_of(counts, [](const auto& pair) { return showsDivergence(pair.first, pair.second); }))
        return {};
    std::vector<std::string> sentences(sources.size());
    std::ranges::transform(sources, sentences.begin(), &Text::shown);
    return {Error(Error::Code::Conflict, Text::tr("The average would not be finite. %1").with(join(sentences, " ")),
                  Text::tr("Leave that checkpoint out."))};
}

} // namespace tare
