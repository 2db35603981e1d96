// The pages beside Convert.

#include "windowtest.h"

#include "gui/common/qtext.h"

#include <QPushButton>
#include <QSlider>
#include <QSpinBox>

using namespace Qt::StringLiterals;
using namespace tare;

namespace {

class PagesTest : public WindowTest {
    Q_OBJECT

    void dropRun()
    {
        python("for epoch in range(1, 5): save({'state_dict': weights(epoch), 'optimizer': optimizer_state()}, "
               "f'runs/a/epoch_{epoch}.pth')\n"
               "save(weights(), 'runs/a/pretrained.pth')");
        goToPage("Clean up");
        drop({"runs"});
        waitUntil([this] { return table("runs").size() == 6; });
    }

    void toggle(const char* file) const
    {
        select("runs", file);
        QTest::keyClick(widget("runs"), Qt::Key_Space);
    }

private Q_SLOTS:
    void pruneTrashesWhatIsTickedAfterOneQuestion()
    {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
        QSKIP("Only a freedesktop.org trash can be kept apart from the user's own");
#endif
        dropRun();
        for (const char* file : {"epoch_2.pth", "epoch_4.pth", "pretrained.pth"}) // the last two cannot be ticked
            toggle(file);
        QCOMPARE(text("count"), u"from 2 checkpoints"_s);
        answer("Cancel");
        startAndWait();
        QCOMPARE(files("runs/a").size(), 5);
        answer("Move to trash");
        startAndWait();
        QCOMPARE(files("runs/a"), (QStringList{u"epoch_2.pth"_s, u"epoch_4.pth"_s, u"pretrained.pth"_s}));
        QCOMPARE(table("runs").filter(u"in the trash"_s).size(), 2);
        python("assert_same(load('../home/Trash/files/epoch_3.pth')['state_dict'], weights(3))");
    }

    void pruneRemembersWhatWasUnticked()
    {
        dropRun();
        toggle("epoch_2.pth");
        choose("method", "Delete");
        trigger("pauseAction");
        answer("Delete");
        click("start");
        QVERIFY(!widget("method")->isEnabled());
        trigger("pauseAction");
        settle();
        QCOMPARE(files("runs/a"), (QStringList{u"epoch_2.pth"_s, u"epoch_4.pth"_s, u"pretrained.pth"_s}));
    }

    void pruneTakesADoubtfulFileOnlyIfItIsTicked()
    {
        python("for epoch, loss in enumerate([.5, .9, .1, .7, .2, .8]): "
               "save({'model': weights(), 'val_loss': loss, 'fold': int(epoch < 2)}, f'runs/epoch_{epoch}.pth')");
        goToPage("Clean up");
        drop({"runs"});
        choose("method", "Delete");
        widget<QSpinBox>("keepBest")->stepUp();
        waitUntil([this] { return table("runs").filter(u"the best"_s).size() == 2; });
        TRY_CONTAINS(rowsOf("runs"), "its fold is 1, not 0");
        toggle("epoch_1.pth");
        answer("Delete");
        startAndWait();
        QCOMPARE(files("runs"), (QStringList{u"epoch_0.pth"_s, u"epoch_2.pth"_s, u"epoch_4.pth"_s, u"epoch_5.pth"_s}));
    }

    void pruneSlimsAndKeepsTheLast()
    {
        dropRun();
        choose("method", "Slim");
        choose("dtype", "bf16");
        widget<QSpinBox>("keepLast")->stepUp();
        answer("Slim");
        startAndWait();
        python("slim = load('runs/a/epoch_2.pth'); assert list(slim) == ['state_dict']\n"
               "assert_same(slim['state_dict'], cast(weights(2), torch.bfloat16))\n"
               "assert 'optimizer' in load('runs/a/epoch_3.pth')");
    }

    void pruneDeletesNothingIfTheLatestIsDamaged()
    {
        dropRun();
        choose("method", "Delete");
        waitUntil([this] { return rowsOf("runs").contains(u"delete"_s); });
        python("os.truncate('runs/a/epoch_4.pth', 3000)");
        answer("Delete");
        startAndWait();
        QCOMPARE(files("runs/a").size(), 5);
        QCOMPARE(row().state, JobState::Failed);
        TRY_CONTAINS(text("notes"), "is left as it is");
    }

    void splitRefusesAWrongOrderUntilItIsMended()
    {
        python("subnets = make_case()");
        goToPage("Split");
        drop({"c2.yaml", "c1.yaml", "c3.yaml"});
        drop({"net.pth"});
        TRY_CONTAINS(text("notes"), "order");
        QVERIFY(!widget("start")->isEnabled());
        select("subnets", "c1.yaml");
        click("up");
        TRY_CONTAINS(rowsOf("layers"), "fc|7|5|2|3");
        type("outputDir", "nets");
        startAndWait();
        python("assert_subnets(subnets, 'nets')");
        TRY_CONTAINS(text("notes"), "Saved and verified");
    }

