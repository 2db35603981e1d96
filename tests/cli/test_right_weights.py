"""The right weights are taken, and all of them, or the job is refused."""

import argparse
import io
import json
import pickle
from pathlib import Path

import pytest
import torch
from safetensors.torch import save_file
from torch import nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from support.judge import assert_same, converted, inspected, job_of, listing, load, metadata_of, refusal, save, tare
from support.makers import prefixed, weights

PLAIN, EMA = weights(0), weights(1)


def adam(steps):
    return {"state": {0: {"step": torch.tensor(float(steps)), "exp_avg": torch.ones(2)}}, "param_groups": [{"lr": 1}]}


def timm(steps, decay, **settings):
    args = argparse.Namespace(model_ema_decay=decay, **settings)
    return {"state_dict": PLAIN, "state_dict_ema": EMA, "optimizer": adam(steps), "args": args}


def counted(count):
    return prefixed("module.", EMA) | {"n_averaged": torch.tensor(count)}


def trained_with_ema(steps, decay):
    """A real run that records neither its decay nor its steps."""
    torch.manual_seed(0)
    model = nn.Sequential(nn.Linear(4, 8), nn.BatchNorm1d(8))
    ema = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(decay), use_buffers=True)
    for _ in range(steps):
        ema.update_parameters(model)
        model(torch.randn(16, 4) * 3 + 2)
    return model.state_dict(), ema.module.state_dict()


UNTRAINED = {
    "never updated": {"model": PLAIN, "model_ema": counted(0)},
    "timm, after 20 steps": timm(20, 0.9998),
    "its own decay": {"model": PLAIN, "ema": {"decay": 0.999, "weights": EMA}, "global_step": 50},
    "swapped by Lightning": {"state_dict": EMA, "current_model_state": PLAIN, "averaging_state": {"n_averaged": 0}},
    "in a config": {"model": PLAIN, "ema": EMA, "train_steps": 50, "config": {"train": {"ema": {"decay": "0.999"}}}},
    "among the weights": PLAIN | prefixed("model_ema.", EMA) | {"model_ema.num_updates": torch.tensor(0)},
}
TRAINED = {
    "timm, after long": timm(200_000, 0.9998),
    "timm, with a warm-up": timm(20, 0.9998, model_ema_warmup=True),
    "YOLO's ramp": {"model": PLAIN, "ema": EMA, "updates": 20, "args": {"ema_decay": 0.9999}},
    "torchvision's derived decay": {
        "model": PLAIN,
        "model_ema": counted(20_000),
        "args": argparse.Namespace(
            model_ema_decay=0.99998, model_ema_steps=32, batch_size=128, world_size=8, epochs=600
        ),
    },
}


@pytest.mark.parametrize("name", UNTRAINED)
def test_an_ema_that_is_no_trained_model_is_passed_over(name):
    path = save(UNTRAINED[name])
    assert_same(converted(path), PLAIN)
    assert "not a trained model" in refusal(path, "--ema", "only")
    assert_same(converted(path, "--ema", "only", "--force"), EMA)
    assert inspected(path)["models"][0]["ema_evidence"][0]["untrained"]
    assert "not a trained model" in tare("inspect", path).stdout


@pytest.mark.parametrize("name", TRAINED)
def test_a_trained_ema_is_taken(name):
    assert_same(converted(TRAINED[name]), EMA)


def test_the_evidence_is_the_share_of_the_start():
    (evidence,) = inspected(save(timm(20, 0.9998)))["models"][0]["ema_evidence"]
    assert evidence == {"updates": 20, "decay": 0.9998, "start_share": pytest.approx(0.9998**20), "untrained": True}


@pytest.mark.parametrize(("decay", "is_trained"), [(0.9998, False), (0.9, True)])
def test_batch_norm_shows_how_far_an_ema_has_come(decay, is_trained):
    plain, ema = trained_with_ema(60, decay)
    assert_same(converted({"model": plain, "model_ema": ema}), ema if is_trained else plain)


@pytest.mark.parametrize("is_training", [True, False])
def test_schedule_free_weights(is_training):
    optimizer = {"state": {0: {"z": torch.ones(2)}}, "param_groups": [{"lr": 1, "train_mode": is_training}]}
    path = save({"state_dict": PLAIN, "optimizer_states": [optimizer]})
    if is_training:
        assert "optimizer.eval()" in refusal(path)
    else:
        assert_same(converted(path), PLAIN)


