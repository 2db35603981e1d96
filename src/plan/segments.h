#pragma once

#include "plan/plan.h"

namespace tare {

/// A tensor of a draft that needs a place.
struct Placeable {
    const Node* node = nullptr;
    DType dtype = DType::Float32;
    SharedString name;
};

/// Sparse tensors are written as their parts, and meta tensors have no data.
bool needsSegment(const Node& tensor);

/// Gives the output its segments, placements and transfers. Only elements that a tensor shows are written.
///
/// Each tensor is packed on its own, unless the format shares storage. There, tensors that share elements go on
/// sharing them, and one without gaps keeps its strides.
void placeTensors(Output& output, const std::vector<Placeable>& tensors, bool clamp);

} // namespace tare