    void aWrapperIsRemovedWithOneClickAndTheFolderLoads()
    {
        python("from support.hub import *; model_folder('base', 1); state = llama().state_dict(); save({'state_dict': "
               "prefixed('net.', state)}, 'last.ckpt')");
        drop({"last.ckpt"});
        settle();
        click("more");
        type("filesFrom", "base");
        TRY_CONTAINS(status(), "net.");
        QTest::mouseClick(widget("wrapper")->findChild<QPushButton*>(), Qt::LeftButton);
        TRY_CONTAINS(status(), "Ready");
        startAndWait();
        python("assert_loads_as('last', state)");
    }

    void theLastFoldersOfARunAreAveragedIntoAFolder()
    {
        python("from support.hub import *; model_folder('run'); a, b, c = (model_folder(f'run/checkpoint-{n}', n) for "
               "n in (8, 9, 10))");
        goToPage("Merge");
        drop({"run"});
        type("last", "2");
        TRY_CONTAINS(rowsOf("inputs"), "not among the last");
        startAndWait();
        python("assert_loads_as('run/average', {n: (b[n].double() + c[n].double()) / 2 for n in b})");
    }

    void aModelInAnArchiveIsChosenFromTheList()
    {
        python("import zipfile; z = zipfile.ZipFile('two.zip', 'w'); z.writestr('a.pth', saved(weights(1))); "
               "z.writestr('b.pth', saved({'model': weights(2), 'x': torch.ones(1, dtype=torch.long)})); z.close()");
        drop({"two.zip"});
        TRY_CONTAINS(status(), "several models");
        choose("weights", "b.pth");
        goToView("Keys");
        TRY_CONTAINS(rowsOf("keys"), "model/0.weight");
        startAndWait();
        python("assert_same(load('two.safetensors'), weights(2))");
    }

    void splitFindsTheChannelFiles()
    {
        python("subnets = make_case(); Path('config.py').write_text(f'algorithm = dict(channel_cfg={FILES})')");
        goToPage("Split");
        drop({"net.pth", "config.py"});
        startAndWait();
        QCOMPARE(table("subnets").size(), 3);
        python("assert_subnets(subnets)");
    }

    void repairRenamesAReference()
    {
        python("save({'args': argparse.Namespace(lr=1), 'model': weights(), 'junk': 1}, 'old.pth')");
        goToPage("Repair");
        drop({"old.pth"});
        TRY_CONTAINS(text("notes"), "No known repair");
        editCell("references", "argparse.Namespace", "not a name");
        TRY_CONTAINS(text("notes"), "not a Python name");
        click("reset");
        answer("settings");
        click("moveModule");
        TRY_CONTAINS(rowsOf("references"), "argparse.Namespace|settings.Namespace");
        editCell("references", "argparse.Namespace", "types.SimpleNamespace");
        type("drop", "junk");
        startAndWait();
        python("import types; new = torch.load('old-new.pth', weights_only=False)\n"
               "assert list(new) == ['args', 'model'] and new['args'] == types.SimpleNamespace(lr=1)\n"
               "assert_same(new['model'], weights())");
    }

    void compareShowsTheChangedLayer()
    {
        python("save(weights(), 'a.pth'); b = weights(); b['3.bias'] = b['3.bias'] + 0.5; del b['0.bias']\n"
               "safetensors.torch.save_file(b, 'b.safetensors')");
        goToPage("Compare");
        drop({"a.pth"});
        drop({"b.safetensors"});
        settle();
        QCOMPARE(table("rows").size(), 9);
        TRY_CONTAINS(text("chartTitle"), "in 3");
        click("onlyDifferences");
        QCOMPARE(table("rows").size(), 2);
        TRY_CONTAINS(rowsOf("rows"), "0.bias|4 fp32|missing|||\n3.bias|5 fp32|fp32|0.5|");
        type("tolerance", "0,6");
        type("exclude", "0.*");
        startAndWait();
        QCOMPARE(status(1), u"They are the same"_s);
    }

    void averageWithRatios()
    {
        python("for seed in range(3): save(weights(seed), f'in/{seed}.pth')");
        goToPage("Merge");
        drop({"in"});
        select("inputs", "2.pth");
        click("remove");
        editCell("inputs", "1.pth", "3");
        TRY_CONTAINS(rowsOf("inputs"), "1.pth||3|75.0%");
        startAndWait();
        python("a, b = weights(0), weights(1)\n"
               "assert_same(load('in/average.safetensors'), {k: ((a[k].double() + 3 * v.double()) / 4).float() if "
               "v.is_floating_point() else v for k, v in b.items()})");
    }

    void averageLeavesOutItsEarlierResultAndCanBeForced()
    {
        python("for seed in range(2): save({'fc.lora_A.weight': torch.full((2, 2), float(seed)), "
               "'fc.weight': torch.ones(2, 2)}, f'in/{seed}.pth')");
        goToPage("Merge");
        drop({"in"});
        TRY_CONTAINS(text("notes"), "LoRA");
        QVERIFY(!widget("start")->isEnabled());
        click("force");
        settle();
        python("assert load('in/average.safetensors')['fc.lora_A.weight'].eq(0.5).all()");
        drop({"in"});
        TRY_CONTAINS(rowsOf("inputs"), "an earlier average");
    }

