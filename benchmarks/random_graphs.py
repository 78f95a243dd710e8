#!/usr/bin/env python3
"""Writes seeded random networks as MLIR files, and prints their paths.

conv-runner $(benchmarks/random_graphs.py 300 /tmp/graphs) --no-timing
"""

import argparse
import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from graph_builder import (
    Expression,
    Scalar,
    Tensor,
    Window,
    describe_tensor,
    get_channels_first_layout,
    get_channels_last_layout,
    to_memory_order,
)
from graph_layers import ACTIVATIONS, Network, Norm, apply_sigmoid
from random_problems import make_list_parser

FLOAT_TYPES = ("f16", "bf16", "f32")
# Each name has a method draw_NAME. The numbers are the default weights.
LAYER_WEIGHTS = {
    "convolution": 6,
    "transposed": 1,
    "weight_gradient": 1,
    "linear": 1,
    "pool": 1,
    "pool_gradient": 1,
    "elementwise": 2,
    "residual": 2,
    "norm": 5,
    "norm_gradient": 2,
    "squeeze_excite": 1,
    "softmax": 1,
    "reduce": 2,
    "pad": 2,
    "slice": 1,
    "split": 1,
    "concat": 2,
    "upsample": 2,
    "pixel_shuffle": 1,
    "shuffle": 1,
    "reshape": 1,
}
DEFAULT_LAYERS = [name for name, count in LAYER_WEIGHTS.items() for _ in range(count)]


def list_divisors(number: int) -> list[int]:
    return [divisor for divisor in range(1, number + 1) if number % divisor == 0]


