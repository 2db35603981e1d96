#include "jobs/findings.h"

#include "base/numbers.h"
#include "base/strings.h"
#include "jobs/measure/examine.h"
#include "jobs/measure/measure.h"
#include "operations/mean.h"
#include "plan/average/average.h"
#include "plan/recipe.h"

#include <algorithm>
#include <format>

namespace tare {
namespace {

struct Tally {
    std::vector<std::string> names;
    std::uint64_t amount = 0;

    [[nodiscard]] std::int64_t size() const { return std::ssize(names); }
};

Tally tallyOf(const std::map<std::string, ValueCounts>& counts, std::uint64_t ValueCounts::* field)
{
    Tally tally;
    for (const auto& [name, found] : counts) {
        if (found.*field > 0) {
            tally.names.push_back(name);
            tally.amount += found.*field;
        }
    }
    return tally;
}

std::int64_t asCount(std::uint64_t amount)
{
    return static_cast<std::int64_t>(amount);
}

/// A line for each precision that tensors are cast or scaled to.
void describeCasts(const Report& report, std::vector<Text>& lines)
{
    std::map<std::pair<Fate, DType>, std::int64_t> counts;
    const LedgerRow* worst = nullptr;
    double worstError = 0;
    double errors = 0;
    double measured = 0;
    for (const LedgerRow& row : report.ledger->rows) {
        if (row.dtype)
            ++counts[{row.fate == Fate::Baked && row.outputType != row.dtype ? Fate::Cast : row.fate, row.outputType}];
        if (!row.error)
            continue;
        errors += row.error->relative;
        ++measured;
        if (!worst || row.error->relative > worstError) {
            worst = &row;
            worstError = row.error->relative;
        }
    }
    for (const auto& [key, count] : counts) {
        const std::string_view type = shortNameOf(key.second);
        if (key.first == Fate::Cast)
            lines.push_back(Text::tr("Cast to %1: %n tensor(s)", nullptr, count).with(type));
        else if (key.first == Fate::Scaled)
            lines.push_back(Text::tr("Scaled to %1: %n tensor(s)", nullptr, count).with(type));
        else if (key.first == Fate::Unscaled)
            lines.push_back(Text::tr("Scales applied, to %1: %n tensor(s)", nullptr, count).with(type));
    }
    if (const std::optional<double> inAll = report.ledger->relativeError(); inAll && worst) {
        lines.push_back(Text::tr("Relative error: %1 in all, and %2 at most, in %3")
                            .with(formatPercent(*inAll), formatPercent(worstError), worst->name));
    } else if (worst) {
        lines.push_back(Text::tr("Relative error: %1 on average, and %2 at most, in %3")
                            .with(formatPercent(errors / measured), formatPercent(worstError), worst->name));
    }
    if (const Tally zeroed = tallyOf(report.counts, &ValueCounts::zeroed); zeroed.amount > 0)
        lines.push_back(Text::tr("Rounded to zero: %n tiny value(s)", nullptr, asCount(zeroed.amount)));
}

void describeAdapters(const Ledger& ledger, std::vector<Text>& lines)
{
    const auto baked =
        std::ranges::count_if(ledger.rows, [](const LedgerRow& row) { return row.isBaked && isWritten(row.fate); });
    if (baked > 0)
        lines.push_back(Text::tr("Changed by the LoRA: %n tensor(s)", nullptr, baked));
    if (!ledger.changeKept)
        return;
    if (baked > 0) {
        lines.push_back(Text::tr("Rounding keeps %1 of the change").with(formatPercent(*ledger.changeKept, 1)));
        return;
    }
    const auto keptIn = [](const LedgerRow& row) { return row.change.value_or(AdapterEffect{.kept = 2}).kept; };
    const LedgerRow& worst = *std::ranges::min_element(ledger.rows, {}, keptIn);
    lines.push_back(Text::tr("The rank keeps %1 of the change in all, and %2 at least, in %3")
                        .with(formatPercent(*ledger.changeKept, 1), formatPercent(keptIn(worst), 1), worst.name));
}

using CountsByFile = std::map<std::string, std::map<std::string, ValueCounts>>;

/// Moves a mean's NaN and infinite values from the account of the file `last` to those of the files they come from.
void traceToInputs(const Transfer& transfer, const std::string& last, CountsByFile& byFile, JobControl& control)
{
    const Mean* mean = operationOf<Mean>(transfer.source);
    const auto found = mean ? byFile[last].find(transfer.names.front()) : byFile[last].end();
    if (!mean || found == byFile[last].end() || found->second.nan + found->second.infinite == 0)
        return;
    for (const std::string& name : transfer.names)
        byFile[last][name].nan = byFile[last][name].infinite = 0;
    for (const Mean::Share& share : mean->shares) {
        const CastQuery own{share.tensor, share.tensor.dtype, transfer.names.front()};
        const ValueCounts counts = concerning(share.file, [&] { return countValues({own}, control).front(); });
        for (const std::string& name : transfer.names) {
            byFile[share.file][name].nan = counts.nan;
            byFile[share.file][name].infinite = counts.infinite;
        }
    }
}

} // namespace

std::map<std::string, ValueCounts> countsByName(const Output& output, const std::vector<ValueCounts>& bySegment,
                                                JobControl& control)
{
    std::map<std::string, ValueCounts> byName;
    for (std::size_t segment = 0; segment < bySegment.size(); ++segment) {
        const Transfer& transfer = output.transfers[segment];
        for (std::size_t at = 0; bySegment[segment] != ValueCounts() && at < transfer.names.size(); ++at) {
            ValueCounts counts = bySegment[segment];
            if (!transfer.views.empty()) {
                const CastQuery own{transfer.views[at], transfer.dtype, transfer.names[at]};
                counts = countValues({own}, control).front();
            }
            if (counts != ValueCounts())
                byName[transfer.names[at]] += counts;
        }
    }
    return byName;
}

std::vector<Text> warningsAbout(const std::map<std::string, ValueCounts>& counts)
{
    std::vector<Text> warnings;
    if (const Tally nan = tallyOf(counts, &ValueCounts::nan); nan.amount > 0) {
        warnings.push_back(
            Text::tr("It holds %n NaN value(s), so its training may have diverged: %1.", nullptr, asCount(nan.amount))
                .with(formatNames(nan.names)));
    }
    if (const Tally infinite = tallyOf(counts, &ValueCounts::infinite); infinite.amount > 0) {
        warnings.push_back(Text::tr("It holds %n infinite value(s): %1.", nullptr, asCount(infinite.amount))
                               .with(formatNames(infinite.names)));
    }
    if (const Tally clamped = tallyOf(counts, &ValueCounts::overflowing); clamped.amount > 0) {
        warnings.push_back(Text::tr("%n value(s) did not fit and were clamped: %1.", nullptr, asCount(clamped.amount))
                               .with(formatNames(clamped.names)));
    }
    return warnings;
}

std::vector<Text> warningsAboutValues(const Plan& plan, const Report& report, JobControl& control)
{
    const std::string last = report.input.string();
    CountsByFile byFile{{last, report.counts}};
    for (const Output& output : plan.outputs) {
        for (const Transfer& transfer : output.transfers)
            traceToInputs(transfer, last, byFile, control);
    }
    std::vector<Text> warnings;
    for (const auto& [file, counts] : byFile) {
        for (const Text& warning : warningsAbout(counts))
            warnings.push_back(file == last ? warning : aboutOtherInput(file).with(warning));
    }
    return warnings;
}

std::optional<Text> hubWarning(const Path& path, const std::string& sha256)
{
    const std::string name = path.filename().string();
    for (std::size_t dash = name.find('-'); dash != std::string::npos; dash = name.find('-', dash + 1)) {
        const std::size_t end = name.find_first_not_of("0123456789abcdef", dash + 1);
        if (end == std::string::npos || name[end] != '.')
            continue;
        const std::string taken = name.substr(dash + 1, end - dash - 1);
        if (taken == sha256.substr(0, 8))
            break;
        return Text::tr("torch.hub would take \"%1\" in the name %2 for the hash. Rename the part before the hash.")
            .with(taken, name);
    }
    return std::nullopt;
}

std::vector<Text> describeWork(const Report& report)
{
    if (!report.ledger)
        return {};
    std::map<Fate, Tally> tensors;
    std::vector<std::string> values;
    std::int64_t written = 0;
    for (const LedgerRow& row : report.ledger->rows) {
        if (!row.dtype) {
            if (!isWritten(row.fate))
                values.push_back(row.path);
            continue;
        }
        tensors[row.fate].names.push_back(isWritten(row.fate) ? row.name : row.path);
        tensors[row.fate].amount += row.bytes;
        written += isWritten(row.fate) ? 1 : 0;
    }

    std::vector<Text> lines = report.ledger->remarks.notes;
    if (report.ledger->isConversion)
        lines.push_back(Text::tr("Taken: %1, %n tensor(s)", nullptr, written).with(report.ledger->describeWeights()));
    describeCasts(report, lines);
    describeAdapters(*report.ledger, lines);
    for (const auto& [fate, tally] : tensors) {
        const Text reason = reasonFor(fate);
        if (fate == Fate::Restored) {
            lines.push_back(Text::tr("Restored: %1").with(formatNames(tally.names, 3)));
        } else if (fate == Fate::Added) {
            lines.push_back(Text::tr("New: %n tensor(s), such as %1", nullptr, tally.size()).with(tally.names.front()));
        } else if (!reason.empty() && isWritten(fate)) {
            lines.push_back(Text::tr("Not cast, %1: %2").with(reason, formatNames(tally.names, 3)));
        } else if (!reason.empty()) {
            lines.push_back(Text::tr("Dropped, %1: %n tensor(s), %2, such as %3", nullptr, tally.size())
                                .with(reason, formatBytes(tally.amount), tally.names.front()));
        }
    }
    std::map<FileFate, std::vector<std::string>> files;
    for (const FileRow& file : report.ledger->files)
        files[file.fate].push_back(file.name);
    if (!values.empty())
        lines.push_back(Text::tr("Dropped, other entries: %1").with(formatNames(values, 12)));
    for (const auto& [fate, names] : files)
        lines.push_back(Text::tr("Files, %1: %2").with(describe(fate), formatNames(names, 40)));
    return lines;
}

Text describeFate(const LedgerRow& row)
{
    if (row.fate == Fate::LostCutOff || row.fate == Fate::LostDamaged)
        return reasonFor(row.fate);
    if (!isWritten(row.fate))
        return Text::tr("dropped: %1").with(reasonFor(row.fate));
    if (!row.dtype)
        return Text::tr("kept");
    std::vector<Text> words{Text::plain(shortNameOf(row.outputType))};
    if (row.error)
        words.push_back((row.fate == Fate::Scaled ? Text::tr("scaled, error %1") : Text::tr("error %1"))
                            .with(formatPercent(row.error->relative)));
    switch (row.fate) {
    case Fate::Sliced: words.push_back(Text::tr("sliced")); break;
    case Fate::Unscaled: words.push_back(Text::tr("scale applied")); break;
    case Fate::Restored: words.push_back(Text::tr("restored")); break;
    case Fate::Added: words.push_back(Text::tr("new")); break;
    case Fate::Averaged: words.push_back(Text::tr("averaged")); break;
    default: break;
    }
    if (row.fate == Fate::Scaled && !row.error)
        words.push_back(Text::tr("scaled"));
    if (row.isBaked)
        words.push_back(row.change ? Text::tr("LoRA added") : Text::tr("from the LoRA"));
    if (row.change && row.change->relative)
        words.push_back(Text::tr("changes by %1").with(formatPercent(*row.change->relative)));
    if (row.outputShape)
        words.push_back(Text::plain(formatShape(*row.outputShape)));
    if (row.change)
        words.push_back(Text::tr("%1 kept").with(formatPercent(row.change->kept, row.isBaked ? 0 : 1)));
    if (row.purpose == Purpose::Ema && row.name != row.path)
        words.push_back(Text::tr("from EMA"));
    if (!reasonFor(row.fate).empty())
        words.push_back(Text::tr("not cast: %1").with(reasonFor(row.fate)));
    return Text::joined(words, ", ");
}

std::vector<Error> divergedResults(const Report& report, const std::vector<Text>& sources)
{
    const auto hasDiverged = [](const auto& pair) { return showsDivergence(pair.first, pair.second); };
    if (!report.ledger->ingredients.empty() && std::ranges::any_of(report.counts, hasDiverged)) {
        return {Error(Error::Code::Conflict,
                      Text::tr("The average would not be finite. %1").with(Text::joined(sources)),
                      Text::tr("Leave that checkpoint out."))};
    }
    for (const LedgerRow& row : report.ledger->rows) {
        if (const auto found = row.isBaked ? report.counts.find(row.name) : report.counts.end();
            found != report.counts.end() && hasDiverged(*found)) {
            return {Error(Error::Code::Conflict,
                          Text::tr("With the LoRA, \"%1\" would have NaN or infinite values.").with(row.name),
                          Text::tr("Its training may have diverged. Use an earlier checkpoint."))};
        }
    }
    return {};
}

Ledger withErrors(Ledger ledger, const Output& output, const std::map<std::size_t, EncodingError>& errors)
{
    std::map<std::string_view, ScalingError> byName;
    for (const auto& [segment, error] : errors)
        byName[output.transfers[segment].names.front()] = {error.largestError, error.relative(), error.squares};
    for (LedgerRow& row : ledger.rows) {
        if (isWritten(row.fate) && byName.contains(row.name))
            row.error = byName[row.name];
    }
    return ledger;
}

} // namespace tare
