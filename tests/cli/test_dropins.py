"""`clean` and `convert-sd`: the scripts' contract, and each of their known faults."""

import argparse
import os
import stat
from pathlib import Path

import numpy as np
import pytest
import safetensors.torch
import torch
import torch.distributed.checkpoint as dcp

from support.judge import assert_same, cast, inspected, listing, load, raw, save, sha256, tare
from support.makers import (
    convnet,
    diffusion,
    full_disk,
    optimizer_state,
    prefixed,
    save_shards,
    saved,
    scripted,
    weights,
)

PLAIN, EMA = weights(0), weights(1)
LDM, LDM_PLAIN, LDM_EMA = diffusion()
COUNTERS = {key: LDM[key] for key in ("model_ema.decay", "model_ema.num_updates")}
TRAINING = {"state_dict": PLAIN, "optimizer": optimizer_state()}


def run(command, source, *flags, status=0):
    """Returns what was written, or None, and what was said."""
    path = source if isinstance(source, Path) else save(source, "in.ckpt")
    before = set(listing())
    words = ["--checkpoint", path] if command == "clean" else ["-f", path]
    result = tare(command, *words, *flags, status=status)
    written = set(listing()) - before
    assert len(written) == (status == 0)
    if not written:
        return None, result.stderr
    output = Path(written.pop())
    state = load(output)
    output.replace("last-output")
    return state["state_dict"] if output.suffix == ".ckpt" else state, result.stderr


def clean(source, *flags, **options):
    return run("clean", source, *flags, **options)


def convert_sd(source, *flags, **options):
    return run("convert-sd", source, *flags, **options)


both = pytest.mark.parametrize("command", ["clean", "convert-sd"])


def test_clean_contract():
    state = {"b.weight": torch.randn(2, 3, 2, 2).to(memory_format=torch.channels_last), "a.note": {"x": 1}}
    save({"model": state}, "d/a.pth.tar")
    result = tare("clean", "--ch", "ignored", "--ch=d/a.pth.tar")
    (output,) = Path().glob("a.pth-*")
    assert output.name == f"a.pth-{sha256(output)[:8]}.pth"
    assert result.stdout == (
        "=> Loading checkpoint 'd/a.pth.tar'\n=> Loaded state_dict from 'd/a.pth.tar'\n"
        f"=> Saved state_dict to '{output}, SHA256: {sha256(output)}'\n"
    )
    cleaned = load(output)
    assert (type(cleaned), list(cleaned), cleaned["a.note"]) == (dict, list(state), {"x": 1})
    assert cleaned["b.weight"].stride() == state["b.weight"].stride()


def test_clean_safetensors_is_the_librarys_own():
    tare("clean", "--ch", save(TRAINING), "--s", "--no-h", "--no-u", "--cl", "--o", "x")
    assert Path("x.safetensors").read_bytes() == safetensors.torch.save(PLAIN)


def test_clean_takes_what_the_script_takes_from_two_models():
    state, message = clean({"model": PLAIN, "teacher": EMA})
    assert_same(state, PLAIN)
    assert "teacher" in message


@pytest.mark.parametrize(
    "words",
    [["clean", "--c", "x"], ["clean", "--no"], ["clean", "x"], ["convert-sd", "--safetensors"], ["convert-sd", "x"]],
)
def test_usage_errors(words):
    assert tare(*words, status=2).stdout == ""


def test_convert_sd_contract():
    state = {"model.a.w": torch.zeros(1), "model_ema.decay": torch.tensor(0.5), "model_ema.aw": torch.ones(1), "n": 3}
    save({"state_dict": state, "epoch": 1}, "model.ckpt")
    assert tare("convert-sd", "-p=half", "--t", "prune").stdout.splitlines() == [
        "ema: model_ema.aw > model.a.w",
        "model_ema.decay",
        "skipped: model_ema.aw",
        "n",
        "convert ok, saving model",
        "convert finish.",
    ]
    output = load("model-prune-half.ckpt")
    assert (list(output), list(output["state_dict"])) == (["state_dict"], ["model.a.w", "model_ema.decay", "n"])
    assert tare("convert-sd", "-pbf16", "-s").stdout == "convert ok, saving model\nconvert finish.\n"
    assert inspected("model-full-bf16.safetensors")["metadata"] == {}
    assert_same(convert_sd(prefixed("module.", PLAIN))[0], prefixed("module.", PLAIN), ordered=True)


def test_input_is_never_replaced():
    before = sha256(save(TRAINING, "ddp.pth"))
    Path("latest.pth").symlink_to("ddp.pth")
    for name in ("ddp.pth", "latest.pth"):
        clean(Path(name), "--no-hash", "--overwrite", status=1)
    assert (sha256("ddp.pth"), Path("latest.pth").is_symlink()) == (before, True)


