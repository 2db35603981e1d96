"""Adapters that PEFT makes, and the models that it makes of them."""

import copy
import warnings

import torch

WORDS = torch.tensor([[1, 5, 2, 60, 7, 3]])


def trained(model, seed=1, size=0.1):
    """Moves all that PEFT would train."""
    generator = torch.Generator().manual_seed(seed)
    with torch.no_grad():
        for parameter in model.parameters():
            if parameter.requires_grad:
                parameter.add_(torch.randn(parameter.shape, generator=generator) * size)
    return model.eval()


def adapted(base, folder="adapter", seed=1, size=0.1, config=None, **settings):
    """A copy of `base` with an adapter, which is saved."""
    from peft import LoraConfig, get_peft_model

    torch.manual_seed(seed)
    usual = {"r": 4, "lora_alpha": 12, "target_modules": ["q_proj", "down_proj"]}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        model = trained(get_peft_model(copy.deepcopy(base), config or LoraConfig(**usual | settings)), seed, size)
        if folder:
            model.save_pretrained(folder)
    return model


def assert_close(actual, expected):
    assert actual.keys() == expected.keys()
    for name, value in expected.items():
        torch.testing.assert_close(actual[name], value, rtol=1e-5, atol=2e-6, msg=lambda text, n=name: f"{n}: {text}")


def assert_same_logits(model, judge):
    with torch.no_grad():
        torch.testing.assert_close(model(WORDS).logits, judge(WORDS).logits, rtol=1e-4, atol=1e-5)


def kohya(layers, rank=4, alpha=2.0, seed=0, size=0.1):
    """`layers` has the shape of each weight. Returns the file's tensors, and the change to each layer."""
    generator = torch.Generator().manual_seed(seed)
    tensors, changes = {}, {}
    for name, shape in layers.items():
        down = torch.randn(rank, *shape[1:], generator=generator) * size
        up = torch.randn(shape[0], rank, *[1] * (len(shape) - 2), generator=generator) * size
        tensors |= {f"{name}.lora_down.weight": down, f"{name}.lora_up.weight": up}
        if alpha is not None:
            tensors[f"{name}.alpha"] = torch.tensor(alpha)
        changes[name] = (up.flatten(1) @ down.flatten(1)).view(shape) * (1 if alpha is None else alpha / rank)
    return tensors, changes


def changes_in(tensors):
    """What a loader of kohya's files adds to each layer, as a matrix in float64."""
    changes = {}
    for name in [key.removesuffix(".lora_up.weight") for key in tensors if key.endswith(".lora_up.weight")]:
        up, down = (tensors[f"{name}.lora_{side}.weight"].double().flatten(1) for side in ("up", "down"))
        changes[name] = up @ down * float(tensors.get(f"{name}.alpha", len(down))) / len(down)
    return changes
