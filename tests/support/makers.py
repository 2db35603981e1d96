"""Writes checkpoints, with PyTorch wherever it still can."""

import contextlib
import io
import json
import pickle
import struct
import tarfile
import zipfile
from pathlib import Path

import pytest
import safetensors.torch
import torch
from torch import nn


def saved(value, **options):
    stream = io.BytesIO()
    torch.save(value, stream, **options)
    return stream.getvalue()


def scripted(module):
    stream = io.BytesIO()
    torch.jit.save(torch.jit.script(module), stream)
    return stream.getvalue()


@contextlib.contextmanager
def without_crcs():
    torch.serialization.set_crc32_options(False)
    try:
        yield
    finally:
        torch.serialization.set_crc32_options(True)


def rezipped(data, edit=lambda name, content: content, root="model/"):
    """As a file manager would zip it again: deflated, in another order, with entries for folders."""
    stream = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as new:
        new.writestr(root + "data/", b"")
        for name in sorted(old.namelist(), reverse=True):
            inner = name.partition("/")[2]
            content = edit(inner, old.read(name))
            if content is not None:
                new.writestr(root + inner, content)
    return stream.getvalue()


def tar_checkpoint(tensors):
    """The format of early 2017, which PyTorch still loads but no longer writes. Takes float32 tensors."""
    count = pickle.dumps(len(tensors), 2)
    storages, views = count, count
    for key, tensor in enumerate(tensors.values()):
        data = bytes(tensor.untyped_storage())
        storages += pickle.dumps((key, "cpu", torch.FloatStorage), 2) + struct.pack("<q", len(data) // 4) + data
        numbers = [*tensor.shape, *tensor.stride(), tensor.storage_offset()]
        views += pickle.dumps((1000 + key, key, torch.FloatTensor), 2)
        views += struct.pack(f"<i4x{len(numbers)}q", tensor.dim(), *numbers)
    keys = {id(tensor): str(1000 + key) for key, tensor in enumerate(tensors.values())}

    class Pickler(pickle.Pickler):
        def persistent_id(self, value):
            return keys.get(id(value))

    values = io.BytesIO()
    Pickler(values, 2).dump(tensors)
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode="w", format=tarfile.PAX_FORMAT) as archive:
        members = {"pickle": values.getvalue(), "tensors": views, "storages": storages + pickle.dumps([], 2)}
        for name, content in members.items():
            header = tarfile.TarInfo(name)
            header.size = len(content)
            archive.addfile(header, io.BytesIO(content))
    return stream.getvalue()


def save_shards(state, folder, kind="safetensors"):
    """As Hugging Face lays them out. Returns the index."""
    Path(folder).mkdir(parents=True, exist_ok=True)
    places = {name: f"model-0000{1 + at % 2}-of-00002.{kind}" for at, name in enumerate(state)}
    for file in set(places.values()):
        shard = {name: value for name, value in state.items() if places[name] == file}
        Path(folder, file).write_bytes(saved(shard) if kind == "bin" else safetensors.torch.save(shard))
    index = Path(folder, f"model.{kind}.index.json")
    index.write_text(json.dumps({"metadata": {"total_size": 1}, "weight_map": places}))
    return index


def convnet(seed=0):
    """A small model whose every entry differs from that of another seed."""
    torch.manual_seed(seed)
    model = nn.Sequential(nn.Conv2d(3, 4, 3), nn.BatchNorm2d(4), nn.Flatten(), nn.Linear(16, 5))
    model(torch.randn(2, 3, 4, 4))
    for parameter in model.parameters():
        nn.init.normal_(parameter)
    return model


def weights(seed=0):
    return convnet(seed).state_dict()


def prefixed(prefix, state):
    return {prefix + key: value for key, value in state.items()}


def optimizer_state():
    model = convnet(9)
    optimizer = torch.optim.Adam(model.parameters())
    model(torch.randn(2, 3, 4, 4)).sum().backward()
    optimizer.step()
    return optimizer.state_dict()


def diffusion():
    """A latent diffusion state dict, and the plain and the EMA weights that it stands for."""
    torch.manual_seed(0)
    unet = {f"model.diffusion_model.{name}": torch.randn(4, 3) for name in ("in.0.weight", "in.0.bias", "out.weight")}
    averaged = {key: value + 1 for key, value in unet.items()}
    schedule = {"alphas_cumprod": (1 - torch.linspace(1e-4, 0.02, 1000)).cumprod(0)}
    rest = {"first_stage_model.conv.weight": torch.randn(2, 2), "cond_stage_model.position_ids": torch.arange(512)}
    ema = {"model_ema.decay": torch.tensor(0.9999), "model_ema.num_updates": torch.tensor(470000, dtype=torch.int32)}
    ema |= {"model_ema." + key.removeprefix("model.").replace(".", ""): value for key, value in averaged.items()}
    return schedule | unet | ema | rest, schedule | unet | rest, schedule | averaged | rest


def full_disk():
    """Options for a child process: as good as a disk that is full after 500 bytes."""
    resource = pytest.importorskip("resource", reason="Windows has no limit on a process's files")
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))}


class Call:
    """Pickles as a call of any function, without making it."""

    def __init__(self, function, *arguments):
        self.reduced = (function, arguments)

    def __reduce__(self):
        return self.reduced
