import argparse
import json
import os
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest
import safetensors.torch
import torch

from support.judge import SHARED, TARE, assert_same, cast, listing, needs_shared, save, tare
from support.makers import convnet, full_disk, optimizer_state, saved, weights
from support.runs import EPOCHS, changed_by, diverged, in_order, make_run, training


def flip_a_bit(path, seed):
    data = Path(path).read_bytes()
    at = data.index(weights(seed)["3.weight"].numpy().tobytes())
    Path(path).write_bytes(data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :])


def loaded(name):
    return torch.load(f"run/{name}", weights_only=False)


def test_lines_of_the_script():
    make_run()
    result = tare("prune", "./run", input="maybe\ny\n")
    assert result.stdout == (
        f"This will remove all the non-latest checkpoints in {Path('run').resolve()}\n"
        "continue? [y/n]continue? [y/n]Removed ./run/epoch_1.pth\nRemoved ./run/epoch_2.pth\n"
    )
    assert all(name in result.stderr for name in [*EPOCHS, "latest.pth"])
    assert listing("run") == ["epoch_3.pth", "latest.pth"]


@pytest.mark.parametrize(("answer", "status", "left"), [("n\n", 0, 4), ("", 1, 4), ("Y\n", 0, 2), ("yes\r\n", 0, 2)])
def test_only_a_yes_removes_files(answer, status, left):
    make_run()
    tare("prune", "run", input=answer, status=status)
    assert len(listing()) == left


def test_dry_run_counts_only_what_is_freed():
    make_run()
    os.link("run/epoch_1.pth", "backup")
    report = json.loads(tare("prune", "run", "--dry-run", "--json").stdout)
    assert report["bytes_freed"] == Path("run/epoch_2.pth").stat().st_size
    assert [(file["fate"], file["reason"]) for file in report["runs"][0]["files"]] == [
        ("remove", "older"),
        ("remove", "older"),
        ("keep", "latest"),
        ("keep", "pointer"),
    ]
    assert changed_by("--dry-run") == []


@pytest.mark.parametrize("pointer", [None, "/moved/away/epoch_3.pth\n", "C:\\runs\\epoch_3.pth\r\n", "epoch_3.pth"])
def test_newest_stays(pointer):
    make_run(latest=None)
    if pointer:
        save(pointer.encode(), "run/last_checkpoint")
    assert changed_by("--save-inf") == EPOCHS[:2]
    assert changed_by() == EPOCHS[:2]


def test_numbers_are_compared_as_numbers_and_each_series_keeps_its_last():
    names = ["iter_900.pth", "iter_1000.pth", "fold1_epoch_9.pth", "fold1_epoch_10.pth", "fold2_epoch_1.pth"]
    make_run(latest=None, names=names)
    assert changed_by("--keep-last", "2") == []
    assert changed_by() == ["fold1_epoch_9.pth", "iter_900.pth"]


def test_restarted_run_keeps_what_was_written_last():
    make_run(latest=None)
    for name in EPOCHS[1:]:
        os.utime(f"run/{name}", (0, 0))
    assert changed_by() == ["epoch_2.pth"]


@pytest.mark.parametrize(
    ("mark", "gone"),
    [
        (lambda: shutil.copy("run/epoch_2.pth", "run/best_acc_epoch_2.pth"), EPOCHS[:2]),
        (lambda: save(b"PK\3\4 cut short", "run/best_acc_epoch_2.pth"), EPOCHS[:1]),
        (lambda: os.symlink("epoch_2.pth", "run/best.pth"), EPOCHS[:1]),
        (lambda: os.symlink("/moved/epoch_2.pth", "run/best.pth"), EPOCHS[:1]),
        (lambda: os.link("run/epoch_2.pth", "run/best.pth"), EPOCHS[:1]),
        (lambda: save(training(2, meta={"hook_msgs": {"best_ckpt": "/x/epoch_2.pth"}}), "run/epoch_3.pth"), EPOCHS[:1]),
    ],
)
def test_the_best_stays(mark, gone):
    make_run()
    mark()
    assert changed_by() == gone


