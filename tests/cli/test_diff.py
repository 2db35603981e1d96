import argparse
import json
import math
from pathlib import Path

import numpy as np
import pytest
import safetensors.torch
import torch
from hypothesis import given
from hypothesis import strategies as st

from support.judge import cast, peak_megabytes, raw, save, tare
from support.makers import optimizer_state, prefixed, rezipped, save_shards, saved, weights


def diff(a, b, *flags, status=1):
    paths = [value if isinstance(value, Path) else save(value, name) for value, name in ((a, "a.pth"), (b, "b.pth"))]
    result = json.loads(tare("diff", *paths, "--json", *flags, status=status).stdout)
    assert result["same"] == (status == 0)
    return result


def changed(result):
    return {row["name"]: row for row in result["changed"]}


def test_the_same_weights_are_the_same_in_every_format():
    state = weights()
    training = {"state_dict": prefixed("module.", state), "optimizer": optimizer_state(), "epoch": 3}
    others = [
        save(safetensors.torch.save(state), "b.safetensors"),
        save(state, "legacy.pth", _use_new_zipfile_serialization=False),
        save(rezipped(saved(state)), "deflated.pth"),
        save_shards(state, "shards").parent,
    ]
    for other in others:
        result = diff(training, other, status=0)
        assert (result["only_a"], result["only_b"], result["changed"]) == ([], [], [])
        assert result["unchanged"] == len(state)


def test_it_takes_the_weights_that_convert_would():
    both = save({"state_dict": weights(0), "state_dict_ema": weights(1)}, "both.pth")
    assert "EMA" in diff(both, weights(1), status=0)["a"]["weights"]
    diff(both, weights(0), "--ema", "none", status=0)
    assert "0.weight" in changed(diff(both, both, "--ema-a", "none"))
    two = save({"generator": weights(0), "discriminator": weights(1)}, "two.pth")
    assert "--weights" in tare("diff", two, both, status=2).stderr
    diff(two, both, "--weights-a", "discriminator", status=0)


DTYPES = [torch.float64, torch.float32, torch.float16, torch.bfloat16, torch.float8_e5m2, torch.int32, torch.uint8]


@given(st.integers(0, 999), st.sampled_from(DTYPES), st.sampled_from(DTYPES), st.sampled_from([1, 33, 700]))
def test_the_numbers_are_pytorchs(seed, type_a, type_b, side):
    torch.manual_seed(seed)
    values = torch.rand(side, side) * 50 + 2
    a = values.to(type_a).t() if seed % 2 else values.t().contiguous().to(type_a)
    b = (values.t() * 1.5 + torch.rand(side, side) + 2).contiguous().to(type_b)
    row = changed(diff({"fc.weight": a}, {"fc.weight": b}))["fc.weight"]
    x, y = a.double().flatten(), b.double().flatten()
    assert row["max_abs"] == (y - x).abs().max().item()
    assert row["relative"] == pytest.approx(((y - x).norm() / x.norm()).item(), rel=1e-11)
    assert row["cosine"] == pytest.approx(torch.cosine_similarity(x, y, 0).item(), rel=1e-11)
    assert row["differing"] == (x != y).sum().item()
    assert [row["dtype_a"], row["dtype_b"]] == [str(dtype).removeprefix("torch.") for dtype in (type_a, type_b)]


def test_names_and_shapes():
    a = weights() | {"old.bias": torch.ones(2)}
    b = weights() | {"new.weight": torch.ones(7), "3.weight": torch.ones(16, 5)}
    result = diff(a, b)
    assert (result["only_a"], result["only_b"], result["prefixes"]) == (["old.bias"], ["new.weight"], [])
    (row,) = result["changed"]
    assert (row["name"], row["shape_a"], row["shape_b"], row["max_abs"]) == ("3.weight", [5, 16], [16, 5], None)
    text = tare("diff", "a.pth", "b.pth", status=1).stdout
    assert all(part in text for part in ("old.bias", "new.weight", "5x16 fp32 -> 16x5 fp32"))
    diff(a, b, "--include", "0.*", status=0)


def test_a_tolerance_forgives_a_cast_and_no_more():
    state = weights()
    half = cast(state, torch.float16)
    worst = max((half[name].double() - state[name].double()).abs().max().item() for name in state)
    assert len(diff(state, half, "--tolerance", repr(worst), status=0)["tolerated"]) == len(state) - 1
    assert len(diff(state, half, "--tolerance", repr(math.nextafter(worst, 0)))["changed"]) == 1
    assert {row["max_abs"] for row in diff(half, cast(half, torch.float32))["changed"]} == {0}
    diff(half, cast(half, torch.float32), "--tolerance", "0", status=0)


