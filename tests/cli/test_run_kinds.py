"""The runs of accelerate, DeepSpeed, DCP, VITS, kohya and mmengine, for `prune` and `average`."""

import argparse
import json
from pathlib import Path

import numpy as np
import pytest
import safetensors.torch
import torch
import torch.distributed.checkpoint as dcp

from support.judge import assert_same, converted, listing, save, tare
from support.makers import optimizer_state, weights
from support.ranks import save_zero
from support.runs import changed_by, in_order, reasons, trainer_folder

STEPS = (100, 200, 1000)


def masters(seed):
    return [{name: value for name, value in weights(seed).items() if value.is_floating_point()}]


def accelerate_folder(step):
    save(safetensors.torch.save(weights(step)), f"run/checkpoint_{step}/model.safetensors")
    save(optimizer_state(), f"run/checkpoint_{step}/optimizer.bin")
    save({"step": 0}, f"run/checkpoint_{step}/random_states_0.pkl")


def dcp_folder(step):
    dcp.save({"model": weights(step), "step": step}, checkpoint_id=f"run/step-{step}", no_dist=True)


def zero_step(step):
    save_zero("run", masters(step), step=step)


KINDS = {"checkpoint_": accelerate_folder, "step-": dcp_folder, "global_step": zero_step}


def taken(*flags, output="mean.safetensors"):
    job = json.loads(tare("average", "run", "-o", output, "--dry-run", "--json", *flags).stdout)["jobs"][0]
    return [Path(one["file"]).name for one in job["inputs"] if one["taken"]]


@pytest.mark.parametrize("name", KINDS)
def test_older_folders_go_with_all(name):
    for step in STEPS:
        KINDS[name](step)
    save(b"mine", f"run/{name}100/notes.txt")
    assert taken("--last", "2") == [f"{name}200", f"{name}1000"]
    assert changed_by() == []
    before = listing(f"run/{name}1000")
    changed_by("--all")
    assert listing(f"run/{name}1000") == before
    assert listing(f"run/{name}100") == ["notes.txt"]
    assert not Path(f"run/{name}200").exists()


@pytest.mark.parametrize(
    ("name", "last"), [("checkpoint_", "random_states_0.pkl"), ("step-", ".metadata"), ("global_step", "*1_*optim*")]
)
def test_an_unfinished_folder_stands_in_for_none(name, last):
    for step in STEPS:
        KINDS[name](step)
    next(Path(f"run/{name}1000").glob(last)).unlink()
    assert {Path(path).parts[0] for path in changed_by("--all")} == {f"{name}100"}


def test_exported_folders_are_no_run():
    for step in STEPS:
        save(safetensors.torch.save(weights(step)), f"run/step-{step}/model.safetensors")
    assert changed_by("--all", "--force") == []


def test_pairs_stay_together_and_so_does_step_0():
    names = [f"{part}_{step}.pth" for step in (0, *STEPS) for part in "GD"][:-1]
    for name in names:
        save({"model": weights(), "iteration": 1, "optimizer": optimizer_state()}, f"run/{name}")
    in_order(*(f"run/{name}" for name in names))
    assert changed_by() == []
    assert changed_by("--all") == ["D_100.pth", "G_100.pth"]


def test_kohyas_epochs_are_listed_and_stay():
    for epoch in (1, 2, 3):
        save(safetensors.torch.save(weights(epoch)), f"run/ink-{epoch:06}.safetensors")
    assert list(reasons().values()) == ["result", "result", "latest"]
    assert changed_by("--all", "--force") == []


def test_slimming_a_folder_removes_its_optimizer():
    for step in STEPS:
        trainer_folder(step)
    assert changed_by("--all", "--save-inf") == ["checkpoint-100/optimizer.pt", "checkpoint-200/optimizer.pt"]
    assert changed_by("--all", "--save-inf") == []
    tare("check", "run")


def test_slimming_never_takes_zeros_only_weights():
    for step in (50, *STEPS):
        folder = trainer_folder(step)
        (folder / "optimizer.pt").unlink()
        save_zero(folder, masters(step), step=step)
    Path("run/checkpoint-100/model.safetensors").unlink()
    save(
        safetensors.torch.save(weights() | {"3.bias": torch.full([5], torch.nan)}),
        "run/checkpoint-50/model.safetensors",
    )
    assert {Path(path).parts[0] for path in changed_by("--all", "--save-inf", "--force", status=1)} == {
        "checkpoint-200"
    }
    tare("check", "run/checkpoint-200")
    assert_same(converted(Path("run/checkpoint-200")), weights(200))


def test_last_goes_by_the_number_and_leaves_the_rest_out():
    for name in ("epoch_9", "epoch_10", "epoch_11", "best"):
        save(weights(len(name) + ord(name[-1])), f"run/{name}.pth")
    assert taken("--last", "2") == ["epoch_10.pth", "epoch_11.pth"]
    save(weights(), "run/fold2_epoch_3.pth")
    assert "different series" in tare("average", "run", "--last", "2", "-o", "x.pth", status=1).stderr
    tare("average", "run", "--last", "2", "--best", "2", "-o", "x.pth", status=2)


@pytest.mark.parametrize("has_arguments", [True, False])
def test_best_goes_by_what_the_trainer_selected_on(has_arguments):
    log = []
    for step, odd in zip(STEPS, (0.9, 0.8, 0.1), strict=True):
        log.append({"step": step, "eval_loss": 1 / step, "eval_oddness": odd})
        folder = trainer_folder(step, log=log, best_metric=0.9, best_global_step=100)
        if has_arguments:
            save(
                argparse.Namespace(metric_for_best_model="oddness", greater_is_better=True),
                folder / "training_args.bin",
            )
    save(b"{}", "run/config.json")
    save(safetensors.torch.save(weights(100)), "run/model.safetensors")
    assert taken("--best", "2") == ["checkpoint-100", "checkpoint-200"]
    assert taken("--best", "1", "--metric", "eval_loss") == ["checkpoint-1000"]


def test_best_reads_mmengines_scores_of_each_very_epoch():
    """It saves before it validates, and again if that gave a new best."""
    scores = [30.0, 20.0, 50.0, 10.0, 40.0]
    for epoch, score in enumerate(scores, 1):
        best = max(scores[:epoch])
        history = argparse.Namespace(_log_history=np.array(scores[: epoch if score == best else epoch - 1]))
        info = {"loop_stage": "val" if score == best else "train", "best_score": best}
        info["best_ckpt"] = f"/w/best_coco_bbox_mAP_epoch_{scores.index(best) + 1}.pth"
        hub = {"log_scalars": {"val/coco/bbox_mAP": history}, "runtime_info": info}
        meta = {"epoch": epoch, "experiment_name": "net_20260101_120000"}
        save({"meta": meta, "state_dict": weights(epoch), "message_hub": hub}, f"run/epoch_{epoch}.pth")
    assert taken("--best", "3") == ["epoch_1.pth", "epoch_2.pth", "epoch_3.pth"]
    lines = [json.dumps({"coco/bbox_mAP": score, "step": epoch}) for epoch, score in enumerate(scores, 1)]
    save("\n".join(lines).encode(), "run/20260101_120000/vis_data/scalars.json")
    assert taken("--best", "3") == ["epoch_1.pth", "epoch_3.pth", "epoch_5.pth"]
