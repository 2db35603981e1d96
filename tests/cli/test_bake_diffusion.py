"""`convert --lora` on single-file diffusion models. diffusers reads the result, and fuses the LoRA to compare."""

import inspect
import re
from pathlib import Path

import pytest
import torch
from diffusers import FluxPipeline, FluxTransformer2DModel, StableDiffusionXLPipeline, UNet2DConditionModel
from diffusers.loaders import single_file_utils
from hypothesis import given, settings
from hypothesis import strategies as st
from peft import LoraConfig, get_peft_model_state_dict
from transformers import CLIPTextConfig, CLIPTextModelWithProjection

from support.adapters import adapted, assert_close, kohya, trained
from support.judge import converted, job_of, load, refusal, save
from support.library import UNET, filled, save_safe
from support.makers import prefixed

CLIP_G = "conditioner.embedders.1.model."


def unet():
    torch.manual_seed(0)
    return UNet2DConditionModel(
        block_out_channels=(8, 16, 16),
        down_block_types=("DownBlock2D", "CrossAttnDownBlock2D", "CrossAttnDownBlock2D"),
        up_block_types=("UpBlock2D", "CrossAttnUpBlock2D", "CrossAttnUpBlock2D"),
        cross_attention_dim=12,
        norm_num_groups=4,
        attention_head_dim=2,
        addition_embed_type="text_time",
        addition_time_embed_dim=2,
        projection_class_embeddings_input_dim=20,
    )


def native_name(name):
    def block(found):
        is_down, i, kind, j = found[1] == "down", int(found[2]), found[3], int(found[4])
        start = f"input_blocks.{3 * i + j + 1}" if is_down else f"output_blocks.{3 * i + j}"
        return f"{start}.{int(kind == 'attentions')}"

    if ".resnets." in name:
        parts = {"norm1": "in_layers.0", "conv1": "in_layers.2", "norm2": "out_layers.0", "conv2": "out_layers.3"}
        parts |= {"time_emb_proj": "emb_layers.1", "conv_shortcut": "skip_connection"}
        name = re.sub("|".join(parts), lambda found: parts[found[0]], name)
    for pattern, text in {
        r"(down|up)_blocks.(\d).(resnets|attentions).(\d)": block,
        r"down_blocks.(\d).downsamplers.0.conv": lambda found: f"input_blocks.{3 * int(found[1]) + 3}.0.op",
        r"up_blocks.0.upsamplers.0": "output_blocks.2.1",
        r"up_blocks.1.upsamplers.0": "output_blocks.5.2",
        r"mid_block.resnets.(\d)": lambda found: f"middle_block.{2 * int(found[1])}",
        r"mid_block.attentions.0": "middle_block.1",
        r"time_embedding.linear_(\d)": lambda found: f"time_embed.{2 * int(found[1]) - 2}",
        r"add_embedding.linear_(\d)": lambda found: f"label_emb.0.{2 * int(found[1]) - 2}",
        r"^conv_in": "input_blocks.0.0",
        r"^conv_norm_out": "out.0",
        r"^conv_out": "out.2",
    }.items():
        name = re.sub(pattern, text, name)
    return name


def single_file(model):
    return {UNET + native_name(name): value for name, value in model.state_dict().items()}


def as_diffusers(state, model):
    return single_file_utils.convert_ldm_unet_checkpoint(dict(state), model.config)


def layers_of(model):
    kinds = (torch.nn.Linear, torch.nn.Conv2d)
    return {name: module.weight.shape for name, module in model.named_modules() if isinstance(module, kinds)}


def fused(model, path, pipeline=StableDiffusionXLPipeline, prefix="unet"):
    state, alphas, metadata = pipeline.lora_state_dict(
        path, return_lora_metadata=True, **({"return_alphas": True} if prefix == "transformer" else {})
    )
    model.load_lora_adapter(state, prefix=prefix, network_alphas=alphas, metadata=metadata)
    model.fuse_lora(0.8)
    model.unload_lora()
    return model.state_dict()


def baked(state, lora, *flags):
    return converted(state, "--lora", lora if isinstance(lora, str) else save_safe(lora, "lora.safetensors"), *flags)


def test_kohyas_names_for_sd():
    model = unet()
    base = single_file(model)
    layers = {name: shape for name, shape in layers_of(model).items() if "_blocks." in name or "mid_" in name}
    lora, _ = kohya({"lora_unet_" + name.replace(".", "_"): shape for name, shape in layers.items()})
    result = baked(base, lora, "--lora-strength", "0.8")
    assert_close(as_diffusers(result, model), fused(model, "lora.safetensors"))


def test_diffusers_file_with_its_config_in_the_metadata():
    model, base = unet(), single_file(unet())
    config = LoraConfig(r=2, lora_alpha=7, target_modules=list(layers_of(model)), alpha_pattern={"to_q": 3})
    model.add_adapter(config)
    state = get_peft_model_state_dict(trained(model))
    StableDiffusionXLPipeline.save_lora_weights("lora", state, unet_lora_adapter_metadata=config.to_dict())
    result = baked(base, "lora/pytorch_lora_weights.safetensors", "--lora-strength", "0.8")
    assert_close(as_diffusers(result, model), fused(unet(), "lora/pytorch_lora_weights.safetensors"))


