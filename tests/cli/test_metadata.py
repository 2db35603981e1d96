"""Editing metadata, and the hashes in it."""

import hashlib
from pathlib import Path

import pytest
import safetensors.torch
import torch
from safetensors.torch import save_file

from support.judge import assert_same, converted, inspected, job_of, load, metadata_of, refusal, sha256, tare

STATE = {"b.weight": torch.randn(900, 700, generator=torch.Generator().manual_seed(0)), "a.bias": torch.ones(3).half()}
TRAINING = {"ss_epoch": "3", "ss_output_name": 'ca"t\né'}


def hashes_for(state, metadata):
    """kohya's two are of the file that safetensors would write with the ss_ entries alone."""
    file = safetensors.torch.save(state, {key: value for key, value in metadata.items() if key.startswith("ss_")})
    data = hashlib.sha256(file[8 + int.from_bytes(file[:8], "little") :]).hexdigest()
    legacy = hashlib.sha256(file[0x100000:0x110000]).hexdigest()[:8]
    return {"modelspec.hash_sha256": "0x" + data, "sshs_model_hash": data, "sshs_legacy_hash": legacy}


def saved(metadata):
    save_file(STATE, "in.safetensors", metadata)
    return Path("in.safetensors")


def assert_hashes_hold(path):
    metadata = metadata_of(path)
    assert metadata.items() >= hashes_for(load(path), metadata).items()


def test_dropping_comes_before_setting():
    path = saved({"keep": "1", "ss_a": "2", "ss_b": "3", "odd[1]": "4"})
    flags = ["--set-meta", "ss_b=x=é", "--drop-meta", "ss_*", "--drop-meta", "odd[1]", "--set-meta", "empty="]
    assert_same(converted(path, *flags), STATE)
    assert metadata_of("out.safetensors") == {"format": "pt", "keep": "1", "ss_b": "x=é", "empty": ""}
    converted(path, "--drop-meta", "*")
    assert metadata_of("out.safetensors") == {"format": "pt"}
    assert "typo" in refusal(path, "--drop-meta", "typo")


@pytest.mark.parametrize(
    "flags",
    [
        "",
        "--precision fp16",
        "--precision fp8-e4m3 --scaled --force",
        "--exclude a.*",
        "--rename ^b=a_much_longer_name",
        "--set-meta title=Cat",
        "--set-meta ss_epoch=a_much_longer_value",
        "--drop-meta ss_*",
    ],
)
def test_hashes_stay_true(flags):
    converted(saved(TRAINING | hashes_for(STATE, TRAINING)), *flags.split())
    assert_hashes_hold("out.safetensors")


def test_hashes_in_shards_hashed_names_and_the_drop_in():
    path = saved(TRAINING | hashes_for(STATE, TRAINING))
    for shard in job_of(path, "--max-shard-size", "1MB")["outputs"][:-1]:
        assert_hashes_hold(shard["path"])
    (output,) = job_of(path, "--precision", "bf16", "--hash-name")["outputs"]
    assert_hashes_hold(output["path"])
    assert output["path"] == f"in-bf16-{sha256(output['path'])[:8]}.safetensors"
    tare("convert-sd", "-f", path, "-p", "fp16", "-st")
    assert_hashes_hold("in-full-fp16.safetensors")


def test_a_wrong_hash_of_unchanged_data_stays_as_evidence():
    wrong = {"modelspec.hash_sha256": "0x12", "modelspec.hash_md5": "0x34", "format": "pt"}
    converted(saved(wrong))
    assert metadata_of("out.safetensors") == wrong
    true = hashes_for(STATE, {})["modelspec.hash_sha256"]
    converted(saved(wrong), "--set-meta", "modelspec.hash_sha256=auto")
    assert metadata_of("out.safetensors") == wrong | {"modelspec.hash_sha256": true}
    converted(saved(wrong), "--precision", "fp16", "--set-meta", "modelspec.hash_sha256=0x56")
    assert metadata_of("out.safetensors") == {"modelspec.hash_sha256": "0x56", "format": "pt"}


def test_private_entries_are_pointed_out():
    private = {
        "ss_tag_frequency": '{"10_me": {"a photo of me": 9}}',
        "ss_dataset_dirs": '{"10_me": {"n_repeats": 10}}',
        "ss_sd_model_name": r"C:\Users\me\base.ckpt",
        "config": '{"data": "/home/me/photos"}',
        "share": r"from \\nas\photos",
        "prompt": '{"1": {}}',
    }
    public = {
        "ss_reg_dataset_dirs": "{}",
        "ss_training_comment": "None",
        "modelspec.implementation": "https://github.com/Stability-AI/generative-models",
        "modelspec.architecture": "stable-diffusion-v1/lora",
        "modelspec.description": "cats and/or dogs, 1/2/2024, see: a / b / c",
        "modelspec.thumbnail": "data:image/jpeg;base64,/home/abc/",
    }
    path = saved(private | public)
    assert inspected(path)["private_metadata"] == sorted(private)
    for preset in ("publish-fp16", "publish-bf16"):
        converted(path, "--preset", preset)
        assert metadata_of("out.safetensors") == public | {"format": "pt"}