def test_values_that_subtraction_hides():
    odd = torch.tensor([math.nan, math.inf, 0.0, 1.0])
    diff({"w": odd}, {"w": odd * torch.tensor([1, 1, -1, 1])}, status=0)
    row = changed(diff({"w": odd}, {"w": torch.tensor([1, -math.inf, 0, 1.5])}, "--tolerance", "1e300"))["w"]
    assert (row["differing"], row["non_finite"], row["max_abs"]) == (3, 2, 0.5)
    big = torch.tensor([2**62, -(2**62)])
    assert changed(diff({"w": odd, "n": big}, {"w": odd, "n": big + 1}))["n"]["max_abs"] == 1
    assert changed(diff({"w": torch.tensor([1 + 1j, 2])}, {"w": torch.tensor([4 + 5j, 2])}))["w"]["max_abs"] == 5
    grid = torch.eye(3)
    diff({"w": grid.to_sparse()}, {"w": grid}, status=0)
    fine, coarse = (torch.quantize_per_tensor(grid * scale, scale, 0, torch.qint8) for scale in (0.5, 2))
    assert raw(fine) == raw(coarse)
    diff({"b": grid, "w": fine}, {"b": grid, "w": fine.clone()}, status=0)
    assert diff({"b": grid, "w": fine}, {"b": grid, "w": coarse})["changed"][0]["name"].startswith("w/")


def test_the_scales_of_one_file_are_applied():
    coded = torch.randn(4, 4).to(torch.float8_e4m3fn)
    scaled = {"fc.weight": coded, "fc.weight_scale": torch.tensor(0.3), "fc.input_scale": torch.tensor(1.0)}
    assert "scales" in diff({"fc.weight": coded.float() * 0.3}, scaled, status=0)["b"]["weights"]
    assert list(changed(diff(scaled, scaled | {"fc.input_scale": torch.tensor(2.0)}))) == ["fc.input_scale"]


def test_prefixes_are_pointed_out():
    state = weights()
    result = diff(prefixed("backbone.", state), state)
    assert result["prefixes"] == [{"a": "backbone.", "b": "", "count": len(state)}]
    assert result["only_b"] == list(state)
    assert '"backbone."' in tare("diff", "a.pth", "b.pth", status=1).stdout
    other = prefixed("net.enc.", state | {"3.bias": torch.ones(5)})
    (row,) = diff(prefixed("backbone.", state), other, "--ignore-prefix")["changed"]
    assert (row["name"], row["name_b"]) == ("backbone.3.bias", "net.enc.3.bias")


def test_rows_come_in_the_models_order():
    names = [f"layers.{at}.weight" for at in range(12)]
    a, b = (
        save(safetensors.torch.save({name: torch.full([2], value) for name in names}), f"{value}.safetensors")
        for value in (1.0, 2.0)
    )
    assert list(changed(diff(a, b))) == names
    assert list(changed(diff(a, {name: torch.zeros(2) for name in reversed(names)}))) == names[::-1]


def test_all_compares_every_entry():
    def training(**changes):
        loop: list[object] = [{"x", "y"}, b"a" * 100_000]
        loop.append(loop)
        settings = argparse.Namespace(lr=changes.pop("lr", 0.1))
        return {
            "model": weights(),
            "optimizer": optimizer_state(),
            "epoch": 3,
            "args": settings,
            "loop": loop,
        } | changes

    diff(training(), training(), "--all", status=0)
    later = training(epoch=4, lr=0.2, note="hi")
    later["optimizer"]["state"][0]["exp_avg"] += 1
    later["loop"][1] = b"a" * 99_999 + b"b"
    diff(training(), later, status=0)
    result = diff(training(), later, "--all")
    assert list(changed(result)) == ["optimizer/state/0/exp_avg", "epoch", "args/lr", "loop/1"]
    assert (changed(result)["epoch"]["value_a"], changed(result)["epoch"]["value_b"]) == ("3", "4")
    assert result["only_b"] == ["note"]
    noted = save(safetensors.torch.save(weights(), {"format": "pt", "by": "me"}), "noted.safetensors")
    assert diff(noted, weights(), "--all")["only_a"] == ["__metadata__/by"]


