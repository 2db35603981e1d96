"""Copies every library but the C library, and cuts their ties to the environment that they come from."""

import os
import re
import shutil
from pathlib import Path

from bundle.common import Bundle, BundleError, run

# None for OpenGL: the window does not use it, and it would load the system's drivers beside these libraries.
QT_PLUGINS = [
    "platforms/libqxcb.so",
    "platforms/libqwayland.so",
    "platforms/libqoffscreen.so",
    "wayland-shell-integration/libxdg-shell.so",
    "wayland-decoration-client/libbradient.so",
    "platforminputcontexts/libcomposeplatforminputcontextplugin.so",
    "platforminputcontexts/libibusplatforminputcontextplugin.so",
    "platformthemes/libqxdgdesktopportal.so",
    "iconengines/libqsvgicon.so",
    "imageformats/libqsvg.so",
]
SPARE_FONT = "DejaVuSans.ttf"
# The C library, and NVIDIA's driver.
FROM_THE_SYSTEM = re.compile(r"(libc|libm|libmvec|libdl|librt|libpthread|libresolv|libutil|libcuda|libnvidia-ml)\.so")
# What a library loads without naming it to the linker.
LOADED_LATER = {"libmkl_rt.": ["libmkl_core.so.*", "libmkl_intel_*.so.*"], "libmkl_core.": ["libmkl_*def.so.*"]}


def needed_by(binary: Path, prefixes: list[Path]) -> dict[str, Path]:
    """By the name that the loader asks for."""
    environment = {"PATH": os.environ["PATH"], "LD_LIBRARY_PATH": ":".join(str(p / "lib") for p in prefixes)}
    needed = {}
    for name, place in re.findall(
        r"(?m)^\t([^/\s]+) => (.+?)(?: \(0x\w+\))?$", run("ldd", binary, environment=environment)
    ):
        if FROM_THE_SYSTEM.match(name):
            continue
        source = Path(place).resolve()
        if not any(source.is_relative_to(prefix.resolve()) for prefix in prefixes) or not source.is_file():
            raise BundleError(f"{binary.name} needs {name} ({place}), which is not in the environment. Add it there.")
        needed[name] = source
    return needed


def libraries_for(binaries: list[Path], prefixes: list[Path]) -> dict[str, Path]:
    libraries: dict[str, Path] = {}
    for binary in binaries:
        libraries = needed_by(binary, prefixes) | libraries
    for start, patterns in LOADED_LATER.items():
        for folder in {source.parent for name, source in libraries.items() if name.startswith(start)}:
            libraries |= {path.name: path.resolve() for pattern in patterns for path in folder.glob(pattern)}
    return libraries


def point_at_system(binary: Path, prefixes: list[Path]) -> None:
    """Conda writes its folder into a library wherever that looks for data: PREFIX/etc/fonts, PREFIX/share/X11/xkb.

    These become /etc/fonts and /usr/share/X11/xkb, with slashes in front to keep their length.
    """
    content = original = binary.read_bytes()
    for prefix in (os.fsencode(spelling) for path in prefixes for spelling in (path, path.resolve())):
        for top in (b"/etc", b"/var"):
            content = content.replace(prefix + top, top.rjust(len(prefix + top), b"/"))
        content = content.replace(prefix, b"/usr".rjust(len(prefix), b"/"))
    if content != original:
        binary.write_bytes(content)


def copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    target.unlink(missing_ok=True)
    shutil.copyfile(source, target)
    target.chmod(0o644)


def fill(bundle: Bundle) -> list[Path]:
    """Returns the files that it took."""
    folder = bundle.root / "lib/tare"
    own = [*sorted((bundle.root / "bin").glob("tare*")), *sorted(folder.glob("libtare-*.so"))]
    for path in folder.iterdir():  # of an earlier install, which would hide the environment's
        if path not in own:
            shutil.rmtree(path) if path.is_dir() else path.unlink()
    copies = {bundle.qt / "lib/qt6/plugins" / name: folder / "qt6/plugins" / name for name in QT_PLUGINS}
    for name, source in libraries_for([*own, *copies], bundle.prefixes).items():
        if source in copies:  # BLAS and LAPACK are one file
            (folder / name).symlink_to(copies[source].name)
        else:
            copies[source] = folder / name
    for source, target in copies.items():
        copy(source, target)
    for binary in [*own, *copies.values()]:
        if not is_proprietary(binary):
            run("strip", "--strip-unneeded", binary)
            point_at_system(binary, bundle.prefixes)
    copy(bundle.qt / "fonts" / SPARE_FONT, folder / "fonts" / SPARE_FONT)
    return [*copies, bundle.qt / "fonts" / SPARE_FONT]


def is_proprietary(library: Path) -> bool:
    """NVIDIA and Intel allow passing theirs on only unchanged."""
    return re.match(r"lib(mkl|nv|cu(?!rl|ps))", library.name) is not None
