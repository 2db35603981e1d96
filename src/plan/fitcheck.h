#pragma once

#include "base/remarks.h"
#include "choice/items.h"
#include "plan/facts.h"
#include "plan/recipe.h"

namespace tare {

/// Takes back the casts whose values would be too large or too small for the new type.
class FitCheck {
public:
    FitCheck(OverflowPolicy policy, Facts& facts, Remarks& remarks)
        : m_policy(policy), m_facts(facts), m_remarks(remarks)
    {
    }

    /// `values` is what would be cast: the item's tensor, or one made from it. Returns whether they fit.
    bool check(Item& item, const Tensor& values);
    /// Throws if some did not fit, and the policy is to fail.
    void finish() const;

private:
    bool canOverflow(DType from, DType to);

    OverflowPolicy m_policy;
    Facts& m_facts;
    Remarks& m_remarks;
    std::map<std::pair<DType, DType>, CastRules> m_rules;
    std::vector<std::string> m_misfits;
    std::set<std::string_view> m_narrowTypes;
};

} // namespace tare
