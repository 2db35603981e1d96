"""A model folder in gives one out, which from_pretrained loads."""

import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest
import safetensors.torch
import torch

from support.hub import assert_loads_as, edit_json, json_in, llama, model_folder, pretrained
from support.judge import assert_same, cast, job_of, listing, load, refusal, save, skip_on_windows, tare
from support.makers import full_disk, optimizer_state, prefixed, weights
from support.runs import snapshot

PLAIN = ["config.json", "generation_config.json", "model.safetensors"]


def fates(job):
    return {file["path"]: file["fate"] for file in job["files"]}


def checkpoint_folder(step, seed=0):
    folder = f"run/checkpoint-{step}"
    state = model_folder(folder, seed)
    save(optimizer_state(), f"{folder}/optimizer.pt")
    save(json.dumps({"global_step": step}).encode(), f"{folder}/trainer_state.json")
    return state


def folder_refusal(*arguments, status=1):
    before = snapshot()
    message = tare("convert", *arguments, status=status).stderr
    assert snapshot() == before
    assert not list(Path().rglob(".tare-*"))
    return message


@pytest.mark.parametrize("shard", ["1GB", "6KB"])
@pytest.mark.parametrize("flags", [[], ["--max-shard-size", "5KB"], ["--format", "torch"], ["--tied", "once"]])
def test_a_folder_loads_in_its_new_precision(shard, flags):
    state = model_folder(shard=shard)
    tare("convert", "model", "-o", "release/", "--precision", "bf16", *flags)
    assert_loads_as("release", state, torch.bfloat16)
    assert ("model.safetensors.index.json" in listing("release")) == ("5KB" in flags)


@pytest.mark.parametrize(
    ("arguments", "written"),
    [
        (["model"], "model-clean/model.safetensors"),
        (["model/", "--precision", "fp16"], "model-fp16/model.safetensors"),
        (["model", "-o", "v1.0"], "v1.0/model.safetensors"),
        (["model", "--out-dir", "out"], "out/model/model.safetensors"),
        (["model", "-o", "one.safetensors"], "one.safetensors"),
        (["model", "--layout", "file"], "model.safetensors"),
        (["model/model.safetensors", "-o", "out/"], "out/config.json"),
        (["in.pth", "-o", "out/"], "out/model.safetensors"),
        (["in.pth", "--layout", "folder"], "in/model.safetensors"),
    ],
)
def test_where_the_output_goes(arguments, written):
    model_folder()
    save(weights())
    tare("convert", *arguments)
    assert written in listing()


@pytest.mark.parametrize(
    "flags",
    [
        ["-o", "x.safetensors", "--layout", "folder"],
        ["-o", "x/", "--layout", "file"],
        ["-o", "x/", "--hash-name"],
        ["--files-from", "nowhere"],
    ],
)
def test_contradictions_are_wrong_usage(flags):
    model_folder()
    folder_refusal("model", *flags, status=2)


def test_every_file_has_a_fate():
    state = checkpoint_folder(9)
    folder = Path("run/checkpoint-9")
    expected = dict.fromkeys(["optimizer.pt", "trainer_state.json"], "training-state")
    expected |= {"config.json": "copied", "generation_config.json": "copied", "model.safetensors": "converted"}
    for fate, names in {
        "copied": ["tokenizer.json", "a/b/odd.dat", "scheduler_config.json", "scaler.pkl", "empty", "ünï.txt"],
        "hidden": [".env"],
        "training-state": ["rng_state_1.pth", "training_args.bin", "logs/events.out.tfevents.1"],
        "other-copy": ["pytorch_model.bin", "tf_model.h5", "model.fp16.safetensors", "model.gguf"],
    }.items():
        for name in names:
            save(b"" if name == "empty" else name.encode(), folder / name)
            expected[name] = fate
    save(state, folder / "ema.pt")
    save(weights(), folder / "sparse_linear.pt")
    save(b"x", folder / "onnx/model.onnx")
    save(b"x", folder / ".git/config")
    expected |= {"ema.pt": "other-copy", "sparse_linear.pt": "copied", "onnx/": "other-copy", ".git/": "hidden"}

    assert fates(job_of(folder, "-o", "out/")) == expected
    assert listing("out") == sorted(name for name, fate in expected.items() if fate in ("copied", "converted"))
    for name in set(listing("out")) - {"model.safetensors"}:
        assert Path("out", name).read_bytes() == (folder / name).read_bytes()


