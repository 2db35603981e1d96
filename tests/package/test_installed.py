"""What `cmake --install` puts together, which is what every package holds."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest
import torch

from support.judge import ROOT, assert_same, cast, load, save

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="is about the Linux packages")
pytestmark = pytest.mark.xdist_group("installed")  # so that it is installed once

C_LIBRARY = re.compile(r"/(ld-linux[\w-]*|libc|libm|libdl|librt|libpthread|libresolv|libnss_\w+)\.so")


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    subprocess.run(["cmake", "--install", ROOT / "build", "--prefix", folder / "first"], check=True)
    yield (folder / "first").rename(folder / "moved to ä place")
    shutil.rmtree(folder)


def program(root, name):
    return root / ("Tare.app/Contents/MacOS" if sys.platform == "darwin" else "bin") / name


def bare():
    """Without the toolchain on the path, and without a display."""
    kept = {name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ}
    return kept | {"PATH": "", "HOME": os.getcwd(), "TARE_CONFIG_DIR": os.path.abspath("config")}


def output_of(*command, **environment):
    return subprocess.run(command, env=bare() | environment, capture_output=True, text=True, check=True)


def test_it_casts_through_its_own_libtorch(root):
    state = {"fc.weight": torch.randn(40, 30, dtype=torch.float64)}
    output_of(program(root, "tare"), "convert", save(state), "--precision", "bf16", "-o", "out.safetensors")
    assert_same(load("out.safetensors"), cast(state, torch.bfloat16))


def test_version_names_the_libraries(root):
    version = re.search(r"project\(Tare VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text())[1]
    assert output_of(program(root, "tare"), "--version").stdout.splitlines()[0] == f"tare {version}"
    answer = json.loads(output_of(program(root, "tare"), "--version", "--json").stdout)
    libraries = {library["name"]: library["version"] for library in answer["libraries"]}
    assert libraries["libtorch"] == re.match(r"\d+\.\d+\.\d+", torch.__version__)[0] + "+cpu"
    assert all(re.match(r"\d[\d.]+\d", version) for version in libraries.values())
    assert all(name in (ROOT / "NOTICE.md").read_text() for name in libraries)


def mapped_by_the_window(root, **environment):
    """Has it open a file. On Linux, returns the list of what it then has in memory."""
    where = {"QT_QPA_PLATFORM": "offscreen", **environment} if sys.platform == "linux" else {}
    with subprocess.Popen([program(root, "tare-gui"), save({"w": torch.ones(2)})], env=bare() | where) as window:
        try:
            deadline = time.monotonic() + 60
            while not Path("config/window.ini").exists():  # it notes the recent files there
                assert window.poll() is None and time.monotonic() < deadline
                time.sleep(0.05)
            return Path(f"/proc/{window.pid}/maps").read_text() if where else ""
        finally:
            window.kill()


def test_the_window_opens_a_file(root):
    libraries = re.findall(r"(?m) (/.*\.so[.\d]*)$", mapped_by_the_window(root))
    assert [path for path in libraries if not path.startswith(str(root)) and not C_LIBRARY.search(path)] == []


@on_linux
@pytest.mark.parametrize("folder", [f"{sys.prefix}/fonts", "/nowhere"], ids=["fonts", "no fonts"])
def test_the_spare_font_is_for_a_system_without_any(root, folder):
    fonts = save(f"<fontconfig><dir>{folder}</dir><cachedir>cache</cachedir></fontconfig>".encode(), "fonts.conf")
    mapped = mapped_by_the_window(root, FONTCONFIG_FILE=str(fonts.resolve()))
    assert (f"{root}/lib/tare/fonts/" in mapped) == (not Path(folder).exists())


def binaries_of(root):
    return [*(root / "bin").iterdir(), *(root / "lib").rglob("*.so*")]


@on_linux
def test_only_the_c_library_comes_from_outside(root):
    """Even where LD_LIBRARY_PATH leads to another Qt and libtorch, as in a training environment."""
    names = {path.name for path in binaries_of(root)}
    assert {"libqxcb.so", "libqwayland.so", "libqoffscreen.so", "libtare-torch.so"} <= names
    for binary in [*(root / "bin").iterdir(), root / "lib/tare/libtare-torch.so", *root.rglob("plugins/*/*.so")]:
        dynamic = output_of(shutil.which("readelf"), "--dynamic", binary).stdout
        assert all(folder.startswith("$ORIGIN") for folder in re.search(r"\(RPATH\).*\[(.*)\]", dynamic)[1].split(":"))
        listing = output_of(shutil.which("ldd"), binary, LD_LIBRARY_PATH=f"{sys.prefix}/lib").stdout
        places = re.findall(r"=> (.*)", listing)
        assert [path for path in places if not path.startswith(str(root)) and not C_LIBRARY.search(path)] == []


@on_linux
def test_no_file_points_at_the_checkout(root):
    traces = [os.fsencode(f"{path}/") for path in (ROOT, sys.prefix)]
    for path in root.rglob("*"):
        content = path.read_bytes() if path.is_file() and not path.is_symlink() else b""
        assert not any(trace in content for trace in traces), path
        assert path.stat().st_mode & 0o026 == 0o004, path  # readable by all, writable by none else


def test_licences_come_along(root):
    (folder,) = root.rglob("licences")
    rows = re.findall(r"(?m)^\| (\S+) \| \S+ \| .* \| http\S+ \|$", (folder / "README.md").read_text("utf-8"))
    assert sorted(rows) == sorted(path.name for path in folder.iterdir() if path.is_dir())
    assert {"qt6-main", "libtorch", "openssl", "libdeflate", "yaml-cpp", "nlohmann_json"} <= set(rows)
    assert all(any(path.is_file() for path in (folder / name).rglob("*")) for name in rows)
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in next(folder.glob("qt6-main/**/LGPL*")).read_text()
    assert "GNU GENERAL PUBLIC LICENSE" in (folder / "GPL-3.0.txt").read_text()
