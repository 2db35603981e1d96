import contextlib
import json
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest
import safetensors.torch
import torch

from support.judge import TARE, assert_same, cast, converted, listing, load, save, tare, with_slashes
from support.makers import save_shards, saved, weights
from support.runs import diverged, make_run

QUIET = 3  # seconds after which a file that is left alone has been looked at


@contextlib.contextmanager
def watching(*flags):
    """Gives a function that waits for the next job. No other job may happen."""
    with subprocess.Popen([TARE, "convert", "run", "--watch", "--json", *flags], stdout=subprocess.PIPE) as process:
        deadline = threading.Timer(120, process.kill)
        deadline.start()
        try:
            yield lambda: json.loads(with_slashes(process.stdout.readline().decode(), is_json=True))["jobs"][0]
            time.sleep(QUIET)
        finally:
            deadline.cancel()
            process.terminate()
        assert (process.stdout.read(), process.wait()) == (b"", 1 if os.name == "nt" else -signal.SIGTERM)


def test_each_checkpoint_once_it_is_complete():
    save(weights(0), "run/a.pth")
    data = saved(weights(1))
    save(data[:2000], "run/deep/b.pth")
    save(b"loss 0.5", "run/train.log")
    with watching() as next_job:
        assert next_job()["input"] == "run/a.pth"
        save(data, "run/deep/b.pth")
        assert next_job()["status"] == "done"
        assert_same(load("run/deep/b.safetensors"), weights(1))
        save(weights(2), "run/a.pth")  # as a trainer rewrites last.ckpt
        assert next_job()["status"] == "done"
        assert_same(load("run/a.safetensors"), weights(2))
    assert len(listing()) == 5


def test_neither_its_own_outputs_nor_a_stranger_is_touched():
    save(weights(0), "run/a.pth")
    save(weights(1), "run/out/earlier.pth")
    with watching("--format", "torch", "--precision", "fp16", "--out-dir", "run/out") as next_job:
        assert next_job()["status"] == "done"
        assert_same(load("run/out/a-fp16.pth"), cast(weights(0), torch.float16))
        save(b"mine", "run/out/b-fp16.pth")
        save(weights(1), "run/b.pth")
        assert next_job()["error"]["code"] == "exists"
    assert Path("run/out/b-fp16.pth").read_bytes() == b"mine"


def test_its_own_shards_are_replaced():
    save(weights(0), "run/last.pth")
    with watching("--max-shard-size", "500") as next_job:
        assert next_job()["status"] == "done"
        save(weights(1), "run/last.pth")
        assert next_job()["status"] == "done"
    assert_same(converted(Path("run/last.safetensors.index.json")), weights(1))


def test_takes_only_folders():
    assert "folders" in tare("convert", save(weights()), "--watch", status=2).stderr


def test_a_sound_output_outlives_what_becomes_of_its_input():
    state = {"a.weight": torch.randn(64, 64)}
    cut = safetensors.torch.save(state)[:-9000] + bytes(9000)
    spoiled = {"nan.pth": diverged(), "half.pth": cast(weights(1), torch.half), "zeros.sft": cut}
    make_run(latest=None, names=["epoch_1.pth", "epoch_2.pth"])
    for name in spoiled:
        save(safetensors.torch.save(state) if name == "zeros.sft" else weights(), f"run/{name}")
    with watching("--out-dir", "out") as next_job:
        assert [next_job()["status"] for _ in range(5)] == ["done"] * 5
        before = {name: Path("out", name).read_bytes() for name in listing("out")}
        tare("prune", "run", "--save-inf", "--yes")
        for name, value in spoiled.items():
            save(value, f"run/{name}")
        assert sorted(next_job()["status"] for _ in range(4)) == ["failed"] * 3 + ["skipped"]
    assert {name: Path("out", name).read_bytes() for name in listing("out")} == before


@pytest.mark.usefixtures("has_labels")
def test_no_stale_output_is_passed_over():
    for name in ("a", "b", "c"):
        save(weights(), f"run/{name}.pth")
    with watching("--out-dir", "out") as next_job:
        assert [next_job()["status"] for _ in range(3)] == ["done"] * 3
    tare("convert", "run/c.pth", "--out-dir", "out", "--overwrite")  # somebody's snapshot
    for name in ("b", "c"):
        save(weights(1), f"run/{name}.pth")
    with watching("--out-dir", "out") as next_job:
        assert [next_job()["status"] for _ in range(3)] == ["skipped", "done", "failed"]
    assert_same(load("out/b.safetensors"), weights(1))
    assert_same(load("out/c.safetensors"), weights())


def test_it_waits_for_the_index_and_follows_a_hard_link():
    index = save_shards(weights(), "run/sharded")
    index.rename("aside")
    save(weights(), "run/last.pth")
    with watching("--out-dir", "out") as next_job:
        assert next_job()["input"] == "run/last.pth"
        os.rename("aside", index)
        os.remove("run/last.pth")
        os.link(save(weights(1), "run/checkpoint-1.pth"), "run/last.pth")
        assert [next_job()["status"] for _ in range(3)] == ["done"] * 3
    assert listing("out") == ["checkpoint-1.safetensors", "last.safetensors", "sharded/model.safetensors"]
    assert_same(load("out/last.safetensors"), weights(1))


@pytest.mark.skipif(sys.platform != "linux", reason="counts bytes in /proc")
def test_a_line_in_a_log_opens_no_checkpoint():
    for epoch in range(20):
        save({f"l{at}.weight": torch.ones(1) for at in range(300)}, f"run/epoch_{epoch}.pth")
    tare("convert", "run")
    with subprocess.Popen([TARE, "convert", "run", "--watch"], stdout=subprocess.DEVNULL) as process:

        def read_after_a_while():
            time.sleep(2 * QUIET)
            return int(Path(f"/proc/{process.pid}/io").read_text().split()[1])

        try:
            before = read_after_a_while()
            while (now := read_after_a_while()) != before:
                before = now
            save(b"\x1b[32mstep 1\x1b[0m\r 10%|\xe2\x96\x88| loss 0.5\n", "run/train.log")
            assert read_after_a_while() - before < Path("run/epoch_0.pth").stat().st_size
        finally:
            process.terminate()
