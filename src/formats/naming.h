#pragma once
#include "formats/format.h"

#include <array>

namespace tare {

struct SplitName {
    std::string stem;
    std::string extension; ///< with its dot
};

/// `.pth.tar` and `.safetensors.index.json` are one extension; `v1.5` and `model.ckpt-1000` have none.
SplitName splitName(const std::string& fileName);

/// The stem before the dash and the eight hex digits that `--hash-name` adds; nothing if it has none.
std::optional<std::string> stemBeforeHash(const std::string& stem);

/// Null unless its extension promises one that Tare writes.
const Format* formatForName(const std::filesystem::path& file);
/// Throws a usage error if the name promises another format than Tare's two.
void requireWritableFormat(const std::filesystem::path& output);
/// For a command that cannot give GGUF the keys that its programs need.
void requireNoGguf(const std::filesystem::path& output);

/// `optimizer.pt`, `rng_state_0.pth`: a file that trainers save beside the model.
bool isTrainingStateFile(std::string_view fileName);

/// What a name such as `model-00002-of-00005.safetensors` says.
struct ShardName {
    std::string whole; ///< `model.safetensors`
    std::size_t number = 0;
    std::size_t count = 0;
};

std::optional<ShardName> shardNameOf(const std::string& fileName);

/// What stands before the first dot in the names under which loaders look for weights, in the order in which they look.
inline constexpr auto weightsStems =
    std::to_array<std::string_view>({"model", "pytorch_model", "diffusion_pytorch_model", "adapter_model",
                                     "pytorch_lora_weights", "pytorch_model_fsdp"});

/// What such a name says, be it that of a file, an index or a shard.
struct WeightsName {
    std::string stem;
    std::string variant; ///< such as `fp16`
    bool isTorch = false;
    bool isIndex = false;
    bool isShard = false;
};

std::optional<WeightsName> weightsNameOf(const std::string& fileName);

} // namespace tare
