#include "base/remarks.h"

#include "base/strings.h"

#include <algorithm>

namespace tare {

void Remarks::refuse(Text cause, Text remedy, Error::Code code)
{
    refusals.emplace_back(code, std::move(cause), std::move(remedy));
}

void Remarks::add(const Remarks& other)
{
    std::ranges::copy(other.refusals, std::back_inserter(refusals));
    std::ranges::copy(other.warnings, std::back_inserter(warnings));
    std::ranges::copy(other.notes, std::back_inserter(notes));
}

void Remarks::add(const Remarks& other, const Text& frame)
{
    for (const Error& refusal : other.refusals)
        refuse(frame.with(refusal.cause), refusal.remedy, refusal.code);
    for (const Text& warning : other.warnings)
        warnings.push_back(frame.with(warning));
    for (const Text& note : other.notes)
        notes.push_back(frame.with(note));
}

std::vector<Text> Remarks::overruled() const
{
    std::vector<Text> all = warnings;
    std::ranges::transform(refusals, std::back_inserter(all), &Error::cause);
    return all;
}

Error forcibleError(const std::vector<Error>& refusals)
{
    Error error = refusals.front();
    error.canBeForced = true;
    if (refusals.size() == 1)
        return error;

    std::vector<Text> causes;
    std::vector<Text> remedies;
    for (const Error& refusal : refusals) {
        causes.push_back(refusal.cause);
        if (!std::ranges::contains(remedies, refusal.remedy.shown(), &Text::shown))
            remedies.push_back(refusal.remedy);
    }
    error.cause = Text::joined(causes);
    error.remedy = Text::joined(remedies);

    return error;
}

} // namespace tare
