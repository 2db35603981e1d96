"""Reading and editing GGUF, and diffusion models in it. The gguf package is the judge."""

import json
from pathlib import Path

import gguf
import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from support.ggufs import DECODED, Type, keys_in, random_blocks, types_in, values_in, write_gguf
from support.judge import converted, inspected, listing, refusal, save, tare
from support.library import UNET, autoencoder, filled
from support.makers import prefixed

Value = gguf.GGUFValueType
KEYS = {
    "llama.block_count": (1, Value.UINT32),
    "llama.rope.freq_base": (1e4, Value.FLOAT32),
    "general.tags": ["a", "b"],
    "general.name": "x",
    "own.small": (-3, Value.INT8),
    "own.flag": True,
    "tokenizer.ggml.tokens": [str(at) for at in range(40)],
    "tokenizer.chat_template": "old",
}


def every_type():
    kinds = [kind for kind in Type if gguf.GGML_QUANT_SIZES[kind][0] > 1 and kind != Type.Q8_1]
    return {f"{kind.name}.weight": random_blocks(kind, 3, 512) for kind in kinds} | {"norm.weight": np.ones(5, "f")}


def contents(path):
    return [(t.name, t.tensor_type, list(t.shape), t.data.tobytes()) for t in gguf.GGUFReader(path).tensors]


def test_every_type_is_listed_and_copied():
    path = write_gguf("in.gguf", every_type(), KEYS)
    report = inspected(path)
    assert report["format"] == "gguf"
    assert [(t["path"], t["dtype"], t["shape"]) for t in report["tensors"][:-1]] == [
        (name, name.split(".")[0].lower(), [3, 512]) for name in list(every_type())[:-1]
    ]
    tare("check", path)
    tare("convert", path, "-o", "out.gguf")
    assert Path("out.gguf").read_bytes() == path.read_bytes()
    assert "--precision" in refusal(path)
    assert "not decode" in refusal(path, "--precision", "fp16")


@settings(max_examples=5)
@given(st.integers(1, 700), st.integers(1, 3), st.integers(0, 99))
def test_decoding_gives_the_same_bits(rows, blocks, seed):
    path = write_gguf(
        "in.gguf", {f"{kind.name}.weight": random_blocks(kind, rows, 256 * blocks, seed) for kind in DECODED}
    )
    found = converted(path, "--precision", "fp32")
    for name, value in values_in(path).items():
        assert np.array_equal(found[name].numpy(), value), name


def test_statistics_diff_and_check_see_the_values():
    path = write_gguf("a.gguf", {"fc.weight": random_blocks(Type.Q4_K, 4, 256)}, KEYS)
    values = values_in(path)["fc.weight"]
    assert inspected(path, "--stats")["tensors"][0]["stats"]["max"] == pytest.approx(values.max())
    save({"fc.weight": torch.tensor(values)}, "same.pth")
    tare("diff", path, "same.pth", "--tolerance", "0")
    write_gguf("b.gguf", {"fc.weight": random_blocks(Type.Q4_K, 4, 256, seed=1)}, KEYS)
    tare("diff", path, "b.gguf", status=1)
    write_gguf("c.gguf", {"fc.weight": random_blocks(Type.Q4_K, 4, 256)}, KEYS | {"tokenizer.ggml.tokens": ["z"] * 40})
    tare("diff", path, "c.gguf")
    assert "tokenizer.ggml.tokens" in tare("diff", path, "c.gguf", "--all", status=1).stdout
    blocks, kind = random_blocks(Type.Q8_0, 4, 32)
    blocks[2, :2] = 0xFF
    assert "NaN" in tare("check", write_gguf("nan.gguf", {"fc.weight": (blocks, kind)}), status=1).stdout


def test_a_split_model_is_one():
    write_gguf("whole.gguf", every_type(), KEYS)
    Path("parts").mkdir()
    write_gguf("parts/m.gguf", every_type(), KEYS, split_max_tensors=10)
    names = listing("parts")
    assert len(names) == 3
    tare("convert", f"parts/{names[1]}", "-o", "out.gguf")
    assert Path("out.gguf").read_bytes() == Path("whole.gguf").read_bytes()
    assert len(json.loads(tare("scan", "parts", "--json").stdout)["models"]) == 1
    Path("parts", names[2]).unlink()
    assert names[2] in tare("inspect", f"parts/{names[0]}", status=1).stderr


def test_editing_keeps_the_types_of_keys_and_the_bytes_of_tensors():
    path = write_gguf("in.gguf", every_type(), KEYS)
    changes = {"own.small": 7, "own.flag": False, "general.tags": ["c"], "llama.rope.freq_base": 5}
    changes |= {"tokenizer.ggml.eos_token_id": 2, "llama.rope.scaling.factor": 4}
    flags = [f"--set-meta={key}={json.dumps(value)}" for key, value in changes.items()]
    texts = {"tokenizer.chat_template": "{{ a == '/x/y/' }}\n", "general.version": "2"}
    flags += [f"--set-meta={key}={text}" for key, text in texts.items()]
    tare("convert", path, "-o", "out.gguf", "--drop-meta", "general.name", *flags)
    assert keys_in("out.gguf") == {k: v for k, v in (keys_in(path) | changes | texts).items() if k != "general.name"}
    before, after = ({key: f.types for key, f in gguf.GGUFReader(p).fields.items()} for p in (path, "out.gguf"))
    assert all(after[key] == types for key, types in before.items() if key in after)
    assert after["tokenizer.ggml.eos_token_id"] + after["llama.rope.scaling.factor"] == [Value.UINT32, Value.FLOAT32]
    assert contents("out.gguf") == contents(path)
    assert "i8" in refusal(path, "--set-meta", "own.small=200", to="gguf")
    tare("convert", path, "-o", "bare.gguf", "--drop-meta", "*")
    assert {key.split(".")[0] for key in keys_in("bare.gguf")} == {"general", "llama", "tokenizer"}


