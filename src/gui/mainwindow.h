#pragma once

#include "platform/file.h"

#include <QMainWindow>

namespace Ui {
class MainWindow;
}

namespace tare {

/// The menus, and the target of drops.
class MainWindow final : public QMainWindow {
    Q_OBJECT
public:
    MainWindow();
    ~MainWindow() override;

    void open(const std::vector<Path>& paths);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showAbout();

    std::unique_ptr<Ui::MainWindow> m_ui;
};

} // namespace tare