def test_final_name_is_checked():
    save(b"mine", "o.pth")
    result = tare("clean", "--ch", save(PLAIN, "a/last.pth"), "--output", "o", "--no-hash", status=1)
    assert result.stdout == "Error: Output filename (o.pth) already exists.\n"
    tare("clean", "--ch", "a/last.pth", "--no-hash")
    tare("clean", "--ch", save(EMA, "b/last.pth"), "--no-hash", status=1)
    assert_same(load("last.pth"), PLAIN)


def test_current_folder_is_not_used():
    save(b"mine", "here/__ddp")
    before = os.stat("here").st_mtime_ns
    tare("clean", "--ch", save(TRAINING, "ddp.pth").resolve(), "--output", Path("out.pth").resolve(), cwd="here")
    assert (os.stat("here").st_mtime_ns, Path("here/__ddp").read_bytes()) == (before, b"mine")


def test_existing_output_is_safe():
    tare("convert-sd", "-f", save(PLAIN, "m.ckpt"))
    tare("convert-sd", "-f", "m.ckpt")  # identical bytes are a success
    tare("convert-sd", "-f", save(EMA, "m.pt"), status=1)
    tare("convert-sd", "-f", "m.pt", "--overwrite", status=1, **full_disk())
    assert_same(load("m-full-fp32.ckpt")["state_dict"], PLAIN)
    tare("convert-sd", "-f", "m.pt", "--overwrite")
    assert_same(load("m-full-fp32.ckpt")["state_dict"], EMA)


def test_missing_input_fails():
    assert tare("clean", status=1).stdout == "Error: Checkpoint () doesn't exist\n"
    assert tare("clean", "--checkpoint", "x.pth", status=1).stdout == "Error: Checkpoint (x.pth) doesn't exist\n"
    assert "model.ckpt" in tare("convert-sd", status=1).stderr


@both
def test_folders_and_indexes_are_inputs(command):
    dcp.save({"model": PLAIN}, checkpoint_id="dcp")
    for path in (save_shards(PLAIN, "st"), save_shards(PLAIN, "bin", "bin"), Path("st"), Path("dcp")):
        assert_same(run(command, path)[0], PLAIN)


def test_content_follows_the_name():
    clean(PLAIN, "--safetensors", "--output", "z.pth", status=2)
    clean(PLAIN, "--output", "z.safetensors")
    assert inspected("last-output")["format"] == "safetensors"


def test_ema_is_found_and_named():
    assert_same(
        clean({"model": PLAIN, "model_ema": {"n_averaged": torch.tensor(1)} | prefixed("module.", EMA)})[0], EMA
    )
    assert_same(clean({"state_dict": LDM})[0], LDM_EMA, ordered=True)
    state, message = clean({"model": PLAIN, "ema": EMA})
    assert_same(state, EMA)
    assert "EMA weights from ema" in message


@pytest.mark.parametrize(
    "beside",
    [{"current_model_state": PLAIN}, {"ema_state_dict": {"steps": torch.tensor(1)} | prefixed("module.", PLAIN)}],
)
def test_swapped_ema_is_swapped_back(beside):
    value = {"state_dict": EMA} | beside
    assert_same(clean(value, "--no-use-ema")[0], PLAIN)
    assert_same(convert_sd(value, "-t", "no-ema")[0], PLAIN)
    assert_same(convert_sd(value, "-t", "ema-only")[0], EMA)
    assert_same(convert_sd(value)[0], EMA)


def names(command, keys, *flags):
    return list(run(command, {key: torch.ones(1) for key in keys}, *flags)[0])


def test_training_wrappers_leave_the_names():
    keys = ["a.0._orig_mod.w", "b._checkpoint_wrapped_module.w", "_fsdp_wrapped_module.c.w"]
    assert names("clean", keys) == ["a.0.w", "b.w", "c.w"]
    assert names("clean", ["module._orig_mod.module.w"]) == ["w"]
    assert names("clean", ["module.w", "w"]) == ["module.w", "w"]
    assert "both be named" in clean({"_orig_mod.w": torch.ones(1), "w": torch.zeros(1)}, status=1)[1]


def test_aux_bn_is_a_whole_part():
    assert names("clean", ["aux_bn_head.weight", "bn.aux_bn.0.weight"], "--clean-aux-bn") == ["aux_bn_head.weight"]


@pytest.mark.parametrize(
    "value",
    [
        {"epoch": 1, "model_state_dict": PLAIN, "optimizer_state_dict": optimizer_state()},
        {"params": EMA, "params_ema": PLAIN},
        {"module": PLAIN, "optimizer": optimizer_state()},
        {"model": "resnet", "weights": PLAIN},
        {"model": PLAIN, "model_ema": False},
    ],
)
def test_weights_are_found(value):
    assert_same(clean(value)[0], PLAIN)


