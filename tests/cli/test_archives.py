"""Checkpoints inside an ordinary zip or tar."""

import io
import shutil
import tarfile
import zipfile
from pathlib import Path

import pytest
import safetensors.torch
import torch
from hypothesis import given
from hypothesis import strategies as st

from support.hub import assert_loads_as, model_folder
from support.judge import assert_same, converted, inspected, listing, refusal, save, tare
from support.makers import optimizer_state, saved, weights
from support.ranks import save_zero


def zipped(files, name="in.zip", method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(name, "w", method) as archive:
        for path, content in files.items():
            archive.writestr(path, content)
    return Path(name)


def tarred(files, name="in.nemo", mode="w", kind=tarfile.PAX_FORMAT):
    with tarfile.open(name, mode, format=kind) as archive:
        for path, content in files.items():
            header = tarfile.TarInfo(path)
            header.size = len(content)
            archive.addfile(header, io.BytesIO(content))
    return Path(name)


@pytest.mark.parametrize("method", [zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED])
def test_stable_baselines(method):
    files = {
        "data": b"{}",
        "pytorch_variables.pth": saved({"log_ent_coef": torch.ones(1)}),
        "policy.pth": saved(weights()),
    }
    path = zipped(
        files | {"policy.optimizer.pth": saved(optimizer_state()), "__MACOSX/._policy.pth": b"x"}, method=method
    )
    assert_same(converted(path), weights())
    tare("check", path)
    assert listing() == ["in.zip", "out.safetensors"]


@given(
    st.lists(st.text("abcé ", min_size=1, max_size=40).map(lambda step: "d" + step), max_size=6),
    st.sampled_from([tarfile.PAX_FORMAT, tarfile.GNU_FORMAT]),
    st.sampled_from(["w", "w:gz"]),
    st.binary(max_size=1500),
)
def test_a_tar_of_any_kind(steps, kind, mode, other):
    folder = "/".join([".", *steps])
    files = {f"{folder}/model_config.yaml": other, f"{folder}/model_weights.ckpt": saved(weights())}
    assert_same(converted(tarred(files, mode=mode, kind=kind)), weights())


def test_several_models_are_a_question():
    training = {"state_dict": weights(1), "state_dict_ema": weights(2), "optimizer": optimizer_state()}
    path = zipped({"a/model.pth": saved(training), "ema.safetensors": safetensors.torch.save(weights(3))})
    assert "ema.safetensors, a/model.pth" in refusal(path, "--force")
    assert_same(converted(path, "--weights", "ema.safetensors"), weights(3))
    assert_same(converted(path, "--weights", "a/model.pth"), weights(2))
    assert_same(converted(path, "--weights", "a/model.pth/state_dict"), weights(1))
    assert len(inspected(path)["tensors"]) > 2 * len(weights())


@pytest.mark.parametrize("kind", ["zip", "tar", "gztar"])
def test_a_packed_download_is_a_model_folder(kind):
    state = model_folder("download/model", shard="6KB")
    tare("convert", shutil.make_archive("packed", kind, "download"), "-o", "out/", "--precision", "fp16")
    assert_loads_as("out", state, torch.half)
    assert listing("out") == ["config.json", "generation_config.json", "model.safetensors"]


def test_packed_ranks_are_joined():
    expected = save_zero("run", [{"a.weight": torch.randn(5, 3), "a.bias": torch.randn(5)}])
    assert_same(converted(Path(shutil.make_archive("packed", "zip", "run"))), expected)


def test_one_rank_in_an_archive_is_refused():
    path = tarred({f"mp_rank_0{rank}/model_weights.ckpt": saved(weights(rank)) for rank in range(2)})
    assert "rank" in refusal(path, "--weights", "mp_rank_00/model_weights.ckpt")


def test_a_name_never_leads_out_of_the_output():
    model = {"config.json": b"{}", "model.safetensors": safetensors.torch.save(weights())}
    tare("convert", zipped(model | {"../up.txt": b"x", "a/../../b.txt": b"x", "/top.txt": b"x", "w\\in.txt": b"x"}))
    assert listing() == ["in.zip", "in/config.json", "in/model.safetensors", "in/top.txt", "in/w/in.txt"]


def test_damage_in_an_archive_is_noticed():
    files = {"model.safetensors": safetensors.torch.save({"a.weight": torch.full([999], 1.5)})}
    data = zipped(files, method=zipfile.ZIP_STORED).read_bytes()
    assert "CRC" in refusal(save(data.replace(b"\0\0\xc0\x3f", b"\0\0\xc1\x3f", 1), "in.zip"))
    for mode in ("w", "w:gz"):
        data = tarred({"a.txt": b"", "model.pth": saved(weights())}, mode=mode).read_bytes()
        refusal(save(data[: min(3000, len(data) - 9)], "cut.nemo"))


def test_a_large_deflated_model_is_read_in_any_order():
    state = {f"{99 - at}.weight": torch.randint(0, 9, [300_000]).float() for at in range(30)}
    assert_same(converted(zipped({"model.pth": saved(state)})), state)
