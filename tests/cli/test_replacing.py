"""What an output may take the place of."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
import safetensors.torch
import torch

from support.judge import TARE, assert_same, cast, converted, listing, load, save, sha256, tare
from support.makers import save_shards, weights
from support.runs import in_order, snapshot

SHARDED = ["-o", "m/model.safetensors", "--max-shard-size", "200"]


def save_safetensors(state, name):
    return save(safetensors.torch.save(dict(state)), name)


@pytest.mark.parametrize("given", ["run", "run/a.ckpt"])
@pytest.mark.parametrize("flags", [[], ["--overwrite"]])
@pytest.mark.parametrize("other", [{"other.weight": torch.ones(3)}, weights(1)], ids=["network", "values"])
def test_an_unrelated_model_with_the_outputs_name_is_spared(given, flags, other):
    in_order(save(weights(), "run/a.ckpt"), save_safetensors(other, "run/a.safetensors"))
    said = tare("convert", given, *flags, status=1).stderr
    assert_same(load("run/a.safetensors"), other)
    assert "another model" in said
    assert "--overwrite" not in said


def test_an_older_model_of_the_same_network_is_spared_in_a_folder():
    in_order(save_safetensors(weights(1), "run/a.safetensors"), save(weights(), "run/a.ckpt"))
    tare("convert", "run", "--overwrite", status=1)
    assert_same(load("run/a.safetensors"), weights(1))
    tare("convert", "run/a.ckpt", "--overwrite")
    assert_same(load("run/a.safetensors"), weights())


def test_an_output_is_known_by_its_values():
    save({"model": weights(), "model_ema": weights(1)}, "run/a.ckpt")
    save_safetensors(
        {f"net.{key}": value for key, value in cast(weights(), torch.bfloat16).items()}, "run/a.safetensors"
    )
    tare("convert", "run", "--overwrite")
    assert listing("run") == ["a.ckpt", "a.safetensors"]
    assert_same(load("run/a.safetensors"), weights(1))


@pytest.mark.usefixtures("has_labels")
def test_an_output_of_an_earlier_state_is_known_until_someone_writes_to_it():
    tare("convert", save(weights(), "run/last.ckpt"))
    save(weights(1), "run/last.ckpt")
    tare("convert", "run", "--overwrite")
    assert_same(load("run/last.safetensors"), weights(1))
    save_safetensors(weights(2), "run/last.safetensors")
    tare("convert", "run", "--overwrite", status=1)
    assert_same(load("run/last.safetensors"), weights(2))


@pytest.mark.parametrize("flags", [[], ["--overwrite"]])
def test_two_jobs_on_one_set_of_shards_leave_one_whole_model(flags):
    states = [{f"l{at}.weight": torch.full([50], value) for at in range(20)} for value in (1.0, 2.0)]
    files = [save(state, f"{at}.pth") for at, state in enumerate(states)]
    for _ in range(15):
        jobs = [
            subprocess.Popen([TARE, "convert", file, *SHARDED, *flags], stdout=subprocess.DEVNULL) for file in files
        ]
        assert sorted(job.wait() for job in jobs) == ([0, 0] if flags else [0, 1])
        assert len(listing("m")) == 21
        assert len({float(value[0]) for path in Path("m").glob("model-*") for value in load(path).values()}) == 1
        shutil.rmtree("m")


@pytest.mark.parametrize("arguments", [["run/a.pth", *SHARDED], ["run", "--max-shard-size", "200"]])
@pytest.mark.parametrize("flags", [[], ["--skip-existing"], ["--overwrite"]])
def test_the_same_command_finishes_what_a_kill_left(arguments, flags):
    save(weights(), "run/a.pth")
    tare("convert", *arguments)
    whole = snapshot()
    for name in [name for name in whole if "safetensors" in name][2:]:
        os.remove(name)
    tare("convert", *arguments, *flags)
    assert snapshot() == whole


def test_shards_of_another_model_without_an_index_stay():
    tare("convert", save(weights()), *SHARDED)
    os.remove("m/model.safetensors.index.json")
    before = snapshot()
    tare("convert", save(weights(1), "other.pth"), *SHARDED, status=1)
    assert before.items() <= snapshot().items()


def test_a_set_that_was_put_aside_is_reported_and_is_no_input():
    save_shards(weights(1), "m/model.safetensors.replaced")
    assert "model.safetensors.replaced" in tare("convert", save(weights()), *SHARDED).stderr
    assert "model.safetensors.replaced" in tare("convert", "m", "--out-dir", "out").stdout
    assert listing("out") == ["m/model.safetensors"]
    assert_same(converted(Path("m/model.safetensors.replaced")), weights(1))


@pytest.mark.parametrize("sharded", [False, True])
def test_the_hub_cache_gives_names_and_is_never_written_to(sharded):
    repository = Path("hub/models--org--net")
    revision = repository / "snapshots/0123abc"
    save_shards(weights(), revision) if sharded else save_safetensors(weights(), revision / "model.safetensors")
    save(b"", repository / ".no_exist/0123abc/adapter_model.safetensors")
    (repository / "blobs").mkdir()
    for path in list(revision.iterdir()):
        path.symlink_to(Path("../../blobs", path.rename(repository / "blobs" / sha256(path)).name))
    os.symlink(revision, "shortcut")
    before = snapshot()
    for arguments in (["hub"], ["hub", "--out-dir", "shortcut"], [revision, "--out-dir", revision / "new"]):
        assert "cache" in tare("convert", *arguments, "--precision", "fp16", status=1).stderr
    assert snapshot() == before
    for given in ["hub"] if sharded else ["hub", *(repository / "blobs").iterdir()]:
        tare("convert", given, "--precision", "fp16", "--out-dir", "out")
        (output,) = Path("out").rglob("*.safetensors")
        assert output.as_posix().endswith("net-fp16/model.safetensors" if sharded else "/model-fp16.safetensors")
        assert_same(load(output), cast(weights(), torch.half))
        shutil.rmtree("out")
