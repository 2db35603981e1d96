// Every option of every command, but for those that only steer the command line, such as --dry-run.

#include "options/binding.h"
#include "options/values.h"

namespace tare {
namespace {

using Kind = Option::Kind;
using Section = Option::Section;

Text example(std::string_view value)
{
    return Text::tr("e.g. %1").with(value);
}

Text patternsHint()
{
    return Text::tr("Patterns of names, one on each line. * stands for any text.");
}

std::vector<Meaning<const Format*>> formatWords()
{
    std::vector<Meaning<const Format*>> words;
    for (const Format* format : writtenFormats())
        words.push_back({format, {std::string(format->word), format->title()}});
    return words;
}

Option emaOption()
{
    return oneOf({.key = "ema",
                  .commands = For::convert | For::average | For::compare,
                  .label = Text::tr("Weights"),
                  .help = Text::tr("EMA weights if they are trained; EMA weights or fail; the plain ones; both; those "
                                   "that its own program loads."),
                  .hint = Text::tr("An EMA copy is a running average of the weights, kept during training. It usually "
                                   "gives better results; the plain weights are the ones to go on training from."),
                  .withoutControl = For::compare},
                 &Choice::ema,
                 {{EmaChoice::Prefer, {"prefer", Text::tr("EMA if it is trained")}},
                  {EmaChoice::Only, {"only", Text::tr("EMA only")}},
                  {EmaChoice::None, {"none", Text::tr("Plain")}},
                  {EmaChoice::Keep, {"keep", Text::tr("Both")}},
                  {EmaChoice::InUse, {"in-use", Text::tr("Those that its program loads")}}});
}

std::vector<Option> averageRows()
{
    return {
        {.key = "ratios",
         .commands = For::average,
         .label = Text::tr("Ratio"),
         .help = Text::tr("A weighted merge: one number for each input, such as 0.7,0.3 or 2,1,1."),
         .value = "R,R...",
         .withoutControl = For::average},
        {.key = "best",
         .kind = Kind::Number,
         .commands = For::average,
         .label = Text::tr("Take the best"),
         .help = Text::tr("Take only the N best, by the metric that each has stored."),
         .hint = Text::tr("Take only so many, by the metric that each has stored."),
         .value = "N",
         .example = Text::tr("All")},
        {.key = "last",
         .kind = Kind::Number,
         .commands = For::average,
         .label = Text::tr("Take the last"),
         .help = Text::tr("Take only the last N of a numbered series."),
         .value = "N",
         .example = Text::tr("All")},
        {.key = "metric",
         .commands = For::average,
         .label = Text::tr("Metric"),
         .help = Text::tr("The metric to go by: a name such as val_loss, or a path."),
         .value = "NAME",
         .example = Text::tr("Automatic")},
        {.key = "prefer",
         .kind = Kind::Word,
         .commands = For::average,
         .label = Text::tr("Best is"),
         .help = Text::tr("Which end is the best. By default a loss is better low."),
         .words = {{"", Text::tr("Automatic")}, {"low", Text::tr("The lowest")}, {"high", Text::tr("The highest")}}},
    };
}

std::vector<Option> compareRows()
{
    return {
        {.key = "all",
         .kind = Kind::Switch,
         .commands = For::compare,
         .label = Text::tr("Every entry"),
         .help = Text::tr("Compare every entry by its path: optimizer state, numbers and metadata too.")},
        {.key = "tolerance",
         .commands = For::compare,
         .label = Text::tr("Tolerance"),
         .help = Text::tr("Forgive a tensor whose values all differ by at most X, in any dtype."),
         .hint = Text::tr("Forgive a tensor whose values all differ by at most this much, such as 1e-3."),
         .value = "X",
         .example = Text::tr("Exact")},
        {.key = "ignore-prefix",
         .kind = Kind::Switch,
         .commands = For::compare,
         .label = Text::tr("Ignore prefixes"),
         .help = Text::tr("Also pair names that differ only by a prefix.")},
        {.key = "ema-a",
         .kind = Kind::Word,
         .commands = For::compare,
         .label = Text::tr("Weights of A"),
         .help = Text::tr("As --ema, for A alone."),
         .hint = emaOption().hint,
         .words = emaOption().words},
        {.key = "weights-a",
         .commands = For::compare,
         .label = Text::tr("Model of A"),
         .help = Text::tr("As --weights, for A alone."),
         .hint = Text::tr("Where in the file the weights are."),
         .value = "PATH",
         .example = Text::tr("Automatic")},
        {.key = "ema-b",
         .kind = Kind::Word,
         .commands = For::compare,
         .label = Text::tr("Weights of B"),
         .help = Text::tr("As --ema, for B alone."),
         .hint = emaOption().hint,
         .words = emaOption().words},
        {.key = "weights-b",
         .commands = For::compare,
         .label = Text::tr("Model of B"),
         .help = Text::tr("As --weights, for B alone."),
         .hint = Text::tr("Where in the file the weights are."),
         .value = "PATH",
         .example = Text::tr("Automatic")},
    };
}

std::vector<Option> pruneRows()
{
    return {
        {.key = "save-inf",
         .kind = Kind::Switch,
         .commands = For::prune,
         .label = Text::tr("Slim in place"),
         .help = Text::tr("Keep the older ones, but without their optimizer and cast. This cannot be undone."),
         .withoutControl = For::prune,
         .canAbbreviate = true},
        {.key = "trash",
         .kind = Kind::Switch,
         .commands = For::prune,
         .label = Text::tr("Move to the trash"),
         .help = Text::tr("Move files to the system's trash. That frees nothing until it is emptied."),
         .withoutControl = For::prune},
        {.key = "dtype",
         .kind = Kind::Word,
         .commands = For::prune,
         .label = Text::tr("Precision"),
         .help = Text::tr("The precision for {--save-inf} (float16)."),
         .value = "TYPE",
         .words = {{"fp16"}, {"bf16"}, {"fp32"}, {"fp8-e4m3"}, {"fp8-e5m2"}},
         .canAbbreviate = true},
        {.key = "keep-last",
         .kind = Kind::Number,
         .commands = For::prune,
         .label = Text::tr("Keep the last"),
         .help = Text::tr("Keep the last N of each series (1)."),
         .value = "N"},
        {.key = "keep-best",
         .kind = Kind::Number,
         .commands = For::prune,
         .label = Text::tr("Keep the best"),
         .help = Text::tr("Keep the N best of each series by their scores, as average --best takes them (1)."),
         .value = "N"},
        {.key = "all",
         .kind = Kind::Switch,
         .commands = For::prune,
         .label = Text::tr("All frameworks"),
         .help =
             Text::tr("Include the runs of Lightning, timm, Hugging Face, DeepSpeed and others, and paired series.")},
    };
}

std::vector<Option> splitRows()
{
    return {
        {.key = "channel-cfgs",
         .kind = Kind::List,
         .commands = For::split,
         .label = Text::tr("Add…"),
         .help = Text::tr(
             "The channel files, in the order of training. By default, those that the checkpoint or CONFIG names."),
         .value = "FILE...",
         .withoutControl = For::split,
         .canAbbreviate = true},
        {.key = "output-dir",
         .kind = Kind::Folder,
         .commands = For::split,
         .label = Text::tr("Save to"),
         .help = Text::tr("Where the subnets go. By default, the current folder."),
         .hint = Text::tr("Beside the supernet"),
         .value = "DIR",
         .example = Text::tr("Beside the supernet"),
         .canAbbreviate = true},
    };
}

std::vector<Option> repairRows()
{
    return {
        {.key = "salvage",
         .kind = Kind::Switch,
         .commands = For::repair,
         .label = Text::tr("Salvage a damaged file"),
         .help = Text::tr("Recover the intact tensors of a file that is cut short or has a bad block."),
         .hint = Text::tr("Recover every intact tensor of a file that is cut short or has a bad block. Lost values are "
                          "never filled in.")},
        {.key = "move",
         .kind = Kind::List,
         .commands = For::repair,
         .label = Text::tr("New name"),
         .help = Text::tr("Give a module or a class a new name. The most specific move wins."),
         .value = "OLD=NEW",
         .withoutControl = For::repair},
        {.key = "drop",
         .kind = Kind::List,
         .commands = For::repair,
         .label = Text::tr("Drop entries"),
         .help =
             Text::tr("Remove an entry, and the data that only it uses. With neither option, a known repair is made."),
         .hint = Text::tr("Paths such as hyper_parameters/logger, one on each line."),
         .value = "PATH",
         .example = example("optimizer")},
        {.key = "output",
         .kind = Kind::File,
         .commands = For::repair,
         .label = Text::tr("Save as"),
         .help = Text::tr("The output. By default it is STEM-new.EXT, beside the input."),
         .value = "FILE",
         .shortFlag = "-o"},
    };
}

std::vector<Option> mainRows()
{
    return {
        bound({.key = "weights",
               .commands = For::convert | For::average | For::compare | For::scripts,
               .label = Text::tr("Model"),
               .help = Text::tr("Where the weights are, such as model/state_dict; / is the top level."),
               .hint = Text::tr("Where in the file the weights are."),
               .value = "PATH",
               .example = Text::tr("Automatic"),
               .words = {{"/", Text::tr("All")}},
               .withoutControl = For::compare},
              &Choice::weights, showWeights, parseWeights),
        emaOption(),
        oneOf({.key = "precision",
               .commands = For::convert | For::average,
               .label = Text::tr("Precision"),
               .help = Text::tr("Cast floating tensors. Noise schedules stay; fp8 takes two or more dimensions."),
               .hint = Text::tr("fp16 halves the size of fp32. bf16 is as small, and keeps the range of fp32 but fewer "
                                "digits. fp8 halves the size again, and costs quality.")},
              &Recipe::precision,
              {{std::nullopt, {"keep", Text::tr("Keep as it is")}},
               {DType::Float32, {"fp32"}},
               {DType::Float16, {"fp16"}},
               {DType::BFloat16, {"bf16"}},
               {DType::Float8E4M3, {"fp8-e4m3", {}, {}, For::convert}},
               {DType::Float8E5M2, {"fp8-e5m2", {}, {}, For::convert}}},
              usualPrecision),
        onOff({.key = "scaled",

               .label = Text::tr("Scale fp8 weights"),
               .help = Text::tr("With fp8: give each linear layer's weight a scale, as ComfyUI loads it."),
               .hint = Text::tr("Store a scale with each fp8 weight, as ComfyUI reads it. That loses less.")},
              &Recipe::scaled),
        oneOf({.key = "format",
               .commands = For::convert | For::average,
               .label = Text::tr("Format"),
               .help = Text::tr("Also taken from -o's extension. Here and elsewhere, the first is the default."),
               .hint = Text::tr("safetensors holds only tensors, so it loads fast and cannot run code. Choose PyTorch "
                                "for programs that call torch.load."),
               .withoutControl = For::average},
              &Recipe::format, formatWords()),
        oneOf({.key = "layout",
               .commands = For::convert | For::average,
               .label = Text::tr("Write"),
               .help = Text::tr("One file, or a folder for from_pretrained. By default a model folder gives a folder."),
               .hint = Text::tr("A folder has the config and the tokenizer too, as from_pretrained needs them. By "
                                "default a model folder gives a folder, and a file gives a file.")},
              &ConvertOptions::layout,
              {{Layout::Auto, {"auto", Text::tr("Like the input")}},
               {Layout::File, {"file", Text::tr("One file")}},
               {Layout::Folder, {"folder", Text::tr("A model folder")}}}),
        bound({.key = "out-dir",
               .kind = Kind::Folder,
               .label = Text::tr("Save to"),
               .help = Text::tr("Put the outputs here. An input folder is searched recursively and mirrored."),
               .value = "DIR",
               .isInPreset = false},
              &ConvertOptions::outputFolder, showPlace, parsePlace),
        bound({.key = "output",
               .kind = Kind::File,
               .commands = For::average,
               .label = Text::tr("Save as"),
               .help = Text::tr("The output file, whose extension chooses the format, or DIR/ for a model folder."),
               .value = "FILE",
               .shortFlag = "-o"},
              &ConvertOptions::outputFile, showPlace, parsePlace),
        oneOf({.key = "if-exists",
               .commands = For::convert | For::average | For::split | For::repair | For::scripts,
               .label = Text::tr("If it exists"),
               .isInPreset = false},
              &ConvertOptions::ifExists,
              {{IfExists::Refuse, {"refuse", Text::tr("Report a problem")}},
               {IfExists::Skip,
                {"skip-existing", Text::tr("Skip"), Text::tr("Skip an input whose output exists."), For::convert}},
               {IfExists::Overwrite,
                {"overwrite", Text::tr("Replace"),
                 Text::tr("Replace an output that exists. An input is never replaced.")}}}),
        oneOf({.key = "replace-original",
               .label = Text::tr("The original"),
               .help = Text::tr("Let the output take the input's place, once it is verified. delete asks first."),
               .hint = Text::tr("The output then takes the original's name, so that previews and other files beside it "
                                "still belong to it. This choice is never remembered."),
               .isInPreset = false,
               .isStored = false},
              &ConvertOptions::disposal,
              {{Disposal::Keep, {"no", Text::tr("Stays")}},
               {Disposal::Trash, {"trash", Text::tr("Goes to the trash")}},
               {Disposal::Delete, {"delete", Text::tr("Is deleted")}}}),
        onOff({.key = "hash-name",
               .commands = For::convert | For::average,
               .label = Text::tr("Hash in the name"),
               .help = Text::tr("Put the start of the file's SHA-256 in its name, as torch.hub checks it.")},
              &ConvertOptions::hashName),
    };
}

std::vector<Option> tensorRows()
{
    return {
        texts({.key = "include",
               .commands = For::convert | For::average | For::compare,
               .section = Section::Tensors,
               .label = Text::tr("Keep only"),
               .help = Text::tr("Keep only names that match this glob. Repeatable."),
               .hint = patternsHint(),
               .value = "PATTERN",
               .example = example("encoder.*")},
              &Choice::include),
        texts({.key = "exclude",
               .commands = For::convert | For::average | For::compare,
               .section = Section::Tensors,
               .label = Text::tr("Drop"),
               .help = Text::tr("Leave out names that match. Repeatable."),
               .hint = patternsHint(),
               .value = "PATTERN",
               .example = example("head.*")},
              &Choice::exclude),
        texts({.key = "keep-precision",
               .section = Section::Tensors,
               .label = Text::tr("Keep precision"),
               .help = Text::tr("Do not cast names that match. Repeatable."),
               .hint = patternsHint(),
               .value = "PATTERN",
               .example = example("*.norm*")},
              &Recipe::keepPrecision),
        bound({.key = "strip-prefix",
               .commands = For::convert | For::average,
               .section = Section::Tensors,
               .label = Text::tr("Remove prefix"),
               .help = Text::tr("Remove a wrapper such as net. from the start of the names, before any renaming."),
               .value = "PREFIX",
               .example = example("net.")},
              &Choice::stripPrefix, showText, parseText),
        bound({.key = "rename",
               .kind = Kind::List,
               .commands = For::convert | For::average,
               .section = Section::Tensors,
               .label = Text::tr("Rename"),
               .help = Text::tr("Rename keys; \\1 is the first group. The globs see the new names."),
               .hint = Text::tr("REGEX=TEXT, one on each line. The patterns above see the new names."),
               .value = "REGEX=TEXT",
               .example = example("^backbone\\.=encoder.")},
              &Choice::renames, showRenames, parseRenames),
        oneOf({.key = "on-overflow",
               .section = Section::Tensors,
               .label = Text::tr("Values that do not fit"),
               .help =
                   Text::tr("A tensor too large or too small for it: leave its precision; fail; saturate its values.")},
              &Recipe::onOverflow,
              {{OverflowPolicy::Keep, {"keep", Text::tr("Keep the tensor's precision")}},
               {OverflowPolicy::Fail, {"fail", Text::tr("Report a problem")}},
               {OverflowPolicy::Clamp, {"clamp", Text::tr("Clamp them")}}}),
        oneOf({.key = "tied",
               .section = Section::Tensors,
               .label = Text::tr("Tied tensors"),
               .help = Text::tr("In safetensors, write a tied tensor under every name, or the first."),
               .hint = Text::tr(
                   "safetensors cannot give one tensor two names, so it gets a copy for each, or only the first.")},
              &Recipe::tied,
              {{TiedPolicy::All, {"all", Text::tr("Under every name")}},
               {TiedPolicy::Once, {"once", Text::tr("Only once")}}}),
        onOff({.key = "restore-ties",
               .section = Section::Tensors,
               .label = Text::tr("Restore recorded ties"),
               .help = Text::tr("Write a tie that the metadata only records under every name; --tied all does too."),
               .hint = Text::tr("Write a tied tensor under every name, also where the file has it only once.")},
              &Recipe::restoreTies),
        onOff({.key = "clean-aux-bn",
               .section = Section::Tensors,
               .label = Text::tr("Drop auxiliary norms"),
               .help = Text::tr("Leave out the auxiliary batch norms of SplitBN training.")},
              &Choice::cleanAuxBn),
    };
}

std::vector<Option> diffusionRows()
{
    return {
        oneOf({.key = "extract",
               .section = Section::Diffusion,
               .label = Text::tr("Extract"),
               .help = Text::tr(
                   "Write one part of a diffusion model: unet, vae, text-encoder, clip-l, clip-g, clip-h or t5."),
               .value = "PART"},
              &Choice::extract,
              {{Component::None, {"none", Text::tr("The whole model")}},
               {Component::Denoiser, {"unet", Text::tr("Denoiser")}},
               {Component::Vae, {"vae", Text::tr("VAE")}},
               {Component::TextEncoder, {"text-encoder", Text::tr("All text encoders")}},
               {Component::ClipL, {"clip-l", Text::tr("CLIP-L")}},
               {Component::ClipG, {"clip-g", Text::tr("CLIP-G")}},
               {Component::ClipH, {"clip-h", Text::tr("CLIP-H")}},
               {Component::T5, {"t5", Text::tr("T5")}}},
              usualPart),
        onOff({.key = "keep-prefix",
               .section = Section::Diffusion,
               .label = Text::tr("Keep the part's prefix"),
               .help = Text::tr("Leave the extracted part its prefix.")},
              &Choice::keepPrefix),
        bound({.key = "remove",
               .kind = Kind::List,
               .section = Section::Diffusion,
               .label = Text::tr("Remove parts"),
               .help = Text::tr("Leave a part out. Repeatable."),
               .value = "PART",
               .withoutControl = For::convert},
              &Choice::remove, showRemovedParts, parseRemovedParts),
        bound({.key = "replace",
               .kind = Kind::List,
               .section = Section::Diffusion,
               .label = Text::tr("Replace parts"),
               .help = Text::tr("Take a part from another file, if names and shapes fit. Repeatable."),
               .value = "PART=FILE",
               .withoutControl = For::convert},
              &Choice::replace, showReplacedParts, parseReplacedParts),
        bound({.key = "part-precision",
               .kind = Kind::List,
               .section = Section::Diffusion,
               .label = Text::tr("Precision of parts"),
               .help = Text::tr("Another precision for one part; --precision takes this form too. Repeatable."),
               .value = "PART=PRECISION",
               .withoutControl = For::convert},
              &Recipe::partPrecisions, showPartPrecisions, parsePartPrecisions),
        onOff({.key = "fix-clip",
               .section = Section::Diffusion,
               .label = Text::tr("Fix CLIP position ids"),
               .help = Text::tr("Restore CLIP's position_ids, which merging breaks.")},
              &Recipe::fixClip),
    };
}

std::vector<Option> outputRows()
{
    return {
        bound({.key = "output",
               .kind = Kind::File,
               .section = Section::OutputFile,
               .label = Text::tr("Exact name"),
               .help = Text::tr(
                   "The output file, or DIR/ for a model folder. By default it is named after the input, beside that."),
               .value = "FILE",
               .example = Text::tr("Automatic"),
               .isInPreset = false,
               .shortFlag = "-o"},
              &ConvertOptions::outputFile, showPlace, parsePlace),
        bound({.key = "files-from",
               .kind = Kind::Folder,
               .commands = For::convert | For::average,
               .section = Section::OutputFile,
               .label = Text::tr("Config and tokenizer from"),
               .help = Text::tr("Take a model folder's config, tokenizer and other files from this folder."),
               .value = "DIR",
               .example = Text::tr("The input's own"),
               .isInPreset = false},
              &ConvertOptions::filesFrom, showPlace, parsePlace),
        onOff({.key = "only-shrink",
               .section = Section::OutputFile,
               .label = Text::tr("Only files that shrink"),
               .help = Text::tr("Widen no tensor, and skip an input that would not become smaller.")},
              &Recipe::onlyShrinks),
        onOff({.key = "only-pickles",
               .section = Section::OutputFile,
               .label = Text::tr("Only pickles"),
               .help = Text::tr("Skip an input that holds no pickle, such as a safetensors file.")},
              &Recipe::onlyPickles),
        bound({.key = "max-shard-size",
               .section = Section::OutputFile,
               .label = Text::tr("Largest shard"),
               .help = Text::tr("Write Hugging Face shards and their index: 2GB, 500MB. In a folder it is 5GB."),
               .hint = Text::tr("With a size such as 5GB, the output is Hugging Face shards and their index."),
               .value = "SIZE",
               .example = Text::tr("Automatic")},
              &Recipe::maxShardBytes, showShardSize, parseShardSize),
        oneOf(
            {.key = "wrap",
             .section = Section::OutputFile,
             .label = Text::tr("Wrap in state_dict"),
             .help = Text::tr("Put torch output under the key state_dict; auto does for Stable Diffusion in a .ckpt."),
             .hint = Text::tr("Older programs expect the weights of a PyTorch file under the key state_dict.")},
            &Recipe::wrap,
            {{Wrap::Auto, {"auto", Text::tr("Automatic")}},
             {Wrap::StateDict, {"state_dict", Text::tr("Always")}},
             {Wrap::None, {"none", Text::tr("Never")}}}),
        bound({.key = "set-meta",
               .kind = Kind::List,
               .section = Section::OutputFile,
               .label = Text::tr("Set metadata"),
               .help = Text::tr("Set an entry of the safetensors metadata. Repeatable."),
               .hint = Text::tr("KEY=VALUE, one on each line."),
               .value = "KEY=VALUE",
               .example = example("license=mit")},
              &Recipe::setMeta, showMetadata, parseMetadata),
        texts({.key = "drop-meta",
               .section = Section::OutputFile,
               .label = Text::tr("Drop metadata"),
               .help = Text::tr("Leave out the metadata entries whose keys match. Repeatable."),
               .hint = patternsHint(),
               .value = "PATTERN",
               .example = example("ss_*")},
              &Recipe::dropMeta),
        texts({.key = "keep-meta",
               .commands = For::convert | For::average | For::split | For::scripts,
               .section = Section::OutputFile,
               .label = Text::tr("Keep private metadata"),
               .help = Text::tr("Keep the entries whose keys match, though they hold a path or a token. Repeatable."),
               .hint = patternsHint(),
               .value = "PATTERN",
               .example = example("ss_dataset_dirs")},
              &Recipe::keepMeta),
        onOff({.key = "drop-private",
               .section = Section::OutputFile,
               .label = Text::tr("Drop all that may be private"),
               .help = Text::tr("Also leave out the metadata that tells of the training data, such as its tags."),
               .hint = Text::tr("Paths and tokens are always left out. This also drops what tells of the training "
                                "data, such as its tags.")},
              &Recipe::dropPrivate),
        oneOf({.key = "device",
               .commands = For::convert | For::average | For::inspect,
               .section = Section::Work,
               .label = Text::tr("Device"),
               .help = Text::tr("Where the arithmetic is done. The results are the same."),
               .isInPreset = false},
              &ConvertOptions::device,
              {{Device::Auto, {"auto", Text::tr("Automatic")}},
               {Device::Cpu, {"cpu", Text::tr("CPU")}},
               {Device::Cuda, {"cuda", Text::tr("GPU (CUDA)")}}}),
    };
}

} // namespace

const std::vector<Option>& allOptions()
{
    static const std::vector<Option> table = [] {
        std::vector<Option> rows;
        for (const auto group : {averageRows, compareRows, pruneRows, splitRows, repairRows, mainRows, tensorRows,
                                 diffusionRows, outputRows})
            rows.append_range(group());
        return rows;
    }();
    return table;
}

} // namespace tare
