// `clean` and `convert-sd`, which stand in for two well-known scripts. Callers parse the lines that those print, so
// these go to standard output untranslated. Anything more goes to standard error.

#include "base/strings.h"
#include "cli/console.h"
#include "cli/jsonreport.h"
#include "cli/runner.h"
#include "cli/scriptnames.h"
#include "formats/format.h"
#include "formats/naming.h"
#include "jobs/findings.h"
#include "tasks/convert/batch.h"

#include <algorithm>
#include <format>

namespace tare {
namespace {

using Status = Report::Status;

Exit runDropIn(const Arguments& arguments, const Path& input, Recipe recipe, Destination destination,
               const std::function<void(const Report&)>& printScriptLines)
{
    // What both scripts do otherwise than `convert`.
    recipe.choice.guessesModel = true;
    recipe.keepsNestedTensors = true;
    recipe.appliesScales = false;
    recipe.labelsFormat = false;

    recipe = convertOptionsFrom(givenIn(arguments, For::scripts), For::scripts, {recipe}).recipe;

    destination.ifExists = arguments.has("--overwrite") ? IfExists::Overwrite : IfExists::AcceptIdentical;
    return runJobs({asAsked(conversionJob(input, recipe, destination), arguments)}, 1, [&](const Report& result) {
        const Report report = withAdviceFor(arguments, result);

        if (arguments.has("--json")) {
            JobsJson json;
            json.add(report);
            printResult(json.text());
        } else if (report.status == Status::Planned) {
            printResult(Text::tr("Would write %1 (%2)")
                            .with(report.outputs.front().path.string(), formatBytes(report.outputs.front().bytes))
                            .shown());
            printResult(formatLedger(*report.ledger));
        } else {
            printScriptLines(report);
        }
        if (!report.error)
            printMessage(Text::joined(describeWork(report), "\n").shown());
        printProblems(report);
    });
}

const Format* cleanFormat(const Arguments& arguments, const Path& output)
{
    requireWritableFormat(output);
    requireNoGguf(output);
    const Format* named = formatForName(output);
    if (arguments.has("--safetensors") && named == &torchZipFormat)
        throw usageError(Text::tr("--safetensors contradicts the extension of %1.").with(output.string()));
    if (arguments.has("--safetensors"))
        return &safetensorsFormat;
    return named ? named : &torchZipFormat;
}

void printCleanLines(const Report& report)
{
    const std::string input = printable(report.input.string());
    if (report.error && report.error->code == Error::Code::Exists) {
        printResult(std::format("Error: Output filename ({}) already exists.", printable(report.error->file)));
        return;
    }
    if (!stampOf(report.input)) {
        printResult(std::format("Error: Checkpoint ({}) doesn't exist", input));
        return;
    }
    printResult(std::format("=> Loading checkpoint '{}'", input));
    if (report.status != Status::Done)
        return;
    const Report::OutputFile& file = report.outputs.front();
    printResult(std::format("=> Loaded state_dict from '{}'", input));
    printResult(
        std::format("=> Saved state_dict to '{}, SHA256: {}'", printable(file.path.filename().string()), file.sha256));
    printMessage(Text::tr("Verified: %1 (%2)").with(file.path.string(), formatBytes(file.bytes)).shown());
}

Exit clean(const Arguments& arguments)
{
    arguments.forbidPositional();
    const Path input = arguments.value("--checkpoint").value_or("");
    const Path output = arguments.value("--output").value_or("");
    const Recipe recipe{.format = cleanFormat(arguments, output),
                        .choice = {.ema = arguments.has("--no-use-ema") ? EmaChoice::None : EmaChoice::Prefer,
                                   .cleanAuxBn = arguments.has("--clean-aux-bn"),
                                   .flagForPlain = "--no-use-ema"},
                        .wrap = Wrap::None,
                        .keepsNamespaces = true}; // timm's loader allows one

    if (input.empty()) {
        if (!arguments.has("--json"))
            printCleanLines({});
        throw Error(Error::Code::Io, Text::tr("No checkpoint was given."), Text::tr("Name one with --checkpoint."));
    }
    Destination destination = cleanDestination(input, output, recipe.format);
    destination.hashName = !arguments.has("--no-hash");
    return runDropIn(arguments, input, recipe, destination, printCleanLines);
}

void printKeyLines(const Ledger& ledger)
{
    for (const auto& [key, source] : ledger.keySources) {
        if (source.empty())
            printResult("skipped: " + printable(key));
        else
            printResult(source == key ? printable(key)
                                      : std::format("ema: {} > {}", printable(source), printable(key)));
    }
}

/// `-p fp32` changes nothing, so the name may promise more than the file holds.
void warnIfNarrower(const Report& report)
{
    const auto narrow = std::ranges::find_if(report.ledger->rows, [](const LedgerRow& row) {
        return isWritten(row.fate) && row.dtype && isFloat(row.outputType) &&
               widthOf(row.outputType) < widthOf(DType::Float32);
    });
    if (narrow != report.ledger->rows.end()) {
        const Text warning = Text::tr("-p fp32 changes nothing, so tensors such as \"%1\" stay %2 (%3). \"tare convert "
                                      "--precision fp32\" widens them.");
        printProblems(
            {.input = report.input,
             .warnings = {warning.with(narrow->name, nameOf(narrow->outputType), shortNameOf(narrow->outputType))}});
    }
}

Exit convertSd(const Arguments& arguments)
{
    arguments.forbidPositional();
    const std::string precisionName = arguments.value("--precision").value_or("fp32");
    const auto precision = lowerCase(precisionName) == "full" ? DType::Float32 : precisionNamed(precisionName);
    if (!precision || isFloat8(*precision))
        throw Arguments::invalidValue("--precision", precisionName, "fp32, full, fp16, half, bf16");
    const auto ema = arguments.choice<EmaChoice>("--type", {{"full", EmaChoice::AsStored},
                                                            {"ema-only", EmaChoice::Only},
                                                            {"prune", EmaChoice::Only},
                                                            {"no-ema", EmaChoice::None}});
    const Format* format = arguments.has("--safe-tensors") ? &safetensorsFormat : &torchZipFormat;
    const Recipe recipe{.format = format,
                        .choice = {.ema = ema, .keepsKeys = true, .flagForPlain = "-t no-ema"},
                        .precision = precision == DType::Float32 ? std::nullopt : precision,
                        .wrap = format->holdsObjects ? Wrap::StateDict : Wrap::None};

    const Path input = arguments.value("--file").value_or("model.ckpt");
    const std::string suffix = std::format("-{}-{}", arguments.value("--type").value_or("full"), precisionName);
    return runDropIn(
        arguments, input, recipe, convertSdDestination(input, suffix, recipe.format), [&](const Report& report) {
            if (report.status != Status::Done)
                return;
            if (recipe.choice.ema == EmaChoice::Only)
                printKeyLines(*report.ledger);
            printResult("convert ok, saving model\nconvert finish.");
            printMessage(Text::tr("Verified: %1 (%2)")
                             .with(report.outputs.front().path.string(), formatBytes(report.outputs.front().bytes))
                             .shown());
            if (!recipe.precision)
                warnIfNarrower(report);
        });
}

} // namespace

Command cleanCommand()
{
    return {
        "clean",
        "--checkpoint PATH [OPTIONS]",
        Text::tr("Stand in for timm's clean_checkpoint.py: bare weights, with a hash in the name."),
        flagsOf(For::scripts,
                {{"--checkpoint", "", "PATH", Text::tr("The training checkpoint."), true},
                 {"--output", "", "PATH",
                  Text::tr("The output's name or folder. By default it goes into the current folder."), true},
                 {"--no-use-ema", "", "", Text::tr("Take the plain weights even if there are EMA weights."), true},
                 {"--no-hash", "", "", Text::tr("Put no hash in the name."), true},
                 {"--clean-aux-bn", "", "", Text::tr("Leave out the auxiliary batch norms of SplitBN training."), true},
                 {"--safetensors", "", "", Text::tr("Write safetensors instead of a PyTorch file."), true}},
                {forceFlag(), dryRunFlag()}),
        {"tare clean --checkpoint model_best.pth.tar --output resnet50.pth",
         "tare clean --checkpoint last.pth --no-use-ema --safetensors"},
        clean};
}

Command convertSdCommand()
{
    return {
        "convert-sd",
        "-f FILE [OPTIONS]",
        Text::tr("Stand in for the Stable Diffusion converter script: precision and EMA."),
        flagsOf(For::scripts,
                {{"--file", "-f", "FILE", Text::tr("The checkpoint (model.ckpt). The output goes beside it."), true},
                 {"--precision", "-p", "fp32|full|fp16|half|bf16", Text::tr("fp32 and full change nothing."), true},
                 {"--type", "-t", "full|ema-only|prune|no-ema",
                  Text::tr("Keep all; only the EMA weights (two spellings); only the plain ones."), true},
                 {"--safe-tensors", "-st", "", Text::tr("Write safetensors instead of a PyTorch file."), true}},
                {forceFlag(), dryRunFlag()}),
        {"tare convert-sd -f v1-5.ckpt -p fp16 -t ema-only -st"},
        convertSd};
}

} // namespace tare
