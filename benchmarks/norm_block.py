#!/usr/bin/env python3
"""Compares the time of a VAE's residual block with that of its two convolutions.

The block is a group norm, SiLU and a 3x3 convolution, twice, plus the input.
Options that are not listed here go to conv-runner: with `--target gfx942` and no
such GPU, times are modelled, and `--profile` adds a table of the launches.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from graph_builder import Tensor, Window, describe_tensor
from graph_layers import Network, apply_silu
from report import format_table

BENCHMARK_DIRECTORY = Path(__file__).resolve().parent
GROUPS = 32
WINDOW = Window.make_uniform(rank=2, taps=3, stride=1, padding=1)


def build_block(description: Tensor) -> Network:
    network = Network("block")
    y = x = network.add_argument(description)
    for adds_input in (False, True):
        norm = network.add_statistics(y, *network.split_groups(y, GROUPS))
        y = network.map(apply_silu(network.apply_affine(norm)), x.element_type)
        y = network.add_convolution(y, x.sizes[1], WINDOW)
        biased = y + network.add_channel_parameter(y)
        y = network.map(biased + x if adds_input else biased, x.element_type)
    network.results = [y]
    return network


def build_convolutions(description: Tensor) -> Network:
    network = Network("convolutions")
    y = network.add_argument(description)
    for _ in range(2):
        y = network.add_convolution(y, y.sizes[1], WINDOW)
    network.results = [y]
    return network


def parse_shape(text: str) -> list[int]:
    sizes = list(map(int, text.split("x")))
    if len(sizes) != 4 or min(sizes) < 1 or sizes[1] % GROUPS:
        raise argparse.ArgumentTypeError(
            f"'{text}' is not NxCxHxW with C a multiple of {GROUPS}"
        )
    return sizes


def format_results(shapes: list[list[int]], results: list[dict[str, Any]]) -> str:
    rows, profiles = [], ""
    for shape, block, bare in zip(shapes, results[::2], results[1::2], strict=True):
        name, times = "x".join(map(str, shape)), (block["time_us"], bare["time_us"])
        ratio = f"{times[0] / times[1]:.3f}"
        rows.append([name, *(f"{t:.1f}" for t in times), ratio, str(block["launches"])])
        for launch in block.get("profile", []):
            profiles += f"{name} {launch['time_us']:10.1f}  {launch['kernel']}: "
            profiles += "+".join(launch["ops"]) + "\n"
    table = format_table(["Shape", "Block", "Convolutions", "Ratio", "Launches"], rows)
    setup = f"{results[0]['time_kind']} on {results[0]['target']}"
    return f"Microseconds, {setup}\n\n{table}\n{profiles}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add(
        "--shapes",
        type=parse_shape,
        nargs="+",
        default=[[1, 128, 1024, 1024], [1, 512, 256, 256]],
        help="as NxCxHxW; by default those of SD's decoder with 128 and 512 channels",
    )
    add("--type", choices=["f16", "bf16", "f32"], default="bf16")
    add("--layout", choices=["NHWC", "NCHW"], default="NHWC")
    add("--keep", type=Path, metavar="DIRECTORY", help="where the MLIR files stay")
    add(
        "--build",
        type=Path,
        default=BENCHMARK_DIRECTORY.parent / "build",
        help="convc's build directory",
    )
    options, runner_options = parser.parse_known_args()
    # The reference would take minutes for these sizes.
    command = [options.build / "bin/conv-runner", "--json", "--verify", "0"]
    command += runner_options
    try:
        with tempfile.TemporaryDirectory() as temporary:
            directory = options.keep or Path(temporary)
            directory.mkdir(parents=True, exist_ok=True)
            for shape in options.shapes:
                description = describe_tensor(shape, options.type, options.layout)
                for build in (build_block, build_convolutions):
                    network = build(description)
                    name = f"{network.name}-{'x'.join(map(str, shape))}.mlir"
                    (directory / name).write_text(str(network))
                    command.append(directory / name)
            run = subprocess.run(command, stdout=subprocess.PIPE)
    except OSError as error:
        parser.error(str(error))
    if run.returncode == 0:
        results = list(map(json.loads, run.stdout.splitlines()))
        print(format_results(options.shapes, results).rstrip())
    return run.returncode


if __name__ == "__main__":
    sys.exit(main())
