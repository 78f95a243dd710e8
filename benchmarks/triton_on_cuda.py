#!/usr/bin/env python3
"""Times the Triton convolution on an NVIDIA GPU, against cuDNN's recorded times.

This shows on real hardware that the peer of our AMD kernels is a fair one.
"""

import argparse
import ctypes
import math
import multiprocessing
import statistics
import sys
from concurrent.futures import ProcessPoolExecutor
from ctypes import addressof, byref, c_void_p
from functools import partial
from pathlib import Path
from typing import Any

import measure
import torch
from peers import copy_to_layout, get_forward_peers, make_empty
from report import read_tsv
from runtime import DTYPES
from triton_conv import Binary, Problem, Shape, compile_kernel, make_configs, run_convc

ROOT = Path(__file__).resolve().parent.parent
MAX_DYNAMIC_SHARED_BYTES = 8  # A CUfunction_attribute.


class Kernel:
    """Launches a binary that another process compiled."""

    def __init__(self, binary: Binary) -> None:
        self.driver, self.binary = ctypes.CDLL("libcuda.so.1"), binary
        module, self.function = c_void_p(), c_void_p()
        self.call_driver("cuModuleLoadData", byref(module), binary.code)
        name = binary.name.encode()
        self.call_driver("cuModuleGetFunction", byref(self.function), module, name)
        shared = (MAX_DYNAMIC_SHARED_BYTES, binary.shared_bytes)
        self.call_driver("cuFuncSetAttribute", self.function, *shared)

    def call_driver(self, name: str, *arguments: Any) -> None:
        if status := getattr(self.driver, name)(*arguments):
            raise RuntimeError(f"{name} failed with status {status}")

    def __call__(self, *tensors: torch.Tensor) -> torch.Tensor:
        values = [*(c_void_p(t.data_ptr()) for t in tensors), c_void_p(), c_void_p()]
        self.call_driver(
            "cuLaunchKernel",
            self.function,
            *(self.binary.workgroups, 1, 1, self.binary.threads, 1, 1),
            self.binary.shared_bytes,
            c_void_p(torch.cuda.current_stream().cuda_stream),
            (c_void_p * len(values))(*map(addressof, values)),
            None,
        )
        return tensors[-1]


def time_fastest_binary(
    p: Problem, binaries: list[Binary], estimate_us: float
) -> tuple[float, str]:
    """Returns the microseconds and the config of the fastest verified binary."""
    like, layout = torch.empty(0, dtype=DTYPES[p["type"]]).cuda(), p["input_layout"]

    def make_random_tensor(*sizes: int) -> torch.Tensor:
        return copy_to_layout(make_empty(like, sizes, layout), layout).normal_()

    set_bytes = like.element_size() * sum(Shape.read(p).count_elements())
    set_count = min(
        math.ceil(measure.ROTATED_BYTES / set_bytes), measure.MAX_OPERAND_SETS
    )
    inputs = [
        (
            make_random_tensor(p["batch"], p["input_channels"], *p["input"]),
            make_random_tensor(p["output_channels"], p["input_channels"], *p["taps"]),
        )
        for _ in range(set_count)
    ]
    expected = get_forward_peers(p, [])[0].run(*inputs[0])
    operand_sets = [(x, w, torch.empty_like(expected)) for x, w in inputs]
    backends: dict[str, measure.Launches] = {}
    for binary in binaries:
        operand_sets[0][-1].fill_(math.nan)
        try:
            kernel = Kernel(binary)
            error = measure.compute_relative_error(kernel(*operand_sets[0]), expected)
            if not error <= measure.MAX_RELATIVE_ERROR:
                raise RuntimeError(f"its relative error against cuDNN is {error:.2g}")
        except RuntimeError as reason:
            print(f"warning: {binary.config}: {reason}", file=sys.stderr)
        else:
            name = f"{binary.config}, {binary.config.stages} stages"
            backends[name] = [partial(kernel, *operands) for operands in operand_sets]
    repeat_count = math.ceil(measure.REPLAY_MICROSECONDS / (set_count * estimate_us))
    times = measure.time_interleaved(backends, repeat_count)
    return min((time, config) for config, time in times.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("workload", type=Path, help="a file of MIOpenDriver lines")
    add("--build", type=Path, default=ROOT / "build", help="convc's build directory")
    add("--chip", dest="target", default="sm_90", help="the GPU's architecture")
    baseline = ROOT / "benchmarks/workloads/h100-baseline.tsv"
    add("--baseline", type=Path, default=baseline, help="cuDNN's times on this GPU")
    arguments = parser.parse_args()
    title, rows = read_tsv(arguments.baseline)
    cudnn = {r.name: r.peer_us for r in rows if r.suite == arguments.workload.name}
    # Only the parsed problems are used, so the target does not matter.
    options = ("--compile-only", "--target", "gfx942")
    layers = run_convc(arguments.build, [arguments.workload], *options)

    # The workers are forked before this process opens the GPU.
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("fork")) as pool:
        futures = [
            [
                pool.submit(compile_kernel, layer["problem"], config, arguments.target)
                for config in make_configs(Shape.read(layer["problem"]))
            ]
            for layer in layers
        ]
        torch.cuda.set_stream(torch.cuda.Stream())
        print(f"Triton on {torch.cuda.get_device_name()}; cuDNN on {title}")
        ratios = []
        for layer, pending in zip(layers, futures, strict=True):
            peer = cudnn[layer["name"]]
            binaries = [future.result() for future in pending]
            time, config = time_fastest_binary(layer["problem"], binaries, peer)
            ratios.append(peer / time)
            print(
                f"{layer['name']:24} cuDNN {peer:6.1f} us, Triton {time:6.1f} us,"
                f" {ratios[-1]:.2f}x, {config}",
                flush=True,
            )
    print(f"Triton runs at {statistics.geometric_mean(ratios):.3f}x cuDNN's speed")


if __name__ == "__main__":
    main()
