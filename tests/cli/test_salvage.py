"""Each tensor's bytes are random, so searching the file for them shows where they lie."""

import argparse
import functools
import io
import json
import struct
import subprocess
import zipfile
from pathlib import Path

import pytest
import safetensors.torch
import torch
import torch.distributed.checkpoint as dcp
from hypothesis import given, settings
from hypothesis import strategies as st
from torch import nn

from support.judge import TARE, assert_same, listing, load, peak_megabytes, raw, save, tare
from support.makers import convnet, rezipped, save_shards, saved, scripted, without_crcs


@functools.cache
def flat():
    torch.manual_seed(1)
    dtypes = [torch.float32, torch.float16, torch.float64]
    return {f"layer{at}.weight": torch.randn(4 + at % 2 * 9, 7).to(dtypes[at % 3]) for at in range(13)}


@functools.cache
def training():
    torch.manual_seed(2)
    pool = torch.randn(300)
    views = {f"view{at}": nn.Parameter(pool[at * 100 : at * 100 + 90].view(9, 10)) for at in range(3)}
    inner = torch.frombuffer(
        bytearray(saved({"a": torch.randn(4, 7), "b": torch.randn(13, 7).half()})), dtype=torch.uint8
    )
    model = flat() | views | {"tied": flat()["layer1.weight"], "nested": inner}
    return {"epoch": 7, "model": model, "shadow": [torch.randn(20), (torch.randn(21), 5), torch.randn(22)]}


def tensors_in(value, path=""):
    if isinstance(value, torch.Tensor):
        return {path[1:]: value}
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list | tuple) else []
    return {inner: tensor for key, item in items for inner, tensor in tensors_in(item, f"{path}/{key}").items()}


@functools.cache
def original(kind):
    """The file, and its tensors by path."""
    if kind == "safetensors":
        return safetensors.torch.save(flat()), flat()
    if kind == "unchecked":
        with without_crcs():
            return saved(training()), tensors_in(training())
    return saved(training(), _use_new_zipfile_serialization=kind == "zip"), tensors_in(training())


def span(data, content):
    start = data.index(content)
    return range(start, start + len(content))


def salvaged(source, suffix=".pth"):
    """The value that PyTorch loads and the paths that are listed as lost. Nothing if Tare refuses."""
    path = source if isinstance(source, Path) else save(source, "in" + suffix)
    output = Path("out" + suffix)
    output.unlink(missing_ok=True)
    result = subprocess.run(
        [TARE, "repair", "--salvage", path, "-o", output, "--json"], capture_output=True, check=False
    )
    (job,) = json.loads(result.stdout)["jobs"]
    assert result.returncode == (job["status"] == "failed")
    if job["status"] == "failed":
        assert job["error"]["code"] in ("damaged", "not-checkpoint")
        assert not output.exists()
        return None, None
    return (torch.load(output, weights_only=True) if suffix == ".pth" else load(output)), job["lost"]


def assert_salvaged(kind, data, intact, doubtful=()):
    """Every recovered tensor is right, every intact one is recovered, and every other is listed."""
    tensors = original(kind)[1]
    value, lost = salvaged(data, ".safetensors" if kind == "safetensors" else ".pth")
    found = tensors_in(value)
    assert_same(found, {path: tensors[path] for path in found})
    assert set(intact) - set(doubtful) <= set(found)
    if value is not None:
        assert sorted(lost) == sorted(set(tensors) - set(found))
        assert kind == "safetensors" or (value["epoch"], value["shadow"][1][1], len(value["shadow"])) == (7, 5, 3)


@settings(max_examples=200)
@given(st.sampled_from(["zip", "unchecked", "legacy", "safetensors"]), st.randoms(use_true_random=False))
def test_a_file_that_is_cut_anywhere(kind, random):
    data, tensors = original(kind)
    ends = {path: span(data, raw(tensor)).stop for path, tensor in tensors.items()}
    near = random.choice(list(ends.values())) + random.randint(-2, 50)
    size = random.choice([near, random.randrange(len(data))])
    assert_salvaged(kind, data[:size], [path for path, end in ends.items() if end <= size])


