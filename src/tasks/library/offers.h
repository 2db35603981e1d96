#pragma once

#include "inputs/incominglinks.h"
#include "tasks/library/copies.h"

namespace tare {

/// Works out what can be done about each model of a library that has been listed. None of it changes anything.

/// For pickles, training state, float32 and broken downloads. It opens indexes only.
void offerReplacements(Library& library, JobControl& control);
/// For copies, twins and runs. It reads the files that may be copies.
void offerRemovals(Library& library, Digests& digests, JobControl& control);

/// The job behind Disarm, MakeSafe and DropTraining, with or without Halve.
Job replacementOf(const LibraryModel& model, bool halves, Disposal disposal, const std::shared_ptr<LinkWatch>& links);
PruneOptions libraryPruneOptions(Disposal disposal);

} // namespace tare
