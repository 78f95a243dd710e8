#!/usr/bin/env python3
"""Compares convc with PyTorch and cuDNN on workload files.

conv-runner first compiles, tunes and verifies every layer. The verified
modules are then timed beside PyTorch in this process. Options that are
not listed here, such as --epilogue, --only and --tune-candidates, go to
conv-runner, and come after the files.
"""

import argparse
import json
import math
import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from report import Row, read_tsv, write_documents, write_tsv
from roofline import compute_roofline_time

ROOT = Path(__file__).resolve().parent.parent

Result = dict[str, Any]
# A layer's results, under "default" and "tuned".
Layer = dict[str, Result]
# Returns convc's times and the peers' for a layer's verified results, by name.
Measure = Callable[[Layer], tuple[dict[str, float], dict[str, float]]]


def parse_arguments() -> tuple[argparse.Namespace, list[str]]:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("workloads", nargs="+", type=Path, help="files of MIOpenDriver lines")
    add(
        "--out",
        type=Path,
        default=ROOT / "build/benchmark",
        help="the output directory",
    )
    add("--build", type=Path, default=ROOT / "build", help="convc's build directory")
    add("--no-tune", action="store_true", help="time only the default configs")
    add(
        "--no-torch-compile",
        action="store_true",
        help="for pools and shuffles, save the seconds that torch.compile takes",
    )
    add(
        "--baseline",
        type=Path,
        metavar="TSV",
        help="take the peer's times from an earlier results.tsv, without PyTorch",
    )
    return parser.parse_known_args()


def start_runner(
    arguments: argparse.Namespace,
    runner_options: Sequence[str],
    module_directory: str,
    log: Path,
) -> "subprocess.Popen[bytes]":
    command = [arguments.build / "bin/conv-runner", "--json", "--with-default"]
    command += ["--save-modules", module_directory]
    command += [] if arguments.no_tune else ["--tune"]
    for workload in arguments.workloads:
        command += ["--problems", workload]
    with log.open("wb") as output:
        return subprocess.Popen([*command, *runner_options], stdout=output)


def read_layers(log: Path) -> list[Layer]:
    layers: dict[tuple[Any, ...], Layer] = {}
    with log.open(encoding="utf-8") as lines:
        for result in map(json.loads, lines):
            if "name" not in result or "candidate" in result:
                continue
            if result.get("time_kind") == "modelled":
                raise RuntimeError(
                    "no GPU was found; the comparison needs measured times"
                )
            key = (result["file"], result["line"], result.get("direction"))
            config = "default" if result.get("config_origin") == "default" else "tuned"
            layers.setdefault(key, {})[config] = result
    return list(layers.values())


def get_layer_key(result: Result) -> tuple[str, str]:
    suite = "+".join([Path(result["file"]).name, *result.get("epilogue", [])])
    direction = result.get("direction", "forward")
    return suite, result["name"] + ("" if direction == "forward" else f" ({direction})")


def read_baseline(path: Path) -> tuple[str, Measure]:
    title, rows = read_tsv(path)
    baseline_times = {(row.suite, row.name): row.peer_us for row in rows}

    def look_up_times(layer: Layer) -> tuple[dict[str, float], dict[str, float]]:
        time = baseline_times.get(get_layer_key(next(iter(layer.values()))), math.nan)
        convc_times = {config: result["time_us"] for config, result in layer.items()}
        return convc_times, {"baseline": time}

    return f"The peer's times are from another run: {title}", look_up_times


def make_row(layer: Layer, measure: Measure) -> Row:
    first = next(iter(layer.values()))
    row = Row(*get_layer_key(first))
    errors = " ".join(result.get("error", "") for result in layer.values())
    row.error = " ".join(errors.split())
    # A time counts only if that same binary verified.
    verified = {
        config: result
        for config, result in layer.items()
        if result.get("verified") and result["time_us"] and "error" not in result
    }
    if not verified:
        row.error = row.error or "not verified and timed"
        return row
    row.floor_us = compute_roofline_time(first["problem"])
    convc_times, peer_times = measure(verified)
    for config, result in verified.items():
        setattr(row, f"{config}_us", convc_times[config])
        setattr(row, f"{config}_config", result["config"])
    if peer_times:
        row.peer_us, row.peer = min((time, name) for name, time in peer_times.items())
    return row


def compare_workloads(
    arguments: argparse.Namespace, runner_options: Sequence[str], module_directory: str
) -> int:
    if arguments.baseline:
        title, measure = read_baseline(arguments.baseline)
    arguments.out.mkdir(parents=True, exist_ok=True)
    log, table = arguments.out / "runner.jsonl", arguments.out / "results.tsv"
    with start_runner(arguments, runner_options, module_directory, log) as runner:
        if not arguments.baseline:
            # PyTorch takes seconds to import, and does not use the GPU meanwhile.
            try:
                from measure import LayerBenchmark
            except ImportError:
                runner.terminate()
                raise
    layers = read_layers(log)
    if not layers:
        return runner.returncode
    if not arguments.baseline:
        os.environ["CONV_BUILD_DIR"] = str(arguments.build)
        benchmark = LayerBenchmark(use_compiler=not arguments.no_torch_compile)
        title, measure = benchmark.describe_setup(), benchmark.measure_layer

    rows: list[Row] = []
    for layer in layers:
        row = make_row(layer, measure)
        print(
            f"{row.suite} {row.name}: roofline {row.floor_us:.1f},"
            f" peer {row.peer_us:.1f}, default {row.default_us:.1f},"
            f" tuned {row.tuned_us:.1f} us",
            flush=True,
        )
        rows.append(row)
        # An interrupted run keeps its completed rows.
        write_tsv(table, title, rows)
    write_documents(table, title, rows)
    return runner.returncode


def main() -> int:
    arguments, runner_options = parse_arguments()
    try:
        with tempfile.TemporaryDirectory(prefix="convc-modules-") as module_directory:
            return compare_workloads(arguments, runner_options, module_directory)
    except (OSError, ImportError, RuntimeError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
