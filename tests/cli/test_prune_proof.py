"""A file goes only where something as good can be shown to stay."""

import argparse
import json
import math
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
import safetensors.torch
import torch
from hypothesis import given
from hypothesis import strategies as st

from support.judge import TARE, listing, load, save, tare
from support.makers import optimizer_state, save_shards, saved, weights
from support.runs import (
    EPOCHS,
    changed_by,
    diverged,
    in_order,
    make_run,
    reasons,
    trainer_folder,
    training,
    zero_folder,
)


def folders(names):
    return sorted({name.split("/")[0] for name in names})


def series(pattern, *values):
    in_order(*(save(value, "run/" + pattern.format(at)) for at, value in enumerate(values)))


def zero_the_end(path):
    state = weights() | {"z.weight": torch.randn(64, 64)}
    save(safetensors.torch.save({k: v for k, v in state.items() if v.is_floating_point()})[:-9000] + bytes(9000), path)


def lose_the_index(folder):
    (folder / "model.safetensors").unlink()
    save_shards(weights(), folder).unlink()


def lose_a_shard(folder):
    (folder / "model.safetensors").unlink()
    save_shards(weights(), folder).with_name("model-00002-of-00002.safetensors").unlink()


def remove(pattern):
    return lambda folder: [path.unlink() for path in list(folder.rglob(pattern))]


FOLDER_FAULTS = {
    "index": (trainer_folder, lose_the_index),
    "shard": (trainer_folder, lose_a_shard),
    "model": (trainer_folder, remove("model.safetensors")),
    "empty-file": (trainer_folder, lambda folder: save(b"", folder / "pytorch_model.bin")),
    "empty-optimizer": (trainer_folder, lambda folder: save(b"", folder / "optimizer.pt")),
    "no-tensors": (trainer_folder, lambda folder: save(safetensors.torch.save({}), folder / "model.safetensors")),
    "zeros": (trainer_folder, lambda folder: zero_the_end(folder / "adapter_model.safetensors")),
    "nan": (trainer_folder, lambda folder: save(safetensors.torch.save(diverged()), folder / "model.safetensors")),
    "mark": (trainer_folder, lambda folder: save(b"", folder / "checkpoint-is-incomplete.txt")),
    "random-state": (trainer_folder, lambda folder: save({"cpu": 1}, folder / "rng_state_1.pth")),
    "last-rank": (zero_folder, remove("zero_pp_rank_1_*")),
    "first-rank": (zero_folder, remove("zero_pp_rank_0_*")),
    "one-file": (zero_folder, remove("zero_pp_rank_1_*model*")),
    "partitions": (zero_folder, remove("*optim_states.pt")),
    "step-folder": (zero_folder, remove("*.pt")),
    "nan-master": (zero_folder, lambda _: zero_folder(2, master=math.nan)),
}


@pytest.mark.parametrize("fault", FOLDER_FAULTS)
def test_check_and_prune_agree_on_a_folder(fault):
    make, spoil = FOLDER_FAULTS[fault]
    older, latest = make(1), make(2)
    tare("check", "run")
    assert reasons()[older.name] == "older"
    spoil(latest)
    tare("check", latest, status=1)
    before = listing()
    subprocess.run([TARE, "prune", "run", "--all", "--yes", "--force"], capture_output=True, check=False)
    assert listing() == before


@pytest.mark.parametrize(
    "latest",
    [
        training(2, state_dict={}),
        training(2, state_dict={key: torch.empty(0) for key in weights()}),
        training(2, state_dict=diverged(value=math.inf)),
        training(2, state_dict_ema=diverged()),
    ],
    ids=["empty", "placeholders", "inf", "nan-ema"],
)
def test_check_and_prune_agree_on_a_file(latest):
    make_run(latest=None, names=EPOCHS[:2])
    tare("check", save(latest, "run/epoch_3.pth"), status=1)
    subprocess.run([TARE, "prune", "run", "--yes", "--force"], capture_output=True, check=False)
    assert Path("run/epoch_2.pth").exists()


@pytest.mark.parametrize(
    "other",
    [
        {"state_dict": {"encoder.weight": torch.ones(3, 3)}},
        {"state_dict": weights() | {"3.bias": torch.ones(9)}},
        {"fold": 1},
        {"args": argparse.Namespace(lr=0.5, resume="")},
        {"meta": {"epoch": 7}},
        {"meta": {"epoch": 2}},
        {"message_hub": {"runtime_info": {"experiment_name": "b"}}},
    ],
    ids=["network", "shape", "fold", "settings", "later", "same-epoch", "experiment"],
)
def test_another_run_stays_unless_forced(other):
    own = {"fold": 0, "message_hub": {"runtime_info": {"experiment_name": "a"}}}
    resumed = own | {"args": argparse.Namespace(lr=0.1, resume="epoch_1.pth")}
    own["args"] = argparse.Namespace(lr=0.1, resume="")
    series("epoch_{}.pth", training(0, **own) | other, training(1, **own), training(2, **resumed))
    assert reasons()["epoch_0.pth"] == "other-run"
    assert changed_by() == ["epoch_1.pth"]
    assert changed_by("--force") == ["epoch_0.pth"]


