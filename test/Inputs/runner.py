"""Runs conv-runner for the tests that are written in Python."""

import json
import os
import subprocess
from pathlib import Path

WORKLOADS = Path(__file__).resolve().parents[2] / "benchmarks/workloads"
AMD_TARGETS = ("gfx900", "gfx906", "gfx908", "gfx90a", "gfx942", "gfx950")
AMD_TARGETS += ("gfx1030", "gfx1100", "gfx1201")
LINE = "convfp16 -n 2 -c 16 -H 9 -W 11 -k 32 -p 1 -q 1 -I NHWC -f NHWC -O NHWC -F 1"


def run(words, *more, status=0, input=None, env=None):
    """Checks the exit status, and returns the JSON lines and standard error."""
    done = subprocess.run(
        ["conv-runner", "--json", *words.split(), *more],
        input=input,
        capture_output=True,
        env=os.environ | (env or {}),
    )
    messages = done.stderr.decode(errors="replace")
    assert done.returncode == status, (words, more, done.returncode, messages)
    return [json.loads(line) for line in done.stdout.splitlines()], messages


def simulate(words, *more, **options):
    return run("--device sim " + words, *more, **options)


def emit(stage, words, *more):
    """Returns the text of one stage."""
    command = ["conv-runner", "--emit", stage, *words.split(), *more]
    return subprocess.check_output(command, text=True)


def compute(words, *operands, device="sim"):
    """Returns the verified result for these arrays, by way of the current directory."""
    import numpy as np

    for index, operand in enumerate(operands):
        np.save(f"operand{index}.npy", operand)
        words += f" --load operand{index}.npy"
    run(f"{words} --device {device} --no-timing --save result.npy")
    return np.load("result.npy")
