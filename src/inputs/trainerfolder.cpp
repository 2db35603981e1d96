#include "inputs/trainerfolder.h"

#include "base/json.h"
#include "formats/input.h"
#include "inputs/gaps.h"
#include "inputs/textfile.h"
#include "jobs/measure/damage.h"
#include "models/peek.h"
#include "models/series.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <format>

using namespace Qt::StringLiterals;

namespace tare {
namespace {

using FileRule = std::pair<TrainerFile, QRegularExpression>;

/// From the sources of transformers, accelerate, PEFT, DeepSpeed and sentence-transformers. The first match decides.
std::vector<FileRule> trainerFileRules()
{
    const auto rule = [](TrainerFile kind, const QStringList& names) {
        return FileRule(kind, QRegularExpression::anchoredPattern(names.join(u'|')));
    };
    const QString model = uR"((\d+_[A-Z]\w+/)?(model|adapter_model|(diffusion_)?pytorch_model(_fsdp)?)(_\d+)?)"_s;
    const QString zero = uR"((global_step\d+/)?(bf16_)?(zero_pp_rank_\d+_?)?)"_s;
    return {
        rule(TrainerFile::Model, {model + uR"(\.(safetensors|bin)(\.index\.json)?)"_s, model + uR"(/\.metadata)"_s,
                                  uR"((__\d+)?\.metadata)"_s, zero + uR"(mp_rank_\d+_model_states\.pt)"_s}),
        rule(TrainerFile::ModelPart,
             {model + uR"(-\d+-of-\d+\.(safetensors|bin))"_s, model + uR"(/__\d+_\d+\.distcp)"_s,
              uR"(__\d+_\d+\.distcp)"_s, model + uR"(_rank\d+\.bin)"_s, zero + uR"(layer_\w+[-_]model_states\.pt)"_s}),
        rule(TrainerFile::Resuming,
             {uR"((rank\d+-of-\d+-)?(optimizer|scheduler|scaler|sampler)(_\d+)?(_rank\d+)?\.(pt|bin))"_s,
              uR"(custom_checkpoint_\d+\.pkl|dl_state_dict(_\d+)?\.bin)"_s,
              uR"(optimizer_\d+/(\.metadata|__\d+_\d+\.distcp)|rng_state(_\d+)?\.pth|random_states_\d+\.pkl)"_s,
              zero + uR"((expp_rank_\d+_)?mp_rank_\d+_optim_states\.pt)"_s}),
        rule(TrainerFile::Other,
             {uR"(training_args\.bin|checkpoint-is-incomplete\.txt|latest|zero_to_(fp32|torch)\.py|README\.md)"_s,
              uR"((\d+_[A-Z]\w+/)?config\.json|(generation|adapter|tokenizer|audio_tokenizer)_config\.json)"_s,
              uR"((video_)?(pre)?processor_config\.json|(additional_chat_templates/\w+|chat_template)\.(jinja|json))"_s,
              uR"((tokenizer|special_tokens_map|added_tokens|vocab|normalizer)\.json|(vocab|merges)\.txt)"_s,
              uR"((tokenizer|spiece|spm|sentencepiece(\.bpe)?)\.model|(source|target)\.spm|bpe\.codes)"_s,
              uR"((modules|config_sentence_transformers|sentence_bert_config)\.json)"_s,
              uR"((modeling|configuration|tokenization)_\w+\.py)"_s}),
        rule(TrainerFile::State, {uR"(trainer_state\.json)"_s}),
    };
}

/// Under the other names, a folder of plain weights may be a result that somebody exported.
bool isOwnOfTrainer(const FolderEntry& entry)
{
    const std::string name = entry.path.filename().string();
    return trainerFileKind(name) == TrainerFile::Resuming || name.ends_with(".distcp") ||
           name.ends_with("_model_states.pt");
}

/// The arguments name it, with or without `eval_`. Otherwise it is the one that had the best value at the best step.
std::optional<Metric> selectedMetric(const Path& folder, const OrderedJson& json,
                                     const std::map<std::string, double>& own)
{
    std::string name;
    std::optional<bool> isLow;
    if (const auto arguments = attempt({}, [&] { return openInput(folder / "training_args.bin"); })) {
        const Node* root = (*arguments)->checkpoint.root;
        name = textOf(memberOf(root, "metric_for_best_model")).value_or("");
        isLow =
            scalarOf(memberOf(root, "greater_is_better")).transform([](double isGreater) { return isGreater == 0; });
    }
    const std::optional<double> best = numberIn(json, "best_metric");
    for (const OrderedJson& entry : memberOf(json, "log_history")) {
        for (const auto& [key, value] : entry.items()) {
            const bool isBestStep = numberIn(json, "best_global_step").value_or(numberIn(entry, "step").value_or(0)) ==
                                    numberIn(entry, "step");
            if (name.empty() && best && key.starts_with("eval_") && value == *best && isBestStep)
                name = key;
        }
    }
    const auto found = own.find(name.starts_with("eval_") ? name : "eval_" + name);
    if (found == own.end())
        return std::nullopt;
    isLow = isLow ? isLow : isBetterLow(found->first);
    if (!isLow && best && found->second != *best)
        isLow = *best < found->second;
    return Metric{found->first, found->second, isLow};
}

OrderedJson parseTrainerState(const Path& path)
{
    OrderedJson state = parsedFromPython(readTextFile(path, limits::trainerStateBytes));
    if (!state.is_object()) {

        throw Error(Error::Code::Damaged, Text::tr("It is not valid JSON, so the best checkpoint is unknown."),
                    Text::tr("If it is still being written, wait."), path.string());
    }
    return state;
}

void readLog(const OrderedJson& json, TrainerState& state)
{
    constexpr std::size_t firstLosses = 32;
    const double saveSteps = std::max(numberIn(json, "save_steps").value_or(1), 1.0);
    for (const OrderedJson& entry : memberOf(json, "log_history")) {
        const double step = numberIn(entry, "step").value_or(0);
        for (const auto& [name, value] : entry.items()) {
            if (!value.is_number())
                continue;
            if (numberIn(entry, "step") == state.step)
                state.metrics[name] = value.get<double>();
            if (name.ends_with("loss") && (state.history.size() < firstLosses || std::fmod(step, saveSteps) == 0))
                state.history.emplace(std::format("{} at step {:.0f}", name, step), value.get<double>());
        }
    }
}

} // namespace

TrainerFile trainerFileKind(const std::string& name)
{
    static const std::vector<FileRule> rules = trainerFileRules();
    const QString text = QString::fromStdString(name);
    const auto rule =
        std::ranges::find_if(rules, [&](const FileRule& one) { return one.second.match(text).hasMatch(); });
    return rule == rules.end() ? TrainerFile::Foreign : rule->first;
}

bool isTrainerSubfolder(const std::string& name)
{
    static const QRegularExpression names(
        uR"(^((global_step|optimizer_|pytorch_model_fsdp_)\d+|\d+_[A-Z]\w+|additional_chat_templates)$)"_s);
    return names.match(QString::fromStdString(name)).hasMatch();
}

bool isTrainerFolder(const FolderEntry& entry)
{
    const auto series = entry.isFolder ? seriesOf(entry.path.filename().string()) : std::nullopt;
    if (!series)
        return false;
    if (series->key != "checkpoint-/")
        return isOneOf(series->key, {"checkpoint_/", "step-/", "step_/", "global_step/"}) &&
               std::ranges::any_of(entriesIfAny(entry.path), isOwnOfTrainer);
    const auto entries = attempt({}, [&] { return entriesOf(entry.path); });
    bool hasForeign = !entries;
    for (const FolderEntry& inside : entries.value_or(std::vector<FolderEntry>())) {
        const std::string name = inside.path.filename().string();
        const TrainerFile kind = trainerFileKind(name);
        if (kind != TrainerFile::Foreign && kind != TrainerFile::Other)
            return true;
        hasForeign = hasForeign || (kind == TrainerFile::Foreign && !isTrainerSubfolder(name));
    }
    return !hasForeign;
}

bool isTrainerFolderFinished(const Path& folder)
{
    const std::string name = folder.filename().string();
    const auto has = [&folder](const char* file) { return stampOf(folder / file).has_value(); };
    if (name.starts_with("checkpoint-"))
        return has(trainerStateName) && !markedUnfinished(folder);
    return !gapIn(folder) && (!name.starts_with("checkpoint") || has("random_states_0.pkl") || has(".metadata"));
}

TrainerState readTrainerState(const Path& folder)
{
    TrainerState state;
    if (!stampOf(folder / trainerStateName))
        return state;
    const OrderedJson json = parseTrainerState(folder / trainerStateName);
    state.step = numberIn(json, "global_step");
    if (const std::string best = textIn(json, "best_model_checkpoint"); !best.empty())
        state.bestNames.insert(recordedBaseName(best));
    if (const auto step = numberIn(json, "best_global_step"))
        state.bestNames.insert(std::format("checkpoint-{:.0f}", *step));

    readLog(json, state);
    state.selected = selectedMetric(folder, json, state.metrics);
    return state;
}

} // namespace tare
