// Looking inside a file, editing the recipe there, and the options.

#include "gui/common/optionsform.h"
#include "gui/convert/keysview.h"
#include "options/options.h"
#include "windowtest.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QTextDocumentFragment>
#include <QTreeView>

using namespace Qt::StringLiterals;
using namespace tare;

namespace {

class DetailsTest : public WindowTest {
    Q_OBJECT

    void chooseFromMenu(const char* menu, const QString& start) const
    {
        const auto actions = window().findChild<QMenu*>(QString::fromUtf8(menu))->actions();
        const auto found =
            std::ranges::find_if(actions, [&](const QAction* action) { return action->text().startsWith(start); });
        QVERIFY(found != actions.end());
        (*found)->trigger();
    }

private Q_SLOTS:
    void tableShowsWhatBecomesOfEachTensor()
    {
        dropTraining();
        goToView("Keys");
        type("filter", "0.BIAS");
        QTRY_COMPARE(rowsOf("keys"), u"state_dict_ema/0.bias|4|fp32|16 bytes|fp32, from EMA\n"
                                     "state_dict/module.0.bias|4|fp32|16 bytes|dropped: replaced by EMA"_s);
        type("filter", "module.[03].w*");
        QTRY_VERIFY(table("keys").value(1).startsWith(u"state_dict/module.3.weight|5×16"_s));
        QCOMPARE(table("keys").size(), 2);
    }

    void partsAndSorting()
    {
        dropTraining();
        goToView("Keys");
        select("keys", "0.bias");
        for (int step = 0; step < 3; ++step)
            QTest::keyClick(widget("parts"), Qt::Key_Right);
        QTRY_COMPARE(table("keys").size(), 18); // step and two moments for each of six parameters
        QCOMPARE(table("keys").filter(u"optimizer/"_s).size(), 18);
        widget<QTreeView>("keys")->header()->setSortIndicator(3, Qt::DescendingOrder);
        QTRY_VERIFY(table("keys").first().contains(u"4×3×3×3"_s));
        const QPoint firstInLegend(4, 3 * widget("parts")->fontMetrics().height()); // however it wraps
        QTest::mouseClick(widget("parts"), Qt::LeftButton, {}, firstInLegend);
        QTRY_COMPARE(table("keys").filter(u"state_dict/"_s).size(), 9);
        QCOMPARE(table("keys").size(), 9);
    }

    void treeShowsSizesValuesAndObjects()
    {
        python("save({'args': argparse.Namespace(lr=0.5), 'model': weights(), 'hook': Call(os.system, 'false')}, "
               "'a.pth')");
        drop({"a.pth"});
        goToView("Tree");
        TRY_CONTAINS(rowsOf("keys"), "args|argparse.Namespace(…)|||\nlr|0.5");
        TRY_CONTAINS(rowsOf("keys"), "\n3|2 tensors||340 bytes|340 bytes\nweight|5×16");
        goToView("Code");
        const QStringList riskiest = table("code").first().split(u'|');
        python("assert '" + riskiest.first().toStdString() + "' == os.name + '.system'");
        QCOMPARE(riskiest.last(), u"can run programs or reach files"_s);
    }

    void statisticsOfTheSelectedTensor()
    {
        python("save({'w': torch.tensor([-1, 0, 0, 5, float('nan')]), 'v': torch.tensor([1e6, 1e-9])}, 'a.pth')");
        drop({"a.pth"});
        goToView("Keys");
        select("keys", "w");
        TRY_CONTAINS(text("numbers"), "Range -1 to 5\nMean 1  ·  deviation 2.345\nZeros 2 of 5  ·  NaN 1  ·  inf 0");
        choose("precision", "fp16");
        settle();
        select("keys", "w");
        TRY_CONTAINS(text("numbers"), "Error in fp16");
        choose("precision", "fp8-e4m3"); // which takes no vectors
        QTRY_VERIFY(!text("numbers").contains(u"Error in"_s) && text("numbers").contains(u"Range"_s));
        TRY_CONTAINS(rowsOf("keys"), "w|5|fp32|20 bytes|fp32");
        type("filter", "nothing");
        trigger("clearAction");
        drop({"a.pth"});
        QTRY_COMPARE(table("keys").size(), 2);
    }

    void selectionEditsTheRecipeWithUndo()
    {
        dropTraining();
        goToView("Keys");
        choose("precision", "fp16");
        const auto editRow = [this](const char* name, const char* action) {
            settle();
            select("keys", name);
            trigger(action);
        };
        editRow("ema/0.weight", "dropAction");
        trigger("undoAction");
        editRow("ema/0.bias", "keepAction");
        editRow("ema/1.weight", "dropAction");
        settle();
        goToView("Tree");
        type("filter", "state_dict_ema/3");
        QTRY_COMPARE(table("keys").size(), 4);
        answer("head.");
        editRow("3", "renameAction");
        startAndWait();
        python("expected = cast(weights(1), torch.float16, but=['0.bias']); del expected['1.weight']\n"
               "assert_same(load('training-fp16.safetensors'), {k.replace('3.', 'head.'): v for k, v in "
               "expected.items()})");
    }

