"""Files written by the real frameworks and by public projects, where they lie beside the checkout."""

import json
import pickle
import subprocess
import sys
import types
from pathlib import Path

import pytest
import torch
import torch.distributed.checkpoint.format_utils as dcp_utils

from support.hub import assert_loads_as
from support.judge import (
    SHARED,
    assert_same,
    cast,
    converted,
    digest,
    inspected,
    load,
    needs_shared,
    refusal,
    skip_on_windows,
    tare,
)

pytestmark = needs_shared
SAMPLES = SHARED / "samples"
CORPUS = sorted((SHARED / "corpus/files").glob("*"))


class AnyAttribute(type):
    def __getattr__(cls, name):
        return None


class Absent(dict, metaclass=AnyAttribute):
    def __init__(self, *arguments, **keywords):
        pass

    def __setstate__(self, state):
        pass


class Unpickler(pickle.Unpickler):
    def find_class(self, module, name):
        return Absent if module.startswith(("mmengine", "omegaconf")) else super().find_class(module, name)


def load_sample(name):
    """The samples are our own, so their pickles may run. Their frameworks need not be installed."""
    module = types.SimpleNamespace(__name__="lenient", Unpickler=Unpickler, load=pickle.load)
    return torch.load(SAMPLES / name, weights_only=False, pickle_module=module)


def unwrapped(state):
    counters = ("n_averaged", "steps")
    return {k.removeprefix("module.").replace("_orig_mod.", ""): v for k, v in state.items() if k not in counters}


LAYOUTS = [
    *[(f"timm-{kind}.pth.tar", "state_dict", "state_dict_ema") for kind in ("ema-v2", "ema-v3", "splitbn")],
    ("timm-channels-last.pth.tar", "state_dict", "state_dict_ema"),
    ("runs/timm/last.pth.tar", "state_dict", "state_dict_ema"),
    ("torchvision-ema.pth", "model", "model_ema"),
    ("runs/mmengine/epoch_3.pth", "ema_state_dict", "state_dict"),
    ("runs/mmengine/best_accuracy_top1_epoch_2.pth", "ema_state_dict", "state_dict"),
    ("runs/lightning/last.ckpt", "current_model_state", "state_dict"),
    *[(name, "state_dict", None) for name in ("ddp.pth", "legacy.pth", "runs/mmcv/epoch_1.pth")],
    ("compiled.pth", "model", None),
    *[(f"{name}.pth", None, None) for name in ("compiled-regional", "tied", "views", "values", "fp8")],
]


@pytest.mark.parametrize("to", ["safetensors", "pth"])
@pytest.mark.parametrize(("name", "plain", "ema"), LAYOUTS)
def test_sample_gives_the_right_weights(name, plain, ema, to):
    sample = load_sample(name)
    plain_weights = unwrapped(sample[plain] if plain else sample)
    assert_same(converted(SAMPLES / name, "--ema", "none", to=to), plain_weights, ordered=to == "pth")
    assert_same(converted(SAMPLES / name, to=to), unwrapped(sample[ema]) if ema else plain_weights)


@pytest.mark.parametrize("name", ["ldm.ckpt", "ldm-omegaconf.ckpt"])
def test_latent_diffusion_sample(name):
    state = load_sample(name)["state_dict"]
    plain = {key: value for key, value in state.items() if not key.startswith("model_ema.")}
    ema = {key: state.get("model_ema." + key[6:].replace(".", ""), value) for key, value in plain.items()}
    schedules = [key for key in plain if "." not in key]
    assert_same(converted(SAMPLES / name, "--precision", "fp16"), cast(ema, torch.half, but=schedules))
    assert_same(converted(SAMPLES / name, "--ema", "none"), plain)
    assert_same(converted(SAMPLES / name, "--ema", "keep"), state)


