"""Every container and every kind of tensor, against what PyTorch reads from the same file."""

import argparse
import io
import json
import pickle
import struct
import zipfile
from pathlib import Path

import numpy as np
import pytest
import safetensors.torch
import torch
import torch.distributed.checkpoint as dcp
from torch import nn

from support.judge import assert_same, converted, digest, inspected, load, raw, refusal, save, tare
from support.makers import convnet, rezipped, save_shards, saved, scripted, tar_checkpoint, weights, without_crcs

EVERY_DTYPE = [torch.float64, torch.float32, torch.float16, torch.bfloat16, torch.float8_e4m3fn, torch.float8_e5m2]
EVERY_DTYPE += [torch.float8_e4m3fnuz, torch.float8_e5m2fnuz, torch.float8_e8m0fnu, torch.float4_e2m1fn_x2]
EVERY_DTYPE += [torch.int8, torch.int16, torch.int32, torch.int64, torch.uint8, torch.uint16, torch.uint32]
EVERY_DTYPE += [torch.uint64, torch.complex64]
TORCH_ONLY = [torch.complex128, torch.complex32, torch.bits8, torch.bits16, torch.bits1x8, torch.bits2x4, torch.bits4x2]


def random_bits(dtypes):
    torch.manual_seed(0)
    return {str(dtype): torch.randint(256, (3, 32), dtype=torch.uint8).view(dtype) for dtype in dtypes}


def test_every_dtype_both_ways():
    state = random_bits(EVERY_DTYPE) | {"bool": torch.tensor([True, False]), "0-d": torch.tensor(1.5)}
    state["empty"] = torch.empty(0, 3)
    converted(state)
    assert Path("out.safetensors").read_bytes() == safetensors.torch.save(state, {"format": "pt"})
    assert_same(converted(Path("out.safetensors"), to="pth"), state)


def test_dtypes_that_only_torch_holds():
    state = random_bits(TORCH_ONLY)
    result = converted(state, to="pth")
    for name, tensor in state.items():
        assert result[name].dtype == tensor.dtype
        assert torch.equal(result[name].view(torch.uint8), tensor.view(torch.uint8))
    assert "complex128" in refusal(state)


@pytest.mark.parametrize("protocol", range(1, 6))
@pytest.mark.parametrize(("name", "is_zip"), [("zip", True), ("legacy", False)])
def test_torch_save(name, is_zip, protocol):
    value = {"state_dict": weights(), "args": argparse.Namespace(a=Path("x")), "score": np.float64(1)}
    path = save(value, pickle_protocol=protocol, _use_new_zipfile_serialization=is_zip)
    assert inspected(path)["format"] == name
    assert_same(converted(path, to="pth"), weights(), ordered=True)


@pytest.mark.parametrize("protocol", range(6))
def test_plain_pickle_of_tensors_and_arrays(protocol):
    random = np.random.default_rng(0)
    arrays = {
        "é\\\n": random.random((3, 4), np.float32),
        "large": random.random((300, 400)),
        "fortran": np.asfortranarray(random.integers(9, size=(3, 4))),
        "permuted": random.random((2, 3, 4)).transpose(1, 2, 0),
        "big-endian": random.random(5).astype(">f2"),
        "complex": (random.random(2) + 1j).astype(">c8"),
        "none": np.zeros((0, 2), bool),
    }
    expected = {name: torch.from_numpy(array.astype(array.dtype.newbyteorder("<"))) for name, array in arrays.items()}
    tensors = {"tensor": torch.randn(70, 90).t(), "view": torch.arange(9)[2::3]}
    assert_same(converted(save(pickle.dumps(arrays | tensors, protocol))), expected | tensors)


def test_python2_strings():
    data = saved({"KEYKEY": torch.ones(2)}, _use_new_zipfile_serialization=False)
    path = save(data.replace(b"X\x06\0\0\0KEYKEY", b"U\x05caf\xc3\xa9"))
    assert_same(converted(path), torch.load(path))
    text = pickle.dumps({"KEY": np.ones(2)}, 0).replace(b"VKEY\n", b"S'a\\x41\\'\\101'\n")
    assert list(converted(save(text))) == list(pickle.loads(text))


def test_tar():
    path = save(tar_checkpoint({"a.weight": torch.randn(3, 4).t(), "a.bias": torch.randn(9)[2:5]}))
    assert inspected(path)["format"] == "tar"
    assert_same(converted(path), torch.load(path, weights_only=False))


@pytest.mark.parametrize("root", ["model/", "", "downloads/modèle/"])
def test_zipped_again(root):
    state = {"long": torch.randn(900, 1000), "across": torch.randn(700, 600).t(), "part": torch.randn(10**6)[5000::3]}
    assert_same(converted(save(rezipped(saved(state), root=root))), state)


def test_entry_names_in_another_case():
    path = save(saved(weights()).replace(b"archive/data", b"archive/DATA"))
    assert_same(converted(path), torch.load(path))


def test_saved_without_crcs():
    with without_crcs():
        path = save(weights())
    assert "without CRCs" in tare("convert", path).stdout
    assert_same(load("in.safetensors"), weights())


