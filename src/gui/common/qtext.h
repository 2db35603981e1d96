#pragma once

#include "base/numbers.h"
#include "base/strings.h"
#include "base/text.h"
#include "options/options.h"
#include "platform/file.h"

#include <QFile>
#include <QString>
#include <QStringList>

namespace tare {

/// Text from a file, made fit to show. Widgets that get it must be set to plain text.
inline QString shown(std::string_view text)
{
    return QString::fromStdString(printable(text));
}

/// Where the core names a flag, this names its control.
inline QString shown(const Text& text)
{
    return QString::fromStdString(text.worded(controlNamedBy));
}

inline QString shownBytes(std::uint64_t bytes)
{
    return shown(formatBytes(bytes));
}

/// "7.7 GB → 2.1 GB"
inline QString shownChange(std::uint64_t before, std::uint64_t after)
{
    return shownBytes(before) + QStringLiteral(" → ") + shownBytes(after);
}

/// Four digits that matter.
inline QString shownNumber(double value)
{
    return QString::number(value, 'g', 4);
}

inline QString shownName(const Path& path)
{
    return shown((path.has_filename() ? path.filename() : path).string());
}

/// Facts in a row.
inline QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(QStringLiteral("  ·  "));
}

/// A tooltip guesses whether it is markup, so make it markup that says exactly this.
inline QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : QStringLiteral("<p style='white-space: pre-wrap'>%1</p>").arg(text.toHtmlEscaped());
}

/// Without the empty ones, and without spaces around them.
inline std::vector<std::string> linesOf(const QString& text)
{
    std::vector<std::string> lines;
    for (const QString& line : text.split(u'\n')) {
        if (!line.trimmed().isEmpty())
            lines.push_back(line.trimmed().toStdString());
    }
    return lines;
}

/// With a decimal point or a decimal comma. Nothing for any other text.
inline std::optional<double> typedNumber(QString text)
{
    return finiteNumber(text.replace(u',', u'.').trimmed().toStdString());
}

/// With the system's separators, where Qt always has slashes.
inline Path toPath(const QString& name)
{
    return Path(QFile::encodeName(name).toStdString()).make_preferred();
}

inline QString fromPath(const Path& path)
{
    return QFile::decodeName(QByteArray::fromStdString(path.string()));
}

} // namespace tare
