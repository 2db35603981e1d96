"""`average` of LoRAs, and `--rank`."""

import json
import shutil
from pathlib import Path

import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from peft import PeftModel

from support.adapters import adapted, assert_close, changes_in, kohya
from support.hub import json_in, llama
from support.judge import cast, job_of, load, metadata_of, refusal, save, sha256, tare
from support.library import save_safe

LAYERS = {"lora_unet_fc": (20, 30), "lora_unet_conv": (12, 5, 3, 3)}


def best_of_rank(matrix, rank):
    u, s, vh = torch.linalg.svd(matrix.double(), full_matrices=False)
    return u[:, :rank] * s[:rank] @ vh[:rank], s[:rank].square().sum(), s.square().sum()


def peft_changes(folder):
    before = llama(tie_word_embeddings=False).state_dict()
    after = PeftModel.from_pretrained(llama(tie_word_embeddings=False), folder).merge_and_unload().state_dict()
    return {name: after[name] - value for name, value in before.items()}


@settings(max_examples=6)
@given(
    st.lists(
        st.tuples(st.integers(1, 24), st.sampled_from([None, 1.0, 7.5]), st.integers(1, 5)), min_size=2, max_size=3
    )
)
def test_an_average_is_the_mean_of_the_changes(inputs):
    due, total = {}, sum(ratio for *_, ratio in inputs)
    for seed, (rank, alpha, ratio) in enumerate(inputs):
        tensors, changes = kohya(LAYERS | {f"lora_te_only_{seed}": (4, 4)}, rank, alpha, seed)
        save_safe(tensors, f"{seed}.safetensors")
        for name, change in changes.items():
            due[name] = due.get(name, 0) + change.double().flatten(1) * ratio / total
    files, ratios = [f"{seed}.safetensors" for seed in range(len(inputs))], ",".join(str(one[2]) for one in inputs)
    tare("average", *files, "--ratios", ratios, "-o", "out.safetensors", "--overwrite")
    assert_close(changes_in(load("out.safetensors")), due)


@pytest.mark.parametrize("rank", [1, 5, 16, 40])
def test_a_lower_rank_is_the_best_approximation(rank):
    tensors, changes = kohya(LAYERS, rank=16, alpha=3.0)
    save_safe(tensors, "big.safetensors", {"ss_network_dim": "16", "ss_network_alpha": "3", "ss_output_name": "big"})
    report = job_of("big.safetensors", "--rank", rank)
    small, best = load(f"big-rank{rank}.safetensors"), {n: best_of_rank(c.flatten(1), rank) for n, c in changes.items()}
    assert_close(changes_in(small), {name: found[0] for name, found in best.items()})
    assert small["lora_unet_fc.lora_up.weight"].shape == (20, min(rank, 16))
    assert small["lora_unet_conv.lora_down.weight"].shape[1:] == (5, 3, 3)
    assert report["change_kept"] == pytest.approx(sum(b[1] for b in best.values()) / sum(b[2] for b in best.values()))
    kept = {entry["path"]: entry["change"]["kept"] for entry in report["entries"] if "change" in entry}
    assert kept["lora_unet_fc.lora_up.weight"] == pytest.approx(best["lora_unet_fc"][1] / best["lora_unet_fc"][2])
    metadata = metadata_of(f"big-rank{rank}.safetensors")
    assert metadata["ss_network_dim"] == metadata["ss_network_alpha"] == str(min(rank, 16))


def test_a_shrunk_file_keeps_its_precision_and_is_the_same_each_time():
    tensors = cast(kohya(LAYERS, rank=16)[0], torch.float16)
    tensors["lora_unet_conv.lora_up.weight"].zero_()
    for name in "ab":
        tare("convert", save(tensors), "--rank", "4", "-o", f"{name}.safetensors")
    assert sha256("a.safetensors") == sha256("b.safetensors")
    assert load("a.safetensors")["lora_unet_fc.lora_up.weight"].dtype == torch.float16
    assert not changes_in(load("a.safetensors"))["lora_unet_conv"].any()


