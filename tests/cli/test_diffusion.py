"""The parts of diffusion models."""

from pathlib import Path

import pytest
import torch
from safetensors.torch import save_file

from support.judge import assert_same, cast, converted, inspected, job_of, load, metadata_of, refusal, save, tare
from support.makers import prefixed

UNET = "model.diffusion_model."
VAE = "first_stage_model."
CLIP = "cond_stage_model.transformer."
IDS = "text_model.embeddings.position_ids"
MARKERS = {"v_pred": torch.tensor([]), "ztsnr": torch.tensor([]), "edm_vpred.sigma_min": torch.tensor(0.002)}


def tensors(seed, shapes):
    generator = torch.Generator().manual_seed(seed)
    return {name: torch.randn(shape, generator=generator) for name, shape in shapes.items()}


def unet(context=768, channels=4, seed=1):
    attention = "input_blocks.1.1.transformer_blocks.0.attn2.to_k.weight"
    return tensors(seed, {"input_blocks.0.0.weight": (8, channels, 3, 3), attention: (8, context), "out.2.bias": (4,)})


def vae(seed=2, latent=4):
    shapes = {"encoder.conv_in.weight": (8, 3, 3, 3), "decoder.conv_in.weight": (8, latent, 3, 3)}
    return tensors(seed, shapes | {"decoder.up.0.block.0.norm1.bias": (8,), "post_quant_conv.weight": (4, 4, 1, 1)})


def clip(seed=3):
    return tensors(seed, {"text_model.encoder.layers.0.mlp.fc1.weight": (8, 8)}) | {IDS: torch.arange(77)[None]}


def open_clip(width):
    return tensors(4, {"ln_final.weight": (width,), "transformer.resblocks.0.mlp.c_fc.weight": (8, 8)})


def flux():
    return tensors(5, {"double_blocks.0.img_attn.norm.key_norm.scale": (8,), "img_in.weight": (8, 64)})


T5 = tensors(6, {"encoder.block.0.layer.0.SelfAttention.q.weight": (8, 8), "shared.weight": (9, 8)})
OTHERS = {"alphas_cumprod": torch.rand(10), "unheard_of.weight": torch.ones(2, 2)}
SD1 = prefixed(UNET, unet()) | prefixed(VAE, vae()) | prefixed(CLIP, clip()) | OTHERS
SDXL = (
    prefixed(UNET, unet(2048))
    | prefixed(VAE, vae())
    | prefixed("conditioner.embedders.0.transformer.", clip())
    | prefixed("conditioner.embedders.1.model.", open_clip(1280))
    | MARKERS
)
FLUX = prefixed(UNET, flux()) | prefixed("vae.", vae(latent=16)) | prefixed("text_encoders.t5xxl.transformer.", T5)
LORA = tensors(7, {"lora_unet_mid_attn2_to_k.lora_down.weight": (2, 2048), "lora_te2_fc1.lora_up.weight": (8, 2)})


def without(state, *prefixes):
    return {name: value for name, value in state.items() if not name.startswith(prefixes)}


@pytest.mark.parametrize(
    ("state", "kind", "parts"),
    [
        (SD1, "Stable Diffusion 1.x", "unet vae clip-l"),
        (prefixed(UNET, unet(channels=9)), "Stable Diffusion 1.x, inpainting", "unet"),
        (prefixed(UNET, unet(channels=8)), "Stable Diffusion 1.x, instruct-pix2pix", "unet"),
        (
            prefixed(UNET, unet(1024)) | prefixed("cond_stage_model.model.", open_clip(1024)),
            "Stable Diffusion 2.x",
            "unet clip-h",
        ),
        (SDXL, "Stable Diffusion XL", "unet vae clip-l clip-g"),
        (
            prefixed(UNET, unet(1280) | {"label_emb.0.0.weight": torch.ones(2, 2560)})
            | prefixed("conditioner.embedders.0.model.", open_clip(1280)),
            "Stable Diffusion XL refiner",
            "unet clip-g",
        ),
        ({"joint_blocks.0.context_block.attn.qkv.weight": torch.ones(2, 2)}, "Stable Diffusion 3", "unet"),
        (FLUX, "Flux.1", "unet vae t5"),
        (flux(), "Flux.1", "unet"),
        (prefixed("diffusion_model.", flux()), "Flux.1", "unet"),
        (
            prefixed(UNET, flux() | {"distilled_guidance_layer.bias": torch.ones(2)}),
            "Flux-style diffusion model",
            "unet",
        ),
        (prefixed(UNET, {"new.weight": torch.ones(2)}) | prefixed("vae.", vae()), "Latent diffusion model", "unet vae"),
        (LORA, "LoRA adapter for Stable Diffusion XL", "unet clip-g"),
        (vae(), "Variational autoencoder", "vae"),
        (T5, "T5-style transformer", ""),
    ],
)
def test_families_and_their_parts(state, kind, parts):
    found = inspected(save(state))
    assert (found["models"][0]["kind"], list(found["components"])) == (kind, parts.split())
    for part, size in found["components"].items():
        assert size == sum(state[row["path"]].nbytes for row in found["tensors"] if row.get("component") == part)


