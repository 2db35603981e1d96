import argparse
import os
import sys
from pathlib import Path

from bundle import licences, linux, macos, windows
from bundle.common import Bundle, BundleError

FILLERS = {"linux": linux.fill, "macos": macos.fill, "windows": windows.fill}


def fill(options: argparse.Namespace) -> None:
    prefixes = [Path(prefix) for prefix in (options.torch, options.qt) if prefix]
    bundle = Bundle(options.root, Path(options.qt), prefixes)
    added = FILLERS[options.system](bundle)
    licences.write(added, prefixes, options.root / options.docs / "licences")
    if options.system == "macos":  # last, since it seals every file
        macos.sign_app(bundle)


def sign(options: argparse.Namespace) -> None:
    for package in options.packages:
        if package.suffix == ".exe":
            windows.sign([package])
        elif package.suffix == ".dmg":
            macos.notarise(package)


def main() -> None:
    parser = argparse.ArgumentParser(prog="bundle")
    steps = parser.add_subparsers(required=True)
    filling = steps.add_parser("fill", help="add the libraries and their licences")
    filling.add_argument("system", choices=FILLERS)
    filling.add_argument("root", type=Path)
    filling.add_argument("--docs", required=True, help="the folder of the manual, below the root")
    filling.add_argument("--qt", required=True, help="Qt's prefix")
    filling.add_argument("--torch", help="libtorch's prefix, if it is another")
    filling.set_defaults(step=fill)
    signing = steps.add_parser("sign", help="sign finished packages, if there are credentials")
    signing.add_argument("packages", nargs="+", type=Path)
    signing.set_defaults(step=sign)
    options = parser.parse_args()
    os.umask(0o022)
    try:
        options.step(options)
    except BundleError as error:
        sys.exit(f"bundle: {error}")


main()
