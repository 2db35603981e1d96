#pragma once

#include "plan/queries.h"

#include <optional>
#include <tuple>
#include <unordered_map>
#include <utility>

namespace tare {

/// The answers that a job has measured, and the queries that its planner's last run left open.
template<class... Queries> class FactsOf {
public:
    /// Queries that cost more than `affordable` are never answered, so they are not noted.
    explicit FactsOf(Cost affordable = Cost::Small) : m_affordable(affordable) {}

    void afford(Cost cost) { m_affordable = cost; }

    /// Null if it is not known yet.
    template<class Query> const Query::Answer* find(Query query)
    {
        auto& kind = std::get<Kind<Query>>(m_kinds);
        if (Query::cost > m_affordable)
            return nullptr;
        Slot<Query>& slot = kind.slots[query.key()];
        if (slot.answer)
            return &*slot.answer;
        if (!std::exchange(slot.isOpen, true)) {
            kind.open.push_back(std::move(query));
            kind.openSlots.push_back(&slot);
        }
        return nullptr;
    }

    /// The answer, or the guess.
    template<class Query> Query::Answer ask(Query query)
    {
        const auto* answer = find(std::move(query));
        return answer ? *answer : typename Query::Answer{};
    }

    template<class Query> void learn(const Query& query, Query::Answer answer)
    {
        std::get<Kind<Query>>(m_kinds).slots[query.key()].answer = std::move(answer);
    }

    /// Gives `measure` the open queries up to a cost, one kind at a time. Returns true as soon as a guess was wrong:
    /// the planner then has to run again, and asks anew for what it still needs.
    template<class Measure> bool answerOpen(Cost most, const Measure& measure)
    {
        const bool wasWrong = ((Queries::cost <= most && answerKind<Queries>(measure)) || ...);
        if (wasWrong)
            forgetOpen();
        return wasWrong;
    }

    void forgetOpen() { (forget<Queries>(), ...); }

private:
    template<class Query> struct Slot {
        std::optional<typename Query::Answer> answer;
        bool isOpen = false;
    };

    template<class Query> struct Kind {
        std::unordered_map<std::string, Slot<Query>> slots;
        std::vector<Query> open;
        /// One for each of those.
        std::vector<Slot<Query>*> openSlots;
    };

    template<class Query> void forget()
    {
        auto& kind = std::get<Kind<Query>>(m_kinds);
        for (Slot<Query>* slot : std::exchange(kind.openSlots, {}))
            slot->isOpen = false;
        kind.open = std::vector<Query>();
    }

    template<class Query, class Measure> bool answerKind(const Measure& measure)
    {
        auto& kind = std::get<Kind<Query>>(m_kinds);
        if (kind.open.empty())
            return false;
        const std::vector<typename Query::Answer> answers = measure(kind.open);
        bool wasWrong = false;
        for (std::size_t at = 0; at < answers.size(); ++at) {
            wasWrong = wasWrong || answers[at] != typename Query::Answer{};
            kind.openSlots[at]->answer = answers[at];
        }
        forget<Query>();
        return wasWrong;
    }

    Cost m_affordable;
    std::tuple<Kind<Queries>...> m_kinds;
};

/// What planning cannot know without reading values. The kinds are measured in this order.
using Facts =
    FactsOf<SmallValues, LowerRank, BakedChange, ValueSorts, ValuesDiffer, BestScale, WipeOut, Overflows, BlockError>;

} // namespace tare
