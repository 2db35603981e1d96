#include "models/danger.h"

#include "checkpoint/globals.h"

#include <algorithm>

namespace tare {

std::optional<Error> dangerIn(const Checkpoint& checkpoint)
{
    std::vector<std::string> dangerous;
    std::ranges::copy_if(checkpoint.globals, std::back_inserter(dangerous),
                         [](const std::string& name) { return riskOf(name) == GlobalRisk::Dangerous; });
    if (dangerous.empty())
        return std::nullopt;
    return Error(Error::Code::Conflict,
                 Text::tr("Its pickle names %1, which can run programs or reach files.").with(formatNames(dangerous)),
                 Text::tr("Tare ran nothing; do not load the original in Python."));
}

Remarks remarksAbout(const Checkpoint& checkpoint)
{
    Remarks remarks{.notes = checkpoint.notes};
    if (const auto danger = dangerIn(checkpoint))
        remarks.warnings.push_back(danger->explanation());
    return remarks;
}

} // namespace tare
