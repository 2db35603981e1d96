// From a drop to a verified output, and the queue on the way.

#include "gui/common/dialogs.h"
#include "gui/common/qtext.h"
#include "gui/convert/convertpage.h"
#include "gui/remembered.h"
#include "windowtest.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QFileOpenEvent>
#include <QLabel>
#include <QSignalSpy>

#include <iostream>
#include <iterator>

using namespace Qt::StringLiterals;
using namespace tare;

namespace {

class QueueTest : public WindowTest {
    Q_OBJECT

    void startSlowJob()
    {
        python("save(slow(), 'slow.pth')");
        drop({"slow.pth"});
        settle();
        click("start");
        waitUntil([this] { return row().fraction() > 0; });
    }

    [[nodiscard]] QString banner() const { return widget("message")->findChild<QLabel*>()->text(); }

    /// As macOS does for a file that is opened with Tare.
    static void askToOpen(const QString& name)
    {
        QFileOpenEvent event(QDir::current().filePath(name));
        QCoreApplication::sendEvent(QCoreApplication::instance(), &event);
    }

private Q_SLOTS:
    void dropBecomesAVerifiedOutput()
    {
        dropTraining();
        choose("precision", "fp16");
        settle();
        const std::uint64_t forecast = row().outputBytes().value_or(0);
        QCOMPARE(files(), QStringList{u"training.pth"_s});
        startAndWait();
        QCOMPARE(status(), u"Done, verified"_s);
        QCOMPARE(QFileInfo(u"training-fp16.safetensors"_s).size(), static_cast<qint64>(forecast));
        python("assert_same(load('training-fp16.safetensors'), cast(weights(1), torch.float16))");
    }

    void sampleConverts()
    {
        click("sample");
        waitUntil([this] { return window().queue().rowCount() == 1; });
        startAndWait();
        python("folder = Path('" + row().report.input.parent_path().generic_string() +
               "')\n"
               "assert_same(load(folder / 'sample.safetensors'), load(folder / 'sample.pth')['state_dict_ema'])");
        closeWindow();
        python("assert not folder.exists()");
    }

    void whatIsAlreadyDoneIsNoError()
    {
        dropTraining();
        startAndWait();
        openWindow();
        drop({"training.pth"});
        settle();
        QCOMPARE(status(), u"Skipped: Already done."_s);
        choose("ema", "Plain"); // the same name and size, but other values
        settle();
        QCOMPARE(row().state, JobState::Failed);
    }

    void aFolderSaysWhatItSkipped()
    {
        python("save(weights(), 'a.pth'); save(b'notes', 'notes.txt'); save(b'\\x89HDF' + bytes(99), 'keras.h5')");
        drop({"."});
        settle();
        TRY_CONTAINS(status(1), "HDF5");
        TRY_CONTAINS(widget("passedOver")->findChild<QLabel*>()->text(), "notes.txt");
        startAndWait();
        QVERIFY2(text("totals").contains(u"written"_s) && !text("totals").contains(u"freed"_s),
                 qPrintable(text("totals")));
    }

    void deletingTheOriginalAsksAndIsNeverRemembered()
    {
        dropTraining();
        choose("replaceOriginal", "Is deleted");
        settle();
        answer("Cancel");
        startAndWait();
        QCOMPARE(files(), QStringList{u"training.pth"_s});
        answer("Delete");
        startAndWait();
        QCOMPARE(files(), QStringList{u"training.safetensors"_s});
        TRY_CONTAINS(text("totals"), "freed");
        python("save(training(), 'next.pth')");
        drop({"next.pth"});
        settle();
        QCOMPARE(text("replaceOriginal"), u"Stays"_s);
        window().close();
        QCOMPARE(Remembered::load().options.disposal, Disposal::Keep);
    }

