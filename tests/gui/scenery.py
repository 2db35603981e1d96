"""The files in the manual's pictures: real layouts with random weights."""

import argparse
import sys
import types
from pathlib import Path

import torch

from support.judge import save
from support.makers import prefixed, saved
from support.slimmable import make_case


def resnet18():
    state = {"conv1.weight": torch.randn(64, 3, 7, 7) * 0.1}
    for stage, width in enumerate([64, 128, 256, 512], 1):
        for name in (f"layer{stage}.{block}.{{}}{part}" for block in range(2) for part in (1, 2)):
            fan_in = width // 2 if stage > 1 and name.endswith(".0.{}1") else width
            state[name.format("conv") + ".weight"] = torch.randn(width, fan_in, 3, 3) * 0.04
            for leaf in ("weight", "bias", "running_mean", "running_var"):
                state[f"{name.format('bn')}.{leaf}"] = torch.rand(width)
    return state | {"fc.weight": torch.randn(1000, 512) * 0.02, "fc.bias": torch.randn(1000) * 0.01}


def optimizer_for(state):
    moments = [{"exp_avg": value * 0.1, "exp_avg_sq": value * value} for value in state.values()]
    return {"state": dict(enumerate(moments)), "param_groups": [{"lr": 0.001}]}


def make_run(folder, epochs):
    state = resnet18()
    for epoch in range(1, epochs + 1):
        for depth, (name, value) in enumerate(state.items()):
            state[name] = value + torch.randn_like(value) * value.std() * depth / 2000
        save({"meta": {"epoch": epoch}, "state_dict": state}, f"{folder}/epoch_{epoch}.pth")
    Path(folder, "latest.pth").symlink_to(f"epoch_{epochs}.pth")
    save({"state_dict": state}, f"{folder}/best_accuracy_epoch_2.pth")


def make_old_model():
    sys.modules["models"] = types.ModuleType("models")
    module = sys.modules["models.net"] = types.ModuleType("models.net")
    module.Classifier = type("Classifier", (torch.nn.Sequential,), {"__module__": "models.net"})
    save(module.Classifier(torch.nn.Linear(512, 1000), torch.nn.ReLU()), "old-model.pt")


def make_scenery():
    torch.manual_seed(0)
    state = resnet18()
    training = {"epoch": 90, "arch": "resnet18", "args": argparse.Namespace(lr=0.1, batch_size=256)}
    training |= {"state_dict": prefixed("module.", state), "state_dict_ema": resnet18()}
    save(training | {"optimizer": optimizer_for(state)}, "resnet18-last.pth")
    save(saved(state)[:20_000_000], "half.ckpt")
    make_run("runs/baseline", 4)
    make_run("runs/longer-warmup", 5)
    make_case()
    make_old_model()
