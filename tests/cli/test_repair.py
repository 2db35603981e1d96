import collections
import io
import json
import pickle
import pickletools
import subprocess
import sys
import types
import zipfile
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torch import nn

from support.judge import SHARED, assert_same, listing, needs_shared, peak_megabytes, save, tare
from support.makers import Call, optimizer_state, rezipped, saved, scripted, tar_checkpoint, weights

SOURCE = """
from torch import nn
class Net(nn.Module):
    class Inner:
        pass
class Block(nn.Module):
    pass
class Plain:
    pass
def squash(x):
    return x
def restore(target, state):
    target.restored = state
class Late:
    def __reduce__(self):
        return Late, (), 7, None, None, restore
"""


def module_named(name):
    for depth in range(1, name.count(".") + 2):
        package = ".".join(name.split(".")[:depth])
        module = sys.modules.setdefault(package, types.ModuleType(package))
    exec(SOURCE, vars(module))
    return module


old, new, other = module_named("old.net"), module_named("new.vision.net"), module_named("old.network")
MOVE = ("--move", "old.net=new.vision.net")
WRITERS = {
    "zip": saved,
    "zip4": lambda value: saved(value, pickle_protocol=4),
    "zip5": lambda value: saved(value, pickle_protocol=5),
    "deflated": lambda value: rezipped(saved(value)),
    "legacy": lambda value: saved(value, _use_new_zipfile_serialization=False),
    "legacy4": lambda value: saved(value, _use_new_zipfile_serialization=False, pickle_protocol=4),
    **{f"pickle{protocol}": lambda value, p=protocol: pickle.dumps(value, p) for protocol in range(6)},
}


def loaded(path, kind="zip"):
    return pickle.loads(Path(path).read_bytes()) if "pickle" in kind else torch.load(path, weights_only=False)


def repaired(value, *flags, kind="zip"):
    tare("repair", save(WRITERS[kind](value)), "--overwrite", *flags)
    return loaded("in-new.pth", kind)


def network():
    net = old.Net()
    net.first, net.second = old.Block(), old.Block()
    net.first.weight = net.second.weight = nn.Parameter(torch.randn(3, 4))
    net.register_buffer("view", torch.arange(24.0).view(4, 6)[1:, ::2].t())
    net.activation, net.note, net.neighbour, net.array = old.squash, "old.net", other.Plain(), np.arange(3000)
    net.itself = [net]
    return net


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("kind", WRITERS)
def test_move_changes_references_and_nothing_else(kind):
    before = network()
    after = repaired(before, *MOVE, kind=kind)
    assert (type(after), type(after.first), after.activation) == (new.Net, new.Block, new.squash)
    assert (after.note, type(after.neighbour)) == ("old.net", other.Plain)
    assert after.first.weight is after.second.weight and after.itself[0] is after
    assert isinstance(after.first.weight, nn.Parameter) and after.first.weight.requires_grad
    assert (after.view.stride(), after.view.storage_offset()) == (before.view.stride(), before.view.storage_offset())
    assert isinstance(after.array, np.ndarray) and (after.array == before.array).all()
    assert_same(after.state_dict(), before.state_dict(), ordered=True)
    assert Path("in-new.pth").read_bytes()[:2] == Path("in.pth").read_bytes()[:2]


def test_only_the_pickle_of_a_zip_changes():
    repaired(network(), *MOVE)
    contents = []
    for name in ("in.pth", "in-new.pth"):
        with zipfile.ZipFile(name) as archive:
            contents.append({entry.partition("/")[2]: archive.read(entry) for entry in archive.namelist()})
    changed = {name for name in contents[0] if contents[0][name] != contents[1].get(name)}
    assert changed == {"data.pkl", ".format_version", ".storage_alignment"}
    pickletools.dis(contents[1]["data.pkl"], out=io.StringIO())
    assert torch.load("in-new.pth", weights_only=False, mmap=True).note == "old.net"


def test_most_specific_move_wins_in_any_order():
    moves = [("--move", "old.net.Block=old.network.Block"), MOVE]
    for order in (moves, moves[::-1]):
        after = repaired(network(), *order[0], *order[1])
        assert (type(after), type(after.first)) == (new.Net, other.Block)


def test_string_shared_with_a_reference_stays():
    name = sys.intern(old.Plain.__module__)
    for value in ([name, old.Plain(), name], [old.Plain(), name, old.Net.Inner()]):
        after = repaired(value, *MOVE, kind="zip4")
        assert [item for item in after if isinstance(item, str)] == [item for item in value if isinstance(item, str)]
        assert {type(item).__module__ for item in after} == {"builtins", "new.vision.net"}


