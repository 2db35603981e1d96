#pragma once

#include "base/error.h"
#include "base/limits.h"

/// The errors for limits that are checked in several places.
namespace tare {

inline Error nestedTooDeeply()
{
    return pastLimit(Text::tr("It nests values more than %1 levels deep.").with(limits::nesting));
}

inline Error tooManyTensors()
{
    return pastLimit(Text::tr("It lists more than %1 tensors.").with(limits::tensors));
}

inline Error tooManyDimensions()
{
    return pastLimit(Text::tr("A tensor has more than %1 dimensions.").with(limits::dimensions));
}

inline Error pickleTooLarge()
{
    return pastLimit(Text::tr("Its pickle is larger than %1.").with(formatBytes(limits::pickleBytes)));
}

inline Error tooManyRanks()
{
    return pastLimit(Text::tr("It was saved on more than %1 ranks.").with(limits::ranks));
}

inline Error tooManyFiles()
{
    return pastLimit(Text::tr("It holds more than %1 files, or folders more than %2 deep.")
                         .with(limits::folderFiles, limits::folderDepth));
}

} // namespace tare