class RandomNetwork(Network):
    """Each draw_ method that takes `x` alone appends a layer to it."""

    def __init__(self, name: str, random: Random) -> None:
        super().__init__(name)
        self.random = random
        # Each layer's result, for skip connections.
        self.features: list[Tensor] = []
        # Whether tensors are as in real networks: aligned, and in one layout.
        self.is_regular = random.random() < 0.5
        # Whether formulas take one map for each op, as from a front end.
        self.splits_maps = random.random() < 0.3

    def is_drawn(self, probability: float) -> bool:
        return self.random.random() < probability

    def draw_layout(self, rank: int, usual: str = "") -> str:
        if usual and (self.is_regular or self.is_drawn(0.6)):
            return usual
        first = get_channels_first_layout(rank)
        if not self.is_regular and self.is_drawn(0.2):
            return "".join(self.random.sample(first, len(first)))
        return self.random.choice([first, get_channels_last_layout(rank)])

    def draw_channels(self) -> int:
        if self.is_regular:
            return self.random.choice([8, 16, 24, 32, 32, 64, 64, 96, 128, 160])
        return self.random.choice([1, 2, 3, 6, 7, 8, 12, 19, 37, 70, 140])

    def draw_description(self, rank: int, element_type: str) -> Tensor:
        sizes = [self.random.randint(1, (300, 24, 9)[rank - 1]) for _ in range(rank)]
        sizes = [self.random.randint(1, 4), self.draw_channels(), *sizes]
        return describe_tensor(sizes, element_type, self.draw_layout(rank))

    def draw_window(self, sizes: Sequence[int]) -> Window:
        random = self.random
        if self.is_regular or self.is_drawn(0.3):
            taps, stride = random.choice([1, 3, 3, 3]), random.choice([1, 1, 1, 2])
            return Window.make_uniform(len(sizes), taps, stride, taps // 2)
        axes = []
        for size in sizes:
            taps, dilation = random.randint(1, 4), random.choice([1, 1, 2])
            low = random.randrange(3)
            high = max(random.randrange(-1, 3), (taps - 1) * dilation + 1 - size - low)
            axes.append((taps, random.choice([1, 1, 2, 3]), dilation, low, high))
        return Window(*map(list, zip(*axes, strict=True)))

    def describe_output(self, x: Tensor, channels: int, window: Window) -> Tensor:
        sizes = [x.sizes[0], channels, *window.get_output_sizes(x.sizes[2:])]
        layout = self.draw_layout(x.rank, x.layout)
        return describe_tensor(sizes, x.element_type, layout)

    def draw_filter(self, x: Tensor, window: Window) -> Tensor:
        channels, groups, outputs = x.sizes[1], 1, self.draw_channels()
        if self.is_drawn(0.25):
            groups = self.random.choice([channels, *list_divisors(channels)])
            outputs = groups * self.random.choice([1, 1, 2, channels // groups])
        sizes = [outputs, channels // groups, *window.taps]
        return describe_tensor(
            sizes, x.element_type, self.draw_layout(x.rank, x.layout)
        )

    def map(self, formula: Expression, element_type: str = "f32") -> Tensor:
        if self.splits_maps:
            formula = self.split_formula(formula, {})
        return super().map(formula, element_type)

    def split_formula(
        self, formula: Expression, tensors: dict[Expression, Tensor]
    ) -> Expression:
        """Computes the operands of the formula's last op in maps of their own."""
        if not isinstance(formula, Scalar):
            return formula
        operands = list(formula.operands)
        for index, operand in enumerate(operands):
            if not isinstance(operand, Scalar):
                continue
            if operand.op.startswith("arith.cmpf"):
                operands[index] = self.split_formula(operand, tensors)
                continue
            if operand not in tensors:
                tensors[operand] = super().map(self.split_formula(operand, tensors))
            operands[index] = tensors[operand]
        return Scalar(formula.op, operands)

    def finish_layer(self, formula: Expression, x: Tensor) -> Tensor:
        """Perhaps applies an activation, and rounds to the type of `x`."""
        if self.is_drawn(0.6):
            formula = self.random.choice(list(ACTIVATIONS.values()))(formula)
        if isinstance(formula, Tensor) and formula.element_type == x.element_type:
            return formula
        return self.map(formula, x.element_type)

    def draw_peer(self, x: Tensor, free_axis: str = "") -> Tensor:
        """A tensor like `x`, except perhaps along the axis named `free_axis`."""
        names = get_channels_first_layout(x.rank)
        peers = [
            feature
            for feature in self.features
            if feature is not x
            and feature.element_type == x.element_type
            and all(
                size == other or name == free_axis
                for name, size, other in zip(names, x.sizes, feature.sizes, strict=True)
            )
        ]
        if peers and self.is_drawn(0.8):
            return self.convert_layout(self.random.choice(peers), x.layout)
        return self.add_argument(x)

    def draw_convolution(self, x: Tensor, window: Window | None = None) -> Tensor:
        window = window or self.draw_window(x.sizes[2:])
        w = self.add_argument(self.draw_filter(x, window), self.is_drawn(0.5))
        y = self.convolve(x, w, self.describe_output(x, w.sizes[0], window), window)
        if self.is_drawn(0.5):
            return y
        return self.finish_layer(y + self.add_channel_parameter(y), y)

    def draw_transposed(self, x: Tensor) -> Tensor:
        stride = self.random.choice([1, 1, 2])
        taps = self.random.choice([1, 3] if stride == 1 else [2, 3, 4])
        window = Window.make_uniform(x.rank, taps, stride, (taps - 1) // 2)
        channels = self.draw_channels()
        sizes = [x.sizes[0], channels, *(size * stride for size in x.sizes[2:])]
        dx = describe_tensor(sizes, x.element_type, self.draw_layout(x.rank, x.layout))
        w_sizes = [x.sizes[1], channels, *window.taps]
        w = self.add_argument(describe_tensor(w_sizes, x.element_type, x.layout))
        return self.convolve(dx, w, x, window, "_backward_data")

    def draw_weight_gradient(self, x: Tensor) -> Tensor:
        window = self.draw_window(x.sizes[2:])
        dw = self.draw_filter(x, window)
        dw.element_type = self.random.choice([x.element_type, "f32"])
        dy = self.draw_peer(self.describe_output(x, dw.sizes[0], window))
        self.results.append(self.convolve(x, dw, dy, window, "_backward_weights"))
        return x

    def draw_linear(self, x: Tensor) -> Tensor:
        layout = get_channels_last_layout(x.rank)
        *outer, channels = (x := self.convert_layout(x, layout)).shape
        rows = self.reshape(x, [1, math.prod(outer), channels], "NWC")
        y = self.add_convolution(
            rows, self.draw_channels(), Window.make_uniform(1, 1, 1, 0)
        )
        if self.is_drawn(0.5):
            y = self.finish_layer(y + self.add_channel_parameter(y), y)
        return self.reshape(y, [*outer, y.shape[-1]], layout)

    def draw_pool(self, x: Tensor, is_gradient: bool = False) -> Tensor:
        taps, stride = self.random.choice([(3, 1), (3, 2), (2, 2)])
        padding = 1 if taps == 3 or min(x.sizes[2:]) == 1 else 0
        window = Window.make_uniform(x.rank, taps, stride, padding)
        y = self.describe_output(x, x.sizes[1], window)
        mode = self.random.choice(["max", "max", "average", "sum"])
        return self.pool(x, self.draw_peer(y) if is_gradient else y, window, mode)

    def draw_pool_gradient(self, x: Tensor) -> Tensor:
        return self.draw_pool(x, is_gradient=True)

    def draw_broadcast(self, x: Tensor) -> Tensor:
        shape = [self.random.choice([1, size]) for size in x.shape]
        return self.add_argument(
            Tensor(shape, self.random.choice(FLOAT_TYPES), x.layout)
        )

    def draw_elementwise(self, x: Tensor) -> Tensor:
        first, second = self.draw_broadcast(x), self.draw_broadcast(x)
        formula = self.random.choice(
            [
                x * first - second,
                (x - first) * second,
                x.apply("math.fma", first.apply("math.erf"), second),
                x * first.apply("math.rsqrt") + second,
            ]
        )
        element_type = self.random.choice([x.element_type] * 6 + list(FLOAT_TYPES))
        return self.finish_layer(formula, replace(x, element_type=element_type))

    def draw_residual(self, x: Tensor) -> Tensor:
        skip = x
        if self.is_drawn(0.6):
            x = self.normalise(x) if self.is_drawn(0.5) else x
            window = Window.make_uniform(x.rank, 3, 1, 1)
            x = self.add_convolution(x, skip.sizes[1], window)
        else:
            skip = self.draw_peer(x)
        return self.finish_layer(x + skip, x)

    def draw_mean(self, x: Tensor, axes: list[int]) -> Tensor:
        if self.is_drawn(0.8):
            return self.reduce("mean", x, axes)
        count = math.prod(x.shape[axis] for axis in axes)
        return self.map(self.reduce("sum", x, axes) / count)

    def draw_statistics(self, x: Tensor) -> Norm:
        names = self.random.choice(["NDHW", "DHW", "C", "CDHW", "", ""])
        source = self.map(x) if self.splits_maps and x.element_type != "f32" else x
        grouped, axes = source, x.find_axes(names)
        if not names:
            groups = self.random.choice(list_divisors(x.sizes[1]))
            grouped, axes = self.split_groups(source, groups)
        if self.is_drawn(0.6):
            return self.add_statistics(source, grouped, axes)
        mean = self.draw_mean(grouped, axes) if self.is_drawn(0.5) else None
        centred = grouped - mean if mean else grouped
        variance = self.draw_mean(self.map(centred * centred), axes)
        return Norm(source, grouped, axes, mean, variance)

    def normalise(self, x: Tensor) -> Tensor:
        if self.is_drawn(0.15):
            running = [self.add_channel_parameter(x, "f32") for _ in range(2)]
            norm = Norm(x, x, [], *running)
        else:
            norm = self.draw_statistics(x)
        if norm.axes and self.is_drawn(0.3):
            self.add_saved_statistics(norm)
        if self.is_drawn(0.7):
            formula = self.apply_affine(norm)
        elif norm.mean:
            deviation = (norm.variance + 1e-3).apply("math.sqrt")
            formula = self.merge_groups(norm, (norm.grouped - norm.mean) / deviation)
        else:
            formula = self.merge_groups(norm, norm.get_normalised())
        return self.finish_layer(formula, x)

    def draw_norm(self, x: Tensor) -> Tensor:
        y = self.normalise(x)
        return self.draw_convolution(y) if self.is_drawn(0.5) else y

    def add_saved_statistics(self, norm: Norm) -> None:
        """Returns what a training step keeps, and updates the running values."""
        self.results.append(self.map(norm.get_inverse_deviation()))
        if norm.mean:
            self.results.append(norm.mean)
            for value in (norm.mean, norm.variance):
                running = self.add_argument(value)
                self.results.append(self.map(running * 0.9 + value * 0.1))

    def draw_norm_gradient(self, dy: Tensor) -> Tensor:
        x = self.draw_peer(dy)
        norm = self.draw_statistics(x)
        if self.is_drawn(0.6):
            saved_mean = self.add_argument(norm.mean) if norm.mean else None
            saved_variance = self.add_argument(norm.variance)
            norm = replace(norm, mean=saved_mean, variance=saved_variance)
        if self.is_drawn(0.4):
            mask = self.add_argument(dy)
            dy = self.map(mask.select_by_sign(dy, 0), dy.element_type)
        normalised = self.map(norm.get_normalised())
        if self.is_drawn(0.7):
            product = self.map(dy * self.merge_groups(norm, normalised))
            axes, element_type = dy.find_axes("NDHW"), dy.element_type
            self.results.append(self.reduce("sum", product, axes))
            self.results.append(self.reduce("sum", dy, axes, element_type))
        scaled = self.map(dy * self.add_channel_parameter(dy))
        if norm.grouped is not norm.x:
            scaled = self.reshape(scaled, norm.grouped.shape)
        projection = self.draw_mean(self.map(scaled * normalised), norm.axes)
        centred = scaled - self.draw_mean(scaled, norm.axes) if norm.mean else scaled
        formula = (centred - normalised * projection) * norm.get_inverse_deviation()
        dx = self.map(self.merge_groups(norm, formula), dy.element_type)
        if self.is_drawn(0.5):
            return self.draw_transposed(self.draw_weight_gradient(dx))
        return dx

    def draw_squeeze_excite(self, x: Tensor) -> Tensor:
        window = Window.make_uniform(x.rank, 1, 1, 0)
        pooled = self.reduce("mean", x, x.find_axes("DHW"), x.element_type)
        hidden = self.add_convolution(pooled, self.draw_channels(), window)
        gate = self.add_convolution(self.finish_layer(hidden, x), x.sizes[1], window)
        scale = self.map(apply_sigmoid(gate), x.element_type)
        y = self.map(x * scale, x.element_type)
        return self.draw_convolution(y) if self.is_drawn(0.5) else y

    def draw_softmax(self, x: Tensor) -> Tensor:
        axes = x.find_axes(self.random.choice(["C", "DHW"]))
        weights = self.map((x - self.reduce("max", x, axes)).apply("math.exp"))
        return self.map(weights / self.reduce("sum", weights, axes), x.element_type)

    def draw_reduce(self, x: Tensor) -> Tensor:
        random = self.random
        axes = random.sample(range(len(x.shape)), random.randint(1, len(x.shape)))
        kind = random.choice(["sum", "mean", "variance", "max"])
        element_type = random.choice([x.element_type, "f32"])
        self.results.append(self.reduce(kind, x, sorted(axes), element_type))
        return x

    def draw_pad(self, x: Tensor) -> Tensor:
        random = self.random
        mode = random.choice(["zero", "reflect", "replicate", "circular"])
        axes = x.find_axes("DHW" if self.is_drawn(0.85) else "NCDHW")
        low, high = [0] * len(x.shape), [0] * len(x.shape)
        for axis in axes:
            size = x.shape[axis]
            limit = min(3, {"reflect": size - 1, "circular": size}.get(mode, 3))
            low[axis] = random.randint(0, limit)
            high[axis] = random.choice([0, low[axis], random.randint(0, limit)])
        y = self.pad(x, mode, low, high)
        if min(y.sizes[2:]) >= 3 and self.is_drawn(0.6):
            return self.draw_convolution(y, Window.make_uniform(x.rank, 3, 1, 0))
        return y

    def draw_slice(self, x: Tensor) -> Tensor:
        random = self.random
        ranges = [range(size) for size in x.shape]
        for axis in random.sample(range(len(ranges)), random.randint(1, 2)):
            size = x.shape[axis]
            start = random.randint(0, size // 3)
            stop = random.randint(max(start + 1, size - size // 3), size)
            ranges[axis] = range(start, stop)[:: random.choice([1, 1, 1, 2, -1, -2])]
        return self.slice(x, ranges)

    def draw_split(self, x: Tensor) -> Tensor:
        """A gated linear unit."""
        axis, halves = x.layout.index("C"), []
        for start in (0, x.shape[axis] // 2):
            ranges = [range(size) for size in x.shape]
            ranges[axis] = range(start, start + (x.shape[axis] + 1) // 2)
            halves.append(self.slice(x, ranges))
        return self.map(halves[0] * apply_sigmoid(halves[1]), x.element_type)

    def draw_concat(self, x: Tensor) -> Tensor:
        name = "C" if self.is_drawn(0.8) else self.random.choice(x.layout)
        parts = [x]
        for _ in range(self.random.choice([1, 1, 2])):
            if name == "C" and self.is_drawn(0.4):
                window = Window.make_uniform(x.rank, 3, 1, 1)
                parts.append(self.add_convolution(x, self.draw_channels(), window))
            else:
                parts.append(self.draw_peer(x, name))
        self.random.shuffle(parts)
        return self.concatenate(parts, x.layout.index(name))

    def draw_upsample(self, x: Tensor) -> Tensor:
        factors = [1, 1] + [2] * x.rank
        if not self.is_regular:
            factors = self.random.choices([1, 1, 1, 1, 1, 2], k=2)
            factors += self.random.choices([1, 2, 2, 3], k=x.rank)
        y = self.upsample(x, to_memory_order(factors, x.layout))
        if self.is_drawn(0.25):
            y = self.draw_concat(y)
        return self.draw_convolution(y) if self.is_drawn(0.7) else y

    def draw_pixel_shuffle(self, x: Tensor) -> Tensor:
        layout, rank = get_channels_first_layout(x.rank), x.rank
        channels = self.random.choice([1, 3, 8])
        window = Window.make_uniform(rank, 3, 1, 1)
        y = self.add_convolution(x, channels * 2**rank, window)
        batch, _, *sizes = (y := self.convert_layout(y, layout)).shape
        y = self.reshape(y, [batch, channels, *[2] * rank, *sizes])
        pairs = [(2 + rank + axis, 2 + axis) for axis in range(rank)]
        y = self.permute(y, [0, 1, *(axis for pair in pairs for axis in pair)])
        return self.reshape(y, [batch, channels, *(2 * size for size in sizes)], layout)

    def draw_shuffle(self, x: Tensor) -> Tensor:
        return self.convert_layout(x, self.draw_layout(x.rank))

    def draw_reshape(self, x: Tensor) -> Tensor:
        inner = self.random.sample(x.shape[1:], x.rank + 1)
        return self.reshape(x, [x.shape[0], *inner], x.layout)

    def draw_layers(self, x: Tensor, names: Sequence[str]) -> None:
        for name in names:
            self.features.append(x)
            x = getattr(self, f"draw_{name}")(x)
        if x.operands:
            self.results.insert(0, x)
        if self.values and self.is_drawn(0.3):
            self.results.append(self.random.choice(self.values))


def count_multiply_adds(value: Tensor) -> int:
    """An element that is only stored counts as 100."""
    work = 100 * math.prod(value.shape)
    if value.op.startswith("conv"):
        first, second = value.operands
        w, y = {
            "conv": (second, value),
            "conv_backward_data": (second, first),
            "conv_backward_weights": (value, second),
        }[value.op]
        work += math.prod(y.shape) * math.prod(w.sizes[1:])
    return work


def draw_network(
    name: str,
    random: Random,
    layers: Sequence[str] = DEFAULT_LAYERS,
    types: Sequence[str] = FLOAT_TYPES,
    ranks: Sequence[int] = (1, 2, 2, 3),
    max_depth: int = 5,
    max_work: float = 2e7,
) -> RandomNetwork:
    # These are drawn once, so that the limit on work does not favour any.
    names = random.choices(layers, k=random.randint(min(2, max_depth), max_depth))
    rank, element_type = random.choice(ranks), random.choice(types)
    for _ in range(10_000):
        network = RandomNetwork(name, random)
        x = network.add_argument(network.draw_description(rank, element_type))
        network.draw_layers(x, names)
        work = sum(map(count_multiply_adds, network.values))
        if network.results and work <= max_work:
            return network
    raise SystemExit(f"error: no graph has at most {max_work:g} multiply-adds")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("count", type=int)
    add("directory", type=Path)
    add("--seed", type=int, default=1)
    for name, choices, default in (
        ("--layers", tuple(LAYER_WEIGHTS), DEFAULT_LAYERS),
        ("--types", FLOAT_TYPES, "f16,f16,bf16,f32"),
        ("--ranks", ("1", "2", "3"), "1,2,2,3"),
    ):
        add(
            name,
            type=make_list_parser(choices),
            default=default,
            help=f"all, or some of {','.join(choices)}; repeats weigh more",
        )
    add("--max-depth", type=int, default=5, help="layers per graph (5)")
    add("--max-work", type=float, default=2e7, help="multiply-adds per graph (2e7)")
    options = parser.parse_args()
    if options.max_depth < 1:
        parser.error(f"--max-depth must be at least 1, not {options.max_depth}")
    options.directory.mkdir(parents=True, exist_ok=True)
    for index in range(options.count):
        # A graph does not depend on `count`.
        network = draw_network(
            "network",
            Random(f"{options.seed} {index}"),
            options.layers,
            options.types,
            list(map(int, options.ranks)),
            options.max_depth,
            options.max_work,
        )
        path = options.directory / f"graph-{options.seed}-{index}.mlir"
        path.write_text(str(network))
        print(path)


if __name__ == "__main__":
    main()
