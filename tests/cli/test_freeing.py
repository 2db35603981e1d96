"""`convert --replace-original`, and the presets that are meant to make safe or to shrink."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from support import library
from support.hub import model_folder
from support.judge import TARE, assert_same, cast, listing, load, metadata_of, save, tare
from support.library import autoencoder, lora, save_safe, snapshot, stable_diffusion, with_ema
from support.makers import convnet, optimizer_state, prefixed, scripted, weights

DELETE = ["--replace-original", "delete", "--yes"]
TRASH = ["--replace-original", "trash"]
needs_own_trash = pytest.mark.skipif(sys.platform != "linux", reason="only there is the trash kept apart")
needs_strace = pytest.mark.skipif(not shutil.which("strace"), reason="no strace")


@pytest.fixture(autouse=True)
def own_trash(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "home"))


def training():
    return {"model": weights(), "optimizer": optimizer_state()}


@pytest.mark.parametrize("flags", [[], ["--preset", "make-safe"]])
def test_stable_diffusion_keeps_its_plain_weights_its_stem_and_its_sidecars(flags):
    save({"state_dict": with_ema(stable_diffusion(0)), "optimizer_states": [optimizer_state()]}, "m/v1.5.ckpt")
    for name in ("v1.5.yaml", "v1.5.ckpt.json"):
        save(b"{}", f"m/{name}")
    tare("convert", "m", *flags, *DELETE)
    assert listing("m") == ["v1.5.safetensors", "v1.5.safetensors.json", "v1.5.yaml"]
    assert_same(load("m/v1.5.safetensors"), stable_diffusion(0))


def test_an_upscaler_keeps_its_ema_a_wrapper_its_names_and_an_ip_adapter_both_halves():
    save({"params": weights(0), "params_ema": weights(1)}, "m/up.pth")
    save(prefixed("module.", weights()), "m/wrapped.pth")
    save(parts := library.ip_adapter(), "m/ip.bin")
    tare("convert", "m", "--preset", "make-safe", *DELETE)
    assert_same(load("m/up.safetensors"), weights(1))
    assert_same(load("m/wrapped.safetensors"), prefixed("module.", weights()))
    both = prefixed("image_proj.", parts["image_proj"]) | prefixed("ip_adapter.", parts["ip_adapter"])
    assert_same(load("m/ip.safetensors"), both)


@needs_own_trash
def test_halving_in_place_keeps_all_metadata_and_the_original_waits_in_the_trash():
    metadata = {"ss_dataset_dirs": '{"/home/me/cats": 1}', "ss_tag_frequency": "{}", "format": "pt"}
    original = save_safe(lora(0), "m/a.safetensors", metadata).read_bytes()
    said = tare("convert", "m", "--preset", "save-space", *TRASH).stdout
    assert os.listdir("m") == ["a.safetensors"]
    assert metadata_of("m/a.safetensors") == metadata
    assert_same(load("m/a.safetensors"), cast(lora(0), torch.float16))
    assert Path("home/Trash/files/a.safetensors").read_bytes() == original
    assert "waiting in the trash" in said
    assert "freed" not in said


@needs_own_trash
@pytest.mark.parametrize("name", ["a.ckpt", "a.safetensors"])
def test_a_failed_trash_is_no_deletion(name):
    path = (save if name.endswith("ckpt") else save_safe)(autoencoder(0), f"m/{name}")
    original = path.read_bytes()
    save(b"in the way", "home/Trash")
    assert "trash" in tare("convert", path, "--precision", "fp16", *TRASH, status=1).stderr
    assert path.read_bytes() == original
    assert set(os.listdir("m")) == {name, "a.safetensors"}


def test_deleting_asks_first():
    save(weights(), "a.pth")
    tare("convert", "a.pth", "--replace-original", "delete", input="", status=1)
    tare("convert", "a.pth", "--replace-original", "delete", input="n\n")
    tare("convert", "a.pth", *DELETE, "--dry-run")
    assert listing() == ["a.pth"]
    tare("convert", "a.pth", "--replace-original", "delete", input="y\n")
    assert listing() == ["a.safetensors"]


def test_the_choice_is_in_no_preset():
    save(weights(), "a.pth")
    tare("convert", *DELETE, "--save-preset", "mine.json")
    tare("convert", "a.pth", "--preset", "mine.json")
    assert Path("a.pth").exists()
    save(b'{"replace-original": "delete"}', "typed.json")
    tare("convert", "a.pth", "--preset", "typed.json", "--yes", status=2)


def linked():
    save(weights(), "m/deep/a.pth")
    Path("m/other").mkdir()
    os.symlink("../deep/a.pth", "m/other/b.pth")


OBSTACLES = {
    "hypernetwork": lambda: save(library.hypernetwork(), "m/a.pt"),
    "whole network": lambda: save(convnet(), "m/a.pt"),
    "with its code": lambda: save(scripted(convnet()), "m/a.pt"),
    "load_from_checkpoint": lambda: save({"state_dict": weights(), "pytorch-lightning_version": "2"}, "m/a.ckpt"),
    "link": linked,
    "mmcv saved it": lambda: save({"state_dict": weights(), "meta": {"mmcv_version": "1.7"}}, "m/a.pth"),
    "mmengine saved it": lambda: save({"state_dict": weights(), "message_hub": {}}, "m/a.pth"),
    "other names": lambda: os.link(save(weights(), "m/a.pth"), "elsewhere.pth"),
    "would resume": lambda: save(training(), "m/last.pth"),
    "resume from": lambda: save(training(), "m/epoch_9.pth"),
    "folder": lambda: model_folder("m"),
    "several models": lambda: save({"G": weights(0), "D": weights(1)}, "m/a.pth"),
    "may need": lambda: save({"model": weights(), "obs_mean": torch.ones(3)}, "m/a.pth"),
}


@pytest.mark.parametrize("cause", OBSTACLES)
def test_what_must_stay(cause):
    OBSTACLES[cause]()
    before = snapshot()
    message = tare("convert", "m", "--precision", "fp16", *DELETE, status=1).stderr
    assert cause in message
    assert "--force" not in message
    assert snapshot() == before


def test_only_the_checkpoint_that_a_run_resumes_from_stays():
    for epoch in (9, 10):
        save(training(), f"m/epoch_{epoch}.pth")
    tare("convert", "m", *DELETE, status=1)
    assert listing("m") == ["epoch_10.pth", "epoch_9.safetensors"]


@pytest.mark.parametrize("flag", ["--force", "--extract=vae", "--exclude=0.*", "--out-dir=x", "--format=torch"])
def test_no_option_makes_another_model_of_it(flag):
    save(weights(), "a.pth")
    tare("convert", "a.pth", *DELETE, flag, status=2)
    assert listing() == ["a.pth"]


@pytest.mark.parametrize(("seed", "status", "left"), [(0, 0, []), (1, 1, ["a.pth"])])
def test_a_twin_makes_the_pickle_needless_only_if_it_is_equal(seed, status, left):
    save(weights(0), "a.pth")
    twin = save_safe(weights(seed), "a.safetensors", {"mine": "1"}).read_bytes()
    tare("convert", "a.pth", *DELETE, status=status)
    assert listing() == [*left, "a.safetensors"]
    assert Path("a.safetensors").read_bytes() == twin


@pytest.mark.parametrize("dtype", [torch.float32, torch.float16])
@pytest.mark.parametrize(("seed", "status", "left"), [(0, 0, []), (1, 1, ["a.ckpt"])])
def test_a_twin_that_is_halved_in_the_same_run_does_too(dtype, seed, status, left):
    save(autoencoder(0), "m/a.ckpt")
    save_safe(cast(autoencoder(seed), dtype), "m/a.safetensors")
    tare("convert", "m", "--preset", "save-space", *DELETE, status=status)
    assert listing("m") == [*left, "a.safetensors"]
    assert_same(load("m/a.safetensors"), cast(autoencoder(seed), torch.float16))


def test_a_name_claims_no_precision_that_the_file_lacks():
    save_safe(autoencoder(0), "m/vae_FP32.safetensors")
    save(b"", "m/vae_FP32.preview.png")
    tare("convert", "m", "--preset", "save-space", *DELETE)
    assert listing("m") == ["vae_fp16.preview.png", "vae_fp16.safetensors"]
    save({"model": cast(autoencoder(0), torch.bfloat16), "optimizer": optimizer_state()}, "n/a.pth")
    tare("convert", "n", "--preset", "save-space")
    assert_same(load("n/a-bf16.safetensors"), cast(autoencoder(0), torch.bfloat16))


@pytest.mark.parametrize("preset", ["save-space", "diffusion-fp16", "make-safe"])
@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16, torch.float8_e4m3fn])
@pytest.mark.parametrize("flags", [[], DELETE])
def test_nothing_is_widened_or_copied_for_no_gain(preset, dtype, flags):
    save_safe(cast(stable_diffusion(0), dtype), "a.safetensors")
    before = snapshot()
    assert not tare("convert", "a.safetensors", "--preset", preset, *flags).stderr
    assert snapshot() == before


@needs_strace
@pytest.mark.parametrize("name", ["a.ckpt", "a.safetensors"])
@pytest.mark.parametrize("flags", [DELETE, TRASH])
def test_a_kill_at_any_moment_leaves_the_original_the_result_or_both(name, flags):
    """It is killed before each call that changes the disk, in turn."""
    expected, outcomes = cast(autoencoder(0), torch.float16), set()
    for call in ("pwrite64", "fsync", "/^rename", "/^link", "/^unlink", "/^mkdir", "rmdir"):
        for number in range(1, 99):
            for folder in ("m", "home"):
                shutil.rmtree(folder, ignore_errors=True)
            path = (save if name.endswith("ckpt") else save_safe)(autoencoder(0), f"m/{name}")
            original = path.read_bytes()
            kill = ["strace", "-f", "-o", os.devnull, "-e", f"inject={call}:signal=KILL:when={number}"]
            command = [*kill, TARE, "convert", path, "--precision", "fp16", *flags]
            status = subprocess.run(command, check=False, capture_output=True).returncode
            has_original = path.exists() and path.read_bytes() == original
            if not has_original:
                assert_same(load("m/a.safetensors"), expected)
            if flags == TRASH:
                assert any(Path(file).read_bytes() == original for file in listing())
            outcomes.add((status == 0, has_original))
            if status == 0:
                break
    assert outcomes == {(False, True), (False, False), (True, False)} or outcomes == {(False, True), (True, False)}
