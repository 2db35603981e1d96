"""A small slimmable supernet, and the subnets that it holds."""

import collections
from pathlib import Path

import torch

from support.judge import assert_same, load, save
from support.makers import optimizer_state

PREFIX = "architecture.model."
WIDTHS = [(6, 5), (4, 2), (2, 3)]
FILES = ["c1.yaml", "c2.yaml", "c3.yaml"]


def mask(kept, full):
    return (torch.arange(full) < kept).float().view(1, -1, 1, 1)


def supernet(widths=WIDTHS):
    """A convolution, its BatchNorms, a depthwise convolution and a linear layer; and the subnets that it holds."""
    torch.manual_seed(0)
    conv, depthwise, linear, bias = torch.randn(8, 3, 3, 3), torch.randn(8, 1, 3, 3), torch.randn(7, 8), torch.randn(7)
    state = {"conv.weight": conv, "conv.in_mask": mask(3, 3), "conv.out_mask": mask(widths[-1][0], 8)}
    subnets = []
    for index, (hidden, out) in enumerate(widths):
        norm = {
            "weight": torch.randn(8),
            "bias": torch.randn(8) * mask(hidden, 8).flatten(),
            "running_var": torch.rand(8),
        }
        count = torch.tensor(index)
        state |= {f"bn.bns.{index}.{leaf}": value for leaf, value in (norm | {"num_batches_tracked": count}).items()}
        subnet = {"conv.weight": conv[:hidden]} | {f"bn.{leaf}": value[:hidden] for leaf, value in norm.items()}
        subnet |= {"bn.num_batches_tracked": count, "dw.weight": depthwise[:hidden]}
        subnet |= {"fc.weight": linear[:out, :hidden], "fc.bias": bias[:out]}
        subnets.append({PREFIX + key: value for key, value in subnet.items()})
    state |= {"dw.weight": depthwise, "fc.weight": linear, "fc.bias": bias}
    return collections.OrderedDict((PREFIX + key, value) for key, value in state.items()), subnets


def channel_text(hidden, out):
    layers = {"conv": (hidden, 8, 3, 3), "bn": (hidden, 8), "dw": (hidden, 8, hidden, 8), "fc": (out, 7, hidden, 8)}
    fields = ["out_channels", "raw_out_channels", "in_channels", "raw_in_channels"]
    return "".join(
        f"{name}:\n" + "".join(f"  {field}: {count}\n" for field, count in zip(fields, counts, strict=False))
        for name, counts in layers.items()
    )


def make_case(meta=None, change=lambda state: state, widths=WIDTHS):
    state, subnets = supernet(widths)
    save({"meta": meta or {}, "state_dict": change(state), "optimizer": optimizer_state()}, "net.pth")
    for name, pair in zip(FILES, widths, strict=False):
        Path(name).write_text(channel_text(*pair))
    return subnets


def assert_subnets(subnets, folder="."):
    for index, expected in enumerate(subnets):
        written = load(f"{folder}/checkpoint_{index + 1}.pth")
        assert list(written) == ["meta", "state_dict"]
        assert_same(written["state_dict"], expected, ordered=True)
        assert all(value.untyped_storage().nbytes() == value.nbytes for value in written["state_dict"].values())
