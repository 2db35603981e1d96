import itertools
import json
import shutil
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from support.judge import SHARED, assert_same, listing, load, needs_shared, save, tare
from support.slimmable import FILES, PREFIX, WIDTHS, assert_subnets, channel_text, make_case, mask


def refused(*arguments):
    before = listing()
    message = tare("split", *arguments, status=1).stderr
    assert listing() == before
    return message


def test_flags_and_line_of_the_script():
    subnets = make_case(change=lambda state: {"module." + key: value for key, value in state.items()})
    result = tare("split", save(b"", "config.py"), "net.pth", "--channel", *FILES, "--output", "a/b")
    assert result.stdout == "Successfully split the original checkpoint `net.pth` to 3 different checkpoints.\n"
    assert "warning" not in result.stderr
    assert_subnets(subnets, "a/b")


@given(st.lists(st.tuples(st.integers(1, 8), st.integers(1, 7)), min_size=1, max_size=3))
def test_any_widths(widths):
    subnets = make_case(widths=widths)
    tare("split", "net.pth", "--overwrite", "--channel-cfgs", *FILES[: len(widths)])
    assert_subnets(subnets)


def test_meta_is_kept_whole():
    make_case({"epoch": 3, "CLASSES": ("a", "b"), "palette": np.arange(6).reshape(2, 3), "score": torch.tensor(0.5)})
    tare("split", "net.pth", "--channel-cfgs", *FILES)
    meta = torch.load("checkpoint_2.pth", weights_only=False)["meta"]
    assert (meta["epoch"], meta["CLASSES"], meta["score"]) == (3, ("a", "b"), 0.5)
    assert isinstance(meta["palette"], np.ndarray) and meta["palette"].tolist() == [[0, 1, 2], [3, 4, 5]]


@pytest.mark.parametrize("order", list(itertools.permutations(FILES))[1:])
def test_wrong_order(order):
    make_case()
    assert "order" in refused("net.pth", "--channel-cfgs", *order)
    assert "warning" in tare("split", "net.pth", "--force", "--channel-cfgs", *order).stderr


def test_masks_decide_only_where_biases_cannot():
    subnets = make_case(change=lambda state: state | {PREFIX + "conv.out_mask": mask(6, 8)})
    tare("split", "net.pth", "--channel-cfgs", *FILES)
    assert_subnets(subnets)
    make_case(change=lambda state: {key: value for key, value in state.items() if ".bns." not in key})
    assert "out_mask" in refused("net.pth", "--output-dir", "x", "--channel-cfgs", *FILES[::-1])


@pytest.mark.parametrize("files", [FILES[:2], [*FILES, FILES[2]]])
def test_wrong_count(files):
    make_case()
    message = refused("net.pth", "--channel-cfgs", *files)
    assert "3" in message and str(len(files)) in message and "--force" in message


@pytest.mark.parametrize(
    ("before", "after", "words"),
    [
        ("raw_out_channels: 7", "raw_out_channels: 70", ["c1.yaml:14", '"fc"', "70", "has 7"]),
        ("raw_in_channels: 3", "raw_in_channels: 4", ['"conv"', "4 input", "has 3"]),
        ("out_channels: 5", "out_channels: 0", ["c1.yaml:14", "keeps 0"]),
        ("out_channels: 5", "out_channels: 9", ["keeps 9 of the 7"]),
        ("out_channels: 5", "out_channels: five", ["c1.yaml", "line 15", "five"]),
        ("out_channels: 5", "out_channels: -5", ["line 15"]),
        ("  out_channels: 5\n", "", ["line 14", "out_channels"]),
        ("bn:", "conv:", ["line 6", "twice"]),
        ("bn:", "bn: [", ["c1.yaml", "line", "YAML"]),
        ("conv:", "conv:\n  init_args: {}", ["mmrazor 1.x"]),
    ],
)
def test_bad_channel_file(before, after, words):
    make_case()
    Path(FILES[0]).write_text(channel_text(*WIDTHS[0]).replace(before, after))
    message = refused("net.pth", "--channel-cfgs", *FILES)
    assert all(word in message for word in words), message


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: b"\xef\xbb\xbf" + text.replace("\n", "\r\n").encode(),
        lambda text: text.encode("utf-16"),
        lambda text: ("# widths\n---\n" + text.replace("\n", "  # a note\n\n")).encode(),
        lambda text: (text[text.index("fc:") :] + text[: text.index("fc:")]).encode(),
    ],
)
def test_yaml_as_people_save_it(rewrite):
    subnets = make_case()
    for name in FILES:
        Path(name).write_bytes(rewrite(Path(name).read_text()))
    tare("split", "net.pth", "--channel-cfgs", *FILES)
    assert_subnets(subnets)


@pytest.mark.parametrize(
    ("extra", "word"),
    [
        ({"fc.in_mask": torch.tensor([1.0, 0, 0, 0, 1, 0, 0, 0])}, "concatenation"),
        ({"dw.weight": torch.ones(8)}, "GroupNorm"),
        ({"other.weight": torch.ones(4, 4), "other.out_mask": mask(2, 4)}, "full width"),
    ],
)
def test_a_subnet_that_would_compute_something_else(extra, word):
    make_case(change=lambda state: state | {PREFIX + key: value for key, value in extra.items()})
    assert word in refused("net.pth", "--channel-cfgs", *FILES)
    assert word in tare("split", "net.pth", "--force", "--channel-cfgs", *FILES).stderr


