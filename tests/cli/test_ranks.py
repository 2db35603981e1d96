"""The ranks of a distributed run come out as the one model that they were."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from support import ranks
from support.hub import assert_loads_as, llama
from support.judge import assert_same, converted, inspected, job_of, load, refusal, save, tare
from support.makers import Call
from support.ranks import save_zero, whole_state

pytestmark = pytest.mark.xdist_group("ranks")
SHAPES = st.lists(st.lists(st.integers(1, 5), max_size=3), min_size=1, max_size=4)


def groups(seed=0):
    torch.manual_seed(seed)
    return [{"b.weight": torch.randn(5, 3), "a.weight": torch.randn(7, 2)}, {"a.bias": torch.randn(1)}]


@given(st.lists(SHAPES, min_size=1, max_size=3), SHAPES, st.integers(1, 3), st.integers(1, 12), st.integers(0, 3))
def test_zero_gives_its_master_weights(shapes, frozen_shapes, stage, count, gap):
    trained = [
        {f"g{group}.{9 - at}.weight": torch.randn(shape) for at, shape in enumerate(own)}
        for group, own in enumerate(shapes)
    ]
    frozen = {f"ice.{at}.weight": torch.randn(shape).bfloat16() for at, shape in enumerate(frozen_shapes)}
    buffers = {"bn.running_mean": torch.randn(3).half(), "bn.num_batches_tracked": torch.tensor(2**40 + 1)}
    with tempfile.TemporaryDirectory(dir=".") as run:
        expected = save_zero(run, trained, stage, count, frozen, buffers, {"head.weight": "g0.9.weight"}, gap)
        assert_same(converted(Path(run)), expected)


@pytest.mark.parametrize("stage", [2, 3])
def test_a_run_gives_its_latest_step_to_every_command(stage):
    first = save_zero("run", groups(1), stage, step=9)
    last = save_zero("run", groups(2), stage, step=10)
    assert_same(converted(Path("run/global_step9")), first)
    assert_same(converted(Path("run"), to="pth"), last)
    assert inspected("run")["format"] == "zero"
    tare("diff", "run", "out.pth")
    assert len(json.loads(tare("check", "run", "--json").stdout)["files"]) >= 2
    tare("average", "run", "-o", "mean.safetensors")
    assert_same(load("mean.safetensors"), {n: ((first[n].double() + last[n].double()) / 2).float() for n in last})
    assert job_of("run")["folder"] == "run-clean"


def test_adams_moments_are_never_read():
    expected = save_zero("run", groups())
    for path in Path("run").rglob("*optim_states.pt"):
        moment = torch.full([8], 0.4375).numpy().tobytes()
        assert moment in path.read_bytes()
        path.write_bytes(path.read_bytes().replace(moment, bytes(32)))
    assert_same(converted(Path("run")), expected)
    assert "CRC" in tare("check", "run", status=1).stdout


def test_damaged_master_weights_are_noticed_across_shards():
    save_zero("run", [{f"{at}.weight": torch.full([64], 1.5 + at) for at in range(4)}])
    path = next(Path("run").rglob("*rank_1*optim_states.pt"))
    path.write_bytes(path.read_bytes().replace(torch.full([4], 2.5).numpy().tobytes(), bytes(16), 1))
    assert "CRC" in tare("convert", "run", "-o", "out/", "--max-shard-size", "300", status=1).stderr
    assert sorted(path.name for path in Path().iterdir()) == ["run"]


@pytest.mark.parametrize(
    ("stage", "rank", "kind"), [(3, 0, "optim"), (3, 2, "optim"), (3, 0, "model"), (3, 2, "model"), (2, 1, "optim")]
)
def test_a_missing_zero_rank_is_named(stage, rank, kind):
    save_zero("run", groups(), stage, ranks=3)
    lost = next(Path("run").rglob(f"*pp_rank_{rank}_*_{kind}_states.pt"))
    lost.unlink()
    assert lost.name in refusal(Path("run"), "--force")


def test_zero_files_of_two_saves_are_refused():
    save_zero("run", groups(), ranks=2)
    save_zero("other", groups(), ranks=3)
    name = "global_step3/bf16_zero_pp_rank_1_mp_rank_00_optim_states.pt"
    shutil.copy(f"other/{name}", f"run/{name}")
    assert "another save" in refusal(Path("run"))


@pytest.mark.parametrize("name", ["mp_rank_01_model_states.pt", "layer_0_expert_1_mp_rank_00_model_states.pt"])
def test_what_only_the_models_code_could_join_is_refused(name):
    save_zero("run", groups(), stage=2)
    shutil.copy("run/global_step3/mp_rank_00_model_states.pt", f"run/global_step3/{name}")
    assert "model's code" in refusal(Path("run"), "--force")


def trainer_under_zero(gathers):
    model = llama()
    model.config.dtype = "bfloat16"
    model.config.save_pretrained("checkpoint-3")
    save(b"{}", "checkpoint-3/trainer_state.json")
    trained = {name: value.detach().clone() for name, value in model.named_parameters()}
    if gathers:
        model.bfloat16().save_pretrained("checkpoint-3")
    return save_zero("checkpoint-3", [trained], shared={"lm_head.weight": "model.embed_tokens.weight"})


@pytest.mark.parametrize("gathers", [False, True])
@pytest.mark.parametrize("given_as", ["checkpoint-3", "checkpoint-3/global_step3"])
def test_the_trainers_folder_gives_the_masters_with_its_config(gathers, given_as):
    expected = trainer_under_zero(gathers)
    tare("convert", given_as, "-o", "out/")
    assert_loads_as("out", expected)
    assert {path.name for path in Path("out").iterdir()} <= {
        "config.json",
        "generation_config.json",
        "model.safetensors",
    }


def test_gathered_weights_are_taken_where_the_masters_have_a_wrappers_names():
    model = llama()
    model.save_pretrained("checkpoint-3")
    save_zero("checkpoint-3", [{f"policy.{name}": value.detach() + 1 for name, value in model.named_parameters()}])
    tare("convert", "checkpoint-3", "-o", "out/")
    assert_loads_as("out", model.state_dict())


def test_a_zero_stage_that_is_pickled_as_a_call_is_read():
    expected = save_zero("run", groups(), stage=2)
    for path in Path("run").rglob("*optim_states.pt"):
        state = torch.load(path, weights_only=False)
        state["optimizer_state_dict"]["zero_stage"] = Call(int, 2)
        torch.save(state, path)
    assert_same(converted(Path("run")), expected)


@pytest.fixture(scope="module")
def saves(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ranks")
    subprocess.run([sys.executable, ranks.__file__], cwd=folder, check=True, timeout=300)
    return lambda name: Path(shutil.copytree(folder / name, name))


@pytest.mark.parametrize("name", ["hsdp", "twice", "alone"])
def test_pytorchs_ranks_are_joined(saves, name):
    assert_same(converted(saves(name)), whole_state())


@pytest.mark.parametrize("name", ["columns", "strided"])
def test_a_mesh_of_two_dimensions_is_joined(saves, name):
    assert_same(converted(saves(name)), {"table": whole_state()["model.embed_tokens.weight"]})


def test_dtensors_keep_their_ties_and_the_plain_tensors_beside_them(saves):
    state = converted(saves("fsdp"), to="pth")
    table = whole_state()["model.embed_tokens.weight"]
    assert_same(state, whole_state() | {"lm_head.weight": table, "count": torch.tensor([7])})
    assert state["lm_head.weight"].data_ptr() == state["model.embed_tokens.weight"].data_ptr()


def test_unreduced_terms_are_refused(saves):
    assert "added their terms up" in refusal(saves("partial"))


@pytest.mark.parametrize(
    ("name", "lost", "named"),
    [
        ("fsdp", "*rank_3.pt", "model_world_size_4_rank_3.pt"),
        ("twice", "part0.pth", "part0.pth"),
        ("twice", "part3.pth", "part3.pth"),
        ("alone", "__3*", "__3.metadata"),
        ("alone", "__1.metadata", "__1.metadata"),
        ("writer", "shard-00001*", "shard-00001-model"),
        ("writer", "shard-00002*", "shard-00002-model"),
    ],
)
def test_a_missing_rank_is_named(saves, name, lost, named):
    folder = saves(name)
    for path in list(folder.glob(lost)):
        path.unlink()
    assert named in refusal(folder, "--force")


def test_the_writers_last_rank_is_checked_against_the_config(saves):
    folder = saves("writer")
    assert "--files-from" in refusal(folder)
    assert_same(converted(folder, "--force"), whole_state())
    save(json.dumps({"vocab_size": 16, "hidden_size": 8}).encode(), "base/config.json")
    assert_same(converted(folder, "--files-from", "base"), whole_state())
    next(folder.glob("shard-00004*")).unlink()
    assert "shard-00004" in refusal(folder, "--files-from", "base")
