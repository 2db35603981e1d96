"""Finds the conda package of each bundled file, and passes on its licence."""

import json
import re
import shutil
from dataclasses import dataclass
from pathlib import Path

from bundle.common import BundleError, files_in

# Tare uses only their headers, so no file of theirs need be bundled.
COMPILED_IN = ["libabseil", "nlohmann_json", "xsimd"]
# Packages that leave their licence's text to another.
TEXT_IS_IN = {"libfreetype6": "freetype", "libgfortran5": "libgcc", "libstdcxx": "libgcc", "libgomp": "libgcc"}
# conda-forge calls it GPL-2.0-only. This is what its own COPYING says.
LICENCE_IS = {"quazip": "LGPL-2.1 with a static linking exception, and Zlib"}
# Qt's LGPL and the exception for GCC's libraries only add to the GPL, but come without it.
GPL = ("ccache", "GPL-3.0.txt")

INDEX_HEAD = """\
# The libraries in this package

They are conda-forge's builds, under the licences in the folders beside this file. The source of each is at its address
below, and the recipe that built it, with any patches, in its feedstock at github.com/conda-forge. You may replace any
of them with a build of your own.

This software is based in part on the work of the FreeType Team.

| Package | Version | Licence | Source |
|---|---|---|---|
"""


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    licence: str
    files: frozenset[Path]
    info: Path
    """In the package manager's cache."""

    def texts(self) -> dict[Path, Path]:
        """Its licence files, by the name that they get."""
        kept = {path.relative_to(self.info / "licenses"): path for path in files_in(self.info / "licenses")}
        return kept or {Path(path.name): path for path in self.files if "/share/licenses/" in path.as_posix()}

    def source(self) -> str:
        about = json.loads((self.info / "about.json").read_text("utf-8"))
        return str(about.get("dev_url") or about.get("home") or "")


def packages_in(prefix: Path) -> list[Package]:
    root = (prefix.parent if prefix.name == "Library" else prefix).resolve()
    records = [json.loads(path.read_text("utf-8")) for path in sorted(root.glob("conda-meta/*.json"))]
    return [
        Package(
            record["name"],
            record["version"],
            LICENCE_IS.get(record["name"], record.get("license", "")),
            frozenset(root / name for name in record["files"]),
            Path(record.get("extracted_package_dir") or record["link"]["source"]) / "info",
        )
        for record in records
    ]


def owner_of(file: Path, packages: list[Package]) -> Package:
    for package in packages:
        if file.resolve() in package.files:
            return package
    raise BundleError(f"{file} belongs to no conda package, so its licence is unknown. Turn TARE_BUNDLE off.")


def named(name: str, packages: list[Package]) -> Package:
    for package in packages:
        if package.name == name:
            return package
    raise BundleError(f"A licence is taken from the package {name}. Add that to the environment.")


def parts_of_qt(qt: Package) -> str:
    """Qt's libraries hold code of others, which only its bill of materials names."""
    notices = []
    for bill in sorted(path for path in qt.files if re.fullmatch(r"qt(base|svg)-[\d.]+\.spdx", path.name)):
        for entry in bill.read_text("utf-8").split("\nPackageName: ")[1:]:
            name = re.match(r"\w+_Attribution_(.+)", entry)
            licence = re.search(r"PackageLicenseConcluded: (.+)", entry)
            owners = re.search(r"PackageCopyrightText: <text>(.*?)</text>", entry, re.DOTALL)
            if name and licence and owners:
                notices.append(f"{name[1]} ({licence[1]})\n{owners[1]}\n")
    return "\n".join(["The licences are at https://doc.qt.io/qt-6/licenses-used-in-qt.html\n", *dict.fromkeys(notices)])


def write(files: list[Path], prefixes: list[Path], folder: Path) -> None:
    packages = [package for prefix in prefixes for package in packages_in(prefix)]
    bundled = {owner_of(file, packages) for file in files} | {named(name, packages) for name in COMPILED_IN}
    rows = []
    for package in sorted(bundled, key=lambda package: package.name):
        if not package.info.is_dir():
            raise BundleError(f"{package.info} is gone from the package cache. Delete the environment, and try again.")
        sibling = named(TEXT_IS_IN.get(package.name, package.name), packages)
        texts = package.texts() or sibling.texts()
        if not texts:
            raise BundleError(f"{package.name} has no licence text. Say in {__file__} which package has it.")
        for name, path in texts.items():
            (folder / package.name / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, folder / package.name / name)
        rows.append(
            f"| {package.name} | {package.version} | {package.licence} | {package.source() or sibling.source()} |\n"
        )
    shutil.copyfile(named(GPL[0], packages).texts()[Path(GPL[1])], folder / GPL[1])
    (folder / "qt6-main/third-party.txt").write_text(parts_of_qt(named("qt6-main", packages)), "utf-8")
    (folder / "README.md").write_text(INDEX_HEAD + "".join(rows), "utf-8")
