"""The options of `convert`, its output names, and folders."""

import json
import os
import sys
from pathlib import Path

import pytest
import safetensors.torch
import torch

from support.judge import assert_same, converted, inspected, listing, load, refusal, save, sha256, tare
from support.makers import optimizer_state, prefixed, save_shards, saved, weights


@pytest.mark.parametrize(
    ("name", "flags", "output"),
    [
        ("d/a.pth.tar", [], "d/a.safetensors"),
        ("d/a.ckpt", ["--precision", "fp16"], "d/a-fp16.safetensors"),
        ("a.safetensors", [], "a-clean.safetensors"),
        ("a.pth", ["--format", "torch"], "a-clean.pth"),
        ("v1.5", [], "v1.5.safetensors"),
        ("m.ckpt-1000", [], "m.ckpt-1000.safetensors"),
        ("d/a.pt", ["--out-dir", "x/y"], "x/y/a.safetensors"),
        ("a.pt", ["-o", "new/b.bin"], "new/b.bin"),
        ("模型 🙂/重み.pt", [], "模型 🙂/重み.safetensors"),
        pytest.param(
            "caf\udce9 %1.pt",
            [],
            "caf\udce9 %1.safetensors",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="elsewhere a name must be Unicode"),
            id="latin-1",
        ),
    ],
)
def test_output_name(name, flags, output):
    tare("convert", save(saved(weights()), name), *flags)
    assert listing() == sorted([name, output])


@pytest.mark.parametrize(
    "flags",
    [
        ["--format", "torch", "-o", "x.safetensors"],
        ["--format", "safetensors", "-o", "x.pth"],
        ["-o", "x.pth", "--out-dir", "d"],
        ["in.pth", "-o", "x.pth"],
        ["--overwrite", "--skip-existing"],
        ["--precision", "int8"],
        ["--ema", "yes"],
        ["--rename", "(=x"],
        ["--rename", "x"],
        ["--jobs", "0"],
        ["--prec", "fp16"],
        ["--weights"],
    ],
)
def test_wrong_usage(flags):
    assert "--help" in tare("convert", save(weights()), *flags, status=2).stderr
    assert listing() == ["in.pth"]


@pytest.mark.parametrize("command", ["inspect", "convert", "clean", "convert-sd"])
def test_help_has_examples(command):
    assert f"Examples:\n  tare {command} " in tare(command, "--help").stdout


def test_patterns_see_the_renamed_names():
    flags = ["--rename", r"^(\d)\.=layer\1.", "--include", "layer[0-1].*", "--exclude", "*.running_*"]
    result = converted(prefixed("module._orig_mod.", weights()), *flags, "--exclude", "*.num_?atches_tracked", to="pth")
    assert list(result) == ["layer0.weight", "layer0.bias", "layer1.weight", "layer1.bias"]
    assert '"typo" matches no name' in refusal(weights(), "--exclude", "typo")
    assert "No tensor is left" in refusal(weights(), "--include", "typo")
    assert "would both be named" in refusal(weights(), "--rename", r"^\d=x")


def test_module_versions_follow_the_names():
    wrapped = torch.nn.DataParallel(torch.nn.Sequential(torch.nn.BatchNorm1d(2)))
    result = converted(wrapped.state_dict(), "--rename", r"^0\.=norm.", to="pth")
    assert result._metadata == torch.nn.ModuleDict({"norm": wrapped.module[0]}).state_dict()._metadata


def test_tied_tensors():
    tied = torch.randn(4, 4)
    state = {"embed.weight": tied, "head.weight": tied.detach(), "flipped": tied.t()}
    assert_same(converted(state), state)
    assert sorted(converted(state, "--tied", "once")) == ["embed.weight", "flipped"]
    assert inspected("out.safetensors")["metadata"] == {"format": "pt", "head.weight": "embed.weight"}
    assert len({tensor.data_ptr() for tensor in converted(state, "--precision", "fp16", to="pth").values()}) == 1


def test_metadata_is_kept():
    converted(save(safetensors.torch.save(weights(), {"licence": 'é\n"', "format": "np"})))
    with safetensors.safe_open("out.safetensors", "pt") as file:
        assert file.metadata() == {"licence": 'é\n"', "format": "pt"}


def test_entries_that_are_no_tensors_are_listed():
    result = tare("convert", save(weights() | {"note": "text", "sizes": {"a": 1}}))
    assert "note, sizes" in result.stdout
    assert_same(load("in.safetensors"), weights())
    assert converted(Path("in.pth"), to="pth")["sizes"] == {"a": 1}


