"""Finding the weights and their EMA."""

import collections

import pytest
import torch
from torch.optim.swa_utils import AveragedModel

from support.judge import assert_same, converted, inspected, refusal, save, tare
from support.makers import convnet, diffusion, optimizer_state, prefixed, weights

PLAIN, EMA = weights(0), weights(1)
PARAMETERS = dict(convnet(1).named_parameters())
# An EMA of the parameters alone leaves the plain statistics.
MIXED = PLAIN | PARAMETERS
COUNTERS = {"initted": torch.tensor(True), "step": torch.tensor(7)}
AVERAGED = {"n_averaged": torch.tensor(7)}
BUNDLE = COUNTERS | prefixed("online_model.", PLAIN) | prefixed("ema_model.", EMA)
TRAINING = {"epoch": 3, "optimizer": optimizer_state(), "rng_state": torch.get_rng_state(), "best": torch.tensor(0.9)}
TRAINING["global_step"] = 3000


def dotless(prefix, state, separator=""):
    return {prefix + key.replace(".", separator): value for key, value in state.items()}


EMA_LAYOUTS = {
    "timm": ({"state_dict": prefixed("module.", PLAIN), "state_dict_ema": EMA}, EMA),
    "torchvision": ({"model": PLAIN, "model_ema": AveragedModel(convnet(1)).state_dict() | AVERAGED}, EMA),
    "mmengine": ({"state_dict": EMA, "ema_state_dict": {"steps": torch.tensor(1)} | prefixed("module.", PLAIN)}, EMA),
    "not mmengine": ({"state_dict": PLAIN, "ema_state_dict": EMA}, EMA),
    "lightning": ({"state_dict": EMA, "current_model_state": PLAIN, "averaging_state": {"n": torch.tensor(1)}}, EMA),
    "yolov5": ({"model": convnet(0), "ema": convnet(1), "updates": 5}, EMA),
    "basicsr": ({"params": PLAIN, "params_ema": EMA}, EMA),
    "ldm autoencoder": ({"state_dict": PLAIN | dotless("model_ema.", PARAMETERS)}, MIXED),
    "torch_ema": ({"model": PLAIN, "ema": {"decay": 0.9, "shadow_params": list(PARAMETERS.values())}}, MIXED),
    "named shadows": ({"net": PLAIN, "ema": {"decay": torch.tensor(0.9), "shadow": PARAMETERS}}, MIXED),
    "ema-pytorch beside": ({"model": PLAIN, "ema": BUNDLE}, EMA),
    "ema-pytorch alone": ({"ema": BUNDLE}, EMA),
    "in a callback": ({"state_dict": PLAIN, "callbacks": {"EMA": {"weights": EMA}}}, EMA),
}


@pytest.mark.parametrize("name", EMA_LAYOUTS)
def test_ema_layout(name):
    value, averaged = EMA_LAYOUTS[name]
    path = save(value | TRAINING)
    assert_same(converted(path, to="pth"), averaged, ordered=True)
    assert_same(converted(path, "--ema", "only"), averaged)
    assert_same(converted(path, "--ema", "none"), PLAIN)


HUB = {"message_hub": {"runtime_info": {}}}


@pytest.mark.parametrize(
    "rest",
    [
        {"current_model_state": {}},
        {"current_model_state": collections.OrderedDict()},
        HUB | {"ema_state_dict": collections.OrderedDict()},
        HUB | {"ema_state_dict": {"steps": torch.tensor(1)}},
    ],
)
def test_a_swapped_ema_stays_one_when_a_salvage_lost_the_plain_weights(rest):
    path = save({"state_dict": EMA} | rest)
    assert_same(converted(path, "--ema", "only"), EMA)
    refusal(path, "--ema", "none")


@pytest.mark.parametrize("ema", [{}, EMA])
def test_mmengines_plain_weights_stay_plain_when_a_salvage_lost_the_rest(ema):
    path = save(HUB | {"state_dict": ema, "ema_state_dict": prefixed("module.", PLAIN)})
    assert_same(converted(path, "--ema", "none"), PLAIN)
    assert_same(converted(path), ema or PLAIN)


def test_an_empty_ema_of_other_code_swaps_nothing():
    assert_same(converted({"state_dict": PLAIN, "ema_state_dict": {"steps": 0}}, "--ema", "none"), PLAIN)


def test_ema_among_the_weights():
    state, plain, averaged = diffusion()
    assert_same(converted({"state_dict": state}), averaged)
    assert_same(converted(state, "--ema", "none"), plain)
    assert_same(converted(state, "--ema", "keep"), state)
    assert_same(converted(BUNDLE), EMA)
    assert_same(converted(prefixed("net.", PLAIN) | prefixed("net_ema.module.", EMA)), prefixed("net.", EMA))
    assert_same(converted(prefixed("wave.", PLAIN) | dotless("model_ema.", EMA)), prefixed("wave.", EMA))


def test_a_layer_called_ema_is_a_layer():
    state = PLAIN | {"ema.conv.weight": torch.ones(2), "quantizer.ema_cluster_size": torch.ones(2)}
    assert_same(converted(state), state)


