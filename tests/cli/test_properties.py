"""Random trees and views go from PyTorch through Tare and back unchanged."""

import collections
import math

import torch
from hypothesis import given
from hypothesis import strategies as st

from support.judge import assert_same, converted, digest, inspected, raw, save

DTYPES = [torch.float32, torch.float64, torch.bfloat16, torch.int64, torch.uint8, torch.complex64]


@st.composite
def views(draw, storage):
    shape = draw(st.lists(st.integers(0, 5), max_size=4))
    strides = [draw(st.sampled_from([0, 1, 1, 2, 3, 5, 6, 25, 1500])) for _ in shape]
    return storage.as_strided(shape, strides, draw(st.integers(0, 30)))


@st.composite
def views_of_one_storage(draw):
    storage = torch.arange(25000).mul(1.37).to(draw(st.sampled_from(DTYPES)))
    return {f"view.{at}": view for at, view in enumerate(draw(st.lists(views(storage), min_size=1, max_size=5)))}


@given(views_of_one_storage(), st.sampled_from(["safetensors", "pth"]))
def test_views_keep_their_values_and_hide_the_rest(state, to):
    result = converted(state, to=to)
    assert_same(result, state)
    if to == "pth":
        stored = {tensor.untyped_storage().data_ptr(): tensor.untyped_storage().nbytes() for tensor in result.values()}
        assert sum(stored.values()) <= sum(tensor.nbytes for tensor in state.values())


keys = st.one_of(st.text(max_size=4), st.integers(-(2**40), 2**40), st.tuples(st.integers(0, 3), st.booleans()))
leaves = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(),
    st.floats(),
    st.text(st.characters()),
    st.binary(min_size=1),
    st.sets(st.integers()),
    st.sampled_from([torch.float16, torch.Size([2]), 2 + 1j, 2**200, "long" * 9000, b"\xff" * 9000]),
    views(torch.arange(25000.0)),
)
trees = st.recursive(
    leaves,
    lambda inner: st.one_of(
        st.lists(inner, max_size=4),
        st.lists(inner, max_size=4).map(tuple),
        st.dictionaries(keys, inner, max_size=4),
        st.dictionaries(keys, inner, max_size=4).map(collections.OrderedDict),
    ),
)


def comparable(value):
    if torch.is_tensor(value):
        return value.dtype, value.shape, raw(value)
    if isinstance(value, dict):
        return type(value), [(key, comparable(item)) for key, item in value.items()]
    if isinstance(value, list | tuple):
        return type(value), [comparable(item) for item in value]
    return type(value), "nan" if isinstance(value, float) and math.isnan(value) else value


@given(trees, st.integers(2, 5), st.booleans())
def test_trees_survive(tree, protocol, is_zip):
    state = {"fc.weight": torch.ones(2), "fc._extra_state": tree}
    path = save(state, pickle_protocol=protocol, _use_new_zipfile_serialization=is_zip)
    assert comparable(converted(path, to="pth")) == comparable(state)


def tensors_in(value, path):
    if torch.is_tensor(value):
        yield path, digest(value)
    elif isinstance(value, dict | list | tuple):
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from tensors_in(item, f"{path}/{key}")


@given(trees, st.integers(1, 5))
def test_paths_and_digests(tree, protocol):
    listed = inspected(save({"root": tree}, pickle_protocol=protocol), "--digests")["tensors"]
    assert [(tensor["path"], tensor["sha256"]) for tensor in listed] == list(tensors_in(tree, "root"))
