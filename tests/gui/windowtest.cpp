// Drives the window through its widgets. PyTorch makes the inputs and judges the outputs; see files.py.

#include "gui/convertpage.h"
#include "gui/keymodel.h"
#include "gui/mainwindow.h"
#include "gui/optionspanel.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QDropEvent>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QProcess>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>
#include <QTextDocumentFragment>
#include <QTreeView>

using namespace Qt::StringLiterals;
using namespace tare;
using State = QueueModel::State;

namespace {

class WindowTest : public QObject {
    Q_OBJECT

    static bool python(const QStringList& arguments)
    {
        return QProcess::execute(QStringLiteral(PYTHON), QStringList{QStringLiteral(FILES_SCRIPT)} + arguments) == 0;
    }

    template<class Widget> [[nodiscard]] Widget* widget(const QString& name = {}) const
    {
        return m_window->findChild<Widget*>(name);
    }
    [[nodiscard]] QueueModel& queue() const { return widget<ConvertPage>()->queue(); }
    [[nodiscard]] QString path(const QString& name) const { return m_folder->filePath(name); }
    [[nodiscard]] QStringList files() const { return QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden); }
    [[nodiscard]] State state(std::size_t row = 0) const { return queue().rows().at(row).state; }
    [[nodiscard]] QString status(int row = 0) const
    {
        return queue().index(row).data(QueueModel::StatusRole).toString();
    }

    void copyIn(const QString& name) const { QVERIFY(QFile::copy(m_inputs.filePath(name), path(name))); }

    void drop(const QString& dropped) const
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(dropped)});
        QDragEnterEvent enter(QPointF(300, 300), Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton,
                              Qt::ShiftModifier);
        QApplication::sendEvent(m_window.get(), &enter);
        QVERIFY(enter.isAccepted());
        QDropEvent event(QPointF(300, 300), Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, Qt::ShiftModifier);
        QApplication::sendEvent(m_window.get(), &event);
        QCOMPARE(event.dropAction(), Qt::CopyAction);
        QTRY_VERIFY(!queue().isReading());
    }

    void dropCopyOf(const QString& name) const
    {
        copyIn(name);
        drop(path(name));
    }

    void choose(const QString& box, const QString& start) const
    {
        auto* choices = widget<QComboBox>(box);
        QTRY_VERIFY(choices->isVisible() && choices->isEnabled());
        const int wanted = choices->findText(start, Qt::MatchStartsWith);
        QVERIFY(wanted > choices->currentIndex());
        while (choices->currentIndex() < wanted)
            QTest::keyClick(choices, Qt::Key_Down);
        QTRY_VERIFY(!queue().isReading());
    }

    void press(const QString& button) const
    {
        QTRY_VERIFY(widget<QPushButton>(button)->isEnabled());
        QTest::mouseClick(widget<QPushButton>(button), Qt::LeftButton);
    }

    void convertAll() const
    {
        press(u"start"_s);
        QTRY_VERIFY_WITH_TIMEOUT(!queue().has(State::Running), 60000);
    }

    void answerQuestion(const QString& answer) const
    {
        QTimer::singleShot(0, m_window.get(), [this, answer] {
            auto* question = widget<QMessageBox>();
            if (!question) {
                answerQuestion(answer);
                return;
            }
            for (QAbstractButton* button : question->buttons()) {
                if (button->text().remove(u'&') == answer)
                    button->click();
            }
        });
    }

    QTemporaryDir m_inputs;
    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<MainWindow> m_window;

