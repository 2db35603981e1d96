import argparse
import json
import math
import os
import shutil
from pathlib import Path

import numpy as np
import pytest
import safetensors.torch
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from support.judge import assert_same, cast, digest, inspected, listing, load, peak_megabytes, raw, save, tare
from support.makers import optimizer_state, prefixed, save_shards, saved, weights


def mean(states, ratios=None, dtype=None):
    ratios = ratios or [1] * len(states)
    result = dict(states[-1])
    for name, last in result.items():
        if last.is_floating_point():
            total = states[0][name].double() * ratios[0]
            divisor = float(ratios[0])
            for state, ratio in zip(states[1:], ratios[1:], strict=True):
                total += state[name].double() * ratio
                divisor += ratio
            result[name] = (total / torch.full_like(total, divisor)).to(dtype or last.dtype)
    return result


def files(values):
    return [value if isinstance(value, Path) else save(value, f"in{at}.pth") for at, value in enumerate(values)]


def averaged(values, *flags, to="safetensors"):
    tare("average", *files(values), "-o", f"out.{to}", "--overwrite", *flags)
    return load(f"out.{to}")


def refused(values, *flags, status=1):
    paths = files(values)
    before = listing()
    message = tare("average", *paths, "-o", "refused.pth", *flags, status=status).stderr
    assert listing() == before
    return message


def chosen(values, *flags):
    (job,) = json.loads(tare("average", *files(values), "-o", "x.pth", "--dry-run", "--json", *flags).stdout)["jobs"]
    assert not Path("x.pth").exists()
    return [Path(entry["file"]).stem for entry in job["inputs"] if entry["taken"]]


@settings(max_examples=25)
@given(
    st.integers(0, 999),
    st.sampled_from([torch.float64, torch.float32, torch.float16, torch.bfloat16]),
    st.lists(st.sampled_from([1, 0.1, 0.7, 3]), min_size=2, max_size=5),
    st.booleans(),
    st.sampled_from(["pth", "safetensors"]),
)
def test_the_bits_are_pytorchs(seed, dtype, ratios, weighted, to):
    torch.manual_seed(seed)

    def state(at):
        big = (torch.randn(500, 400) * 10.0 ** torch.randint(-6, 3, (500, 400))).to(dtype)
        small = {"scalar": torch.randn((), dtype=dtype), "empty": torch.empty(0, 3, dtype=dtype)}
        return {"fc.weight": big.t() if at % 2 else big.t().contiguous(), "steps": torch.tensor(at)} | small

    states = [state(at) for at in range(len(ratios))]
    flags = ["--ratios", ",".join(map(str, ratios))] if weighted else []
    assert_same(averaged(states, *flags, to=to), mean(states, ratios if weighted else None))


def test_inputs_of_every_kind_in_their_order():
    states = [weights(seed) | {"1.num_batches_tracked": torch.tensor(seed)} for seed in range(4)]
    inputs = [
        {"state_dict": prefixed("module.", states[0]), "optimizer": optimizer_state()},
        save(safetensors.torch.save(states[1]), "b.safetensors"),
        save_shards(states[2], "shards").parent,
        save({"model": states[3]}, "legacy.pth", _use_new_zipfile_serialization=False),
    ]
    assert_same(averaged(inputs, to="pth"), mean(states), ordered=True)
    assert_same(averaged(inputs[::-1]), mean(states[::-1]))
    # Only a sum in float64, from first to last, gives these.
    wide = [{"w": torch.tensor([value, 1e8 if at == 0 else at * 2.0])} for at, value in enumerate([1e30, -1e30, 3])]
    assert averaged(wide)["w"].tolist() == [1, torch.tensor((1e8 + 6) / 3).item()]


def test_ema_weights_are_preferred_and_a_mix_is_refused():
    runs = [{"state_dict": weights(at), "state_dict_ema": weights(at + 5)} for at in range(2)]
    assert_same(averaged(runs), mean([weights(5), weights(6)]))
    assert_same(averaged(runs, "--ema", "none"), mean([weights(0), weights(1)]))
    assert "--ema none" in refused([runs[0], weights()])