    void optionsApplyToTheSelectedJobs()
    {
        python("save(training(0), 'a.pth'); save(training(2), 'b.pth')");
        drop({"."});
        settle();
        choose("format", "PyTorch");
        select("queue", "b.pth");
        choose("ema", "Plain");
        select("queue", "a.pth", Qt::ControlModifier);
        QTRY_COMPARE(text("ema"), QString());
        startAndWait();
        python("assert_same(load('a-clean.pth'), weights(1)); assert_same(load('b-clean.pth'), weights(2))");
    }

    void pasteTakesPaths()
    {
        python("save(training(), 'a b.pth')");
        QApplication::clipboard()->setText(u"\"%1\"\r\n"_s.arg(QDir::current().filePath(u"a b.pth"_s)));
        trigger("pasteAction");
        settle();
        QCOMPARE(row().state, JobState::Ready);
    }

    void filesFromTheSystemArriveAsOneBatch()
    {
        python("save(weights(0), 'a.pth'); save(weights(1), 'b.pth'); save(weights(2), 'c.pth')");
        const QSignalSpy batches(&window().queue(), &QueueModel::opened);
        askToOpen(u"a.pth"_s);
        QCoreApplication::processEvents();
        askToOpen(u"b.pth"_s);
        QTRY_COMPARE(table("queue"), (QStringList{u"a.pth"_s, u"b.pth"_s}));
        QCOMPARE(batches.size(), 1);
        askToOpen(u"c.pth"_s);
        QTRY_COMPARE(batches.size(), 2);
        QCOMPARE(window().findChild<QueuePanel*>()->selected(), QueueModel::Ids{row(2).id});
    }

    void filesFromTheSystemWaitForAnOpenQuestion()
    {
        python("save(weights(), 'a.pth')");
        askToOpen(u"a.pth"_s);
        QTimer::singleShot(500, this, [this] { answer("Cancel"); });
        QVERIFY(!Dialogs::confirm(&window(), u"Sure?"_s, {}, u"Yes"_s));
        QCOMPARE(window().queue().rowCount(), 0);
        QTRY_COMPARE(window().queue().rowCount(), 1);
    }

    void errorStaysInItsRowAndStopsNoOther()
    {
        python("save(saved(training())[:-4000], 'cut.pth'); save(training(), 'whole.pth')");
        drop({"."});
        settle();
        startAndWait();
        TRY_CONTAINS(status(0), "cut short");
        QCOMPARE(row(1).state, JobState::Done);

        python("save(training(4), 'cut.pth')");
        select("queue", "cut.pth");
        trigger("retryAction");
        settle();
        python("assert_same(load('cut.safetensors'), weights(5))");
    }

    void aRefusalIsOverruledOnItsRowAndOnlyOnce()
    {
        python("save({'module': weights(0), 'mp_world_size': 2}, 'rank.pth')");
        drop({"rank.pth"});
        settle();
        TRY_CONTAINS(status(), "one rank");
        clickRemedy();
        settle();
        TRY_CONTAINS(status(), "Done");
        QCOMPARE(row().report.warnings.size(), 1U);
        python("assert_same(load('rank.safetensors'), weights(0))");

        choose("precision", "fp16");
        settle();
        QVERIFY(row().canForce());
    }

    void whatLiesBesideAModelCanBeTakenAlong()
    {
        python("save({'model': weights(0), 'obs_mean': torch.ones(3)}, 'policy.pth')");
        drop({"policy.pth"});
        settle();
        TRY_CONTAINS(status(), "obs_mean");
        choose("weights", "All");
        startAndWait();
        python("assert {'obs_mean', 'model.0.weight'} <= set(load('policy.safetensors'))");
    }

    void fp8IsNotRemembered()
    {
        python("save(weights(0), 'a.pth')");
        drop({"a.pth"});
        settle();
        choose("precision", "fp8");
        settle();
        QVERIFY(row().conversion.value_or(Conversion()).options.recipe.precision.has_value());
        window().close();
        QVERIFY(!Remembered::load().options.recipe.precision.has_value());
    }

    void twoModelsAreOfferedAsAChoice()
    {
        python("save({'G': weights(0), 'D': weights(2)}, 'gan.pth')");
        drop({"gan.pth"});
        settle();
        QCOMPARE(row().state, JobState::Failed);
        QVERIFY2(!status().contains(u"--"_s), qPrintable(status()));
        choose("weights", "D (");
        startAndWait();
        python("assert_same(load('gan.safetensors'), weights(2))");
    }