def test_samples_of_other_containers():
    assert_same(converted(SAMPLES / "whole-module.pt", to="pth"), load_sample("whole-module.pt").state_dict(), True)
    assert_same(converted(SAMPLES / "torchscript.pt"), torch.jit.load(SAMPLES / "torchscript.pt").state_dict())
    assert_same(converted(SAMPLES / "sparse.pth"), load_sample("sparse.pth"))
    shards = {key: value for path in SAMPLES.glob("sharded/*.safetensors") for key, value in load(path).items()}
    assert_same(converted(SAMPLES / "sharded"), shards)
    assert_same(converted(SAMPLES / "sharded-bin/pytorch_model.bin.index.json"), shards)
    skip_on_windows("PyTorch cannot read the PosixPath in the sample")
    dcp_utils.dcp_to_torch_save(SAMPLES / "dcp", "joined.pth")
    assert_same(converted(SAMPLES / "dcp"), load("joined.pth")["model"])


@pytest.mark.parametrize("flags", [["-t", "ema-only"], ["-t", "no-ema"], ["-t", "full", "-st"]])
def test_convert_sd_agrees_with_the_script(flags):
    results = []
    for folder, program in (("script", [sys.executable, SHARED / "reference/convert_sd.py"]), ("tare", None)):
        Path(folder).mkdir()
        Path(folder, "ldm.ckpt").symlink_to(SAMPLES / "ldm.ckpt")
        words = ["-f", "ldm.ckpt", *flags]
        if program:
            printed = subprocess.check_output([*program, *words], cwd=folder, text=True)
        else:
            printed = tare("convert-sd", *words, cwd=folder).stdout
        (output,) = Path(folder).glob("ldm-*")
        results.append((printed, output.name, load(output).get("state_dict", load(output))))
    assert results[1][:2] == results[0][:2]
    assert_same(results[1][2], results[0][2], ordered=True)


def expectation(path):
    return json.loads((SHARED / "corpus/expected" / f"{path.name}.json").read_text())


@pytest.mark.parametrize("path", CORPUS, ids=lambda path: path.name)
def test_corpus_file_reads_as_expected(path):
    expected = expectation(path)
    if "error" in expected:
        assert ("LFS" if "LFS" in expected["error"] else "Flax") in tare("inspect", path, status=1).stderr
        return
    actual = inspected(path, "--digests")
    assert (actual["format"], actual["globals"]) == (expected["format"], expected["globals"])
    fields = ("path", "dtype", "shape", "sha256")
    assert [[t[f] for f in fields] for t in actual["tensors"]] == [[t[f] for f in fields] for t in expected["tensors"]]


@pytest.mark.parametrize("path", CORPUS, ids=lambda path: path.name)
def test_corpus_file_converts(path):
    digests = {tensor["sha256"]: tensor["path"] for tensor in expectation(path).get("tensors", [])}
    if not digests:
        refusal(path)
        return
    flags = []
    if path.name == "opennmt-adam.pt":  # a model in two parts
        assert "generator" in refusal(path)
        flags = ["--weights", "/"]
    if path.name == "silero-micro-quantized.jit":
        assert "not be the whole model" in refusal(path)
        flags = ["--force"]
    for to in ("safetensors", "pth"):
        tensors = [value for value in converted(path, *flags, to=to).values() if torch.is_tensor(value)]
        assert tensors
        for tensor in tensors:
            assert "exp_avg" not in digests[digest(tensor)]


@pytest.mark.parametrize(
    ("source", "expected", "files"),
    [
        *[(f"zero/zero{stage}", f"zero/expected_zero{stage}.safetensors", "zero") for stage in (1, 2, 3)],
        ("trainer_zero3/run/checkpoint-3", "trainer_zero3/expected.safetensors", "trainer_zero3/run/checkpoint-1"),
        *[(f"fsdp2/{name}", "fsdp2/expected.safetensors", "fsdp2") for name in ("run/step-3", "verl/actor", "dcp_st")],
    ],
)
def test_the_ranks_of_real_runs_load(source, expected, files):
    models = SHARED / "models"
    tare("convert", models / source, "-o", "out/", "--files-from", models / files)
    assert_loads_as("out", load(models / expected))


def test_mmengines_best_file_counts_once():
    job = json.loads(tare("average", SAMPLES / "runs/mmengine", "--best", "2", "-o", "a.pth", "--json").stdout)
    assert sorted(one["metric"] for one in job["jobs"][0]["inputs"] if one["taken"]) == [10, 30]
