"""`./dev` on a machine without a package manager, against a mock of micromamba's release."""

import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.judge import ROOT, save

MOCK = b'#!/bin/sh\necho "$@" >> "$LOG"\nwhile [ "$1" != --prefix ]; do shift; done\nmkdir -p "$2/bin"\n'
MOCK_HASH = hashlib.sha256(MOCK).hexdigest()
TOOLS = "bash sh cat chmod cmp cp curl cut basename dirname mkdir mv rm sha256sum shasum uname"


def dev(checkout, expected_hash=MOCK_HASH, home="home"):
    """Runs `./dev exec` in a bare copy, with only basic tools on the path."""
    if sys.platform != "linux":
        pytest.skip("the bare tools are those of Linux")
    if not Path(checkout).exists():
        for name in ("dev", "environment.yml", "packaging/environment.sh"):
            save((ROOT / name).read_bytes(), f"{checkout}/{name}").chmod(0o755)
        for platform in ("linux-64", "linux-aarch64", "osx-64", "osx-arm64"):
            save(MOCK, f"release/micromamba-{platform}")
        Path("tools").mkdir()
        for tool in filter(shutil.which, TOOLS.split()):
            Path("tools", tool).symlink_to(shutil.which(tool))
    environment = {
        "PATH": os.path.abspath("tools"),
        "HOME": os.path.abspath(home),
        "TARE_SPARE_FOLDER": os.getcwd(),
        "LOG": os.path.abspath("log"),
        "TARE_MICROMAMBA_RELEASE": Path("release").resolve().as_uri(),
        "TARE_MICROMAMBA_SHA256": expected_hash,
    }
    command = [f"{checkout}/dev", "exec", "sh", "-c", 'echo "$CMAKE_PREFIX_PATH"']
    return subprocess.run(command, env=environment, capture_output=True, text=True, check=False)


@pytest.mark.parametrize("home", ["home", "my home"])
@pytest.mark.parametrize("checkout", ["tare", "with space"])
def test_micromamba_is_downloaded_and_installs_once(checkout, home):
    for _ in range(2):
        result = dev(checkout, home=home)
        assert result.returncode == 0, result.stderr
    assert Path(checkout, ".dev/micromamba").read_bytes() == MOCK
    (call,) = Path("log").read_text().splitlines()
    assert f"--prefix {result.stdout.strip()} " in call
    assert " " not in result.stdout


@pytest.mark.skipif(os.name == "nt", reason="there are no user ids")
def test_a_planted_folder_is_not_installed_into():
    Path("planted").mkdir()
    Path(f"tare-{os.geteuid()}").symlink_to("planted")
    result = dev("with space", home="my home")
    assert result.returncode == 1
    assert "XDG_CACHE_HOME" in result.stderr
    assert not Path("log").exists()


def test_download_with_a_wrong_hash_is_never_run():
    result = dev("tare", "0" * 64)
    assert result.returncode == 1
    assert "SHA-256" in result.stderr
    assert not Path("log").exists()
    assert not list(Path("tare/.dev").iterdir())


@pytest.mark.parametrize("system", ["macos", "windows"])
def test_every_system_has_the_same_libraries_and_versions(system):
    def versions(path):
        text = (ROOT / path).read_text().split("dependencies:")[1].split("# Lint")[0]
        return dict(re.findall(r"- ([\w-]+)=?([\d.]*)", text))

    linux, other = versions("environment.yml"), versions(f"packaging/{system}/environment.yml")
    del linux["cxx-compiler"], linux["quazip"]  # conda-forge has QuaZip for Linux alone
    assert linux and linux.items() <= other.items()