    void averageLeavesCopiesOutAndMixesTwoWithASlider()
    {
        python("save(weights(0), 'a.pth'); save(weights(0), 'copy.pth'); save(weights(1), 'z.pth')");
        goToPage("Merge");
        drop({"a.pth", "copy.pth", "z.pth"});
        TRY_CONTAINS(rowsOf("inputs"), "the same weights as");
        select("inputs", "copy.pth");
        click("remove");
        widget<QSlider>("mix")->setValue(75);
        TRY_CONTAINS(rowsOf("inputs"), "75.0%");
        const QString forecast = text("forecast");
        startAndWait();
        QCOMPARE(forecast, shownBytes(static_cast<std::uint64_t>(QFileInfo(u"average.safetensors"_s).size())));
        python("a, b = weights(0), weights(1); mean = (a['0.weight'].double() + 3 * b['0.weight'].double()) / 4\n"
               "assert load('average.safetensors')['0.weight'].equal(mean.float())");
    }

    void aVaeIsSwappedByDroppingItAndClipIsFixedWithOneClick()
    {
        python(
            "from support.library import *; sd = stable_diffusion(0); other = autoencoder(5)\n"
            "sd[POSITION_IDS] = sd[POSITION_IDS] * 0.9999; save({'state_dict': sd}, 'sd.ckpt'); save(other, 'vae.pt')");
        drop({"sd.ckpt"});
        settle();
        QCOMPARE(text("whatHead"), u"Stable Diffusion 1.x"_s);
        clickRemedy();
        settle();
        drop({"vae.pt"}, "details");
        QTRY_COMPARE(text("vaeUse"), u"vae.pt"_s);
        choose("unetPrecision", "fp16");
        settle();
        startAndWait();
        QCOMPARE(window().queue().rowCount(), 1);
        python("new = load('sd.safetensors'); assert new[POSITION_IDS].tolist() == [list(range(77))]\n"
               "assert all(new['first_stage_model.' + name].equal(value) for name, value in other.items())\n"
               "assert all(value.dtype == torch.float16 for name, value in new.items() if name.startswith(UNET))");
    }

    void aLoraIsDroppedOnAModelAndGetsItsStrength()
    {
        python("from support.adapters import *; base = {'fc.weight': torch.ones(8, 8)}; save(base, 'base.pth')\n"
               "ink, change = kohya({'lora_unet_fc': (8, 8)}); save(ink, 'ink.pt'); save(ink, 'other.pt')\n"
               "change = change['lora_unet_fc'] / 2; Path(f'{100 * change.norm() / 8:.2f}%').touch()");
        const QString relative = files().filter(u"%"_s).first();
        drop({"base.pth"});
        settle();
        drop({"other.pt"}, "details");
        QTRY_COMPARE(row().conversion.value_or(Conversion()).options.recipe.loras.size(), 1U);
        drop({"ink.pt"}, "details");
        type("loraStrength1", "0.5");
        QTest::keyClick(widget("loraStrength1"), Qt::Key_Return);
        click("removeLora0");
        TRY_CONTAINS(text("loraOutcome"), "100.0%");
        goToView("Keys");
        QTRY_VERIFY(table("keys").join(u' ').contains(u"changes by "_s + relative));
        QCOMPARE(window().queue().rowCount(), 1);
        startAndWait();
        python("assert_close(load('base-ink.safetensors'), {'fc.weight': base['fc.weight'] + change})");
    }

    void eachPrecisionOfGgufShowsItsSizeAndError()
    {
        python("import gguf; from support.language import *; language_folder('llama', hidden_size=256)");
        drop({"model"});
        settle();
        choose("precision", "q8_0");
        QTRY_COMPARE(text("format"), u"GGUF"_s);
        TRY_CONTAINS(text("q8_0"), "0.5%");
        const QString size = text("q4_k_m").section(u'\n', 1).section(u'·', 0, 0).trimmed();
        click("q4_k_m");
        settle();
        QTRY_COMPARE(text("written").section(u'\n', 0, 0), u"GGUF, "_s + size);
        startAndWait();
        python("assert gguf.GGUFReader('model-q4_k_m.gguf').fields['general.file_type'].contents() == 15");
        choose("format", "safetensors");
        QTRY_COMPARE(text("precision"), u"Keep as it is"_s);
    }

    void aDamagedRowLeadsToASalvage()
    {
        python("big = {name: torch.randn(5000) for name in 'abc'}; save(saved(big)[:-12000], 'cut.pth')");
        drop({"cut.pth"});
        settle();
        clickRemedy();
        QTRY_COMPARE(table("lost"), QStringList{u"c"_s});
        startAndWait();
        python("del big['c']; assert_same(load('cut-new.pth'), big)");
    }
};

} // namespace

QTEST_MAIN(PagesTest)
#include "pagestest.moc"
