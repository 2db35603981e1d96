"""`tare scan`: what a folder holds, and what could be freed."""

import json
import os
import shutil
from pathlib import Path

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from support import library
from support.hub import model_folder
from support.judge import cast, load, save, skip_on_windows, tare
from support.library import autoencoder, denoiser, filled, lora, save_safe, snapshot, stable_diffusion
from support.makers import prefixed, weights
from support.runs import make_run


def scanned(*paths):
    return {model["path"]: model for model in json.loads(tare("scan", *paths, "--json").stdout)["models"]}


def actions(model):
    return [suggestion["action"] for suggestion in model["suggestions"]]


def named(*names):
    return filled(0, dict.fromkeys(names, (4, 8)))


KINDS = [
    ("checkpoint", "SD 1.x", lambda: {"state_dict": stable_diffusion(0)}),
    ("checkpoint", "SDXL", lambda: stable_diffusion(0, 2048)),
    ("diffusion-model", "SD 2.x", lambda: denoiser(0, 1024)),
    ("diffusion-model", "Flux.1", lambda: named("double_blocks.0.img_attn.qkv.weight")),
    ("lora", "SDXL", lambda: lora(0, 2048)),
    ("lora", None, lambda: named("base_model.model.lm_head.lora_A.weight", "base_model.model.lm_head.lora_B.weight")),
    ("embedding", "SD 1.x", lambda: {"string_to_token": {"*": 265}, "string_to_param": {"*": torch.ones(2, 768)}}),
    ("embedding", "SDXL", lambda: filled(0, {"clip_l": (2, 768), "clip_g": (2, 1280)})),
    ("hypernetwork", "SD 1.x", library.hypernetwork),
    ("vae", None, lambda: autoencoder(0)),
    ("text-encoder", "CLIP-L", lambda: named("text_model.embeddings.token_embedding.weight")),
    ("text-encoder", "T5", lambda: named("shared.weight", "encoder.block.0.layer.0.SelfAttention.q.weight")),
    ("controlnet", "SD 1.x", lambda: prefixed("control_model.", denoiser(0) | named("input_hint_block.0.weight"))),
    ("ip-adapter", "SD 1.x", library.ip_adapter),
    ("upscaler", "ESRGAN", lambda: {"params_ema": named("conv_first.weight", "body.0.rdb1.conv1.weight")}),
    ("detector", None, lambda: named("backbone.conv1.weight", "roi_heads.box_head.fc6.weight")),
    ("other", None, weights),
]


@pytest.mark.parametrize(("kind", "family", "make"), KINDS)
def test_a_model_is_known_by_its_content(kind, family, make):
    save(make(), "m/misleading_lora.dat")
    (model,) = scanned("m").values()
    assert (model["kind"], model["family"], model["safety"], model["status"]) == (kind, family, "pickle", "ok")


def test_a_library_and_that_nothing_changes():
    library.make_library("m")
    before = snapshot()
    models = {Path(path).name: model for path, model in scanned("m").items()}
    assert snapshot() == before
    assert {name: actions(model) for name, model in models.items()} == {
        "bait.ckpt": ["disarm"],
        "cut.safetensors": ["remove-broken"],
        "full.ckpt": ["drop-training-state", "halve"],
        "linked.ckpt": [],
        "page.safetensors": ["remove-broken"],
        "twin.ckpt": ["remove-copy"],
        "twin.safetensors": [],
        "anime.pt": [],
        "detail (1).safetensors": ["remove-copy"],
        "detail.safetensors": [],
        "ink.safetensors": [],
        "plain.ckpt": ["make-safe", "halve"],
    }
    assert all(model["bytes"] == os.path.getsize(model["path"]) for model in models.values())
    assert [name for name, model in models.items() if model["safety"] == "dangerous"] == ["bait.ckpt"]
    assert (models["cut.safetensors"]["status"], models["cut.safetensors"]["family"]) == ("damaged", "SDXL")
    assert models["linked.ckpt"]["other_names"] == ["m/default.ckpt"]
    ink = models["ink.safetensors"]
    assert (ink["sidecars"], ink["triggers"]) == (["m/loras/ink.json", "m/loras/ink.preview.png"], ["inky style"])
    assert (ink["rank"], ink["tags"]) == (4, [{"tag": "<b>ink</b>", "count": 9}, {"tag": "paper", "count": 7}])


def test_the_saving_is_what_replacing_frees():
    path = save({"state_dict": library.with_ema(stable_diffusion(0))}, "m/a.ckpt")
    before, saving = path.stat().st_size, scanned("m")["m/a.ckpt"]["saving"]
    tare("convert", "m", "--preset", "save-space", "--replace-original", "delete", "--yes")
    assert before - os.path.getsize("m/a.safetensors") == saving


