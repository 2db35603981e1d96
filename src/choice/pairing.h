#pragma once

#include "choice/leaves.h"

/// Which entries of two files belong together.
namespace tare {

/// Names of A that start with `a`, and that B has with `b` in its place. One of the two may be empty.
struct PrefixChange {
    std::string a;
    std::string b;
    std::size_t count = 0;
};

struct Pairing {
    /// One of the two is null for an entry that the other file lacks.
    struct Pair {
        const Leaf* a = nullptr;
        const Leaf* b = nullptr;
    };

    std::vector<Pair> pairs;
    /// Among the names that only one file has; the most frequent first.
    std::vector<PrefixChange> prefixes;
};

/// Which list has the model's own order. A safetensors file has lost it.
enum class Order : std::uint8_t { OfA, OfB, ByName };

/// Pairs equal names; with `ignorePrefixes`, also those that differ only by a prefix.
Pairing pairLeaves(const std::vector<Leaf>& a, const std::vector<Leaf>& b, Order order, bool ignorePrefixes);

/// "a.2" comes before "a.10".
bool isNaturallyBefore(std::string_view a, std::string_view b);

} // namespace tare
