#include "inputs/companions.h"

#include "base/globs.h"
#include "base/pastlimit.h"
#include "base/strings.h"
#include "formats/naming.h"
#include "formats/read.h"
#include "inputs/trainerfolder.h"
#include "jobs/publish/shardset.h"
#include "models/anatomy.h"
#include "models/models.h"
#include "models/series.h"
#include "models/vocabulary.h"

#include <algorithm>
#include <ranges>
#include <utility>

namespace tare {
namespace {

using ShapeCounts = std::multiset<Shape>;

/// Empty for an adapter, or for what holds no single model.
ShapeCounts shapesOfModel(const Checkpoint& checkpoint)
{
    const Contents contents = findModels(checkpoint, *checkpoint.root);
    ShapeCounts shapes;
    for (const Entry& entry :
         contents.models.size() == 1 ? contents.models.front().main().entries : std::vector<Entry>()) {
        if (isAdapterFactor(entry.name))
            return {};
        if (entry.tensor())
            shapes.insert(entry.tensor()->shape);
    }
    return shapes;
}

/// One may write a tied tensor twice, or have a few buffers more.
bool areOneNetwork(const ShapeCounts& a, const ShapeCounts& b)
{
    std::vector<Shape> common;
    std::ranges::set_intersection(a, b, std::back_inserter(common));
    const std::size_t most = std::max(a.size(), b.size());
    return common.size() > 1 && most - common.size() <= (most + 7) / 10;
}

bool isHiddenName(const std::string& name)
{
    return name.starts_with('.') || isOneOf(name, {"__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"}) ||
           isSetAsideFolder({name, false, true});
}

bool isStateFile(const std::string& name)
{
    const TrainerFile kind = trainerFileKind(name);
    return kind == TrainerFile::Resuming || kind == TrainerFile::State || (formatForName(name) && seriesOf(name)) ||
           matchesAny({"training_args.bin", "latest", "last_checkpoint", "latest_checkpointed_iteration.txt",
                       "zero_to_*.py", "checkpoint-is-incomplete.txt", "events.out.tfevents.*", "trainer_log.jsonl",
                       "*_states.pt", "*.distcp", "__[0-9]*.metadata", "optim_world_size_*", "extra_state_world_size_*",
                       "fsdp_config.json", "*optimizer.pth", "pytorch_variables.pth"},
                      name);
}

bool isStateFolder(const std::string& name)
{
    return seriesOf(name) || matchesAny({"checkpoints", "wandb", "mlruns", "lightning_logs", "optimizer_[0-9]*"}, name);
}

bool isCopyByName(const std::string& name)
{
    return matchesAny({"tf_model*.h5*", "*flax_model*.msgpack*", "rust_model.ot", "model*.onnx*",
                       "*coder_*model*.onnx*", "openvino_*.bin", "openvino_*.xml", "*.gguf", "*.tflite", "*.mlmodel",
                       "consolidated*.pth", "consolidated*.safetensors*"},
                      name);
}

Companions::File companionOf(const std::string& name, const SourcePtr& bytes)
{
    return {.bytes = bytes, .text = isSettingsFile(name) ? textOfCompanion(*bytes) : std::nullopt};
}

class CompanionLister {
public:
    CompanionLister(const Input& input, const Path& output, const Poll& poll)
        : m_input(input), m_output(stampOf(output)), m_poll(poll)
    {
    }

    Companions result;

    /// `copying` opens the files that come along. A name that is listed already stays as it is.
    void add(const Directory& top, const Opener& copying, std::set<std::string> weights = {})
    {
        m_copying = copying;
        m_weights = std::move(weights);
        list(top, "");
    }

private:
    void note(const std::string& name, FileFate fate) { result.files.emplace(name, Companions::File{fate}); }