def test_links_are_followed_and_a_broken_one_is_refused():
    model_folder()
    save(b"words", "base/tokenizer/vocab.txt")
    os.symlink("../base/tokenizer", "model/tokenizer", target_is_directory=True)
    os.symlink("../base/tokenizer/vocab.txt", "model/vocab.txt")
    tare("convert", "model", "-o", "out/")
    assert Path("out/tokenizer/vocab.txt").read_text() == Path("out/vocab.txt").read_text() == "words"
    assert not Path("out/vocab.txt").is_symlink()
    os.symlink("nowhere", "model/merges.txt")
    assert "merges.txt" in folder_refusal("model", "-o", "again/")


def test_a_final_model_does_not_hide_its_checkpoints():
    states = {"run": model_folder("run"), "run/checkpoint-2": checkpoint_folder(2, 1)}
    for _ in range(2):
        jobs = json.loads(tare("convert", "run", "--precision", "bf16", "--overwrite", "--json").stdout)["jobs"]
        assert [job["input"] for job in jobs if job["status"] == "done"] == list(states)
    for name, state in states.items():
        assert_loads_as(f"{name}-bf16", state, torch.bfloat16)
        assert listing(f"{name}-bf16") == PLAIN


def test_a_mirrored_run_keeps_its_checkpoints_inside_its_final_model():
    os.mkdir("runs")
    os.chdir("runs")
    final, early = model_folder("run"), checkpoint_folder(2, 1)
    os.chdir("..")
    tare("convert", "runs", "--out-dir", "out")
    assert_loads_as("out/run", final)
    assert_loads_as("out/run/checkpoint-2", early)


def test_the_config_keeps_its_other_keys_and_their_order():
    model_folder()
    text = '{"z": 1e-05, "torch_dtype": "float32", "limit": [0.0, Infinity, "NaN"], "é": 12345678901234567890,'
    text += '"text_config": {"dtype": "float32"}, "quantization_config": {"dtype": "int8"}, "a": null}'
    Path("model/config.json").write_text(text, "utf-8")
    tare("convert", "model", "-o", "out/", "--precision", "fp16")
    expected = json.loads(text) | {"torch_dtype": "float16", "text_config": {"dtype": "float16"}}
    assert list(json_in("out/config.json").items()) == list(expected.items())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_config_with_a_byte_order_mark_loads_afterwards(encoding):
    state = model_folder()
    Path("model/config.json").write_text(Path("model/config.json").read_text(), encoding, newline="\r\n")
    tare("convert", "model", "-o", "out/")
    assert_loads_as("out", state)


def test_a_malformed_config_is_named():
    model_folder()
    Path("model/config.json").write_text('{"a": 1,}')
    assert "config.json" in folder_refusal("model", "-o", "out/")


def test_a_tensor_that_does_not_fit_keeps_the_loader_from_casting():
    model = llama()
    model.model.norm.weight.data[0] = 1e6
    model.save_pretrained("model")
    tare("convert", "model", "-o", "out/", "--precision", "fp16")
    assert pretrained("out").model.norm.weight[0] == 1e6


def test_the_configs_tie_follows_the_weights():
    model_folder("tied")
    untied = llama(1, tie_word_embeddings=False)
    untied.config.save_pretrained("untied")
    tare("convert", save(untied.state_dict()), "-o", "a/", "--files-from", "tied")
    assert json_in("a/config.json")["tie_word_embeddings"] is False
    assert_loads_as("a", untied.state_dict())

    tied = llama(2).state_dict()
    tare("convert", save(tied), "-o", "b/", "--files-from", "untied", "--tied", "once")
    assert_loads_as("b", tied)
    tare("convert", save({name: value.clone() for name, value in tied.items()}), "-o", "c/", "--files-from", "tied")
    assert json_in("c/config.json")["tie_word_embeddings"] is True

    edit_json("tied/config.json", tie_word_embeddings=False)
    assert "random" in folder_refusal("tied", "-o", "d/")


