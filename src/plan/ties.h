#pragma once

#include "plan/items.h"
#include "plan/recipe.h"

#include <set>

namespace tare {

/// Tied weights: one tensor under several names. safetensors holds either copies, or one of them and an entry in its
/// metadata from each other name to that one, as huggingface_hub writes it.
class Ties {
public:
    /// Adds an entry for each tie that `metadata` records, so that renames and filters reach it, and drops the record.
    void restore(std::vector<Entry>& entries, Metadata& metadata);
    /// Drops the names that are not to be written, and returns the records for them.
    Metadata drop(std::vector<Item>& items, const Recipe& recipe, Remarks& remarks) const;

private:
    std::set<std::string> m_restoredKeys;
};

} // namespace tare
