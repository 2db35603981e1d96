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
    "imageformats/libqjpeg.so",  # for the previews in the library
    "imageformats/libqwebp.so",
    "imageformats/libqgif.so",
]
SPARE_FONT = "DejaVuSans.ttf"
# The C library, and NVIDIA's driver.
FROM_THE_SYSTEM = re.compile(r"(ld-linux.*|lib(c|m|mvec|dl|rt|pthread|resolv|util|cuda|nvidia-ml))\.so")
# What a library loads without naming it to the linker.
LOADED_LATER = {
    "libmkl_rt.": ["libmkl_core.so.*", "libmkl_intel_*.so.*"],
    "libmkl_core.": ["libmkl_*def.so.*", "libmkl_avx2.so.*", "libmkl_avx512.so.*"],
}


def libraries_for(binaries: list[Path], prefixes: list[Path]) -> dict[str, Path]:
    """By the name that the loader asks for. ldd would name only one of those that lead to one file."""
    libraries: dict[str, Path] = {}
    waiting = list(binaries)
    while waiting:
        binary = waiting.pop()
        names = re.findall(r"\(NEEDED\) .*\[(.+)\]", run("readelf", "--dynamic", binary))
        for start, patterns in LOADED_LATER.items():
            if binary.name.startswith(start):
                names += [path.name for pattern in patterns for path in binary.parent.glob(pattern)]
        for name in names:
            if name in libraries or FROM_THE_SYSTEM.match(name):
                continue
            places = [prefix / "lib" / name for prefix in prefixes if (prefix / "lib" / name).exists()]
            if not places:
                raise BundleError(f"{binary.name} needs {name}, which is not in the environment. Add it there.")
            libraries[name] = places[0].resolve()
            waiting.append(libraries[name])
    return libraries


def point_at_system(binary: Path, prefixes: list[Path]) -> None:
    """Conda writes its folder into a library wherever that looks for data: PREFIX/etc/fonts, PREFIX/share/X11/xkb.

    These become /etc/fonts and /usr/share/X11/xkb, with slashes in front to keep their length. From Tare's own run
    path, the folder is cut off.
    """
    content = original = binary.read_bytes()
    spellings = [os.fsencode(spelling) for path in prefixes for spelling in (path, path.resolve())]
    end_of_run_path = rb"(?::(?:%b)/lib)+(?=\0)" % b"|".join(map(re.escape, spellings))
    content = re.sub(end_of_run_path, lambda found: bytes(len(found[0])), content)
    for prefix in spellings:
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
    for path in folder.iterdir():  # of an earlier install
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