def test_big_endian():
    state = {
        "float": torch.randn(3),
        "complex": torch.randn(2, dtype=torch.cfloat),
        "short": torch.tensor([258]).short(),
    }
    swapped = {f"data/{key}": tensor.numpy().byteswap().tobytes() for key, tensor in enumerate(state.values())}
    path = save(rezipped(saved(state), lambda name, content: (swapped | {"byteorder": b"big"}).get(name, content)))
    assert_same(torch.load(path), state)
    assert_same(converted(path), state)


def test_cuda_tag():
    data = rezipped(saved(weights()), lambda name, content: content.replace(b"X\x03\0\0\0cpu", b"X\x06\0\0\0cuda:0"))
    assert_same(converted(save(data), to="pth"), weights())


def test_unaligned_safetensors_is_read_and_ours_is_padded():
    entries = {"b": {"dtype": "U8", "shape": [1], "data_offsets": [0, 1]}}
    entries["a"] = {"dtype": "F32", "shape": [], "data_offsets": [1, 5]}
    header = b" " + json.dumps(entries).encode()
    path = save(struct.pack("<Q", len(header)) + header + b"\x07" + struct.pack("<f", 2.5), "in.safetensors")
    assert_same(converted(path), load(path))
    assert struct.unpack("<Q", Path("out.safetensors").read_bytes()[:8])[0] % 8 == 0


def test_torch_output_is_an_aligned_zip_with_true_crcs():
    state = converted(save(weights(), "any name.pth"), to="pth")
    with zipfile.ZipFile("out.pth") as archive:
        assert archive.testzip() is None
        assert all(name.startswith("archive/") and "format_version" not in name for name in archive.namelist())
    assert all(tensor.data_ptr() % 64 == 0 for tensor in state.values())
    assert state._metadata == weights()._metadata


class Tagged(torch.Tensor):
    pass


def test_parameters_subclasses_and_lazy_views():
    noted = nn.Parameter(torch.randn(2))
    noted.note = "kept in a state"
    number = torch.randn(4, dtype=torch.cfloat)
    state = {"parameter": nn.Parameter(torch.randn(2)), "noted": noted, "buffer": nn.Buffer(torch.randn(2))}
    state |= {"conj": number.conj(), "plain": number, "neg": torch._neg_view(torch.randn(3))}
    state |= {"both": torch._neg_view(number.conj()), "int": torch._neg_view(torch.arange(3))}
    tagged = torch.randn(3)
    for to in ("safetensors", "pth"):
        assert_same(converted(state | {"sub": tagged.as_subclass(Tagged)}, to=to), state | {"sub": tagged})


def sparse_tensors():
    torch.manual_seed(0)
    dense = torch.randn(4, 6, 2) * (torch.rand(4, 6, 1) > 0.5)
    grid = dense[..., 0].contiguous()
    large = torch.randn(700, 900) * (torch.rand(700, 900) > 0.9)
    return {
        "coo": grid.to_sparse(),
        "hybrid": dense.to_sparse(2),
        "repeats": torch.sparse_coo_tensor([[2, 0, 2]], [1.0, 2.0, 4.0], (3,)),
        "half": grid.half().to_sparse(),
        "int": grid.mul(9).int().to_sparse(),
        "none": torch.zeros(2, 3).to_sparse_csr(),
        "csr": large.to_sparse_csr(),
        "csc": large.to_sparse_csc(),
        "bsr": grid.to_sparse_bsr((2, 3)),
        "bsc": dense.to_sparse_bsc((2, 2), dense_dim=1),
        "batch": torch.stack([grid, grid.flip(0)]).to_sparse_csr(),
    }


def test_sparse_is_made_dense_or_survives():
    state = sparse_tensors()
    assert_same(converted(state), state)
    kept = converted(state, to="pth")
    assert_same(kept, state)
    assert [tensor.layout for tensor in kept.values()] == [tensor.layout for tensor in state.values()]
    assert [t["sha256"] for t in inspected("in.pth", "--digests")["tensors"]] == list(map(digest, state.values()))


def test_quantized_survives_torch_and_is_refused_for_safetensors():
    values = torch.randn(4, 6)
    state = {
        "tensor": torch.quantize_per_tensor(values, 0.1, 3, torch.quint8),
        "channel": torch.quantize_per_channel(values, torch.rand(4) + 0.1, torch.arange(4), 0, torch.qint8),
        "packed": torch.quantize_per_tensor(values, 0.1, 3, torch.quint4x2),
    }
    converted(state, to="pth")
    for name, tensor in torch.load("out.pth").items():
        assert tensor.dtype == state[name].dtype
        assert raw(tensor.dequantize()) == raw(state[name].dequantize())
    message = refusal(state)
    assert '"tensor"' in message
    assert "--format torch" in message


def test_meta_tensor_has_no_data():
    state = {"a.weight": torch.empty(2, 3, device="meta"), "a.bias": torch.ones(2)}
    assert '"a.weight" is a meta tensor' in refusal(state)
    assert converted(state, to="pth")["a.weight"].is_meta
    assert list(converted(state, "--exclude", "a.weight")) == ["a.bias"]


