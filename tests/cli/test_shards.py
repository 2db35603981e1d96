"""Writing Hugging Face shards."""

import json
import subprocess
from pathlib import Path

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.torch import save_file

from support.judge import TARE, assert_same, cast, converted, job_of, listing, load, metadata_of, save, tare
from support.makers import full_disk

INDEX = "m/model.safetensors.index.json"


def state_of(*sizes, value=0):
    """Of so many bytes each."""
    return {f"w{at}.weight": torch.full((size // 4,), float(at + value)) for at, size in enumerate(sizes)}


def shard(state, size, *flags, name="m/model.safetensors", **options):
    return tare("convert", save(state), "-o", name, "--max-shard-size", size, *flags, **options)


def loaded(index=INDEX):
    """As transformers does it."""
    places = json.loads(Path(index).read_text())["weight_map"]
    shards = {file: load(Path(index).parent / file) for file in set(places.values())}
    assert sum(map(len, shards.values())) == len(places)
    return {name: shards[file][name] for name, file in places.items()}


def names(count):
    return [f"model-{at + 1:05}-of-{count:05}.safetensors" for at in range(count)] + ["model.safetensors.index.json"]


def contents(folder="m"):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def test_layout():
    state = state_of(1200, 800, 4, 4000, 1996, 4)
    job = job_of(save(state), "-o", "m/model.safetensors", "--max-shard-size", "1KB", "--precision", "fp16")
    assert [Path(output["path"]).name for output in job["outputs"]] == listing("m") == names(4)
    assert all(output["bytes"] == Path(output["path"]).stat().st_size for output in job["outputs"])
    index = json.loads(Path(INDEX).read_text())
    assert index["metadata"] == {"total_size": 4002}
    # As huggingface_hub has it: a tensor over the limit is numbered before the shard that is being filled.
    assert [int(file[6:11]) for file in index["weight_map"].values()] == [1, 1, 2, 3, 3, 4]
    assert index["weight_map"]["w3.weight"] == names(4)[1]
    assert all(metadata_of(f"m/{name}") == {"format": "pt"} for name in names(4)[:-1])
    assert_same(loaded(), cast(state, torch.half))
    assert_same(converted(Path("m")), cast(state, torch.half))


@settings(max_examples=20)
@given(st.lists(st.integers(0, 30).map(lambda count: 4 * count), min_size=1, max_size=9), st.integers(1, 200))
def test_any_sizes_over_any_old_set(sizes, limit):
    state = {name: value[None] for name, value in state_of(*sizes).items()}  # a shape of [0] is a placeholder's
    shard(state, limit, "--overwrite")
    files = listing("m")
    assert files in (["model.safetensors"], names(len(files) - 1))
    assert_same(loaded() if len(files) > 1 else load("m/model.safetensors"), state)
    for name in files[:-1] or files:
        tensors = load(f"m/{name}").values()
        assert len(tensors) == 1 or (tensors and sum(tensor.nbytes for tensor in tensors) <= limit)


def test_ties():
    state = state_of(400, 400)
    state["head.weight"] = state["w0.weight"]
    shard(state, 400, name="t/pytorch_model.bin")
    result = loaded("t/pytorch_model.bin.index.json")
    assert_same(result, state)
    assert (len(listing("t")), result["head.weight"].data_ptr()) == (3, result["w0.weight"].data_ptr())
    shard(state, 400, "--tied", "once")
    assert json.loads(Path(INDEX).read_text())["metadata"] == {"total_size": 800, "head.weight": "w0.weight"}


def test_an_overflow_moves_the_cuts():
    state = state_of(400, 400, 400) | {"w1.weight": torch.full((100,), 1e9)}
    shard(state, 400, "--precision", "fp16")
    assert listing("m") == names(3)
    assert_same(loaded(), cast(state, torch.half, but=["w1.weight"]))


@pytest.mark.parametrize(("old", "new"), [(400, 400), (400, 800), (400, 9999), (9999, 400)])
def test_an_old_set_is_replaced_as_a_whole_and_only_on_request(old, new):
    shard(state_of(400, 400, 400), old)
    before = contents()
    state = state_of(400, 400, 400, value=7)
    assert "already exists" in shard(state, new, status=1).stderr
    assert "Skipped" in shard(state, new, "--skip-existing").stdout
    assert "Replaces" in shard(state, new, "--overwrite", "--dry-run").stdout
    assert contents() == before
    shard(state, new, "--overwrite")
    shard(state, new, name="fresh/model.safetensors")
    assert contents() == contents("fresh")


def test_a_full_disk_leaves_the_old_set():
    shard(state_of(400, 400), 400)
    before = contents()
    shard(state_of(400, 4_000_000), 400, "--overwrite", status=1, **full_disk())
    assert contents() == before


def test_a_failure_while_publishing_puts_the_old_set_back():
    shard(state_of(400, 400), 400)
    before = contents()
    save(state_of(200_000_000, 800, 800, 800), "large.pth")
    command = [TARE, "convert", "large.pth", "-o", "m/model.safetensors", "--max-shard-size", "800", "--overwrite"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        while not list(Path("m").glob(".tare-*")):
            assert process.poll() is None
        Path("m", names(4)[2]).mkdir()  # after the checks, while the first shard is being written
    assert process.returncode == 1
    Path("m", names(4)[2]).rmdir()
    assert contents() == before


def test_an_old_index_chooses_nothing_to_delete():
    others = ["other.safetensors", "m/notes.txt", "m/vae-00001-of-00001.safetensors", names(1)[0]]
    for name in others:
        save(b"mine", name)
    places = {name: name[2:] if name.startswith("m/") else f"../{name}" for name in others}
    Path(INDEX).write_text(json.dumps({"weight_map": places}))
    shard(state_of(400, 400), 400, "--overwrite")
    assert all(Path(name).read_bytes() == b"mine" for name in others)


def test_an_input_stays():
    state = state_of(400, 400, 400)
    Path("m").mkdir()
    save_file(state, "m/model.safetensors")
    flags = ["-o", "m/model.safetensors", "--overwrite", "--max-shard-size"]
    assert "is an input" in tare("convert", "m/model.safetensors", *flags, 400).stderr
    assert_same(load("m/model.safetensors"), state)
    before = contents()
    assert "never replaced" in tare("convert", INDEX, *flags, 800, status=1).stderr
    assert contents() == before


def test_a_folder_knows_its_sharded_outputs():
    save(state_of(400, 400), "run/a.pth")
    tare("convert", "run", "--max-shard-size", 400)
    before = listing()
    tare("convert", ".", "--max-shard-size", 400, "--skip-existing")
    assert listing() == before


@pytest.mark.parametrize("name", ["model.pth", "model.ckpt", "model"])
def test_a_set_under_any_name_opens_as_one_model(name):
    state = state_of(400, 400, 400)
    shard(state, 500, name=f"m/{name}")
    assert_same(converted(Path("m")), state)


def test_a_file_beside_the_set_is_taken_as_transformers_takes_it():
    shard(state_of(400, 400), 500)
    save_file(state_of(400, value=5), "m/model.safetensors")
    assert "model.safetensors.index.json" in tare("convert", "m", "-o", "one.safetensors").stdout
    assert_same(load("one.safetensors"), state_of(400, value=5))
    tare("convert", "m/model.safetensors.index.json", "-o", "shards.safetensors")
    assert_same(load("shards.safetensors"), state_of(400, 400))


def test_a_second_run_knows_the_set_for_its_output_and_names_what_it_replaces():
    save(state_of(400, 400, 400), "f/last.pth")
    tare("convert", "f", "--max-shard-size", 500)
    before = listing()
    tare("convert", "f", "--max-shard-size", 500, "--skip-existing")
    assert listing() == before
    output = tare("convert", "f", "--max-shard-size", 800, "--overwrite").stdout
    assert all(f"Replaces {name}" in output for name in before if name != "f/last.pth")
    assert len(listing()) == 4