def test_calls_that_only_have_effects_survive():
    assert repaired({"a": 1, "late": old.Late()}, *MOVE, "--drop", "a")["late"].restored == 7


def test_old_instance_opcode_and_python_2_ordered_dict():
    data = b"\x80\x02ccollections\nOrderedDict\n](](U\x01a(iold.net\nPlain\ne](U\x01bK\x02ee\x85R."
    tare("repair", save(data), *MOVE, "--drop", "b")
    after = loaded("in-new.pth", "pickle")
    assert list(after) == ["a"] and type(after["a"]) is new.Plain


def test_tar():
    class Tensors(dict):
        def __len__(self):
            return 1

        def values(self):
            return [self["w"]]

        def __reduce__(self):
            return dict, (), None, None, iter(self.items())

    weight = torch.randn(2, 3)
    tare("repair", save(tar_checkpoint(Tensors(w=weight, thing=old.Plain()))), "--move", "old.net=new.vision.net")
    after = loaded("in-new.pth")
    assert type(after["thing"]) is new.Plain and torch.equal(after["w"], weight)


@pytest.mark.parametrize("kind", ["zip", "zip4", "legacy", "pickle2"])
def test_drop_takes_the_storages_that_only_it_used(kind):
    shared = {"list": [1, 2], "tensor": torch.randn(5)}
    value = {"optimizer": {"big": torch.randn(50_000), "shared": shared, "thing": old.Plain()}, "kept": shared}
    after = repaired(value | {"again": shared["list"], "state_dict": weights()}, "--drop", "optimizer", kind=kind)
    assert list(after) == ["kept", "again", "state_dict"] and after["again"] is after["kept"]["list"]
    assert torch.equal(after["kept"]["tensor"], shared["tensor"])
    assert after["state_dict"]._metadata == weights()._metadata
    data = Path("in-new.pth").read_bytes()
    assert len(data) < 20_000 and b"old.net" not in data


def test_drop_reaches_attributes_items_and_keys_with_slashes():
    thing = old.Plain()
    thing.logger, thing.rate = old.Plain(), 0.5
    after = repaired(
        {"a/b": 1, "thing": thing, "list": [1, 2, 3]}, *["--drop", "a/b", "--drop", "thing/logger", "--drop", "/list/1"]
    )
    assert (list(after), vars(after["thing"]), after["list"]) == (["thing", "list"], {"rate": 0.5}, [1, 3])


def outline(value, seen):
    """A graph as plain values, in which what is shared shows as a number."""
    if isinstance(value, tuple):
        return tuple(outline(item, seen) for item in value)
    if not isinstance(value, (list, dict, torch.Tensor)) and type(value).__name__ != "Plain":
        return value
    if id(value) in seen:
        return "again", seen[id(value)]
    seen[id(value)] = len(seen)
    if isinstance(value, torch.Tensor):
        return value.tolist()
    if isinstance(value, list):
        return [outline(item, seen) for item in value]
    items = value if isinstance(value, dict) else vars(value)
    return type(value).__name__, [(key, outline(item, seen)) for key, item in items.items()]


@given(st.data(), st.sampled_from(["zip", "zip4", "legacy", "pickle0", "pickle5"]))
def test_any_entries_can_be_dropped_from_any_graph(data, kind):
    makers = [list, dict, collections.OrderedDict, old.Plain, lambda: torch.arange(3)]
    nodes = [make() for make in data.draw(st.lists(st.sampled_from(makers), min_size=1, max_size=7))]
    nodes += ["old.net", b"\xff" * 5000, 2**70]
    for _ in range(data.draw(st.integers(0, 3))):
        nodes.append(
            tuple(
                data.draw(
                    st.lists(st.sampled_from(range(len(nodes))), max_size=4).map(
                        lambda picks: [nodes[at] for at in picks]
                    )
                )
            )
        )
    picks = st.lists(st.sampled_from(range(len(nodes))), max_size=4)
    for node in nodes:
        children = {f"k{at}": nodes[pick] for at, pick in enumerate(data.draw(picks))}
        if isinstance(node, list):
            node.extend(children.values())
        elif isinstance(node, (dict, old.Plain)):
            (node if isinstance(node, dict) else vars(node)).update(children)
    root = {f"r{at}": nodes[pick] for at, pick in enumerate([0, *data.draw(picks), *data.draw(picks)])} | {
        "thing": old.Plain()
    }
    dropped = data.draw(st.sets(st.sampled_from(list(root)[:-1])))
    after = repaired(root, *MOVE, *(f"--drop={key}" for key in dropped), kind=kind)
    assert outline(after, {}) == outline({key: value for key, value in root.items() if key not in dropped}, {})
    assert type(after["thing"]) is new.Plain


