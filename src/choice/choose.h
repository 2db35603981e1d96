#pragma once

#include "base/remarks.h"
#include "choice/choice.h"
#include "choice/items.h"
#include "choice/selection.h"
#include "models/anatomy.h"

namespace tare {

/// The tensors that a Choice takes from a checkpoint. It refers to the checkpoint's nodes.
struct Chosen {
    /// One for each of the checkpoint's tensors.
    std::vector<Purpose> purposes;
    Selection selection;
    Anatomy anatomy;
    /// Every entry of the selection, under its new name. Those that are left out have a fate that says why.
    std::vector<Item> items;
    /// The keys of the items that the file has only as a record in its metadata.
    std::set<std::string> restoredTies;
    /// The checkpoint's, without those records.
    Metadata metadata;
    /// Holds the nodes of items that are not the input's own.
    std::shared_ptr<Tree> tree = std::make_shared<Tree>();
    Remarks remarks;
    bool hasBrokenClip = false;
    /// Set if an adapter has changed the number of words, or brought a classifier with so many classes.
    std::uint64_t newVocabulary = 0;
    std::uint64_t newLabels = 0;
    /// Set if it is a PEFT adapter whose config has changed.
    std::string adapterConfig;
    /// See Ledger::changeKept.
    std::optional<double> changeKept;
};

/// `contents` is what findModels() gives, and `donors` are the files of Choice::replace.
Chosen choose(const Checkpoint& checkpoint, Contents contents, const Choice& choice,
              std::span<const Checkpoint* const> donors = {});

/// For after the last step that adds or renames items.
void requireDistinctNames(const std::vector<Item>& items);

/// For a tensor that Tare can neither read nor pass on.
Error cannotUnpack(const Item& item);

} // namespace tare
