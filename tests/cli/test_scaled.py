"""fp8 with scales."""

import json
from pathlib import Path

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.torch import save_file

from support.judge import assert_same, converted, job_of, load, metadata_of, peak_megabytes, refusal, save, tare
from support.makers import prefixed

E4M3 = torch.float8_e4m3fn
SCALED = ("--precision", "fp8-e4m3", "--scaled")
# By this, a loader takes any layers for those of Stable Diffusion 3.
MARKER = {"joint_blocks.0.norm.weight": torch.ones(1)}


def normal(*shape, seed=0):
    return torch.randn(shape, generator=torch.Generator().manual_seed(seed))


def declaration(dtype=E4M3):
    text = json.dumps({"format": str(dtype).removeprefix("torch."), "full_precision_matrix_mult": True})
    return torch.tensor(list(text.encode()), dtype=torch.uint8)


def layer(name, weight, dtype=E4M3):
    limit = torch.finfo(dtype).max
    scale = weight.float().abs().max() / limit
    stored = (weight.float() / scale).clamp(-limit, limit).to(dtype)
    return prefixed(f"{name}.", {"weight": stored, "weight_scale": scale, "comfy_quant": declaration(dtype)})


def widened(state, name, dtype=torch.float32):
    return {f"{name}.weight": (state[f"{name}.weight"].float() * state[f"{name}.weight_scale"]).to(dtype)}


@pytest.mark.parametrize(("precision", "dtype"), [("fp8-e4m3", E4M3), ("fp8-e5m2", torch.float8_e5m2)])
def test_there_and_back(precision, dtype):
    linear = {
        "large": normal(700, 500) * 1e5,
        "turned": (normal(30, 50) * 1e-6).bfloat16().T,
        "half": normal(3, 5).half(),
        "double": normal(3, 5).double(),
    }
    table = normal(9, 4)
    others = {"large.bias": normal(7), "conv.weight": normal(2, 2, 3, 3), "wte.weight": table, "head.weight": table}
    others |= MARKER
    path = save({f"{name}.weight": weight for name, weight in linear.items()} | others)
    job = job_of(path, "-o", "fp8.safetensors", "--precision", precision, "--scaled")
    expected = {key: value for name, weight in linear.items() for key, value in layer(name, weight, dtype).items()}
    assert_same(load("fp8.safetensors"), expected | others)

    back = {key: value for name in linear for key, value in widened(expected, name).items()}
    assert_same(converted(Path("fp8.safetensors"), "--precision", "fp32"), back | others)
    errors = {row["name"]: row["cast_error"] for row in job["entries"] if row["fate"] == "scaled"}
    for name, weight in linear.items():
        error = back[f"{name}.weight"].double() - weight.double()
        due = {"max_abs": error.abs().max().item(), "relative": (error.norm() / weight.double().norm()).item()}
        assert errors[f"{name}.weight"] == pytest.approx(due, rel=1e-3)


def test_odd_values():
    state = {
        "zero.weight": torch.zeros(2, 2),
        "tiny.weight": torch.full((1, 1), 1e-44),
        "nan.weight": torch.tensor([[torch.nan, -2]]),
        "inf.weight": torch.tensor([[torch.inf, 1]]),
    }
    result = converted(state | MARKER, *SCALED)
    assert (result["zero.weight_scale"], result["zero.weight"].float().abs().sum()) == (1, 0)
    assert result["tiny.weight"].equal(state["tiny.weight"])
    torch.testing.assert_close(widened(result, "nan")["nan.weight"], state["nan.weight"], equal_nan=True)
    assert result["inf.weight"].equal(state["inf.weight"])
    assert "inf.weight_scale" not in result
    assert "inf.weight" in refusal({"inf.weight": state["inf.weight"]} | MARKER, *SCALED, "--on-overflow", "fail")


def test_only_what_comfyui_scales_gets_a_scale():
    weight = normal(4, 4)
    spared = {"first_stage_model.q.weight": weight + 1, "conditioner.embedders.1.model.fc.weight": weight + 2}
    spared |= prefixed("model.diffusion_model.", MARKER)
    state = {"model.diffusion_model.fc.weight": weight} | spared
    assert_same(converted(state, *SCALED), layer("model.diffusion_model.fc", weight) | spared)
    assert_same(converted(state, *SCALED, "--extract", "unet", to="pth"), layer("fc", weight) | MARKER)
    assert "changes nothing" in tare("convert", save(MARKER), *SCALED).stdout
    assert "both be named" in refusal({"fc.weight": weight, "fc.weight_scale": torch.ones(())}, *SCALED)


def test_the_older_form():
    new = layer("fc", normal(4, 4))
    plain = normal(2, 2).to(E4M3)
    old = {"fc.weight": new["fc.weight"], "fc.scale_weight": new["fc.weight_scale"].reshape(1), "plain.weight": plain}
    old |= {"fc.scale_input": torch.ones(1), "scaled_fp8": torch.empty(0, dtype=E4M3)}
    expected = widened(new, "fc", torch.bfloat16) | {"plain.weight": plain.bfloat16()}
    assert_same(converted(old, "--precision", "bf16"), expected)
    assert_same(converted(old), old)
    assert_same(converted(old, *SCALED), old)
    assert_same(converted(old, "--precision", "bf16", "--keep-precision", "fc.weight"), old)


