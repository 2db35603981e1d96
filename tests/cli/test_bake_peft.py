"""`convert --lora` with PEFT's adapters. PEFT is the judge, in float32."""

import json
import os
import shutil
from pathlib import Path

import pytest
import torch
from peft import IA3Config, LoHaConfig, LoKrConfig, LoraConfig, PeftModel
from torch import nn

from support.adapters import WORDS, adapted, assert_close, assert_same_logits
from support.hub import edit_json, json_in, llama, pretrained
from support.judge import assert_same, cast, job_of, listing, load, refusal, save, sha256, tare


def saved_base(**settings):
    model = llama(**settings)
    model.save_pretrained("base")
    return model


def bake(*flags):
    return job_of("base", "--lora", "adapter", "-o", "merged/", *flags)


def refused(*flags):
    return refusal(Path("base"), "--lora", "adapter", *flags)


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"target_modules": "all-linear", "use_rslora": True},
        {"alpha_pattern": {"layers.1.*_proj": 3, "q_proj": 40}, "rank_pattern": {"down_proj": 7}},
        {"use_dora": True},
        {"use_dora": True, "target_modules": ["embed_tokens", "lm_head", "o_proj"]},
        {"target_modules": ["embed_tokens", "v_proj"]},
        {"bias": "all", "modules_to_save": ["norm", "lm_head"]},
        {"lora_bias": True, "target_modules": ["k_proj"]},
        {"trainable_token_indices": [60, 2, 5]},
        {"trainable_token_indices": {"embed_tokens": [7]}},
        {"config": LoHaConfig(r=3, alpha=5, target_modules=["q_proj", "up_proj"])},
        {"config": LoKrConfig(r=1, alpha=5, target_modules=["q_proj", "up_proj"], decompose_both=True)},
        {"config": LoKrConfig(r=8, alpha=5, target_modules=["q_proj"])},
    ],
    ids=lambda settings: " ".join(settings),
)
def test_the_weights_are_those_that_peft_merges(settings):
    model = adapted(saved_base(tie_word_embeddings=False, attention_bias=True), **settings)
    bake()
    assert_same_logits(pretrained("merged"), model)
    assert_close(pretrained("merged").state_dict(), model.merge_and_unload().state_dict())
    assert "adapter_config.json" not in listing("merged")


@pytest.mark.parametrize(
    ("settings", "stays_tied"),
    [
        ({}, True),
        ({"trainable_token_indices": [60, 2]}, True),
        ({"target_modules": ["embed_tokens"]}, False),
        ({"target_modules": ["lm_head"]}, False),
        ({"target_modules": ["lm_head", "embed_tokens"], "task_type": "CAUSAL_LM"}, False),
        ({"modules_to_save": ["lm_head"]}, False),
        ({"modules_to_save": ["embed_tokens"]}, False),
    ],
)
def test_a_change_to_one_of_two_tied_matrices_parts_them(settings, stays_tied):
    model = adapted(saved_base(), **settings)
    bake()
    assert_same_logits(pretrained("merged"), model)
    assert json_in("merged/config.json")["tie_word_embeddings"] == stays_tied
    assert ("lm_head.weight" not in load("merged/model.safetensors")) == stays_tied


@pytest.mark.parametrize("is_tied", [False, True])
@pytest.mark.parametrize(
    "settings",
    [{"modules_to_save": ["embed_tokens", "lm_head"]}, {"target_modules": ["embed_tokens", "lm_head"]}, {}],
)
def test_a_grown_vocabulary_comes_with_its_tokenizer(settings, is_tied):
    base = saved_base(tie_word_embeddings=is_tied)
    base.resize_token_embeddings(70, mean_resizing=False)
    model = adapted(base, folder=None, **settings)
    model.save_pretrained("adapter", save_embedding_layers=True)
    for name in ("base/tokenizer_config.json", "base/special_tokens_map.json", "adapter/tokenizer_config.json"):
        Path(name).write_text(json.dumps({"from": name}))
    bake()
    assert_same_logits(pretrained("merged"), model)
    assert json_in("merged/config.json")["vocab_size"] == 70
    assert json_in("merged/tokenizer_config.json") == {"from": "adapter/tokenizer_config.json"}
    assert "special_tokens_map.json" not in listing("merged")


@pytest.mark.parametrize("use_dora", [False, True])
@pytest.mark.parametrize("has_head", [False, True])
def test_gpt2_has_transposed_weights_and_may_be_saved_without_its_head(has_head, use_dora):
    from transformers import GPT2Config, GPT2LMHeadModel

    base = GPT2LMHeadModel(GPT2Config(vocab_size=63, n_embd=16, n_layer=1, n_head=2, bos_token_id=0, eos_token_id=0))
    (base if has_head else base.transformer).save_pretrained("base")
    model = adapted(base, target_modules=["c_attn", "c_proj", "lm_head"], use_dora=use_dora, task_type="CAUSAL_LM")
    bake()
    assert_same_logits(pretrained("merged"), model)


