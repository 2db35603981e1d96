"""A cast leaves a model that works."""

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from support.judge import assert_same, cast, converted, load, refusal, save, tare
from support.makers import optimizer_state, prefixed

FP8 = torch.float8_e4m3fn
UNET = "model.diffusion_model."
SCALED = ("--precision", "fp8-e4m3", "--scaled")


def normal(*shape):
    return torch.randn(shape, generator=torch.Generator().manual_seed(sum(shape)))


def codes(dtype, *shape):
    return (normal(*shape).abs() * 20).to(dtype)


def small(*shape):
    return normal(*shape).abs() / 997


STATE = torch.tensor(list(b'{"quant_type": "nf4"}'), dtype=torch.uint8)
# The tensors of one linear layer, as each library saves them.
QUANTIZED = {
    "bitsandbytes 4-bit": {
        "weight": codes(torch.uint8, 32, 1),
        "weight.absmax": small(2),
        "weight.quant_map": small(16),
    },
    "bitsandbytes, labelled as floats": {"weight": normal(8, 1), "weight.quant_state.bitsandbytes__nf4": STATE},
    "bitsandbytes 8-bit": {"weight": codes(torch.int8, 4, 4), "SCB": small(4)},
    "GPTQ and AWQ": {"qweight": codes(torch.int32, 2, 8), "qzeros": codes(torch.int32, 1, 1), "scales": small(1, 8)},
    "Marlin": {"B": codes(torch.int32, 2, 8), "s": small(1, 8)},
    "HQQ": {"W_q": codes(torch.uint8, 4, 4), "scale": small(4, 1), "zero": small(4, 1)},
    "HQQ, labelled as floats": {"W_q": normal(4, 4).half(), "scale": small(4, 1)},
    "MLX": {"weight": codes(torch.uint32, 4, 2), "scales": small(4, 1), "biases": small(4, 1)},
    "compressed-tensors": {"weight_packed": codes(torch.int32, 4, 1), "weight_scale": small(4, 2)},
    "ModelOpt": {"weight": codes(torch.uint8, 4, 8), "weight_scale": codes(FP8, 4, 1), "weight_scale_2": small()},
    "a quantizer of its own": {"weight": codes(FP8, 4, 4), "weight_quantizer._scale": small()},
    "a library unheard of": {"weight": codes(torch.int8, 4, 4), "step_size": small(4, 2)},
}


@pytest.mark.parametrize("scheme", QUANTIZED)
def test_a_quantized_layer_is_one_unit(scheme):
    layer = prefixed("fc.", QUANTIZED[scheme])
    plain = {"fc.bias": normal(4), "head.weight": normal(4, 4)}
    path = save(layer | plain)
    assert_same(converted(path, "--precision", "bf16"), layer | cast(plain, torch.bfloat16))
    assert_same(converted(path, "--precision", "fp8-e4m3"), layer | cast(plain, FP8, but=["fc.bias"]))
    assert_same(converted(path, "--include", next(iter(layer))), layer)
    assert "misread" in refusal(path, "--exclude", list(layer)[-1])
    assert "quantized" in tare("average", path, path, "-o", "mean.pth", status=1).stderr


def test_slimming_spares_a_quantized_layer():
    layer = prefixed("fc.", QUANTIZED["GPTQ and AWQ"]) | prefixed("up.", QUANTIZED["a quantizer of its own"])
    for epoch in (1, 2):
        save(
            {"state_dict": layer | {"head.weight": normal(4, 4)}, "optimizer": optimizer_state()}, f"epoch_{epoch}.pth"
        )
    tare("prune", ".", "--save-inf", "--yes")
    assert_same(load("epoch_1.pth")["state_dict"], layer | {"head.weight": normal(4, 4).half()})


def test_an_index_beside_a_scale_is_no_quantized_layer():
    state = {"attn.relative_position_index": torch.ones(4, 4).long(), "attn.logit_scale": small(2, 1, 1)}
    assert_same(converted(state, "--precision", "bf16"), cast(state, torch.bfloat16))


@settings(max_examples=30)
@given(st.integers(-12, 1), st.integers(1, 3000), st.sampled_from([("fp16", torch.half), ("fp8-e4m3", FP8)]))
def test_no_tensor_is_wiped_out(exponent, length, precision):
    name, dtype = precision
    weight = normal(length, 2) * 10.0**exponent
    result = converted({"fc.weight": weight}, "--precision", name)["fc.weight"]
    assert (result.float() - weight).norm() <= weight.norm() / 4
    assert result.dtype == dtype or exponent < -1


