"""An output loads in the program that it is for, and passes on neither damage nor secrets."""

import argparse
import hashlib
import json
import os
import pickle
from pathlib import Path

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.torch import save_file

from support.judge import (
    assert_same,
    converted,
    listing,
    load,
    metadata_of,
    refusal,
    save,
    sha256,
    skip_on_windows,
    tare,
)
from support.makers import prefixed, weights

STATE = dict(weights())


def safe(metadata=None, name="in.safetensors", state=STATE):
    save_file(state, name, metadata)
    return Path(name)


def flip_last_byte(path):
    data = path.read_bytes()
    path.write_bytes(data[:-1] + bytes([data[-1] ^ 1]))
    return path


def data_hash(path):
    data = path.read_bytes()
    return hashlib.sha256(data[8 + int.from_bytes(data[:8], "little") :]).hexdigest()


@pytest.mark.parametrize(("key", "start"), [("modelspec.hash_sha256", "0x"), ("sshs_model_hash", "")])
def test_damage_gets_no_new_hash(key, start):
    path = flip_last_byte(safe({key: start + data_hash(safe())}))
    assert key in refusal(path, "--precision", "fp16")
    tare("check", path, status=1)
    converted(path, "--precision", "fp16", "--force")
    assert key not in metadata_of("out.safetensors")


def test_a_hash_of_the_tensors_in_the_order_of_their_names():
    ordered = b"".join(STATE[name].numpy().tobytes() for name in sorted(STATE))
    assert_same(converted(safe({"modelspec.hash_sha256": "0x" + hashlib.sha256(ordered).hexdigest()})), STATE)


def test_damage_is_not_named_after_a_new_hash():
    path = safe().rename(f"net-{sha256('in.safetensors')[:8]}.safetensors")
    assert_same(converted(path), STATE)
    assert "hash" in refusal(flip_last_byte(path))
    before = listing()
    tare("convert", path, "--hash-name", "--force", status=1)
    tare("repair", "--salvage", path, status=1)
    tare("average", path, "out.safetensors", "-o", "mean.pth", status=1)
    assert listing() == before


def test_a_hash_that_was_never_the_files_own():
    assert_same(converted(save({"state_dict": STATE}, "epoch_3-45636d10.pth")), STATE)
    assert_same(converted(save(STATE, "ckpt-10485760.pt")), STATE)
    hashed = save(STATE).rename(f"net-{sha256('in.pth')[:8]}.pth")
    tare("convert", hashed)
    assert_same(converted(hashed.with_suffix(".safetensors")), STATE)
    tare("convert", hashed, "--format", "torch", "--out-dir", "release")
    assert listing("release") == ["net.pth"]


def test_an_unfinished_download():
    state = {f"{at}.weight": torch.rand(64, 64) + 1 for at in range(3)}
    assert_same(
        converted(safe(state=state | {"3.weight": torch.zeros(64, 64)})), state | {"3.weight": torch.zeros(64, 64)}
    )
    path = safe(state=state)
    Path("in.safetensors.aria2").touch()
    assert "not yet written" in refusal(path)
    Path("in.safetensors.aria2").unlink()
    assert "not yet written" in refusal(save(path.read_bytes(), "in.safetensors.crdownload"))
    path.write_bytes(path.read_bytes()[:-30_001] + bytes(30_001))
    assert "all zeros" in refusal(path)


def test_files_whose_programs_need_more_than_weights():
    assert "config" in refusal({"weight": STATE, "config": [1025, 32], "sr": "40k"})
    assert "hypernetwork" in refusal({768: (weights(0), weights(1)), 320: (weights(2), weights(3)), "name": "style"})

    model = argparse.Namespace(_parameters={"w": torch.ones(2)}, _buffers={}, _modules={})
    data = pickle.dumps({"model": model, "optimizer": None}, 2)
    path = save(data.replace(b"argparse\nNamespace", b"ultralytics.nn.tasks\nDetectionModel"), "best.pt")
    assert "--drop optimizer" in refusal(path)
    tare("repair", path, "--drop", "optimizer")


@pytest.mark.parametrize("name", ["m.onnx", "m.TFLITE", "m.h5"])
def test_another_formats_extension_is_wrong_usage(name):
    path = save(STATE)
    tare("convert", path, "-o", name, status=2)
    tare("average", path, path, "-o", name, status=2)
    tare("clean", "--checkpoint", path, "--output", name, status=2)
    tare("repair", path, "--drop", "0.bias", "-o", name, status=2)
    assert listing() == ["in.pth"]


def test_a_format_with_another_layout_keeps_its_label():
    converted(safe({"format": "mlx"}), "--precision", "fp16")
    assert metadata_of("out.safetensors") == {"format": "mlx"}


def test_the_index_of_a_variant():
    tare("convert", save(STATE), "-o", "m/model.fp16.safetensors", "--max-shard-size", "500")
    places = json.loads(Path("m/model.safetensors.index.fp16.json").read_text())["weight_map"]
    assert_same({name: load(f"m/{file}")[name] for name, file in places.items()}, STATE)


