#pragma once

#include "jobs/control.h"
#include "plan/queries.h"

/// Measures what planners ask: one function for each kind of query, which gives the answers in their order.
namespace tare {

std::vector<SmallValues::Answer> answer(const std::vector<SmallValues>& queries, JobControl& control);
std::vector<ValueSorts::Answer> answer(const std::vector<ValueSorts>& queries, JobControl& control);
std::vector<ValuesDiffer::Answer> answer(const std::vector<ValuesDiffer>& queries, JobControl& control);
std::vector<BestScale::Answer> answer(const std::vector<BestScale>& queries, JobControl& control);
std::vector<WipeOut::Answer> answer(const std::vector<WipeOut>& queries, JobControl& control);
std::vector<Overflows::Answer> answer(const std::vector<Overflows>& queries, JobControl& control);

std::vector<BakedChange::Answer> answer(const std::vector<BakedChange>& queries, JobControl& control);
std::vector<LowerRank::Answer> answer(const std::vector<LowerRank>& queries, JobControl& control);

std::vector<BlockError::Answer> answer(const std::vector<BlockError>& queries, JobControl& control);

} // namespace tare
