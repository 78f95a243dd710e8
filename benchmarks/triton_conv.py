"""An implicit-GEMM forward convolution in Triton, the peer of our AMD kernels.

Every size and stride is a compile-time constant, so Triton knows as much about
a problem as convc does. Compiling needs no GPU.
"""

import json
import math
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.compiler import ASTSource

Problem = dict[str, Any]
POINTER_TYPES = {"f16": "*fp16", "bf16": "*bf16"}
CHIPLETS = {"gfx942": 8, "gfx950": 8}
MIN_CONFIGS = 12


@dataclass(frozen=True)
class Axis:
    """A spatial axis. The last two fields are strides, in elements."""

    input: int = 1
    output: int = 1
    taps: int = 1
    stride: int = 1
    dilation: int = 1
    pad: int = 0
    is_padded: bool = False
    input_step: int = 0
    tap_step: int = 1


@dataclass(frozen=True)
class Shape:
    batch: int
    channels: int
    filters: int
    depth: Axis
    height: Axis
    width: Axis
    inputs: int
    outputs: int
    taps: int
    channels_last: bool

    @classmethod
    def read(cls, p: Problem) -> "Shape":
        """Takes the `problem` of conv-runner's JSON."""
        layouts = {p.get(f"{part}_layout") for part in ("input", "filter", "output")}
        if (
            p.get("direction") != "forward"
            or p.get("groups") != 1
            or p["type"] not in POINTER_TYPES
            or len(layouts) > 1
        ):
            raise RuntimeError(
                "the Triton kernel is forward, 16-bit, ungrouped and in one layout"
            )
        axes: list[Axis] = []
        inputs = outputs = taps = 1
        keys = ("input", "taps", "stride", "dilation", "pad_low", "pad_high")
        for values in reversed(list(zip(*map(p.get, keys), strict=True))):
            size, count, stride, dilation, low, high = values
            output = (size + low + high - (count - 1) * dilation - 1) // stride + 1
            window = (count, stride, dilation, low, low + high > 0)
            axes.insert(0, Axis(size, output, *window, inputs, taps))
            inputs, outputs, taps = inputs * size, outputs * output, taps * count
        # One long axis lets Triton see that neighbouring pixels are contiguous.
        if all(a.taps == a.stride == 1 and not a.is_padded for a in axes):
            axes = [Axis(inputs, outputs, input_step=1)]
        depth, height, width = [Axis(), Axis(), *axes][-3:]
        sizes = (p["batch"], p["input_channels"], p["output_channels"])
        last = p["input_layout"].endswith("C")
        return cls(*sizes, depth, height, width, inputs, outputs, taps, last)

    def count_elements(self) -> tuple[int, int, int]:
        """Returns the element counts of the input, the filter and the output."""
        return (
            self.batch * self.channels * self.inputs,
            self.filters * self.channels * self.taps,
            self.batch * self.filters * self.outputs,
        )


@dataclass(frozen=True)
class Config:
    m: int
    n: int
    k: int
    warps: int
    # NVIDIA's pipeline depth; AMD's back end does best with two stages.
    stages: int
    # The M and N extent of AMD's matrix instruction.
    mfma: int
    # Steps run through the filter in memory order, and not tap by tap.
    flat: bool = False

    def __str__(self) -> str:
        return f"{self.m}x{self.n}x{self.k}/{self.warps}" + "/flat" * self.flat


CONFIGS = [
    Config(128, 128, 64, 4, 3, 16),
    Config(128, 64, 64, 4, 4, 16),
    Config(256, 128, 64, 8, 3, 16),
    Config(128, 128, 32, 4, 4, 32),
    Config(128, 256, 64, 8, 3, 16),
    Config(256, 256, 64, 8, 3, 16),
    Config(128, 128, 64, 8, 4, 32),
    Config(256, 128, 32, 4, 4, 32),
    Config(64, 128, 64, 4, 4, 16),
    Config(64, 64, 64, 4, 3, 32),
    Config(256, 64, 32, 4, 3, 16),
    Config(128, 128, 128, 8, 3, 16),
    # These replace configs that become duplicates when clamped to a small layer.
    Config(128, 64, 32, 2, 2, 16),
    Config(64, 64, 32, 2, 2, 16),
    Config(256, 64, 64, 8, 2, 32),
    Config(512, 64, 32, 8, 3, 32),
    Config(64, 64, 16, 4, 2, 16),
    Config(128, 64, 16, 4, 2, 32),
]


def make_configs(shape: Shape) -> list[Config]:
    has_strided_channels = shape.taps > 1 and not shape.channels_last
    flat = has_strided_channels or shape.channels % 16 != 0
    k_extent = shape.channels * (shape.taps if flat else 1)
    n, k = (max(triton.next_power_of_2(size), 16) for size in (shape.filters, k_extent))
    clamped = (replace(c, n=min(c.n, n), k=min(c.k, k), flat=flat) for c in CONFIGS)
    configs = list(dict.fromkeys(clamped))[:MIN_CONFIGS]
    # Channels first, either the filter's loads or the input's masks are costly.
    if has_strided_channels and shape.channels % 16 == 0:
        configs += [replace(config, flat=False) for config in configs[2:4]]
    return configs


@triton.jit  # type: ignore[untyped-decorator]
def compute_window_start(output: tl.tensor, axis: tl.constexpr) -> tl.tensor:
    return output % axis.output * axis.stride - axis.pad


@triton.jit  # type: ignore[untyped-decorator]
def compute_tap_offset(
    start: tl.tensor, tap: tl.tensor, mask: tl.tensor, axis: tl.constexpr
) -> tuple[tl.tensor, tl.tensor]:
    """Returns the tap's offset in the window, and `mask` with this axis's bounds."""
    shift = tap // axis.tap_step % axis.taps * axis.dilation
    if axis.is_padded:
        mask &= (start + shift).to(tl.uint32) < axis.input
    return shift * axis.input_step, mask