def test_tensors_without_names():
    assert [list(clean(value)[0]) for value in ([torch.ones(1)], torch.ones(1), {3: torch.ones(1)})] == [
        ["0"],
        ["tensor"],
        ["3"],
    ]


def test_unusable_ema_is_not_taken():
    state, message = clean({"state_dict": PLAIN, "state_dict_ema": {}})
    assert_same(state, PLAIN)
    assert "no EMA weights" in message
    parameters = dict(convnet(1).named_parameters())
    state, _ = clean({"model": PLAIN, "model_ema": {"decay": 0.9, "shadow_params": list(parameters.values())}})
    assert_same(state, PLAIN | parameters)


def test_odd_names_stay():
    for given, pattern in (("resnet_v1.5", "resnet_v1-????????.5"), ("x.pth.tar", "x.pth-????????.tar")):
        message = tare("clean", "--ch", save(PLAIN), "--output", given).stderr
        assert str(next(Path().glob(pattern))) in message
    Path("o.pth").mkdir()
    clean(PLAIN, "--output", "o", "--no-hash", status=1)
    assert "torch.hub" in clean(save(PLAIN, "checkpoint-12.pth.tar"))[1]


@both
def test_only_visible_elements(command):
    big = torch.randn(256, 512)
    views = {"rows": big[2:6], "overlap": big[4:8], "columns": big[:16, 8:12], "one": big[40, 7]}
    assert_same(run(command, views)[0], views)
    assert Path("last-output").stat().st_size < 16000


@both
def test_quantized_module_loads_again(command):
    model = torch.ao.quantization.quantize_dynamic(convnet(0).eval(), {torch.nn.Linear})
    other = torch.ao.quantization.quantize_dynamic(convnet(1).eval(), {torch.nn.Linear})
    other.load_state_dict(run(command, model.state_dict())[0])
    assert torch.equal(other(torch.ones(1, 3, 4, 4)), model(torch.ones(1, 3, 4, 4)))
    assert '"3._packed_params._packed_params" is quantized' in run(command, model.state_dict(), "--s", status=1)[1]


@both
def test_metadata_and_mode_are_kept(command):
    previous = os.umask(0o027)
    try:
        run(command, save(safetensors.torch.save(PLAIN, {"licence": "MIT"}), "in.SFT"), "--s")
    finally:
        os.umask(previous)
    assert inspected("last-output")["metadata"] == {"licence": "MIT"}
    assert stat.S_IMODE(os.stat("last-output").st_mode) == (0o666 if os.name == "nt" else 0o640)


@both
def test_damage_divergence_and_lone_shards(command):
    assert "CRC" in run(command, saved(PLAIN).replace(raw(PLAIN["0.bias"]), bytes(16)), status=1)[1]
    assert "NaN" in run(command, {"w": torch.tensor([torch.nan])})[1]
    assert "one shard" in run(command, save(PLAIN, "model-00001-of-00003.bin"), status=1)[1]


def test_integers_schedules_and_decay_stay():
    expected = cast(LDM, torch.bfloat16, but=["alphas_cumprod", "model_ema.decay"])
    assert_same(convert_sd(LDM, "-p", "bf16")[0], expected, ordered=True)


def test_overflow_underflow_and_complex():
    state = {"large": torch.tensor([65520.0]), "tiny": torch.tensor([2e-8, 1]), "z": torch.tensor([1j])}
    result, message = convert_sd(state, "-p", "fp16")
    assert_same(result, cast(state, torch.half, but=["large"]))
    assert '"large" stays fp32' in message
    assert "Rounded to zero: 1 tiny value" in message


@pytest.mark.parametrize("scale", ["fc.weight_scale", "fc.scale_weight", "fc.weight_scale_inv"])
def test_fp8_stays_with_its_scale(scale):
    state = {
        "fc.weight": torch.ones(2, 2).to(torch.float8_e4m3fn),
        scale: torch.tensor(0.0123),
        "fc.bias": torch.ones(2),
    }
    result, message = convert_sd(state, "-p", "fp16")
    assert_same(result, cast(state, torch.half, but=["fc.weight", scale]))
    assert scale in message


def test_fp32_says_that_it_changes_nothing():
    result, message = convert_sd(cast(PLAIN, torch.half), "-p", "fp32")
    assert_same(result, cast(PLAIN, torch.half))
    assert "stay float16" in message