def test_ratios():
    states = [weights(seed) for seed in range(3)]
    assert_same(averaged(states, "--ratios", "1,1,-1"), mean(states, [1, 1, -1]))
    assert_same(averaged(states, "--ratios", "2", "1", "1"), mean(states, [2, 1, 1]))
    tare("average", "--ratios", "2", "1", *files(states[:2]), "-o", "first.pth")
    assert_same(load("first.pth"), mean(states[:2], [2, 1]))
    for ratios in ("1,1", "0.1,0.2,-0.3", "1,1,nan", "1,x,1"):
        refused(states, "--ratios", ratios, status=2)
    large = [{"w": torch.tensor([value], dtype=torch.float16)} for value in (60000, -60000)]
    assert "overflow" in refused(large, "--ratios", "2,-1")
    assert averaged(large, "--ratios", "2,-1", "--precision", "fp32")["w"].item() == 180000


def test_dtypes():
    halves = [cast(weights(seed), torch.float16) for seed in range(3)]
    assert_same(averaged(halves, "--precision", "fp32"), mean(halves, dtype=torch.float32))
    singles = [weights(seed) for seed in range(3)]
    assert_same(averaged(singles, "--precision", "bf16"), mean(singles, dtype=torch.bfloat16))
    mixed = [halves[0], cast(weights(1), torch.bfloat16)]
    assert_same(averaged(mixed), mean(mixed, dtype=torch.float32))
    waves = [{"w": torch.tensor([1 + 2j])}, {"w": torch.tensor([2 - 4j])}]
    assert averaged(waves)["w"].tolist() == [1.5 - 1j]


def test_a_hash_in_the_metadata_follows_the_new_values():
    states = [{"a.weight": torch.randn(4)} for _ in range(2)]
    hashes = [{"sshs_model_hash": digest(state["a.weight"])} for state in states]
    result = averaged([safetensors.torch.save(*pair) for pair in zip(states, hashes, strict=True)])
    assert inspected("out.safetensors")["metadata"]["sshs_model_hash"] == digest(result["a.weight"])


def test_ties_stay_only_where_every_input_has_them():
    tied = [dict.fromkeys(("a.weight", "b.weight"), torch.randn(3, 3)) for _ in range(2)]
    result = averaged(tied, to="pth")
    assert result["a.weight"].data_ptr() == result["b.weight"].data_ptr()
    apart = [{"a.weight": torch.randn(3, 3), "b.weight": torch.randn(3, 3)}, tied[0]]
    assert_same(averaged(apart, to="pth"), mean(apart))


def test_inputs_that_do_not_match_are_listed():
    other = weights(1) | {"extra.bias": torch.ones(1), "3.weight": torch.ones(7, 16), "0.bias": torch.ones(4).long()}
    del other["3.bias"]
    message = refused([weights(), other])
    assert all(part in message for part in ("in1.pth", "extra.bias", "3.bias", "3.weight", "7x16", "0.bias"))
    assert set(averaged([weights(), other], "--include", "1.*")) == {name for name in other if name.startswith("1.")}
    scaled = {"fc.weight": torch.ones(2, 2).to(torch.float8_e4m3fn), "fc.weight_scale": torch.tensor(2.0)}
    assert "quantized" in refused([scaled, scaled])
    refused([weights()], status=2)


def test_no_input_is_replaced_and_damage_is_named():
    paths = files([weights(seed) for seed in range(2)])
    before = [path.read_bytes() for path in paths]
    for path in paths:
        tare("average", *paths, "-o", path, "--overwrite", status=1)
    assert [path.read_bytes() for path in paths] == before
    damaged = save(saved(weights(2)).replace(raw(weights(2)["3.bias"]), bytes(20)), "damaged.pth")
    assert "damaged.pth" in refused([damaged, paths[0]])
    ranked = files([{"state_dict": weights(), "metric": metric} for metric in (1.0, 2.0, 3.0)])
    tare("average", *ranked, "--best", "2", "-o", ranked[0], "--overwrite", status=1)


def lightning(score, mode):
    key = f"ModelCheckpoint{{'monitor': 'val/mine', 'mode': '{mode}', 'every_n_epochs': 1}}"
    state = {"monitor": "val/mine", "current_score": torch.tensor(score), "best_model_score": torch.tensor(0.0)}
    return {"callbacks": {key: state}}


