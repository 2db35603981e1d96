"""macdeployqt brings Qt and every other library; then the app is checked, signed and notarised."""

import json
import os
import re
from pathlib import Path

from bundle.common import Bundle, BundleError, files_in, run

FROM_THE_SYSTEM = ("/usr/lib/", "/System/")


def binaries_of(app: Path) -> list[Path]:
    """The innermost first, as codesign needs them."""
    return [path for folder in ("PlugIns", "Frameworks", "MacOS") for path in files_in(app / "Contents" / folder)]


def load_commands(binary: Path, kind: str) -> list[str]:
    """The paths in those of its load commands whose name matches `kind`."""
    return re.findall(rf"cmd {kind}\n +cmdsize \d+\n +(?:name|path) (.+) \(offset", run("otool", "-l", binary))


def cut_ties(binary: Path, frameworks: Path) -> None:
    for folder in load_commands(binary, "LC_RPATH"):
        if not folder.startswith("@"):
            run("install_name_tool", "-delete_rpath", folder, binary)
    for library in load_commands(binary, "LC_(?:LOAD|REEXPORT)_DYLIB"):
        is_bundled = library.startswith("@") and (frameworks / Path(library).name).exists()
        if not is_bundled and not library.startswith(FROM_THE_SYSTEM):
            raise BundleError(f"{binary.name} needs {library}, which macdeployqt left outside the app.")


def fill(bundle: Bundle) -> list[Path]:
    """Returns the files that it took."""
    app = bundle.root / "Tare.app"
    frameworks = app / "Contents/Frameworks"
    own = binaries_of(app)
    run(
        bundle.qt / "lib/qt6/bin/macdeployqt",
        app,
        *(f"-libpath={prefix / 'lib'}" for prefix in bundle.prefixes),
        *(f"-executable={path}" for path in own if path.name != "tare-gui"),
    )
    if not (app / "Contents/PlugIns/platforms/libqcocoa.dylib").is_file():
        raise BundleError("macdeployqt did not bring libqcocoa.dylib, so no window would open.")
    for binary in binaries_of(app):
        cut_ties(binary, frameworks)
    return [(bundle.qt / "lib" / path.name).resolve() for path in files_in(frameworks) if path not in own]


def sign_app(bundle: Bundle) -> None:
    """Apple Silicon runs nothing unsigned, so without an identity the signature is an anonymous one."""
    app = bundle.root / "Tare.app"
    identity = os.environ.get("TARE_SIGNING_IDENTITY")
    options = ["--sign", identity, "--options", "runtime", "--timestamp"] if identity else ["--sign", "-"]
    for path in [*(path for path in binaries_of(app) if path.name != "tare-gui"), app]:
        run("codesign", "--force", *options, path)
    run("codesign", "--verify", "--strict", "--deep", app)


def notarise(image: Path) -> None:
    if not (identity := os.environ.get("TARE_SIGNING_IDENTITY")):
        return
    run("codesign", "--force", "--timestamp", "--sign", identity, image)
    if not (profile := os.environ.get("TARE_NOTARY_PROFILE")):
        return
    submit = ["xcrun", "notarytool", "submit", "--keychain-profile", profile, "--wait", "--output-format", "json"]
    if keychain := os.environ.get("TARE_NOTARY_KEYCHAIN"):
        submit += ["--keychain", keychain]
    answer = json.loads(run(*submit, image))
    if answer["status"] != "Accepted":  # notarytool may exit with 0 all the same
        raise BundleError(f"Apple did not accept {image.name}. See why with: xcrun notarytool log {answer['id']}")
    run("xcrun", "stapler", "staple", image)