def test_files_outside_the_series_stay():
    make_run()
    strangers = ["model_rank0.pth", "model_rank1.pth", "fold_1.pth", "fold_2.pth", "seed1.pth", "seed2.pth"]
    strangers += ["epoch_1_rank0.pth", "epoch_2_rank0.pth", "epochs10.pth", "epochs20.pth", "pretrained/backbone.pth"]
    make_run(latest=None, names=strangers)
    for name in (".venv/easy-install.pth", "._epoch_1.pth", "._epoch_2.pth"):
        save(b"import site", f"run/{name}")
    assert changed_by("--save-inf") == EPOCHS[:2]
    assert changed_by("--all") == EPOCHS[:2]


def test_outputs_of_a_split_are_no_series():
    for width in (1, 2):
        save({"meta": {}, "state_dict": {"architecture.model.w": torch.ones(width)}}, f"run/checkpoint_{width}.pth")
    assert changed_by() == []


@pytest.mark.parametrize(
    "flags",
    [
        "--dtype float32",
        "--save-inf --dtype int8",
        "--save-inf --dtype complex64",
        "--keep-last 0",
        "--save-inf --trash",
    ],
)
def test_wrong_usage_removes_nothing(flags):
    make_run()
    assert changed_by(*flags.split(), status=2) == []


@pytest.mark.parametrize(
    ("latest", "damage"),
    [
        (None, lambda: save(saved(training())[:3000], "run/latest.pth")),
        (None, lambda: save(b"epoch_3.pth", "run/latest.pth")),
        ("epoch_3.pth", lambda: os.truncate("run/epoch_3.pth", 3000)),
        ("epoch_3.pth", lambda: flip_a_bit("run/epoch_3.pth", 2)),
        (None, lambda: save({"epoch": 3}, "run/epoch_3.pth")),
        ("gone.pth", lambda: None),
        ("latest.pth", lambda: None),
        ("../other/final.pth", lambda: save(training(), "other/final.pth")),
        ("epoch_3.pt", lambda: save(training(), "run/epoch_3.pt")),
        (None, lambda: save(b"/moved/epoch_4.pth", "run/last_checkpoint")),
    ],
)
def test_run_is_left_whole_and_others_go_on(latest, damage):
    make_run(latest=latest)
    make_run("run/z")
    damage()
    tare("prune", "run", "--dry-run", status=1)
    assert changed_by(status=1) == ["z/epoch_1.pth", "z/epoch_2.pth"]


@pytest.mark.parametrize("latest", ["epoch_1.pth", "../other/epoch_1.pth"])
def test_what_is_newer_than_the_pointer_stays(latest):
    make_run(latest=latest)
    make_run("other")
    assert "epoch_3.pth is newer" in tare("prune", "run", "--yes").stderr
    assert len(listing()) == 8


def test_target_in_another_folder():
    make_run(latest="ck/epoch_2.pth")
    make_run("run/ck", latest=None)
    assert changed_by() == ["ck/epoch_1.pth", "epoch_1.pth"]


def test_chain_and_file_being_written():
    make_run(latest="cur.pth")
    os.symlink("epoch_3.pth", "run/cur.pth")
    save(saved(training())[:3000], "run/epoch_4.pth")
    assert changed_by() == EPOCHS[:2]


def test_diverged_run_keeps_its_last_good_checkpoint():
    make_run()
    save(training(2, state_dict=diverged()), "run/epoch_3.pth")
    assert changed_by() == EPOCHS[:1]


