"""The benchmark still runs. No test judges a time."""

import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

from support.judge import ROOT, TARE, listing, skip_on_windows


def test_a_small_race():
    skip_on_windows("the benchmark needs wait4")
    peer = f"'{TARE}' convert {{input}} -o {{output}}"
    flags = ["--scale", "0.002", "--rounds", "1", "--dir", "d", "--json", "laps.json", "--chart", "chart.svg"]
    bench = [sys.executable, ROOT / "tests/bench/bench.py", "fp16", "--tare", TARE, "--peer", "<uncast>", peer]
    subprocess.run([*bench, *flags], check=True)
    written = {who: laps[0]["bytes_written"] for who, laps in json.loads(Path("laps.json").read_text())["fp16"].items()}
    assert written["plain copy"] == written["Tare"] > 4e6
    assert round(written["<uncast>"] / written["PyTorch"]) == 2
    assert "<uncast>" in "".join(ElementTree.parse("chart.svg").getroot().itertext())
    assert listing() == ["chart.svg", "laps.json"]