def test_counters_without_ema_weights_mean_no_ema():
    assert_same(converted(PLAIN | {"model_ema.decay": torch.tensor(0.9)}), PLAIN)
    assert "no EMA" in refusal(PLAIN | {"model_ema.decay": torch.tensor(0.9)}, "--ema", "only")


def test_ema_reaches_every_name_of_a_tied_weight():
    plain, ema = torch.zeros(2), torch.ones(2)
    state = {"model.a.w": plain, "model.b.w": plain, "model_ema.aw": ema}
    assert_same(converted(state), {"model.a.w": ema, "model.b.w": ema})


def test_only_an_ema():
    value = {"model": None, "ema": convnet(1)}
    assert_same(converted(value), EMA)
    assert "only EMA" in refusal(value, "--ema", "none")


def test_mmcv_twins_do_not_show_which_is_which():
    state = PLAIN | dotless("ema_", PARAMETERS, "_")
    assert "--ema none" in refusal(state)
    assert_same(converted(state, "--ema", "none"), PLAIN)
    assert_same(converted(state, "--ema", "only"), MIXED)


def test_shadow_list_that_fits_two_ways_is_not_guessed():
    plain = {"a.weight": torch.zeros(2), "b.weight": torch.zeros(2)}
    path = save({"model": plain, "ema": {"decay": 0.9, "shadow_params": [torch.ones(2)]}})
    assert "without names" in refusal(path, "--ema", "only")
    assert "without names" in tare("convert", path).stdout
    assert_same(converted(path), plain)


def test_keep_gives_a_separate_ema_a_prefix_that_is_understood_again():
    both = converted({"state_dict": PLAIN, "state_dict_ema": EMA}, "--ema", "keep")
    assert_same(both, PLAIN | prefixed("state_dict_ema.", EMA))
    assert_same(converted(both), EMA)


def test_several_emas_are_a_question():
    value = {"model": PLAIN, "ema_0.99": EMA, "ema_slow": weights(2)}
    assert "ema_slow" in refusal(value)
    assert_same(converted(value, "--weights", "ema_slow"), weights(2))


MOMENTS = {name: {"step": torch.tensor(1.0), "exp_avg": value, "exp_avg_sq": value} for name, value in EMA.items()}


@pytest.mark.parametrize(
    "value",
    [
        {"model_state_dict": PLAIN},
        {"net": PLAIN, "opt": optimizer_state()},
        {"model": "resnet", "weights": PLAIN},
        {"anything": PLAIN, "adam": optimizer_state()},
        {"run": {"model": {"state_dict": PLAIN}}},
        {"upscaler": PLAIN, "best_psnr": torch.ones(3), "history": {"loss": torch.ones(9000)}},
        {"model": PLAIN, "state": MOMENTS, "exp_avg": EMA},
        {"model": PLAIN, "criterion": {"weight": torch.ones(5)}, "queue": torch.ones(9000)},
        [PLAIN, optimizer_state(), 12],
        PLAIN | prefixed("optimizer.state.", EMA) | {"0.weight.exp_avg": torch.ones(2)},
        PLAIN | {"state_dict": {}},
        PLAIN | {"state_dict": {"stray": torch.ones(9000)}},
        PLAIN | {"state_dict": {"stray.weight": torch.ones(2)}},
        {"state_dict": PLAIN | {"state_dict": {"stray.weight": torch.ones(2)}}},
    ],
)
def test_weights_are_found_by_content(value):
    assert_same(converted(value), PLAIN)
    assert_same(converted(value, to="pth"), PLAIN)


def test_a_stray_does_not_hide_weights_with_plain_names():
    state = {"a": torch.ones(9), "b": torch.ones(9)}
    assert_same(converted(state | {"state_dict": {"stray": torch.ones(1)}}), state)


@pytest.mark.parametrize("value", [optimizer_state(), {"optimizer": optimizer_state()}, {"state": MOMENTS}, {"a": 1}])
def test_no_weights_is_an_error(value):
    assert "no " in refusal(value)


def test_two_models_are_listed_with_their_sizes():
    small = {"fc.weight": torch.ones(500)}
    path = save({"G": PLAIN, "D": small, "G_ema": EMA} | TRAINING)
    message = refusal(path)
    assert all(text in message for text in ("G (", "D (2.0 kB)", "G_ema (", "--weights"))
    assert_same(converted(path, "--weights", "D"), small)
    assert_same(converted(path, "--weights", "G"), PLAIN)
    assert_same(converted(path, "--weights", "G", "--ema", "only"), EMA)
    assert_same(converted({"G": PLAIN, "D": small}, "--weights", "/"), prefixed("G.", PLAIN) | prefixed("D.", small))
    assert "G (" in refusal(path, "--weights", "nowhere")


def test_inspect_summarises_first():
    path = save({"state_dict": PLAIN, "state_dict_ema": EMA, "view": torch.ones(9000)[:1]} | TRAINING)
    report = inspected(path)
    count = sum(value.numel() for value in PARAMETERS.values())
    model = {"kind": "Convolutional network", "parameters": count, "plain": "state_dict", "ema": ["state_dict_ema"]}
    (found,) = report["models"]
    assert found.items() >= model.items()
    assert report["parts"]["weights"] == report["parts"]["ema"] == sum(value.nbytes for value in PLAIN.values())
    assert report["parts"]["unused"] == 4 * 8999
    assert sum(report["parts"].values()) == path.stat().st_size
    text = tare("inspect", path).stdout
    assert text.index("parameters") < text.index("optimizer") < text.index("state_dict/0.weight")


