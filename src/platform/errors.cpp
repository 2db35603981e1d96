#include "platform/errors.h"

namespace tare {
namespace {

Text remedyFor(Trouble trouble)
{
    switch (trouble) {
    case Trouble::NoSuchPath: return Text::tr("Check the path.");
    case Trouble::Denied: return Text::tr("Check the permissions, or use another folder.");
    case Trouble::NoRoom: return Text::tr("Free some space, or save to another disk.");
    case Trouble::LongName: return Text::tr("Use a shorter name.");
    case Trouble::BadName: return Text::tr("Choose another name or folder.");
    case Trouble::InUse: return Text::tr("Close the program that has it open, then try again.");
    case Trouble::Other: break;
    }
    return Text::tr("Check the disk and try again.");
}

Error systemError(const Text& cause, SystemCode code, const std::string& file)
{
    return {Error::Code::Io, cause.with(reasonFor(code)), remedyFor(troubleOf(code)), file};
}

} // namespace

Error readError(SystemCode code, const std::string& file)
{
    return systemError(Text::tr("It cannot be read: %1."), code, file);
}

Error writeError(SystemCode code, const std::string& file)
{
    return systemError(Text::tr("It cannot be written: %1."), code, file);
}

Error unwritableFolder(SystemCode code, const std::string& folder)
{
    return systemError(Text::tr("Nothing can be saved there: %1."), code, folder);
}

Error removeError(SystemCode code, const std::string& file)
{
    Error error = systemError(Text::tr("It cannot be removed: %1."), code, file);
    if (troubleOf(code) == Trouble::Denied)
        error.remedy = Text::tr("Check the permissions of its folder.");
    return error;
}

Error notRegularFile(const std::string& file)
{
    return {Error::Code::NotCheckpoint, Text::tr("It is not a regular file."),
            Text::tr("Save the checkpoint to a file first."), file};
}

Error becameShorter(const std::string& file)
{
    return {Error::Code::Changed, Text::tr("It became shorter while it was being read."),
            Text::tr("Wait until the program that writes it has finished, then try again."), file};
}

Error missingModule(const std::string& reason)
{
    return {Error::Code::Internal, Text::tr("A part of Tare could not be loaded: %1.").with(reason),
            Text::tr("Install Tare again.")};
}

} // namespace tare
