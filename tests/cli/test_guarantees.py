"""The guarantees of docs/architecture.md. The third, on values, has test_casts.py; the fourth, test_weights.py."""

import os
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
import safetensors.torch
import torch

from support.judge import (
    TARE,
    assert_same,
    converted,
    inspected,
    listing,
    load,
    peak_megabytes,
    raw,
    refusal,
    save,
    sha256,
    skip_on_windows,
    tare,
)
from support.makers import Call, full_disk, saved, weights

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.mark.parametrize("to", ["safetensors", "pth"])
def test_nothing_is_run_or_passed_on(to):
    path = save(weights() | {"trap": Call(os.system, "echo > ran"), "../../escape": torch.ones(1)})
    assert inspected(path)["dangerous_globals"] == [f"{os.name}.system"]
    assert f"{os.name}.system" in tare("convert", path, "-o", f"out.{to}").stderr
    assert listing() == ["in.pth", f"out.{to}"]
    assert "trap" not in load(f"out.{to}")
    torch.load(path, weights_only=False)
    assert Path("ran").exists()  # the trap was real


@pytest.mark.parametrize("view", [lambda t: t, lambda t: t[:10], lambda t: t.t()[::2]], ids=["all", "part", "strided"])
def test_flipped_bit_is_found(view):
    values = torch.randn(800, 700)
    data = bytearray(saved({"fine": torch.ones(3), "hit": view(values)}))
    data[data.index(raw(values[-1]))] ^= 1
    assert '"hit" (entry archive/data/1) fails its CRC' in refusal(bytes(data), "--precision", "fp16")
    assert "CRC" in tare("inspect", "in.pth", "--digests", status=1).stderr


def test_flipped_bit_in_a_name_is_found():
    assert "CRC" in refusal(saved({"weight": torch.ones(3)}).replace(b"weight", b"veight"))


def test_full_disk_leaves_the_old_output():
    save({"w": torch.ones(10**6)})
    save(b"old", "in.safetensors")
    result = tare("convert", "in.pth", "--overwrite", status=1, **full_disk())
    assert "in.safetensors" in result.stderr
    assert "Free some space" in result.stderr
    assert (listing(), Path("in.safetensors").read_bytes()) == (["in.pth", "in.safetensors"], b"old")