@pytest.mark.parametrize(
    ("change", "status", "left"),
    [
        (lambda: save(training(7), "run/epoch_1.pth"), 0, ["epoch_1.pth", "epoch_3.pth", "latest.pth"]),
        (lambda: os.symlink("epoch_1.pth", "run/new"), 0, ["epoch_1.pth", "epoch_3.pth", "latest.pth", "new"]),
        (lambda: os.remove("run/epoch_3.pth"), 1, [*EPOCHS[:2], "latest.pth"]),
    ],
)
def test_change_while_the_question_is_open(change, status, left):
    make_run()
    with subprocess.Popen([TARE, "prune", "run"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        assert process.stdout.readline().startswith("This will")
        change()
        process.communicate("y\n")
    assert (process.returncode, listing("run")) == (status, left)


def test_trash():
    make_run()
    data = Path("run/epoch_1.pth").read_bytes()
    Path("home").mkdir()
    home = {"HOME": str(Path("home").resolve()), "XDG_DATA_HOME": str(Path("home").resolve())}
    assert "emptied" in tare("prune", "run", "--yes", "--trash", env=os.environ | home).stderr
    assert listing("run") == ["epoch_3.pth", "latest.pth"]
    assert Path("home/Trash/files/epoch_1.pth").read_bytes() == data


def test_file_stays_if_the_trash_fails():
    make_run()
    save(b"no folder", "home/Trash")
    home = {"HOME": str(Path("home").resolve()), "XDG_DATA_HOME": str(Path("home").resolve())}
    assert changed_by("--trash", status=1, env=os.environ | home) == []


def test_timm_runs_are_pruned():
    make_run(latest=None, names=[f"checkpoint-{epoch}.pth.tar" for epoch in range(4)])
    os.link("run/checkpoint-3.pth.tar", "run/last.pth.tar")
    os.link("run/checkpoint-1.pth.tar", "run/model_best.pth.tar")
    assert "--all" in tare("prune", "run", "--dry-run").stdout
    assert changed_by() == []
    assert changed_by("--all") == ["checkpoint-0.pth.tar", "checkpoint-2.pth.tar"]
    assert "absent" in tare("prune", "absent", "--yes", status=1).stderr


def test_lightning_runs_are_pruned():
    names = [f"epoch={epoch}-step={4 * epoch}-val_loss=0.{9 - epoch}.ckpt" for epoch in range(3)]
    make_run(latest=None, names=names)
    assert changed_by("--all") == []
    make_run(latest=None, names=["last.ckpt"], callbacks={"ModelCheckpoint": {"best_model_path": "/old/" + names[0]}})
    assert changed_by() == []
    assert changed_by("--all") == [names[1]]


def test_trainer_runs_are_pruned():
    for step in (500, 1000, 1500, 2000, 2500):
        save(safetensors.torch.save(weights()), f"run/checkpoint-{step}/model.safetensors")
        save(optimizer_state(), f"run/checkpoint-{step}/optimizer.pt")
        state = {"best_metric": float("nan"), "best_model_checkpoint": "out/checkpoint-1000"}
        if step < 2500:
            save(json.dumps(state).encode(), f"run/checkpoint-{step}/trainer_state.json")
    assert changed_by() == []
    shutil.move("run/checkpoint-2000/model.safetensors", "aside")
    assert changed_by("--all", status=1) == []
    shutil.move("aside", "run/checkpoint-2000/model.safetensors")
    changed_by("--all")
    assert sorted(os.listdir("run")) == ["checkpoint-1000", "checkpoint-2000", "checkpoint-2500"]


@pytest.mark.parametrize("legacy", [False, True])
def test_slimming_keeps_everything_else(legacy):
    state = weights(1)
    state["tied"] = state["3.weight"]
    rest = {"args": argparse.Namespace(lr=0.1), "history": np.arange(5.0), "best": np.float64(0.5), "path": Path("a")}
    rest |= {"optimizer_name": "adam", "rng": torch.get_rng_state(), "losses": torch.tensor([0.1234567])}
    value = {"state_dict": state, "optimizer_state_dict": optimizer_state(), "state_dict_ema": state.copy()} | rest
    make_run(state_dict=state)
    save(value, "run/epoch_1.pth", _use_new_zipfile_serialization=not legacy)
    os.chmod("run/epoch_1.pth", 0o640)
    os.utime("run/epoch_1.pth", ns=(5, 1234567890123456789))
    assert "Saved inference weights for run/epoch_1.pth" in tare("prune", "run", "--s", input="y\n").stdout

    after = torch.load("run/epoch_1.pth", weights_only=False, mmap=True)
    assert list(after) == ["state_dict", "state_dict_ema", *rest]
    for key in ("state_dict", "state_dict_ema"):
        assert_same(after[key], cast(state, torch.float16), ordered=True)
    assert after["state_dict"]._metadata == state._metadata
    assert after["state_dict"]["tied"].data_ptr() == after["state_dict"]["3.weight"].data_ptr()
    assert all(type(after[key]) is type(kept) and np.array_equal(after[key], kept) for key, kept in rest.items())
    status = Path("run/epoch_1.pth").stat()
    assert (status.st_mtime_ns, status.st_mode & 0o777) == (1234567890123456789, 0o640)
    assert changed_by("--save-inf", "--dtype", "bf16") == []
    assert "Skipping run/epoch_1.pth" in tare("prune", "run", "--save-inf", "--yes").stdout


@pytest.mark.parametrize(
    ("name", "dtype"), [("fp16", torch.half), ("bfloat16", torch.bfloat16), ("double", torch.float)]
)
def test_a_whole_module_is_slimmed(name, dtype):
    make_run()
    save({"model": convnet(), "optimizer": optimizer_state()}, "run/epoch_1.pth")
    in_order(*(f"run/{epoch}" for epoch in EPOCHS))
    changed_by("--save-inf", "--dtype", name)
    model = loaded("epoch_1.pth")["model"]
    assert_same(model.state_dict(), convnet().to(dtype).state_dict())
    assert all(isinstance(parameter, torch.nn.Parameter) for parameter in model.parameters())


def test_values_that_a_cast_would_change():
    state = {"a.weight": torch.tensor([1e5, 1]), "a.count": torch.tensor(450001), "a.wave": torch.tensor([1 + 2j])}
    make_run(state_dict=state | {"b.weight": torch.ones(2), "b.note": "text"})
    assert "a.weight" in tare("prune", "run", "--save-inf", "--yes").stderr
    after = loaded("epoch_1.pth")["state_dict"]
    assert after.pop("b.note") == "text"
    assert_same(after, state | {"b.weight": torch.ones(2).half()}, ordered=True)


def test_both_copies_are_cast_and_the_rest_is_named():
    plain = {"steps": torch.tensor(3)} | {"module." + key: value for key, value in weights(5).items()}
    make_run(ema_state_dict=plain, message_hub={"log": np.zeros(3)})
    assert "message_hub" in tare("prune", "run", "--save-inf", "--yes").stderr
    assert_same(loaded("epoch_1.pth")["ema_state_dict"], cast(plain, torch.half))
    assert_same(loaded("epoch_1.pth")["state_dict"], cast(weights(0), torch.half))


def test_a_full_disk_loses_nothing():
    make_run()
    assert changed_by("--save-inf", status=1, **full_disk()) == []


@pytest.mark.parametrize("link", [os.link, lambda target, name: os.symlink(Path(target).resolve(), name)])
def test_never_through_a_link(link):
    make_run()
    save(training(), "zoo/base.pth")
    link("zoo/base.pth", "run/epoch_0.pth")
    link("run/epoch_3.pth", "run/alias_epoch_1.pth")
    link("run/epoch_3.pth", "run/alias_epoch_2.pth")
    assert changed_by("--save-inf") == EPOCHS[:2]


def test_odd_and_damaged_files_stop_no_other():
    make_run(latest=None, names=[f"epoch_{epoch}.pth" for epoch in range(1, 6)])
    save(torch.ones(3), "run/epoch_1.pth")
    save({"optimizer": optimizer_state()}, "run/epoch_2.pth")
    flip_a_bit("run/epoch_3.pth", 2)
    in_order(*sorted(Path("run").iterdir()))
    assert changed_by("--save-inf", status=1) == ["epoch_4.pth"]


@needs_shared
def test_shared_runs():
    shutil.copytree(SHARED / "samples/runs", "run", copy_function=shutil.copyfile)
    for folder in Path("run").iterdir():
        folder.chmod(0o755)
    older = [f"{run}/{name}" for run in ("mmcv", "mmengine") for name in EPOCHS[:2]]
    others = ["lightning/epoch=0-step=4.ckpt", "lightning/epoch=1-step=8.ckpt"]
    others += ["timm/checkpoint-0.pth.tar", "timm/checkpoint-1.pth.tar"]
    assert changed_by("--save-inf", "--all") == sorted(older + others)
    assert changed_by() == older
    assert changed_by("--all") == others
