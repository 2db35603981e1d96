"""Small random language models with tokenizers of their own, as transformers and tokenizers save them."""

import functools
import json
from pathlib import Path

import torch
from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers, processors, trainers

TEXTS = [
    "Hello, world! It's 2026-12-29, and we'll pay $1234567.89 for HTTPServer's tokens.",
    "def f(x):\n    return x**2  # square\n\n\n\tprint(f(12))\r\n",
    "  two spaces, an emoji 🦙👍🏽 and 中文字符，还有日本語。 Grüße ",
    "<|im_start|>user\nHi<|im_end|>",
]
SPECIAL = ["<unk>", "<s>", "</s>", "<|im_start|>", "<|im_end|>"]
LETTERS = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)|[^\r\n\p{L}\p{N}]?\p{L}+|"
REST = r"| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+"
UPPER, LOWER = r"[^\r\n\p{L}\p{N}]?[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]", r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]"
EXPRESSIONS = {
    "llama-bpe": LETTERS + r"\p{N}{1,3}" + REST,
    "dbrx": LETTERS + r"\p{N}{1,3}" + REST,
    "qwen2": LETTERS + r"\p{N}" + REST,
    "tekken": f"{UPPER}*{LOWER}+|{UPPER}+{LOWER}*|" + r"\p{N}" + REST.replace(r"[\r\n]*", r"[\r\n/]*", 1),
    "unknown": r"\p{L}+|[^\p{L}]",
}


def byte_level(kind):
    tokenizer = Tokenizer(models.BPE())
    # Trained on uncut text, so that it has words which only the cutting keeps from being used.
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False)
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    trainer = trainers.BpeTrainer(vocab_size=400, initial_alphabet=alphabet, special_tokens=SPECIAL, max_token_length=4)
    tokenizer.train_from_iterator(TEXTS[:3], trainer)
    steps = [pre_tokenizers.Digits(individual_digits=True)] if kind == "smollm" else []
    steps += [pre_tokenizers.Split(Regex(EXPRESSIONS[kind]), "isolated")] if kind in EXPRESSIONS else []
    steps += [pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=kind not in EXPRESSIONS)]
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(steps)
    tokenizer.model.ignore_merges = kind in ("llama-bpe", "tekken")
    return tokenizer


def sentence_piece(adds_space):
    tokenizer = Tokenizer(models.BPE(unk_token="<unk>", byte_fallback=True, fuse_unk=True))
    steps = [normalizers.Prepend("▁")] if adds_space else []
    tokenizer.normalizer = normalizers.Sequence([*steps, normalizers.Replace(" ", "▁")])
    special = [*SPECIAL, *(f"<0x{byte:02X}>" for byte in range(256))]
    tokenizer.train_from_iterator(
        TEXTS[:2], trainers.BpeTrainer(vocab_size=400, special_tokens=special, max_token_length=4)
    )
    settings = json.loads(tokenizer.to_str())
    settings["added_tokens"] = settings["added_tokens"][: len(SPECIAL)]
    return Tokenizer.from_str(json.dumps(settings))


@functools.cache
def tokenizer_of(kind):
    tokenizer = sentence_piece(kind == "llama") if kind in ("llama", "gemma") else byte_level(kind)
    if kind in ("llama", "gemma", "llama-bpe"):
        tokenizer.post_processor = processors.TemplateProcessing(single="<s> $A", special_tokens=[("<s>", 1)])
    return tokenizer


def language_folder(family, folder="model", tokenizer="gpt-2", dtype=torch.float32, **settings):
    from transformers import AutoConfig, AutoModelForCausalLM

    sizes = {"vocab_size": 416, "hidden_size": 64, "intermediate_size": 96, "num_hidden_layers": 2}
    sizes |= {"num_attention_heads": 4, "num_key_value_heads": 2, "max_position_embeddings": 512}
    sizes |= {"bos_token_id": 1, "eos_token_id": 2, "pad_token_id": 0}
    torch.manual_seed(0)
    model = AutoModelForCausalLM.from_config(AutoConfig.for_model(family, **sizes | settings)).eval()
    with torch.no_grad():  # norms and biases start out as if they were not there, and attention as nearly even
        for parameter in model.parameters():
            parameter.add_(torch.randn_like(parameter) * (0.1 if parameter.shape[-1] < 256 else 0.02))
    model.to(dtype).save_pretrained(folder)
    tokenizer_of(tokenizer).save(f"{folder}/tokenizer.json")
    Path(folder, "tokenizer_config.json").write_text(json.dumps({"eos_token": "<|im_end|>"}))
    return model
