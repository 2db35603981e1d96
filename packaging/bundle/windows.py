"""windeployqt brings Qt; the other DLLs are found through the import tables."""

import os
import shlex
import shutil
from pathlib import Path

from bundle.common import Bundle, BundleError, files_in, run

# Conda has these too, but Windows 10 always uses its own.
FROM_THE_SYSTEM = ("api-ms-", "ext-ms-", "ucrtbase.")
# What a DLL loads without importing it.
LOADED_LATER = {
    "mkl_": ["mkl_core.*", "mkl_intel_thread.*", "mkl_def.*", "mkl_avx2.*", "mkl_avx512.*", "mkl_vml_def.*"],
    "libiomp5md.": ["libomp.dll"],
}


def imports_of(binary: Path) -> list[str]:
    import pefile  # only the Windows environment has it

    with pefile.PE(str(binary), fast_load=True) as image:
        kinds = ["IMPORT", "DELAY_IMPORT"]
        image.parse_data_directories(
            [pefile.DIRECTORY_ENTRY[f"IMAGE_DIRECTORY_ENTRY_{kind}"] for kind in kinds], import_dllnames_only=True
        )
        return [entry.dll.decode().lower() for kind in kinds for entry in getattr(image, f"DIRECTORY_ENTRY_{kind}", [])]


def deploy_qt(bundle: Bundle) -> None:
    programs = bundle.root / "bin"
    run(
        bundle.qt / "bin/windeployqt6.exe",
        *("--qtpaths", bundle.qt / "bin/qtpaths6.exe", "--plugindir", programs / "plugins"),
        *("--skip-plugin-types", "generic,networkinformation,tls,styles,iconengines"),
        *("--exclude-plugins", "qicns,qico,qsvg,qtga,qtiff,qwbmp"),  # the rest are for the previews in the library
        *("--no-translations", "--no-compiler-runtime", "--no-opengl-sw", "--no-system-d3d-compiler"),
        "--no-system-dxc-compiler",
        programs / "tare-gui.exe",
    )
    if not (programs / "plugins/platforms/qwindows.dll").is_file():
        raise BundleError("windeployqt did not bring qwindows.dll, so no window would open. Check Qt's installation.")


def add_imports(bundle: Bundle, available: dict[str, Path]) -> None:
    """What is not available is Windows' own."""
    programs = bundle.root / "bin"
    waiting = [path for path in files_in(programs) if path.suffix in (".exe", ".dll")]
    while waiting:
        binary = waiting.pop()
        names = imports_of(binary)
        for start, patterns in LOADED_LATER.items():
            if binary.name.startswith(start):
                names += [name for name in available if any(Path(name).match(pattern) for pattern in patterns)]
        for name in names:
            if name in available and not (programs / available[name].name).exists():
                waiting.append(Path(shutil.copy(available[name], programs)))


def fill(bundle: Bundle) -> list[Path]:
    """Returns the files that it took."""
    available = {
        path.name.lower(): path
        for prefix in reversed(bundle.prefixes)
        for path in (prefix / "bin").glob("*.dll")
        if not path.name.lower().startswith(FROM_THE_SYSTEM)
    }
    programs = bundle.root / "bin"
    sign([*programs.glob("tare*.exe"), *programs.glob("libtare-*.dll")])
    deploy_qt(bundle)
    add_imports(bundle, available)
    return [available[path.name.lower()] for path in programs.iterdir() if path.name.lower() in available]


def sign(files: list[Path]) -> None:
    if arguments := os.environ.get("TARE_SIGNTOOL_ARGUMENTS"):
        words = [word.strip('"') for word in shlex.split(arguments, posix=False)]
        run("signtool", "sign", "/fd", "SHA256", *words, *files)
