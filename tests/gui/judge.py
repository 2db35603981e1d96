"""The window tests' link to PyTorch.

Each line of input is a JSON list: a folder, environment variables, and the code to run with them. The answer is "ok"
or what went wrong.
"""

import json
import os
import sys
import traceback
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

PRELUDE = """
import argparse, csv, os, torch, safetensors.torch
from pathlib import Path
from support.judge import *
from support.makers import *
from support.slimmable import *

def training(seed=0):
    return {"epoch": 7, "state_dict": prefixed("module.", weights(seed)), "state_dict_ema": weights(seed + 1),
            "optimizer": optimizer_state()}

def slow():
    "Small on disk, and 2 GB when written."
    return {"w": torch.ones(1024).expand(1 << 19, 1024)}
"""

# Libraries print too, so the answers get the real output to themselves.
answers = os.fdopen(os.dup(1), "w")
os.dup2(2, 1)

scope = {}
exec(PRELUDE, scope)
for line in sys.stdin.buffer:
    try:
        folder, variables, code = json.loads(line)
        os.chdir(folder)
        os.environ.update(variables)
        exec(code, scope)
        print("ok", file=answers, flush=True)
    except BaseException:
        print(json.dumps(traceback.format_exc()), file=answers, flush=True)