    void list(const Directory& folder, const std::string& path)
    {
        if (std::cmp_greater(std::ranges::count(path, '/'), limits::folderDepth))
            throw tooManyFiles();
        for (const std::string& name : folder.files) {
            m_poll();
            if (result.files.size() > limits::folderFiles)
                throw tooManyFiles();
            if (!result.files.contains(path + name))
                addFile(folder, path, name);
        }
        for (const std::string& name : folder.folders) {
            const std::string inner = path + name + "/";
            if (const std::optional<FileFate> fate = fateOfFolder(folder, inner, name))
                note(inner, *fate);
            else
                list(folder.enter(name), inner);
        }
    }

    [[nodiscard]] bool holdsPart(const std::string& path) const
    {
        const std::vector<std::string>& subfolders = m_input.checkpoint.subfolders;
        return path.empty() || std::ranges::contains(subfolders, path);
    }

    /// Nothing if each of its files has a fate of its own.
    std::optional<FileFate> fateOfFolder(const Directory& above, const std::string& path, const std::string& name)
    {
        const auto own = m_weights.lower_bound(path);
        if (holdsPart(path))
            return std::nullopt;
        if (own != m_weights.end() && own->starts_with(path))
            return FileFate::Converted;
        if (isHiddenName(name))
            return FileFate::Hidden;
        if (isStateFolder(name))
            return FileFate::TrainingState;
        const auto stamp = stampOf(Path(above.name) / name);
        if (isOneOf(name, {"onnx", "openvino", "coreml"}) || (stamp && m_output && stamp->id == m_output->id))
            return FileFate::OtherCopy;

        const Directory folder = above.enter(name);
        const std::optional<FolderModel> model = modelIn(folder);
        if (model && model->parts.front().ranks)
            return FileFate::TrainingState;
        const auto isCopy = [&] {
            Checkpoint other{.name = folder.name};
            readFolderModel(*model, other, folder.open);
            return isThisModel(other);
        };
        return model && attempt({}, isCopy).value_or(false) ? std::optional(FileFate::OtherCopy) : std::nullopt;
    }

    bool isThisModel(const Checkpoint& other)
    {
        if (!m_shapes)
            m_shapes = shapesOfModel(m_input.checkpoint);
        return areOneNetwork(*m_shapes, shapesOfModel(other));
    }

    /// Beside a pipeline's subfolders, the same networks often lie in one file.
    [[nodiscard]] bool isPipelineInOneFile(const Checkpoint& other) const
    {
        const auto isDiffusion = [](const Model& model) {
            const Anatomy anatomy(model.main().entries);
            return !anatomy.isAdapter() && !anatomy.kind().empty();
        };
        return !m_input.checkpoint.subfolders.empty() &&
               std::ranges::any_of(findModels(other, *other.root).models, isDiffusion);
    }

    void addFile(const Directory& folder, const std::string& path, const std::string& name)
    {
        const std::optional<WeightsName> weights = holdsPart(path) ? weightsNameOf(name) : std::nullopt;
        if (m_weights.contains(path + name))
            note(path + name, FileFate::Converted);
        else if (isHiddenName(name))
            note(path + name, FileFate::Hidden);
        else if (isStateFile(name))
            note(path + name, FileFate::TrainingState);
        else if (isCopyByName(name) ||
                 (weights && (weights->stem != "pytorch_lora_weights" || m_input.checkpoint.subfolders.empty())))
            note(path + name, FileFate::OtherCopy);
        else
            addByContent(folder, path, name);
    }

    void addByContent(const Directory& folder, const std::string& path, const std::string& name)
    {
        Checkpoint other;
        const auto read = [&] {
            if (const SourcePtr file = folder.open(name))
                readCheckpoint(file, other);
            return !other.tensors.empty();
        };
        const bool isCheckpoint = formatForName(name) && attempt({}, read).value_or(false);
        // accelerate numbers the further networks of one training.
        if (isCheckpoint && !matchesGlob("*model_[0-9].*", name) &&
            (isThisModel(other) || isPipelineInOneFile(other))) {
            note(path + name, FileFate::OtherCopy);
            return;
        }
        const SourcePtr bytes = m_copying(path + name);
        if (!bytes) {
            result.remarks.refuse(Text::tr("%1 is a link that leads to no file.").with(path + name),
                                  Text::tr("Mend it or delete it."));
            return;
        }
        result.files[path + name] = companionOf(name, bytes);
        result.files[path + name].isCheckpoint = isCheckpoint;
    }

