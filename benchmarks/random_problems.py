#!/usr/bin/env python3
"""Prints seeded random problems, as lines for `conv-runner --problems`.

By default they are small edge cases, for finding bugs: unaligned sizes, mixed
layouts and unequal padding. Every other one spans several tiles. With
--realistic they are layers of the sizes that networks have, for timing.
"""

import argparse
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

KINDS = ("conv", "grouped", "depthwise", "transposed", "pool", "shuffle")
DIRECTIONS = {"forward": 1, "data": 2, "weights": 4}
SUFFIXES = {"f32": "", "f16": "fp16", "bf16": "bfp16", "i8": "int8"}
EPILOGUES = (
    "bias",
    "bias,relu",
    "scale,bias,relu6",
    "bias,residual,relu",
    "bias,gelu",
    "silu",
    "relu,f32",
)
INTEGER_EPILOGUES = ("bias,relu", "requantise", "bias,relu,requantise")


@dataclass
class Axis:
    name: str
    size: int
    taps: int = 1
    stride: int = 1
    dilation: int = 1
    low: int = 0
    high: int = 0

    def count_outputs(self) -> int:
        span = (self.taps - 1) * self.dilation + 1
        return (self.size + self.low + self.high - span) // self.stride + 1

    def format_padding(self) -> str:
        high = f" --pad_{self.name}_high {self.high}" if self.high != self.low else ""
        return f"--pad_{self.name} {self.low}{high}"


