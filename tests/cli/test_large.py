"""Sizes that users really bring. No test judges a time."""

import json
import pickle
import subprocess
from pathlib import Path

import pytest
import torch
from torch.distributed.checkpoint import filesystem, metadata

from support.judge import TARE, assert_same, converted, load, save, skip_on_windows
from support.makers import saved, weights
from support.runs import changed_by, in_order, trainer_folder


def with_few_open_files(*arguments):
    skip_on_windows("there is no such limit")
    subprocess.run(["sh", "-c", 'ulimit -n 256 && exec "$0" "$@"', TARE, *arguments], check=True, capture_output=True)


def test_more_shards_than_open_files():
    state = {f"l{at}.weight": torch.full((16,), float(at)) for at in range(500)}
    with_few_open_files("convert", save(state), "-o", "m/model.safetensors", "--max-shard-size", "64")
    places = json.loads(Path("m/model.safetensors.index.json").read_text())["weight_map"]
    assert len(set(places.values())) == 500
    assert_same({name: load(Path("m", shard))[name] for name, shard in places.items()}, state)
    with_few_open_files("convert", "m/model.safetensors.index.json", "-o", "joined.safetensors")
    assert_same(load("joined.safetensors"), state)


def test_more_inputs_than_open_files():
    inputs = [save({"w": torch.full((4,), float(at))}, f"run/{at}.pth") for at in range(401)]
    with_few_open_files("average", *inputs, "-o", "mean.safetensors")
    assert_same(load("mean.safetensors"), {"w": torch.full((4,), 200.0)})
    with_few_open_files("convert", "run", "--out-dir", "out")
    assert [load(f"out/{at}.safetensors")["w"][0] for at in range(401)] == list(range(401))


def test_a_list_of_ten_million_floats():
    source = save({"state_dict": weights(), "losses": [at / 7 for at in range(10_000_000)]})
    assert_same(converted(source), weights())


def test_a_trainer_that_logged_a_million_steps():
    entry = {"epoch": 0.1234567890123456, "grad_norm": 1.2345678901234567, "loss": 1.2345, "step": 123456}
    in_order(trainer_folder(1), trainer_folder(1_000_000, log=[entry] * 1_000_000))
    assert {name.split("/")[0] for name in changed_by("--all")} == {"checkpoint-1"}


@pytest.mark.parametrize("protocol", [2, 4, pickle.HIGHEST_PROTOCOL])
def test_a_distributed_checkpoint_of_512_ranks(protocol):
    ranks, names = 512, [f"layers.{at}.weight" for at in range(30)]
    whole = torch.arange(ranks * 4.0).view(ranks, 4)
    places = {}
    for rank in range(ranks):
        piece = saved(whole[rank : rank + 1].clone())
        file = save(piece, f"dcp/__{rank}_0.distcp").name
        for name in names:
            places[metadata.MetadataIndex(name, [rank, 0], rank)] = filesystem._StorageInfo(file, 0, len(piece))
    chunks = [metadata.ChunkStorageMetadata(torch.Size([rank, 0]), torch.Size([1, 4])) for rank in range(ranks)]
    described = metadata.TensorStorageMetadata(metadata.TensorProperties(torch.float32), whole.shape, chunks)
    save(pickle.dumps(metadata.Metadata(dict.fromkeys(names, described), None, places), protocol), "dcp/.metadata")
    with_few_open_files("convert", "dcp", "-o", "out.safetensors")
    assert_same(load("out.safetensors"), dict.fromkeys(names, whole))