@pytest.mark.parametrize(
    ("record", "flags", "low"),
    [
        (lambda score: {"metric": score}, ["--prefer", "high"], False),
        (lambda score: {"metric": score}, ["--prefer", "low"], True),
        (lambda score: {"metric": score, "args": argparse.Namespace(eval_metric="loss")}, [], True),
        (lambda score: {"metric": score, "args": argparse.Namespace(eval_metric="top1")}, [], False),
        (lambda score: {"metrics": {"top1": -score, "eval_loss": score}, "metric_name": "eval_loss"}, [], True),
        (lambda score: lightning(score, "min"), [], True),
        (lambda score: lightning(score, "max"), [], False),
        (lambda score: {"val_loss": np.float32(score), "loss": -score}, [], True),
        (lambda score: {"log": {"top1_err": score}, "metric": score}, ["--metric", "log/top1_err"], True),
    ],
)
def test_the_best_are_picked_by_the_stored_metric(record, flags, low):
    scores = [2.0, 4.0, math.nan, 1.0, 3.0]
    runs = [{"state_dict": weights(at)} | record(score) for at, score in enumerate(scores)] + [weights(9)]
    best = [0, 3] if low else [1, 4]
    assert chosen(runs, "--best", "2", *flags) == [f"in{at}" for at in best]
    assert_same(averaged(runs, "--best", "2", *flags), mean([weights(at) for at in best]))


def test_an_unclear_metric_is_a_question():
    assert "--metric" in refused([weights(), weights()], "--best", "1")
    runs = [{"model": weights(), "mine": 1}, {"model": weights(), "mine": 2}]
    assert "--prefer" in refused(runs, "--best", "1", "--metric", "mine")
    assert chosen(runs, "--best", "1", "--metric", "mine", "--prefer", "high") == ["in1"]
    assert "val_acc" in refused([runs[0] | {"val_loss": 1.0}, runs[1] | {"val_acc": 1.0}], "--best", "1")


def test_lightnings_last_file_may_carry_an_old_score():
    runs = [
        save({"state_dict": weights(at)} | lightning(at, "min"), name)
        for at, name in enumerate(["last.ckpt", "a.ckpt"])
    ]
    assert chosen(runs, "--best", "1") == ["a"]


def test_a_training_folder():
    for at, metric in enumerate([70.0, 72.0, 71.0]):
        save({"state_dict": weights(at), "metric": metric}, f"run/checkpoint-{at}.pth.tar")
    os.link("run/checkpoint-1.pth.tar", "run/model_best.pth.tar")
    shutil.copy("run/checkpoint-2.pth.tar", "run/last.pth.tar")
    save(optimizer_state(), "run/optimizer.pt")
    Path("run/args.yaml").write_text("lr: 1")
    for inputs in ([Path("run")], sorted(Path("run").glob("*.tar"))):
        assert_same(averaged(inputs, "--best", "2"), mean([weights(1), weights(2)]))
        assert len(chosen(inputs, "--best", "9")) == 3
    assert_same(averaged([Path("run")]), mean([weights(at) for at in range(3)]))
    assert_same(averaged([weights(0), weights(1), Path("in0.pth")]), mean([weights(at) for at in (0, 1, 0)]))


def test_the_trainers_log_gives_the_metric():
    log = [{"step": step, "eval_loss": loss} for step, loss in ((1, 0.5), (2, 0.9), (3, 0.7))]
    for step in (1, 2, 3):
        save(safetensors.torch.save(weights(step)), f"run/checkpoint-{step}/model.safetensors")
        state = {"global_step": step, "log_history": log[:step], "best_metric": math.nan}
        Path(f"run/checkpoint-{step}/trainer_state.json").write_text(json.dumps(state))
    assert_same(averaged([Path("run")], "--best", "2"), mean([weights(1), weights(3)]))


def test_memory_follows_neither_the_tensors_nor_their_number():
    inputs = files([{"w": torch.full((1, 1), float(at)).expand(2500, 4000)} for at in range(12)])
    assert peak_megabytes("average", *inputs, "-o", "out.safetensors") < 100
    assert load("out.safetensors")["w"].unique().tolist() == [5.5]


@pytest.mark.parametrize(
    ("dtype", "scale"),
    [
        (torch.float8_e4m3fn, "weight_scale"),
        (torch.float8_e4m3fn, "scale"),
        (torch.int8, "SCB"),
        (torch.uint8, "weight.absmax"),
    ],
)
def test_no_filter_or_rename_hides_a_scale(dtype, scale):
    states = [
        {"fc.weight": torch.ones(2, 2).to(dtype), f"fc.{scale}": torch.tensor(at), "fc.bias": torch.full([2], at)}
        for at in (1.0, 2.0)
    ]
    for flags in (("--include", "*.weight"), ("--rename", f"{scale}=s"), ("--rename", "weight$=w")):
        assert "quantized" in refused(states, *flags, "--precision", "fp32")
    assert_same(averaged(states, "--include", "*.bias"), {"fc.bias": mean(states)["fc.bias"]})


