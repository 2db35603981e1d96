#pragma once

#include "models/metric.h"
#include "platform/folder.h"

#include <map>
#include <set>

/// The numbered folders that trainers save: the Hugging Face Trainer's `checkpoint-N`, accelerate's `checkpoint_N`,
/// DeepSpeed's `global_stepN`, and `step-N` of PyTorch's distributed checkpoints.
namespace tare {

inline constexpr const char* trainerStateName = "trainer_state.json";

/// In the order in which a folder is emptied: what a kill leaves then holds no model, and is still known as a
/// Trainer's.
enum class TrainerFile : std::uint8_t {
    Model, ///< one file, an index, or a file of DeepSpeed's that describes the model
    ModelPart,
    Resuming, ///< the optimizer, the scheduler, random states
    Other,
    State,
    Foreign, ///< the Trainer and its libraries write no such file
};

/// `name` is the path inside the folder, with slashes.
TrainerFile trainerFileKind(const std::string& name);
bool isTrainerSubfolder(const std::string& name);

/// Also one that is half written, or half removed.
bool isTrainerFolder(const FolderEntry& entry);
/// False until its trainer has written all of it.
bool isTrainerFolderFinished(const Path& folder);

struct TrainerState {
    std::optional<double> step;
    /// The base names of the folders that it records as the best.
    std::set<std::string> bestNames;
    /// What was measured at its own step, by names such as `eval_loss`.
    std::map<std::string, double> metrics;
    /// The one among those by which the run chose its best.
    std::optional<Metric> selected;
    /// Some losses on the way there, by names such as `loss at step 20`. Another run has others.
    std::map<std::string, double> history;
};

/// Empty if the folder has no such file. Throws if that cannot be read.
TrainerState readTrainerState(const Path& folder);

} // namespace tare
