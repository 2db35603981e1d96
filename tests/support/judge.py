"""Runs Tare, and lets PyTorch and safetensors judge what it does."""

import copy
import hashlib
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import safetensors.torch
import torch

ROOT = Path(__file__).parents[2]
TARE = Path(os.environ.get("TARE", ROOT / "build/bin" / ("tare.exe" if os.name == "nt" else "tare")))
SHARED = ROOT.parent / "shared"

needs_shared = pytest.mark.skipif(not (SHARED / "samples").is_dir(), reason="no shared/ folder beside the checkout")


def skip_on_windows(reason):
    if os.name == "nt":
        pytest.skip(f"not on Windows: {reason}")


def with_slashes(text, is_json):
    """Windows' paths as the tests spell them. Escapes of control characters stay."""
    return re.sub((r"\\\\" if is_json else r"\\") + r"(?!x[0-9a-fA-F]{2}|u[0-9a-fA-F{]{2})", "/", text)


def tare(*arguments, status=0, **options):
    command = [TARE, *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", check=False, **options)
    assert result.returncode == status, result.stdout[-2000:] + result.stderr[-2000:]
    if os.name == "nt":
        result.stdout = with_slashes(result.stdout, is_json="--json" in command)
        result.stderr = with_slashes(result.stderr, is_json=False)
    return result


def save(value, name="in.pth", **options):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    if isinstance(value, bytes):
        Path(name).write_bytes(value)
    else:
        torch.save(value, name, **options)
    return Path(name)


def load(path):
    """By content, and as strictly as each library can."""
    with open(path, "rb") as file:
        is_zip = file.read(2) == b"PK"
    if os.name == "nt":  # a file that stays mapped could not be replaced
        return torch.load(path, weights_only=True) if is_zip else copy.deepcopy(safetensors.torch.load_file(path))
    return torch.load(path, weights_only=True, mmap=True) if is_zip else safetensors.torch.load_file(path)


def converted(source, *flags, to="safetensors"):
    """What `tare convert` makes of a file, or of a value that is saved first."""
    path = source if isinstance(source, Path) else save(source)
    Path(f"out.{to}").unlink(missing_ok=True)
    tare("convert", path, "-o", f"out.{to}", *flags)
    return load(f"out.{to}")


def refusal(source, *flags, to="safetensors"):
    """The message of a conversion that must fail and write nothing."""
    path = source if isinstance(source, Path) else save(source)
    before = listing()
    message = tare("convert", path, "-o", f"refused.{to}", *flags, status=1).stderr
    assert listing() == before
    assert path.name in message
    return message


def inspected(path, *flags):
    return json.loads(tare("inspect", path, "--json", *flags).stdout)


def metadata_of(path):
    with safetensors.safe_open(path, "pt") as file:
        return file.metadata()


def job_of(*arguments):
    """The report of a conversion."""
    return json.loads(tare("convert", *arguments, "--json").stdout)["jobs"][0]


def listing(folder="."):
    return sorted(path.relative_to(folder).as_posix() for path in Path(folder).rglob("*") if not path.is_dir())


def raw(tensor):
    tensor = tensor.detach().resolve_conj().resolve_neg()
    if tensor.is_quantized:
        tensor = tensor.int_repr()
    if tensor.layout != torch.strided:
        tensor = tensor.to_dense()
    packed = torch.empty(tensor.shape, dtype=tensor.dtype).copy_(tensor)
    return packed.reshape(-1).view(torch.uint8).numpy().tobytes() if tensor.numel() else b""


def digest(tensor):
    return hashlib.sha256(raw(tensor)).hexdigest()


def sha256(path):
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def assert_same(actual, expected, ordered=False):
    """Equal names, dtypes, shapes and bits."""
    assert list(actual) == list(expected) if ordered else sorted(actual) == sorted(expected)
    for name, tensor in expected.items():
        assert (name, actual[name].dtype, actual[name].shape) == (name, tensor.dtype, tensor.shape)
        assert raw(actual[name]) == raw(tensor), name


def cast(state, dtype, but=()):
    return {
        name: value.to(dtype) if value.is_floating_point() and name not in but else value
        for name, value in state.items()
    }


def peak_megabytes(*arguments, status=0):
    """A child's peak starts from its parent's, so a small Python without PyTorch stands in between."""
    skip_on_windows("wait4 gives the peak")
    script = (
        "import os, subprocess as s, sys\n"
        "_, status, usage = os.wait4(s.Popen(sys.argv[1:], stdout=s.DEVNULL).pid, 0)\n"
        "print(os.waitstatus_to_exitcode(status), usage.ru_maxrss // (1 << (20 if sys.platform == 'darwin' else 10)))"
    )
    output = subprocess.check_output([sys.executable, "-S", "-c", script, TARE, *map(str, arguments)], timeout=120)
    code, peak = map(int, output.split())
    assert code == status
    return peak
