"""Training folders, and what `prune` does to them."""

import json
import os
from pathlib import Path

import safetensors.torch
import torch

from support.judge import listing, save, tare
from support.makers import optimizer_state, weights

EPOCHS = ["epoch_1.pth", "epoch_2.pth", "epoch_3.pth"]


def training(seed=0, **more):
    return {"meta": {"epoch": seed}, "state_dict": weights(seed), "optimizer": optimizer_state()} | more


def diverged(seed=0, value=torch.nan):
    return weights(seed) | {"3.weight": torch.full_like(weights()["3.weight"], value)}


def make_run(folder="run", latest="epoch_3.pth", names=EPOCHS, **more):
    for seed, name in enumerate(names):
        save(training(seed, **more), f"{folder}/{name}")
    in_order(*(f"{folder}/{name}" for name in names))
    if latest:
        Path(folder, "latest.pth").symlink_to(latest)


def in_order(*paths):
    """As if written a minute apart."""
    for age, path in enumerate(map(Path, paths)):
        for each in [path, *path.rglob("*")]:
            os.utime(each, (1.7e9 + 60 * age,) * 2)


def trainer_folder(step, run="run", log=(), **state):
    folder = Path(run, f"checkpoint-{step}")
    save(safetensors.torch.save(weights(step)), folder / "model.safetensors")
    save(optimizer_state(), folder / "optimizer.pt")
    save(b"{}", folder / "config.json")
    save(json.dumps({"global_step": step, "log_history": list(log)} | state).encode(), folder / "trainer_state.json")
    return folder


def zero_folder(step, ranks=2, master=1.0):
    """A Trainer's folder under ZeRO-3, in which nothing was gathered."""
    folder = trainer_folder(step)
    for name in ("model.safetensors", "optimizer.pt"):
        (folder / name).unlink()
    save(f"global_step{step}".encode(), folder / "latest")
    config = {"ds_config": {"zero_optimization": {"stage": 3}}}
    model = {"module": {"fc.weight": torch.empty(0)}, "param_shapes": [{"fc.weight": torch.Size([2, 4])}]}
    state = {"partition_count": ranks, "optimizer_state_dict": optimizer_state()}
    state["fp32_flat_groups"] = [torch.full([8 // ranks], master)]
    for rank in range(ranks):
        start = f"{folder}/global_step{step}/zero_pp_rank_{rank}_mp_rank_00"
        save(model | config | {"dp_world_size": ranks, "mp_world_size": 1}, f"{start}_model_states.pt")
        save({"optimizer_state_dict": state} | config, f"{start}_optim_states.pt")
    return folder


def snapshot():
    return {name: os.readlink(name) if os.path.islink(name) else Path(name).read_bytes() for name in listing()}


def changed_by(*flags, status=0, folder="run", **options):
    """The files that are gone or differ afterwards."""
    before = snapshot()
    tare("prune", folder, "--yes", *flags, status=status, **options)
    after = snapshot()
    assert set(after) <= set(before)
    return [name.removeprefix("run/") for name in before if before[name] != after.get(name)]


def reasons(*flags, status=0):
    runs = json.loads(tare("prune", "run", "--all", "--dry-run", "--json", *flags, status=status).stdout)["runs"]
    return {Path(file["path"]).name: file["reason"] for run in runs for file in run["files"]}