@triton.jit  # type: ignore[untyped-decorator]
def convolve(
    x: tl.tensor,
    w: tl.tensor,
    y: tl.tensor,
    s: tl.constexpr,
    tile: tl.constexpr,
    chiplets: tl.constexpr,
) -> None:
    depth: tl.constexpr = s.depth
    height: tl.constexpr = s.height
    width: tl.constexpr = s.width
    pixels: tl.constexpr = s.batch * s.outputs
    k_extent: tl.constexpr = s.channels * s.taps
    n_tile_count: tl.constexpr = (s.filters + tile.n - 1) // tile.n
    tiles: tl.constexpr = (pixels + tile.m - 1) // tile.m * n_tile_count
    channel_blocks: tl.constexpr = (s.channels + tile.k - 1) // tile.k
    steps: tl.constexpr = (
        (k_extent - 1) // tile.k + 1 if tile.flat else channel_blocks * s.taps
    )
    pixel_step: tl.constexpr = s.channels if s.channels_last else 1
    channel_step: tl.constexpr = 1 if s.channels_last else s.inputs

    # Each chiplet gets consecutive tiles, which share operands in its cache.
    chiplet = tl.program_id(0) % chiplets
    tile_index = chiplet * (tiles // chiplets) + tl.minimum(chiplet, tiles % chiplets)
    tile_index += tl.program_id(0) // chiplets
    m = tile_index // n_tile_count * tile.m + tl.arange(0, tile.m)[:, None]
    n = tile_index % n_tile_count * tile.n + tl.arange(0, tile.n)[None, :]
    # Rows and columns past the end wrap around, so the loads need no mask for them.
    pixel = m % pixels
    filters = n % s.filters * k_extent
    depth_start = compute_window_start(pixel // (width.output * height.output), depth)
    height_start = compute_window_start(pixel // width.output, height)
    width_start = compute_window_start(pixel, width)
    window_offset = (
        depth_start * depth.input_step + height_start * height.input_step + width_start
    )
    window_offset = (
        pixel // s.outputs * (s.channels * s.inputs) + window_offset * pixel_step
    )

    accumulator = tl.zeros((tl.constexpr(tile.m), tl.constexpr(tile.n)), tl.float32)
    for step in range(steps):
        if tile.flat:
            k = step * tile.k + tl.arange(0, tile.k)
            k_mask = (k < k_extent) | (k_extent % tile.k == 0)
            channel = k % s.channels if s.channels_last else k // s.taps
            tap = (k // s.channels if s.channels_last else k % s.taps)[None, :]
        else:
            channel = step % channel_blocks * tile.k + tl.arange(0, tile.k)
            k_mask = (channel < s.channels) | (s.channels % tile.k == 0)
            tap = step // channel_blocks
            k = (
                tap * s.channels + channel
                if s.channels_last
                else channel * s.taps + tap
            )
        depth_offset, mask = compute_tap_offset(
            depth_start, tap, k_mask[None, :], depth
        )
        height_offset, mask = compute_tap_offset(height_start, tap, mask, height)
        width_offset, mask = compute_tap_offset(width_start, tap, mask, width)
        shift = (depth_offset + height_offset + width_offset) * pixel_step + channel[
            None, :
        ] * channel_step
        input_tile = tl.load(x + (window_offset + shift), mask, 0)
        weights = tl.load(w + (filters + k[:, None]), k_mask[:, None], 0)
        accumulator = tl.dot(input_tile, weights, accumulator)

    if s.channels_last:
        offsets = m * s.filters + n
    else:
        offsets = (m // s.outputs * s.filters + n) * s.outputs + m % s.outputs
    tl.store(
        y + offsets, accumulator.to(y.dtype.element_ty), (m < pixels) & (n < s.filters)
    )


@dataclass
class Binary:
    """Takes x, w, y, and two pointers to scratch space that it does not use."""

    config: Config
    code: bytes
    name: str
    workgroups: int
    threads: int
    shared_bytes: int


def compile_kernel(problem: Problem, config: Config, target_name: str) -> Binary:
    """`target_name` is a name such as gfx942 or sm_90."""
    shape = Shape.read(problem)
    hints = [["tt.divisibility", 16]]
    options = {"num_warps": config.warps, "num_stages": config.stages}
    if target_name.startswith("gfx"):
        target, format = GPUTarget("hip", target_name, 64), "hsaco"
        # This allows buffer loads.
        hints.append(["tt.pointer_range", 32])
        options |= {"num_stages": 2, "kpack": 2, "matrix_instr_nonkdim": config.mfma}
    else:
        target, format = GPUTarget("cuda", int(target_name[3:]), 32), "cubin"
    constants = {"s": shape, "tile": config, "chiplets": CHIPLETS.get(target_name, 1)}
    signature = dict.fromkeys("xwy", POINTER_TYPES[problem["type"]])
    signature |= dict.fromkeys(constants, "constexpr")
    source = ASTSource(convolve, signature, constants, {(i,): hints for i in range(3)})
    kernel = triton.compile(source, target, options)
    rows = math.ceil(shape.batch * shape.outputs / config.m)
    return Binary(
        config,
        kernel.asm[format],
        kernel.name,
        rows * math.ceil(shape.filters / config.n),
        config.warps * target.warp_size,
        kernel.metadata.shared,
    )


def run_convc(
    build: Path, workloads: Sequence[Path], *options: str
) -> list[dict[str, Any]]:
    """Returns conv-runner's results for the workloads."""
    command = [str(build / "bin/conv-runner"), "--json", *options]
    for workload in workloads:
        command += ["--problems", str(workload)]
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]
