"""Shows that cost is linear in the number of tensors: scaling.py [TARE]. Compares 10,000 with 100,000."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COUNTS = (10_000, 100_000)
RUNS = 3
# In a process of its own: a child's peak memory starts from its parent's.
MAKE = """
import sys, torch, safetensors.torch
state = {f"layers.{at}.weight": torch.ones(4, 4) for at in range(int(sys.argv[2]))}
(safetensors.torch.save_file if sys.argv[1].endswith("safetensors") else torch.save)(state, sys.argv[1])
"""
JOBS = {
    "inspect --json": ("pth", ["inspect", "--json"]),
    "zip to fp16 safetensors": ("pth", ["convert", "--precision", "fp16", "--overwrite", "-o", "out.safetensors"]),
    "zip to torch": ("pth", ["convert", "--overwrite", "-o", "out.pth"]),
    "safetensors to torch": ("safetensors", ["convert", "--overwrite", "-o", "out.pth"]),
}


def measure(command: list[str], folder: str) -> tuple[float, float]:
    """Seconds and peak megabytes."""
    start = time.perf_counter()
    child = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(child.pid, 0)
    if status != 0:
        sys.exit(f"{command} failed")
    return time.perf_counter() - start, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)


def main() -> None:
    tare = Path(sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parents[2] / "build/bin/tare").resolve()
    with tempfile.TemporaryDirectory() as folder:
        for count in COUNTS:
            for extension in ("pth", "safetensors"):
                subprocess.run([sys.executable, "-c", MAKE, f"{count}.{extension}", str(count)], cwd=folder, check=True)
        for name, (extension, words) in JOBS.items():
            runs = [[measure([str(tare), *words, f"{n}.{extension}"], folder) for n in COUNTS] for _ in range(RUNS)]
            few, many = (statistics.median(run[size][0] for run in runs) for size in (0, 1))
            peak = max(run[1][1] for run in runs)
            print(f"{name:26}{few:6.2f} s {many:6.2f} s {many / few:5.1f} times {peak:5.0f} MB")


if __name__ == "__main__":
    main()
