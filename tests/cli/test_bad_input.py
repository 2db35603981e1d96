"""Each refusal says what the file is and what to do, and writes nothing."""

import argparse
import io
import json
import os
import pickle
import re
import struct
import zipfile
from pathlib import Path

import numpy as np
import pytest
import safetensors.torch
import torch
from torch._weights_only_unpickler import _get_allowed_globals

from support.judge import inspected, peak_megabytes, refusal, save, tare
from support.makers import rezipped, save_shards, saved, weights


def other_zip():
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        archive.writestr("photo.jpg", "x")
    return stream.getvalue()


def legacy(value):
    return saved(value, _use_new_zipfile_serialization=False)


def with_pickle(edit):
    return rezipped(saved(weights()), lambda name, content: edit(content) if name == "data.pkl" else content)


def header(text, data=b"\0" * 8):
    return struct.pack("<Q", len(text)) + text.encode() + data


def entry(name="a", shape="[2]", offsets="[0,8]", dtype="F32"):
    return f'"{name}":{{"dtype":"{dtype}","shape":{shape},"data_offsets":{offsets}}}'


BAD_FILES = [
    ("empty", b""),
    ("Git LFS pointer", b"version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 1\n"),
    ("web page", b"\n<!DOCTYPE html><html>"),
    ("GGUF", b"GGUF\1\0\0\0" + bytes(99)),
    ("ONNX", b"\x08\x07\x12\x07pytorch\x1a\x032.0"),
    ("HDF5", b"\x89HDF\r\n\x1a\n" + bytes(99)),
    ("Flax", b"\x81\xa6params\x80"),
    ("zip archive of other files (photo.jpg)", other_zip()),
    ('storage type "torch.OtherStorage"', with_pickle(lambda data: data.replace(b"FloatStorage", b"OtherStorage"))),
    ("pickle is malformed", with_pickle(lambda data: data[:-1] + b"\xff")),
    ("lacks the entry data/0", rezipped(saved(weights()), lambda name, data: None if name == "data/0" else data)),
    ("has 1 bytes where", rezipped(saved(weights()), lambda name, data: b"x" if name == "data/0" else data)),
    ("reaches past", with_pickle(lambda data: data.replace(b"QK\x00", b"QK\x09"))),
    ("several checkpoints", saved(weights(0)) + saved(weights(1))),
    ("several checkpoints", saved(weights()) + saved({"a": torch.ones(1)})),
    ("several checkpoints", saved({"a": torch.ones(1)}) + saved(weights())),
    ("several checkpoints", legacy(weights()) + legacy(weights())),
    ("several checkpoints", pickle.dumps(np.ones(1)) * 2),
    ("not valid JSON", header('{"a":')),
    ("not valid JSON", header("{" + entry() + "}\0")),
    ("twice", header("{" + entry() + "," + entry() + "}")),
    ("overlaps", header("{" + entry() + "," + entry("b") + "}")),
    ("gap", header("{" + entry(shape="[1]", offsets="[4,8]") + "}")),
    ("whole numbers", header("{" + entry(shape="[2.0]") + "}")),
    ("do not match", header("{" + entry(shape="[3]") + "}")),
    ("too large", header("{" + entry(shape="[4294967296,4294967296]") + "}")),
    ('dtype "F33"', header("{" + entry(dtype="F33") + "}")),
    ("map of strings", header('{"__metadata__":{"a":1},' + entry() + "}")),
    ("1 bytes more", header("{" + entry() + "}", bytes(9))),
    ("header claims", b"\xff" * 8 + header("{" + entry() + "}")[8:]),
]


@pytest.mark.parametrize(("cause", "data"), BAD_FILES, ids=[cause for cause, _ in BAD_FILES])
def test_bad_file_is_explained(cause, data):
    assert cause in refusal(data)
    error = json.loads(tare("inspect", "in.pth", "--json", status=1).stdout)["error"]
    assert error["file"] == "in.pth"
    assert cause in error["cause"]
    assert error["remedy"]


@pytest.mark.parametrize("write", [saved, legacy, safetensors.torch.save])
def test_cut_short_says_by_how_much_and_what_is_intact(write):
    data = write({f"t{at}": torch.ones(10000) for at in range(5)})
    message = refusal(data[:-60000])
    assert "3 of its 5 tensors are intact" in message
    assert 59000 < int(re.search(r"by (?:at least )?(\d+) bytes", message)[1]) <= 60000
    for size in (20, 100, 150, len(data) - 1):
        assert "cut short" in refusal(data[:size])


@pytest.mark.parametrize("name", ["../outside.safetensors", "/etc/passwd", "..\\outside.safetensors"])
def test_index_may_not_leave_its_folder(name):
    save(safetensors.torch.save({"a": torch.ones(1)}), "outside.safetensors")
    save(json.dumps({"weight_map": {"a": name}}).encode(), "model/model.safetensors.index.json")
    assert "points outside its folder" in refusal(Path("model"))