def test_too_small_a_disk_is_named_before_the_work():
    # A sparse file that may expand 256-fold, and does: to more than is free.
    size = shutil.disk_usage(".").free // 100
    if size > 1 << 33:
        pytest.skip("this disk is too large to outgrow")
    with torch.serialization.skip_data():
        save({"w": torch.empty(1).expand(size // 4, 200), "hole": torch.empty(size, dtype=torch.uint8)})
    assert "of free space" in refusal(Path("in.pth"), "--dry-run")


def test_unwritable_destination_is_named_before_the_work():
    save(b"a file, not a folder", "blocked")
    message = tare("convert", save(weights()), "--out-dir", "blocked/out", "--dry-run", status=1).stderr
    assert "blocked: Nothing can be saved there" in message


def stopped_in_mid_write(*flags):
    """Starts a long conversion and freezes it once its temporary file has grown."""
    skip_on_windows("signals freeze the child")
    save({"w": torch.arange(1024.0).expand(1 << 19, 1024)})
    child = subprocess.Popen([TARE, "convert", "in.pth", *flags], stderr=subprocess.PIPE, text=True)
    while not any(path.stat().st_size for path in Path().glob(".tare-*")):
        assert child.poll() is None
        time.sleep(0.001)
    child.send_signal(signal.SIGSTOP)
    return child


def resumed(child):
    child.send_signal(signal.SIGCONT)
    message = child.communicate(timeout=120)[1]
    return child.returncode, message


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_interrupt_leaves_the_old_output(name):
    save(b"old", "in.safetensors")
    child = stopped_in_mid_write("--overwrite")
    how = signal.Signals[name]
    child.send_signal(how)
    assert resumed(child)[0] == -how
    assert Path("in.safetensors").read_bytes() == b"old"
    assert how == signal.SIGKILL or listing() == ["in.pth", "in.safetensors"]


def test_file_that_appears_meanwhile_is_not_replaced():
    child = stopped_in_mid_write()
    save(b"theirs", "in.safetensors")
    assert resumed(child)[0] == 1
    assert (listing(), Path("in.safetensors").read_bytes()) == (["in.pth", "in.safetensors"], b"theirs")


def test_input_that_changes_meanwhile_fails():
    child = stopped_in_mid_write()
    os.replace(save(weights(), "new.pth"), "in.pth")
    status, message = resumed(child)
    assert (status, listing()) == (1, ["in.pth"])
    assert "changed" in message


def test_output_that_does_not_read_back_is_not_published():
    child = stopped_in_mid_write()
    while next(Path().glob(".tare-*")).stat().st_size < 10000:
        child.send_signal(signal.SIGCONT)
        time.sleep(0.001)
        child.send_signal(signal.SIGSTOP)
    with next(Path().glob(".tare-*")).open("r+b") as file:
        file.seek(5000)
        file.write(b"rot")
    status, message = resumed(child)
    assert (status, listing()) == (1, ["in.pth"])
    assert "did not read back" in message


@pytest.mark.parametrize("link", [os.symlink, os.link, None])
def test_input_is_never_replaced(link):
    before = sha256(save(weights() | {"epoch": 1}))
    Path("here").symlink_to(".")
    if link:
        link("in.pth", "out.pth")
    tare("convert", "in.pth", "-o", "out.pth" if link else "here/in.pth", "--overwrite", status=1)
    assert sha256("in.pth") == before


def test_another_input_of_the_batch_is_never_replaced():
    save(weights(0), "a.pth")
    save(safetensors.torch.save(weights(1)), "a.safetensors")
    tare("convert", "a.pth", "a.safetensors", "--overwrite", status=1)
    assert_same(load("a.safetensors"), weights(1))


def test_memory_does_not_grow_with_a_transposed_tensor():
    huge = torch.arange(10000 * 10000, dtype=torch.int32).reshape(10000, 10000).t()
    assert peak_megabytes("convert", save({"w": huge})) < 150 < huge.nbytes >> 20
    assert torch.equal(load("in.safetensors")["w"], huge)


def test_common_jobs_do_not_load_libtorch():
    common = [peak_megabytes("convert", save(weights()), "--precision", to) for to in ("keep", "bf16", "fp8-e5m2")]
    doubles = save({"w": torch.ones(2, dtype=torch.float64)}, "doubles.pth")
    assert max(common) < 80 < peak_megabytes("convert", doubles, "--precision", "bf16")


@linux_only
def test_cast_that_fits_reads_its_input_once():
    size = save({"w": torch.ones(5000, 5000)}).stat().st_size
    child = subprocess.Popen([TARE, "convert", "in.pth", "--precision", "fp16"])
    os.waitid(os.P_PID, child.pid, os.WEXITED | os.WNOWAIT)
    bytes_read = int(Path(f"/proc/{child.pid}/io").read_text().split()[1])
    assert child.wait() == 0
    assert 1.5 * size <= bytes_read < 1.55 * size  # the input, and the output of half its size


@pytest.mark.parametrize("to", ["safetensors", "pth"])
def test_same_input_and_recipe_give_the_same_bytes(to):
    state = weights() | {"large": torch.randn(1500, 1500), "nan": torch.tensor([torch.nan])}
    converted(save(state, "first.pth"), "--precision", "bf16", to=to)
    tare("convert", save(state, "second.ckpt"), "--precision", "bf16", "-o", f"other.{to}", "--jobs", "1")
    assert sha256(f"out.{to}") == sha256(f"other.{to}")


def test_no_library_is_loaded_from_the_current_folder():
    for name in ("libQt6Core.so.6", "libstdc++.so.6", "libtare-torch.so", "libtorch_cpu.so", "torch_cpu.dll"):
        save(b"no library, so that loading it would fail", name)
    tare("convert", save({"w": torch.ones(2, dtype=torch.float64)}), "--precision", "fp16")


@linux_only
def test_libtorch_leaves_no_file_behind():
    source = save({"w": torch.ones(300, 300, dtype=torch.float64)})
    with subprocess.Popen([TARE, "convert", source, "--precision", "fp16"]) as child:
        assert child.wait() == 0
    assert [path for folder in ("/dev/shm", "/tmp") for path in Path(folder).glob(f"__KMP*_{child.pid}_*")] == []