def test_other_networks_are_explained():
    make_case(change=lambda state: state | {"architecture.bn.candidate_bn.8.weight": torch.ones(8)})
    assert "mmrazor 1.x" in refused("net.pth", "--channel-cfgs", *FILES)
    assert "mmrazor 1.x" in refused("net.pth")
    make_case(
        change=lambda state: state | {PREFIX + "dw.weight": torch.ones(8, 4, 3, 3), PREFIX + "dw.in_mask": mask(2, 8)}
    )
    assert "grouped" in refused("net.pth", "--channel-cfgs", *FILES)
    make_case(change=lambda _: {"fc.weight": torch.ones(2, 2)})
    assert "another supernet" in refused("net.pth", "--channel-cfgs", *FILES)


def test_no_output_is_written_if_one_is_in_the_way():
    make_case()
    for _ in range(2):
        tare("split", "net.pth", "--channel-cfgs", *FILES)
    Path("checkpoint_1.pth").unlink()
    save(Path("checkpoint_3.pth").read_bytes()[::-1], "checkpoint_3.pth")
    assert "checkpoint_3.pth" in refused("net.pth", "--channel-cfgs", *FILES)


def test_meta_is_preferred_and_its_keyword_counts():
    text = f"channel_cfg = ['stale.yaml']\nalgorithm = dict(\n    type='AutoSlim',\n    channel_cfg={FILES})\n"
    subnets = make_case({"config": text})
    Path("work").mkdir()
    shutil.move("net.pth", "work")
    Path("config.py").write_text(f"algorithm = dict(channel_cfg={FILES[::-1]})")
    (job,) = json.loads(tare("split", "../config.py", "net.pth", "--json", cwd="work").stdout)["jobs"]
    assert [Path(subnet["channel_cfg"]).name for subnet in job["subnets"]] == FILES
    assert job["subnets"][1]["layers"][0] == {"name": "conv", "channels": 4, "full_channels": 8}
    assert_subnets(subnets, "work")


@pytest.mark.parametrize(
    "config",
    [
        "files = [\n 'c1.yaml',  # [wide\n \"c2\" '.yaml',\n r'c3.yaml',\n]\n"
        "algorithm = dict(a=f(1, 2), channel_cfg=files,)",
        "'''algorithm = 1'''\nimport os; os.remove('net.pth')\n"
        "algorithm = {'channel_cfg': ('c1.yaml', 'c2.yaml', 'c3.yaml')}",
        "_base_ = ['base/empty.py', './base/base.py']\nalgorithm = dict(retraining=True)",
        f"_base_ = 'base/wrong.py'\r\nalgorithm = dict(channel_cfg={FILES})",
        f"algorithm = dict(channel_cfg={['https://example.org/' + name for name in FILES]})",
    ],
)
def test_config_is_read_as_text(config):
    subnets = make_case()
    save(f"algorithm = dict(channel_cfg={FILES})".encode(), "base/base.py")
    save(b"algorithm = dict(channel_cfg=['c1.yaml'])", "base/wrong.py")
    save(b"", "base/empty.py")
    tare("split", save(config.encode(), "config.py"), "net.pth")
    assert_subnets(subnets)


@pytest.mark.parametrize(
    ("config", "word"),
    [
        ("algorithm = dict(channel_cfg=[f'c{i}.yaml' for i in (1, 2, 3)])", "computed"),
        (f"a = {FILES}\nalgorithm = dict(channel_cfg=a)\na.reverse()", "computed"),
        (f"algorithm = dict(channel_cfg={FILES})\nif x:\n    algorithm['channel_cfg'] = []", "line 3"),
        (f"algorithm = dict(channel_cfg={FILES}[::-1])", "computed"),
        ("algorithm = dict(channel_cfg='c1.yaml')", "nothing to split"),
        ("algorithm = dict(channel_cfg=['absent.yaml'])", "absent.yaml"),
        ("_base_ = 'config.py'", "circle"),
        ("x = " + "[" * 5000, "channel_cfg"),
    ],
)
def test_config_that_cannot_be_followed(config, word):
    make_case()
    assert word in refused(save(config.encode(), "config.py"), "net.pth")


@needs_shared
@pytest.mark.parametrize("case", ["mbv2", "resnet", "concat", "groupnorm", "gnonly"])
def test_shared(case):
    folder = SHARED / "slimmable" / case
    if case not in ("mbv2", "resnet"):
        refused(folder / "config.py", folder / "supernet.pth")
    warnings = tare("split", folder / "config.py", folder / "supernet.pth", "--force").stderr
    assert ("concatenation" in warnings, "GroupNorm" in warnings) == (case == "concat", case in ("groupnorm", "gnonly"))
    assert ("warning" in warnings) == (case not in ("mbv2", "resnet"))
    assert listing() == listing(folder / "expected")
    for name in listing():
        written, expected = load(name), torch.load(folder / "expected" / name, weights_only=False)
        assert_same(written["state_dict"], expected["state_dict"], ordered=True)
        assert list(written["state_dict"]._metadata.items()) == list(expected["state_dict"]._metadata.items())
        assert written["meta"] == torch.load(folder / "supernet.pth", weights_only=False)["meta"]
    for order in list(itertools.permutations(sorted(folder.glob("*.yaml"))))[1:]:
        assert "order" in refused(folder / "supernet.pth", "--output-dir", "wrong", "--channel-cfgs", *order)


def test_private_meta_stays_out_of_the_subnets():
    make_case()
    supernet = torch.load("net.pth", weights_only=False)
    supernet["meta"] = {"CLASSES": ["cat"], "config": "data_root = '/home/ada/scans'"}
    torch.save(supernet, "net.pth")
    assert "config" in tare("split", "net.pth", "--channel-cfgs", *FILES).stderr
    assert load("checkpoint_1.pth")["meta"] == {"CLASSES": ["cat"]}
    tare("split", "net.pth", "--keep-meta", "config", "--overwrite", "--channel-cfgs", *FILES)
    assert load("checkpoint_1.pth")["meta"] == supernet["meta"]
