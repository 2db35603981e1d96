#pragma once

#include "base/remarks.h"
#include "base/text.h"
#include "checkpoint/paths.h"
#include "checkpoint/tensor.h"
#include "choice/fate.h"
#include "choice/taken.h"
#include "models/component.h"
#include "models/purpose.h"
#include "plan/folder/companions.h"

#include <optional>
#include <utility>

namespace tare {

struct LedgerRow {
    SharedString path;
    Purpose purpose = Purpose::Other;
    Fate fate = Fate::NotWeights;
    std::optional<DType> dtype; ///< none for an entry that is not a tensor
    Shape shape;
    std::uint64_t bytes = 0;
    // If written:
    SharedString name;
    DType outputType = DType::Float32;
    /// If it is scaled or quantized, once that has been measured.
    std::optional<ScalingError> error;
    Component component = Component::None;
    bool isBaked = false;
    std::optional<AdapterEffect> change;
    /// Set if it is another than the input's.
    std::optional<Shape> outputShape;
};

/// A class or function that a pickle names.
struct Reference {
    std::string name;
    std::string newName; ///< empty if nothing refers to it any more
};

/// One output of a split.
struct Subnet {
    struct Layer {
        std::string name;
        std::uint64_t channels = 0;
        std::uint64_t fullChannels = 0;
    };

    std::string channelFile;
    std::uint64_t parameters = 0;
    std::vector<Layer> layers;
};

/// One input of an average.
struct Ingredient {
    std::string file;
    double ratio = 1;
    /// Its part of the result: the ratio over the sum of all.
    double share = 0;
    /// If inputs were chosen by it.
    std::optional<double> metric;
    std::string metricName;
    /// Which of its weights are taken; or else, a few words on why none are.
    Text weights;
    Text leftOut;
};

/// What a GGUF output would be at one precision.
struct PrecisionForecast {
    DType precision = DType::Float32;
    std::uint64_t bytes = 0;
    /// Relative, if the weights are normally distributed.
    double typicalError = 0;
};

/// Accounts for every entry of an input. It holds plain values only, so it outlives the file.
struct Ledger {
    /// Only a conversion chooses weights, which the next two describe.
    bool isConversion = true;
    /// Where the weights were taken from. For EMA weights inside a state dict, it ends in their keys' prefix.
    std::string weightsPath;

    Taken taken = Taken::Plain;

    /// The input's tensors in its order, then its other entries and the tensors that are added.
    std::vector<LedgerRow> rows;
    /// Only with Choice::keepsKeys: the keys of the chosen state dict as stored, each with the key whose value it gets;
    /// empty if dropped.
    std::vector<std::pair<std::string, std::string>> keySources;
    /// Its notes say what was done, beyond what the rows say.
    Remarks remarks;
    /// The files of a model's folder, if a folder is written.
    std::vector<FileRow> files;
    /// What all names start with, if that looks like a wrapper.
    std::string wrapper;

    std::vector<Reference> references;   ///< of a repair
    std::vector<Subnet> subnets;         ///< of a split
    std::vector<Ingredient> ingredients; ///< of an average
    /// Of all that LoRAs change, or that a lower rank approximates: the share that the output keeps.
    std::optional<double> changeKept;
    std::vector<PrecisionForecast> forecasts; ///< of a GGUF output
    bool isSalvage = false;
    bool hasBrokenClip = false;

    /// That of all rows that have an error, together. Nothing if none has.
    [[nodiscard]] std::optional<double> relativeError() const;
    /// One sentence on which weights were taken.
    [[nodiscard]] Text describeWeights() const { return describeTaken(taken, weightsPath); }
};

std::uint64_t outputBytesOf(const LedgerRow& row);

} // namespace tare
