"""What the benchmark races."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Workload:
    title: str
    input: str
    """A name of inputs.py."""
    tare: str
    """Tare's arguments, with {inputs} and {outputs} for the two folders."""
    baseline: str = "convert"
    """A job of baseline.py."""
    reads: int = 2
    """Bytes that the job must read for each that it writes. With 0, its bytes do not matter and there is no copy."""
    is_cold: bool = False
    replaces: int = 0
    """How many of the inputs, first by name, it rewrites in place."""
    rival: tuple[str, str] | None = None
    """A name and a command that stand in for the baseline. It runs if each {tool} in it is given with --tool."""
    prepare: str = ""
    """Tare's arguments to make what the rival starts from, at {prepared}. That is not timed."""
    copies_all: bool = False
    """The copy is one of the whole input, however little the job writes."""
    open_files: int = 0
    """A limit on them."""
    hides_sha: bool = False
    """OpenSSL is told that the processor has no SHA instructions."""

    @property
    def is_in_place(self) -> bool:
        """It works on a copy of the inputs, in the folder of the outputs."""
        return "{inputs}" not in self.tare


def quantizing(precision: str) -> Workload:
    return Workload(
        f"A Llama's folder to GGUF in {precision}",
        "llama",
        f"convert {{inputs}}/base -o {{outputs}}/model.gguf --precision {precision}",
        reads=1,
        rival=(
            "llama-quantize",
            f"{{llama}}/bin/llama-quantize {{prepared}} {{outputs}}/model.gguf {precision} {{cores}}",
        ),
        prepare="convert {inputs}/base -o {prepared} --overwrite --quiet",
        copies_all=True,
    )


FILE = "{inputs}/model.ckpt"
FP16 = f"convert {FILE} --out-dir {{outputs}} --precision fp16"
BAKE = "convert {inputs}/base --lora {inputs}/adapter -o {outputs}/"
WIDTHS = " ".join(f"{{inputs}}/width_{number}.yaml" for number in (1, 2, 3))

EXPERTS = "{inputs}/model.safetensors"
CLEAN = Workload(
    "A training checkpoint to hash-named weights",
    "training",
    f"clean --checkpoint {FILE} --output {{outputs}}/model.pth",
    "clean",
    reads=1,
)

LISTING = """import sys, safetensors
with safetensors.safe_open(sys.argv[1], "np") as file:
    for name in file.keys():
        print(name, (tensor := file.get_slice(name)).get_shape(), tensor.get_dtype())"""

WORKLOADS = {
    "fp16": Workload("A diffusion model to fp16 safetensors", "diffusion", FP16),
    "cold": Workload("The same, from a cold page cache", "diffusion", FP16, is_cold=True),
    "torch": Workload("The same, to the torch format", "diffusion", f"{FP16} --format torch", "to_torch"),
    "inspect": Workload("Listing its tensors", "diffusion", f"inspect {FILE}", "inspect", reads=0),
    "stats": Workload("Statistics of its tensors", "diffusion", f"inspect {FILE} --stats", "statistics", reads=0),
    "tenth": Workload("A tenth of its size to fp16", "small-diffusion", FP16),
    "ema": Workload("Its EMA weights to fp16", "diffusion-ema", FP16),
    "clean": CLEAN,
    "clean-no-sha": replace(CLEAN, title="The same without SHA instructions", hides_sha=True),
    "zero": Workload(
        "ZeRO-3 on 8 ranks to a float32 folder",
        "zero",
        "convert {inputs} -o {outputs}/",
        reads=1,
        rival=(
            "zero_to_fp32.py",
            "{deepspeed} -m deepspeed.utils.zero_to_fp32 {inputs} {outputs} -t . --safe_serialization",
        ),
    ),
    "lora": Workload("Baking rank 16 into every linear layer of a Llama", "llama-16", BAKE, "bake", reads=1),
    "lora-128": Workload("The same with rank 128", "llama-128", BAKE, "bake", reads=1),
    "q4_k_m": quantizing("q4_k_m"),
    "q8_0": quantizing("q8_0"),
    "scan": Workload("Listing 2,000 models among 50,000 files", "library", "scan {inputs} --list", "scan", reads=0),
    "batch": Workload("Many small checkpoints to fp16", "batch", FP16.replace(FILE, "{inputs}")),
    "huge": Workload("One huge tensor to fp16", "contiguous", FP16),
    "transposed": Workload("The same, stored transposed", "transposed", FP16),
    "short-rows": Workload("The same, transposed with rows of a ninth the length", "short-rows", FP16),
    "channels-last": Workload("The same, stored channels-last", "channels-last", FP16),
    "many-inspect": Workload(
        "Listing 100,000 tensors",
        "experts",
        f"inspect {EXPERTS} --json",
        reads=0,
        rival=("safetensors", f"{{python}} -c '{LISTING}' {EXPERTS}"),
    ),
    "many-fp16": Workload("The same to fp16", "experts", FP16.replace(FILE, EXPERTS), "halve", reads=0),
    "many-scaled": Workload(
        "The same to scaled fp8",
        "experts",
        f"convert {EXPERTS} --out-dir {{outputs}} --precision fp8-e4m3 --scaled --force",
        "scale",
        reads=0,
    ),
    "fewer-fp16": Workload("A tenth as many to fp16", "fewer-experts", FP16.replace(FILE, EXPERTS), "halve", reads=0),
    "many-prune": Workload(
        "Slimming an epoch of 100,000 tensors", "experts-run", "prune {outputs} --save-inf --yes", "prune", reads=0
    ),
    "ranks": Workload(
        "A distributed checkpoint of 512 ranks to one file",
        "ranks",
        "convert {inputs} -o {outputs}/model.safetensors",
        "gather",
        reads=0,
    ),
    "shards": Workload(
        "500 shards to one file, with 256 open files",
        "shards",
        "convert {inputs} -o {outputs}/model.safetensors",
        "join",
        reads=1,
        open_files=256,
    ),
    "series": Workload("Pruning 1,000 series", "series", "prune {outputs} --yes", "sweep", reads=0),
    "fewer-series": Workload("Pruning 100 series", "fewer-series", "prune {outputs} --yes", "sweep", reads=0),
    "watch": Workload(
        "A line in a log beside 100 checkpoints", "logged-run", "convert {outputs} --watch", "scan", reads=0
    ),
    # The older two's weights are read, and all of the newest, to be sure that it loads.
    "prune": Workload(
        "Slimming two of three epochs", "run", "prune {outputs} --save-inf --yes", "prune", reads=5, replaces=2
    ),
    "split": Workload(
        "A supernet to three subnets",
        "supernet",
        f"split {FILE} --output-dir {{outputs}} --channel-cfgs {WIDTHS}",
        "split",
        reads=1,
    ),
}