def test_trouble_is_status_2_and_names_the_file():
    good = save(weights(), "good.pth")
    data = good.read_bytes()
    at = data.index(raw(weights()["3.weight"]))
    for bad in (
        Path("absent.pth"),
        save(data[:-900], "cut.pth"),
        save(data[:at] + b"oops" + data[at + 4 :], "crc.pth"),
    ):
        for pair in ((good, bad), (bad, good)):
            assert json.loads(tare("diff", *pair, "--json", status=2).stdout)["error"]["file"] == bad.name
    for flags in (["--tolerance", "nan"], ["--tolerance=-1"], ["--all", "--ema", "none"], ["third.pth"]):
        tare("diff", good, good, *flags, status=2)


def test_memory_does_not_follow_the_tensors():
    a = save({"w": torch.ones(1, 1).expand(10_000, 10_000)}, "a.pth")
    assert peak_megabytes("diff", a, a) < 100


def test_no_filter_hides_a_scale():
    coded = torch.linspace(-3, 3, 16).reshape(4, 4).to(torch.float8_e4m3fn)
    once, twice = ({"fc.weight": coded, "fc.weight_scale": torch.tensor(scale)} for scale in (0.25, 0.5))
    real = coded.float() * 0.25
    for flags in (("--include", "*.weight"), ("--exclude", "*_scale")):
        (row,) = diff(once, twice, *flags)["changed"]
        assert (row["name"], row["max_abs"]) == ("fc.weight", real.abs().max().item())
        diff(once, {"fc.weight": real}, *flags, status=0)
    integers = [{"fc.weight": torch.ones(2, 2).char(), "fc.SCB": torch.full([2], scale)} for scale in (1.0, 2.0)]
    assert list(changed(diff(integers[0], integers[1], "--include", "*.weight"))) == ["fc.SCB"]


@pytest.mark.parametrize(
    ("a", "b"),
    [
        (np.array(["a", "bb"]), np.array(["c", "dd"])),
        (np.array([b"a" * 100_000]), np.array([b"a" * 99_999 + b"b"])),
        (np.array([(1, 2.0)], "i4,f4"), np.array([(1, 3.0)], "i4,f4")),
        (np.zeros(1, [("x", "i4")]), np.zeros(1, [("y", "i4")])),
        (np.array([1], "M8[s]"), np.array([1], "M8[D]")),
        (np.array([["a", "b"]]), np.array([["a"], ["b"]])),
        (np.array([[None, 1]]), np.array([None, 1])),
    ],
)
def test_all_compares_arrays_that_are_no_tensors(a, b):
    diff(weights() | {"array": a}, weights() | {"array": a.copy()}, "--all", status=0)
    diff(weights() | {"array": a}, weights() | {"array": b}, "--all")


def test_metadata_is_no_cause_for_a_warning():
    noted = save(safetensors.torch.save(weights(), {"by": "me"}), "noted.safetensors")
    assert diff(noted, weights(), status=0)["a"]["warnings"] == []


def test_floats_read_the_same_as_text_and_as_bits():
    numbers = [0.1, -0.0, 1e22, -1.5e-7, 5e-324, torch.finfo(torch.float64).max, math.inf, -math.inf, math.nan]
    text, bits = (save({"numbers": numbers}, f"{protocol}.pth", pickle_protocol=protocol) for protocol in (0, 2))
    assert diff(text, bits, "--all", status=0)["unchanged"] == len(numbers)


@pytest.mark.parametrize("protocol", [2, 5])
@pytest.mark.parametrize("dtype", ["U3", "S5", "M8[s]", "i4,f4", "O"])
@pytest.mark.parametrize("shape", [(2, 2), (3, 4, 5), (700, 600)])
def test_all_ignores_the_memory_order_of_arrays(shape, dtype, protocol):
    shape = tuple(min(size, 9) for size in shape) if dtype == "O" else shape
    array = (np.arange(math.prod(shape)) % 997).reshape(shape).astype(dtype)
    same_bytes = array.reshape(shape[::-1]).T
    c, fortran, other = (
        save({"array": value}, f"{at}.pth", pickle_protocol=protocol)
        for at, value in enumerate([array, np.asfortranarray(array), same_bytes])
    )
    for path in (fortran, other):
        is_equal = np.array_equal(array, torch.load(path, weights_only=False)["array"])
        assert is_equal == (path == fortran)
        diff(c, path, "--all", status=0 if is_equal else 1)