def test_missing_shard_is_named():
    save_shards(weights(), "model")
    Path("model/model-00002-of-00002.safetensors").unlink()
    assert '"model-00002-of-00002.safetensors" is missing' in refusal(Path("model"))


def doubled(value, levels=60):
    for _ in range(levels):
        value = [value, value]
    return value


def all_linked(count=14):
    nodes = [[] for _ in range(count)]
    for node in nodes:
        node.extend(nodes)
    return {"w": torch.ones(1), "graph": [*nodes, nodes[0].append(torch.ones(1))]}


BOMBS = {
    "nested lists": lambda: b"\x80\x02" + b"]" * 2_000_000 + b"a" * 1_999_999 + b".",
    "shared lists": lambda: saved(doubled(torch.ones(1))),
    "cycles": lambda: saved(all_linked()),
    "stride 0": lambda: saved({"w": torch.ones(1).expand(2**48)}),
    "many values": lambda: b"\x80\x02" + b"]" * 30_000_000 + b".",
    "deflated pickle": lambda: with_pickle(lambda _: b"\x80\x02" + b"N0" * 200_000_000),
    "nested JSON": lambda: header('{"a":{"b":' + "[" * 1_000_000 + "]" * 1_000_000 + "}}"),
}


@pytest.mark.parametrize("name", BOMBS)
def test_file_past_a_limit_is_refused_in_bounded_memory(name):
    save(BOMBS[name]())
    assert peak_megabytes("inspect", "in.pth", "--json", status=1) < 2000
    assert "limit" in refusal(Path("in.pth"))


def test_sharing_without_tensors_costs_nothing():
    path = save({"fc.weight": torch.ones(1), "note": doubled("x")})
    assert len(inspected(path)["tensors"]) == 1
    tare("convert", path, "-o", "out.pth")
    assert Path("out.pth").stat().st_size < 5000


def test_control_characters_never_reach_the_terminal():
    name = "a\x1b]0;title\x07\x9b\r\u202e.weight"
    path = save({name: torch.tensor([1e9]), name + "2": "text"}, "b\x9b2J.pth" if os.name == "nt" else "b\x1b[2J.pth")
    for words in (["inspect"], ["inspect", "--json"], ["convert", "--dry-run"], ["convert", "--precision", "fp16"]):
        result = tare(*words, path)
        assert "title" in result.stdout + result.stderr
        assert not re.search("[\x1b\x07\x9b\r\u202e]", result.stdout + result.stderr)


def test_refused_globals_are_those_that_pytorch_refuses():
    others = ["torch.load", "torch.cuda.QInt8Storage", "torch.sparse.BoolTensor", "torch.int9", "builtins.bytes"]
    names = sorted({*_get_allowed_globals(), *others})
    listed = b"".join(b"c" + "\n".join(name.rsplit(".", 1)).encode() + b"\n" for name in names)
    report = inspected(save(b"\x80\x02(" + listed + b"l."))
    assert report["globals"] == names
    assert report["refused_globals"] == [name for name in names if name not in _get_allowed_globals()]


def test_inspect_marks_refused_globals_and_calls_nothing_safe():
    text = tare("inspect", save({"args": argparse.Namespace(), "state_dict": weights()})).stdout
    assert re.search(r"argparse.Namespace +refused", text)
    assert "OrderedDict\n" in text
    assert "safe" not in text


@pytest.mark.parametrize(
    "make",
    [
        lambda: torch.ones(5000, dtype=torch.cfloat).conj(),
        lambda: torch.ones(5000).to_sparse(),
        lambda: torch.quantize_per_channel(torch.ones(5000, 1), torch.ones(5000), torch.zeros(5000), 0, torch.quint8),
    ],
)
def test_a_tensor_is_not_intact_if_what_it_is_made_from_is_cut_off(make):
    whole = saved({"fc.weight": torch.ones(2), "last": make()})
    assert "1 of its 2 tensors are intact" in refusal(save(whole[: len(whole) // 2]))


def test_an_empty_zip_is_no_internal_error():
    assert "unexpectedly" not in refusal(save(b"PK\x05\x06" + bytes(18)))


def test_a_path_round_a_cycle_ends_at_the_limit_on_nesting():
    value = {"fc.weight": torch.ones(1), "note": 1}
    value["a"] = value
    path = save(value)
    tare("repair", path, "--drop", "a/" * 10 + "note", "-o", "near.pth")
    assert "note" not in torch.load("near.pth", weights_only=False)
    tare("repair", path, "--drop", "a/" * 1100 + "note", "-o", "far.pth", status=1)
