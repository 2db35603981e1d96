#include "base/numbers.h"
#include "base/strings.h"
#include "cli/console.h"
#include "cli/json.h"
#include "cli/runner.h"
#include "options/options.h"
#include "tasks/compare/comparison.h"

#include <cmath>
#include <format>

namespace tare {
namespace {

using Row = Comparison::Row;
using State = Comparison::State;

/// Numbers that are not finite are written as null.
Json rowJson(const Row& row)
{
    Json json{{"name", row.name()}, {"max_abs", nullptr}, {"relative", nullptr}, {"cosine", nullptr}};
    if (row.difference && row.isNumeric) {
        json.update({{"max_abs", row.difference->maxAbs},
                     {"relative", row.difference->relative()},
                     {"cosine", row.difference->cosine()}});
    }
    if (row.difference)
        json.update({{"differing", row.difference->differing}, {"non_finite", row.difference->nonFinite}});
    if (row.b && row.b->name != row.name())
        json["name_b"] = row.b->name;
    const auto addSide = [&json](const std::optional<Comparison::Side>& side, const std::string& suffix) {
        if (side && side->dtype) {
            json["dtype" + suffix] = nameOf(*side->dtype);
            json["shape" + suffix] = side->shape;
        } else if (side) {
            json["value" + suffix] = side->value;
        }
    };
    addSide(row.a, "_a");
    addSide(row.b, "_b");
    return json;
}

Json fileJson(const Comparison::File& file)
{
    return {{"file", file.path.string()},
            {"weights", file.weights.empty() ? Json() : Json(file.weights.shown())},
            {"warnings", listOf(file.warnings, &Text::shown)},
            {"notes", listOf(file.notes, &Text::shown)}};
}

Json comparisonJson(const Comparison& comparison)
{
    std::map<State, Json> lists;
    for (const State state : {State::OnlyA, State::OnlyB, State::Changed, State::Tolerated})
        lists[state] = Json::array();
    for (const Row& row : comparison.rows) {
        if (row.state != State::Same)
            lists[row.state].push_back(row.a && row.b ? rowJson(row) : Json(row.name()));
    }
    const auto prefixJson = [](const PrefixChange& change) {
        return Json{{"a", change.a}, {"b", change.b}, {"count", change.count}};
    };
    return {{"a", fileJson(comparison.a)},
            {"b", fileJson(comparison.b)},
            {"same", comparison.isSame()},
            {"unchanged", comparison.count(State::Same)},
            {"only_a", lists[State::OnlyA]},
            {"only_b", lists[State::OnlyB]},
            {"changed", lists[State::Changed]},
            {"tolerated", lists[State::Tolerated]},
            {"prefixes", listOf(comparison.prefixes, prefixJson)}};
}

std::string numberText(double value, int digits)
{
    return std::isnan(value) ? "-" : std::format("{:.{}g}", value, digits);
}

std::vector<std::string> tableRow(const Row& row)
{
    const std::string a = row.a ? printable(row.a->describe()) : "";
    const std::string b = row.b ? printable(row.b->describe()) : "";
    std::vector<std::string> cells{"  " + printable(row.name()),
                                   row.a && row.b && a != b ? a + " -> " + b : std::max(a, b)};
    if (!row.difference)
        return cells;
    const Difference& found = *row.difference;
    cells.push_back(found.nonFinite > 0 ? Text::tr("%1 (%2 NaN or inf)").with(found.differing, found.nonFinite).shown()
                                        : std::to_string(found.differing));
    if (row.isNumeric)
        cells.insert(cells.end(),
                     {numberText(found.maxAbs, 3), numberText(found.relative(), 3), numberText(found.cosine(), 8)});
    return cells;
}

void printRows(const Comparison& comparison, State state, const Text& title)
{
    std::vector<std::vector<std::string>> rows;
    if (state == State::Changed) {
        rows.push_back({"", "", Text::tr("Values").shown(), Text::tr("Largest change").shown(),
                        Text::tr("Relative").shown(), Text::tr("Cosine").shown()});
    }
    for (const Row& row : comparison.rows) {
        if (row.state == state)
            rows.push_back(tableRow(row));
    }
    if (const std::size_t count = comparison.count(state); count > 0)
        printResult(std::format("\n{} ({})\n{}", title.shown(), count, formatTable(rows)));
}

void printComparison(const Comparison& comparison, bool ignoresPrefixes)
{
    printResult(formatTable({{"A", printable(comparison.a.path.string()), comparison.a.weights.shown()},
                             {"B", printable(comparison.b.path.string()), comparison.b.weights.shown()}}));
    printRows(comparison, State::OnlyA, Text::tr("Only in A"));
    printRows(comparison, State::OnlyB, Text::tr("Only in B"));
    printRows(comparison, State::Changed, Text::tr("Changed"));
    printResult("");
    for (const Text& line : describeComparison(comparison))
        printResult(line.shown());
    if (!comparison.prefixes.empty() && !ignoresPrefixes)
        printResult(Text::tr("--ignore-prefix compares those too.").shown());
    if (comparison.total.maxAbs > 0) {
        printResult(Text::tr("Over all float tensors, the largest change is %1 and the relative change %2.")
                        .with(numberText(comparison.total.maxAbs, 3), numberText(comparison.total.relative(), 3))
                        .shown());
    }
}

Exit diff(const Arguments& arguments)
{
    if (arguments.positional.size() != 2)
        throw usageError(Text::tr("Give exactly two files."));
    const CompareOptions options =
        compareOptionsFrom(arguments.positional[0], arguments.positional[1], givenIn(arguments, For::compare));
    Result<Comparison> comparison;
    runWatched(options.b.path.filename().string(),
               [&](JobControl& control) { comparison = compareFiles(options, control); });
    if (!comparison)
        throw Error(comparison.error());
    for (const Comparison::File* file : {&comparison->a, &comparison->b}) {
        printProblems({.input = file->path, .warnings = file->warnings});
        for (const Text& note : file->notes)
            printMessage(Text::tr("%1: %2").with(file->path.string(), note.shown()).shown());
    }
    if (arguments.has("--json"))
        printResult(dump(comparisonJson(*comparison)));
    else
        printComparison(*comparison, options.ignorePrefixes);
    return comparison->isSame() ? Exit::Done : Exit::Failed;
}

} // namespace

Command diffCommand()
{
    return {"diff",
            "A B [--all] [--tolerance X] [OPTIONS]",
            Text::tr("Compare the weights of two checkpoints. Exits with 0 if the same, 1 if not, 2 on trouble."),
            flagsOf(For::compare),

            {"tare diff last.ckpt last.safetensors", "tare diff model.pth model-fp16.safetensors --tolerance 1e-3",
             "tare diff epoch_11.pth epoch_12.pth --all --json", "tare diff last.ckpt last.ckpt --ema-a none"},
            diff,
            Exit::Usage};
}

} // namespace tare
