#pragma once

#include "plan/queries.h"

#include <tuple>
#include <unordered_map>
#include <unordered_set>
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
        std::string key = query.key();
        if (const auto found = kind.known.find(key); found != kind.known.end())
            return &found->second;
        if (kind.openKeys.insert(std::move(key)).second)
            kind.open.push_back(std::move(query));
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
        std::get<Kind<Query>>(m_kinds).known[query.key()] = std::move(answer);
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

    void forgetOpen() { (takeOpen<Queries>(), ...); }

private:
    template<class Query> struct Kind {
        std::unordered_map<std::string, typename Query::Answer> known;
        std::vector<Query> open;
        std::unordered_set<std::string> openKeys;
    };

    template<class Query> std::vector<Query> takeOpen()
    {
        auto& kind = std::get<Kind<Query>>(m_kinds);
        kind.openKeys = std::unordered_set<std::string>();
        return std::exchange(kind.open, {});
    }

    template<class Query, class Measure> bool answerKind(const Measure& measure)
    {
        const std::vector<Query> open = takeOpen<Query>();
        if (open.empty())
            return false;
        const std::vector<typename Query::Answer> answers = measure(open);
        bool wasWrong = false;
        for (std::size_t at = 0; at < open.size(); ++at) {
            wasWrong = wasWrong || answers[at] != typename Query::Answer{};
            learn(open[at], answers[at]);
        }
        return wasWrong;
    }

    Cost m_affordable;
    std::tuple<Kind<Queries>...> m_kinds;
};

/// What planning cannot know without reading values. The kinds are measured in this order.
using Facts =
    FactsOf<SmallValues, LowerRank, BakedChange, ValueSorts, ValuesDiffer, BestScale, WipeOut, Overflows, BlockError>;

} // namespace tare
