"""The window test's link to PyTorch: `files.py make FOLDER`, and `files.py judge FILE SEED DTYPE`."""

import sys
from pathlib import Path

import torch

sys.path.insert(0, str(Path(__file__).parents[1]))

from support.judge import assert_same, cast, load, save
from support.makers import optimizer_state, prefixed, saved, weights

if sys.argv[1] == "make":
    folder = Path(sys.argv[2])
    training = {
        "state_dict": prefixed("module.", weights(0)),
        "state_dict_ema": weights(1),
        "optimizer": optimizer_state(),
    }
    save(training, folder / "training.pth")
    save(saved(training)[:-4000], folder / "cut.pth")
    save({"G": weights(0), "D": weights(2)}, folder / "gan.pth")
    save({"<b>bold</b>.weight": torch.ones(1)}, folder / "markup.pth")
    save({"w": torch.ones(1024).expand(1 << 19, 1024)}, folder / "long.pth")
else:
    assert_same(load(sys.argv[2]), cast(weights(int(sys.argv[3])), getattr(torch, sys.argv[4])))