def test_a_classifier_is_added():
    from transformers import AutoModelForSequenceClassification as Classifier

    saved_base(pad_token_id=0)
    model = adapted(Classifier.from_pretrained("base", num_labels=3), task_type="SEQ_CLS")
    bake()
    assert_same_logits(Classifier.from_pretrained("merged"), model)


def test_paths_in_memory_are_found_on_the_disk():
    from transformers import CLIPVisionConfig, LlavaConfig, LlavaForConditionalGeneration

    sizes = {"hidden_size": 16, "intermediate_size": 8, "num_hidden_layers": 2, "num_attention_heads": 2}
    vision = CLIPVisionConfig(image_size=8, patch_size=4, **sizes)
    base = LlavaForConditionalGeneration(LlavaConfig(vision_config=vision, text_config=llama().config))
    base.save_pretrained("base")
    model = adapted(base, target_modules=["q_proj", "linear_1"])
    assert "language_model.model.norm.weight" in load("base/model.safetensors")
    bake()
    baked = LlavaForConditionalGeneration.from_pretrained("merged")
    assert_close(baked.state_dict(), model.merge_and_unload().state_dict())


@pytest.mark.parametrize("parameters", [["down_proj", "gate_up_proj"], ["gate_up_proj"]])
def test_experts(parameters):
    from transformers import MixtralConfig, MixtralForCausalLM

    sizes = {"hidden_size": 16, "intermediate_size": 12, "num_attention_heads": 2, "num_key_value_heads": 2}
    base = MixtralForCausalLM(MixtralConfig(vocab_size=63, num_hidden_layers=1, num_local_experts=3, **sizes))
    base.save_pretrained("base")
    model = adapted(base, target_modules=["q_proj"], target_parameters=[f"mlp.experts.{p}" for p in parameters])
    bake()
    assert_close(pretrained("merged").state_dict(), model.merge_and_unload().state_dict())


@pytest.mark.parametrize(
    "config",
    [
        LoraConfig(r=2, lora_alpha=3, target_modules=["0", "1"]),
        LoraConfig(r=2, lora_alpha=3, target_modules=["0", "1"], use_dora=True),
        LoHaConfig(r=2, alpha=3, target_modules=["0", "1"]),
        LoHaConfig(r=2, alpha=3, target_modules=["0"], use_effective_conv2d=True),
        LoKrConfig(r=1, alpha=3, target_modules=["0", "1"]),
        LoKrConfig(r=1, alpha=3, target_modules=["0"], use_effective_conv2d=True),
    ],
)
def test_convolutions_in_any_memory_layout(config):
    base = nn.Sequential(nn.Conv2d(12, 24, 3), nn.Conv2d(24, 12, 1))
    model = adapted(base, config=config)
    save(base.to(memory_format=torch.channels_last).state_dict(), "base.pth")
    tare("convert", "base.pth", "--lora", "adapter")
    assert_close(load("base-adapter.safetensors"), model.merge_and_unload().state_dict())


def test_several_with_their_own_strengths():
    base = saved_base()
    adapted(base, "a", seed=1)
    adapted(base, "b", seed=2, target_modules=["q_proj", "o_proj"])
    judge = PeftModel.from_pretrained(base, "a", adapter_name="a")
    judge.load_adapter("b", "b")
    judge.add_weighted_adapter(["a", "b"], [1, -0.5], "both", combination_type="cat")
    judge.set_adapter("both")
    tare(
        "convert", "base", "--lora", "a", "--lora", "b/adapter_model.safetensors", "--lora-strength", "-0.5", "-o", "m/"
    )
    assert_same_logits(pretrained("m"), judge)
    for flags in (["--lora-strength", "1", "--lora", "a"], ["--lora", "a", *["--lora-strength", "1"] * 2]):
        assert "before it" in tare("convert", "base", *flags, status=2).stderr


@pytest.mark.parametrize(("precision", "dtype"), [("keep", torch.bfloat16), ("fp16", torch.float16)])
@pytest.mark.parametrize("output", ["out.safetensors", "out.pth"])
def test_the_sum_is_rounded_once(precision, dtype, output):
    base = llama(hidden_size=640, intermediate_size=1000, num_hidden_layers=1, tie_word_embeddings=False).bfloat16()
    base.save_pretrained("base")
    judge = cast(adapted(base.float(), size=0.02).merge_and_unload().state_dict(), dtype)
    report = job_of("base", "--lora", "adapter", "-o", output, "--precision", precision)
    baked = load(output)
    assert {value.dtype for value in baked.values()} == {dtype}
    # Two BLAS calls may differ in float32's last bit, which rarely decides a rounding.
    assert sum(baked[name].ne(value).sum() for name, value in judge.items()) < 20
    assert report["change_kept"] > 0.98
    name = "model.layers.0.mlp.down_proj.weight"
    old = base.state_dict()[name]
    (entry,) = (entry for entry in report["entries"] if entry["path"] == name)
    assert entry["fate"] == "baked"
    assert entry["change"]["relative"] == pytest.approx((judge[name] - old).norm() / old.norm(), rel=0.2)


