"""Tensors whose values are scattered over their storage, at sizes that take each way of reading them."""

import pytest
import torch

from support.judge import assert_same, converted, inspected, refusal, save


def views(dtype):
    generator = torch.Generator().manual_seed(0)

    def noise(*shape):
        return torch.randint(0, 256, (*shape, dtype.itemsize), generator=generator).byte().view(dtype)[..., 0]

    return {
        "transposed": noise(531, 277).t(),
        "far apart": noise(301, 5003)[:, 7:300].t(),
        "round size": noise(70, 8192)[:, :256].t(),
        "batched": noise(3, 67, 45).transpose(1, 2),
        "channels-last": noise(37, 3, 3, 530).permute(0, 3, 1, 2),
        "fewer channels": noise(60, 700, 3, 3)[:41, :33],
        "every other": noise(100, 301)[::2, ::3].t(),
        "expanded": noise(40, 1).expand(40, 50),
    }


@pytest.mark.parametrize("dtype", [torch.uint8, torch.int16, torch.int32, torch.int64, torch.complex128], ids=str)
def test_each_width(dtype):
    state = views(dtype)
    assert_same(converted(state, to="pth" if dtype.is_complex else "safetensors"), state)


@pytest.mark.parametrize("place", [0.01, 0.5, 0.99])
def test_damage_is_found_where_reads_are_short_and_between_them(place):
    path = save({"w": torch.ones(300, 3000)[:, :100].t()})
    content = bytearray(path.read_bytes())
    content[int(place * len(content))] ^= 1
    assert "fails its CRC check" in refusal(save(bytes(content)))


def test_where_a_long_tensor_is_cut_changes_nothing():
    scattered = torch.randn(2503, 2801, generator=torch.Generator().manual_seed(0)).t()
    path = save({"scattered": scattered, "packed": scattered.contiguous()})
    first, second = inspected(path, "--stats", "--precision", "fp16")["tensors"]
    assert first["stats"] == second["stats"]
    assert_same(converted(path, "--precision", "fp16", "--include", "scattered"), {"scattered": scattered.half()})
