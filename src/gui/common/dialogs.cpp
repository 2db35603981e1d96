#include "gui/common/dialogs.h"

#include "gui/common/forms.h"
#include "gui/common/qtext.h"

#include <QDesktopServices>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QInputDialog>
#include <QMessageBox>
#include <QProcess>
#include <QPushButton>
#include <QUrl>

namespace tare {

std::vector<Path> Dialogs::openFiles(QWidget* parent)
{
    const QString filter =
        tr("Checkpoints and channel files") +
        QStringLiteral(" (*.ckpt *.pt *.pth *.tar *.bin *.safetensors *.sft *.json *.yaml *.yml);;") + tr("All files") +
        QStringLiteral(" (*)");
    std::vector<Path> paths;
    for (const QString& name : QFileDialog::getOpenFileNames(parent, tr("Open files"), {}, filter))
        paths.push_back(toPath(name));
    return paths;
}

Path Dialogs::chooseFolder(QWidget* parent, const QString& title)
{
    return toPath(QFileDialog::getExistingDirectory(parent, title));
}

Path Dialogs::saveAs(QWidget* parent, const Path& suggestion, bool asksToReplace)
{
    return toPath(
        QFileDialog::getSaveFileName(parent, tr("Save as"), fromPath(suggestion), {}, nullptr,
                                     asksToReplace ? QFileDialog::Options() : QFileDialog::DontConfirmOverwrite));
}

std::optional<std::string> Dialogs::askText(QWidget* parent, const QString& title, const QString& label,
                                            const std::string& text)
{
    QInputDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(label);
    dialog.setTextValue(QString::fromStdString(text));
    finishForm(&dialog);
    dialog.resize(460, dialog.sizeHint().height());
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.textValue().toStdString()) : std::nullopt;
}

bool Dialogs::confirm(QWidget* parent, const QString& question, const QString& details, const QString& verb)
{
    QMessageBox box(QMessageBox::Warning, QStringLiteral("Tare"), question + QStringLiteral("\n\n") + details,
                    QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton* yes = box.addButton(verb, QMessageBox::DestructiveRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == yes;
}

bool Dialogs::confirmReplacing(QWidget* parent, const std::vector<InputFile>& files)
{
    std::vector<std::string> names;
    names.reserve(files.size());
    for (const InputFile& file : files)
        names.push_back(file.path.filename().string());
    return files.empty() ||
           confirm(parent, tr("Replace %n existing file(s)?", nullptr, static_cast<int>(files.size())),
                   shown(formatNames(names, 8)) + QStringLiteral("\n\n") + tr("This cannot be undone."), tr("Replace"));
}

void Dialogs::about(QWidget* parent)
{
    QMessageBox::about(
        parent, tr("About Tare"),
        tr("Tare %1 takes the packaging off a trained model.\n\nFree software under the MIT licence. It uses Qt "
           "and QuaZip (LGPL), libtorch, OpenSSL, zlib, libdeflate, yaml-cpp and nlohmann/json.")
            .arg(QCoreApplication::applicationVersion()));
}

void Dialogs::showInFolder(const Path& path)
{
    const QFileInfo file(fromPath(path));
#ifdef Q_OS_WIN
    QProcess::startDetached(QStringLiteral("explorer"),
                            {QStringLiteral("/select,"), QDir::toNativeSeparators(file.absoluteFilePath())});
#elifdef Q_OS_MACOS
    QProcess::startDetached(QStringLiteral("open"), {QStringLiteral("-R"), file.absoluteFilePath()});
#else
    QDesktopServices::openUrl(QUrl::fromLocalFile(file.absolutePath()));
#endif
}

} // namespace tare
