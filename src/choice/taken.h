#pragma once

#include "base/text.h"

namespace tare {

/// Which copy of a model's weights was chosen.
enum class Taken : std::uint8_t { Plain, Ema, Both };

/// One sentence on which weights were taken, and from where.
inline Text describeTaken(Taken taken, const std::string& weightsPath)
{
    if (taken == Taken::Both)
        return Text::tr("plain and EMA weights");
    if (weightsPath.empty())
        return taken == Taken::Ema ? Text::tr("EMA weights from the top level")
                                   : Text::tr("plain weights from the top level");
    return (taken == Taken::Ema ? Text::tr("EMA weights from %1") : Text::tr("plain weights from %1"))
        .with(weightsPath);
}

} // namespace tare