@pytest.mark.parametrize(("epochs", "gone"), [((30, 30, 30), 0), ((12, 25, 31), 0), ((4, 9, 14), 2), ((1, 2, 3), 2)])
def test_a_bare_number_must_keep_pace_with_the_epoch(epochs, gone):
    series("checkpoint_{}.pth", *({"model": weights(epoch), "epoch": epoch} for epoch in epochs))
    assert len(changed_by()) == gone


def test_a_trainer_that_was_started_again():
    first = [trainer_folder(step, log=[{"step": 1, "loss": 3.5}]) for step in (500, 600, 700)]
    in_order(*first, *(trainer_folder(step, log=[{"step": 1, "loss": 3.25}]) for step in (100, 200)))
    assert folders(changed_by("--all")) == ["checkpoint-500", "checkpoint-600"]
    assert folders(changed_by("--all", "--force")) == ["checkpoint-100"]


def test_the_last_that_can_be_resumed_is_a_sound_one():
    series("epoch_{}.pth", training(0), training(1), training(2, state_dict=diverged()), weights(3), weights(4))
    assert changed_by("--force") == ["epoch_0.pth", "epoch_3.pth"]


def test_an_optimizer_in_a_series_of_its_own_stays_with_its_weights():
    series("model_epoch_{}.pth", weights(0), weights(1), weights(2), diverged())
    series("optimizer_epoch_{}.pth", *[optimizer_state()] * 4)
    assert changed_by() == [f"{kind}_epoch_{epoch}.pth" for kind in ("model", "optimizer") for epoch in (0, 1)]


def test_the_best_by_each_score():
    scores = [(0.9, 10), (0.2, 50), (0.5, 70), (0.6, 60), (0.8, 40)]
    series("epoch_{}.pth", *(training(at, val_loss=s[0], metrics={"miou": s[1]}) for at, s in enumerate(scores)))
    assert changed_by("--force") == ["epoch_0.pth", "epoch_3.pth"]


def test_keep_best_leaves_what_average_takes():
    series("epoch_{}.pth", *(training(at, val_acc=acc) for at, acc in enumerate([5, 9, 1, 8, 5, 2, 5])))
    tare("average", "run", "--best", 3, "-o", "before.safetensors")
    assert changed_by("--keep-best", "3") == ["epoch_2.pth", "epoch_4.pth", "epoch_5.pth"]
    tare("average", "run", "--best", 3, "-o", "after.safetensors")
    assert Path("after.safetensors").read_bytes() == Path("before.safetensors").read_bytes()


def timm(epoch, metric, **settings):
    return training(epoch, arch="net", version=2, metric=metric, args=argparse.Namespace(**settings))


@pytest.mark.parametrize(
    ("settings", "best", "gone"),
    [
        ({"eval_metric": "top1", "val_split": "val"}, None, [1, 2]),
        ({"eval_metric": "top1", "val_split": ""}, None, [0, 2]),
        ({}, None, []),
        ({}, 1, [0, 1, 2]),
    ],
    ids=["accuracy", "training-loss", "unnamed", "copy-of-the-best"],
)
def test_a_score_the_right_way_up(settings, best, gone):
    series("checkpoint-{}.pth.tar", *(timm(at, value, **settings) for at, value in enumerate([9.0, 1.0, 4.0, 5.0])))
    if best:
        shutil.copy(f"run/checkpoint-{best}.pth.tar", "run/model_best.pth.tar")
    assert changed_by("--all") == [f"checkpoint-{epoch}.pth.tar" for epoch in gone]


def lightning(epoch, ranked=None, **more):
    """Saves as a ModelCheckpoint does. `ranked` has the loss of each epoch among its best few."""
    name = "/old/epoch={0}-step={0}0.ckpt".format
    settings = {"monitor": "val_loss" if ranked else None, "mode": "min", "every_n_epochs": 1}
    state = {"monitor": settings["monitor"], "best_k_models": {name(e): loss for e, loss in (ranked or {}).items()}}
    state["best_model_path"] = name(min(ranked, key=ranked.get) if ranked else epoch)
    value = {"epoch": epoch, "pytorch-lightning_version": "2", "state_dict": weights(epoch)}
    return save(value | {"callbacks": {f"ModelCheckpoint{settings}": state}} | more, "run/" + Path(name(epoch)).name)


