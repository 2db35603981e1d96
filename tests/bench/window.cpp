// Times what a user waits for in the window, and the longest stall of its event loop meanwhile.

#include "driver.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QElapsedTimer>
#include <QLabel>

#include <cstdio>
#include <print>
#include <stdexcept>

using namespace tare;

namespace {

constexpr int launches = 5;

void measure(const char* name, const std::function<void()>& step)
{
    QElapsedTimer whole;
    QElapsedTimer sinceTick;
    qint64 longestGap = 0;
    QTimer ticker;
    ticker.setTimerType(Qt::PreciseTimer);
    QObject::connect(&ticker, &QTimer::timeout, [&] { longestGap = std::max(longestGap, sinceTick.restart()); });
    whole.start();
    sinceTick.start();
    ticker.start(2);
    step();
    const qint64 time = whole.elapsed();
    QTest::qWait(300); // the painting that follows belongs to it
    std::println("| {} | {} | {} |", name, time, longestGap);
}

/// From starting a process to its painted window. The process is this program, which links all that tare-gui does.
void measureLaunch()
{
    std::vector<qint64> times;
    for (int launch = 0; launch < launches; ++launch) {
        QElapsedTimer clock;
        QProcess child;
        clock.start();
        child.start(QCoreApplication::applicationFilePath(), {QStringLiteral("--launch")});
        if (!child.waitForReadyRead())
            throw std::runtime_error("The window did not come up");
        times.push_back(clock.elapsed());
        child.waitForFinished();
    }
    std::ranges::sort(times);
    std::println("| Start, to a painted window (median of {}) | {} | |", launches, times[launches / 2]);
}

int launch()
{
    MainWindow window;
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        return 1;
    window.repaint();
    std::println("up");
    return std::fflush(stdout);
}

void measureLibrary(Driver& user)
{
    const auto scanUpTo = [&user](int rows) {
        user.drop({"library"});
        const QAbstractItemModel* models = user.widget<QAbstractItemView>("models")->model();
        Driver::waitUntil([&] { return models->rowCount() >= rows; });
    };
    const auto begin = [&user] {
        user.openWindow();
        user.goToPage("Library");
    };
    begin();
    measure("Drop 2,000 models among 50,000 files, to the first rows", [&] { scanUpTo(1); });
    measure("Stop that scan", [&] { user.click("again"); });
    user.click("again");
    QTest::qWait(500);
    measure("Quit during a scan", [&] { user.closeWindow(); });
    begin();
    measure("Drop them again, to the last row", [&] { scanUpTo(2000); });
    measure("From there to all suggestions", [&] { user.settle(); });
    measure("Search them", [&] { user.type("search", "77"); });
}

void waitForKeys(const Driver& user, int rows)
{
    user.goToView(rows == 1 ? "Tree" : "Keys");
    const QAbstractItemModel* keys = user.widget<QAbstractItemView>("keys")->model();
    Driver::waitUntil([&] { return keys->rowCount() == rows; });
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (QCoreApplication::arguments().contains(u"--launch"))
        return launch();
    Driver user;
    user.python("save({f'blocks.{n}.weight': torch.randn(1024, 1024) for n in range(1000)}, 'large.pth')\n"
                "many = {f'blocks.{n // 100}.{n % 100}.weight': torch.ones(4) for n in range(100_000)}\n"
                "save(many, 'many.pth'); safetensors.torch.save_file(many, 'many.safetensors')\n"
                "data = saved({f'blocks.{n}.weight': torch.ones(64) for n in range(200)})\n"
                "for n in range(1000): save(data, f'folder/{n}.pth')\n"
                "from bench.inputs import library; os.mkdir('library'); library(Path('library'), 1)\n"
                "os.sync()");
    std::println("| Step | Time (ms) | Longest stall (ms) |\n|---|---|---|");
    measureLaunch();
    measureLibrary(user);

    user.openWindow();
    measure("Drop a 4.2 GB file, to its table", [&] {
        user.drop({"large.pth"});
        waitForKeys(user, 1000);
    });
    user.choose("precision", "fp16");
    user.settle();
    measure("Convert it to fp16", [&] { user.startAndWait(); });
    if (user.row().state != JobState::Done)
        throw std::runtime_error(user.status().toStdString());

    user.openWindow();
    measure("Drop 1,000 files, until all are previewed", [&] {
        user.drop({"folder"});
        user.settle();
    });
    measure("Change an option of them all", [&] {
        user.choose("precision", "bf16");
        user.settle();
    });

    user.openWindow();
    measure("Drop a safetensors file of 100,000 tensors, to its table", [&] {
        user.drop({"many.safetensors"});
        waitForKeys(user, 100'000);
    });
    measure("From there to what becomes of each", [&] { user.settle(); });
    user.openWindow();
    measure("Drop as many in a pickle, to its table", [&] {
        user.drop({"many.pth"});
        waitForKeys(user, 100'000);
    });
    user.settle();
    measure("Filter them", [&] {
        user.type("filter", "*.7.weight");
        waitForKeys(user, 1000);
    });
    measure("Clear the filter, select all and go to the end", [&] {
        user.type("filter", "");
        waitForKeys(user, 100'000);
        QTest::keyClick(user.widget("keys"), Qt::Key_A, Qt::ControlModifier);
        QTest::qWait(20);
        QTest::keyClick(user.widget("keys"), Qt::Key_End);
    });
    measure("Show them as a tree", [&] { waitForKeys(user, 1); });
}
