"""GGUF files as the gguf package writes and reads them, and llama.cpp as their judge."""

import ctypes
import json
import os
import subprocess
import sys
from pathlib import Path

import gguf
import numpy as np
import pytest

Type = gguf.GGMLQuantizationType
DECODED = [Type[name] for name in "Q4_0 Q4_1 Q5_0 Q5_1 Q8_0 Q2_K Q3_K Q4_K Q5_K Q6_K IQ4_NL IQ4_XS".split()]  # noqa: SIM905
LLAMA_CPP = Path(os.environ.get("LLAMA_CPP", Path(__file__).parents[2] / ".dev/llama-cpp"))
needs_llama_cpp = pytest.mark.skipif(not LLAMA_CPP.is_dir(), reason="./dev test installs llama.cpp")


def random_blocks(kind, rows, columns, seed=0):
    """Any bytes, but none that makes a scale NaN or infinite."""
    values, width = gguf.GGML_QUANT_SIZES[kind]
    blocks = np.random.default_rng(seed).integers(0, 256, (rows * columns // values, width), np.uint8)
    for place in {Type.Q2_K: (81, 83), Type.Q3_K: (109,), Type.Q6_K: (209,)}.get(kind, (1, 3)):
        blocks[:, place] &= 0xAF
    return blocks.reshape(rows, -1), kind


def write_gguf(path, tensors, keys=None, architecture="llama", **splitting):
    """A tensor is an array, or its bytes and their type. A value is Python's, or that and its type."""
    writer = gguf.GGUFWriter(path, architecture, **splitting)
    for key, value in (keys or {}).items():
        writer.add_key_value(key, *(value if isinstance(value, tuple) else (value, gguf.GGUFValueType.get_type(value))))
    for name, value in tensors.items():
        array, kind = value if isinstance(value, tuple) else (value, None)
        writer.add_tensor(name, array, raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return Path(path)


def keys_in(path):
    fields = gguf.GGUFReader(path).fields
    return {key: field.contents() for key, field in fields.items() if not key.startswith("GGUF.")}


def types_in(path):
    return {tensor.name: tensor.tensor_type.name for tensor in gguf.GGUFReader(path).tensors}


def values_in(path):
    tensors = gguf.GGUFReader(path).tensors
    return {t.name: np.array(gguf.dequantize(t.data, t.tensor_type)).reshape(t.shape[::-1]) for t in tensors}


def llama_tool(name, *arguments):
    subprocess.run([LLAMA_CPP / "bin" / name, *map(str, arguments)], check=True, capture_output=True)


def ask_llama_cpp(path, texts=(), tokens=()):
    """The ids of each text, and the logits after each token. Its libraries need a process without PyTorch."""
    question = json.dumps([str(path), list(texts), list(tokens)])
    result = subprocess.run([sys.executable, __file__, question], capture_output=True, errors="replace", check=False)
    assert result.returncode == 0, result.stderr[-3000:]
    return json.loads(result.stdout)


class Settings(ctypes.Structure):
    """Room for either of llama.h's structs of parameters."""

    _fields_ = (("words", ctypes.c_int32 * 128),)


class Batch(ctypes.Structure):
    _fields_ = (("words", ctypes.c_int64 * 7),)


def answer(path, texts, tokens):
    llama = ctypes.CDLL(str(next(LLAMA_CPP.glob("lib/libllama.[sd]*"))))

    def call(name, result, *arguments):
        function = getattr(llama, f"llama_{name}")
        function.restype = result
        value = function(*arguments)
        return ctypes.c_void_p(value) if result is ctypes.c_void_p else value

    call("backend_init", None)
    model = call("model_load_from_file", ctypes.c_void_p, path.encode(), call("model_default_params", Settings))
    assert model
    vocabulary = call("model_get_vocab", ctypes.c_void_p, model)
    room = (ctypes.c_int32 * 4096)()
    tokenize = [(vocabulary, text.encode(), len(text.encode()), room, len(room), True, True) for text in texts]
    ids = [room[: call("tokenize", ctypes.c_int32, *arguments)] for arguments in tokenize]

    settings = call("context_default_params", Settings)
    # n_ctx, n_threads, flash_attn_type, type_k and type_v: attention in float32, as transformers has it.
    for place, value in {0: 256, 5: 1, 11: 0, 24: 0, 25: 0}.items():
        settings.words[place] = value
    context = call("init_from_model", ctypes.c_void_p, model, settings)
    words, logits = call("vocab_n_tokens", ctypes.c_int32, vocabulary), []
    for token in tokens:
        room[0] = token
        assert call("decode", ctypes.c_int32, context, call("batch_get_one", Batch, room, 1)) == 0
        logits.append(call("get_logits_ith", ctypes.POINTER(ctypes.c_float), context, -1)[:words])
    return {"ids": ids, "logits": logits}


if __name__ == "__main__":
    print(json.dumps(answer(*json.loads(sys.argv[1]))))
