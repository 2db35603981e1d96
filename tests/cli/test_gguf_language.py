"""Language models to GGUF. llama.cpp runs the result, and transformers and tokenizers say what it must give."""

import json
import shutil
import struct
from pathlib import Path

import numpy as np
import pytest
import torch

from support.adapters import adapted
from support.ggufs import ask_llama_cpp, keys_in, llama_tool, needs_llama_cpp, types_in, values_in
from support.hub import edit_json, json_in
from support.judge import job_of, load, refusal, save, sha256, tare
from support.language import TEXTS, language_folder, tokenizer_of
from support.library import save_safe

pytestmark = needs_llama_cpp
TOKENS = [(37 * at) % 400 + 5 for at in range(24)]
ORIGINAL = {"original_max_position_embeddings": 16}
LLAMA3 = {"rope_type": "llama3", "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0} | ORIGINAL
LONG = {"rope_type": "longrope", "short_factor": [1.0, 1.5, 2, 2, 3, 3], "long_factor": [4.0] * 6}


def convert(*flags):
    return job_of("model", "-o", "out.gguf", *flags)


def refused(*flags):
    return refusal(Path("model"), *flags, to="gguf")


def assert_computes_as(model, path="out.gguf", tolerance=1e-3):
    with torch.no_grad():
        due = model(torch.tensor([TOKENS])).logits[0].float()
    found = torch.tensor(ask_llama_cpp(path, tokens=TOKENS)["logits"])
    assert (found - due).norm() < tolerance * due.norm()


@pytest.mark.parametrize(
    ("family", "settings"),
    [
        ("llama", {"tie_word_embeddings": True, "rope_parameters": LLAMA3 | {"rope_theta": 500.0}}),
        (
            "llama",
            {"attention_bias": True, "mlp_bias": True, "rope_parameters": {"rope_type": "linear", "factor": 2.0}},
        ),
        ("mistral", {"head_dim": 32}),
        ("qwen2", {"rope_parameters": {"rope_type": "yarn", "factor": 4.0, "original_max_position_embeddings": 128}}),
        ("qwen3", {"head_dim": 32, "tie_word_embeddings": True}),
        ("gemma3_text", {"head_dim": 32, "final_logit_softcapping": 9.0}),
        ("gemma3_text", {"head_dim": 32, "sliding_window": 5, "layer_types": ["sliding_attention", "full_attention"]}),
        ("phi3", {"original_max_position_embeddings": 512}),
        ("phi3", {"original_max_position_embeddings": 256, "partial_rotary_factor": 0.75, "rope_parameters": LONG}),
    ],
)
def test_llama_cpp_gives_transformers_logits(family, settings):
    model = language_folder(family, **settings)
    convert("--precision", "fp32")
    assert_computes_as(model)


def test_a_config_of_transformers_4_and_a_gemma_with_pictures():
    rope = {"sliding_attention": {"rope_type": "default", "rope_theta": 70.0}}
    rope |= {"full_attention": {"rope_type": "linear", "factor": 8.0, "rope_theta": 900.0}}
    kinds = ["sliding_attention", "full_attention"]
    model = language_folder("gemma3_text", head_dim=32, sliding_window=5, rope_parameters=rope, layer_types=kinds)
    text = {
        key: value for key, value in json_in("model/config.json").items() if "rope" not in key and key != "layer_types"
    }
    text |= {"rope_theta": 900, "rope_local_base_freq": 70, "rope_scaling": {"type": "linear", "factor": 8}}
    config = {"model_type": "gemma3", "text_config": text | {"sliding_window_pattern": 2}}
    Path("model/config.json").write_text(json.dumps(config), encoding="utf-8-sig")
    state = {f"language_model.{name}": value.clone() for name, value in load("model/model.safetensors").items()}
    save_safe(state | {"vision_tower.vision_model.head.weight": torch.ones(2, 2)}, "model/model.safetensors")
    convert()
    assert_computes_as(model)


@pytest.mark.parametrize("kind", ["gpt-2", "smollm", "llama-bpe", "dbrx", "qwen2", "tekken", "llama", "gemma"])
def test_llama_cpp_gives_the_tokenizers_ids(kind):
    language_folder("llama", tokenizer=kind)
    convert()
    assert ask_llama_cpp("out.gguf", TEXTS)["ids"] == [tokenizer_of(kind).encode(text).ids for text in TEXTS]


def test_a_sentencepiece_model_without_tokenizer_json():
    def field(number, content):
        return bytes([number << 3 | 2, len(content)]) + content

    language_folder("llama", tokenizer="llama")
    words = json_in("model/tokenizer.json")["model"]["vocab"]
    kinds = {"<unk>": 2, "<s>": 3, "</s>": 3} | {word: 6 for word in words if word.startswith("<0x")}
    pieces = [
        field(1, word.encode()) + b"\x15" + struct.pack("<f", -id) + bytes([24, kinds.get(word, 1)])
        for word, id in sorted(words.items(), key=lambda pair: pair[1])
    ]
    save(b"".join(field(1, piece) for piece in pieces) + field(2, b"\x18\x02"), "model/tokenizer.model")
    Path("model/tokenizer.json").unlink()
    edit_json("model/tokenizer_config.json", added_tokens_decoder={3: {"content": "<|im_start|>"}})
    Path("model/added_tokens.json").write_text(json.dumps({"<|im_end|>": 4}))
    convert()
    assert ask_llama_cpp("out.gguf", TEXTS)["ids"] == [tokenizer_of("llama").encode(text).ids for text in TEXTS]


def test_added_words_end_tokens_and_chat_templates():
    language_folder("llama")
    tokenizer = type(tokenizer_of("gpt-2")).from_file("model/tokenizer.json")
    tokenizer.add_tokens(["Hello", *(f"past{at}" for at in range(40))])
    tokenizer.save("model/tokenizer.json")
    template = "{{ '/home/a/b' }}\n{{ messages }}"
    edit_json(
        "model/tokenizer_config.json", chat_template=[{"name": n, "template": n} for n in ("default", "tool_use")]
    )
    convert()
    assert ask_llama_cpp("out.gguf", TEXTS)["ids"] == [tokenizer.encode(text).ids for text in TEXTS]
    keys = keys_in("out.gguf")
    assert (keys["tokenizer.ggml.eos_token_id"], keys["tokenizer.ggml.eot_token_id"]) == (4, 2)
    assert (keys["tokenizer.chat_template.tool_use"], keys["tokenizer.chat_templates"]) == ("tool_use", ["tool_use"])
    Path("model/chat_template.jinja").write_text(template, encoding="utf-8-sig", newline="\r\n")
    convert("--overwrite", "--drop-private")
    assert keys_in("out.gguf")["tokenizer.chat_template"] == template


def test_the_files_that_older_tokenizers_save():
    language_folder("llama")
    Path("model/tokenizer_config.json").write_text("{}")
    Path("model/special_tokens_map.json").write_text(json.dumps({"bos_token": {"content": "<|im_start|>"}}))
    Path("model/chat_template.json").write_text(json.dumps({"chat_template": "{{ messages }}"}), encoding="utf-8-sig")
    convert()
    keys = keys_in("out.gguf")
    assert keys["tokenizer.ggml.bos_token_id"] == tokenizer_of("gpt-2").token_to_id("<|im_start|>")
    assert keys["tokenizer.chat_template"] == "{{ messages }}"


@pytest.mark.parametrize("precision", ["q8_0", "q6_k", "q5_k_m", "q4_k_m", "q4_0"])
@pytest.mark.parametrize(("family", "is_tied"), [("llama", True), ("phi3", False)])
def test_types_and_errors_are_llama_quantizes(precision, family, is_tied):
    sizes = {"hidden_size": 256, "intermediate_size": 256 if is_tied else 96, "num_hidden_layers": 9}
    language_folder(family, dtype=torch.bfloat16, tie_word_embeddings=is_tied, **sizes)
    tare("convert", "model", "-o", "whole.gguf")
    llama_tool("llama-quantize", "whole.gguf", "theirs.gguf", precision, 1)
    report = convert("--precision", precision.upper())
    assert types_in("out.gguf") == types_in("theirs.gguf")
    assert keys_in("out.gguf") == keys_in("theirs.gguf")
    whole, ours, theirs = (values_in(f"{name}.gguf") for name in ("whole", "out", "theirs"))
    errors = {name: np.linalg.norm(ours[name] - value) for name, value in whole.items()}
    for entry in report["entries"]:
        name = entry["name"]
        assert errors[name] <= 1.01 * np.linalg.norm(theirs[name] - whole[name])
        relative = entry.get("cast_error", {"relative": 0})["relative"]
        assert relative == pytest.approx(errors[name] / np.linalg.norm(whole[name]), rel=1e-3)
    squares = sum(np.square(value).sum() for value in whole.values() if value.ndim == 2)
    assert report["relative_error"] == pytest.approx((sum(e**2 for e in errors.values()) / squares) ** 0.5, rel=1e-3)
    tare("convert", "whole.gguf", "--precision", precision)
    assert sha256(f"whole-{precision}.gguf") == sha256("out.gguf")


@pytest.mark.parametrize(("precision", "tolerance"), [("fp16", 0.005), ("bf16", 0.03), ("q8_0", 0.04), ("q4_k_m", 0.3)])
def test_a_lora_is_baked_on_the_way(precision, tolerance):
    base = language_folder("llama", hidden_size=256, tie_word_embeddings=True)
    model = adapted(base, target_modules=["q_proj", "k_proj", "lm_head"], size=0.06)
    convert("--lora", "adapter", "--precision", precision)
    assert_computes_as(model, tolerance=tolerance)


def test_the_mean_of_a_run_and_files_from_elsewhere():
    model = language_folder("qwen2")
    save(model.state_dict(), "a.pth")
    shutil.copy("a.pth", "b.pth")
    assert "--files-from" in refusal(Path("a.pth"), to="gguf")
    tare("average", "a.pth", "b.pth", "-o", "out.gguf", "--files-from", "model", "--precision", "q8_0")
    assert_computes_as(model, tolerance=0.04)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"model_type": "granite"}, "granite"),
        ({"num_hidden_layers": 3}, "layers.2.input_layernorm"),
        ({"num_hidden_layers": 1}, "model.layers.1."),
        ({"num_key_value_heads": 4}, "k_proj"),
        ({"hidden_size": "64"}, "hidden_size"),
        ({"hidden_act": "relu"}, "hidden_act"),
        ({"rope_parameters": {"rope_type": "yarn", "factor": 2, "beta_fast": 3}}, "beta_fast"),
        ({"tie_word_embeddings": False}, "lm_head"),
    ],
)
def test_what_llama_cpp_would_get_wrong_is_refused(changes, cause):
    language_folder("llama", tie_word_embeddings=True)
    edit_json("model/config.json", **changes)
    assert cause in refused()


def test_a_tokenizer_that_does_not_fit_is_refused():
    language_folder("llama", tokenizer="unknown")
    assert "tokenizer.ggml.pre" in refused()
    convert("--set-meta", "tokenizer.ggml.pre=falcon")
    language_folder("llama", vocab_size=300)
    assert "300" in refused()
    Path("model/tokenizer.json").write_text('{"model": {"vocab": ')
    assert "tokenizer.json" in refused()
    Path("model/tokenizer.json").unlink()
    assert "--files-from" in refused()


@pytest.mark.parametrize(("value", "cause"), [(torch.nan, "NaN"), (torch.inf, "NaN"), (1e12, "too large")])
@pytest.mark.parametrize("flags", [[], ["--dry-run"], ["--force"]])
def test_values_that_blocks_cannot_hold_are_errors(value, cause, flags):
    model = language_folder("llama", hidden_size=256)
    model.model.layers[1].mlp.up_proj.weight.data[5, 7] = value
    model.save_pretrained("model")
    message = refused("--precision", "q4_k_m", *flags)
    assert cause in message
    assert "blk.1.ffn_up.weight" in message