def test_a_copy_is_equal_in_every_byte_and_the_one_that_is_used_stays():
    data = save_safe({"w.weight": torch.randn(1 << 18).half()}, "m/a.safetensors").read_bytes()
    save(data, "m/b.safetensors")
    save(b"", "m/b.png")
    save(data[:99_999] + bytes([data[99_999] ^ 1]) + data[100_000:], "m/c.safetensors")  # where no sample looks
    os.link("m/c.safetensors", "m/hard link.safetensors")
    copies = {path: model["duplicate_of"] for path, model in scanned("m").items()}
    assert copies == {"m/a.safetensors": "m/b.safetensors", "m/b.safetensors": None, "m/c.safetensors": None}


@given(st.lists(st.tuples(st.integers(0, 2), st.sampled_from(["", "sidecar", "link"])), min_size=1, max_size=6))
def test_whatever_is_offered_for_removal_has_a_copy_that_is_not(files):
    shutil.rmtree("m", ignore_errors=True)
    contents = {}
    for number, (seed, extra) in enumerate(files):
        path = save_safe(cast(lora(seed), torch.float16), f"m/{number}.safetensors")
        contents[path.as_posix()] = seed
        if extra == "sidecar":
            save(b"{}", path.with_suffix(".json"))
        elif extra == "link":
            os.symlink(path.name, f"m/link{number}.safetensors")
    models = scanned("m")
    staying = [path for path, model in models.items() if not model["suggestions"]]
    assert {contents[path] for path in staying} == set(contents.values())
    assert all(path in staying for path, model in models.items() if model["other_names"])
    assert sum(model["duplicate_of"] is None for model in models.values()) == len(set(contents.values()))


def test_a_pickle_stays_beside_a_twin_that_differs_in_one_value():
    state = stable_diffusion(0)
    save({"state_dict": state}, "m/a.ckpt")
    state["first_stage_model.quant_conv.weight"][0, 0] += 1e-6
    save_safe(state, "m/a.safetensors")
    pickle = scanned("m")["m/a.ckpt"]
    assert (pickle["duplicate_of"], pickle["saving"], pickle["suggestions"]) == (None, 0, [])


def test_a_pickle_of_an_unknown_program_and_a_download_under_way_stay():
    save(weights(), "m/sam.pth")
    os.truncate(save_safe(stable_diffusion(0), "m/big.safetensors"), 5000)
    save(b"", "m/big.safetensors.aria2")
    assert [actions(model) for model in scanned("m").values()] == [[], []]


def test_a_run_is_cleaned_as_prune_would():
    make_run()
    models = scanned("run")
    assert {model["kind"] for model in models.values()} == {"training-run"}
    assert [path for path, model in models.items() if model["saving"]] == ["run/epoch_1.pth", "run/epoch_2.pth"]


def test_a_copy_stays_if_its_run_needs_it_or_would_lose_the_other():
    make_run()
    shutil.copy("run/epoch_1.pth", "run/keepsake.pth")
    shutil.copy("run/epoch_3.pth", "run/model_best.pth")
    models = scanned("run")
    assert actions(models["run/epoch_1.pth"]) == ["clean-up-run"]
    assert [actions(models[f"run/{name}.pth"]) for name in ("keepsake", "model_best")] == [[], []]


def test_shards_that_are_pickles_are_no_safe_model():
    places = {name: f"pytorch_model-0000{at}-of-00002.bin" for at, name in enumerate("ab", 1)}
    for name, place in places.items():
        save({name: torch.ones(2)}, f"m/{place}")
    Path("m/pytorch_model.bin.index.json").write_text(json.dumps({"weight_map": places}))
    assert [model["safety"] for model in scanned("m").values()] == ["pickle"]
    tare("convert", "m", "--preset", "make-safe", "-o", "safe/")
    assert sorted(load("safe/model.safetensors")) == ["a", "b"]
    assert [model["safety"] for model in scanned("safe").values()] == ["no-code"]


def test_hugging_faces_cache_is_counted_once_and_left_alone():
    skip_on_windows("its cache has copies for links")
    model_folder("made")
    repository = Path("hub/models--org--tiny")
    for revision in ("aaa", "bbb"):
        (repository / "snapshots" / revision).mkdir(parents=True)
        for number, file in enumerate(sorted(Path("made").iterdir())):
            save(file.read_bytes(), repository / "blobs" / str(number))
            os.symlink(f"../../blobs/{number}", repository / "snapshots" / revision / file.name)
    (model,) = scanned("hub").values()
    assert (model["kind"], model["family"], model["suggestions"]) == ("language-model", "llama", [])
    assert model["bytes"] == os.path.getsize("made/model.safetensors")


def test_text_from_files_stays_text_and_a_missing_path_is_an_error():
    save_safe(named("fc.lora_A.weight"), "m/a.safetensors", {"ss_base_model_version": "\x1b[2Jevil"})
    assert "\x1b" not in tare("scan", "m").stdout
    assert "nowhere" in tare("scan", "nowhere", status=1).stderr
