#pragma once

#include "base/remarks.h"
#include "checkpoint/checkpoint.h"
#include "choice/leaves.h"
#include "plan/adapters/peftconfig.h"
#include "plan/folder/companions.h"

namespace tare {

/// What a tensor is to its layer.
enum class AdapterPart : std::uint8_t {
    Down,
    Up,
    Mid,
    Alpha,
    UpBias,
    Magnitude,
    HadaUp1,
    HadaDown1,
    HadaCore1,
    HadaUp2,
    HadaDown2,
    HadaCore2,
    Kron1,
    KronUp1,
    KronDown1,
    Kron2,
    KronUp2,
    KronDown2,
    KronCore2,
    Diff,
    DiffBias,
    Tokens,
};

struct NamedTensor {
    std::string name;
    Tensor tensor;
};

/// An adapter's tensors for one layer of its base.
struct AdapterLayer {
    /// As the adapter names it, without what PEFT wraps around a model.
    std::string path;
    std::map<AdapterPart, NamedTensor> parts;
    /// Its factors have the vocabulary where a linear layer's have the inputs.
    bool isEmbedding = false;
    /// The first of two that PEFT has put on one module of experts.
    bool isInner = false;

    /// Null if it has none.
    [[nodiscard]] const Tensor* find(AdapterPart part) const;
    [[nodiscard]] std::vector<std::string> names() const;
};

/// A tensor that takes the place of the base's.
struct AdapterReplacement {
    /// The name of that one, in memory.
    std::string target;
    NamedTensor value;
    /// It is the copy of a whole module, so a matrix that is tied to the original does not follow.
    bool isOwnCopy = false;
};

/// A LoRA or one of its kin, in any dialect.
struct Adapter {
    enum class Dialect : std::uint8_t { Peft, Kohya, Diffusers, Other };

    std::string file;
    Dialect dialect = Dialect::Other;
    std::vector<AdapterLayer> layers;
    std::vector<AdapterReplacement> replacements;
    /// The names of the tensors that are none of those.
    std::vector<std::string> unknown;
    /// By the start of the paths that each is for. PEFT's has none.
    std::map<std::string, PeftConfig> configs;

    /// An empty one if there is none.
    [[nodiscard]] const PeftConfig& configOf(const AdapterLayer& layer) const;
    /// What the product of a layer's factors is multiplied by. `parameter` is set for experts.
    [[nodiscard]] double scaleOf(const AdapterLayer& layer, std::uint64_t rank, std::string_view parameter = {}) const;
};

inline constexpr const char* peftConfigName = "adapter_config.json";

/// `files` are those beside it.
Adapter adapterOf(const std::string& file, const std::vector<Leaf>& tensors, const Metadata& metadata,
                  const Companions& files);

/// Throws for a kind of adapter whose tensors do not say what it does. Refuses one whose strength is not known.
void requireKnownEffect(const Adapter& adapter, Remarks& remarks);

} // namespace tare
