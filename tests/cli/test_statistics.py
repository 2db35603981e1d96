"""`inspect --stats` gives PyTorch's numbers."""

import os
import sys

import pytest
import torch

from support.judge import inspected, peak_megabytes, save, tare

FLOATS = [torch.float64, torch.float32, torch.half, torch.bfloat16, torch.float8_e4m3fn, torch.float8_e5m2]
FLOATS += [torch.float8_e4m3fnuz, torch.float8_e5m2fnuz]
INTEGERS = [torch.int64, torch.int32, torch.int16, torch.int8, torch.uint64, torch.uint32, torch.uint16, torch.uint8]
PRECISIONS = {"fp32": torch.float32, "fp16": torch.half, "bf16": torch.bfloat16, "fp8-e5m2": torch.float8_e5m2}


def varied():
    torch.manual_seed(0)
    values = torch.randn(5000, dtype=torch.double)
    values[::7], values[3::500], values[5::900], values[6] = 0, torch.nan, torch.inf, -torch.inf
    state = {str(dtype): values.to(dtype) for dtype in FLOATS}
    state |= {str(dtype): torch.randint(256, (8000,), dtype=torch.uint8).view(dtype) for dtype in INTEGERS}
    return state | {
        "bool": torch.rand(100) < 0.3,
        "many pieces": torch.randn(700_001) * torch.linspace(0, 3, 700_001),
        "far from zero": torch.randn(300_000, dtype=torch.double) + 1e6,
        "transposed": torch.randn(700, 900).t(),
        "wide range": torch.tensor([1e-30, -1e-9, 0.1, 65519, 65520, -1e9]),
        "sparse": torch.eye(40).to_sparse(),
    }


def statistics(state, *flags):
    return {tensor["path"]: tensor["stats"] for tensor in inspected(save(state), "--stats", *flags)["tensors"]}


def test_statistics_agree_with_pytorch():
    state = varied()
    for name, found in statistics(state).items():
        values = state[name].to_dense().double().flatten()
        finite = values[values.isfinite()]
        assert found == {
            "min": finite.min().item(),
            "max": finite.max().item(),
            "mean": pytest.approx(finite.mean().item(), rel=1e-10),
            "std": pytest.approx(finite.std(correction=0).item(), rel=1e-10),
            "zeros": int((values == 0).sum()),
            "nan": int(values.isnan().sum()),
            "inf": int(values.isinf().sum()),
            "histogram": torch.histc(finite, 64).tolist(),
        }, name


@pytest.mark.parametrize("precision", PRECISIONS)
def test_cast_error_agrees_with_pytorch(precision):
    state, target = varied(), PRECISIONS[precision]
    for name, found in statistics(state, "--precision", precision).items():
        if not state[name].is_floating_point():
            assert "cast_error" not in found
            continue
        values = state[name].to_dense().double()
        values = values[values.isfinite()]
        cast, largest = values.to(target).double(), torch.finfo(target).max
        error = cast.clamp(-largest, largest) - values
        assert found["cast_error"] == {
            "max_abs": error.abs().max().item(),
            "relative": pytest.approx((error.norm() / values.norm()).item(), rel=1e-10),
            "overflowing": int(cast.isinf().sum()),
            "zeroed": int(((cast == 0) & (values != 0)).sum()),
        }, name


@pytest.mark.parametrize("scale", [2.0**1020, 2.0**-1040])
def test_extreme_doubles_neither_overflow_nor_vanish(scale):
    values = torch.tensor([-8, 1, 2, 15, 15], dtype=torch.double)
    found = statistics({"w": values * scale})["w"]
    assert found["mean"] / scale == pytest.approx(values.mean().item())
    assert found["std"] / scale == pytest.approx(values.std(correction=0).item())
    assert found["histogram"] == torch.histc(values, 64).tolist()


def test_tensors_with_few_values_or_none():
    state = {
        "equal": torch.full((3000,), 0.1, dtype=torch.double),
        "empty": torch.ones(0),
        "diverged": torch.tensor([torch.nan, torch.inf]),
        "meta": torch.ones(2, device="meta"),
        "complex": torch.ones(2, dtype=torch.cfloat),
        "bits": torch.ones(2, dtype=torch.uint8).view(torch.float4_e2m1fn_x2),
    }
    found = statistics(state)
    assert [found["equal"][key] for key in ("mean", "std", "histogram")] == [0.1, 0, [3000] + [0] * 63]
    nothing = dict.fromkeys(["min", "max", "mean", "std"]) | {"zeros": 0, "nan": 0, "inf": 0, "histogram": []}
    assert found["empty"] == nothing
    assert found["diverged"] == nothing | {"nan": 1, "inf": 1}
    assert found["meta"] is found["complex"] is found["bits"] is None


@pytest.mark.skipif(sys.platform != "linux", reason="sets the processor affinity")
def test_numbers_depend_on_neither_cores_nor_layout():
    values = torch.randn(1500, 1100)
    words = ["inspect", save({"a": values, "b": values.t().contiguous().t()}), "--stats", "--json"]
    one_core = tare(*words, preexec_fn=lambda: os.sched_setaffinity(0, [min(os.sched_getaffinity(0))]))
    assert one_core.stdout == tare(*words).stdout
    first, second = inspected("in.pth", "--stats")["tensors"]
    assert first["stats"] == second["stats"]


def test_memory_does_not_grow_with_the_tensor():
    assert peak_megabytes("inspect", save({"w": torch.ones(50_000_000)}), "--stats") < 100


def test_text_and_usage():
    path = save({"w": torch.tensor([0, 1, 2, 65520, torch.nan])})
    row = tare("inspect", path, "--stats", "--precision", "fp16").stdout.splitlines()[-1].split()
    assert row[:4] == ["w", "0", "65520", "16380.8"]
    assert row[5:9] + row[10:] == ["1", "1", "0", "16", "1", "0"]
    assert "needs --stats" in tare("inspect", path, "--precision", "fp16", status=2).stderr
    assert "fp12" in tare("inspect", path, "--stats", "--precision", "fp12", status=2).stderr
