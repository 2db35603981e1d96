#include "inputs/runs/runtraits.h"

#include "base/numbers.h"
#include "base/strings.h"
#include "checkpoint/repr.h"
#include "inputs/trainerfolder.h"
#include "jobs/stream/sha256.h"
#include "models/models.h"

#include <algorithm>
#include <format>
#include <utility>

namespace tare {
namespace {

std::string architectureOf(const Checkpoint& checkpoint, const Contents& contents)
{
    std::set<std::string> layers;
    for (const Model& model : contents.models) {
        for (const Entry& entry : model.main().entries) {
            if (entry.tensor() && !entry.tensor()->shape.empty()) // a score may lie among the weights
                layers.insert(entry.name + " " + formatShape(entry.tensor()->shape));
        }
    }
    // ZeRO-3 leaves the tensors empty, and lists their shapes.
    for (const Node* group : itemsOf(lookUp(checkpoint.root, "param_shapes"))) {
        for (const auto& [name, size] : pairsOf(group)) {
            const auto* call = size->as<Object>();
            const auto shape = call ? plainKeyText(*call->arguments) : std::nullopt;
            layers.insert(Child{name}.name() + " " + shape.value_or(""));
        }
    }
    Sha256 digest;
    digest.add(join(layers, "\n"));
    return layers.empty() ? "" : digest.finish();
}

/// Settings that change when one run is resumed, moved or merely goes on.
bool mayChangeWithinRun(std::string_view name)
{
    return std::ranges::any_of(wordsOf(name), [](const std::string& word) {
        return isOneOf(word,
                       {"resume",   "resumed",    "start",   "current", "cur",     "last", "best",      "max",
                        "total",    "epoch",      "epochs",  "step",    "steps",   "iter", "iters",     "iteration",
                        "consumed", "checkpoint", "ckpt",    "load",    "save",    "dir",  "path",      "output",
                        "out",      "log",        "logging", "url",     "addr",    "port", "host",      "device",
                        "gpu",      "gpus",       "world",   "local",   "workers", "time", "timestamp", "date",
                        "job",      "pid",        "token"});
    });
}

void addSettings(RunTraits& traits, const Node* settings)
{
    for (const auto& [key, value] : pairsOf(pairsOf(settings).empty() ? attributesOf(settings) : settings)) {
        const std::optional<std::string_view> name = textOf(key);
        const auto text =
            name && !name->starts_with('_') && !mayChangeWithinRun(*name) ? plainKeyText(*value) : std::nullopt;
        if (name && text)
            traits.constants.emplace(*name, *text);
    }
}

void addConstants(RunTraits& traits, const Node* root)
{
    // When it resumes, mmengine gives `meta` a new name, but keeps the first among its messages.
    const Node* messages = lookUp(lookUp(root, "message_hub"), "runtime_info");
    for (const Node* place : {root, messages ? messages : lookUp(root, "meta")}) {
        for (const auto& [key, value] : pairsOf(place)) {
            const std::string name = lowerCase(textOf(key).value_or(""));
            const auto namesRun = [](const std::string& word) {
                return isOneOf(word, {"fold", "kfold", "seed", "run", "trial", "experiment", "exp", "sweep", "arch",
                                      "architecture", "dataset"});
            };
            const bool isConstant =
                (std::ranges::any_of(wordsOf(name), namesRun) && !mayChangeWithinRun(name) && !value->as<double>()) ||
                isOneOf(name, {"model", "model_name", "name", "task", "split", "wandb_id"});
            const std::optional<double> number = isConstant ? numberOf(value) : std::nullopt;
            if (const auto text = isConstant ? plainKeyText(*value) : std::nullopt; text || number)
                traits.constants.emplace(name, number ? std::format("{}", *number) : text.value_or(""));
        }
    }
    for (const char* key : {"args", "hyper_parameters", "hparams", "config", "cfg", "opt", "train_args", "model_args"})
        addSettings(traits, lookUp(root, key));
}

std::optional<double> counterIn(const Node* root, std::initializer_list<const char*> names)
{
    for (const char* name : names) {
        for (const Node* place : {root, static_cast<const Node*>(lookUp(root, "meta"))}) {
            if (const std::optional<double> number = numberOf(lookUp(place, name)))
                return number;
        }
    }
    return std::nullopt;
}

void addProgress(RunTraits& traits, const Checkpoint& checkpoint, const Contents& contents)
{
    traits.epoch = counterIn(checkpoint.root, {"epoch", "current_epoch", "cur_epoch", "epoch_idx"});
    traits.step = counterIn(checkpoint.root,
                            {"global_step", "global_steps", "iter", "iteration", "iter_num", "num_updates", "step"});
    for (const std::string& path : contents.optimizerPaths) {
        traits.parts.insert("optimizer");
        const Node* optimizer = path.empty() ? checkpoint.root : findPath(*checkpoint.root, path);
        const auto states = pairsOf(lookUp(itemsOf(optimizer).empty() ? optimizer : itemAt(optimizer, 0), "state"));
        if (!states.empty() && !traits.optimizerStep)
            traits.optimizerStep = numberOf(lookUp(states.front().second, "step"));
    }
    // Plain SGD has no tensors.
    for (const auto& [key, value] : pairsOf(checkpoint.root)) {
        if (lookUp(value, "param_groups") || lookUp(itemAt(value, 0), "param_groups"))
            traits.parts.insert("optimizer");
    }
    if (std::ranges::any_of(contents.models, [](const Model& model) { return !model.emas.empty(); }))
        traits.parts.insert("ema");
}

void addSeriesTraits(RunTraits& traits, const Checkpoint& checkpoint, const RunFile& file)
{
    const Node* root = checkpoint.root;
    traits.mayBeRanked = traits.mayBeRanked || (file.series && file.series->hasMetric);

    traits.isSubnet = pairsOf(root).size() == 2 && lookUp(root, "meta") &&
                      file.series.value_or(SeriesName()).key == "checkpoint_/.pth" &&
                      std::ranges::any_of(checkpoint.tensors, [](const TensorEntry& entry) {
                          return entry.path.starts_with("state_dict/architecture.");
                      });
}

RunTraits traitsOfFile(const RunFile& file)
{
    const auto input = openInput(file.path);
    const Checkpoint& checkpoint = input->checkpoint;
    const Contents contents = findModels(checkpoint, *checkpoint.root);
    RunTraits traits{marksOf(checkpoint)};
    traits.scores = scoresOf(checkpoint);
    if (std::string architecture = architectureOf(checkpoint, contents); !architecture.empty())
        traits.architectures.insert(std::move(architecture));
    addConstants(traits, checkpoint.root);
    addProgress(traits, checkpoint, contents);
    addSeriesTraits(traits, checkpoint, file);
    if (file.series && file.series->kind == SeriesName::Kind::Paired) // what it calls an iteration is an epoch
        traits.epoch = std::exchange(traits.step, std::nullopt);
    return traits;
}

bool hasAllParts(const Path& model)
{
    const bool isIndex = model.extension() == ".json" || model.filename() == ".metadata";
    return !isIndex || std::ranges::all_of(filesOfModel(model), isThere);
}

RunTraits traitsOfFolder(const RunFile& folder)
{
    const TrainerState state = readTrainerState(folder.path);
    RunTraits traits{{.scores = scoresOf(state), .bestNames = state.bestNames}};
    traits.step = state.step;
    traits.isRemnant = true;

    for (const auto& [name, loss] : state.history)
        traits.constants.emplace(name, std::format("{}", loss));
    bool hasRank = false;
    for (const RunFile::Content& content : folder.contents) {
        const std::string name = content.path.lexically_relative(folder.path).generic_string();
        const TrainerFile kind = trainerFileKind(name);
        if (kind == TrainerFile::Resuming) {
            traits.parts.insert(std::string(lastPart(name, '/')));
        } else if (name == "training_args.bin") {
            if (const auto arguments = attempt({}, [&] { return openInput(content.path); }))
                addSettings(traits, (*arguments)->checkpoint.root);
        } else if (kind == TrainerFile::Model && hasAllParts(content.path) &&
                   !((name.contains("mp_rank_") || name.starts_with("__")) && std::exchange(hasRank, true))) {
            const auto input = openInput(name.ends_with(".metadata") ? content.path.parent_path() : content.path);
            traits.isRemnant = false;
            if (!state.step) {
                addConstants(traits, input->checkpoint.root);
                addProgress(traits, input->checkpoint, findModels(input->checkpoint, *input->checkpoint.root));
            }
            if (std::string architecture =
                    architectureOf(input->checkpoint, findModels(input->checkpoint, *input->checkpoint.root));
                !architecture.empty())
                traits.architectures.insert(std::move(architecture));
        }
    }
    return traits;
}

/// In `checkpoint_N`, a small N may number folds. It counts progress if it keeps pace with something that does.
bool keepsPace(double olderName, double laterName, std::optional<double> older, std::optional<double> later)
{
    const auto isProportional = [&](double nameShift, double shift) {
        return (*older + shift) * (laterName + nameShift) == (*later + shift) * (olderName + nameShift);
    };
    return older && later && *older < *later &&
           (*later - *older == laterName - olderName || isProportional(0, 0) || isProportional(1, 0) ||
            isProportional(0, 1) || isProportional(1, 1));
}

bool countsLess(const SeriesName& olderName, const RunTraits& older, const SeriesName& laterName,
                const RunTraits& later)
{
    constexpr std::uint64_t mostFolds = 32;
    const std::array counters{std::pair(older.epoch, later.epoch), std::pair(older.step, later.step),
                              std::pair(older.optimizerStep, later.optimizerStep)};
    const auto isKnown = [](const auto& pair) { return pair.first && pair.second; };
    if (olderName.count[2] != laterName.count[2] && laterName.count[2] <= mostFolds &&
        std::ranges::any_of(counters, isKnown)) {
        return std::ranges::any_of(counters, [&](const auto& pair) {
            return keepsPace(static_cast<double>(olderName.count[2]), static_cast<double>(laterName.count[2]),
                             pair.first, pair.second);
        });
    }
    if (isKnown(counters[2]) && older.optimizerStep > later.optimizerStep)
        return false;
    // A step may start again with each epoch.
    for (std::size_t at = 0; at < 2; ++at) {
        if (isKnown(counters[at]) && counters[at].first != counters[at].second)
            return counters[at].first < counters[at].second;
    }
    const auto standsStill = [&](std::size_t name, std::size_t counter) {
        return olderName.count[name] != laterName.count[name] && isKnown(counters[counter]);
    };
    return !standsStill(0, 0) && !standsStill(1, 1) && !standsStill(2, 1);
}

} // namespace

RunTraits traitsOf(const RunFile& file)
{
    return concerning(file.path.string(), [&] { return file.isFolder ? traitsOfFolder(file) : traitsOfFile(file); });
}

std::optional<Text> differenceInRun(const RunTraits& a, const RunTraits& b)
{
    const bool isSameNetwork =
        a.architectures == b.architectures ||
        std::ranges::any_of(a.architectures, [&](const std::string& one) { return b.architectures.contains(one); });
    if (!isSameNetwork && !a.isRemnant)
        return Text::tr("its tensors have other names or shapes");
    for (const auto& [name, value] : a.constants) {
        constexpr std::size_t mostShown = 40;
        if (const auto other = b.constants.find(name); other != b.constants.end() && other->second != value)
            return Text::tr("its %1 is %2, not %3")
                .with(name, value.substr(0, mostShown), other->second.substr(0, mostShown));
    }
    return std::nullopt;
}

std::optional<Text> doubtAboutDescent(const RunFile& older, const RunFile& later)
{
    if (std::optional<Text> difference = differenceInRun(*older.traits, *later.traits))
        return difference;
    if (!countsLess(older.series.value_or(SeriesName()), *older.traits, later.series.value_or(SeriesName()),
                    *later.traits))
        return Text::tr("the epoch or step inside it does not lead up to %1").with(later.name());
    // Lightning deletes a file as it leaves the best few, so one that is still there was another run's.
    for (const auto& [callback, names] : older.traits->rankings) {
        const auto ranking = later.traits->rankings.find(callback);
        if (names.contains(older.name()) &&
            (ranking == later.traits->rankings.end() || !ranking->second.contains(older.name())))
            return Text::tr("%1 does not list it among the files of its run").with(later.name());
    }
    return std::nullopt;
}

} // namespace tare