    void renameIntoADroppedNameIsRefused()
    {
        dropTraining();
        goToView("Keys");
        select("keys", "ema/0.bias");
        trigger("dropAction");
        settle();
        select("keys", "ema/3.bias");
        answer("0.bias");
        trigger("renameAction");
        QVERIFY(widget("message")->isVisible());
        startAndWait();
        python("assert '3.bias' in load('training.safetensors')");
    }

    void metadataIsEdited()
    {
        python("safetensors.torch.save_file(weights(), 'a.safetensors', {'dir': '/home/me/secret', 'title': 'old', "
               "'ss_tag_frequency': '{1: 2}'})");
        drop({"a.safetensors"});
        settle();
        goToView("Metadata");
        click("dropPrivate");
        settle();
        editCell("entries", "title", "new");
        click("hashes");
        python("assert sha256('a.safetensors') in '''" + [this] {
            waitUntil([this] { return text("hashList").contains(u"SHA"_s); });
            return text("hashList").toStdString();
        }() + "'''");
        startAndWait();
        python(
            "assert safetensors.safe_open('a-clean.safetensors', 'pt').metadata() == {'title': 'new', 'format': 'pt'}");
    }

    void textFromAFileStaysText()
    {
        python("save({name: torch.ones(1) for name in ['<b>bold</b>', '=1+1', ' @x', 'a,\"b\"\\n']}, 'a.pth')");
        drop({"a.pth"});
        goToView("Keys");
        select("keys", "</b>");
        const QString tip =
            widget<QTreeView>("keys")->currentIndex().siblingAtColumn(0).data(Qt::ToolTipRole).toString();
        QVERIFY(QTextDocumentFragment::fromHtml(tip).toPlainText().startsWith(u"<b>bold</b>"_s));
        for (const QLabel* label : window().findChildren<QLabel*>())
            QVERIFY2(label->textFormat() == Qt::PlainText, qPrintable(label->objectName()));
        trigger("copyAction");
        QCOMPARE(QApplication::clipboard()->text(), u"<b>bold</b>"_s);

        widget<KeysView>("keysView")->exportCsv("keys.csv");
        QTRY_VERIFY(QFile::exists(u"keys.csv"_s));
        python("rows = list(csv.DictReader(open('keys.csv', encoding='utf-8-sig', newline='')))\n"
               "assert [row['path'][:5] for row in rows] == ['<b>bo', \"'=1+1\", \"' @x\", 'a,\"b\"'], rows");
    }

    void everyOptionHasAControlOnItsPage()
    {
        std::multiset<const Option*> shown;
        for (const OptionsForm* form : window().findChildren<OptionsForm*>()) {
            for (const OptionsForm::Control& control : form->controls())
                shown.insert(control.option);
        }
        for (const Option& option : allOptions()) {
            const unsigned pages = option.commands & ~(option.withoutControl | For::scripts | For::inspect);
            QVERIFY2(std::cmp_equal(shown.count(&option), std::popcount(pages)), std::string(option.key).c_str());
        }
    }

    void invalidOptionStopsTheStart()
    {
        dropTraining();
        click("more");
        type("rename", "(=x");
        startAndWait();
        TRY_CONTAINS(text("problem"), "(");
        QCOMPARE(files(), QStringList{u"training.pth"_s});
    }

    void copiedCommandWritesTheSameBytes()
    {
#ifdef Q_OS_WIN
        QSKIP("It runs the command in a POSIX shell");
#endif
        qputenv("SHELL", "/bin/sh");
        python("save(training(), \"it's $here.pth\")");
        drop({"it's $here.pth"});
        settle();
        choose("preset", "For torch.hub");
        click("more");
        type("exclude", "1.*");
        type("rename", "^3\\.=-head.");
        startAndWait();
        trigger("commandAction");
        python("import subprocess; made = next(Path().glob('*-*.pth')); data = made.read_bytes(); made.unlink()\n"
               "subprocess.run(r'''" +
               QApplication::clipboard()->text().toStdString() +
               " ''', shell=True, check=True, cwd='/', env={'PATH': str(TARE.parent)}, capture_output=True)\n"
               "assert made.read_bytes() == data and sorted(load(made)) == ['-head.bias', '-head.weight', '0.bias', "
               "'0.weight']");
    }

    void savedPresetServesTheCommandLine()
    {
        dropTraining();
        choose("precision", "bf16");
        choose("ema", "Plain");
        answer("Mine");
        choose("preset", "Save as");
        QTRY_COMPARE(text("preset"), u"Mine"_s);
        python("tare('convert', 'training.pth', '--preset', 'mine')\n"
               "assert_same(load('training-bf16.safetensors'), cast(weights(0), torch.bfloat16))");
    }