def test_tensor_that_only_its_class_can_read_is_never_dropped():
    state = {"a.weight": torch.nested.nested_tensor([torch.ones(2), torch.ones(3)]), "a.bias": torch.ones(2)}
    assert '"a.weight"' in refusal(state)
    assert converted(state, to="pth")["a.weight"].unbind()[1].tolist() == [1, 1, 1]


class Recurrent(nn.Module):
    def __init__(self):
        super().__init__()
        self.register_buffer("count", torch.tensor(3))
        self.register_buffer("scratch", torch.ones(2), persistent=False)
        self.cache = torch.ones(2)
        self.lstm = nn.LSTM(2, 2)
        self.first = nn.Linear(2, 2, bias=False)
        self.again = self.first
        self.scale = nn.Parameter(torch.ones(1))

    def forward(self, x):
        return self.first(x) + self.cache


@pytest.mark.parametrize("options", [{}, {"pickle_protocol": 4}, {"_use_new_zipfile_serialization": False}])
def test_whole_module_gives_its_state_dict(options):
    module = Recurrent()
    module.lstm.__dict__["owner"] = module  # a cycle
    assert_same(converted(save({"model": nn.DataParallel(module)}, **options), to="pth"), module.state_dict(), True)


def test_torchscript_gives_its_state_dict():
    traced = io.BytesIO()
    torch.jit.save(torch.jit.trace(convnet().eval(), torch.ones(1, 3, 4, 4)), traced)
    for data in (scripted(Recurrent()), traced.getvalue()):
        assert_same(converted(save(data), to="pth"), torch.jit.load(io.BytesIO(data)).state_dict(), ordered=True)
    assert inspected("in.pth")["format"] == "torchscript"


@pytest.mark.parametrize("kind", ["safetensors", "bin"])
def test_shards_by_folder_and_by_index(kind):
    index = save_shards(weights(), "model", kind)
    assert inspected("model")["format"] == "sharded"
    assert_same(converted(Path("model"), to="pth"), weights(), ordered=True)
    assert_same(converted(index), weights())


def test_distributed_checkpoint():
    dcp.save({"model": weights(), "optim": {"groups": [{"lr": 0.1, "m": torch.ones(1)}]}}, checkpoint_id="run")
    report = inspected("run")
    assert (report["format"], report["tensors"][-1]["path"]) == ("dcp", "optim/groups/0/m")
    assert_same(converted(Path("run")), weights())


def test_distributed_chunks_are_put_together():
    whole = torch.randn(500, 700)
    boxes = [(0, 0, 200, 700), (200, 0, 300, 333), (200, 333, 300, 367)]
    dcp.save({f"w{at}": whole[y : y + h, x : x + w] for at, (y, x, h, w) in enumerate(boxes)}, checkpoint_id="run")
    # What three ranks would have recorded for one sharded tensor.
    metadata = dcp.FileSystemReader("run").read_metadata()
    described = metadata.state_dict_metadata["w0"]
    described.size = whole.shape
    described.chunks = [dcp.ChunkStorageMetadata(torch.Size(box[:2]), torch.Size(box[2:])) for box in boxes]
    metadata.state_dict_metadata, metadata.planner_data = {"w": described}, {"w": ("w",)}
    metadata.storage_data = {
        dcp.metadata.MetadataIndex("w", boxes[int(index.fqn[1])][:2]): place
        for index, place in metadata.storage_data.items()
    }
    save(pickle.dumps(metadata), "run/.metadata")
    judged = {"w": torch.empty_like(whole)}
    dcp.load(judged, checkpoint_id="run")
    assert torch.equal(judged["w"], whole)
    assert_same(converted(Path("run")), judged)

    described.chunks.pop()
    save(pickle.dumps(metadata), "run/.metadata")
    assert "do not make up the whole" in refusal(Path("run"))


@pytest.mark.parametrize("count", [65532, 66000])  # with three other entries, the first is the zip's marker value
def test_more_entries_than_a_plain_zip_holds(count):
    result = converted({f"t.{at}": torch.tensor([at]) for at in range(count)}, to="pth")
    assert [int(tensor) for tensor in result.values()] == list(range(count))


def test_more_than_4_gib():
    huge = torch.zeros((1 << 32) + 64, dtype=torch.uint8)  # untouched pages take no memory
    huge[:: 1 << 28] = torch.arange(1, 18, dtype=torch.uint8)
    result = converted({"huge": huge, "after": torch.arange(5)}, to="pth")
    assert torch.equal(result["huge"], huge)
    assert result["after"].tolist() == [0, 1, 2, 3, 4]


def test_graph_module_gives_its_state_dict():
    traced = torch.fx.symbolic_trace(convnet())
    assert_same(converted(traced, to="pth"), traced.state_dict(), ordered=True)


def test_whole_quantized_module_is_refused_rather_than_cut():
    assert "state_dict()" in refusal(torch.ao.quantization.quantize_dynamic(convnet(), {nn.Linear}), to="pth")