def test_report_says_what_was_taken_and_dropped():
    path = save({"epoch": 1, "state_dict": weights(), "state_dict_ema": weights(1), "optimizer": optimizer_state()})
    text = tare("convert", path, "--dry-run").stdout
    assert all(part in text for part in ("EMA weights from state_dict_ema", "optimizer state", "epoch"))
    assert listing() == ["in.pth"]
    (job,) = json.loads(tare("convert", path, "--json").stdout)["jobs"]
    assert job["weights"] == {"path": "state_dict_ema", "taken": "ema"}
    assert job["outputs"][0]["bytes"] == Path("in.safetensors").stat().st_size
    fates = {entry["path"].split("/")[0]: entry["fate"] for entry in job["entries"]}
    assert fates == {
        "state_dict": "replaced-by-ema",
        "state_dict_ema": "copied",
        "optimizer": "optimizer",
        "epoch": "not-weights",
    }


def test_hash_name_passes_torch_hubs_check():
    tare("convert", save(weights()), "-o", "net.pth", "--hash-name")
    (output,) = Path().glob("net-*")
    assert output.name == f"net-{sha256(output)[:8]}.pth"
    assert_same(torch.hub.load_state_dict_from_url(output.resolve().as_uri(), "hub", check_hash=True), weights())
    assert 'torch.hub would take "12"' in tare("convert", "in.pth", "-o", "run-12.x.pth", "--hash-name").stderr


def test_existing_output():
    save(weights())
    save(b"mine", "in.safetensors")
    assert "--overwrite" in tare("convert", "in.pth", status=1).stderr
    assert "Skipped" in tare("convert", "in.pth", "--skip-existing").stdout
    assert Path("in.safetensors").read_bytes() == b"mine"
    tare("convert", "in.pth", "--overwrite")
    assert_same(load("in.safetensors"), weights())


def statuses(*arguments, status=0):
    return {job["input"]: job["status"] for job in json.loads(tare(*arguments, "--json", status=status).stdout)["jobs"]}


def test_folder_is_mirrored():
    save(weights(), "run/a.pth")
    save(weights(1), "run/deep/b.anything")
    save_shards(weights(2), "run/deep/hf")
    strangers = {"run/optimizer.pt": optimizer_state(), "run/log.txt": b"loss", "run/site.pth": b"./package\n"}
    for name, value in strangers.items():
        save(value, name)
    Path("run/0-latest.pth").symlink_to("a.pth")
    Path("run/loop").symlink_to(".")
    os.link("run/a.pth", "run/best.pth")
    os.mkfifo("run/pipe.pth")
    found = statuses("convert", "run", "--out-dir", "out")
    assert listing("out") == ["a.safetensors", "deep/b.safetensors", "deep/hf/model.safetensors"]
    assert_same(load("out/deep/hf/model.safetensors"), weights(2))
    skipped = {*strangers, "run/0-latest.pth", "run/loop", "run/best.pth", "run/pipe.pth"}
    assert {name for name, status in found.items() if status == "skipped"} == skipped


@pytest.mark.parametrize("flags", [[], ["--hash-name"], ["--out-dir", "run/out"], ["--format", "torch"]])
def test_second_run_converts_no_output(flags):
    save(weights(), "run/a.pth")
    tare("convert", "run", *flags)
    before = listing()
    tare("convert", "run", "--skip-existing", *flags)
    assert listing() == before


def test_file_without_weights_claims_no_output():
    save({"lr": 0.1}, "run/model.pt")
    save(safetensors.torch.save(weights()), "run/model.safetensors")
    assert statuses("convert", "run") == {"run/model.pt": "skipped", "run/model.safetensors": "done"}


@pytest.mark.parametrize("damaged", [saved(weights())[:900], b"", b"\0" * 999, b"<html>"], ids=len)
def test_damaged_file_fails_but_stops_no_other(damaged):
    save(damaged, "run/a.pth")
    save(weights(), "run/b.pth")
    assert statuses("convert", "run", status=1) == {"run/a.pth": "failed", "run/b.pth": "done"}


def test_two_inputs_never_share_an_output():
    save(weights(0), "a.ckpt")
    save(weights(1), "a.pt")
    assert statuses("convert", "a.ckpt", "a.pt", "--overwrite", status=1) == {"a.ckpt": "done", "a.pt": "failed"}
    assert_same(load("a.safetensors"), weights(0))
