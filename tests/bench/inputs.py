"""Writes an input of the benchmark with PyTorch: inputs.py NAME FOLDER SCALE."""

import importlib
import io
import itertools
import json
import math
import pickle
import sys
from collections.abc import Callable
from pathlib import Path

import safetensors.torch
import torch

State = dict[str, torch.Tensor]

# From a large convolution down to a small projection, as in a U-Net.
SHAPES = [(1280, 1280, 3, 3), (5120, 640), (640, 640, 3, 3), (1280, 1280), (768, 768), (320, 320, 3, 3), (320, 320)]
NOISE = torch.randn(1_000_003, generator=torch.Generator().manual_seed(0)) / 50


def weights(*shape: int) -> torch.Tensor:
    """Repeats one run of noise, which is quicker than drawing a billion values."""
    values = torch.empty(shape)
    for part in torch.split(values.view(-1), len(NOISE)):
        part.copy_(NOISE[: len(part)])
    return values


def network(millions: float, prefix: str = "") -> State:
    state: State = {}
    left = millions * 1e6
    for shape in itertools.cycle(SHAPES):
        if left <= 0:
            break
        if math.prod(shape) <= left or shape == SHAPES[-1]:
            layer = f"{prefix}layers.{len(state) // 2}"
            state |= {f"{layer}.weight": weights(*shape), f"{layer}.bias": weights(shape[0])}
            left -= math.prod(shape)
    return state


def adam(state: State) -> dict[str, object]:
    moments = [{"exp_avg": value / 10, "exp_avg_sq": value.square()} for value in state.values()]
    return {"state": dict(enumerate(moments)), "param_groups": []}


def training(millions: float) -> dict[str, object]:
    state = network(millions)
    averaged = {name: value * 0.999 for name, value in state.items()}
    return {"epoch": 90, "state_dict": state, "state_dict_ema": averaged, "optimizer": adam(state)}


def diffusion(folder: Path, scale: float, with_ema: bool) -> None:
    """With the parameter counts of Stable Diffusion 1.x."""
    unet = network(860 * scale, "model.diffusion_model.")
    state = unet | network(84 * scale, "first_stage_model.") | network(123 * scale, "cond_stage_model.")
    if with_ema:
        state |= {"model_ema." + "".join(name.split(".")[1:]): value * 0.999 for name, value in unet.items()}
    torch.save({"state_dict": state}, folder / "model.ckpt")


def batch(folder: Path, scale: float) -> None:
    checkpoint = training(1.5)
    for epoch in range(math.ceil(200 * scale)):
        torch.save(checkpoint, folder / f"epoch_{epoch}.pth")


def run(folder: Path, state: State, epochs: int, trained: State | None = None) -> None:
    """An mmcv run. Adam has the moments of `trained`, or else of all."""
    for epoch in range(1, epochs + 1):
        checkpoint = {"meta": {"epoch": epoch}, "state_dict": state, "optimizer": adam(trained or state)}
        torch.save(checkpoint, folder / f"epoch_{epoch}.pth")
    (folder / "latest.pth").symlink_to(f"epoch_{epochs}.pth")


def series(folder: Path, scale: float) -> None:
    """A sweep over 1,000 seeds, with two tiny epochs of each."""
    for epoch, seed in itertools.product((1, 2), range(math.ceil(1000 * scale))):
        torch.save({"state_dict": {"fc.weight": weights(4, 4) + seed}}, folder / f"seed{seed}_epoch_{epoch}.pth")


def logged_run(folder: Path, scale: float) -> None:
    for epoch in range(math.ceil(100 * scale)):
        torch.save({"state_dict": experts(0.003)}, folder / f"epoch_{epoch}.ckpt")


def shards(folder: Path, scale: float) -> None:
    places = {f"layers.{at}.weight": f"model-{at + 1:05}-of-00500.safetensors" for at in range(500)}
    for name, place in places.items():
        safetensors.torch.save_file({name: weights(math.ceil(1024 * scale), 1024)}, folder / place)
    (folder / "model.safetensors.index.json").write_text(json.dumps({"metadata": {}, "weight_map": places}))


