import json
from pathlib import Path

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from support.judge import ROOT, assert_same, cast, converted, listing, load, save, tare
from support.makers import weights

TRAINING = {"state_dict": weights(0), "state_dict_ema": weights(1)}


@pytest.fixture(autouse=True)
def own_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("TARE_CONFIG_DIR", str(tmp_path / "config/tare"))


def test_built_in_and_flags_override():
    assert_same(converted(TRAINING, "--preset", "Publish-FP16"), cast(weights(1), torch.float16))
    flags = ("--preset", "publish-fp16", "--precision", "bf16", "--ema", "none")
    assert_same(converted(TRAINING, *flags), cast(weights(0), torch.bfloat16))
    tare("convert", "in.pth", "--preset", "torch-hub", "--no-hash-name")
    assert_same(load("in-clean.pth"), weights(1))


def test_version_1():
    tare("convert", save(TRAINING), "--preset", ROOT / "tests/stored/preset-1.json")
    plain = weights(0)
    expected = {"0.weight": plain["0.weight"].bfloat16(), "head.weight": plain["3.weight"].bfloat16()}
    assert_same(load(*Path().glob("in-bf16-????????.pth")), expected | {"head.bias": plain["3.bias"]})


def test_saved_under_dry_run_and_found_by_name():
    file = "config/tare/presets/Mine.json"
    tare("convert", save(TRAINING), "--precision", "bf16", "--out-dir", "x", "--save-preset", file, "--dry-run")
    assert listing() == [file, "in.pth"]
    assert_same(converted(TRAINING, "--preset", "mine"), cast(weights(1), torch.bfloat16))


def test_saving_replaces_only_a_preset_and_only_on_request():
    tare("convert", "--save-preset", "p.json")
    tare("convert", "--save-preset", "p.json", "--ema", "none", status=1)
    tare("convert", "--save-preset", "p.json", "--ema", "none", "--overwrite")
    data = save(TRAINING).read_bytes()
    tare("convert", "--save-preset", "in.pth", "--overwrite", status=1)
    assert Path("in.pth").read_bytes() == data


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_edited_by_hand(encoding):
    text = '{\r\n// mine\r\n"Precision": "FLOAT16", "EMA": "None", "Keep_Precision": "0.*"}\r\n'
    save(text.encode(encoding), "p.json")
    assert_same(converted(TRAINING, "--preset", "p.json"), cast(weights(0), torch.float16, ["0.weight", "0.bias"]))


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ('{"precison": "fp16"}', "precison"),
        ('{"precision": "fp15"}', "fp15"),
        ('{"hash-name": 1}', "hash-name"),
        ('{"ema": "none", "EMA": "only"}', "twice"),
        ('{"out-dir": "/"}', "out-dir"),
        ('{"if-exists": "overwrite"}', "if-exists"),
        ('{"version": 2}', "newer"),
        ('{\n"ema": none}', "line 2"),
        ("[" * 5000, "JSON"),
    ],
    ids=range(9),
)
def test_fault_is_named(text, named):
    message = tare("convert", save(TRAINING), "--preset", save(text.encode(), "p.json"), status=2).stderr
    assert named in message and "p.json" in message


@settings(max_examples=25)
@given(
    st.sampled_from(["keep", "fp16", "fp8-e5m2"]),
    st.lists(st.text(st.characters(codec="utf-8", min_codepoint=1), min_size=1), max_size=3),
    st.booleans(),
)
def test_round_trip(precision, patterns, hashed):
    flags = [f"--exclude={pattern}" for pattern in patterns] + ["--hash-name"] * hashed
    tare("convert", "--precision", precision, *flags, "--save-preset", "a.json", "--overwrite")
    tare("convert", "--preset", "a.json", "--save-preset", "b.json", "--overwrite")
    stored = json.loads(Path("b.json").read_text())
    assert (stored["precision"], stored["exclude"], stored["hash-name"]) == (precision, patterns, hashed)