@pytest.mark.parametrize(("size", "way_out"), [(3e-5, "fp32"), (2.5e-4, "fp16")])
def test_a_change_that_rounding_would_undo_is_refused(size, way_out):
    base = llama(hidden_size=256).bfloat16()
    base.save_pretrained("base")
    adapted(base.float(), size=size, lora_alpha=4)
    assert f"--precision {way_out}" in refused()
    assert bake("--precision", way_out)["change_kept"] > 0.9
    assert job_of("base", "--lora", "adapter", "-o", "forced/", "--force")["change_kept"] < 0.8


def test_the_bytes_do_not_depend_on_threads_or_pieces():
    adapted(saved_base(hidden_size=1024, intermediate_size=777, num_hidden_layers=1), r=33)
    tare("convert", "base", "--lora", "adapter", "-o", "a.safetensors")
    many = {"env": os.environ | {"OMP_NUM_THREADS": "4", "OPENBLAS_NUM_THREADS": "4"}}
    tare("convert", "base", "--lora", "adapter", "-o", "b.safetensors", "--jobs", "1", **many)
    tare("convert", "base", "--lora", "adapter", "-o", "c.pth")
    assert sha256("a.safetensors") == sha256("b.safetensors")
    assert_same(load("c.pth"), load("a.safetensors"))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"init_lora_weights": "PiSSA_niter_4"}, "PiSSA"),
        ({"init_lora_weights": "olora"}, "olora"),
        ({"alora_invocation_tokens": [3]}, "alora"),
        ({"layer_replication": [[0, 1], [0, 2]]}, "layer_replication"),
        ({"peft_type": "ADALORA"}, "ADALORA"),
        ({"alpha_pattern": {"(": 2}}, "pattern"),
    ],
)
def test_what_is_more_than_an_addition_is_refused_even_if_forced(changes, cause):
    adapted(saved_base())
    edit_json("adapter/adapter_config.json", **changes)
    assert cause in tare("convert", "base", "--lora", "adapter", "--force", status=1).stderr
    assert not Path("base-adapter").exists()


def test_an_adapter_for_another_base_is_never_half_baked():
    saved_base()
    adapted(llama(num_hidden_layers=3))
    edit_json("adapter/adapter_config.json", base_model_name_or_path="lab/three-layers")
    message = refused("--force")
    assert all(part in message for part in ("4 tensors", "layers.2.mlp.down_proj.lora_A", "lab/three-layers"))
    adapted(llama(hidden_size=32))
    assert "layers.0.self_attn.q_proj" in refused()
    adapted(llama(), config=IA3Config())
    assert "IA3" in tare("convert", "base", "--lora", "adapter", status=1).stderr
    assert "no LoRA" in tare("convert", "adapter", "--lora", "base", status=1).stderr


def test_without_its_config_the_strength_is_unknown():
    model = adapted(saved_base(), lora_alpha=4)
    save(model.state_dict(), "whole.pth")
    shutil.move("adapter/adapter_model.safetensors", "lone.safetensors")
    for name in ("whole.pth", "lone.safetensors"):
        assert "adapter_config.json" in refusal(Path("base"), "--lora", name)
        tare("convert", "base", "--lora", name, "--force", "-o", "merged/", "--overwrite")
        assert_same_logits(pretrained("merged"), model)


def test_a_diverged_adapter_is_refused():
    model = adapted(saved_base(), size=torch.nan)
    assert model(WORDS).logits.isnan().all()
    assert "NaN" in refused()


def test_a_config_with_a_byte_order_mark_in_a_zip():
    model = adapted(saved_base())
    config = Path("adapter/adapter_config.json")
    config.write_text(config.read_text(), encoding="utf-8-sig", newline="\r\n")
    tare("convert", "base", "--lora", shutil.make_archive("download", "zip", base_dir="adapter"), "-o", "merged/")
    assert_same_logits(pretrained("merged"), model)


def test_neither_input_is_ever_replaced():
    adapted(saved_base())
    before = sha256("adapter/adapter_model.safetensors")
    tare("convert", "base", "--lora", "adapter", "-o", "adapter/adapter_model.safetensors", "--overwrite", status=1)
    tare("convert", "base", "--lora", "adapter", "-o", "adapter/", "--overwrite", status=1)
    tare("convert", "base/model.safetensors", "--lora", "adapter", "--replace-original", "trash", status=2)
    assert sha256("adapter/adapter_model.safetensors") == before
