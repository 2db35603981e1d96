#pragma once

#include "formats/input.h"
#include "models/outline.h"
#include "models/overview.h"
#include "plan/ledger.h"

/// Arranges a file's entries for the key table. It is slow for a large file, and runs in the background.
namespace tare {

struct OpenFile {
    std::unique_ptr<const Input> input;
    Outline outline;
    /// The riskiest first.
    std::vector<std::string> globals;
};

struct KeySource {
    std::shared_ptr<const OpenFile> file;
    /// Null until the file has been previewed.
    std::shared_ptr<const Overview> overview;
    /// Null while no plan can be made.
    std::shared_ptr<const Ledger> ledger;

    bool operator==(const KeySource&) const = default;
};

enum class KeyColumn : std::uint8_t { Key, Dimensions, Type, Size, Becomes, Count };

struct KeyQuery {
    bool isTree = false;
    /// A glob if it has * ? or [, and else any part of a name, in either case; or a type, such as "fp16".
    std::string filter;
    /// As groupOf() counts them.
    std::optional<std::size_t> group;
    std::optional<KeyColumn> sortBy;
    bool isDescending = false;
};

struct KeyTree {
    struct Item {
        std::size_t parent = 0;
        int row = 0;
        /// Those that pass the filter, in order.
        std::vector<std::size_t> children;
        /// Its place in the ledger, which for a tensor is also its place in the checkpoint.
        std::optional<std::size_t> entry;
        /// Only in a tree.
        const Outline::Item* outline = nullptr;
        // Of the tensors at or under it that pass the filter.
        std::uint64_t bytes = 0;
        std::uint64_t outputBytes = 0;
        int tensors = 0;
        int written = 0;
    };

    KeySource source;
    KeyQuery query;
    /// The source's or, without one, the tensors alone.
    std::shared_ptr<const Ledger> ledger;
    /// The first is the root.
    std::vector<Item> items{Item()};

    [[nodiscard]] const LedgerRow* entryOf(const Item& item) const
    {
        return item.entry ? &ledger->rows[*item.entry] : nullptr;
    }
    [[nodiscard]] bool hasSameRows(const KeyTree& other) const;
    /// The entries at and under these items, each once, in the order shown.
    [[nodiscard]] std::vector<const LedgerRow*> entriesUnder(const std::vector<std::size_t>& tops) const;
};

KeyTree arrangeKeys(const KeySource& source, const KeyQuery& query);

/// The piece of the size bar that an entry of the ledger belongs to: its Part, or its component of the weights.
std::size_t groupOf(const Overview& overview, const LedgerRow& row, std::size_t entry);
std::size_t groupOf(Component component);

} // namespace tare
