"""Fuzzes each parser: run.py BUILD_FOLDER [SECONDS] [PARSER...]. Findings land in BUILD_FOLDER/findings."""

import os
import subprocess
import sys
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from fuzz.seeds import SEEDS


def fuzz(build, parser, seconds):
    corpus = build / "corpus" / parser
    corpus.mkdir(parents=True, exist_ok=True)
    log = build / f"{parser}.log"
    command = [
        build / "bin" / "tare-fuzz",
        corpus,
        f"-max_total_time={seconds}",
        f"-max_len={max(32768, *(seed.stat().st_size for seed in corpus.glob('seed-*')))}",
        "-timeout=25",
        "-rss_limit_mb=4096",
        f"-artifact_prefix={build}/findings/{parser}-",
    ]
    with log.open("w") as output:
        status = subprocess.run(command, stderr=output, env=os.environ | {"TARE_FUZZ_PARSER": parser}, check=False)
    lines = log.read_text(errors="replace").splitlines()
    print(f"{parser}: {lines[-1]}" if status.returncode == 0 else f"{parser}: FAILED, see {log}", flush=True)
    return status.returncode == 0


def main():
    warnings.simplefilter("ignore")
    build = Path(sys.argv[1])
    seconds = int(sys.argv[2]) if len(sys.argv) > 2 else 600
    parsers = sys.argv[3:] or list(SEEDS)
    (build / "findings").mkdir(exist_ok=True)
    for parser in parsers:
        (build / "corpus" / parser).mkdir(parents=True, exist_ok=True)
        for index, seed in enumerate(SEEDS[parser]()):
            (build / "corpus" / parser / f"seed-{index}").write_bytes(seed)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        clean = list(pool.map(lambda parser: fuzz(build, parser, seconds), parsers))
    sys.exit(0 if all(clean) else 1)


if __name__ == "__main__":
    main()