def test_quantizing_twice_or_blindly_is_refused():
    path = write_gguf("in.gguf", {"blk.0.attn_q.weight": random_blocks(Type.Q8_0, 2, 256)})
    assert "already" in refusal(path, "--precision", "q4_0", to="gguf")
    tare("convert", path, "--precision", "q8_0")
    assert contents("in-q8_0.gguf") == contents(path)
    path = write_gguf("other.gguf", {"blk.0.ssm_conv1d.weight": np.ones((4, 256), "f")}, architecture="mamba")
    assert "safe to quantize" in refusal(path, "--precision", "q4_0", to="gguf")


@settings(max_examples=25)
@given(st.data())
def test_damage_is_an_error_and_no_crash(data):
    whole = bytearray(write_gguf("in.gguf", {"a.weight": random_blocks(Type.Q4_0, 2, 32)}, KEYS).read_bytes())
    save(bytes(whole[: data.draw(st.integers(4, len(whole) - 30))]), "cut.gguf")
    assert "cut.gguf" in tare("inspect", "cut.gguf", status=1).stderr


@pytest.mark.parametrize(
    "flags",
    [
        "-o a.safetensors --precision q4_0",
        "-o a.gguf --precision fp8-e4m3",
        "-o a/ --precision q8_0",
        "-o a.gguf --max-shard-size 1GB",
    ],
)
def test_options_that_gguf_contradicts(flags):
    assert "gguf" in tare("convert", save({"a.weight": torch.ones(2)}), *flags.split(), status=2).stderr.lower()


def test_only_convert_and_average_write_it():
    path = save({"a.weight": torch.ones(2)})
    tare("clean", "--checkpoint", path, "--output", "a.gguf", status=2)
    tare("repair", path, "--salvage", "-o", "a.gguf", status=2)
    assert "which program" in refusal(path, to="gguf")
    assert listing() == ["in.pth"]


# Each tensor's shape, and its type at q4_k_m from bf16.
FAMILIES = {
    "flux": {
        "double_blocks.0.img_attn.proj.weight": ((8, 256), "Q4_K"),
        "double_blocks.0.img_attn.qkv.weight": ((24, 256), "Q5_K"),
        "double_blocks.0.img_attn.qkv.bias": ((2048,), "F32"),
        "double_blocks.0.img_mlp.0.weight": ((64, 96), "F16"),
        "single_blocks.0.linear2.weight": ((4, 256), "F32"),
        "img_in.weight": ((8, 256), "BF16"),
    },
    "sd3": {
        "joint_blocks.0.x_block.attn.qkv.weight": ((24, 256), "Q5_K"),
        "pos_embed": ((1, 8, 256), "F32"),
        "y_embedder.mlp.0.weight": ((8, 256), "BF16"),
    },
    "wan": {
        "head.modulation": ((1, 2, 1024), "F32"),
        "text_embedding.2.weight": ((8, 256), "BF16"),
        "patch_embedding.weight": ((64, 16, 1, 2, 2), "F32"),
        "blocks.0.self_attn.v.weight": ((8, 256), "Q6_K"),
        "blocks.0.ffn.2.weight": ((8, 256), "Q6_K"),
    },
    "sdxl": {
        "label_emb.0.0.weight": ((8, 256), "BF16"),
        "input_blocks.1.0.in_layers.2.weight": ((16, 16, 3, 3), "Q4_K"),
        "input_blocks.4.1.transformer_blocks.0.attn1.to_v.weight": ((320, 320), "Q6_K"),
    },
    "sd1": {"input_blocks.3.0.op.weight": ((32, 32, 3, 3), "Q4_K"), "out.2.weight": ((4, 320, 3, 3), "BF16")},
}


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("is_whole", [False, True])
def test_diffusion_models_as_comfyui_gguf_loads_them(family, is_whole):
    shapes = {name: shape for name, (shape, _) in FAMILIES[family].items()}
    state = {name: value.bfloat16() for name, value in filled(0, shapes).items()}
    save(prefixed(UNET, state) | prefixed("first_stage_model.", autoencoder(0)) if is_whole else state)
    tare("convert", "in.pth", "-o", "out.gguf", "--precision", "q4_k_m")
    keys = keys_in("out.gguf")
    assert keys["general.architecture"] == family
    assert types_in("out.gguf") == {name: kind for name, (_, kind) in FAMILIES[family].items()}
    back = converted(Path("out.gguf"), "--precision", "fp32")
    for name, value in values_in("out.gguf").items():
        whole = torch.tensor(value).view(keys.get(f"comfy.gguf.orig_shape.{name}", value.shape))
        assert whole.shape == state[name].shape
        assert (whole - state[name]).norm() < 0.08 * whole.norm()
        assert back[name].equal(whole)


@pytest.mark.parametrize(
    "names",
    [
        ["transformer_blocks.0.attn.norm_added_k.weight", "x_embedder.weight"],
        ["double_blocks.0.img_attn.proj.weight", "distilled_guidance_layer.in_proj.weight"],
        ["input_blocks.3.0.op.weight", "input_hint_block.0.weight"],
    ],
)
def test_other_diffusion_models_are_not_guessed(names):
    assert "which program" in refusal(filled(0, dict.fromkeys(names, (8, 256))), "--precision", "q8_0", to="gguf")