def test_lightning_runs_in_one_folder():
    in_order(lightning(1, {1: 0.1}), lightning(2, {2: 0.5}), lightning(3, {3: 0.3}), lightning(4, {3: 0.3, 4: 0.2}))
    assert changed_by("--all") == ["epoch=3-step=30.ckpt"]


def test_lightning_runs_that_each_kept_their_last():
    in_order(*map(lightning, (4, 9, 18, 19)))
    assert changed_by("--all") == ["epoch=18-step=180.ckpt"]


def test_best_few_without_a_word_on_which():
    series("epoch={}.ckpt", *({"pytorch-lightning_version": "2", "state_dict": weights(e)} for e in range(3)))
    assert changed_by("--all") == []
    assert len(changed_by("--all", "--force")) == 2


@pytest.mark.parametrize("flags", [[], ["--trash"]])
def test_what_the_trainer_did_not_write_stays_and_is_named(flags):
    older, _ = zero_folder(1), zero_folder(2)
    mine = ["global_step1/notes.txt", "merged/model.safetensors", "scores.json"]
    for name in mine:
        save(b"mine", older / name)
    home = {"XDG_DATA_HOME": str(Path("new/account").resolve())}
    said = tare("prune", "run", "--all", "--yes", *flags, env=os.environ | home).stderr
    assert listing(older) == mine
    assert all(name in said for name in ("notes.txt", "merged", "scores.json"))


def test_a_model_that_the_user_added_does_not_stand_in_for_the_latest():
    trainer_folder(1)
    latest = trainer_folder(2)
    (latest / "model.safetensors").rename(latest / "mine.safetensors")
    assert changed_by("--all", status=1) == []


@pytest.mark.parametrize("base", ["{}/run/checkpoint-1", "run/checkpoint-1/", "C:\\moved\\checkpoint-1"])
def test_an_adapters_base_stays(base):
    for step in (1, 2, 3):
        trainer_folder(step)
    save(json.dumps({"base_model_name_or_path": base.format(Path.cwd())}).encode(), "run/lora/adapter_config.json")
    assert folders(changed_by("--all", "--force")) == ["checkpoint-2"]


def test_the_base_of_a_kohya_lora_stays():
    make_run()
    save(safetensors.torch.save({"a": torch.ones(1)}, {"ss_sd_model_name": "epoch_1.pth"}), "run/x/ink.safetensors")
    assert changed_by() == ["epoch_2.pth"]


@pytest.mark.parametrize(
    "make",
    [
        lambda: os.symlink("/unmounted/best.pth", "run/best.pth"),
        lambda: os.symlink("nowhere", "run/deployed"),
        lambda: save(b"", "run/last_checkpoint"),
        lambda: save(b"{cut", "run/lora/adapter_config.json"),
    ],
    ids=["best", "any-link", "empty-pointer", "adapter"],
)
def test_nothing_goes_beside_what_cannot_be_followed(make):
    make_run()
    make()
    assert changed_by(status=1) == []
    assert changed_by("--force") == EPOCHS[:2]


@pytest.mark.skipif(sys.platform != "linux", reason="needs permissions that bind")
def test_nothing_goes_beside_a_folder_that_cannot_be_read():
    make_run("run/a")
    Path("run/closed").mkdir(0)
    limited = ["setpriv", "--bounding-set=-dac_override,-dac_read_search"] if os.getuid() == 0 else []
    result = subprocess.run([*limited, TARE, "prune", "run", "--yes"], capture_output=True, text=True, check=False)
    assert (result.returncode, len(listing("run/a"))) == (1, 4)
    assert "run/closed" in result.stderr


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("last_checkpoint", b"EPOCH_2.PTH"),
        ("last_checkpoint", "epoch_2.pth\r\n".encode("utf-16")),
        ("best.txt", b"\xef\xbb\xbf/old/epoch_2.pth\n"),
    ],
)
def test_a_pointer_as_people_save_it(name, text):
    make_run(latest=None)
    save(text, f"run/{name}")
    assert changed_by() == ["epoch_1.pth"]