def test_applied_scales_take_their_config_along():
    state = model_folder()
    name = "model.layers.0.mlp.up_proj.weight"
    stored = load("model/model.safetensors")
    stored |= {name: (state[name] * 64).to(torch.float8_e4m3fn), name + "_scale": torch.tensor([1 / 64])}
    save(safetensors.torch.save(stored), "model/model.safetensors")
    edit_json("model/config.json", quantization_config={"quant_method": "fp8"})
    tare("convert", "model", "-o", "same/")
    assert json_in("same/config.json") == json_in("model/config.json")
    tare("convert", "model", "-o", "out/", "--precision", "bf16")
    assert_loads_as("out", state | {name: stored[name].float() / 64}, torch.bfloat16)


def test_paths_and_tokens_stay_out_of_the_settings():
    state = model_folder()
    edit_json("model/config.json", _name_or_path="/home/alex/runs/base", note={"hub_token": "hf_" + "a1" * 17})
    tokenizer = {"chat_template": "Save it in /usr/local/bin.", "added_tokens_decoder": {"1": {"content": "/a/b/"}}}
    save(json.dumps(tokenizer | {"files": ["C:\\Users\\alex\\t.json"]}).encode(), "model/tokenizer_config.json")
    save(b"---\nbase_model: /home/alex/runs/base\n---\nTuned from /home/alex/runs/base.\n", "model/README.md")
    save(b"data:\n  root: /home/alex/data\n  size: 3\n  more:\n  - /home/alex/b\n", "model/train.yaml")
    tare("convert", "model", "-o", "out/")
    for path in Path("out").iterdir():
        assert b"alex" not in path.read_bytes() and b"hf_a1" not in path.read_bytes()
    assert json_in("out/tokenizer_config.json") == tokenizer
    assert Path("out/README.md").read_text() == "---\nbase_model: base\n---\nTuned from base.\n"
    assert "  size: 3\n" in Path("out/train.yaml").read_text()
    assert_loads_as("out", state)
    tare("convert", "model", "-o", "kept/", "--keep-meta", "_name_or_path")
    assert "alex" in json_in("kept/config.json")["_name_or_path"]


@pytest.mark.parametrize("prefix", ["net.", "model.", "student."])
def test_a_wrapper_is_pointed_out_and_stripped(prefix):
    model_folder("base", seed=1)
    state = llama().state_dict()
    save({"state_dict": prefixed(prefix, state)})
    assert f"--strip-prefix {prefix}" in tare("convert", "in.pth").stdout
    assert f"--strip-prefix {prefix}" in folder_refusal("in.pth", "-o", "out/", "--files-from", "base")
    result = tare("convert", "in.pth", "-o", "out/", "--files-from", "base", "--strip-prefix", prefix[:-1])
    assert "wrapper" not in result.stdout
    assert_loads_as("out", state)
    assert "matches no name" in refusal(Path("in.pth"), "--strip-prefix", "ne")


def test_a_models_own_prefix_is_no_wrapper():
    model_folder()
    assert "wrapper" not in tare("convert", "model/model.safetensors").stdout


@pytest.mark.parametrize("settings", [{"vocab_size": 70}, {"num_hidden_layers": 3}, {"num_hidden_layers": 1}])
def test_the_config_of_another_model_is_refused(settings):
    model_folder("other", **settings)
    assert "config" in folder_refusal(save(llama().state_dict()), "-o", "out/", "--files-from", "other")


def test_an_adapter_stays_an_adapter():
    from peft import LoraConfig, PeftModel, get_peft_model

    model = get_peft_model(llama(), LoraConfig(r=2, target_modules=["q_proj"], init_lora_weights=False))
    model.add_adapter("second", LoraConfig(r=2, target_modules=["q_proj"], init_lora_weights=False))
    model.save_pretrained("lora")
    edit_json("lora/adapter_config.json", base_model_name_or_path="/home/alex/base")
    assert len(json.loads(tare("convert", "lora", "--max-shard-size", "100", "--json").stdout)["jobs"]) == 1
    assert json_in("lora-clean/adapter_config.json")["base_model_name_or_path"] is None
    assert "second/adapter_model.safetensors" in listing("lora-clean")
    words = torch.arange(6)[None]
    assert torch.equal(PeftModel.from_pretrained(llama(), "lora-clean")(words).logits, model(words).logits)


