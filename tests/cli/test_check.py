import hashlib
import json
import math
from pathlib import Path

import pytest
import safetensors.torch
import torch

from support.judge import SHARED, inspected, needs_shared, raw, save, sha256, skip_on_windows, tare
from support.makers import optimizer_state, save_shards, saved, weights


def checked(*paths, status=1):
    files = json.loads(tare("check", *paths, "--json", status=status).stdout)["files"]
    return {file["path"]: file for file in files}


def kinds(file):
    return [problem["kind"] for problem in file["problems"]]


def flipped(data, part):
    at = data.index(part)
    return data[:at] + bytes([data[at] ^ 1]) + data[at + 1 :]


def test_a_folder_with_every_fault():
    state = weights()
    optimizer = optimizer_state()
    training = saved({"state_dict": state, "optimizer": optimizer, "best": torch.tensor(math.inf)})
    moment = raw(optimizer["state"][4]["exp_avg"])
    shard = save_shards(state, "all/shards").with_name("model-00002-of-00002.safetensors")
    shard.write_bytes(shard.read_bytes()[:-1])
    cases = {
        "good.pth": (training, []),
        "good.safetensors": (safetensors.torch.save(state | {"attn_mask": torch.tensor([-math.inf])}), []),
        "deep/cut.pth": (training[: len(training) * 3 // 4], ["damaged"]),
        "cut.safetensors": (safetensors.torch.save(state)[:-1], ["damaged"]),
        "weight.pth": (flipped(training, raw(state["3.weight"])), ["damaged"]),
        "moment.pth": (flipped(training, moment), ["damaged"]),
        "empty.ckpt": (b"", ["damaged"]),
        "page.safetensors": (b"<!DOCTYPE html><html>", ["damaged"]),
        "nan.pth": (saved(state | {"0.bias": torch.full([4], math.nan, dtype=torch.bfloat16)}), ["nan"]),
        "wave.pth": (saved(state | {"wave": torch.tensor([complex(1, math.nan)])}), ["nan"]),
        "ema.pth": (saved({"model": state, "model_ema": state | {"0.bias": torch.full([4], math.inf)}}), ["inf"]),
        "named-deadbeef.pth": (training, ["hash"]),
    }
    for name, (data, _) in cases.items():
        save(data, f"all/{name}")
    save(b"notes", "all/README.md")

    files = checked("all")
    assert files.pop("all/README.md")["status"] == "skipped"
    assert kinds(files.pop("all/shards")) == ["damaged"]
    assert {path: kinds(file) for path, file in files.items()} == {f"all/{n}": due for n, (_, due) in cases.items()}
    assert files["all/weight.pth"]["problems"][0]["tensors"] == ["state_dict/3.weight"]
    assert files["all/ema.pth"]["problems"][0]["tensors"] == ["model_ema/0.bias"]
    assert [files[f"all/{name}"]["salvageable"] for name in ("moment.pth", "empty.ckpt")] == [True, False]
    assert [files[f"all/good.{kind}"]["verified"] for kind in ("pth", "safetensors")] == [True, False]

    text = tare("check", "all", "--quiet", status=1).stdout
    assert [name for name in cases if f"all/{name}" in text] == [name for name, (_, due) in cases.items() if due]
    tare("check", "all/good.pth", "all/good.safetensors")


def test_what_is_named_must_be_a_checkpoint():
    files = checked("absent.pth", save(b"notes", "README.md"), save(weights()))
    assert [kinds(file) for file in files.values()] == [["unreadable"], ["unreadable"], []]
    tare("check", status=2)


@pytest.mark.parametrize(
    "name", ["net-{8}.pth", "net_20210831-{10}.pth.tar", "checkpoint-12.pth-{8}.pth", "net-{64}.safetensors", "{64}"]
)
def test_the_hash_in_a_name(name):
    data = safetensors.torch.save(weights())
    digest = hashlib.sha256(data).hexdigest()
    path = save(data, name.format(*(digest[:length] for length in range(65))))
    assert checked(path, status=0)[str(path)]["verified"]
    save(flipped(data, raw(weights()["3.bias"])), path)
    assert kinds(checked(path)[str(path)]) == ["hash"]


def test_numbers_in_a_name_are_no_hash():
    names = ["net-20240131.pth", "net-00012000.pth", "net-1706659200.pth", "checkpoint-12.pth", "net-face.pth"]
    checked(*(save(weights(), name) for name in names), status=0)
    checked(save(weights(), "net-12345678.pth"))


def test_signs_of_damage_in_a_file_without_crcs():
    state = {"a.weight": torch.randn(1 << 19)}
    digest = hashlib.sha256(raw(state["a.weight"])).hexdigest()
    data = safetensors.torch.save(state, {"modelspec.hash_sha256": "0x" + digest})
    whole, zeroed = checked(save(data, "a.sft"), save(data[:9000].ljust(len(data), b"\0"), "b.sft")).values()
    assert (whole["verified"], whole["warnings"]) == (True, [])
    assert "damaged" in kinds(zeroed)


@pytest.mark.parametrize("zeros", [4096, 10_001, 16_384 + 700, 2 * 16_384, 3 * 16_384])
def test_a_tail_of_zeros_is_damage(zeros):
    data = safetensors.torch.save({f"{at}.weight": torch.randn(2, 2048) for at in range(3)})
    assert kinds(checked(save(data[: -zeros - 4] + bytes(zeros + 4), "a.sft"))["a.sft"]) == ["damaged"]


@pytest.mark.parametrize(
    "last",
    [
        {"z.weight": torch.zeros(1024, 1024)},
        {f"zero_convs.{at}.weight": torch.zeros(64, 64) for at in range(4)},
        {"wte.weight": torch.cat([torch.randn(100, 1024), torch.zeros(400, 1024)])},
        {"z.weight": torch.cat([torch.randn(100, 1024), torch.zeros(3, 1024)])},
        {"z.mask": torch.ones(2048, 2048, dtype=torch.bool).triu(1024)},
    ],
    ids=["whole-tensor", "controlnet", "padded-vocabulary", "pruned-rows", "mask"],
)
def test_zeros_that_belong_there(last):
    checked(save(safetensors.torch.save({"a.weight": torch.randn(8, 8)} | last), "a.sft"), status=0)


@pytest.mark.parametrize(
    ("names", "missing"),
    [
        (["model_world_size_3_rank_0.pt", "model_world_size_3_rank_1.pt"], "model_world_size_3_rank_2.pt"),
        (["consolidated.00.pth", "consolidated.02.pth"], "consolidated.01.pth"),
        (["__0_0.distcp"], ".metadata"),
        (["a.pth", "a.pth.aria2"], "a.pth.aria2"),
        (["step=5.ckpt", "step=5-unfinished"], "step=5-unfinished"),
    ],
)
def test_a_save_that_is_not_complete(names, missing):
    for name in names:
        save(weights(), f"run/{name}")
    assert [missing in file["verdict"] for file in checked("run").values() if kinds(file) == ["incomplete"]] == [True]


@pytest.mark.parametrize("content", [b"", bytes(999)])
def test_a_failed_bin_is_no_stranger(content):
    save(content, "run/pytorch_model.bin")
    save(bytes(999), "run/train.bin")
    assert [file["status"] for file in checked("run").values()] == ["bad", "skipped"]


def test_hashes():
    tensors = {"w": torch.randn(700_000)}
    for path in (save(safetensors.torch.save(tensors, {"a": "b" * 600_000}), "in.safetensors"), save(tensors)):
        data = path.read_bytes()
        is_flat = path.suffix == ".safetensors"
        assert inspected(path, "--hashes")["hashes"] == {
            "sha256": sha256(path),
            "autov1": hashlib.sha256(data[0x100000:0x110000]).hexdigest()[:8],
            "autov2": sha256(path)[:10],
            "autov3": hashlib.sha256(raw(tensors["w"])).hexdigest()[:12] if is_flat else None,
        }
        assert sha256(path) in tare("inspect", path, "--hashes").stdout
    assert inspected(save(weights()), "--hashes")["hashes"]["autov1"] is None
    assert "hashes" not in inspected("in.pth")
    model = inspected(save_shards(weights(), "shards").parent, "--hashes")
    assert model["hashes"] is None
    assert {part["file"]: part["sha256"] for part in model["file_hashes"]} == {
        path.as_posix(): sha256(path) for path in Path("shards").iterdir()
    }


def test_what_pytorch_cannot_load_for_damage_at_its_end_is_never_intact():
    skip_on_windows("PyTorch can crash on such a file")
    data = saved(weights())
    cases = {f"cut{size}": data[:-size] for size in range(1, 120)}
    for back in range(1, 170):
        for bit in (0, 3, 7):
            cases[f"flip{back}-{bit}"] = data[:-back] + bytes([data[-back] ^ (1 << bit)]) + data[len(data) - back + 1 :]
    unloadable = []
    for name, content in cases.items():
        try:
            torch.load(save(content, f"{name}.pth"), weights_only=True)
        except Exception:
            unloadable.append(f"{name}.pth")
    assert len(unloadable) > 200
    assert [name for name, file in checked(*unloadable).items() if file["status"] != "bad"] == []


def test_each_shard_is_held_to_its_hash():
    save_shards(weights(), "model")
    shards = sorted(Path("model").glob("*.safetensors"))
    for shard in shards:  # as in Hugging Face's cache
        shard.symlink_to(shard.rename(Path(sha256(shard)).absolute()))
    assert "matches" in tare("check", "model").stdout
    data = shards[1].read_bytes()
    shards[1].write_bytes(data[:-1] + bytes([data[-1] ^ 1]))
    assert kinds(checked("model")["model"]) == ["hash"]


@needs_shared
def test_no_false_alarm_on_what_the_frameworks_wrote():
    found = checked(SHARED / "samples")
    assert {Path(name).name for name, file in found.items() if file["status"] == "bad"} == {"values.pth"}
    assert kinds(found[(SHARED / "samples/values.pth").as_posix()]) == ["nan", "inf"]