    void clashShowsBeforeTheStartAndFollowsTheOrder()
    {
        python("save(weights(0), 'a.ckpt'); save(weights(1), 'a.pth')");
        drop({"."});
        settle();
        TRY_CONTAINS(status(1), "also that of");
        select("queue", "a.pth");
        trigger("upAction");
        settle();
        TRY_CONTAINS(status(1), "also that of");
        startAndWait();
        python("assert_same(load('a.safetensors'), weights(1))");
    }

    void lackOfSpaceShowsBeforeTheStart()
    {
        // Each fits, and all together do not.
        python(
            "import shutil; free = shutil.disk_usage('.').free; size = min(free // 2, 15 * 10**9)\n"
            "for n in range(2 * free // size): save({'w': torch.ones(1024).expand(size // 4096, 1024)}, f'{n}.pth')");
        drop({"."});
        settle();
        TRY_CONTAINS(text("totals"), "Not enough space");
    }

    void pauseHoldsAndCancelLeavesNothing()
    {
        startSlowJob();
        click("pause");
        QTest::qWait(500); // the pieces under way are finished
        const double fraction = row().fraction();
        QTest::qWait(200);
        QCOMPARE(row().fraction(), fraction);
        click("pause");
        QTRY_VERIFY(row().fraction() > fraction);
        trigger("cancelAction");
        settle();
        QCOMPARE(row().state, JobState::Cancelled);
        QCOMPARE(files(), QStringList{u"slow.pth"_s});
    }

    void closingDuringWorkAsks()
    {
        startSlowJob();
        click("pause");
        answer("Cancel");
        QVERIFY(!window().close());
        answer("Quit");
        QVERIFY(window().close());
        closeWindow();
        QCOMPARE(files(), QStringList{u"slow.pth"_s});
        openWindow();
        QTest::qWait(100);
        QCOMPARE(window().queue().rowCount(), 0);
    }