@pytest.mark.parametrize(
    ("state", "flags", "expected"),
    [
        (SD1, "--extract vae", vae()),
        (SD1, "--extract vae --keep-prefix", prefixed(VAE, vae())),
        (SD1, "--extract clip", clip()),
        (FLUX, "--extract t5", T5),
        (SDXL, "--extract clip-g", open_clip(1280)),
        (SDXL, "--extract unet", unet(2048) | MARKERS),
        (SDXL, "--extract text-encoder --keep-prefix", without(SDXL, UNET, VAE, *MARKERS)),
        (SD1, "--remove vae --remove text-encoder", prefixed(UNET, unet()) | OTHERS),
        (SDXL, "--remove unet", without(SDXL, UNET, *MARKERS)),
        (SDXL, "--include model.*", prefixed(UNET, unet(2048)) | MARKERS),
        (SDXL, "--exclude model.*", without(SDXL, UNET, *MARKERS)),
        (SDXL, "--exclude ztsnr", without(SDXL, "ztsnr")),
        (LORA, "--extract unet", without(LORA, "lora_te")),
    ],
)
def test_choosing_parts(state, flags, expected):
    assert_same(converted(state, *flags.split()), expected)


def test_ema_follows_the_denoiser():
    averaged = unet(seed=9)
    ema = {"model_ema.diffusion_model" + name.replace(".", ""): value for name, value in averaged.items()}
    state = {"state_dict": SD1 | ema | MARKERS}
    assert_same(converted(state, "--extract", "unet"), averaged | MARKERS)
    assert_same(converted(state, "--remove", "unet", "--ema", "keep"), without(SD1, UNET))


def test_an_extracted_part_has_a_name_and_module_versions_of_its_own():
    save_file(SD1, "sd.safetensors", {"modelspec.architecture": "stable-diffusion-v1"})
    tare("convert", "sd.safetensors", "--extract", "vae", "--precision", "fp16")
    assert metadata_of("sd-vae-fp16.safetensors")["modelspec.architecture"] == "stable-diffusion-v1/vae"
    part = torch.nn.Sequential(torch.nn.BatchNorm1d(2))
    whole = torch.nn.ModuleDict({"first_stage_model": part, "other": torch.nn.Linear(2, 2)})
    assert converted(whole.state_dict(), "--extract", "vae", to="pth")._metadata == part.state_dict()._metadata


def test_a_part_that_is_missing_or_unclear():
    assert "unet, vae, clip-l" in refusal(SD1, "--extract", "t5")
    assert "clip-l, clip-g" in refusal(SDXL, "--extract", "text-encoder")
    assert "no part t5" in refusal(SD1, "--remove", "t5")


def test_precision_per_part():
    result = converted(SDXL, "--precision", "vae=keep", "--precision", "fp16", "--precision", "clip=bf16")
    halves = cast(SDXL, torch.half, but=["edm_vpred.sigma_min"])
    assert_same(result, halves | cast(without(SDXL, UNET, VAE, *MARKERS), torch.bfloat16) | prefixed(VAE, vae()))
    assert_same(converted(SD1, "--part-precision", "vae=fp16"), SD1 | prefixed(VAE, cast(vae(), torch.half)))


@pytest.mark.parametrize(
    "donor",
    [
        vae(8),
        {"state_dict": vae(8) | {"loss.logvar": torch.ones(()), "model_ema.decay": torch.ones(())}, "epoch": 1},
        SDXL | prefixed(VAE, vae(8)),
    ],
)
@pytest.mark.parametrize("model", [SD1, without(SD1, VAE)])
def test_replacing_the_vae(model, donor):
    save(donor, "donor.ckpt")
    result = converted(model, "--replace", "vae=donor.ckpt", "--precision", "vae=fp16")
    assert_same(result, SD1 | prefixed(VAE, cast(vae(8), torch.half)))


