#include "gui/common/dialogs.h"

#include "about/about.h"
#include "gui/common/forms.h"
#include "gui/common/qtext.h"
#include "platform/folder.h"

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
        QStringLiteral(
            " (*.ckpt *.pt *.pth *.tar *.bin *.safetensors *.sft *.gguf *.zip *.nemo *.json *.yaml *.yml);;") +
        tr("All files") + QStringLiteral(" (*)");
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
    QString rows;
    for (const auto& [name, version, licence] : librariesUsed()) {
        rows += QStringLiteral("<tr><td>%1&emsp;</td><td>%2&emsp;</td><td>%3</td></tr>")
                    .arg(shown(name), shown(version), shown(licence));
    }
    const QString text = QStringLiteral("<h3>Tare %1</h3><p>%2</p><table>%3</table>")
                             .arg(shown(tareVersion()),
                                  tr("Takes the packaging off a trained model. Free software under the MIT licence, "
                                     "built with these libraries:"),
                                  rows);
    QMessageBox box(QMessageBox::NoIcon, tr("About Tare"), text, QMessageBox::Close, parent);
    box.setIconPixmap(parent->windowIcon().pixmap(QSize(64, 64), parent->devicePixelRatio()));
    box.setTextInteractionFlags(Qt::TextSelectableByMouse);
    const Path documents = documentsFolder();
    const QPushButton* open =
        isFolder(documents) ? box.addButton(tr("Manual and licences"), QMessageBox::HelpRole) : nullptr;
    box.setDefaultButton(QMessageBox::Close);
    box.exec();
    if (open && box.clickedButton() == open)
        QDesktopServices::openUrl(QUrl::fromLocalFile(fromPath(documents)));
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

void Dialogs::showTrash()
{
#ifdef Q_OS_WIN
    QProcess::startDetached(QStringLiteral("explorer"), {QStringLiteral("shell:RecycleBinFolder")});
#elifdef Q_OS_MACOS
    QDesktopServices::openUrl(QUrl::fromLocalFile(QDir::home().filePath(QStringLiteral(".Trash"))));
#else
    QDesktopServices::openUrl(QUrl(QStringLiteral("trash:///")));
#endif
}

} // namespace tare