def test_precisions_have_several_spellings():
    for word in ("ema", "ema_only", "EMA-only"):
        convert_sd(LDM, "-t", word, status=2)
    for word in ("float16", "FP16"):
        assert_same(convert_sd(PLAIN, "-p", word)[0], cast(PLAIN, torch.half))


def test_ema_only_means_ema():
    assert "no EMA" in convert_sd(PLAIN, "-t", "ema-only", status=1)[1]
    assert_same(convert_sd({"state_dict": PLAIN, "state_dict_ema": EMA}, "-t", "ema-only")[0], EMA)
    gapped = {key: value for key, value in LDM.items() if key != "model_ema.diffusion_modeloutweight"}
    assert "model.diffusion_model.out.weight" in convert_sd(gapped, "-t", "ema-only")[1]


@pytest.mark.parametrize(
    ("plain", "ema"),
    [
        ("unet.fc.weight", "model_ema.fcweight"),
        ("model.fc.weight", "model_ema.fc.weight"),
        ("model._orig_mod.fc.weight", "model_ema.fcweight"),
        ("model._orig_mod.fc.weight", "model_ema._orig_modfcweight"),
    ],
)
def test_ema_is_matched(plain, ema):
    assert_same(convert_sd({plain: torch.zeros(2), ema: torch.ones(2)}, "-t", "ema-only")[0], {plain: torch.ones(2)})


def test_unrelated_tensor_is_not_replaced():
    zeros, ones = torch.zeros(2), torch.ones(2)
    convert_sd({"other.fc.weight": zeros, "model_ema.fcweight": ones}, "-t", "ema-only", status=1)
    convert_sd({"model.fc.weight": torch.zeros(3), "model_ema.fcweight": ones}, "-t", "ema-only", status=1)
    state = {"other.w": zeros, "model.w": zeros, "model.decay": torch.tensor(1.0)} | COUNTERS
    assert_same(convert_sd(state | {"model_ema.w": ones}, "-t", "ema-only")[0], state | {"model.w": ones})


def test_unet_is_never_lost():
    convert_sd({key: value for key, value in LDM.items() if not key.startswith("model.")}, "-t", "ema-only", status=1)
    assert_same(convert_sd(prefixed("module.", LDM), "-t", "ema-only")[0], prefixed("module.", LDM_EMA | COUNTERS))


def test_no_ema_matches_whole_parts():
    assert names("convert-sd", ["cond.model_ema_proj.w", "ema_model.w"], "-t", "no-ema") == ["cond.model_ema_proj.w"]
    assert_same(convert_sd(LDM, "-t", "no-ema")[0], LDM_PLAIN, ordered=True)


def test_model_is_found():
    assert_same(convert_sd({"model": PLAIN, "optimizer": optimizer_state()}, "-p", "fp16")[0], cast(PLAIN, torch.half))


def test_output_stays_beside_the_input():
    tare("convert-sd", "-f", save(saved(PLAIN), "v1.5/model"))
    assert listing() == ["v1.5/model", "v1.5/model-full-fp32.ckpt"]


def test_tie_survives_a_cast():
    tied = torch.randn(3)
    result, _ = convert_sd({"a": tied, "b": tied.detach()}, "-p", "fp16")
    assert result["a"].data_ptr() == result["b"].data_ptr()


@both
def test_files_that_safe_loading_refuses(command):
    strangers = {"args": argparse.Namespace(), "score": np.float32(1), "dir": Path("x"), "callbacks": {Path: 1}}
    for data in (saved(TRAINING | strangers), saved(convnet()), scripted(convnet()), saved(PLAIN, pickle_protocol=4)):
        assert_same(run(command, data)[0], PLAIN, ordered=True)


@both
def test_special_tensors_become_safetensors(command):
    grid = torch.randn(3, 4)
    state = {"a": grid, "tied": grid, "across": grid.t(), "sparse": grid.to_sparse()}
    result, message = run(command, state | {"note": "text"}, "--s")
    assert_same(result, state)
    assert "note" in message


def test_says_what_the_file_is():
    for cause, data in (("empty", b""), ("cut short", saved(PLAIN)[:999]), ("LFS", b"version https://git-lfs.")):
        assert cause in clean(data, status=1)[1]


def test_nothing_is_left_behind():
    assert "nodir" in clean(PLAIN, "--output", "nodir/x.pth", status=1)[1]
    tare("clean", "--ch", "in.ckpt", status=1, **full_disk())
    assert listing() == ["in.ckpt"]


def test_output_folder_and_unused_name():
    Path("out").mkdir()
    tare("clean", "--ch", save(PLAIN), "--output", "out/", "--no-hash")
    assert listing("out") == ["in.pth"]
    assert_same(clean(PLAIN, "--output", save(b"mine", "o.pth"))[0], PLAIN)
