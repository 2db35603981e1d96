#pragma once

#include "choice/choose.h"
#include "plan/adapters/adapter.h"
#include "plan/facts.h"

namespace tare {

/// An adapter, and its part in a sum.
struct AdapterShare {
    Adapter adapter;
    double share = 1;
};

/// Throws unless all that they do is to add products of two factors, or to replace tensors, and in one dialect.
void requirePlainLoras(const std::vector<AdapterShare>& adapters, Remarks& remarks);

/// Gives the items, which are those of the last adapter, factors for the sum of all their changes. A layer whose rank
/// is then above a `rank` that is not 0 gets the best approximation of that rank. Each product needs no scale, and the
/// alphas, the config and the metadata say so. Returns the names of the items that it has seen to.
std::set<std::string> refactor(Chosen& chosen, const std::vector<AdapterShare>& adapters, std::uint64_t rank,
                               Facts& facts);

/// The adapter that the items are.
Adapter adapterAmong(const Chosen& chosen, const std::string& file, const Companions& files);

} // namespace tare