def ranks(folder: Path, scale: float) -> None:
    """As many chunks as an 8B Llama with Adam has on 512 ranks, with one row of four values in each."""
    layout, files = (
        importlib.import_module(f"torch.distributed.checkpoint.{name}") for name in ("metadata", "filesystem")
    )
    count = math.ceil(512 * scale)
    names = [f"layers.{at}.weight" for at in range(291)]
    paths: list[tuple[str, ...]] = [("model", name) for name in names]
    paths += [("optimizer", "state", name, moment) for name in names for moment in ("exp_avg", "exp_avg_sq")]
    keys = {".".join(path): path for path in paths}
    torch.save(weights(1, 4), chunk := io.BytesIO())
    size = len(chunk.getvalue())
    places = {}
    for rank in range(count):
        (folder / (file := f"__{rank}_0.distcp")).write_bytes(chunk.getvalue() * len(keys))
        for at, key in enumerate(keys):
            places[layout.MetadataIndex(key, (rank, 0), rank)] = files._StorageInfo(file, at * size, size)

    def described() -> object:
        chunks = [layout.ChunkStorageMetadata(torch.Size([rank, 0]), torch.Size([1, 4])) for rank in range(count)]
        return layout.TensorStorageMetadata(layout.TensorProperties(torch.float32), torch.Size([count, 4]), chunks)

    (folder / ".metadata").write_bytes(pickle.dumps(layout.Metadata({key: described() for key in keys}, keys, places)))