@pytest.mark.parametrize("rank", [None, 3])
def test_pefts_folders_stay_what_peft_loads(rank):
    base = llama(tie_word_embeddings=False)
    adapted(base, "a", seed=1, use_rslora=True, target_modules=["q_proj", "up_proj", "embed_tokens"])
    adapted(
        base, "b", seed=2, r=2, alpha_pattern={"down_proj": 1}, target_modules=["q_proj", "down_proj", "embed_tokens"]
    )
    tare("average", "a", "b", "--ratios", "3,1", "-o", "both/", *(["--rank", rank] if rank else []))
    a, b = peft_changes("a"), peft_changes("b")
    due = {name: (3 * a[name] + b[name]) / 4 for name in a}
    if rank:
        due = {name: best_of_rank(value, rank)[0].float() if value.dim() == 2 else value for name, value in due.items()}
    assert_close(peft_changes("both"), due)


def test_one_peft_folder_is_shrunk():
    adapted(llama(tie_word_embeddings=False), r=8, rank_pattern={"down_proj": 2}, modules_to_save=["lm_head"])
    tare("convert", "adapter", "--rank", "3")
    due = peft_changes("adapter")
    due |= {name: best_of_rank(value, 3)[0].float() for name, value in due.items() if "q_proj" in name}
    assert_close(peft_changes("adapter-rank3"), due)
    config = json_in("adapter-rank3/adapter_config.json")
    assert {config["r"], *config["rank_pattern"].values()} == {2, 3}


@pytest.mark.parametrize("metadata", [None, {"unet.r": 2, "unet.lora_alpha": 6, "unet.rank_pattern": {}}])
def test_diffusers_is_told_of_unequal_ranks(metadata):
    from diffusers import ModelMixin, StableDiffusionXLPipeline
    from diffusers.loaders import PeftAdapterMixin

    class Network(ModelMixin, PeftAdapterMixin):
        def __init__(self):
            super().__init__()
            self.a, self.b = torch.nn.Linear(8, 8), torch.nn.Linear(8, 8)

    def changes(path):
        state, _, config = StableDiffusionXLPipeline.lora_state_dict(path, return_lora_metadata=True)
        model = Network()
        model.load_lora_adapter(state, prefix="unet", metadata=config, adapter_name="x")
        return {name: layer.get_delta_weight("x") for name, layer in model.named_children() if hasattr(layer, "r")}

    for name, layers in (("one", "a"), ("two", "ab")):
        shapes = {"lora_A.weight": (2, 8), "lora_B.weight": (8, 2)}
        tensors = {f"unet.{layer}.{key}": torch.randn(shape) for layer in layers for key, shape in shapes.items()}
        own = metadata and {"lora_adapter_metadata": json.dumps(metadata | {"unet.target_modules": list(layers)})}
        save_safe(tensors, f"{name}.safetensors", own)
    tare("average", "two.safetensors", "one.safetensors", "-o", "out.safetensors")
    one, two = changes("one.safetensors"), changes("two.safetensors")
    assert_close(changes("out.safetensors"), {name: (one.get(name, 0) + two[name]) / 2 for name in "ab"})


def test_what_has_no_plain_factors_is_refused():
    adapted(llama(), "dora", use_dora=True)
    adapted(llama(), "plain")
    shutil.copytree("dora", "dora2")
    assert "DoRA" in refusal(Path("dora"), "--rank", "2", "--force")
    assert "DoRA" in tare("average", "dora", "plain", "-o", "out/", "--force", status=1).stderr
    assert "no LoRA" in refusal(llama().state_dict(), "--rank", "2")
    tensors = kohya(LAYERS)[0]
    assert "another way" in tare("average", save(tensors), "plain", "-o", "out/", status=1).stderr
    other = save(kohya({"lora_unet_fc": (20, 31)})[0], "other.pth")
    assert "another size" in tare("average", "in.pth", other, "-o", "out.pth", status=1).stderr
    tensors["lora_unet_fc.lora_up.weight"][0, 0] = torch.nan
    assert "NaN" in refusal(tensors, "--rank", "2")