def test_shards_beside_an_input_that_a_loader_would_take_instead():
    path = safe(name="model.safetensors")
    assert (
        "may take it instead"
        in tare("convert", path, "-o", path, "--max-shard-size", "300", "--precision", "fp16", status=1).stderr
    )
    assert listing() == [path.name]


def test_an_extracted_encoder_has_its_own_names():
    whole = prefixed("model.diffusion_model.", STATE) | {
        "text_encoders.umt5xxl.transformer.shared.weight": torch.ones(2)
    }
    path = safe({"modelspec.architecture": "wan"}, state=whole)
    assert list(converted(path, "--extract", "text-encoder")) == ["shared.weight"]
    assert metadata_of("out.safetensors")["modelspec.architecture"] == "wan/text-encoder"


def test_a_tie_is_told_recorded_and_restored():
    table = torch.rand(3, 2)
    tied = {"embed.weight": table, "head.weight": table}
    assert "written twice" in tare("convert", save(tied)).stdout
    tare("convert", "in.pth", "--tied", "once", "-o", "once.safetensors")
    once = Path("once.safetensors")
    assert list(converted(once, "--rename", "^=m.")) == ["m.embed.weight"]
    assert metadata_of("out.safetensors") == {"format": "pt", "m.head.weight": "m.embed.weight"}
    assert_same(converted(once, "--tied", "all"), tied)
    assert_same(converted(once, to="pth"), tied)
    assert_same(converted(once, "--exclude", "embed.*"), {"head.weight": table})


def test_a_removal_may_miss_among_several_files_or_in_a_preset():
    tare("convert", save(STATE, "a.pth"), save(STATE, "b.pth"), "--exclude", "fc.*", "--save-preset", "p.json")
    assert_same(converted(Path("a.pth"), "--preset", "p.json"), STATE)
    assert "typo" in refusal(Path("a.pth"), "--preset", "p.json", "--drop-meta", "typo")


def test_check_calls_a_pickle_bad_that_runs_a_program():
    class Trap:
        def __reduce__(self):
            return os.system, ("true",)

    (file,) = json.loads(tare("check", save({"model": STATE, "x": Trap()}), "--json", status=1).stdout)["files"]
    assert [problem["kind"] for problem in file["problems"]] == ["dangerous"]


SECRETS = [
    "/home/ada/scans",
    "C:\\Users\\ada",
    "hf_" + "x1" * 17,
    "https://ada:hunter2@example.org/repo",
    "--wandb_api_key=" + "0" * 40,
    "data: /home/ada/coco.yaml",
    "line\n/1tb/ada",
    "/数据/ada",
    r"\\192.168.1.4\ada",
    "https://example.org/model?token=" + "a1" * 16,
]


@settings(max_examples=40)
@given(
    st.sampled_from(SECRETS),
    st.sampled_from([str, json.dumps, lambda text: json.dumps({"a": [text]}), "run {} now".format]),
)
def test_secrets_are_left_out_and_listed(secret, wrap):
    public = {
        "ss_tag_frequency": json.dumps({"10_cat": {"fate/zero": 3, "secret": 9, "\\m/": 1}}),
        "token": "ohwx",
        "args": '{"hub_token": null}',
    }
    path = safe(public | {"notes": wrap(secret)})
    said = tare("convert", path, "-o", "out.safetensors", "--overwrite").stdout
    assert metadata_of("out.safetensors") == public | {"format": "pt"}
    assert "(--keep-meta keeps it): notes" in said
    converted(path, "--keep-meta", "no*")
    assert metadata_of("out.safetensors")["notes"] == wrap(secret)


def test_secrets_are_left_out_of_a_torch_file():
    state = STATE | {"args": {"api_key": "a1b2c3d4"}, "root": ["/home/ada"], "classes": ["cat"]}
    assert set(converted(state, to="pth")) == {*STATE, "classes"}
    assert converted(state, "--keep-meta", "args", to="pth")["args"] == state["args"]
    tare("repair", "in.pth", "--drop", "classes")
    assert load("in-new.pth")["root"] == ["/home/ada"]


def test_an_adapters_config_loses_only_its_secrets():
    converted(safe({"lora_adapter_metadata": json.dumps({"lora_alpha": 8, "base": "/home/ada/base"})}))
    assert json.loads(metadata_of("out.safetensors")["lora_adapter_metadata"]) == {"lora_alpha": 8, "base": None}


def test_an_output_is_no_more_open_than_its_input():
    skip_on_windows("it has no such modes")
    private, public = save(STATE, "private.pth"), save(STATE, "public.pth")
    private.chmod(0o600)
    tare("convert", public, "-o", "replaced.safetensors")
    tare("convert", private, "-o", "replaced.safetensors", "--overwrite")
    tare("convert", private, "-o", "m/model.safetensors", "--max-shard-size", "500")
    tare("average", private, public, "-o", "mean.pth")
    outputs = [Path("replaced.safetensors"), Path("mean.pth"), *Path("m").iterdir()]
    assert {path.stat().st_mode & 0o077 for path in outputs} == {0}