def test_a_buffer_with_an_unlucky_name():
    state = PLAIN | {"random_permutation": torch.randperm(8), "seed_ids": torch.arange(4)}
    assert_same(converted(state | {"rng_state": torch.get_rng_state()}), state)
    state["seed"] = torch.tensor(7)
    assert_same(converted({"model": state}), state)


def test_extra_state_is_kept_or_refused():
    state = PLAIN | {"0._extra_state": {"temperature": 0.07}}
    assert "--format torch" in refusal(state)
    assert converted(state, to="pth")["0._extra_state"] == {"temperature": 0.07}
    assert_same(converted(state, "--exclude", "*_extra_state"), PLAIN)
    assert "_extra_state" in refusal({"model": state, "prompt": torch.ones(2)}, "--weights", "/")


@pytest.mark.parametrize(
    ("beside", "name"),
    [
        ({"soft_prompt": nn.Parameter(torch.ones(2, 8))}, "soft_prompt"),
        ({"log_std": nn.Parameter(torch.ones(()))}, "log_std"),
        ({"obs_rms": {"mean": torch.ones(3), "count": torch.tensor(9)}}, "obs_rms.mean"),
        ({"logit_scale": torch.tensor(2.6)}, "logit_scale"),
        ({"centroids": torch.ones(3, 2)}, "centroids"),
    ],
)
def test_what_the_model_may_need_is_not_dropped(beside, name):
    message = refusal({"model": PLAIN} | beside)
    assert ("--weights /" in message, "--weights model" in message) == (True, True)
    assert {name, "model.0.weight"} <= set(converted(Path("in.pth"), "--weights", "/"))
    assert_same(converted(Path("in.pth"), "--weights", "model"), PLAIN)
    assert "may need" in tare("clean", "--checkpoint", "in.pth", status=1).stderr


def test_a_normaliser_among_bare_weights():
    state = PLAIN | {"normalizer": {"std": torch.ones(3)}}
    assert "--weights /" in refusal(state)
    assert_same(converted(state, "--weights", "/"), PLAIN | {"normalizer.std": torch.ones(3)})


def test_records_of_training_beside_the_model_are_dropped():
    records = {
        "val_losses": torch.ones(9),
        "mIoU": torch.ones(3),
        "weight_norm": torch.ones(()),
        "fixed_noise": torch.ones(4, 4),
    }
    assert_same(converted({"model": PLAIN, "best": torch.tensor(0.9), "rng": torch.get_rng_state()} | records), PLAIN)


def test_an_adapter_keeps_its_alpha():
    lora = {"lora_unet_a.lora_down.weight": torch.ones(2, 4), "lora_unet_a.lora_up.weight": torch.ones(4, 2)}
    lora["lora_unet_a.alpha"] = torch.tensor(8.0)
    assert_same(converted(lora, "--include", "*.weight"), lora)
    assert "lora_unet_a.alpha" in refusal(lora, "--exclude", "*.alpha")
    assert "lora_unet_a.alpha" in refusal(lora | {"lora_unet_a.alpha": 8.0})
    assert "alpha" in refusal({"state_dict": {"a.lora_A.weight": torch.ones(2, 2)}, "lora_alpha": 32})

    path = Path("peft.safetensors")
    for alpha in (4, 32):
        config = json.dumps({"unet.r": 4, "unet.lora_alpha": alpha})
        save_file({"unet.a.lora_A.weight": torch.ones(4, 8)}, path, {"lora_adapter_metadata": config})
        tare("convert", path, "-o", f"{alpha}.bin", status=0 if alpha == 4 else 1)
    converted(path, "--drop-meta", "*")
    assert metadata_of("out.safetensors")["lora_adapter_metadata"] == config


