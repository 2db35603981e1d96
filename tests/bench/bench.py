"""Races Tare against a plain copy, PyTorch and any other converter. docs/speed.md has the method."""

import argparse
import itertools
import json
import os
import resource
import shlex
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import asdict, dataclass
from pathlib import Path

from chart import draw
from workloads import WORKLOADS, Workload

HERE = Path(__file__).resolve().parent
COPY = "plain copy"
BEFORE = "Tare before"
BLOCK = 1 << 20
# The weights are a quarter of that file.
HASHING = """import hashlib, os, sys
with open(sys.argv[1], "rb", buffering=0) as file:
    digest, block = hashlib.sha256(), bytearray(1 << 20)
    for _ in range(os.path.getsize(sys.argv[1]) // 4 >> 20):
        file.readinto(block)
        digest.update(block)"""


@dataclass
class Lap:
    seconds: float
    peak_megabytes: float
    bytes_written: int


class Failure(Exception):
    pass


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


class Track:
    """A workload's two folders. Every lap starts from the same state of the disk and the page cache."""

    def __init__(self, workload: Workload, inputs: Path, outputs: Path) -> None:
        self.workload, self.inputs, self.outputs = workload, inputs, outputs

    def reset(self) -> None:
        shutil.rmtree(self.outputs, ignore_errors=True)
        if self.workload.is_in_place:
            shutil.copytree(self.inputs, self.outputs, symlinks=True)
        self.outputs.mkdir(exist_ok=True)
        os.sync()
        block = bytearray(BLOCK)
        for path in files_in(self.inputs):
            with path.open("rb", buffering=0) as file:
                if self.workload.is_cold and sys.platform == "linux":
                    os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
                while not self.workload.is_cold and file.readinto(block):
                    pass

    def run(self, command: list[str]) -> Lap:
        """A whole process, and the flush of what it wrote."""
        self.reset()
        before = {path: path.stat().st_ctime_ns for path in files_in(self.outputs)}
        watched = ["--log", str(self.outputs / "train.log")] if "--watch" in command else []
        measured = [sys.executable, "-S", str(HERE / "measure.py"), *watched, *command]
        with tempfile.TemporaryFile("w+", errors="replace") as log:
            child = subprocess.run(
                measured,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=log,
                preexec_fn=self.limit,
                check=False,
            )
            if child.returncode != 0:
                log.seek(0)
                raise Failure(f"{shlex.join(command)} failed:\n{log.read()[-2000:]}")
        seconds, peak = map(float, child.stdout.split())
        after = {path: path.stat() for path in files_in(self.outputs)}
        written = [] if watched else [path for path, now in after.items() if before.get(path) != now.st_ctime_ns]
        start = time.perf_counter()
        for path in written:
            with path.open("rb") as file:
                os.fsync(file.fileno())
        return Lap(seconds + time.perf_counter() - start, peak, sum(after[path].st_size for path in written))

    def limit(self) -> None:
        if self.workload.open_files:
            resource.setrlimit(resource.RLIMIT_NOFILE, (self.workload.open_files,) * 2)
        if self.workload.hides_sha:
            os.putenv("OPENSSL_ia32cap", ":~0x20000000")  # bit 29 of CPUID leaf 7

    def copy(self, size: int) -> Lap:
        """Only the reads and writes that the job cannot do without, on one thread, with a flush for each file."""
        self.reset()
        largest = max(path.stat().st_size for path in files_in(self.inputs))
        sources = [path for path in files_in(self.inputs) if path.stat().st_size > largest / 4]
        size = sum(path.stat().st_size for path in sources) if self.workload.copies_all else size
        block = memoryview(bytearray(BLOCK))
        start = time.perf_counter()
        for source in sources:
            target = self.outputs / f"{source.name}.copy"
            with source.open("rb", buffering=0) as reader, target.open("wb", buffering=0) as writer:
                for left in range(size // len(sources), 0, -BLOCK):
                    for _ in range(self.workload.reads):
                        if not reader.readinto(block[:left]):
                            reader.seek(0)  # subnets together are larger than their supernet
                    writer.write(block[:left])
                os.fsync(writer.fileno())
        for replaced in sources[: self.workload.replaces]:  # freeing a large file can take as long as writing one
            (self.outputs / replaced.name).unlink()
        return Lap(time.perf_counter() - start, 0, size)


def runs(track: Track, command: list[str]) -> bool:
    try:
        track.run(command)
    except Failure as failure:
        print(f"{BEFORE} cannot do the next job: {str(failure).splitlines()[1]}")
        return False
    return True


def commands_for(name: str, track: Track, options: argparse.Namespace) -> dict[str, list[str]]:
    def filled(words: str, **paths: object) -> list[str]:
        return [word.format(**paths) for word in shlex.split(words)]

    inputs, outputs = track.inputs, track.outputs
    ours = filled(track.workload.tare, inputs=inputs, outputs=outputs)
    commands = {"Tare": [str(options.tare), *ours]}
    if track.workload.rival is None:
        job = track.workload.baseline
        commands["PyTorch"] = [sys.executable, str(HERE / "baseline.py"), job, str(inputs), str(outputs)]
    else:
        label, words = track.workload.rival
        places = {"inputs": inputs, "outputs": outputs, "prepared": outputs.parent / "prepared.gguf"}
        if track.workload.prepare:
            subprocess.run([options.tare, *filled(track.workload.prepare, **places)], check=True)
        try:
            commands[label] = filled(words, cores=os.cpu_count(), python=sys.executable, **places, **dict(options.tool))
        except KeyError as tool:
            print(f"{name}: {label} is left out; give --tool {tool.args[0]} PATH.")
    if track.workload.hides_sha:
        commands["the hash alone"] = [sys.executable, "-c", HASHING, str(inputs / "model.ckpt")]
    if options.before and runs(track, [str(options.before), *ours]):
        commands[BEFORE] = [str(options.before), *ours]
    for label, words in options.peer if name == "fp16" else []:
        commands[label] = filled(words, input=inputs / "model.ckpt", output=outputs / "model.safetensors")
    return commands


def race(name: str, track: Track, options: argparse.Namespace) -> dict[str, list[Lap]]:
    commands = commands_for(name, track, options)
    contestants = [*commands, *([COPY] if track.workload.reads else [])]
    laps: dict[str, list[Lap]] = {who: [] for who in contestants}
    for number in range(options.rounds):
        # Each round starts with another, so that none always follows the same one.
        first = number % len(contestants)
        for who in contestants[first:] + contestants[:first]:
            laps[who].append(track.copy(laps["Tare"][0].bytes_written) if who == COPY else track.run(commands[who]))
    rival = track.workload.rival[0] if track.workload.rival else "PyTorch"
    ours, theirs = (laps.get(who, laps["Tare"])[0].bytes_written for who in ("Tare", rival))
    # Where the tensors are tiny, a file is mostly an index, which each program spells in its own way.
    if abs(ours - theirs) > theirs / (100 if track.workload.reads else 10):
        sys.exit(f"{name}: Tare wrote {ours} bytes and {rival} {theirs}, so they did not do the same job.")
    return laps


def median_seconds(laps: list[Lap]) -> float:
    return statistics.median(lap.seconds for lap in laps)


def show(name: str, track: Track, results: dict[str, list[Lap]]) -> None:
    size = sum(path.stat().st_size for path in files_in(track.inputs))
    print(f"{name}: {track.workload.title} ({size / 1e9:.2f} GB)")
    for who, laps in results.items():
        times = [lap.seconds for lap in laps]
        line = f"  {who:22}{median_seconds(laps):8.3f} s ({min(times):6.2f} to {max(times):6.2f})"
        if who != COPY:
            line += f"{max(lap.peak_megabytes for lap in laps):7.0f} MB"
            line += f"{median_seconds(laps) / median_seconds(results[COPY]):6.2f} x copy" if COPY in results else ""
        print(line, flush=True)


def make_input(name: str, folder: Path, scale: float) -> Path:
    path = folder / f"{name}-{scale}"
    if not path.exists():
        with tempfile.TemporaryDirectory(dir=folder) as unfinished:
            subprocess.run([sys.executable, HERE / "inputs.py", name, unfinished, str(scale)], check=True)
            os.rename(unfinished, path)
    return path


def race_all(folder: Path, options: argparse.Namespace) -> dict[str, dict[str, list[Lap]]]:
    results = {}
    for source, names in itertools.groupby(options.workloads or WORKLOADS, lambda name: WORKLOADS[name].input):
        inputs = make_input(source, folder, options.scale)
        for name in names:
            with tempfile.TemporaryDirectory(dir=folder) as outputs:
                track = Track(WORKLOADS[name], inputs, Path(outputs))
                results[name] = race(name, track, options)
                show(name, track, results[name])
            (folder / "prepared.gguf").unlink(missing_ok=True)
        if not options.keep:
            shutil.rmtree(inputs)
    return results


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    add = parser.add_argument
    add("workloads", nargs="*", metavar="WORKLOAD", help=f"{', '.join(WORKLOADS)} (all)")
    add("--dir", type=Path, default=HERE.parents[1] / "build-bench", help="on the disk to measure; needs 20 GB")
    add("--keep", action="store_true", help="leave the inputs there for the next run")
    add("--scale", type=float, default=1.0, help="of the inputs' size (1)")
    add("--rounds", type=int, default=5, help="(5)")
    add("--tare", type=Path, default=HERE.parents[1] / "build/bin/tare")
    peer = "another converter for fp16, with {input} and {output} in its command"
    add("--peer", nargs=2, action="append", default=[], metavar=("NAME", "COMMAND"), help=peer)
    tool = "where a rival is: deepspeed is a Python that has DeepSpeed"
    add("--tool", nargs=2, action="append", default=[], metavar=("NAME", "PATH"), help=tool)
    add("--before", type=Path, help="an earlier build of Tare to race too")
    add("--json", type=Path, help="save every lap")
    add("--chart", type=Path, help="save an SVG of the times against the copy's")
    options = parser.parse_args()
    if unknown := set(options.workloads) - set(WORKLOADS):
        parser.error(f"no such workload: {', '.join(unknown)}")
    if sys.platform != "linux" and "cold" in (options.workloads or WORKLOADS):
        parser.error("cold needs Linux; name the other workloads")
    return options


def main() -> None:
    options = parse()
    options.dir.mkdir(parents=True, exist_ok=True)
    results = race_all(options.dir.resolve(), options)
    if options.json:
        options.json.write_text(json.dumps(results, default=asdict))
    if options.chart:
        ratios = {
            name: {who: median_seconds(laps) / median_seconds(rows[COPY]) for who, laps in rows.items() if who != COPY}
            for name, rows in results.items()
            if COPY in rows
        }
        options.chart.write_text(draw(ratios))


if __name__ == "__main__":
    main()
