import contextlib
import json
import os
import subprocess
import threading
import time
from pathlib import Path

import torch

from support.judge import TARE, assert_same, cast, converted, listing, load, save, tare, with_slashes
from support.makers import saved, weights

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
        assert (process.stdout.read(), process.wait()) == (b"", 1 if os.name == "nt" else 130)  # Windows can only kill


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