@settings(max_examples=20)
@given(st.sampled_from([(), (2,)]), *[st.integers(1, 500)] * 2, *[st.sampled_from([1, 32, 128, 1024])] * 2)
def test_blocks(experts, rows, columns, height, width):
    stored = normal(*experts, rows, columns).to(E4M3)
    scales = normal(*experts, -(-rows // height), -(-columns // width), seed=1)
    spread = scales.repeat_interleave(height, -2)[..., :rows, :].repeat_interleave(width, -1)[..., :columns]
    result = converted({"fc.weight": stored, "fc.weight_scale_inv": scales}, "--precision", "fp32")
    assert_same(result, {"fc.weight": stored.float() * spread})


@pytest.mark.parametrize(
    "extra",
    [
        {"fc.weight_scale": torch.ones(5, 5)},
        {"fc.weight_scale": torch.ones(1, dtype=torch.uint8)},
        {"fc.weight_scale": torch.ones(()), "fc.weight_scale_2": torch.ones(())},
        {"fc.weight_scale": torch.ones(()), "fc.weight": torch.ones(2, 2).byte(), "fc.comfy_quant": declaration()},
        {},  # its scale may lie in another shard
    ],
)
def test_a_form_that_is_not_understood_stays(extra):
    unknown = {"fc.weight": normal(6, 7).to(E4M3)} | extra
    known = layer("known", normal(2, 2))
    del known["known.comfy_quant"]
    job = job_of(save(unknown | known), "-o", "out.safetensors", "--precision", "fp16")
    assert_same(load("out.safetensors"), unknown | widened(known, "known", torch.half))
    assert {row["fate"] for row in job["entries"] if row["path"] == "fc.weight"} <= {"kept-scaled", "copied"}


def test_a_product_that_overflows_stays_fp32():
    state = layer("fc", normal(4, 4) * 1e6)
    assert_same(converted(state, "--precision", "fp16"), widened(state, "fc"))


def test_a_scale_that_is_left_out_is_applied_or_taken_along():
    state = layer("fc", normal(4, 4))
    assert_same(converted(state, "--include", "*.weight", "--precision", "fp32"), widened(state, "fc"))
    assert_same(converted(state, "--include", "*.weight"), state)


def test_declarations_in_the_metadata_follow_their_layers():
    whole = layer("a", normal(4, 4)) | layer("b", normal(4, 4, seed=1))
    state = {name: value for name, value in whole.items() if not name.endswith("comfy_quant")}
    layers = {name: {"format": "float8_e4m3fn"} for name in "ab"}
    metadata = {"format": "pt", "_quantization_metadata": json.dumps({"format_version": "1.0", "layers": layers})}
    path = Path("in.safetensors")
    save_file(state, path, metadata)

    def declared(*flags, to="safetensors"):
        result = converted(path, *flags, to=to)
        assert to == "pth" or metadata_of("out.safetensors") == {"format": "pt"}
        return {name[:-12]: json.loads(bytes(value)) for name, value in result.items() if name.endswith("comfy_quant")}

    assert_same(converted(path, "--drop-meta", "*"), state)
    assert metadata_of("out.safetensors") == metadata
    assert declared("--precision", "fp32") == {}
    assert declared("--precision", "fp32", "--keep-precision", "a.*") == {"a": layers["a"]}
    assert declared("--rename", "^a=c") == {"c": layers["a"], "b": layers["b"]}
    assert declared(to="pth") == layers


def test_memory_does_not_grow_with_the_weight():
    def peaks(rows):
        save({"fc.weight": normal(rows, 4096).bfloat16()} | MARKER)
        there = peak_megabytes("convert", "in.pth", "-o", "fp8.safetensors", *SCALED, "--overwrite")
        return there, peak_megabytes("convert", "fp8.safetensors", "--precision", "bf16", "--overwrite")

    for small, large in zip(peaks(1000), peaks(10_000), strict=True):
        assert large < small + 30


@pytest.mark.parametrize(
    "flags",
    [
        ("--rename", "fc.weight$=z.weight"),
        ("--rename", "fc.weight=z.weight"),
        ("--rename", "weight_scale=factor"),
        ("--rename", "fc.comfy=z.comfy"),
        ("--exclude", "*.comfy_quant"),
    ],
)
def test_a_weight_that_is_parted_from_its_scale_or_marker(flags):
    state = layer("fc", normal(4, 4))
    for stored in (state, state | {"fc.weight": state["fc.weight"].view(torch.uint8)}):
        assert "misread" in refusal(stored, *flags)


def test_a_rename_that_parts_nothing():
    state = layer("fc", normal(4, 4))
    assert job_of(save(state), "-o", "whole.safetensors", "--rename", "^fc=z")["warnings"] == []
    assert_same(load("whole.safetensors"), layer("z", normal(4, 4)))
    flags = ("--rename", "fc.weight$=z.weight", "--precision", "fp32")
    assert job_of(save(state), "-o", "wide.safetensors", *flags)["warnings"] == []
    assert_same(load("wide.safetensors"), widened(layer("z", normal(4, 4)), "z"))
    old = {"m.fc.weight": state["fc.weight"], "m.fc.scale_weight": torch.ones(1), "m.scaled_fp8": torch.empty(0)}
    assert job_of(save(old), "--dry-run", "--rename", "^m=n")["warnings"] == []
    assert "misread" in refusal(old, "--rename", "^m.fc=fc")