def test_a_tensor_that_would_be_wiped_out_is_treated_as_one_that_overflows():
    tiny = normal(64, 64) * 1e-4
    state = {"a.weight": tiny, "tied.weight": tiny, "late.weight": torch.cat([torch.zeros(900, 64), tiny + 1])}
    expected = cast(state, FP8, but=["a.weight", "tied.weight"])
    assert_same(converted(state, "--precision", "fp8-e4m3"), expected)
    del expected["tied.weight"]
    assert_same(converted(state, "--precision", "fp8-e4m3", "--tied", "once"), expected)
    assert "a.weight" in refusal(state, "--precision", "fp8-e4m3", "--on-overflow", "fail")
    assert_same(converted(state, "--precision", "fp8-e4m3", "--on-overflow", "clamp"), cast(state, FP8))


def test_one_large_value_does_not_hide_that_the_rest_is_lost():
    weight = normal(64, 64) * 1e-4
    weight[0, 0] = 1
    assert_same(converted({"a.weight": weight}, "--precision", "fp8-e4m3"), {"a.weight": weight})


def test_zeros_and_noise_in_a_bias_are_cast():
    state = {"fc.weight": torch.zeros(4, 4), "fc.bias": normal(4) * 1e-9}
    assert_same(converted(state, "--precision", "fp16"), cast(state, torch.half))


def test_what_models_keep_in_float32_stays():
    wide = {"rotary.inv_freq": small(8), "mixer.A_log": small(4, 4), "gate.e_score_correction_bias": small(8)}
    result = converted(wide | {"fc.weight": normal(2, 2)}, "--precision", "bf16")
    assert_same(result, wide | {"fc.weight": normal(2, 2).bfloat16()})


def test_plain_fp8_spares_a_vae_and_a_clip_unless_they_are_named():
    vae, clip = "first_stage_model.q.weight", "cond_stage_model.transformer.text_model.fc.weight"
    state = {name: normal(4, 4 + at) for at, name in enumerate([UNET + "fc.weight", vae, clip])}
    assert_same(converted(state, "--precision", "fp8-e4m3"), cast(state, FP8, but=[vae, clip]))
    assert_same(
        converted(state, "--precision", "fp8-e4m3", "--precision", "vae=fp8-e4m3"), cast(state, FP8, but=[clip])
    )
    lone = {"embeddings.token_embedding.weight": normal(4, 4), "encoder.layers.0.mlp.fc1.weight": normal(4, 5)}
    assert_same(converted(lone, "--precision", "fp8-e4m3"), lone)
    assert_same(converted(lone, "--precision", "text-encoder=fp8-e4m3"), cast(lone, FP8))


def matrices(*layers):
    return {f"{layer}.weight": normal(4, 4 + at) for at, layer in enumerate(layers)}


def scaled_layers(state, *flags):
    return {name.removesuffix(".weight_scale") for name in converted(state, *SCALED, *flags) if "_scale" in name}


@pytest.mark.parametrize(
    ("read", "unread"),
    [
        (["double_blocks.0.img_attn.qkv", "img_in"], []),
        ([UNET + "input_blocks.1.1.transformer_blocks.0.attn1.to_q"], ["conditioner.embedders.0.open_clip.fc"]),
        ([UNET + "joint_blocks.0.fc", "text_encoders.t5xxl.transformer.fc"], ["text_encoders.clip_l.transformer.fc"]),
        (["caption_projection.0.linear"], ["double_stream_blocks.0.block.ff_i.gate"]),
    ],
)
def test_scales_go_where_comfyui_reads_them(read, unread):
    assert scaled_layers(matrices(*read, *unread)) == set(read)


@pytest.mark.parametrize(
    "layers",
    [
        ["transformer_blocks.0.attn.to_q", "single_transformer_blocks.0.proj_mlp"],
        ["double_blocks.0.img_attn.qkv", "controlnet_blocks.0"],
        ["model.layers.0.self_attn.q_proj", "lm_head"],
    ],
)
def test_scales_that_no_loader_reads_are_refused(layers):
    assert "scales" in refusal(matrices(*layers), *SCALED)
    assert scaled_layers(matrices(*layers), "--force") == set(layers)


def test_a_named_part_whose_scales_are_not_read():
    state = matrices(UNET + "joint_blocks.0.fc", "text_encoders.clip_l.transformer.fc")
    assert "clip_l" in refusal(state, *SCALED, "--precision", "clip-l=fp8-e4m3")
