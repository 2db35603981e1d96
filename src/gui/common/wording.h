#pragma once

#include "checkpoint/globals.h"
#include "gui/common/colors.h"
#include "gui/common/qtext.h"
#include "jobs/job.h"

#include <QCoreApplication>

namespace tare {

struct Note {
    QString text;
    Tone tone = Tone::Plain;

    bool operator==(const Note&) const = default;
};

constexpr Tone toneOf(GlobalRisk risk)
{
    return std::array{Tone::Muted, Tone::Plain, Tone::Error}[static_cast<std::size_t>(risk)];
}

/// Puts the core's results into the window's words. All of it is plain text.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
public:
    /// The file is named unless it is `subject`.
    static QString problem(const Error& error, const Path& subject = {});
    static Note warning(const Text& text);
    /// What went wrong, was written, and was done.
    static QList<Note> notes(const Report& report);
    /// What kind of file and model it is.
    static QString description(const Overview* overview);
    static QString shape(const Shape& shape);
    static QString timeLeft(double seconds);
};

} // namespace tare