def test_a_new_denoiser_brings_its_own_markers():
    save(unet(2048, seed=8) | {"ztsnr": torch.tensor([])}, "unet.pth")
    save(clip(8), "clip.pth")
    result = converted(SDXL, "--replace", "unet=unet.pth", "--replace", "clip-l=clip.pth")
    new = prefixed(UNET, unet(2048, seed=8)) | prefixed("conditioner.embedders.0.transformer.", clip(8))
    assert_same(result, without(SDXL, "v_pred", "edm_") | new)


def test_a_replacement_must_fit_and_is_never_overwritten():
    def message(model, *flags):
        return tare("convert", save(model), "--replace", "vae=donor.pth", *flags, status=1).stderr

    assert "donor.pth" in message(SD1)
    save(without(vae(latent=16), "post_") | {"stray.weight": torch.ones(1)}, "donor.pth")
    for part in "donor.pth", "post_quant_conv.weight", "stray.weight", "8x4x3x3 -> 8x16x3x3":
        assert part in message(SD1)
    assert "4 latent channels" in message(without(SD1, VAE))
    save(T5 | {"decoder.up_blocks.0.bias": torch.ones(1)}, "donor.pth")
    assert "diffusers" in message(without(SD1, VAE))
    assert not Path("in.safetensors").exists()
    save(vae(8), "donor.pth")
    assert "never replaced" in message(SD1, "-o", "donor.pth", "--overwrite")
    assert_same(load("donor.pth"), vae(8))


def test_a_wrong_replacement_is_no_reason_to_skip_a_folder():
    save(SD1, "models/sd.ckpt")
    save({"epoch": 1}, "donor.pth")
    assert "donor.pth" in tare("convert", "models", "--replace", "vae=donor.pth", status=1).stderr


def test_broken_position_ids_are_judged_before_the_cast():
    merged = torch.arange(77.0)[None]
    merged[0, 76] = 75.9975
    path = save(SD1 | {CLIP + IDS: merged})
    assert "1 of 77" in tare("convert", path, "--precision", "fp16").stderr
    assert_same(converted(path), SD1 | {CLIP + IDS: merged})
    assert_same(converted(path, "--fix-clip", "--precision", "fp16"), cast(SD1, torch.half, but=["alphas_cumprod"]))
    assert job_of(save(SD1), "--dry-run")["warnings"] == []
    assert converted(SD1 | {CLIP + IDS: merged.round()}, "--precision", "fp8-e4m3")[CLIP + IDS].dtype == torch.float32


@pytest.mark.parametrize(
    ("state", "to", "flags", "is_wrapped"),
    [
        (SD1, "ckpt", [], True),
        (SD1, "ckpt", ["--wrap", "none"], False),
        (SD1, "pth", [], False),
        (T5, "ckpt", [], False),
        (T5, "pth", ["--wrap", "state_dict"], True),
    ],
)
def test_wrapping(state, to, flags, is_wrapped):
    result = converted(state, *flags, to=to)
    assert_same(result["state_dict"] if is_wrapped else result, state, ordered=True)


@pytest.mark.parametrize(
    "flags",
    [
        "--extract nose",
        "--precision vae=fp7",
        "--keep-prefix",
        "--wrap state_dict",
        "--replace vae",
        "--replace vae=x --remove vae",
        "--scaled --precision fp16",
        "--set-meta title",
        "--set-meta a=b --format torch",
        "--max-shard-size 5XB",
        "--max-shard-size 0",
        "--max-shard-size 5GB --hash-name",
    ],
)
def test_wrong_usage(flags):
    assert flags.split()[0].lstrip("-") in tare("convert", "in.pth", *flags.split(), status=2).stderr


def test_a_preset_holds_the_options():
    save(SD1)
    save(vae(8), "donor.pth")
    flags = "--precision fp8-e4m3 --scaled --precision vae=fp16 --replace vae=donor.pth --remove clip --fix-clip"
    flags += " --set-meta a=b=c --drop-meta x* --max-shard-size 1.5kB"
    direct = job_of("in.pth", *flags.split(), "--save-preset", "p.json", "--dry-run")
    assert job_of("in.pth", "--preset", "p.json", "--dry-run") == direct
