#pragma once

#include "base/error.h"

#include <vector>

namespace tare {

/// What there is to say about an input, or about a plan for it.
struct Remarks {
    /// Reasons why the output would be wrong. They stop a job, unless it is forced.
    std::vector<Error> refusals;
    /// Faults of the input that the output does not make worse.
    std::vector<Text> warnings;
    /// Nothing is wrong.
    std::vector<Text> notes;

    void refuse(Text cause, Text remedy, Error::Code code = Error::Code::Conflict);
    void add(const Remarks& other);
    /// For remarks about another file. Each fills the last placeholder of `frame`.
    void add(const Remarks& other, const Text& frame);
    /// The warnings, and the causes of the refusals: what is left of them where nothing stops.
    [[nodiscard]] std::vector<Text> overruled() const;
};

/// One error that has all the causes, and each remedy once.
Error forcibleError(const std::vector<Error>& refusals);

} // namespace tare
