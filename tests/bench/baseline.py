"""The benchmark's jobs in PyTorch, at its best: memory-mapped, in one process. baseline.py JOB INPUTS OUTPUTS."""

import hashlib
import importlib
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import safetensors.torch
import torch

State = dict[str, torch.Tensor]


def load(path: Path) -> Any:
    return torch.load(path, mmap=True, weights_only=True)


def best_weights(path: Path) -> State:
    checkpoint = load(path)
    state: State = checkpoint.get("state_dict_ema", checkpoint.get("state_dict", checkpoint))
    averaged = {name: state.pop(name) for name in list(state) if name.startswith("model_ema.")}
    return {name: averaged.get("model_ema." + "".join(name.split(".")[1:]), value) for name, value in state.items()}


def halved(state: State) -> State:
    return {name: value.to(torch.half, memory_format=torch.contiguous_format) for name, value in state.items()}


def convert(inputs: Path, outputs: Path) -> None:
    for path in inputs.iterdir():
        safetensors.torch.save_file(halved(best_weights(path)), outputs / f"{path.stem}.safetensors")


def halve(inputs: Path, outputs: Path) -> None:
    state = safetensors.torch.load_file(inputs / "model.safetensors")
    safetensors.torch.save_file(halved(state), outputs / "model.safetensors")


def scale(inputs: Path, outputs: Path) -> None:
    result: State = {}
    declaration = torch.tensor(
        list(b'{"format": "float8_e4m3fn", "full_precision_matrix_mult": true}'), dtype=torch.uint8
    )
    for name, value in safetensors.torch.load_file(inputs / "model.safetensors").items():
        factor = value.abs().max() / 448
        result |= {name: (value / factor).to(torch.float8_e4m3fn), f"{name}_scale": factor}
        result[name.removesuffix("weight") + "comfy_quant"] = declaration.clone()
    safetensors.torch.save_file(result, outputs / "model.safetensors")


def join(inputs: Path, outputs: Path) -> None:
    state: State = {}
    for path in inputs.glob("*.safetensors"):
        state |= safetensors.torch.load_file(path)
    safetensors.torch.save_file(state, outputs / "model.safetensors")


def gather(inputs: Path, outputs: Path) -> None:
    checkpoints = importlib.import_module("torch.distributed.checkpoint")
    stored = checkpoints.FileSystemReader(inputs).read_metadata().state_dict_metadata
    state = {key.removeprefix("model."): torch.empty(stored[key].size) for key in stored if key.startswith("model.")}
    checkpoints.load({"model": state}, checkpoint_id=inputs)
    safetensors.torch.save_file(state, outputs / "model.safetensors")


def sweep(_: Path, run: Path) -> None:
    """It removes an epoch if the next one loads, has the same names, and is finite."""
    for older in list(run.glob("*_epoch_1.pth")):
        latest = best_weights(older.with_name(older.name.replace("epoch_1", "epoch_2")))
        if latest.keys() == best_weights(older).keys() and all(value.isfinite().all() for value in latest.values()):
            older.unlink()


def to_torch(inputs: Path, outputs: Path) -> None:
    torch.save(halved(best_weights(inputs / "model.ckpt")), outputs / "model.pth")


def clean(inputs: Path, outputs: Path) -> None:
    path = outputs / "model.pth"
    torch.save(best_weights(inputs / "model.ckpt"), path)
    with path.open("rb") as file:
        path.rename(path.with_stem("model-" + hashlib.file_digest(file, "sha256").hexdigest()[:8]))


def prune(_: Path, run: Path) -> None:
    for path in sorted(run.glob("epoch_*.pth"))[:-1]:
        checkpoint = load(path)
        torch.save({"meta": checkpoint["meta"], "state_dict": halved(checkpoint["state_dict"])}, run / "new")
        (run / "new").replace(path)


def split(inputs: Path, outputs: Path) -> None:
    state = best_weights(inputs / "model.ckpt")
    for path in inputs.glob("*.yaml"):
        width = int(path.read_text().split()[2])  # the same for every layer
        subnet = {name: value[:width, :width].contiguous() for name, value in state.items()}
        torch.save({"state_dict": subnet}, outputs / f"{path.stem}.pth")


def bake(inputs: Path, outputs: Path) -> None:
    peft, transformers = (importlib.import_module(name) for name in ("peft", "transformers"))  # slow, so only here
    base = transformers.AutoModelForCausalLM.from_pretrained(inputs / "base")
    peft.PeftModel.from_pretrained(base, inputs / "adapter").merge_and_unload().save_pretrained(outputs)


def inspect(inputs: Path, _: Path) -> None:
    for name, value in best_weights(inputs / "model.ckpt").items():
        print(name, value.dtype, value.shape)


def statistics(inputs: Path, _: Path) -> None:
    for name, value in best_weights(inputs / "model.ckpt").items():
        counts = value.count_nonzero(), value.isnan().sum(), value.isinf().sum()
        print(name, *value.aminmax(), *torch.std_mean(value, correction=0), *counts, value.histc(64))


def scan(inputs: Path, _: Path) -> None:
    """It only counts each model's tensors."""
    for path in inputs.rglob("*"):
        if path.suffix == ".ckpt":
            print(path, len(best_weights(path)))
        elif path.suffix == ".safetensors":
            with safetensors.safe_open(path, "pt") as file:
                print(path, len([file.get_slice(name).get_shape() for name in file.keys()]))  # noqa: SIM118


JOBS: list[Callable[[Path, Path], None]] = [
    convert,
    halve,
    scale,
    join,
    gather,
    sweep,
    to_torch,
    clean,
    prune,
    split,
    bake,
    inspect,
    statistics,
    scan,
]

if __name__ == "__main__":
    {job.__name__: job for job in JOBS}[sys.argv[1]](Path(sys.argv[2]), Path(sys.argv[3]))