def sentence_transformer(folder, seed=0):
    state = model_folder(folder, seed)
    save(json.dumps([{"path": ""}, {"path": "1_Pooling"}, {"path": "2_Dense"}]).encode(), f"{folder}/modules.json")
    save(b"{}", f"{folder}/1_Pooling/config.json")
    save(b'{"in_features": 16}', f"{folder}/2_Dense/config.json")
    dense = {"linear.weight": torch.randn(64, 16), "linear.bias": torch.randn(64)}
    save(dense, f"{folder}/2_Dense/pytorch_model.bin")
    return state, dense


def test_a_sentence_transformers_last_layer_is_converted_and_never_sharded():
    state, dense = sentence_transformer("st")
    tare("convert", "st", "-o", "out/", "--precision", "fp16", "--max-shard-size", "3KB")
    assert_loads_as("out", state, torch.half)
    assert_same(load("out/2_Dense/model.safetensors"), cast(dense, torch.half))
    assert "1_Pooling/config.json" in listing("out")
    assert "subfolders" in refusal(Path("st"))


def test_an_average_is_a_folder_with_every_network_averaged():
    (a, dense_a), (b, dense_b) = sentence_transformer("a", 1), sentence_transformer("b", 2)
    tare("average", "a", "b", "-o", "mean")
    assert_loads_as("mean", {name: (a[name].double() + b[name].double()) / 2 for name in a})
    dense = {name: (dense_a[name].double() + dense_b[name].double()) / 2 for name in dense_a}
    assert_same(load("mean/2_Dense/model.safetensors"), cast(dense, torch.float32))
    save(weights(1), "a/extra.pt")
    save(weights(2), "b/extra.pt")
    assert "extra.pt" in tare("average", "a", "b", "-o", "again/", status=1).stderr


def test_a_pipeline_is_converted_part_by_part():
    from diffusers import AutoencoderKL, DDIMScheduler, DiffusionPipeline, LDMPipeline, UNet2DModel

    unet = UNet2DModel(
        8, block_out_channels=(8,), norm_num_groups=4, down_block_types=["DownBlock2D"], up_block_types=["UpBlock2D"]
    )
    pipeline = LDMPipeline(
        vqvae=AutoencoderKL(block_out_channels=(8,), norm_num_groups=4), unet=unet, scheduler=DDIMScheduler()
    )
    pipeline.save_pretrained("pipe", safe_serialization=False)
    tare("convert", "pipe", "--precision", "fp16", "--max-shard-size", "9KB")
    loaded = DiffusionPipeline.from_pretrained("pipe-fp16", torch_dtype=torch.half, use_safetensors=True)
    for part in ("unet", "vqvae"):
        assert_same(loaded.components[part].state_dict(), cast(pipeline.components[part].state_dict(), torch.half))
    assert "scheduler/scheduler_config.json" in listing("pipe-fp16")
    assert not [name for name in listing("pipe-fp16") if name.endswith(".bin")]

    tare("convert", "pipe", "-o", "less/", "--exclude", "vqvae.*")
    assert json_in("less/model_index.json")["vqvae"] == [None, None]
    assert not Path("less/vqvae").exists()
    Path("pipe/unet/diffusion_pytorch_model.bin").unlink()
    assert "unet" in folder_refusal("pipe", "-o", "broken/")


def test_replacing_takes_the_old_model_and_leaves_the_users_files():
    model_folder("first", 1)
    save(b"old", "first/chat_template.jinja")
    tare("convert", "first", "-o", "out/", "--max-shard-size", "5KB")
    own = {"notes.txt": b"mine", "README.md": b"my card", ".git/HEAD": b"ref", "eval/model.safetensors": b"x"}
    for name, content in own.items():
        save(content, f"out/{name}")
    state = model_folder("second", 2)
    save(b"their card", "second/README.md")
    assert "--overwrite" in folder_refusal("second", "-o", "out/")
    assert job_of("second", "-o", "out/", "--skip-existing")["status"] == "skipped"

    tare("convert", "second", "-o", "out/", "--overwrite")
    assert listing("out") == sorted([*PLAIN, *own])
    assert all(Path("out", name).read_bytes() == content for name, content in own.items())
    assert_loads_as("out", state)
    assert sorted(path.name for path in Path("out").iterdir() if path.is_dir()) == [".git", "eval"]