private Q_SLOTS:
    void initTestCase()
    {
        installTranslations();
        QVERIFY(python({u"make"_s, m_inputs.path()}));
    }

    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        m_window = std::make_unique<MainWindow>();
        new QAbstractItemModelTester(&queue(), &queue());
        new QAbstractItemModelTester(widget<QTreeView>()->model(), widget<QTreeView>()->model());
        m_window->show();
    }

    void cleanup() { m_window.reset(); }

    void dropBecomesAVerifiedOutput()
    {
        dropCopyOf(u"training.pth"_s);
        choose(u"precision"_s, u"fp16"_s);
        const std::uint64_t forecast = queue().rows().front().report.outputs.front().bytes;
        QCOMPARE(files(), QStringList{u"training.pth"_s});
        convertAll();
        QCOMPARE(status(), u"Done, verified"_s);
        QCOMPARE(QFileInfo(path(u"training-fp16.safetensors"_s)).size(), static_cast<qint64>(forecast));
        QVERIFY(python({u"judge"_s, path(u"training-fp16.safetensors"_s), u"1"_s, u"float16"_s}));
    }

    void optionsChooseWeightsFormatAndFolder()
    {
        dropCopyOf(u"training.pth"_s);
        widget<OptionsPanel>()->setOutputFolder(path(u"out"_s));
        choose(u"ema"_s, u"Plain"_s);
        choose(u"format"_s, u"PyTorch"_s);
        convertAll();
        QVERIFY(python({u"judge"_s, path(u"out/training.pth"_s), u"0"_s, u"float32"_s}));
    }

    void tableShowsWhatBecomesOfEachTensor()
    {
        dropCopyOf(u"training.pth"_s);
        const QAbstractItemModel* keys = widget<QTreeView>()->model();
        QTRY_VERIFY(keys->rowCount() > 0);
        QTest::keyClicks(widget<QLineEdit>(u"filter"_s), u"0.bias"_s);
        QCOMPARE(keys->rowCount(), 2);
        QCOMPARE(keys->index(1, KeyModel::Becomes).data().toString(), u"dropped: replaced by EMA"_s);
        QCOMPARE(keys->index(0, KeyModel::Becomes).data().toString(), u"fp32, from EMA"_s);
    }

    void errorStaysInItsRowAndStopsNoOther()
    {
        copyIn(u"cut.pth"_s);
        copyIn(u"training.pth"_s);
        drop(m_folder->path());
        convertAll();
        QVERIFY2(status(0).contains(u"cut short"_s), qPrintable(status(0)));
        QCOMPARE(state(1), State::Done);
        QVERIFY(!QApplication::activeModalWidget());
    }

    void twoModelsAreOfferedAsAChoice()
    {
        dropCopyOf(u"gan.pth"_s);
        QCOMPARE(state(), State::Failed);
        choose(u"model"_s, u"D ("_s);
        convertAll();
        QVERIFY(python({u"judge"_s, path(u"gan.safetensors"_s), u"2"_s, u"float32"_s}));
    }

    void cancelLeavesNothing()
    {
        dropCopyOf(u"long.pth"_s);
        press(u"start"_s);
        QTRY_VERIFY(queue().index(0).data(QueueModel::ProgressRole).toDouble() > 0);
        press(u"cancel"_s);
        QTRY_COMPARE_WITH_TIMEOUT(state(), State::Cancelled, 60000);
        QCOMPARE(files(), QStringList{u"long.pth"_s});
    }

    void inputThatChangedSinceThePreviewFails()
    {
        dropCopyOf(u"training.pth"_s);
        QVERIFY(QFile::remove(path(u"training.pth"_s)));
        QVERIFY(QFile::copy(m_inputs.filePath(u"markup.pth"_s), path(u"training.pth"_s)));
        convertAll();
        QVERIFY2(status().contains(u"changed"_s), qPrintable(status()));
        QCOMPARE(files(), QStringList{u"training.pth"_s});
    }

    void replacingAsksFirst()
    {
        const QString output = path(u"training.safetensors"_s);
        QVERIFY(QFile(output).open(QIODevice::WriteOnly));
        dropCopyOf(u"training.pth"_s);
        QCOMPARE(state(), State::Failed);
        choose(u"existing"_s, u"Replace"_s);
        answerQuestion(u"Cancel"_s);
        convertAll();
        QCOMPARE(QFileInfo(output).size(), 0);
        answerQuestion(u"Replace"_s);
        convertAll();
        QVERIFY(QFileInfo(output).size() > 0);
    }

    void fileThatAppearedSinceThePreviewIsNotReplaced()
    {
        dropCopyOf(u"training.pth"_s);
        choose(u"existing"_s, u"Replace"_s);
        QVERIFY(QFile(path(u"training.safetensors"_s)).open(QIODevice::WriteOnly));
        convertAll();
        QCOMPARE(state(), State::Failed);
        QCOMPARE(QFileInfo(path(u"training.safetensors"_s)).size(), 0);
    }

    void nameFromAFileStaysText()
    {
        dropCopyOf(u"markup.pth"_s);
        const QAbstractItemModel* keys = widget<QTreeView>()->model();
        QTRY_COMPARE(keys->rowCount(), 1);
        const QString tip = keys->index(0, KeyModel::Key).data(Qt::ToolTipRole).toString();
        QVERIFY(QTextDocumentFragment::fromHtml(tip).toPlainText().startsWith(u"<b>bold</b>"_s));
        for (const QString& label : {u"name"_s, u"description"_s, u"outputName"_s})
            QCOMPARE(widget<QLabel>(label)->textFormat(), Qt::PlainText);
    }
};

} // namespace

QTEST_MAIN(WindowTest)
#include "windowtest.moc"