@pytest.mark.parametrize("to", ["pth", "safetensors"])
def test_the_input_that_is_not_finite_is_named(to):
    bad = save({"w": torch.tensor([math.nan, math.nan, 1]), "v": torch.ones(1)}, "bad.pth")
    huge = save({"w": torch.ones(3), "v": torch.tensor([math.inf])}, "huge.pth")
    good = save({"w": torch.ones(3), "v": torch.ones(1)}, "good.pth")

    def warnings(*inputs):
        output = tare("average", *inputs, "-o", f"out.{to}", "--overwrite", "--json", "--force").stdout
        return json.loads(output)["jobs"][0]["warnings"]

    assert "bad.pth: It holds 2 NaN" in refused([bad, good])

    nan, infinite = warnings(bad, huge, good)
    assert "bad.pth: It holds 2 NaN" in nan
    assert "huge.pth: It holds 1 infinite" in infinite
    (own,) = warnings(good, bad)
    assert own.startswith("It holds 2 NaN")


def test_negative_ratios():
    states = [weights(0), weights(1)]
    for words, ratios in ((["-1,2"], [-1, 2]), (["2", "-.5"], [2, -0.5])):
        assert_same(averaged(states, "--ratios", *words), mean(states, ratios))
    large = [{"w": torch.tensor([value], dtype=torch.float16)} for value in (60000, -60000)]
    assert mean(large, [2, -1])["w"].isinf()
    assert "overflow" in refused(large, "--ratios", "2,-1", "--dry-run")
    assert chosen(large, "--ratios", "2,-1", "--precision", "fp32") == ["in0", "in1"]


def test_messages_fit_the_command():
    paths = [save(safetensors.torch.save(weights(at), {"by": "me"}), f"{at}.safetensors") for at in range(2)]
    assert "metadata" not in tare("average", *paths, "-o", "out.safetensors").stderr
    assert tare("average", *paths, "-o", "out.pth").stdout.count("metadata is left out") == 1
    assert "Name the output" in tare("average", *paths, status=2).stderr


def test_results_in_the_folder_are_not_counted_again(has_labels):
    for at in range(3):
        save({"model": weights(at)}, f"run/epoch_{at}.pth")
    tare("convert", "run/epoch_0.pth", "--precision", "fp16")
    tare("convert", "run/epoch_1.pth", "-o", "run/release.pth")
    for _ in range(2):
        tare("average", "run", "-o", "run/soup.safetensors", "--overwrite")
        assert_same(load("run/soup.safetensors"), mean([weights(at) for at in range(3)]))


def test_results_without_a_label():
    for at in range(2):
        save({"model": weights(at)}, f"run/epoch_{at}.pth")
    save(safetensors.torch.save(weights(0)), "run/epoch_0.safetensors")
    assert_same(averaged([Path("run")]), mean([weights(0), weights(1)]))
    save(safetensors.torch.save(weights(7)), "run/soup.safetensors")
    assert "different kinds" in refused([Path("run")])


def test_the_direction_is_never_guessed():
    for at, loss in enumerate([2.3, 0.9, 0.2]):
        save({"state_dict": weights(at), "metric": loss}, f"run/checkpoint-{at}.pth.tar")
    assert "--prefer low" in refused([Path("run")], "--best", "1")
    shutil.copy("run/checkpoint-2.pth.tar", "run/model_best.pth.tar")
    assert_same(averaged([Path("run")], "--best", "1"), weights(2))


def test_a_mean_that_is_no_model():
    variances = [{"bn.running_var": torch.full((4,), value)} for value in (0.2, 0.3, 0.9)]
    assert "negative" in refused(variances, "--ratios", "1,1,-1")
    assert_same(averaged(variances, "--ratios", "1,-1,1"), mean(variances, [1, -1, 1]))

    masks = [{"fc.weight_mask": torch.tensor(bits)} for bits in ([1.0, 0], [0.0, 1], [1.0, 0])]
    assert "masks" in refused(masks)
    assert_same(averaged([masks[0], masks[2]]), masks[0])
    tokens = [{"mask_token": torch.tensor([value])} for value in (0.3, 0.6)]
    assert_same(averaged(tokens), mean(tokens))

    for factor in ("fc.lora_A.weight", "fc.lora_b"):
        assert "LoRA" in refused([{factor: torch.rand(2, 2)} for _ in range(2)])
    assert "EMA" in refused([save(weights(0), "model001.pt"), save(weights(1), "ema_0.9999_001.pt")])


def test_position_ids_stay_integers():
    states = [
        {"text.position_ids": torch.arange(5, dtype=dtype), "w": torch.ones(1)} for dtype in (torch.long, torch.half)
    ]
    assert_same(averaged(states), states[0])