def storage_spans(data, tensors):
    return {path: span(data, bytes(tensor.untyped_storage())) for path, tensor in tensors.items()}


@functools.cache
def zip_spans():
    data, tensors = original("zip")
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return span(data, archive.read("archive/data.pkl")), storage_spans(data, tensors), archive.start_dir


def damage(data, random, sizes):
    """Returns the file, and where it changed."""
    _, spans, directory = zip_spans()
    edges = [edge for place in spans.values() for edge in (place.start - 60, place.stop)]
    places = [random.choice(edges) + random.randrange(-9, 40), random.randrange(directory, len(data))]
    start = min(random.choice([*places, random.randrange(len(data))]), len(data) - 1)
    old = data[start : start + random.choice(sizes)]
    flip = bytes([old[0] ^ 1 << random.randrange(8)]) + old[1:]
    new = random.choice([flip, bytes(len(old)), random.randbytes(len(old))])
    changed = {start + at for at in range(len(old)) if old[at] != new[at]}
    return data[:start] + new + data[start + len(old) :], changed


@settings(max_examples=400)
@given(st.randoms(use_true_random=False))
def test_a_zip_with_a_bad_block_anywhere(random):
    pickle, spans, _ = zip_spans()
    data, changed = damage(original("zip")[0], random, [1, 1, 4, 64, 512])
    intact = [path for path, place in spans.items() if changed.isdisjoint(place) and changed.isdisjoint(pickle)]
    assert_salvaged("zip", data, intact)


@settings(max_examples=150)
@given(st.randoms(use_true_random=False))
def test_many_faults_never_give_a_wrong_tensor(random):
    data = original("zip")[0]
    for _ in range(random.randint(2, 8)):
        data = damage(data, random, [1, 4, 64])[0]
    assert_salvaged("zip", data, [])


def test_a_damaged_name_does_not_swap_tensors():
    data, tensors = original("zip")
    for count in (1, 2):  # in the entry's header, and in the directory too
        swapped = data.replace(b"archive/data/6", b"archive/data/0", count)
        doubtful = ["model/layer0.weight", "model/layer6.weight"] if count == 2 else []
        assert_salvaged("zip", swapped, tensors, doubtful)


def test_a_damaged_name_in_a_file_without_its_directory():
    data, tensors = original("zip")
    data = data[: zip_spans()[2]]
    garbled = data.replace(b"archive/data/6", b"archive/d\xe5ta/6", 1)
    assert_salvaged("zip", garbled, tensors, ["model/layer6.weight"])
    impostor = data.replace(b"archive/data/6", b"archive/data/0", 1).replace(raw(flat()["layer0.weight"]), bytes(112))
    assert_salvaged("zip", impostor, tensors, ["model/layer0.weight", "model/layer6.weight"])


def test_a_download_that_ends_in_zeros():
    data, _ = original("zip")
    spans = zip_spans()[1]
    size = spans["model/layer5.weight"].start + 9
    assert_salvaged("zip", data[:size].ljust(len(data), b"\0"), [path for path in spans if spans[path].stop < size])


def test_a_legacy_file_shows_damage_only_in_its_counts():
    data, tensors = original("legacy")
    spans = storage_spans(data, tensors)
    at = sorted(place.start for place in spans.values())[5]
    intact = [path for path, place in spans.items() if at not in (place.start, place.stop + 8)]
    assert_salvaged("legacy", data[: at - 20] + b"\xff" * 40 + data[at + 20 :], intact)


def test_a_compressed_zip_and_one_with_wide_fields():
    data = rezipped(saved(flat()))
    entry = zipfile.ZipFile(io.BytesIO(data)).getinfo("model/data/3")
    at = entry.header_offset + 30 + len(entry.filename) + 20
    value, lost = salvaged(data[:at] + bytes(8) + data[at + 8 :])
    assert lost == ["layer3.weight"]
    assert_same(value, {name: tensor for name, tensor in flat().items() if name not in lost})

    class Stream(io.BytesIO):
        def seek(self, *_):
            raise OSError  # makes zipfile write descriptors

    stream = Stream()
    with zipfile.ZipFile(io.BytesIO(saved(flat()))) as old, zipfile.ZipFile(stream, "w") as new:
        for name in old.namelist():
            with new.open(name, "w", force_zip64=True) as file:
                file.write(old.read(name))
    data = stream.getvalue()
    assert struct.pack("<QQ", 112, 112) in data
    value, lost = salvaged(data[: span(data, raw(flat()["layer4.weight"])).start + 1])
    assert_same(value, dict(list(flat().items())[:4]))


