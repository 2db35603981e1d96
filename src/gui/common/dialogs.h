#pragma once

#include "formats/input.h"

#include <QCoreApplication>

#include <vector>

class QWidget;

namespace tare {

/// The window's dialogs. A cancelled choice is empty.
class Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)
public:
    static std::vector<Path> openFiles(QWidget* parent);
    static Path chooseFolder(QWidget* parent, const QString& title);
    /// `asksToReplace` is false where the job itself asks.
    static Path saveAs(QWidget* parent, const Path& suggestion, bool asksToReplace);
    static std::optional<std::string> askText(QWidget* parent, const QString& title, const QString& label,
                                              const std::string& text = {});

    /// For what cannot be taken back. Enter and Escape both refuse.
    static bool confirm(QWidget* parent, const QString& question, const QString& details, const QString& verb);
    /// True without asking if there are none.
    static bool confirmReplacing(QWidget* parent, const std::vector<InputFile>& files);

    static void about(QWidget* parent);
    /// Opens the system's file manager.
    static void showInFolder(const Path& path);
    static void showTrash();
};

} // namespace tare
