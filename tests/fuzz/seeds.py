"""Small valid files for the fuzzer to start from, written by the real libraries."""

import argparse
import functools
import io
import json
import pickle
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import numpy as np
import safetensors.torch
import torch
import torch.distributed.checkpoint as dcp
from torch import nn

from support import ranks
from support.ggufs import DECODED, random_blocks, write_gguf
from support.judge import save
from support.makers import rezipped, saved, scripted, tar_checkpoint, without_crcs

SEPARATOR = b"\n--next file--\n"


def values():
    grid = torch.arange(16.0).reshape(4, 4)
    net = nn.Sequential(nn.Linear(2, 2), nn.BatchNorm1d(2))
    weights = {"model.fc.weight": grid, "model_ema.fcweight": grid.t(), "model_ema.decay": torch.tensor(0.9)}
    return [
        {"state_dict": weights, "args": argparse.Namespace(lr=0.1), "big": 2**70, (1, "a"): {b"x", None}},
        {"model": net.state_dict(), "ema": {"decay": 0.9, "shadow_params": list(net.parameters())}},
        {"model": {"a.w": grid}, "model_ema": {"n_averaged": torch.tensor(1), "module.a.w": grid[::1]}},
        net,
        {"coo": grid.to_sparse(), "csr": grid.to_sparse_csr(), "bsc": grid.to_sparse_bsc((2, 2))},
        {"q": torch.quantize_per_tensor(grid, 0.1, 0, torch.qint8), "meta": torch.empty(2, device="meta")},
        {"conj": torch.ones(2, dtype=torch.cfloat).conj(), "view": grid[1:, ::2], "array": np.ones((2, 3), ">f4").T},
    ]


def zips():
    with without_crcs():  # or nearly every mutation would end at the CRC check
        files = [saved(value) for value in [*values(), {"fp8": torch.ones(2).to(torch.float8_e5m2)}]]
    return [*files, files[0][:-400], rezipped(saved(values()[0])), scripted(nn.Sequential(nn.Linear(2, 2)))]


def pickles():
    plain = [*values()[:2], {"a": np.ones((2, 2)), "b": [1.5, "é", b"\xff", bytearray(b"x"), frozenset([1])]}]
    return [pickle.dumps(value, protocol) for value in plain for protocol in (0, 2, 5)]


def legacy_files():
    return [saved(value, _use_new_zipfile_serialization=False) for value in values()]


def safetensors_file(name="fc.weight"):
    return safetensors.torch.save({name: torch.ones(2, 2), name + "_n": torch.tensor(3)}, {"format": "pt"})


def shard_sets():
    index = json.dumps({"metadata": {"c": "a"}, "weight_map": {"a": "1.safetensors", "b": "2.bin"}}).encode()
    with without_crcs():
        return [SEPARATOR.join([index, safetensors_file("a"), saved({"b": torch.ones(2)})])]


def dcp_folders():
    with tempfile.TemporaryDirectory() as folder, without_crcs():
        dcp.save({"model": {"fc.weight": torch.ones(4, 2)}, "step": [1, {"a": 2}]}, checkpoint_id=folder, no_dist=True)
        return [SEPARATOR.join(path.read_bytes() for path in sorted(Path(folder).iterdir()))]


def packed(folder, mode="w"):
    stream = io.BytesIO()
    with tarfile.open(fileobj=stream, mode=mode, format=tarfile.GNU_FORMAT) as archive:
        archive.add(folder, "model")
    return stream.getvalue()


def archives():
    with tempfile.TemporaryDirectory() as folder, without_crcs():
        for name in ("model.safetensors", "unet/diffusion_pytorch_model.safetensors", "a" * 120 + ".safetensors"):
            save(safetensors_file(), Path(folder, name))
        seeds = [packed(folder), packed(folder, "w:gz")]
        save(b'{"unet": ["diffusers", "UNet"]}', Path(folder, "model_index.json"))
        zipped = Path(shutil.make_archive(folder, "zip", folder))
        seeds += [packed(folder), zipped.read_bytes()]
        zipped.unlink()
        return seeds


def zero_folders():
    seeds = []
    for stage in (2, 3):
        with tempfile.TemporaryDirectory() as folder, without_crcs():
            parts = {"frozen": {"c.w": torch.ones(3)}, "buffers": {"d.mean": torch.ones(2).half()}}
            ranks.save_zero(folder, [{"a.w": torch.ones(3, 3)}], stage, shared={"b.w": "a.w"}, **parts)
            seeds.append(packed(folder))
    return seeds


@functools.cache
def saves_of_ranks():
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run([sys.executable, ranks.__file__, "--without-crcs"], cwd=folder, check=True)
        return {path.name: packed(path) for path in Path(folder).iterdir() if path.is_dir()}


def gguf_files():
    arrays = {f"blk.{at}.attn_q.weight": random_blocks(kind, 1, 256) for at, kind in enumerate(DECODED)}
    keys = {"llama.block_count": 2, "general.tags": ["a", "b"], "comfy.gguf.orig_shape.blk.0.attn_q.weight": [2, 128]}
    with tempfile.TemporaryDirectory() as folder:
        return [write_gguf(Path(folder, "a.gguf"), arrays, keys).read_bytes()]


SEEDS = {
    "pickle": pickles,
    "zip": zips,
    "legacy": legacy_files,
    "tar": lambda: [tar_checkpoint({"fc.weight": torch.ones(2, 3).t()})],
    "safetensors": lambda: [safetensors_file()],
    "gguf": gguf_files,
    "shards": shard_sets,
    "dcp": dcp_folders,
    "archive": archives,
    "zero": zero_folders,
    "dtensor": lambda: [saves_of_ranks()[name] for name in ("strided", "columns", "fsdp")],
    "dcp-ranks": lambda: [saves_of_ranks()[name] for name in ("alone", "writer")],
}