@pytest.mark.parametrize("dialect", ["kohya", "comfy"])
@pytest.mark.parametrize("is_single_file", [True, False])
def test_the_single_files_own_paths_fit_it_and_diffusers_weights(dialect, is_single_file):
    model = unet()
    native = {name: native_name(name + ".").removesuffix(".") for name in layers_of(model)}
    keys = {
        n: "lora_unet_" + p.replace(".", "_") if dialect == "kohya" else "diffusion_model." + p
        for n, p in native.items()
    }
    lora, changes = kohya({keys[name]: shape for name, shape in layers_of(model).items()}, alpha=None)
    due = model.state_dict() | {f"{n}.weight": model.state_dict()[f"{n}.weight"] + changes[keys[n]] for n in keys}
    result = baked(single_file(model) if is_single_file else model.state_dict(), lora)
    assert_close(as_diffusers(result, model) if is_single_file else result, due)


def test_both_text_encoders_of_sdxl():
    sizes = {"hidden_size": 8, "intermediate_size": 12, "num_attention_heads": 2, "projection_dim": 8}
    encoder = CLIPTextModelWithProjection(CLIPTextConfig(vocab_size=9, num_hidden_layers=1, **sizes))
    shapes = {"attn.in_proj_weight": (24, 8), "attn.in_proj_bias": (24,), "attn.out_proj.weight": (8, 8)}
    shapes |= {"mlp.c_fc.weight": (12, 8), "mlp.c_proj.weight": (8, 12)}
    second = filled(1, prefixed(CLIP_G + "transformer.resblocks.0.", shapes) | {CLIP_G + "text_projection": (8, 8)})
    first = prefixed("conditioner.embedders.0.transformer.", encoder.state_dict())
    names = {name: name.replace(".", "_") for name in layers_of(encoder)}
    lora, changes = kohya({f"lora_te{n}_{names[k]}": shape for n in "12" for k, shape in layers_of(encoder).items()})
    result = baked(single_file(unet()) | first | second, lora)
    before, after = (single_file_utils.convert_open_clip_checkpoint(encoder, dict(s), CLIP_G) for s in (second, result))
    for name, flat in names.items():
        key = f"conditioner.embedders.0.transformer.{name}.weight"
        torch.testing.assert_close(result[key], first[key] + changes["lora_te1_" + flat])
        torch.testing.assert_close(after[name + ".weight"], before[name + ".weight"] + changes["lora_te2_" + flat])


