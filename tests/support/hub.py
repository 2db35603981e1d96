"""Model folders, which transformers writes and judges."""

import json
from pathlib import Path

import torch

from support.judge import assert_same, cast


def llama(seed=0, **settings):
    from transformers import LlamaConfig, LlamaForCausalLM

    torch.manual_seed(seed)
    sizes = {"vocab_size": 63, "hidden_size": 16, "intermediate_size": 31, "num_hidden_layers": 2}
    return LlamaForCausalLM(LlamaConfig(**sizes | {"num_attention_heads": 2, "tie_word_embeddings": True} | settings))


def model_folder(folder="model", seed=0, shard="1GB", **settings):
    model = llama(seed, **settings)
    model.save_pretrained(folder, max_shard_size=shard)
    return model.state_dict()


def pretrained(folder):
    from transformers import AutoModelForCausalLM

    model, info = AutoModelForCausalLM.from_pretrained(folder, output_loading_info=True)
    assert not any(info.values()), info
    return model


def assert_loads_as(folder, state, dtype=torch.float32):
    assert_same(pretrained(folder).state_dict(), cast(state, dtype))


def json_in(path):
    return json.loads(Path(path).read_text())


def edit_json(path, **changes):
    Path(path).write_text(json.dumps(json_in(path) | changes))