    void optionsAndRecentFilesAreRememberedButNoPermissionToReplace()
    {
        dropTraining();
        choose("precision", "bf16");
        choose("ifExists", "Replace");
        click("more");
        type("exclude", "0.*");
        startAndWait();
        window().resize(700, 700);
        const QSize size = window().size();
        window().close();
        openWindow();
        QCOMPARE(window().size().height(), size.height());
        auto* recent = window().findChild<QMenu*>(u"recentMenu"_s);
        Q_EMIT recent->aboutToShow();
        recent->actions().first()->trigger();
        settle();
        QVERIFY(row().conversion.value_or(Conversion()).options ==
                ConvertOptions{.recipe = {.precision = DType::BFloat16}});
    }

    void settingsOfVersion1Open()
    {
        closeWindow();
        const QString folder = qEnvironmentVariable("TARE_CONFIG_DIR");
        QDir().mkpath(folder + u"/queues"_s);
        QFile::remove(folder + u"/window.ini"_s);
        QVERIFY(QFile::copy(QStringLiteral(FIXTURES "/window-1.ini"), folder + u"/window.ini"_s));
        QVERIFY(QFile::copy(QStringLiteral(FIXTURES "/queue-1.json"), folder + u"/queues/old.json"_s));
        openWindow();
        QTRY_COMPARE(window().queue().rowCount(), 1);
        const Remembered state = Remembered::load();
        QCOMPARE(state.theme, Theme::Dark);
        QCOMPARE(state.parallelJobs, 3);
        QCOMPARE(state.recentFiles, (std::vector<Path>{"/models/a.ckpt", "/models/b, c.pth"}));
        const ConvertOptions options{
            .recipe = {.choice = {.ema = EmaChoice::None, .exclude = {"head.*"}}, .precision = DType::Float16},
            .outputFolder = "/models/out"};
        QVERIFY(state.options == options);
        const Conversion restored = row().conversion.value_or(Conversion());
        QVERIFY(restored.options == options);
        QCOMPARE(restored.input.path, Path(u8"/models/run 1/läst.ckpt"));
        QCOMPARE(restored.input.subfolder, Path("run 1"));
    }

    void languageAndThemeChangeAtOnce()
    {
        python("save(saved(training())[:-4000], 'cut.pth')");
        drop({"cut.pth"});
        settle();
        chooseFromMenu("languageMenu", u"Deutsch"_s);
        QTRY_COMPARE(text("start"), u"Konvertieren"_s);
        QVERIFY2(!status().contains(u"cut short"_s), qPrintable(status()));
        chooseFromMenu("languageMenu", u"English"_s);
        TRY_CONTAINS(status(), "cut short");
        chooseFromMenu("themeMenu", u"Dark"_s);
        QTRY_VERIFY(widget("queue")->palette().base().color().lightness() < 80);
    }

    void everyControlHasAnAccessibleName()
    {
        dropTraining();
        for (QWidget* control : window().findChildren<QWidget*>()) {
            if ((control->focusPolicy() & Qt::TabFocus) == 0 || control->window() != &window() ||
                control->focusProxy() || control->parent()->inherits("QTabBar") || control->objectName() == u"pause" ||
                control->parent()->inherits("tare::Banner"))
                continue; // parts of other controls, and buttons that get their label when they appear
            const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(control);
            QVERIFY2(!face->text(QAccessible::Name).isEmpty() || !face->relations(QAccessible::Label).isEmpty(),
                     qPrintable(control->objectName()));
        }
    }

    void onlyAboutAndQuitHaveAMenuRole()
    {
        dropTraining();
        Q_EMIT window().findChild<QMenu*>(u"recentMenu"_s)->aboutToShow();
        const QMap<QString, QAction::MenuRole> roles{{u"aboutAction"_s, QAction::AboutRole},
                                                     {u"quitAction"_s, QAction::QuitRole}};
        for (const QMenu* menu : window().findChildren<QMenu*>()) {
            for (const QAction* action : menu->actions()) {
                const QAction::MenuRole role = roles.value(action->objectName(), QAction::NoRole);
                QVERIFY2(action->isSeparator() || action->menuRole() == role, qPrintable(action->text()));
            }
        }
    }

    void fitsASmallScreenInEveryLanguage()
    {
        dropTraining();
        goToView("Keys");
        select("keys", "0.bias");
        for (const char* language : {"de", "ja", "zh_CN", "en"}) {
            installTranslations(language);
            QTest::qWait(60);
            const QSize least = window().minimumSizeHint();
            QVERIFY2(least.width() <= 1024 && least.height() <= 640,
                     qPrintable(u"%1 x %2"_s.arg(least.width()).arg(least.height())));
        }
    }
};

} // namespace

QTEST_MAIN(DetailsTest)
#include "detailstest.moc"