def test_replacing_takes_what_a_loader_would_prefer():
    model_folder("out", 1)
    save(b"{}", "out/adapter_config.json")
    state = model_folder()
    tare("convert", "model", "-o", "out/", "--overwrite", "--format", "torch")
    assert_loads_as("out", state)


def test_an_unknown_file_in_the_way_is_refused():
    model_folder()
    save(b"theirs", "model/serve.py")
    save(b"mine", "out/serve.py")
    assert "serve.py" in folder_refusal("model", "-o", "out/", "--overwrite")


def test_weights_alone_go_beside_a_config_that_is_there():
    llama().config.save_pretrained("out")
    state = llama(3).state_dict()
    tare("convert", save(state), "-o", "out")
    assert_loads_as("out", state)


def test_neither_the_input_nor_a_stranger_is_replaced():
    model_folder()
    assert "input" in folder_refusal("model", "-o", "model/", "--overwrite", "--force")
    model_folder("model-clean", vocab_size=20)
    assert "another model" in folder_refusal("model", "--overwrite")


@pytest.mark.parametrize("output", ["new/", "old/", "new.zip"])
def test_a_full_disk_leaves_nothing(output):
    model_folder()
    model_folder("old", 1)
    before = snapshot()
    tare("convert", "model", "-o", output, "--overwrite", status=1, **full_disk())
    assert snapshot() == before
    assert sorted(path.name for path in Path().rglob("*") if path.is_dir()) == ["model", "old"]


def test_more_files_than_may_be_open():
    resource = pytest.importorskip("resource")
    state = {f"layer{at}.weight": torch.randn(4) for at in range(300)}
    tare("convert", save(state), "-o", "a/", "--max-shard-size", "16")
    for at in range(300):
        save(b"x", f"a/voices/{at}.wav")
    tare("convert", "a", "-o", "b/", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (200, 200)))
    assert_same(load("b/model.safetensors"), state)
    assert len(listing("b/voices")) == 300


def test_a_zip_holds_the_same_folder():
    libraries = json.loads(tare("--version", "--json").stdout)["libraries"]
    state = model_folder()
    save(b"x", "model/sub/ü.txt")
    flags = ["--layout", "folder", "--precision", "bf16", "--max-shard-size", "5KB"]
    if "QuaZip" not in [library["name"] for library in libraries]:
        assert "QuaZip" in folder_refusal("model", "-o", "a.zip", *flags)
        return
    for name in ("a.zip", "b.zip", "folder"):
        tare("convert", "model", "-o", name, *flags)
    assert Path("a.zip").read_bytes() == Path("b.zip").read_bytes()
    with zipfile.ZipFile("a.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == {
            name: Path("folder", name).read_bytes() for name in listing("folder")
        }
        archive.extractall("unpacked")
    assert_loads_as("unpacked", state, torch.bfloat16)
    assert "--overwrite" in folder_refusal("model", "-o", "a.zip", *flags)
    tare("convert", "model", "-o", "a.zip", "--overwrite")
    tare("diff", "a.zip", "model")


def test_a_private_input_gives_private_files():
    skip_on_windows("no permission bits")
    model_folder()
    os.chmod("model/model.safetensors", 0o600)
    tare("convert", "model", "-o", "out/")
    assert Path("out/model.safetensors").stat().st_mode & 0o077 == 0


def test_a_folder_is_one_input_to_check_and_all_of_it_is_read():
    checkpoint_folder(2)
    assert [file["path"] for file in json.loads(tare("check", "run", "--json").stdout)["files"]] == ["run/checkpoint-2"]
    os.truncate("run/checkpoint-2/optimizer.pt", 900)
    assert "optimizer.pt" in tare("check", "run", status=1).stdout
    tare("convert", "run")


def test_other_files_are_counted_and_quiet_says_nothing():
    save(weights(), "in/a.pth")
    for at in range(3):
        save(b"text", f"in/log{at}.txt")
    output = tare("convert", "in").stdout
    assert "Skipped 3 file" in output and "log1" not in output
    assert tare("convert", "in", "--quiet", "--overwrite").stdout == ""
    shutil.copy("in/log0.txt", "in/b.ckpt")
    assert "b.ckpt" in tare("convert", "in", "--quiet", "--overwrite", status=1).stderr
