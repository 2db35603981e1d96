#pragma once

#include "base/json.h"
#include "choice/choose.h"
#include "plan/convert/sharding.h"
#include "plan/facts.h"

namespace tare {

/// What `config.json` says about the weights beside it.

bool isEmbeddingName(std::string_view name);
bool isHeadName(std::string_view name);

/// Throws if it is malformed.
OrderedJson configFrom(const Companions& companions, const std::string& name);

/// With the network's dtype, tie and quantization. What it cannot put right is refused.
OrderedJson configFollowing(OrderedJson config, const Network& network, Chosen& chosen, Facts& facts);

/// For a config that was not saved with these weights.
void refuseUnfitConfig(const OrderedJson& config, const Network& network, Remarks& remarks);

/// For ranks that do not say how many they are: a lost last one only makes the tensors shorter.
void requireLastRank(const Inputs& inputs, Remarks& remarks);

} // namespace tare