class Generator:
    """Draws one problem. A draw that is invalid or too large gives None."""

    def __init__(
        self, random: Random, options: argparse.Namespace, is_large: bool
    ) -> None:
        self.random = random
        self.options = options
        self.is_large = is_large
        self.realistic = options.realistic
        self.kind = random.choice(options.kinds)
        self.type = random.choice(options.types)
        self.rank = int(random.choice(options.ranks))
        self.direction = DIRECTIONS[random.choice(options.directions)]
        self.default_layout = self.draw_standard_layout()

    def draw_standard_layout(self) -> str:
        spatial = "DHW"[-self.rank :]
        return self.random.choice([f"NC{spatial}", f"N{spatial}C"])

    def draw_layout(self) -> str:
        sample = 0 if self.realistic else self.random.random()
        if sample < 0.7:
            return self.default_layout
        if sample < 0.95:
            return self.draw_standard_layout()
        return "".join(self.random.sample(self.default_layout, self.rank + 2))

    def draw_batch(self) -> int:
        if self.realistic:
            return self.random.choice([1, 2, 4, 8, 16, 32, 64, 128])
        return self.random.randint(1, 5 if self.is_large else 3)

    def draw_channels(self) -> int:
        random = self.random
        if self.realistic:
            return random.choice([2, 3, 4, 5, 6]) * random.choice([16, 32, 64, 128])
        if not self.is_large:
            return random.randint(1, 20)
        return random.choice([random.randint(33, 280), 8 * random.randint(4, 36)])

    def draw_axes(self, may_dilate: bool) -> list[Axis]:
        random = self.random
        names = "dhw"[-self.rank :]
        if self.realistic:
            size = random.choice([7, 8, 10, 14, 16, 20, 28, 32, 40, 56, 64, 80, 112])
            taps = random.choice([1, 3, 3, 3, 5] if self.kind != "pool" else [2, 3])
            window = (taps, random.choice([1, 1, 1, 2]), 1, *[(taps - 1) // 2] * 2)
            sizes = {"d": random.choice([4, 8, 16, 32]), "h": size, "w": size}
            return [Axis(name, sizes[name], *window) for name in names]
        max_size = (600, 40, 13)[self.rank - 1] if self.is_large else 11
        is_pointwise = random.random() < 0.15
        axes = []
        for name in names:
            axis = Axis(name, random.randint(1, max_size))
            axis.stride = random.choice([1, 1, 1, 1, 2, 2, 3])
            if not is_pointwise:
                axis.taps = random.choice([1, 2, 3, 3, 3, 4, 5, 7])
                axis.dilation = random.choice([1, 1, 1, 2, 3]) if may_dilate else 1
                # A pool's window must not lie wholly in the padding.
                max_padding = axis.taps if may_dilate else axis.taps - 1
                axis.low = random.randint(0, max_padding)
                axis.high = random.choice([axis.low, random.randint(0, max_padding)])
            axes.append(axis)
        return axes

    def draw_epilogue(self) -> str:
        if self.direction != 1 or self.random.random() >= self.options.epilogues:
            return ""
        choices = INTEGER_EPILOGUES if self.type == "i8" else EPILOGUES
        return f" --epilogue {self.random.choice(choices)}"

    def is_within_limits(self, work: int, elements: int, positions: int) -> bool:
        if self.realistic:
            return 2e6 < elements < 2e8 and work < 2e11
        # If is_large, the M extent must exceed the largest tile's 256 rows.
        return work <= self.options.max_work and (positions > 256 or not self.is_large)

    def draw_convolution(self) -> str | None:
        random = self.random
        batch, groups = self.draw_batch(), 1
        c, k = self.draw_channels(), self.draw_channels()
        if self.kind == "depthwise":
            groups, k = c, c * (1 if self.realistic else random.choice([1, 1, 2, 3]))
        elif self.kind == "grouped":
            groups = random.choice([2, 4, 8, 32] if self.realistic else [2, 3, 4, 8])
            c, k = (groups * math.ceil(count / groups) for count in (c, k))
        axes = self.draw_axes(may_dilate=True)
        inputs = [axis.size for axis in axes]
        outputs = [axis.count_outputs() for axis in axes]
        if min(outputs) < 1:
            return None
        positions = batch * math.prod(outputs)
        work = positions * k * c // groups * math.prod(axis.taps for axis in axes)
        if not self.is_within_limits(
            work, batch * c * math.prod(inputs) + positions * k, positions
        ):
            return None

        is_transposed = self.kind == "transposed"
        line = f"conv{SUFFIXES[self.type]} -n {batch} -c {c} -k {k} -g {groups}"
        for axis, output in zip(axes, outputs, strict=True):
            name = axis.name
            line += f" --in_{name} {output if is_transposed else axis.size}"
            line += f" --fil_{name} {axis.taps} --conv_stride_{name} {axis.stride}"
            line += f" --dilation_{name} {axis.dilation} {axis.format_padding()}"
            if is_transposed:
                span = (axis.taps - 1) * axis.dilation + 1
                output_padding = (axis.size + axis.low + axis.high - span) % axis.stride
                line += f" --trans_output_pad_{name} {output_padding}"
        line += f" --spatial_dim {self.rank}" + (" -m trans" if is_transposed else "")
        for flag in "IfO":
            line += f" -{flag} {self.draw_layout()}"
        return f"{line} -F {self.direction}{self.draw_epilogue()}"

    def format_tensor(self, batch: int, channels: int, axes: Sequence[Axis]) -> str:
        sizes = [batch, channels, *(axis.size for axis in axes)]
        return f"--input {'x'.join(map(str, sizes))},{self.draw_layout()}"

    def draw_pool(self) -> str | None:
        batch, channels = self.draw_batch(), self.draw_channels()
        axes = self.draw_axes(may_dilate=False)
        outputs = [axis.count_outputs() for axis in axes]
        positions = batch * math.prod(outputs)
        work = positions * channels * math.prod(axis.taps for axis in axes)
        elements = batch * channels * math.prod(axis.size for axis in axes)
        # Without matrix units, each step costs the simulator far more.
        if min(outputs) < 1 or not self.is_within_limits(
            16 * work, elements, positions
        ):
            return None
        suffix = SUFFIXES["f16" if self.type == "i8" else self.type]
        line = f"pool{suffix} {self.format_tensor(batch, channels, axes)}"
        for axis in axes:
            line += f" --win_{axis.name} {axis.taps}"
            line += f" --pool_stride_{axis.name} {axis.stride} {axis.format_padding()}"
        mode = self.random.choice(["max", "avg", "avg_in"])
        line += f" -m {mode} --out_layout {self.draw_layout()}"
        return f"{line} -F {min(self.direction, 2)}"

    def draw_shuffle(self) -> str | None:
        batch, channels = self.draw_batch(), self.draw_channels()
        axes = self.draw_axes(may_dilate=False)
        positions = batch * math.prod(axis.size for axis in axes)
        tensor = self.format_tensor(batch, channels, axes)
        layout = self.random.choice([self.draw_standard_layout(), self.draw_layout()])
        elements = positions * channels
        if tensor.endswith(layout) or not self.is_within_limits(
            elements, elements, positions
        ):
            return None
        return f"shuffle{SUFFIXES[self.type]} {tensor} --out_layout {layout}"

    def draw_problem(self) -> str:
        draw_functions = {"pool": self.draw_pool, "shuffle": self.draw_shuffle}
        for _ in range(100_000):
            if line := draw_functions.get(self.kind, self.draw_convolution)():
                return line
        raise SystemExit("error: no problem is small enough; raise --max-work")


def make_list_parser(choices: Sequence[str]) -> Callable[[str], list[str]]:
    def parse(text: str) -> list[str]:
        items = list(choices) if text == "all" else text.split(",")
        for item in items:
            if item not in choices:
                raise argparse.ArgumentTypeError(
                    f"'{item}' is not one of {', '.join(choices)}"
                )
        return items

    return parse


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("count", type=int)
    add("--seed", type=int, default=1)
    for name, choices, default in (
        ("--kinds", KINDS, "conv,conv,conv,grouped"),
        ("--directions", tuple(DIRECTIONS), "forward"),
        ("--types", tuple(SUFFIXES), "f16,f16,bf16,f32"),
        ("--ranks", ("1", "2", "3"), "2,2,3"),
    ):
        add(
            name,
            type=make_list_parser(choices),
            default=default,
            help=f"all, or some of {','.join(choices)}; repeats weigh more ({default})",
        )
    add("--epilogues", type=float, default=0, help="fraction of forward convolutions")
    add("--max-work", type=float, default=1e8, help="multiply-adds per problem (1e8)")
    add("--realistic", action="store_true")
    options = parser.parse_args()
    for index in range(options.count):
        # A problem does not depend on `count`.
        random = Random(f"{options.seed} {index}")
        line = Generator(random, options, is_large=index % 2 == 1).draw_problem()
        print(f"# random-{options.seed}-{index}\n{line}")


if __name__ == "__main__":
    main()
