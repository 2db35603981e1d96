#pragma once

#include "inputs/incominglinks.h"
#include "tasks/library/library.h"

namespace tare {

/// What is to be done to one model.
struct Change {
    /// Its place in the library.
    std::size_t model = 0;
    /// The offer, with the saving and the result of Halve too if it `halves`.
    Offer offer;
    bool halves = false;
    bool isTicked = false;
};

/// A model whose first offer is not among `remedies` is not halved either. They are in the order of the remedies.
std::vector<Change> changesFor(const Library& library, const std::set<Remedy>& remedies);

/// One piece of work for a queue. It never throws.
struct Step {
    Text title;
    Path path;
    std::function<Report(JobControl&)> work;
};

/// For the ticked changes. They have to run one at a time, in this order: a copy goes while the file that stays is
/// still as it was compared.
std::vector<Step> stepsFor(const Library& library, const std::vector<Change>& changes, Disposal disposal);

} // namespace tare
