#include "folders/runmarks.h"

#include "folders/textfile.h"
#include "platform/folder.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <algorithm>

using namespace Qt::StringLiterals;

namespace tare {
namespace {

constexpr int longestChain = 64;

Path endOfChain(Path path)
{
    for (int step = 0; step < longestChain && isLink(path); ++step)
        path = path.parent_path() / linkTargetOf(path);
    return path.has_filename() ? path : path.parent_path();
}

bool isSameFolder(const Path& a, const Path& b)
{
    const auto first = stampOf(a);
    const auto second = stampOf(b);
    return first && second && first->id == second->id;
}

void addName(std::set<std::string>& names, const Node* path)
{
    if (const auto text = textOf(path); text && !text->empty())
        names.insert(recordedBaseName(*text));
}

QJsonDocument stateOfTrainer(const Path& folder)
{
    // Python writes these where JSON has no word.
    static const QRegularExpression notJson(uR"(([:,\[]\s*)-?(NaN|Infinity))"_s);
    const Path path = folder / trainerState;
    QJsonDocument state =
        QJsonDocument::fromJson(QString::fromStdString(readTextFile(path)).replace(notJson, u"\\1null"_s).toUtf8());
    if (!state.isObject()) {
        throw Error(Error::Code::Damaged, Text::tr("It is not valid JSON, so the best checkpoint is unknown."),
                    Text::tr("If it is still being written, wait."), path.string());
    }
    return state;
}

std::set<std::string> bestOfTrainer(const Path& folder)
{
    const QJsonDocument state = stateOfTrainer(folder);
    std::set<std::string> names;
    if (const QString best = state[u"best_model_checkpoint"].toString(); !best.isEmpty())
        names.insert(recordedBaseName(best.toStdString()));
    if (const qint64 step = state[u"best_global_step"].toInteger(-1); step >= 0)
        names.insert("checkpoint-" + std::to_string(step));
    return names;
}

} // namespace

bool isTextPointer(const RunFile& file)
{
    return file.name() == "last_checkpoint";
}

Pointed pointedAt(const RunFile& pointer)
{
    const Path folder = pointer.path.parent_path();
    Path target = endOfChain(pointer.path);
    std::string name = target.filename().string();
    if (isTextPointer(pointer)) {
        std::string text = attempt({}, [&] { return readTextFile(pointer.path); }).value_or("").substr(0, 4096);
        text.erase(text.find_last_not_of(" \t\n") + 1).erase(0, text.find_first_not_of(" \t\n"));
        name = recordedBaseName(text);
        // On Windows, Python writes it in the local code page, and then it may be no path at all.
        const bool leadsSomewhere = attempt({}, [&] { return stampOf(folder / text).has_value(); }).value_or(false);
        target = folder / (leadsSomewhere ? text : name);
    }
    const auto stamp = name.empty() ? std::nullopt : stampOf(target);
    return {name, stamp ? std::optional(stamp->id) : std::nullopt,
            stamp && !isSameFolder(target.parent_path(), folder)};
}

bool isComplete(const RunFile& file)
{
    return !file.isFolder || stampOf(file.path / trainerState);
}

std::set<std::string> bestNamesIn(const RunFile& file)
{
    if (file.isFolder)
        return bestOfTrainer(file.path);
    const auto input = openInput(file.path);
    const Node* root = input->checkpoint.root;
    std::set<std::string> names;
    for (const auto& [key, state] : pairsOf(lookUp(root, "callbacks"))) // Lightning
        addName(names, lookUp(state, "best_model_path"));
    addName(names, lookUp(root, "checkpoint_callback_best_model_path"));
    // mmcv and mmengine; with several metrics, each has its own key.
    for (const Node* messages :
         {lookUp(lookUp(root, "meta"), "hook_msgs"), lookUp(lookUp(root, "message_hub"), "runtime_info")}) {
        for (const auto& [key, value] : pairsOf(messages)) {
            if (textOf(key).value_or("").starts_with("best_ckpt"))
                addName(names, value);
        }
    }
    return names;
}

std::map<std::string, double> trainerMetrics(const Path& folder)
{
    std::map<std::string, double> metrics;
    const QJsonDocument state = stampOf(folder / trainerState) ? stateOfTrainer(folder) : QJsonDocument();
    for (const QJsonValue entry : state[u"log_history"].toArray()) {
        const QJsonObject logged = entry[u"step"] == state[u"global_step"] ? entry.toObject() : QJsonObject();
        for (auto at = logged.begin(); at != logged.end(); ++at) {
            if (at.value().isDouble())
                metrics[at.key().toStdString()] = at.value().toDouble();
        }
    }
    return metrics;
}

bool areSubnets(const RunFile& a, const RunFile& b)
{
    if (!a.series || a.series->key != "checkpoint_/.pth")
        return false;
    const auto isSubnet = [](const RunFile& file) {
        const auto input = openInput(file.path);
        const Checkpoint& checkpoint = input->checkpoint;
        return pairsOf(checkpoint.root).size() == 2 && lookUp(checkpoint.root, "meta") &&
               std::ranges::any_of(checkpoint.tensors, [](const TensorEntry& entry) {
                   return entry.path.starts_with("state_dict/architecture.");
               });
    };
    return attempt({}, [&] { return isSubnet(a) && isSubnet(b); }).value_or(false);
}

} // namespace tare
