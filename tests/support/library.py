"""A small folder of models as people have them. The names are real, and the shapes are miniatures."""

import json
import os
import shutil
from pathlib import Path

import safetensors.torch
import torch

from support.judge import assert_same, cast, listing, load, save, sha256
from support.makers import Call, optimizer_state, prefixed

UNET = "model.diffusion_model."
POSITION_IDS = "cond_stage_model.transformer.text_model.embeddings.position_ids"
# One grey pixel.
GIF = bytes.fromhex("47494638376101000100800000808080000000" + "2c00000000010001000002024401003b")


def filled(seed, shapes):
    generator = torch.Generator().manual_seed(seed)
    return {name: torch.randn(shape, generator=generator) for name, shape in shapes.items()}


def autoencoder(seed):
    shapes = {"encoder.conv_in.weight": (64, 3, 3, 3), "decoder.conv_in.weight": (64, 4, 3, 3)}
    return filled(seed, shapes | {"quant_conv.weight": (8, 8, 1, 1), "post_quant_conv.weight": (4, 4, 1, 1)})


def denoiser(seed, context=768):
    attention = "input_blocks.1.1.transformer_blocks.0.attn2.to_k.weight"
    return filled(seed, {"input_blocks.0.0.weight": (8, 4, 3, 3), attention: (32, context)})


def stable_diffusion(seed, context=768):
    state = prefixed(UNET, denoiser(seed, context)) | prefixed("first_stage_model.", autoencoder(seed))
    return state | {POSITION_IDS: torch.arange(77)[None]}


def with_ema(state):
    names = [name for name in state if name.startswith(UNET)]
    ema = {"model_ema." + name.removeprefix("model.").replace(".", ""): state[name] + 1 for name in names}
    return state | ema | {"model_ema.num_updates": torch.tensor(90_000), "model_ema.decay": torch.tensor(0.999)}


def lora(seed, context=768):
    stem = "lora_unet_mid_block_attentions_0_transformer_blocks_0_attn2_to_k"
    factors = filled(seed, {f"{stem}.lora_down.weight": (4, context), f"{stem}.lora_up.weight": (32, 4)})
    return factors | {f"{stem}.alpha": torch.tensor(2.0)}


def ip_adapter():
    layers = filled(1, {"1.to_k_ip.weight": (8, 768), "1.to_v_ip.weight": (8, 768)})
    return {"image_proj": filled(2, {"proj.weight": (64, 8), "norm.weight": (768,)}), "ip_adapter": layers}


def hypernetwork():
    return {768: tuple(filled(seed, {"linear.0.weight": (4, 768)}) for seed in (1, 2)), "name": "anime"}


def save_safe(state, name, metadata=None):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    safetensors.torch.save_file(state, name, metadata)
    return Path(name)


def snapshot(folder="."):
    return {name: sha256(Path(folder, name)) for name in listing(folder)}


def make_library(root):
    """Returns the weights that must survive."""
    half = {name: cast(stable_diffusion(seed), torch.float16) for seed, name in enumerate(["twin", "bait", "linked"])}
    models = half | {"full": stable_diffusion(7), "vae": autoencoder(8)}
    training = {"state_dict": with_ema(models["full"]), "optimizer_states": [optimizer_state()]}
    save(training | {"pytorch-lightning_version": "1.4.2"}, f"{root}/checkpoints/full.ckpt")
    save(b"model: {}", f"{root}/checkpoints/full.yaml")
    save({"state_dict": half["twin"]}, f"{root}/checkpoints/twin.ckpt")
    save_safe(half["twin"], f"{root}/checkpoints/twin.safetensors")
    save({"state_dict": half["bait"], "hook": Call(os.system, "false")}, f"{root}/checkpoints/bait.ckpt")
    save({"state_dict": half["linked"]}, f"{root}/checkpoints/linked.ckpt")
    os.symlink("checkpoints/linked.ckpt", f"{root}/default.ckpt")
    cut = save_safe(stable_diffusion(9, 2048), f"{root}/checkpoints/cut.safetensors")
    os.truncate(cut, cut.stat().st_size // 4)
    save(b"<!DOCTYPE html><html>Sign in</html>", f"{root}/checkpoints/page.safetensors")

    tags = {"ss_tag_frequency": json.dumps({"a": {"<b>ink</b>": 5, "paper": 7}, "b": {" <b>ink</b>": 4}})}
    save_safe(cast(lora(1, 2048), torch.float16), f"{root}/loras/ink.safetensors", tags)
    save(b'\xef\xbb\xbf{"activation text": "inky style"}', f"{root}/loras/ink.json")
    save(GIF, f"{root}/loras/ink.preview.png")
    detail = save_safe(cast(lora(2), torch.float16), f"{root}/loras/detail.safetensors")
    shutil.copyfile(detail, f"{root}/loras/detail (1).safetensors")
    save({"state_dict": models["vae"]}, f"{root}/vae/plain.ckpt")
    save(hypernetwork(), f"{root}/hypernetworks/anime.pt")
    return models


def assert_tidied(root, models):
    """After all that is ticked at first."""
    assert listing(root) == [
        "checkpoints/bait.safetensors",
        "checkpoints/full.safetensors",
        "checkpoints/full.yaml",
        "checkpoints/linked.ckpt",
        "checkpoints/twin.safetensors",
        "default.ckpt",
        "hypernetworks/anime.pt",
        "loras/detail.safetensors",
        "loras/ink.json",
        "loras/ink.preview.png",
        "loras/ink.safetensors",
        "vae/plain.safetensors",
    ]
    for name in ("bait", "full", "twin"):
        assert_same(load(f"{root}/checkpoints/{name}.safetensors"), models[name])
    assert_same(load(f"{root}/vae/plain.safetensors"), models["vae"])
