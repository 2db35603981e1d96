#pragma once

#include "inputs/runs/runs.h"
#include "inputs/sidecars.h"
#include "models/identity.h"

namespace tare {

/// What can be done about a model. Danger comes first.
enum class Remedy : std::uint8_t { Disarm, MakeSafe, DropTraining, RemoveCopy, RemoveBroken, CleanRun, Halve };

struct Offer {
    Remedy remedy = Remedy::MakeSafe;
    /// For Halve, that comes on top of the model's other offer.
    std::uint64_t saving = 0;
    /// The file that stands for the model afterwards, if there is one.
    Path result;
    /// It is not ticked at first.
    bool isDoubtful = false;
};

/// One model on disk: a file or a folder. Plain values only.
struct LibraryModel {
    enum class Safety : std::uint8_t { NoCode, Pickle, Dangerous };

    Path path;
    /// The folder that was scanned, and its own below that.
    Path root;
    Path subfolder;
    std::string name;
    /// Those of its weights.
    std::vector<InputFile> files;
    std::uint64_t bytes = 0;
    bool isFolder = false;
    bool isInRun = false;
    /// It belongs to a model's folder or to Hugging Face's cache, or is a link to somewhere else. It is never changed.
    bool isBound = false;

    /// Null if it is nothing that Tare reads.
    const Format* format = nullptr;
    Identity identity;
    /// That of most of its weights.
    std::optional<DType> precision;
    /// Of an optimizer and of copies of the weights, and of weights that are wider than fp16.
    std::uint64_t trainingBytes = 0;
    std::uint64_t wideBytes = 0;
    Safety safety = Safety::NoCode;
    std::optional<Error> danger;
    /// Why it cannot be used.
    std::optional<Error> problem;

    std::vector<Path> sidecars;
    ModelNotes notes;
    /// Hard links and symbolic ones.
    std::vector<Path> otherNames;

    /// The model that stays. It has the same bytes, or for a twin, the same weights without the pickle.
    Path duplicateOf;
    bool isTwin = false;
    /// At most one, and Halve.
    std::vector<Offer> offers;
    /// Why it must stay as it is, though it is a pickle or could shrink.
    Text obstacle;

    [[nodiscard]] bool isDamaged() const { return problem && problem->code == Error::Code::Damaged; }
    [[nodiscard]] std::uint64_t saving() const;
    /// Null if it has none of that kind.
    [[nodiscard]] const Offer* offer(Remedy remedy) const;
};

struct Library {
    std::vector<LibraryModel> models;
    /// Those that have something to clean up.
    std::vector<Run> runs;
    /// Folders that could not be read.
    std::vector<Error> problems;

    [[nodiscard]] std::uint64_t bytes() const;
};

/// The stable names that JSON reports carry.
std::string_view nameOf(Remedy remedy);
std::string_view nameOf(LibraryModel::Safety safety);
/// "Make 4 pickles safe".
Text describe(Remedy remedy, std::size_t count);
/// The one thing to know about it, in a few words. Empty if all is well.
Text stateOf(const LibraryModel& model);

} // namespace tare
