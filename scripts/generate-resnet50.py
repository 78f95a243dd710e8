#!/usr/bin/env python3
"""Prints ResNet-50's convolutional body as one function, for mlir/."""

import argparse
import textwrap
from typing import NamedTuple

HEADER = """\
// ResNet-50 v1.5 up to its global pool, with batch norm folded into filters and
// biases. Written by scripts/generate-resnet50.py --batch {batch} --size {size}

// RUN: conv-opt %s --conv-graph | FileCheck %s --implicit-check-not=conv.shuffle
// CHECK: layout(input = NCHW, filter = NCHW, output = NHWC)
// CHECK-COUNT-52: layout(input = NHWC, filter = NCHW, output = NHWC)
// CHECK: conv.shuffle
// CHECK-NEXT: return
"""

# Width, number of blocks and first stride of each stage.
STAGES = [(64, 3, 1), (128, 4, 2), (256, 6, 2), (512, 3, 2)]


class Activation(NamedTuple):
    name: str
    channels: int
    size: int

    @property
    def type(self) -> str:
        return f"!c{self.channels}s{self.size}"


class Network:
    def __init__(self, batch: int, size: int) -> None:
        self.batch = batch
        self.aliases: dict[str, str] = {}
        self.arguments: list[str] = []
        self.lines: list[str] = []
        self.image = self.activation("%image", 3, size)

    def activation(self, name: str, channels: int, size: int) -> Activation:
        result = Activation(name, channels, size)
        self.aliases[result.type] = f"tensor<{self.batch}x{channels}x{size}x{size}xf16>"
        return result

    def layer(
        self,
        x: Activation,
        channels: int,
        taps: int,
        stride: int = 1,
        residual: Activation | None = None,
        relu: bool = True,
    ) -> Activation:
        """A convolution and its epilogue."""
        n = len(self.arguments)
        y = self.activation(f"%y{n}", channels, (x.size - 1) // stride + 1)
        filter_type = f"tensor<{channels}x{x.channels}x{taps}x{taps}xf16>"
        bias_type = f"!bias{channels}"
        self.aliases[bias_type] = f"tensor<1x{channels}x1x1xf16>"
        self.arguments.append(
            f"%w{n}: {filter_type} {{conv.constant}}, "
            f"%b{n}: {bias_type} {{conv.constant}}"
        )

        clauses = f" strides({stride}, {stride})" if stride > 1 else ""
        clauses += f" padding({taps // 2}, {taps // 2})" if taps > 1 else ""
        operands = f"%c = %c{n} : {y.type}, %b = %b{n} : {bias_type}"
        steps = [("addf", "%b")]
        if residual:
            operands += f", %r = {residual.name} : {y.type}"
            steps.append(("addf", "%r"))
        body = ["%zero = arith.constant 0.0"] if relu else []
        steps += [("maximumf", "%zero")] if relu else []
        value = "%c"
        for number, (op, operand) in enumerate(steps):
            body.append(f"%{number} = arith.{op} {value}, {operand}")
            value = f"%{number}"
        self.lines += [
            f"%c{n} = conv.conv2d {x.name}, %w{n}{clauses} "
            f": {x.type}, {filter_type} -> {y.type}",
            f"{y.name} = conv.map ({operands}) -> {y.type} {{",
            *(f"  {op} : f32" for op in [*body, f"conv.yield {value}"]),
            "}",
        ]
        return y

    def pool(self, x: Activation) -> Activation:
        y = self.activation("%pooled", x.channels, (x.size - 1) // 2 + 1)
        self.lines.append(
            f"{y.name} = conv.pool2d max {x.name} window(3, 3) strides(2, 2) "
            f"padding(1, 1) : {x.type} -> {y.type}"
        )
        return y

    def bottleneck(self, x: Activation, width: int, stride: int) -> Activation:
        self.lines.append("")
        y = self.layer(self.layer(x, width, 1), width, 3, stride)
        if x.channels != 4 * width:
            x = self.layer(x, 4 * width, 1, stride, relu=False)
        return self.layer(y, 4 * width, 1, residual=x)

    def format(self, result: Activation) -> str:
        aliases = "".join(f"{name} = {type}\n" for name, type in self.aliases.items())
        arguments = ",\n    ".join([f"%image: {self.image.type}", *self.arguments])
        body = "\n".join([*self.lines, f"return {result.name} : {result.type}"])
        return (
            f"{aliases}\nfunc.func @resnet50({arguments})\n    -> {result.type} {{\n"
            f"{textwrap.indent(body, '  ')}\n}}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--batch", type=int, default=128)
    parser.add_argument("--size", type=int, default=224, help="the image's side")
    options = parser.parse_args()
    network = Network(options.batch, options.size)
    x = network.pool(network.layer(network.image, 64, 7, 2))
    for width, blocks, stride in STAGES:
        for block in range(blocks):
            x = network.bottleneck(x, width, stride if block == 0 else 1)
    print(HEADER.format(batch=options.batch, size=options.size))
    print(network.format(x))


if __name__ == "__main__":
    main()
