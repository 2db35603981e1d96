"""The GPU's code writes the CPU's bytes. The CPU stands in for the GPU, by tests/compute/standingpu.cpp."""

import json
import os
import sys
from pathlib import Path

import pytest
import torch

from support.adapters import changes_in, kohya
from support.judge import TARE, assert_same, cast, listing, load, save, sha256, tare

STAND_IN = TARE.parents[1] / "stand-in-gpu"
pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not STAND_IN.is_dir() or (TARE.parents[1] / "lib/libtare-cuda.so").exists(),
    reason="needs a build with tests and without CUDA, on Linux",
)


def with_gpu(*words, status=0, **faults):
    return tare(*words, status=status, env=os.environ | {"LD_LIBRARY_PATH": str(STAND_IN)} | faults)


def weights():
    torch.manual_seed(0)
    return {
        "long": torch.randn(4_500_001, 1),  # two pieces, of several slices
        "transposed": torch.randn(300, 500, dtype=torch.double).t(),
        "large": torch.tensor([[1e5, 1e-9, -torch.inf]]),
        "steps": torch.arange(5),
        "empty": torch.ones(0, 2),
    }


def test_casts_and_reports_are_the_same():
    state = weights()
    words = ["convert", save(state), "--precision", "fp16", "--json", "--overwrite", "-o", "out.pth", "--device"]
    on_cpu, digest = tare(*words, "cpu").stdout, sha256("out.pth")
    Path("out.pth").unlink()
    assert with_gpu(*words, "cuda").stdout == on_cpu
    assert sha256("out.pth") == digest
    assert_same(load("out.pth"), cast(state, torch.half, but=["large"]))


@pytest.mark.parametrize("calls", [None, "7"])
def test_statistics_are_the_same(calls):
    words = ["inspect", save(weights()), "--stats", "--precision", "fp8-e4m3", "--json", "--device"]
    found = json.loads(with_gpu(*words, "cuda", **({"STAND_IN_CALLS": calls} if calls else {})).stdout)
    assert found["tensors"] == json.loads(tare(*words, "cpu").stdout)["tensors"]
    assert len(found["warnings"]) == (1 if calls else 0)


def test_a_job_goes_on_when_the_gpu_fails():
    state = weights()
    words = ["convert", save(state), "--precision", "bf16", "-o", "out.safetensors", "--device", "cuda"]
    message = with_gpu(*words, STAND_IN_CALLS="2").stderr
    assert message.count("The GPU failed, so the CPU did the rest, with the same result: CUDA out of memory.\n") == 1
    assert_same(load("out.safetensors"), cast(state, torch.bfloat16))


@pytest.mark.parametrize("device", ["auto", "cpu"])
def test_a_plain_cast_stays_on_the_cpu(device):
    words = ["convert", save(weights()), "--precision", "bf16", "--device", device]
    assert "GPU" not in with_gpu(*words, STAND_IN_CALLS="0").stderr


def test_a_gpu_that_gives_other_bits_is_refused():
    words = ["convert", save({"w": torch.ones(2)}), "--precision", "fp16", "--device", "cuda"]
    assert "differ from the CPU's" in with_gpu(*words, status=1, STAND_IN_WRONG="1").stderr
    assert listing() == ["in.pth"]


@pytest.mark.parametrize("words", [["convert"], ["inspect", "--stats"]])
def test_cuda_without_a_gpu_is_an_error(words):
    message = tare(*words, save({"w": torch.ones(2)}), "--device", "cuda", status=1).stderr
    assert "in.pth: This build of Tare has no CUDA support. Use the CPU." in message
    assert listing() == ["in.pth"]


@pytest.mark.parametrize("faults", [{}, {"STAND_IN_CALLS": "1"}])
def test_loras_are_baked_and_shrunk(faults):
    lora, changes = kohya({"lora_unet_fc": (900, 700)}, rank=8)
    base = {"fc.weight": torch.randn(900, 700)}
    with_gpu("convert", save(lora, "lora.pth"), "--rank", "7", "-o", "small.pth", "--device", "cuda", **faults)
    assert torch.linalg.matrix_rank(changes_in(load("small.pth"))["lora_unet_fc"], rtol=1e-5) == 7
    result = with_gpu("convert", save(base), "--lora", "lora.pth", "-o", "out.pth", "--device", "cuda", **faults)
    assert ("GPU failed" in result.stderr) == bool(faults)
    torch.testing.assert_close(load("out.pth")["fc.weight"], base["fc.weight"] + changes["lora_unet_fc"])