def test_separate_ema_without_dots_gets_the_plain_names():
    plain, ema = (
        {"fc.weight": torch.zeros(2), "fc.gain": torch.zeros(1)},
        {"fc.weight": torch.ones(2), "fc.gain": torch.ones(1)},
    )
    assert_same(converted({"model": plain, "model_ema": dotless("", ema) | {"decay": torch.tensor(0.9)}}), ema)


def test_unknown_counter_in_an_ema_costs_no_weights():
    assert_same(converted({"model": PLAIN, "ema": PARAMETERS | {"optimization_step": torch.tensor(4)}}), MIXED)
    rest = prefixed("vae.", weights(2))
    value = {"state_dict": prefixed("model.", PLAIN) | rest, "ema": EMA | {"cur_step": torch.tensor(4)}}
    assert_same(converted(value), prefixed("model.", EMA) | rest)


@pytest.mark.parametrize("ema", [{"other.weight": torch.ones(2)}, PARAMETERS | {"extra.weight": torch.ones(2)}])
def test_ema_that_does_not_line_up_is_a_question(ema):
    assert "--weights model_ema" in refusal({"state_dict": PLAIN, "model_ema": ema})
    assert_same(converted({"state_dict": PLAIN, "model_ema": ema}, "--weights", "model_ema"), ema)


@pytest.mark.parametrize(
    ("module", "marker"), [("control.", "control_ema."), ("pupil.", "ema_pupil."), ("a.net.", "a.net_ema.")]
)
def test_ema_goes_to_the_module_that_it_names(module, marker):
    other = prefixed("model.", weights(2))
    assert_same(converted(other | prefixed(module, PLAIN) | prefixed(marker, EMA)), other | prefixed(module, EMA))


@pytest.mark.parametrize("wrapper", ["ema.", "model_ema."])
def test_ema_pytorch_inside_a_module(wrapper):
    state = prefixed("model.", PLAIN) | prefixed(wrapper, BUNDLE)
    assert_same(converted(state), prefixed("model.", EMA))
    assert_same(converted(state, "--ema", "none"), prefixed("model.", PLAIN))


LISTED = list(PARAMETERS.values())


@pytest.mark.parametrize(
    "beside",
    [
        {"ema_params": LISTED},
        {"decay": 0.9, "shadow_params": LISTED},
        {"callbacks": {"EMA": {"ema_weights": LISTED}}},
        {"optimizer_states": [{"opt": optimizer_state(), "ema": tuple(LISTED)}]},
        {"ema": {"shadow": PARAMETERS, "backup": weights(2)}},
    ],
)
def test_other_places_for_an_ema(beside):
    assert_same(converted({"state_dict": PLAIN} | beside, "--ema", "only"), MIXED)


def test_ema_that_fits_two_models_goes_with_either():
    assert_same(
        converted({"teacher": weights(2), "student": PLAIN, "ema": EMA}, "--weights", "student", "--ema", "only"), EMA
    )


@pytest.mark.parametrize(
    "value",
    [
        {"splats": {"means": torch.ones(999), "scales": torch.ones(999)}, "pose": {"embeds.weight": torch.ones(3)}},
        {"net_g": {"W1": torch.ones(99), "W2": torch.ones(99)}, "weights": {"class": torch.ones(3)}},
        {"model": {"encoder": PLAIN, "decoder": {"W": torch.ones(2)}}},
        {"encoder": PLAIN, "prompt": torch.ones(9999)},
        {"model": {"encoder": PLAIN, "positions": torch.ones(2)}},
        {"model": EMA, "model_non_ema": PLAIN},
    ],
)
def test_weights_with_plain_names_are_not_passed_over(value):
    assert "several models" in refusal(value)
    assert len(converted(value, "--weights", "/")) == len(inspected("in.pth")["tensors"])


def test_what_is_no_second_model():
    model = convnet()
    beside = {"head": model[3], "hyper_parameters": {"ema_net": convnet(1)}, "ema_stats": {"loss": torch.ones(8)}}
    assert_same(converted({"model": model, "state_dict": model.state_dict()} | beside), PLAIN)
    vector = torch.ones(2, 8)
    assert_same(
        converted({"string_to_token": {"*": torch.tensor(265)}, "string_to_param": {"*": vector}}), {"*": vector}
    )


def test_training_state_alone_is_no_model():
    assert "no weights" in refusal({"optimizer": optimizer_state(), "best_loss": torch.tensor(0.3)})
    assert "no weights" in refusal({"step": 1, "torch_manual_seed": torch.get_rng_state()})


def test_layers_may_be_named_like_optimizer_state():
    state = {"optimizer.weight": torch.ones(2), "norm.exp_avg": torch.ones(2)}
    assert_same(converted(state), state)
