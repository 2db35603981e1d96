#pragma once

#include "choice/items.h"
#include "plan/plan.h"
#include "plan/recipe.h"

/// The metadata of a safetensors output.
namespace tare {

// The SHA-256 of the file after its header: ModelSpec's, with "0x" before it, and kohya's.
inline constexpr std::string_view modelSpecHashKey = "modelspec.hash_sha256";
inline constexpr std::string_view kohyaHashKey = "sshs_model_hash";
/// Eight digits of the hash of a sample of the file, as it would be with only trainingEntriesOf() its metadata.
inline constexpr std::string_view kohyaLegacyHashKey = "sshs_legacy_hash";

/// Where diffusers keeps the config of a LoRA.
inline constexpr const char* adapterConfigKey = "lora_adapter_metadata";

Metadata trainingEntriesOf(Metadata metadata);

/// Drops the entries that the recipe names and those that are private, and then sets its own.
Metadata editedMetadata(Metadata metadata, const Recipe& recipe, Remarks& remarks);
/// Drops the entries of a torch file that are no tensors, and hold a path or a token.
void dropPrivateItems(std::vector<Item>& items, const Recipe& recipe, Remarks& remarks);
/// By one of the patterns, or by the key itself.
bool isNamedBy(const std::vector<std::string>& patterns, const std::string& key);
bool isLeftOutAsPrivate(const std::string& key, const std::string& value, const Recipe& recipe);
void noteLeftOutAsPrivate(const std::vector<std::string>& keys, Remarks& remarks);

/// Whether it gives a LoRA another strength than a loader would assume without it.
bool scalesAdapter(const Metadata& metadata);

/// Holds a place for each hash in the output's metadata that would no longer be true, but for those `given`. Returns
/// the keys of those that it drops instead, because they are of another algorithm.
std::vector<std::string> reserveHashes(Output& output, const Checkpoint& input, const Metadata& given = {});
/// Gives up those places again.
void dropHashes(Output& output);

} // namespace tare
