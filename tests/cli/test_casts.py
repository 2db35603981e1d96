"""Values are PyTorch's, bit for bit, and what does not fit is reported."""

import json

import pytest
import torch

from support.judge import assert_same, cast, converted, load, raw, refusal, save, tare
from support.makers import diffusion

TARGETS = {"fp32": torch.float32, "fp16": torch.half, "bf16": torch.bfloat16}
TARGETS |= {"fp8-e4m3": torch.float8_e4m3fn, "fp8-e5m2": torch.float8_e5m2}
NAN_BITS = {"fp32": 0x7FC00000, "fp16": 0x7E00, "bf16": 0x7FC0, "fp8-e4m3": 0x7F, "fp8-e5m2": 0x7F}
INTEGERS = {1: torch.uint8, 2: torch.int16, 4: torch.int32, 8: torch.int64}


def hard_values():
    """Every 8- and 16-bit value, and for wider types the neighbours of each bound between two results."""
    every = torch.arange(65536).short()
    state = {str(dtype): every.view(dtype) for dtype in (torch.half, torch.bfloat16)}
    for dtype in (torch.float8_e4m3fn, torch.float8_e5m2, torch.float8_e4m3fnuz, torch.float8_e5m2fnuz):
        state[str(dtype)] = torch.arange(256).byte().view(dtype)
    ties = [464, 61440, 65520, 2.0**128 - 2.0**119, 2.0**128 - 2.0**103, *(2.0**-n for n in (10, 17, 25, 134, 150))]
    ties = torch.tensor([*ties, 1 + 2**-11, 1 + 2**-8], dtype=torch.double)
    for dtype in (torch.float8_e4m3fn, torch.float8_e5m2):
        steps = torch.arange(128).byte().view(dtype).double()
        ties = torch.cat([ties, (steps[1:] + steps[:-1]) / 2])
    ties = torch.cat([ties, ties * (1 + 2**-24), ties * (1 - 2**-25), -ties])
    torch.manual_seed(0)
    for dtype in (torch.float32, torch.float64):
        bits = INTEGERS[dtype.itemsize]
        near = (ties.to(dtype).view(bits)[:, None] + torch.arange(-2, 3, dtype=bits)).flatten().view(dtype)
        state[str(dtype)] = torch.cat([near, torch.randint(256, (80000,), dtype=torch.uint8).view(dtype)])
    return {name: values.reshape(1, -1).clone() for name, values in state.items()}


@pytest.mark.parametrize("precision", TARGETS)
def test_casts_and_their_counts_agree_with_pytorch(precision):
    target, state = TARGETS[precision], hard_values()
    flags = ["--precision", precision, "--on-overflow", "clamp", "--json", "-o", "out.safetensors"]
    (job,) = json.loads(tare("convert", save(state), *flags).stdout)["jobs"]
    result = load("out.safetensors")
    for entry in job["entries"]:
        source = state[entry["name"]]
        if source.dtype == target:
            assert raw(result[entry["name"]]) == raw(source)
            continue
        wide, theirs = source.double(), source.to(target)
        unfit = theirs.double().isinf() & wide.isfinite()
        if precision == "fp8-e4m3":  # it has no infinity, and PyTorch saturates it silently
            unfit = wide.float().abs() > 464
        expected = torch.where(unfit, wide.sign() * torch.finfo(target).max, theirs.double()).to(target)
        expected.view(INTEGERS[target.itemsize])[wide.isnan()] = NAN_BITS[precision]
        assert raw(result[entry["name"]]) == raw(expected), entry["name"]
        zeroed = (theirs.double() == 0) & (wide != 0)
        counts = {"nan": wide.isnan(), "infinite": wide.isinf(), "clamped": unfit, "zeroed": zeroed}
        assert {name: entry.get(name, 0) for name in counts} == {name: int(mask.sum()) for name, mask in counts.items()}


def overflowing():
    late = torch.ones(400_000)
    late[-1] = 65520
    return {
        "a.fits": torch.tensor([65519.0]),
        "b.late": late,
        "c.mask": torch.tensor([-torch.inf]),
        "d.big": late * 1e5,
    }


@pytest.mark.parametrize("to", ["safetensors", "pth"])
def test_overflow_keeps_the_tensor_wide(to):
    message = tare("convert", save(overflowing()), "--precision", "fp16", "-o", f"out.{to}").stdout
    assert '"b.late" stays fp32: 1 value would' in message
    assert '"d.big" stays fp32: 400000 values would' in message
    assert_same(load(f"out.{to}"), cast(overflowing(), torch.half, but=["b.late", "d.big"]))


def test_overflow_can_fail():
    assert "b.late, d.big" in refusal(overflowing(), "--precision", "fp16", "--on-overflow", "fail")


def test_dry_run_shows_the_plan_that_is_written():
    flags = ["convert", save(overflowing()), "--precision", "fp16", "--json"]
    (planned,) = json.loads(tare(*flags, "--dry-run").stdout)["jobs"]
    (done,) = json.loads(tare(*flags).stdout)["jobs"]
    assert (planned["status"], planned["outputs"]) == ("planned", done["outputs"])
    assert [entry["fate"] for entry in planned["entries"]] == ["cast", "kept-overflow", "cast", "kept-overflow"]


def test_only_floats_are_cast_and_fp8_takes_matrices():
    state = {"w": torch.randn(2, 2), "b": torch.randn(2), "n": torch.tensor([[2049]]), "m": torch.tensor([[True]])}
    state["z"] = torch.randn(2, 2, dtype=torch.cfloat)
    assert_same(converted(state, "--precision", "fp8-e5m2"), cast(state, torch.float8_e5m2, but=["b"]))
    assert_same(converted(state, "--precision", "bf16"), cast(state, torch.bfloat16))


def test_schedules_and_named_tensors_are_not_narrowed():
    state, _, averaged = diffusion()
    result = converted(state, "--precision", "bf16", "--keep-precision", "first_stage_model.*")
    assert_same(result, cast(averaged, torch.bfloat16, but=["alphas_cumprod", "first_stage_model.conv.weight"]))
    assert converted({"betas": torch.ones(2).half()}, "--precision", "fp32")["betas"].dtype == torch.float32


def test_one_name_of_a_tied_tensor_can_keep_its_precision():
    tied = torch.randn(3)
    result = converted({"a": tied, "b": tied}, "--precision", "fp16", "--keep-precision", "b", to="pth")
    assert_same(result, {"a": tied.half(), "b": tied})


def test_nan_is_blamed_on_the_view_that_shows_it():
    flat = torch.tensor([1, 2, torch.nan, 4])
    message = tare("convert", save({"good": flat[:2], "bad": flat[2:]}), "-o", "out.pth").stderr
    assert "1 NaN value, so its training may have diverged: bad." in message