def flux_single_file(width):
    layers = {
        "img_in": (1, 1),
        "txt_in": (1, 1),
        "final_layer.linear": (1, 1),
        "final_layer.adaLN_modulation.1": (2, 1),
    }
    layers |= {f"{name}_in.{side}_layer": (1, 1) for name in ("time", "vector", "guidance") for side in ("in", "out")}
    layers |= {"time_in.in_layer": (1, 256 // width), "guidance_in.in_layer": (1, 256 // width)}
    double = {"attn.qkv": (3, 1), "attn.proj": (1, 1), "mlp.0": (4, 1), "mlp.2": (1, 4), "mod.lin": (6, 1)}
    layers |= prefixed("double_blocks.0.img_", double) | prefixed("double_blocks.0.txt_", double)
    layers |= prefixed("single_blocks.0.", {"linear1": (7, 1), "linear2": (1, 5), "modulation.lin": (3, 1)})
    shapes = {f"{name}.weight": (rows * width, columns * width) for name, (rows, columns) in layers.items()}
    shapes |= {f"{name}.bias": (rows * width,) for name, (rows, _) in layers.items()}
    for block in ("double_blocks.0.img_attn", "double_blocks.0.txt_attn", "single_blocks.0"):
        shapes |= {f"{block}.norm.{name}_norm.scale": (width // 2,) for name in ("query", "key")}
    return filled(0, shapes)


@pytest.mark.parametrize("prefix", ["", UNET])
def test_flux_has_fused_projections(prefix):
    # diffusers' converter has the width of the real model written into it.
    scope = dict(vars(single_file_utils))
    source = inspect.getsource(single_file_utils.convert_flux_transformer_checkpoint_to_diffusers)
    exec(source.replace("3072", "16"), scope)
    convert = scope["convert_flux_transformer_checkpoint_to_diffusers"]
    sizes = {"in_channels": 16, "joint_attention_dim": 16, "pooled_projection_dim": 16, "attention_head_dim": 8}
    model = FluxTransformer2DModel(
        num_layers=1, num_single_layers=1, num_attention_heads=2, guidance_embeds=True, **sizes
    )
    base = flux_single_file(16)
    model.load_state_dict(convert(dict(base)))
    state = get_peft_model_state_dict(adapted(model, None, r=2, target_modules=list(layers_of(model))))
    FluxPipeline.save_lora_weights("lora", {name.removeprefix("base_model.model."): v for name, v in state.items()})
    result = baked(prefixed(prefix, base), "lora/pytorch_lora_weights.safetensors", "--lora-strength", "0.8")
    due = fused(model, "lora/pytorch_lora_weights.safetensors", FluxPipeline, "transformer")
    assert_close(convert(result), due)


def test_comfyuis_differences_and_lycoris_forms():
    base = filled(0, {f"{name}.weight": (6, 4, 3, 3) for name in "abcde"} | {"a.bias": (6,)})
    factors = {"lora_up.weight": (6, 2, 1, 1), "lora_down.weight": (2, 4, 3, 3)}
    parts = {"a.diff": (6, 4, 3, 3), "a.diff_b": (6,), "b.set_weight": (6, 4, 3, 3), "c.lora_mid.weight": (2, 2, 3, 3)}
    parts |= {"c.lora_up.weight": (6, 2, 1, 1), "c.lora_down.weight": (2, 4, 1, 1)}
    parts |= prefixed("d.", factors | {"dora_scale": (6, 1, 1, 1)}) | prefixed(
        "e.", factors | {"dora_scale": (1, 4, 1, 1)}
    )
    lora = filled(1, parts)
    due = {"a.weight": base["a.weight"] + lora["a.diff"] / 2, "a.bias": base["a.bias"] + lora["a.diff_b"] / 2}
    chain = [lora[f"c.lora_{name}.weight"] for name in ("up", "mid", "down")]
    due |= {
        "b.weight": lora["b.set_weight"],
        "c.weight": base["c.weight"] + torch.einsum("oixy,ijhw,jnxy->onhw", *chain) / 2,
    }
    for name, axes in (("d", (1, 2, 3)), ("e", (0, 2, 3))):
        old = base[f"{name}.weight"]
        added = old + torch.einsum("orxy,rihw->oihw", lora[f"{name}.lora_up.weight"], lora[f"{name}.lora_down.weight"])
        whole = added * lora[f"{name}.dora_scale"] / torch.linalg.vector_norm(added, dim=axes, keepdim=True)
        due[f"{name}.weight"] = (old + whole) / 2
    assert_close(baked(base, prefixed("diffusion_model.", lora), "--lora-strength", "0.5"), due)


@settings(max_examples=8)
@given(st.integers(1, 1500), st.integers(1, 1500), st.integers(1, 40), st.booleans())
def test_any_sizes(rows, columns, rank, is_transposed):
    weight = torch.randn(columns, rows).t() if is_transposed else torch.randn(rows, columns)
    lora, changes = kohya({"lora_unet_fc": (rows, columns)}, rank)
    assert_close(baked({"fc.weight": weight}, lora), {"fc.weight": weight + changes["lora_unet_fc"]})


def test_a_lora_for_another_family_says_so():
    name = "lora_unet_down_blocks_1_attentions_0_transformer_blocks_0_attn2_to_k"
    lora, _ = kohya({name: (16, 2048), "lora_unet_conv_in": (8, 4, 3, 3)})
    message = refusal(single_file(unet()), "--lora", save_safe(lora, "xl.safetensors"), "--force")
    assert all(part in message for part in ("3 tensors", name, "SDXL"))
    lora = kohya({"lora_unet_conv_in": (8, 4, 3, 3)})[0] | {"lora_unet_conv_out.oft_blocks": torch.ones(2, 2, 2)}
    assert "oft_blocks" in refusal(single_file(unet()), "--lora", save_safe(lora, "oft.safetensors"))


def test_a_quantized_base_is_widened_or_refused():
    lora, changes = kohya({"lora_unet_fc": (8, 8)}, size=1)
    flags = ["--lora", save_safe(lora, "lora.safetensors")]
    codes = torch.randn(8, 8).to(torch.float8_e4m3fn)
    scaled = {"fc.weight": codes, "fc.weight_scale": torch.tensor(0.25)}
    assert "--precision bf16" in refusal(scaled, *flags)
    due = {"fc.weight": codes.float() / 4 + changes["lora_unet_fc"]}
    assert_close(converted(scaled, *flags, "--precision", "fp32"), due)
    for name in ("fc.weight", "fc.qweight"):
        packed = {name: torch.ones(8, 4, dtype=torch.uint8), "fc.scales": torch.ones(8)}
        assert "quantized" in refusal(packed, *flags, "--precision", "fp32")


def test_the_result_can_go_to_scaled_fp8():
    base = {name: value.bfloat16() for name, value in prefixed(UNET, flux_single_file(16)).items()}
    lora, changes = kohya({"lora_unet_double_blocks_0_img_attn_qkv": (48, 16)}, size=1)
    job_of(save(base), "--lora", save_safe(lora, "ink.safetensors"), "--precision", "fp8-e4m3", "--scaled")
    result, name = load(Path("in-ink-fp8-e4m3.safetensors")), UNET + "double_blocks.0.img_attn.qkv.weight"
    due = base[name] + changes["lora_unet_double_blocks_0_img_attn_qkv"]
    assert (result[name].float() * result[name + "_scale"] - due).norm() < 0.04 * due.norm()
