// From a dropped folder to a smaller and safer one.

#include "gui/library/treemap.h"
#include "gui/remembered.h"
#include "windowtest.h"

#include <QHeaderView>
#include <QRandomGenerator>
#include <QTreeView>

using namespace Qt::StringLiterals;
using namespace tare;

namespace {

class LibraryTest : public WindowTest {
    Q_OBJECT

    void dropLibrary()
    {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
        QSKIP("Only a freedesktop.org trash can be kept apart from the user's own");
#endif
        python("from support.library import *; models = make_library('models'); before = snapshot('models')");
        goToPage("Library");
        drop({"models"});
        settle();
    }

    void toggle(const char* view, const char* end) const
    {
        auto* rows = widget<QAbstractItemView>(view);
        const QModelIndexList found =
            rows->model()->match(rows->model()->index(0, 0), Qt::DisplayRole, QString::fromUtf8(end), 1,
                                 Qt::MatchContains | Qt::MatchRecursive);
        rows->setCurrentIndex(found.value(0));
        QTest::keyClick(rows, Qt::Key_Space);
    }

private Q_SLOTS:
    void oneReviewMakesTheFolderSmallerAndSaferAndAllCanBePutBack()
    {
        dropLibrary();
        click("review");
        TRY_CONTAINS(rowsOf("changes"), "checkpoints/bait.ckpt|→ bait.safetensors");
        TRY_CONTAINS(text("consequences"), "another hash");
        python("assert snapshot('models') == before");
        click("apply");
        settle();
        python("assert_tidied('models', models)");
        QVERIFY(!rowsOf("suggestions").contains(u"Disarm"_s) && rowsOf("suggestions").contains(u"Halve"_s));
        TRY_CONTAINS(text("inTrash"), "in the trash");

        for (int at = window().queue().rowCount() - 1; at >= 0; --at) {
            clickRemedy(at);
            settle();
        }
        python("assert snapshot('models') == before");
        QTRY_VERIFY(rowsOf("suggestions").contains(u"Disarm"_s));
    }

    void onlyWhatIsTickedHappens()
    {
        dropLibrary();
        toggle("suggestions", "Halve");
        toggle("suggestions", "training state");
        click("review");
        toggle("changes", "detail (1)");
        choose("disposal", "Delete");
        answer("Delete");
        click("apply");
        settle();
        python("assert snapshot('models')['checkpoints/full.ckpt'] == before['checkpoints/full.ckpt']\n"
               "assert Path('models/loras/detail (1).safetensors').exists() and not Path('../home/Trash').exists()\n"
               "assert_same(load('models/vae/plain.safetensors'), cast(models['vae'], torch.float16))");
    }

    void aFileThatChangedSinceTheScanStays()
    {
        dropLibrary();
        click("review");
        python("save(b'other', 'models/loras/detail.safetensors'); save(autoencoder(9), 'models/vae/plain.ckpt')");
        click("apply");
        settle();
        python("assert Path('models/loras/detail (1).safetensors').exists()\n"
               "assert_same(load('models/vae/plain.ckpt'), autoencoder(9))");
    }

    void searchChipsAndTreemapFilterTheRows()
    {
        dropLibrary();
        const qsizetype all = table("models").size();
        type("search", "inky STYLE");
        QCOMPARE(table("models").size(), 1);
        select("models", "ink");
        TRY_CONTAINS(text("facts"), "rank 4");
        QVERIFY(widget("tags")->accessibleName().startsWith(u"<b>ink</b>  9"_s));
        type("search", "");
        click("showAttention");
        QCOMPARE(table("models").size(), 3);
        QTest::mouseClick(widget("treemap"), Qt::LeftButton, {}, QPoint(10, 40));
        QCOMPARE(table("models").size(), 1);
        QVERIFY(table("models").first().startsWith(u"full.ckpt|Checkpoint|SD 1.x|fp32"_s));
        click("showChosen");
        QCOMPARE(table("models").size(), all);
        widget<QTreeView>("models")->header()->setSortIndicator(0, Qt::AscendingOrder);
        const auto byName = [](const QString& row) { return row.section(u'|', 0, 0).toCaseFolded(); };
        QVERIFY(!std::ranges::is_sorted(table("models"), {}, byName));
        QTRY_VERIFY(std::ranges::is_sorted(table("models"), {}, byName));
    }

    void aLoraIsChosenFromTheLibrary()
    {
        python("from support.adapters import *; base = {'fc.weight': torch.ones(8, 8)}; save(base, 'models/base.pth')\n"
               "ink, change = kohya({'lora_unet_fc': (8, 8)}); save(ink, 'models/ink.pt')");
        goToPage("Library");
        drop({"models"});
        select("models", "base.pth");
        select("models", "ink.pt", Qt::ControlModifier);
        trigger("bakeAction");
        settle();
        startAndWait();
        python("assert_close(load('models/base-ink.safetensors'), {'fc.weight': 1 + change['lora_unet_fc']})");
    }

    void verifyingFindsWhatAnIndexDoesNotShow()
    {
        python(
            "save(weights(), 'models/good.pth'); save({'w.weight': torch.tensor([float('nan')])}, 'models/nan.pth')");
        goToPage("Library");
        drop({"models"});
        settle();
        click("verifyAll");
        settle();
        TRY_CONTAINS(rowsOf("models"), "NaN");
        TRY_CONTAINS(text("showAttention"), "1");
    }

    void aFileGoesToConvertAndFoldersAreRemembered()
    {
        python("save(training(), 'models/a.pth')");
        goToPage("Library");
        drop({"models/a.pth"});
        settle();
        QCOMPARE(text("start"), u"Convert"_s);
        goToPage("Library");
        drop({"models"});
        settle();
        window().close();
        openWindow();
        goToPage("models");
        settle();
        QCOMPARE(table("models").size(), 1);
    }

    static void tilesFillTheirBoxInProportion()
    {
        QRandomGenerator random(1);
        for (int trial = 0; trial < 200; ++trial) {
            std::vector<double> sizes(random.bounded(1U, 40U));
            std::ranges::generate(sizes, [&] { return std::exp(random.bounded(12.0)); });
            std::ranges::sort(sizes, std::greater());
            const QRectF box(3, 5, 1 + random.bounded(900.0), 1 + random.bounded(300.0));
            const std::vector<QRectF> tiles = squarified(sizes, box);
            const double scale = box.width() * box.height() / std::ranges::fold_left(sizes, 0.0, std::plus());
            for (std::size_t at = 0; at < sizes.size(); ++at) {
                QVERIFY(box.adjusted(-1e-6, -1e-6, 1e-6, 1e-6).contains(tiles[at]));
                QVERIFY(std::abs((tiles[at].width() * tiles[at].height()) - (sizes[at] * scale)) < 1e-6);
                QVERIFY(std::ranges::none_of(std::span(tiles).first(at), [&](const QRectF& other) {
                    return (other & tiles[at]).width() * (other & tiles[at]).height() > 1e-6;
                }));
            }
        }
    }
};

} // namespace

QTEST_MAIN(LibraryTest)
#include "librarytest.moc"