    void queueComesBackPausedAfterACrash()
    {
        closeWindow();
        python("save(training(), 'training.pth'); save(slow(), 'slow.pth')");
        QProcess victim;
        victim.start(QCoreApplication::applicationFilePath(), {u"--victim"_s});
        QVERIFY(victim.waitForReadyRead(60'000));
        victim.kill();
        victim.waitForFinished();
        QVERIFY(files().first().startsWith(u".tare-"_s));

        openWindow();
        TRY_CONTAINS(banner(), "2 unfinished jobs");
        QTRY_COMPARE(row(1).state, JobState::Waiting);
        QCOMPARE(files(), (QStringList{u"slow.pth"_s, u"training.pth"_s}));
        select("queue", "slow.pth");
        trigger("removeAction");
        QCOMPARE(text("pause"), u"Resume"_s);
        click("pause");
        settle();
        python("assert_same(load('training-bf16.safetensors'), cast(weights(1), torch.bfloat16))");
    }

    void inputThatChangedSinceThePreviewFails()
    {
        dropTraining();
        goToView("Keys");
        select("keys", "0.bias");
        python("save(training(3), 'training.pth')");
        startAndWait();
        TRY_CONTAINS(status(), "changed");
        QCOMPARE(files(), QStringList{u"training.pth"_s});
    }

    void replacingAsksFirst()
    {
        python("save(b'', 'training.safetensors')");
        dropTraining();
        QCOMPARE(row().state, JobState::Failed);
        choose("ifExists", "Replace");
        settle();
        answer("Cancel");
        startAndWait();
        QCOMPARE(QFileInfo(u"training.safetensors"_s).size(), 0);
        answer("Replace");
        startAndWait();
        python("assert_same(load('training.safetensors'), weights(1))");
    }

    void nothingIsReplacedThatTheQuestionDidNotCover()
    {
        dropTraining();
        choose("ifExists", "Replace");
        settle();
        python("save(b'', 'training.safetensors')");
        startAndWait();
        QCOMPARE(row().state, JobState::Failed);
        trigger("retryAction");
        settle();
        QCOMPARE(row().state, JobState::Ready);
        QCOMPARE(QFileInfo(u"training.safetensors"_s).size(), 0);
    }

    void consentCoversOnlyTheFilesThatWereShown()
    {
        python("save(b'old', 'training.safetensors')");
        dropTraining();
        choose("ifExists", "Replace");
        settle();
        python("save(b'a newer result', 'training.safetensors')");
        answer("Replace");
        startAndWait();
        QCOMPARE(row().state, JobState::Failed);
        python("assert Path('training.safetensors').read_bytes() == b'a newer result'");
    }

    void anOldSetOfShardsIsCountedWhole()
    {
        python("tare('convert', save(training(), 'training.pth'), '--max-shard-size', '500')");
        const QStringList before = files();
        drop({"training.pth"});
        settle();
        choose("ifExists", "Replace");
        click("more");
        type("maxShardSize", "5GB");
        QTRY_COMPARE(std::ssize(row().report.replaced), before.size() - 1);
        settle();
        QVERIFY(before.size() > 3);
        answer("Replace");
        startAndWait();
        QCOMPARE(files(), (QStringList{u"training.pth"_s, u"training.safetensors"_s}));
    }

    void droppingAFolderAgainKeepsOptionsAndRetryLooksAgain()
    {
        python("save(b'', 'empty.ckpt'); save(training(), 'training.pth')");
        drop({"."});
        settle();
        click("more");
        type("exclude", "1.*");
        select("queue", "empty.ckpt");
        drop({"."});
        startAndWait();
        python("assert not any(name.startswith('1.') for name in load('training.safetensors'))\n"
               "save({'w': torch.ones(2)}, 'empty.ckpt')");
        select("queue", "empty.ckpt");
        trigger("retryAction");
        settle();
        QCOMPARE(row().state, JobState::Done);
    }

    void watchedFolderConvertsEachNewCheckpoint()
    {
        python("save(training(0), 'old.pth')");
        window().findChild<ConvertPage*>()->watch(toPath(QDir::currentPath()));
        choose("precision", "fp16");
        QTest::qWait(200);
        python("save(training(2), 'new.pth')");
        waitUntil([] { return QFile::exists(u"new-fp16.safetensors"_s); });
        python("assert_same(load('new-fp16.safetensors'), cast(weights(3), torch.float16))");
        QTest::qWait(3000); // long enough for the output to pass for a new file
        QCOMPARE(table("queue"), QStringList{u"new.pth"_s});
    }

    void filesGetTheOptionsThatHoldOnceTheyAreListed()
    {
        python("save(weights(), 'folder/a.pth')");
        ConvertOptions options;
        window().queue().open({std::filesystem::absolute("folder")}, [&options] { return options; });
        options.recipe.precision = DType::BFloat16;
        settle();
        startAndWait();
        python("assert load('folder/a-bf16.safetensors')['0.weight'].dtype == torch.bfloat16");
    }
};

/// A window that is in the middle of two jobs when it says so, and waits to be killed.
int beTheVictim()
{
    MainWindow window;
    QueueModel& queue = window.queue();
    queue.open({std::filesystem::current_path()},
               [] { return ConvertOptions{.recipe = {.precision = DType::BFloat16}}; });
    Driver::waitUntil([&] { return !queue.isReading(); });
    queue.change({queue.rows()[0].id}, [](QueueRow& row) { row.state = JobState::Waiting; });
    Driver::waitUntil([&] { return queue.rows()[0].fraction() > 0; });
    window.findChild<QAction*>(u"pauseAction"_s)->trigger();
    window.findChild<ConvertPage*>()->start();
    QTest::qWait(1000); // the queue is saved a moment after each change
    std::cout << "ready" << std::flush;
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (QCoreApplication::arguments().contains(u"--victim"))
        return beTheVictim();
    QueueTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "queuetest.moc"