    const Input& m_input;
    std::optional<FileStamp> m_output;
    const Poll& m_poll;
    Opener m_copying;
    /// The paths of the files that are read as the model.
    std::set<std::string> m_weights;
    std::optional<ShapeCounts> m_shapes;
};

/// Nothing if the input has no folder to itself.
std::optional<Path> folderAround(const Input& input)
{
    const Path given = input.checkpoint.name;
    const auto hasConfig = [](const Path& folder) {
        return stampOf(folder / "config.json") || stampOf(folder / "adapter_config.json");
    };
    if (!input.model)
        return weightsNameOf(given.filename().string()) && hasConfig(given.parent_path())
                   ? std::optional(given.parent_path())
                   : std::nullopt;
    if (!input.model->parts.front().ranks || hasConfig(given))
        return input.model->ownsFolder() ? std::optional(given) : std::nullopt;
    if (hasConfig(given / "huggingface")) // verl
        return given / "huggingface";
    // The Trainer puts the ranks into a subfolder.
    return stampOf(given / ".." / trainerStateName) && hasConfig(given / "..") &&
                   given.filename().string().starts_with("global_step")
               ? given / ".."
               : given;
}

} // namespace

Companions companionsOf(const Input& input, const Path& filesFrom, const Path& output, std::vector<InputFile>& opened,
                        const Poll& poll)
{
    CompanionLister lister(input, output, poll);
    if (!filesFrom.empty()) {
        lister.add(directoryOf(filesFrom, entriesOf(filesFrom)), openerAt(filesFrom, &opened));
        std::erase_if(lister.result.files,
                      [](const auto& pair) { return !pair.second.bytes && weightsNameOf(pair.first); });
    }
    if (input.archived && input.model) {
        std::set<std::string> weights;
        for (const StoredWeights& part : input.model->parts)
            weights.insert_range(part.files);
        lister.add(input.archived->enter("."), input.archived->open, weights);
    } else if (const std::optional<Path> folder = folderAround(input)) {
        std::set<std::string> weights;
        for (const InputFile& file : input.files)
            weights.insert(
                file.path.lexically_normal().lexically_relative(folder->lexically_normal()).generic_string());
        lister.add(directoryAt(*folder), openerAt(*folder, &opened), weights);
    }
    lister.result.areBorrowed = !filesFrom.empty();
    return std::move(lister.result);
}

Companions settingsBeside(const Input& input, std::vector<InputFile>& opened)
{
    const std::optional<Path> folder = input.archived ? std::nullopt : folderAround(input);
    if (!folder && !input.archived)
        return {};
    const Opener open = folder ? openerAt(*folder, &opened) : input.archived->open;
    std::vector<std::string> names(tokenizerFileNames.begin(), tokenizerFileNames.end());
    names.insert(names.end(), {"config.json", "generation_config.json", "adapter_config.json"});
    Companions settings;
    for (const std::string& name : names) {
        if (const SourcePtr bytes = open(name))
            settings.files[name] = companionOf(name, bytes);
    }
    return settings;
}

bool isNamedAsCheckpoint(const std::string& name)
{
    return seriesOf(name) || isBestName(name) || isLatestName(name) || name == "checkpoints";
}

bool isOtherCopy(const Path& model, const Path& other)
{
    const auto compare = [&] {
        return areOneNetwork(shapesOfModel(openInput(model)->checkpoint), shapesOfModel(openInput(other)->checkpoint));
    };
    return attempt({}, compare).value_or(false);
}

} // namespace tare
