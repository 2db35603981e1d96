#pragma once

#include "checkpoint/strings.h"
#include "checkpoint/text.h"
#include "platform/file.h"

#include <QFile>
#include <QString>

namespace tare {

/// Text from a file, made fit to show. Widgets that get it must be set to plain text.
inline QString shown(std::string_view text)
{
    return QString::fromStdString(printable(text));
}

inline QString shown(const Text& text)
{
    return QString::fromStdString(text.shown());
}

/// A tooltip guesses whether it is markup, so make it markup that says exactly this.
inline QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : QStringLiteral("<p style='white-space: pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

inline Path toPath(const QString& name)
{
    return QFile::encodeName(name).toStdString();
}

} // namespace tare