def test_a_whole_module_and_special_tensors():
    model = convnet()
    values, scales = torch.randn(3), torch.rand(2, dtype=torch.float64)
    sparse = torch.sparse_coo_tensor([[0, 2, 4]], values, check_invariants=True)
    quantized = torch.quantize_per_channel(torch.ones(2, 2), scales, torch.zeros(2).long(), 0, torch.qint8)
    data = saved({"net": model, "sparse": sparse, "q": quantized, "args": argparse.Namespace(lr=1), "e": torch.ones(0)})
    for tensor in (model[3].bias, values, scales):
        data = data.replace(raw(tensor), bytes(len(raw(tensor))))
    text = tare("repair", save(data), "--salvage").stdout
    assert all(part in text for part in ("net/_modules/3/_parameters/bias", "  sparse", "  q ", "Lost (3)"))
    value = torch.load("in-new.pth", weights_only=False)
    assert (list(value), value["args"].lr, value["e"].shape) == (["net", "args", "e"], 1, (0,))
    assert_same(value["net"].state_dict(), {k: v for k, v in model.state_dict().items() if k != "3.bias"})
    assert not hasattr(value["net"][3], "bias")


@pytest.mark.parametrize("kind", ["safetensors", "bin"])
def test_shards(kind):
    save_shards(flat(), "model", kind)
    first, second = sorted(Path("model").glob("model-*"))
    second.unlink()
    place = span(first.read_bytes(), raw(flat()["layer6.weight"]))
    data = first.read_bytes()[: place.stop - 1]
    first.write_bytes(data)
    (job,) = json.loads(tare("repair", "--salvage", "model", "--json").stdout)["jobs"]
    assert_same(load("model-new.safetensors"), {name: t for name, t in flat().items() if raw(t) in data})
    assert job["lost"] == [name for name, tensor in flat().items() if raw(tensor) not in data]


def test_distributed_and_scripted_checkpoints():
    dcp.save({"model": flat()}, checkpoint_id="run", no_dist=True)
    (part,) = Path("run").glob("*.distcp")
    data = part.read_bytes()[: part.stat().st_size // 2]
    part.write_bytes(data)
    value, lost = salvaged(Path("run"))
    assert_same(value, {f"model.{name}": tensor for name, tensor in flat().items() if raw(tensor) in data})
    assert len(lost) == len(flat()) - len(value) > 0

    state = convnet().state_dict()
    value, lost = salvaged(scripted(convnet()).replace(raw(state.pop("0.bias")), bytes(16)))
    assert_same(value, state)
    assert lost == ["0/bias"]
    holder = nn.Identity()
    holder.register_buffer("q", torch.quantize_per_tensor(torch.randn(4), 0.1, 0, torch.qint8))
    assert_same(salvaged(scripted(holder)[:-9])[0], holder.state_dict())


def test_the_input_stays_and_the_report_is_plain():
    data = original("safetensors")[0][:-1]
    path = save(data, "half.safetensors")
    assert "would become" in tare("repair", "--salvage", path, "--dry-run").stdout
    tare("repair", "--salvage", path, "-o", path, "--overwrite", status=1)
    tare("repair", "--salvage", path, "--drop", "x", status=2)
    assert (listing(), path.read_bytes()) == ([path.name], data)
    result = tare("repair", "--salvage", path)
    assert ["12 of 13" in result.stdout, "cut off" in result.stdout, "no checksum" in result.stdout] == [True] * 3
    assert len(load("half-new.safetensors")) == 12


def test_memory_does_not_follow_the_file():
    path = save({"a": torch.ones(30_000_000), "b": torch.ones(1000)})
    with path.open("r+b") as file:
        file.truncate(path.stat().st_size - 3000)
    assert peak_megabytes("repair", "--salvage", path) < 100
    assert list(load("in-new.pth")) == ["a"]
