"""How files go, and how a job stops."""

import os
import re
import shutil
import signal
import struct
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from support.judge import TARE, assert_same, cast, listing, load, save, tare
from support.makers import weights
from support.runs import EPOCHS, changed_by, make_run, trainer_folder, zero_folder

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="uses what only Linux has")
needs_strace = pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")


def new_account():
    return {"env": os.environ | {"HOME": str(Path("home").resolve()), "XDG_DATA_HOME": ""}}


@linux_only
def test_the_trash_takes_the_planned_file_behind_a_link():
    make_run("disk/runs", latest=None)
    make_run("runs", latest=None)
    Path("disk/experiment").mkdir()
    Path("home").mkdir()
    os.symlink("disk/experiment", "current")
    tare("prune", "current/../runs", "--yes", "--trash", **new_account())
    assert (listing("runs"), listing("disk/runs")) == (EPOCHS, EPOCHS[2:])
    assert listing("home/.local/share/Trash/files") == EPOCHS[:2]


@linux_only
def test_the_trash_takes_no_namesake_of_a_path_that_is_not_text():
    make_run("run/new", latest=None)
    os.rename("run/new", os.fsdecode(b"run/caf\xe9"))
    save(weights(), "run/caf\ufffd/epoch_1.pth")
    Path("home").mkdir()
    assert changed_by("--trash", status=1, **new_account()) == []


@needs_strace
def test_what_stays_is_flushed_before_anything_goes():
    trainer_folder(1)
    latest = trainer_folder(2)
    trace = ["strace", "-fy", "-o", "calls", "-e", "trace=fsync,unlink,unlinkat"]
    subprocess.run([*trace, TARE, "prune", "run", "--all", "--yes"], check=True, capture_output=True)
    before, _, _ = Path("calls").read_text().partition("unlink")
    assert {Path(name).name for name in re.findall("<(/.*?)>", before)} == {*listing(latest), latest.name, "run"}


@needs_strace
@pytest.mark.parametrize("make", [trainer_folder, zero_folder])
@pytest.mark.parametrize("removed", range(5))
def test_a_folder_that_a_kill_left_half_removed_is_finished(make, removed):
    older, latest = make(1), make(2)
    kill = ["strace", "-f", "-o", os.devnull, "-e", f"inject=unlink,unlinkat,rmdir:signal=KILL:when={removed + 1}"]
    subprocess.run([*kill, TARE, "prune", "run", "--all", "--yes"], check=False, capture_output=True)
    assert older.exists()
    tare("prune", "run", "--all", "--yes")
    assert os.listdir("run") == [latest.name]


@pytest.mark.parametrize(("stored", "flags"), [(torch.bfloat16, []), (torch.half, ["--dtype", "float32"])])
def test_slimming_casts_only_where_that_frees_bytes(stored, flags):
    make_run(state_dict=cast(weights(), stored))
    assert changed_by("--save-inf", *flags) == EPOCHS[:2]
    assert_same(load("run/epoch_1.pth")["state_dict"], cast(weights(), stored))


@linux_only
@pytest.mark.parametrize(
    "command", [["prune", "run", "--save-inf", "--yes"], ["convert", "in.pth", "-o", "run/epoch_1.pth", "--overwrite"]]
)
def test_a_file_that_is_written_again_keeps_its_access_list(command):
    make_run()
    path = Path("run/epoch_1.pth")
    save(weights())
    anyone = 2**32 - 1
    rows = [(1, 6, anyone), (2, 6, 1234), (4, 0, anyone), (16, 6, anyone), (32, 0, anyone)]
    access = struct.pack("<I", 2) + b"".join(struct.pack("<HHI", *row) for row in rows)
    try:
        os.setxattr(path, "system.posix_acl_access", access)
    except OSError:
        pytest.skip("this disk has no access lists")
    before = path.stat()
    tare(*command)
    assert path.stat().st_ino != before.st_ino
    assert (os.getxattr(path, "system.posix_acl_access"), path.stat().st_mode) == (access, before.st_mode)


@linux_only
def test_ctrl_c_at_the_question_ends_tare_by_the_signal():
    make_run()
    with subprocess.Popen([TARE, "prune", "run"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == -signal.SIGINT
    assert len(listing()) == 4


@needs_strace
@pytest.mark.parametrize(("first_refused", "status"), [(1, 1), (2, 0)])
def test_a_thread_that_cannot_start(first_refused, status):
    """Without its first there is an error. Without helpers, the job is only slower."""
    save({"w": torch.ones(1 << 20)})
    refuse = ["strace", "-f", "-o", os.devnull, "-e", f"inject=clone,clone3:error=EAGAIN:when={first_refused}+"]
    result = subprocess.run(
        [*refuse, TARE, "convert", "in.pth"], capture_output=True, text=True, timeout=60, check=False
    )
    assert (result.returncode, "another thread" in result.stderr) == (status, status == 1)
    assert listing() == ["in.pth", "in.safetensors"][: 2 - status]


@linux_only
@pytest.mark.parametrize("megabytes", range(500, 1400, 100))
def test_too_little_memory_for_libtorch_is_an_ordinary_error(megabytes):
    save(weights() | {"3.weight": torch.ones(4, 4, dtype=torch.float64)})
    command = [
        "prlimit",
        f"--as={megabytes << 20}",
        TARE,
        "convert",
        "in.pth",
        "--precision",
        "fp8-e4m3",
        "-o",
        "out.sft",
    ]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60, check=False)
    if result.returncode == 0:
        assert load("out.sft")["3.weight"].dtype == torch.float8_e4m3fn
    else:
        assert (result.returncode, "out of memory" in result.stderr, listing()) == (1, True, ["in.pth"])