def test_large_arrays_in_a_pickle_are_streamed():
    save(pickle.dumps({"array": np.zeros(300_000_000, np.uint8), "thing": old.Plain()}, 4))
    assert peak_megabytes("repair", "in.pth", *MOVE) < 100


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--move", "old.ne=x"], ["old.ne", "old.net.Net", "old.network.Plain"]),
        ([*MOVE, "--move", "absent=x"], ["absent"]),
        ([], ["old.net.Block", "--move"]),
        (["--drop", "absent"], ["absent", "note"]),
        (["--move", "old.net.Net=Net"], ["no module"]),
        (["--move", "torch=other"], ["cannot move"]),
        ([*MOVE, "-o", "in.pth", "--overwrite"], ["never replaced"]),
    ],
)
def test_refusal_writes_nothing(flags, words):
    data = save(network()).read_bytes()
    message = tare("repair", "in.pth", *flags, status=1).stderr
    assert all(word in message for word in ["in.pth", *words])
    assert (listing(), Path("in.pth").read_bytes()) == (["in.pth"], data)


@pytest.mark.parametrize("move", ["old.net", "=x", "old.net=", "old.net=a\nb", "old.net=a..b"])
def test_malformed_move(move):
    tare("repair", save(network()), "--move", move, status=2)


def test_other_formats_and_damage_are_refused():
    assert "TorchScript" in tare("repair", save(scripted(nn.Linear(2, 2))), *MOVE, status=1).stderr
    data = saved({"w": torch.full((100,), 1.5), "thing": old.Plain()})
    assert "CRC" in tare("repair", save(data.replace(b"\0\0\xc0?", b"\0\0\xc1?", 1)), *MOVE, status=1).stderr
    assert listing() == ["in.pth"]


def test_nothing_is_run_and_json_lists_the_references():
    save({"call": Call(print, "ran"), "thing": old.Plain(), "gone": other.Plain()}, "a.pth.tar")
    result = tare("repair", "a.pth.tar", *MOVE, "--drop", "gone", "--json", "--dry-run")
    (job,) = json.loads(result.stdout)["jobs"]
    assert {row["name"]: row["new_name"] for row in job["references"]} == {
        "__builtin__.print": "__builtin__.print",
        "old.net.Plain": "new.vision.net.Plain",
        "old.network.Plain": None,
    }
    assert (job["outputs"][0]["path"], listing()) == ("a-new.pth.tar", ["a.pth.tar"])


@pytest.mark.parametrize(("package", "key"), [("transformer", "Transformer"), ("mockingjay", "Mockingjay")])
def test_s3prl(package, key):
    optimizer = optimizer_state()
    optimizer["param_groups"][0]["schedule"] = module_named(f"{package}.optimization").Plain()
    config = {"rate": 1} | ({"timer": old.Plain()} if package == "mockingjay" else {})
    value = {
        "SpecHead": weights(1),
        key: weights(2),
        "Optimizer": optimizer,
        "Global_step": 5,
        "Settings": {"Config": config},
    }
    assert "s3prl" in tare("repair", save(value, "states.ckpt")).stdout
    after = torch.load("states-new.ckpt", weights_only=True)
    assert (list(after), after["Settings"]) == (["SpecHead", key, "Global_step", "Settings"], {"Config": {"rate": 1}})
    assert_same(after[key], weights(2), ordered=True)


@needs_shared
def test_shared_mockingjay():
    tare("repair", SHARED / "repair/mockingjay/old.ckpt", "-o", "new.ckpt")
    after, expected = loaded("new.ckpt"), loaded(SHARED / "repair/mockingjay/expected.ckpt")
    assert list(after) == list(expected)
    for key in ("SpecHead", "Transformer"):
        assert_same(after[key], expected[key], ordered=True)
        assert after[key]._metadata == expected[key]._metadata
    assert (after["Global_step"], after["Settings"]) == (expected["Global_step"], expected["Settings"])


@needs_shared
def test_shared_moved():
    folder = SHARED / "repair/moved"
    names = ["old.pt", "old_legacy.pt", "old_protocol4.pt"]
    for name in names:
        tare("repair", folder / name, "-o", name, "--move", "models.net=new_package.vision.net")
    script = f"""
import json, sys, torch
sys.path.insert(0, {str(folder)!r})
case = json.load(open({str(folder / "expected.json")!r}))
for name in {names}:
    net = torch.load(name, weights_only=False)
    torch.testing.assert_close(net(torch.tensor(case["input"])), torch.tensor(case["output"]))
    assert net.note == "models.net"
    tied = [value for key, value in net.named_parameters(remove_duplicate=False) if key.endswith("fc.weight")]
    assert len(tied) == 2 and tied[0] is tied[1]
"""
    subprocess.run([sys.executable, "-B", "-c", script], check=True)
