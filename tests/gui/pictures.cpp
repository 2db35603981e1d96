// Remakes the manual's pictures in the folder given. The models in them have random weights; see scenery.py.

#include "driver.h"
#include "gui/common/appearance.h"

#include <QApplication>
#include <QDir>

using namespace tare;

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QDir folder(QDir(QCoreApplication::arguments().value(1)).absolutePath());
    Driver user;
    user.python("from gui.scenery import make_scenery; make_scenery()");
    const auto begin = [&user](const char* page, const std::vector<const char*>& files) {
        user.openWindow();
        user.window().resize(1280, 800);
        user.goToPage(page);
        user.drop(files);
        user.settle();
    };
    const auto shoot = [&](const char* name) {
        user.settle();
        QTest::qWait(700); // for work in the background, which no widget tells of
        user.window().grab().save(folder.filePath(QString::fromUtf8(name) + QStringLiteral(".png")));
    };

    begin("Library", {"models"});
    user.select("models", "watercolor_style");
    shoot("library");
    begin("Convert", {"resnet18-last.pth", "runs/baseline/epoch_4.pth", "half.ckpt"});
    user.choose("preset", "Publish fp16");
    user.settle();
    shoot("convert");
    applyTheme(Theme::Dark);
    user.goToView("Tree");
    user.select("keys", "lr");
    user.select("keys", "layer4");
    shoot("tree");

    begin("Clean up", {"runs"});
    shoot("prune");
    begin("Split", {"net.pth", "c1.yaml", "c2.yaml", "c3.yaml"});
    shoot("split");
    begin("Repair", {"old-model.pt"});
    user.editCell("references", "models.net.Classifier", "vision.classifier.Classifier");
    shoot("repair");
    begin("Compare", {"runs/baseline/epoch_1.pth", "runs/baseline/epoch_4.pth"});
    shoot("compare");
}
