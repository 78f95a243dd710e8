#!/usr/bin/env python3
"""Compares each activation's time with ReLU's, on memory-bound layers.

conv-runner verifies and times them, in one process for each activation. Options that
are not listed here go to it: with `--device sim --target gfx942`, times are modelled.
"""

import argparse
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

from report import format_table

BENCHMARK_DIRECTORY = Path(__file__).resolve().parent
# Those of conv-runner's --epilogue, but for `clamp`, which has `relu6`'s code.
ACTIVATIONS = ["relu", "relu6", "silu", "gelu", "gelu_tanh", "sigmoid", "tanh"]
ACTIVATIONS += ["hardswish"]


def format_results(results: list[dict[str, Any]]) -> str:
    times: dict[str, dict[str, float]] = {}
    failures = ""
    for result in results:
        if "error" in result or result["verified"] is False or not result["time_us"]:
            failures += f"- {result.get('name')}: {result.get('error', 'no time')}\n"
        else:
            times.setdefault(result["name"], {})[result["epilogue"][-1]] = result[
                "time_us"
            ]

    lines = []
    for name, layer_times in times.items():
        cells = []
        for activation in ACTIVATIONS:
            time, relu_time = layer_times.get(activation), layer_times.get("relu")
            cells.append("failed" if time is None else f"{time:.1f}")
            if time and relu_time and activation != "relu":
                cells[-1] += f" ({time / relu_time:.2f}x)"
        lines.append([name, *cells])
    setups = {
        f"{x['time_kind']} on {x['target']}{'' if x['verified'] else ', not verified'}"
        for x in results
        if x.get("time_us")
    }
    table = format_table(["Layer", *ACTIVATIONS], lines)
    return f"Microseconds, {'; '.join(sorted(setups))}\n\n{table}\n{failures}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument(
        "--workload",
        type=Path,
        default=BENCHMARK_DIRECTORY / "workloads/activations.txt",
        help="a file of forward convolutions (default: %(default)s)",
    )
    parser.add_argument(
        "--build",
        type=Path,
        default=BENCHMARK_DIRECTORY.parent / "build",
        help="convc's build directory",
    )
    options, runner_options = parser.parse_known_args()
    command = [options.build / "bin/conv-runner", "--json", *runner_options]
    command += ["--problems", options.workload, "--epilogue"]
    try:
        runs = [
            subprocess.run([*command, f"bias,{activation}"], stdout=subprocess.PIPE)
            for activation in ACTIVATIONS
        ]
    except OSError as error:
        parser.error(str(error))
    if results := [json.loads(x) for run in runs for x in run.stdout.splitlines()]:
        print(format_results(results).rstrip())
    return next((run.returncode for run in runs if run.returncode), 0)


if __name__ == "__main__":
    sys.exit(main())
