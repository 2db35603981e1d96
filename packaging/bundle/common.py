"""What the three systems share."""

import subprocess
from dataclasses import dataclass
from pathlib import Path


class BundleError(Exception):
    """Says what is wrong and what to do."""


@dataclass(frozen=True)
class Bundle:
    root: Path
    """Where CMake has installed Tare's own files."""
    qt: Path
    """Qt's prefix: the environment, or on Windows its Library folder."""
    prefixes: list[Path]
    """Where libraries come from; that of a separate libtorch is first."""


def run(*command: str | Path, environment: dict[str, str] | None = None) -> str:
    """Returns its output. An error leaves the arguments out, since they may hold a password."""
    try:
        result = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    except FileNotFoundError:
        raise BundleError(f"{command[0]} was not found. docs/packaging.md lists what is needed.") from None
    if result.returncode != 0:
        raise BundleError(f"{Path(command[0]).name} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
