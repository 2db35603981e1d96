"""Checkpoints of several ranks. PyTorch writes its own; DeepSpeed's are laid out as its zero_to_fp32.py reads them.

Run as a script, it has four processes save one state in each of PyTorch's ways, into the current folder.
"""

import math
import sys
from pathlib import Path

import torch


def shares(tensor, ranks):
    """Stage 3: equal shares, padded with values that must not come out."""
    size = math.ceil(tensor.numel() / ranks)
    padding = torch.full([size * ranks - tensor.numel()], torch.nan, dtype=tensor.dtype)
    return torch.cat([tensor.flatten(), padding]).view(ranks, size)


def partitions(group, ranks, gap):
    """Stages 1 and 2: the padding at the end is cut from the view, but stays in its storage."""
    row = torch.cat([torch.cat([tensor.flatten(), torch.full([gap], torch.nan)]) for tensor in group.values()])
    size = 2 * math.ceil(len(row) / (2 * ranks))
    padded = torch.cat([row, torch.full([size * ranks - len(row)], torch.nan)])
    return [padded[at * size : (at + 1) * size].clone()[: max(0, len(row) - at * size)] for at in range(ranks)]


def save_zero(folder, groups, stage=3, ranks=2, frozen=None, buffers=None, shared=None, gap=0, step=3):
    """Writes the step's folder and `latest`, and returns the state dict that DeepSpeed would gather."""
    frozen, buffers, shared = frozen or {}, buffers or {}, shared or {}
    path = Path(folder, f"global_step{step}")
    path.mkdir(parents=True)
    Path(folder, "latest").write_text(path.name)
    whole = {name: value for group in groups for name, value in group.items()} | frozen
    whole |= {alias: whole[source] for alias, source in shared.items()}
    config = {"ds_config": {"zero_optimization": {"stage": stage}}, "ds_version": "0.20.3"}

    for rank in range(ranks):
        fragments = {name: shares(value, ranks)[rank].clone() for name, value in frozen.items()}
        model = config | {
            "module": {name: torch.empty(0) if stage == 3 else value.bfloat16() for name, value in whole.items()},
            "buffer_names": list(buffers),
            "param_shapes": [{name: value.shape for name, value in group.items()} for group in groups],
            "frozen_param_shapes": {name: value.shape for name, value in frozen.items()} if stage > 1 else None,
            "frozen_param_fragments": [None, frozen, fragments][stage - 1],
            "shared_params": shared if rank == 0 else {},
            "global_steps": step,
            "dp_world_size": ranks,
            "mp_world_size": 1,
        }
        model["module"] |= buffers
        if stage == 3:
            torch.save(model, path / f"zero_pp_rank_{rank}_mp_rank_00_model_states.pt")
            flat = [torch.cat([shares(value, ranks)[rank] for value in group.values()]) for group in groups]
            state = {"fp32_flat_groups": flat, "partition_count": ranks}
        else:
            torch.save(model | {"shared_params": shared}, path / "mp_rank_00_model_states.pt")
            flat = [partitions(group, ranks, gap)[rank] for group in groups]
            state = {"single_partition_of_fp32_groups": flat, "partition_count": [ranks] * len(groups)}
            state["param_alignment_paddings"] = [[gap] * len(group) for group in groups]
        moments = {at: {"exp_avg": torch.full([len(group) + 64], 0.4375)} for at, group in enumerate(flat)}
        state["optimizer_state_dict" if stage == 3 else "base_optimizer_state"] = {"state": moments}
        optimizer = config | {"optimizer_state_dict": state | {"zero_stage": stage}}
        torch.save(optimizer, path / f"bf16_zero_pp_rank_{rank}_mp_rank_00_optim_states.pt")
    return whole | {name: value.float() if value.is_floating_point() else value for name, value in buffers.items()}


def whole_state():
    """Five rows on four ranks leave the last one empty."""
    torch.manual_seed(0)
    shapes = {"model.embed_tokens.weight": (16, 8), "model.norm.weight": (8,), "few.weight": (5, 3), "one.bias": (1,)}
    return {name: torch.randn(shape) for name, shape in shapes.items()}


def save_from_rank(rank):
    import torch.distributed as dist
    import torch.distributed.checkpoint as dcp
    from torch.distributed.device_mesh import init_device_mesh
    from torch.distributed.tensor import DTensor, Partial, Replicate, Shard, distribute_tensor
    from torch.distributed.tensor.placement_types import _StridedShard

    dist.init_process_group("gloo", init_method=Path("meeting").resolve().as_uri(), rank=rank, world_size=4)
    torch.serialization.set_crc32_options("--without-crcs" not in sys.argv)
    row, grid = init_device_mesh("cpu", (4,)), init_device_mesh("cpu", (2, 2))

    def spread(mesh, *placements):
        return {name: distribute_tensor(value, mesh, placements) for name, value in whole_state().items()}

    fsdp = spread(row, Shard(0))
    table = whole_state()["model.embed_tokens.weight"]
    layouts = {
        "fsdp": fsdp | {"lm_head.weight": fsdp["model.embed_tokens.weight"], "count": torch.tensor([7])},
        "hsdp": spread(grid, Replicate(), Shard(0)),
        "twice": spread(grid, Shard(0), Shard(0)),
        "columns": {"table": distribute_tensor(table, grid, [Shard(1), Shard(0)])},
        "strided": {"table": distribute_tensor(table, grid, [_StridedShard(0, split_factor=2), Shard(0)])},
        "partial": {"table": DTensor.from_local(table, row, [Partial()])},
    }
    for name, state in layouts.items():
        Path(name).mkdir(exist_ok=True)
        torch.save(state, f"{name}/model_world_size_4_rank_{rank}.pt" if name == "fsdp" else f"{name}/part{rank}.pth")
    dcp.save({"model": fsdp, "step": 3}, checkpoint_id="alone", use_collectives=False)
    dcp.save(fsdp, storage_writer=dcp.HuggingFaceStorageWriter("writer", save_distributed=True))
    dist.destroy_process_group()


if __name__ == "__main__":
    torch.multiprocessing.spawn(save_from_rank, nprocs=4)