def test_an_index_supersedes_a_layer_of_a_reused_shard():
    Path("m").mkdir()
    old = {"norm.weight": torch.ones(2), "up.weight": torch.ones(2, 2), "up.weight_scale": torch.ones(())}
    save_file(old, "m/a.safetensors")
    save_file({"up.weight": torch.zeros(2, 2)}, "m/b.safetensors")
    save_file({"mtp.weight": torch.ones(1)}, "m/extra.safetensors")
    places = {"norm.weight": "a.safetensors", "up.weight": "b.safetensors"}
    Path("m/model.safetensors.index.json").write_text(json.dumps({"weight_map": places}))
    assert "extra.safetensors" in tare("convert", "m", "-o", "out.safetensors").stdout
    assert_same(load("out.safetensors"), {"norm.weight": torch.ones(2), "up.weight": torch.zeros(2, 2)})


@pytest.mark.parametrize(
    ("value", "word"),
    [
        ({"fc.weight": torch.empty(0), "fc.bias": torch.ones(2)}, "empty"),
        ({"model": PLAIN, "args": argparse.Namespace(tensor_model_parallel_size=2)}, "one rank"),
        ({"module": PLAIN, "mp_world_size": 4}, "one rank"),
    ],
)
def test_a_part_of_a_model_by_its_contents(value, word):
    assert word in refusal(value)
    assert converted(value, "--force")


@pytest.mark.parametrize(
    "names",
    [
        ["consolidated.00.pth", "consolidated.01.pth"],
        ["mp_rank_00/model_optim_rng.pt", "mp_rank_01/model_optim_rng.pt"],
        ["mp_rank_00_000/model_optim_rng.pt", "mp_rank_00_001/model_optim_rng.pt"],
        ["last-model_part-0.pt", "last-model_part-1.pt"],
        ["mp_rank_00_model_states.pt", "mp_rank_01_model_states.pt"],
    ],
)
def test_a_part_of_a_model_by_its_name(names):
    first = save(PLAIN, names[0])
    assert_same(converted(first), PLAIN)
    second = save(EMA, names[1])
    assert all("one rank" in refusal(path) for path in (first, second))
    assert "one rank" in tare("average", first, second, "-o", "mean.pth", status=1).stderr


def test_placeholders_are_not_compared():
    path = save({"fc.weight": torch.empty(0), "fc.bias": torch.ones(2)})
    assert "empty" in tare("diff", path, path, status=2).stderr


def test_a_network_in_a_byte_string():
    packed = io.BytesIO()
    torch.save(PLAIN, packed)
    estimator = argparse.Namespace(classes_=torch.arange(2).numpy(), module_=packed.getvalue())
    assert "byte string" in refusal(save(pickle.dumps(estimator), "in.pkl"))
    assert_same(converted(save(pickle.dumps(dict(PLAIN)), "plain.pkl")), PLAIN)


def test_forcing_is_for_one_job_and_spares_the_input():
    path = save({"module": PLAIN, "mp_world_size": 2})
    error = json.loads(tare("convert", path, "--json", status=1).stdout)["jobs"][0]["error"]
    assert error["can_be_forced"]
    assert "--force" in error["remedy"]
    assert job_of(path, "--force", "--save-preset", "p.json")["warnings"] == [error["cause"]]
    assert "one rank" in refusal(path, "--preset", "p.json")

    before = listing(), path.read_bytes()
    tare("convert", path, "-o", path, "--force", "--overwrite", status=1)
    tare("convert", ".", "--watch", "--force", status=2)
    assert (listing(), path.read_bytes()) == before


def test_a_remedy_names_what_the_command_has():
    path = save(UNTRAINED["never updated"], "in.ckpt")
    assert "-t no-ema" in tare("convert-sd", "-f", path, "-t", "ema-only", status=1).stderr
    path = save(PLAIN | {"0._extra_state": {"a": 1}})
    assert '"tare convert"' in tare("clean", "--checkpoint", path, "--safetensors", status=1).stderr


def test_inspect_shows_what_is_no_tensor():
    extras = {"epoch": 12, "best_acc": torch.tensor(0.5), "labels": ["heron", "stoat"], "note": "\x1b[31m"}
    path = save({"model": PLAIN, "optimizer": adam(3)} | extras)
    values = {entry["path"]: entry["value"] for entry in inspected(path)["entries"]}
    assert values == {"epoch": "12", "best_acc": "0.5", "labels": "['heron', 'stoat']", "note": "'\x1b[31m'"}
    text = tare("inspect", path).stdout
    assert ("stoat" in text, "\x1b" in text) == (True, False)