def supernet(folder: Path, scale: float) -> None:
    """A chain of convolutions, and the channel files of three widths."""
    full = 1024
    layers = [f"conv{at}" for at in range(math.ceil(32 * scale))]
    state = {f"architecture.model.{layer}.weight": weights(full, full, 3, 3) for layer in layers}
    torch.save({"state_dict": state}, folder / "model.ckpt")
    for number, width in enumerate((full // 2, full * 3 // 4, full), 1):
        sides = "".join(f"  {side}_channels: {width}\n  raw_{side}_channels: {full}\n" for side in ("in", "out"))
        (folder / f"width_{number}.yaml").write_text("".join(f"{layer}:\n{sides}" for layer in layers))


def zero(folder: Path, scale: float) -> None:
    """One step of ZeRO-3 with Adam. Every size divides by the ranks, so there is no padding."""
    ranks = 8
    shapes = {name: value.shape for name, value in network(1000 * scale).items()}
    model: dict[str, object] = {"module": dict.fromkeys(shapes, torch.empty(0)), "param_shapes": [shapes]}
    model |= {"buffer_names": [], "shared_params": {}}
    flat = weights(sum(map(math.prod, shapes.values())) // ranks)
    state = {"zero_stage": 3, "partition_count": ranks, "fp32_flat_groups": [flat]}
    state["optimizer_state_dict"] = adam({"flat": flat})
    for rank in range(ranks):
        torch.save(model, folder / f"zero_pp_rank_{rank}_mp_rank_00_model_states.pt")
        torch.save({"optimizer_state_dict": state}, folder / f"zero_pp_rank_{rank}_mp_rank_00_optim_states.pt")


def library(folder: Path, scale: float) -> None:
    """2,000 models among 50,000 files. Their indexes are as long as Stable Diffusion's, and their tensors tiny."""
    layers = [f"input_blocks.{n}.1.transformer_blocks.0.attn2.to_k" for n in range(565)]
    whole = {
        f"model.diffusion_model.{layer}.{leaf}": weights(2).half() for layer in layers for leaf in ("weight", "bias")
    }
    adapted = [f"lora_unet_{layer.replace('.', '_')}" for layer in layers[:264]]
    leaves = ("alpha", "lora_down.weight", "lora_up.weight")
    adapter = {f"{layer}.{leaf}": weights(2, 2).half() for layer in adapted for leaf in leaves}
    torch.save({"state_dict": whole}, folder / "seed")
    kinds = [(".ckpt", (folder / "seed").read_bytes())] + [(".safetensors", safetensors.torch.save(whole))] * 3
    kinds += [(".safetensors", safetensors.torch.save(adapter))] * 16
    (folder / "seed").unlink()
    for number, (extension, data) in zip(range(math.ceil(2000 * scale)), itertools.cycle(kinds), strict=False):
        place = folder / f"shelf {number % 100}"
        place.mkdir(exist_ok=True)
        unique = data if extension == ".ckpt" else data[:-2] + (number + 1).to_bytes(2, "little")
        (place / f"model {number}{extension}").write_bytes(unique)
        (place / f"model {number}.json").write_text('{"activation text": "a word"}')
        for other in range(23):
            (place / f"picture {number} {other}.png").write_bytes(b"\x89PNG")


def llama(folder: Path, scale: float, rank: int = 0) -> None:
    """2 GB of bf16 with the widths of TinyLlama, and an adapter on all its linear layers."""
    width, inner, words, count = 2048, 5632, 32_000, math.ceil(20 * scale)
    linear = {f"self_attn.{name}_proj": (width if name in "qo" else 256, width) for name in "qkvo"}
    linear |= {"mlp.gate_proj": (inner, width), "mlp.up_proj": (inner, width), "mlp.down_proj": (width, inner)}
    layers = {f"model.layers.{at}.{name}": shape for at in range(count) for name, shape in linear.items()}
    norms = [f"model.layers.{at}.{name}_layernorm" for at in range(count) for name in ("input", "post_attention")]
    shapes = layers | dict.fromkeys(["model.embed_tokens", "lm_head"], (words, width))
    state = {f"{name}.weight": weights(*shape).bfloat16() for name, shape in shapes.items()}
    state |= {f"{name}.weight": torch.ones(width).bfloat16() for name in [*norms, "model.norm"]}
    config = {"model_type": "llama", "architectures": ["LlamaForCausalLM"], "dtype": "bfloat16", "vocab_size": words}
    config |= {"hidden_size": width, "intermediate_size": inner, "num_hidden_layers": count, "rms_norm_eps": 1e-5}
    config |= {"num_attention_heads": 32, "num_key_value_heads": 4, "tie_word_embeddings": False}
    (folder / "base").mkdir()
    safetensors.torch.save_file(state, folder / "base/model.safetensors", {"format": "pt"})
    (folder / "base/config.json").write_text(json.dumps(config))
    vocabulary = {"type": "BPE", "vocab": {f"w{at}": at for at in range(words)}, "merges": [["w", "1"]]}
    cutting = {"type": "ByteLevel", "add_prefix_space": False}
    (folder / "base/tokenizer.json").write_text(json.dumps({"model": vocabulary, "pre_tokenizer": cutting}))
    if rank:
        factors = {f"base_model.model.{name}.lora_A.weight": weights(rank, shape[1]) for name, shape in layers.items()}
        factors |= {f"base_model.model.{name}.lora_B.weight": weights(shape[0], rank) for name, shape in layers.items()}
        settings = {"peft_type": "LORA", "r": rank, "lora_alpha": rank, "target_modules": list(linear)}
        (folder / "adapter").mkdir()
        safetensors.torch.save_file(factors, folder / "adapter/adapter_model.safetensors")
        (folder / "adapter/adapter_config.json").write_text(json.dumps(settings))


def experts(scale: float) -> State:
    """As many names as a large mixture of experts has, with tiny tensors, so that only the bookkeeping counts."""
    names = (f"model.layers.{at // 768}.mlp.experts.{at % 768}.down_proj.weight" for at in range(int(100_000 * scale)))
    return {name: weights(4, 4) for name in names}


def one_tensor(make: Callable[[int], torch.Tensor]) -> Callable[[Path, float], None]:
    return lambda folder, scale: torch.save({"weight": make(math.ceil(18_000 * scale))}, folder / "model.ckpt")


MAKERS: dict[str, Callable[[Path, float], None]] = {
    "diffusion": lambda folder, scale: diffusion(folder, scale, with_ema=False),
    "small-diffusion": lambda folder, scale: diffusion(folder, scale / 10, with_ema=False),
    "diffusion-ema": lambda folder, scale: diffusion(folder, scale, with_ema=True),
    "training": lambda folder, scale: torch.save(training(304 * scale), folder / "model.ckpt"),
    "batch": batch,
    "run": lambda folder, scale: run(folder, network(100 * scale), 3),
    "experts-run": lambda folder, scale: run(folder, experts(scale), 2, network(0.1)),
    "logged-run": logged_run,
    "series": series,
    "fewer-series": lambda folder, scale: series(folder, scale / 10),
    "shards": shards,
    "ranks": ranks,
    "zero": zero,
    "library": library,
    "llama": lambda folder, scale: llama(folder, scale * 0.45),
    "llama-16": lambda folder, scale: llama(folder, scale, 16),
    "llama-128": lambda folder, scale: llama(folder, scale, 128),
    "experts": lambda folder, scale: safetensors.torch.save_file(experts(scale), folder / "model.safetensors"),
    "fewer-experts": lambda folder, scale: MAKERS["experts"](folder, scale / 10),
    "supernet": supernet,
    "contiguous": one_tensor(lambda rows: weights(rows, 27_000)),
    "transposed": one_tensor(lambda rows: weights(27_000, rows).t()),
    "short-rows": one_tensor(lambda rows: weights(3000, 9 * rows).t()),
    "channels-last": one_tensor(lambda rows: weights(rows, 3, 3, 3000).permute(0, 3, 1, 2)),
}

if __name__ == "__main__":
    MAKERS[sys.argv[1]](Path(sys.argv[2]), float(sys.argv[3]))
