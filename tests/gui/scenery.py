"""The files in the manual's pictures: real layouts with random weights."""

import argparse
import json
import os
import shutil
import sys
import types
from pathlib import Path

import torch
from PIL import Image

from support import library
from support.judge import cast, save
from support.makers import Call, prefixed, saved
from support.slimmable import make_case


def resnet18():
    state = {"conv1.weight": torch.randn(64, 3, 7, 7) * 0.1}
    for stage, width in enumerate([64, 128, 256, 512], 1):
        for name in (f"layer{stage}.{block}.{{}}{part}" for block in range(2) for part in (1, 2)):
            fan_in = width // 2 if stage > 1 and name.endswith(".0.{}1") else width
            state[name.format("conv") + ".weight"] = torch.randn(width, fan_in, 3, 3) * 0.04
            for leaf in ("weight", "bias", "running_mean", "running_var"):
                state[f"{name.format('bn')}.{leaf}"] = torch.rand(width)
    return state | {"fc.weight": torch.randn(1000, 512) * 0.02, "fc.bias": torch.randn(1000) * 0.01}


def optimizer_for(state):
    moments = [{"exp_avg": value * 0.1, "exp_avg_sq": value * value} for value in state.values()]
    return {"state": dict(enumerate(moments)), "param_groups": [{"lr": 0.001}]}


def make_run(folder, epochs):
    state = resnet18()
    for epoch in range(1, epochs + 1):
        for depth, (name, value) in enumerate(state.items()):
            state[name] = value + torch.randn_like(value) * value.std() * depth / 2000
        save({"meta": {"epoch": epoch}, "state_dict": state}, f"{folder}/epoch_{epoch}.pth")
    Path(folder, "latest.pth").symlink_to(f"epoch_{epochs}.pth")
    save({"state_dict": state}, f"{folder}/best_accuracy_epoch_2.pth")


def make_old_model():
    sys.modules["models"] = types.ModuleType("models")
    module = sys.modules["models.net"] = types.ModuleType("models.net")
    module.Classifier = type("Classifier", (torch.nn.Sequential,), {"__module__": "models.net"})
    save(module.Classifier(torch.nn.Linear(512, 1000), torch.nn.ReLU()), "old-model.pt")


def sunset():
    rows, columns = torch.meshgrid(torch.linspace(0, 1, 240), torch.linspace(0, 1, 400), indexing="ij")
    picture = torch.tensor([190, 210, 235.0]).lerp(torch.tensor([250, 215, 190.0]), rows[..., None] * 1.6)
    for depth, colour in enumerate([(150, 175, 205), (100, 135, 175), (65, 100, 140)]):
        picture[rows > 0.5 + 0.13 * depth + 0.06 * torch.sin(columns * (9 - depth) + 2 * depth)] = torch.tensor(
            colour
        ).float()
    return Image.fromarray(picture.clamp(0, 255).byte().numpy())


def make_models():
    def padded(state, megabytes, prefix=library.UNET, dtype=torch.float16):
        return cast(state | {f"{prefix}out.2.weight": torch.randn(megabytes, 500_000)}, dtype)

    full = padded(library.stable_diffusion(0), 21, dtype=torch.float32)
    save(
        {"state_dict": library.with_ema(full), "optimizer": optimizer_for(full)}, "models/checkpoints/my-finetune.ckpt"
    )
    for name, dtype in (("photo_xl_v9", torch.float16), ("anime_xl_v3", torch.float16), ("paint_xl", torch.float32)):
        state = padded(library.stable_diffusion(1, 2048), 69, dtype=dtype)
        library.save_safe(state, f"models/checkpoints/{name}.safetensors")
    shutil.copy("models/checkpoints/photo_xl_v9.safetensors", "models/checkpoints/photo_xl_v9 (1).safetensors")
    os.truncate("models/checkpoints/anime_xl_v3.safetensors", 28_000_000)
    bait = {"state_dict": padded(library.stable_diffusion(2), 21), "hook": Call(os.system, "false")}
    save(bait, "models/checkpoints/free_realistic_mix.ckpt")
    flux = padded({"double_blocks.0.img_attn.qkv.weight": torch.ones(4, 4)}, 238, "", torch.float8_e4m3fn)
    library.save_safe(flux, "models/diffusion_models/flux-dev-fp8.safetensors")
    encoder = padded({"encoder.block.0.layer.0.SelfAttention.q.weight": torch.ones(4, 4)}, 51, "")
    library.save_safe(encoder, "models/text_encoders/t5xxl.safetensors")
    save({"state_dict": padded(library.autoencoder(3), 4, "decoder.", torch.float32)}, "models/vae/sharper.ckpt")
    tags = {"ss_tag_frequency": json.dumps({"a": {"watercolor": 64, "no humans": 41, "scenery": 33, "sky": 12}})}
    style = padded(library.lora(4, 2048), 14, "lora_unet_", torch.float32)
    library.save_safe(style, "models/loras/watercolor_style.safetensors", tags)
    save(b'{"activation text": "watercolor"}', "models/loras/watercolor_style.json")
    sunset().save("models/loras/watercolor_style.png")


def make_scenery():
    torch.manual_seed(0)
    state = resnet18()
    training = {"epoch": 90, "arch": "resnet18", "args": argparse.Namespace(lr=0.1, batch_size=256)}
    training |= {"state_dict": prefixed("module.", state), "state_dict_ema": resnet18()}
    save(training | {"optimizer": optimizer_for(state)}, "resnet18-last.pth")
    save(saved(state)[:20_000_000], "half.ckpt")
    make_run("runs/baseline", 4)
    make_run("runs/longer-warmup", 5)
    make_case()
    make_old_model()
    make_models()