@pytest.mark.parametrize(("target", "gone"), [("a/epoch_1.pth", ["epoch_2.pth"]), ("a/epoch_2.pth", ["epoch_1.pth"])])
def test_a_link_made_elsewhere_while_the_question_is_open(target, gone):
    make_run("run/a", latest=None)
    with subprocess.Popen([TARE, "prune", "run"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        process.stdout.readline()
        os.symlink(target, "run/deployed.pth")
        process.communicate("y\n")
    assert sorted(set(EPOCHS) - set(listing("run/a"))) == gone


OPTIMIZER = optimizer_state()
FAULTS = ["cut", "empty", "flipped", "nan", "inf", "nan-ema", "no-weights"]
UNLIKE = ["other-network", "other-fold"]


def checkpoint(epoch, kind, loss, resumable):
    value = {"epoch": epoch, "fold": int(kind == "other-fold"), "val_loss": loss, "state_dict": weights(epoch)}
    value |= {"optimizer": OPTIMIZER} if resumable else {}
    value |= {
        "nan": {"state_dict": diverged()},
        "inf": {"state_dict": diverged(value=math.inf)},
        "nan-ema": {"state_dict_ema": diverged()},
        "no-weights": {"state_dict": {}},
        "other-network": {"state_dict": {"a.weight": torch.ones(epoch + 1)}},
    }.get(kind, {})
    data = saved(value)
    flipped = data.replace(weights(epoch)["3.weight"].numpy().tobytes(), bytes(320))
    return {"cut": data[:2000], "empty": b"", "flipped": flipped}.get(kind, data)


@st.composite
def runs(draw):
    kinds = st.sampled_from(["sound"] * 12 + FAULTS + UNLIKE)
    members = st.tuples(kinds, st.floats(0, 9), st.sampled_from([True, True, False]))
    epochs = draw(st.dictionaries(st.integers(0, 12), members, min_size=1, max_size=7))
    marks = st.tuples(st.sampled_from(["link", "hard", "copy", "moved"]), st.sampled_from([*epochs, 99]))
    names = st.sampled_from(["latest.pth", "best.pth", "last_checkpoint", "mine"])
    return epochs, draw(st.dictionaries(names, marks, max_size=2))


def put_mark(path, kind, target):
    if path.name == "last_checkpoint":
        path.write_text(f"/old/{target.name}" if kind == "moved" else str(target))
    elif kind in ("link", "moved"):
        path.symlink_to(target.name if kind == "link" else f"/old/{target.name}")
    elif target.exists():
        (os.link if kind == "hard" else shutil.copy)(target, path)


def write_run(folder, epochs, marks):
    paths = {epoch: save(checkpoint(epoch, *epochs[epoch]), folder / f"epoch_{epoch}.pth") for epoch in sorted(epochs)}
    in_order(*paths.values())
    for name, (kind, epoch) in marks.items():
        put_mark(folder / name, kind, folder / f"epoch_{epoch}.pth")
    return paths


def contents(folder):
    return {path.read_bytes() for path in folder.glob("*") if path.is_file()}


@given(st.lists(runs(), min_size=1, max_size=3), st.sampled_from([[], ["--save-inf"], ["--keep-last", "2"], ["--all"]]))
def test_the_newest_usable_checkpoint_and_the_best_always_survive(drawn, flags):
    root = Path(tempfile.mkdtemp(dir=Path.cwd()))
    checks = []
    for depth, (epochs, marks) in enumerate(drawn):
        folder = root.joinpath(*["sub"] * depth)
        paths = write_run(folder, epochs, marks)
        sound = [epoch for epoch in paths if epochs[epoch][0] == "sound"]
        needed = sound[-1:] + [epoch for epoch in sound if epochs[epoch][2]][-1:]
        needed += [epoch for kind, epoch in marks.values() if kind in ("link", "moved") and epoch in paths]
        needed += [
            max(e for e in paths if epochs[e][0] == kind)
            for kind in UNLIKE
            if kind in next(zip(*epochs.values(), strict=True))
        ]
        lowest = min((epochs[epoch][1] for epoch in sound), default=None)
        best = {paths[epoch].read_bytes() for epoch in sound if epochs[epoch][1] == lowest}
        checks.append((folder, {paths[epoch]: paths[epoch].read_bytes() for epoch in needed}, best))
    assert subprocess.run([TARE, "prune", root, "--yes", *flags], capture_output=True, check=False).returncode in (0, 1)
    for folder, needed, best in checks:
        assert [path.name for path, data in needed.items() if not path.exists() or path.read_bytes() != data] == []
        assert not best or best & contents(folder)


@given(
    st.dictionaries(st.integers(0, 99), st.floats(0, 9), min_size=1, max_size=6).filter(
        lambda losses: len(set(losses.values())) == len(losses)
    )
)
def test_a_sound_run_frees_all_but_the_latest_and_the_best(losses):
    folder = Path(tempfile.mkdtemp(dir=Path.cwd()))
    write_run(folder, {epoch: ("sound", loss, True) for epoch, loss in losses.items()}, {})
    tare("prune", folder, "--yes")
    assert {load(path)["epoch"] for path in folder.iterdir()} == {max(losses), min(losses, key=losses.get)}
