"""Builds functions of the conv dialect as text, with no MLIR installed."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any


def get_channels_first_layout(rank: int) -> str:
    return "NC" + "DHW"[3 - rank :]


def get_channels_last_layout(rank: int) -> str:
    return "N" + "DHW"[3 - rank :] + "C"


def get_permutation(source: str, target: str) -> list[int]:
    return [source.index(axis) for axis in target]


def to_memory_order(sizes: Sequence[int], layout: str) -> list[int]:
    """`sizes` is in the order N, C, D, H, W."""
    source = get_channels_first_layout(len(layout) - 2)
    return [sizes[axis] for axis in get_permutation(source, layout)]


def join(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


class Expression:
    """An elementwise formula over tensors, which `Function.map` turns into ops."""

    def apply(self, op: str, *others: Expression | float) -> Scalar:
        return Scalar(op, [self, *others])

    def __add__(self, other: Expression | float) -> Scalar:
        return self.apply("arith.addf", other)

    def __sub__(self, other: Expression | float) -> Scalar:
        return self.apply("arith.subf", other)

    def __mul__(self, other: Expression | float) -> Scalar:
        return self.apply("arith.mulf", other)

    def __truediv__(self, other: Expression | float) -> Scalar:
        return self.apply("arith.divf", other)

    def __neg__(self) -> Scalar:
        return self.apply("arith.negf")

    def select_by_sign(
        self, if_positive: Expression | float, otherwise: Expression | float
    ) -> Scalar:
        return self.apply("arith.cmpf ogt,", 0).apply(
            "arith.select", if_positive, otherwise
        )


@dataclass(eq=False)
class Scalar(Expression):
    op: str
    operands: list[Expression | float]


@dataclass(eq=False)
class Tensor(Expression):
    shape: list[int]
    element_type: str
    # Empty if the axes have no names.
    layout: str = ""
    name: str = ""
    op: str = "argument"
    operands: list[Tensor] = field(default_factory=list)
    attributes: dict[str, Any] = field(default_factory=dict)
    # The op as MLIR.
    text: str = ""

    @property
    def rank(self) -> int:
        """The number of spatial axes."""
        return len(self.shape) - 2

    @property
    def sizes(self) -> list[int]:
        """The shape in the order N, C, D, H, W."""
        order = get_permutation(self.layout, get_channels_first_layout(self.rank))
        return [self.shape[axis] for axis in order]

    @property
    def type(self) -> str:
        return f"tensor<{'x'.join(map(str, self.shape))}x{self.element_type}>"

    def find_axes(self, names: str) -> list[int]:
        return [axis for axis, name in enumerate(self.layout) if name in names]


def describe_tensor(sizes: Sequence[int], element_type: str, layout: str) -> Tensor:
    """A tensor that is not yet part of a function; `sizes` is N, C, D, H, W."""
    return Tensor(to_memory_order(sizes, layout), element_type, layout)


@dataclass
class Window:
    """Lists with an entry for each spatial axis."""

    taps: list[int]
    strides: list[int]
    dilations: list[int]
    low: list[int]
    high: list[int]

    @classmethod
    def make_uniform(cls, rank: int, taps: int, stride: int, padding: int) -> Window:
        return cls(*([value] * rank for value in (taps, stride, 1, padding, padding)))

    def get_output_sizes(self, sizes: Sequence[int]) -> list[int]:
        return [
            (size + low + high - (taps - 1) * dilation - 1) // stride + 1
            for size, taps, stride, dilation, low, high in zip(
                sizes, *vars(self).values(), strict=True
            )
        ]

    def __str__(self) -> str:
        return (
            f"strides({join(self.strides)}) dilations({join(self.dilations)}) "
            f"padding(low = {self.low}, high = {self.high})"
        )


class MapBody:
    """The ops of one formula. A tensor or a subformula that repeats is shared."""

    def __init__(self, formula: Expression) -> None:
        self.tensors: list[Tensor] = []
        self.lines: list[str] = []
        self.names: dict[Expression | float, str] = {}
        self.lines.append(f"conv.yield {self.emit_scalar(formula)} : f32")

    def emit_scalar(self, value: Expression | float) -> str:
        if value in self.names:
            return self.names[value]
        if isinstance(value, Tensor):
            name = f"%a{len(self.tensors)}"
            self.tensors.append(value)
        else:
            if isinstance(value, Scalar):
                op = f"{value.op} {join(map(self.emit_scalar, value.operands))}"
            else:
                op = f"arith.constant {value:.8e}"
            name = f"%s{len(self.lines)}"
            self.lines.append(f"{name} = {op} : f32")
        self.names[value] = name
        return name


class Function:
    def __init__(self, name: str) -> None:
        self.name = name
        self.arguments: list[Tensor] = []
        self.values: list[Tensor] = []
        self.results: list[Tensor] = []

    def __str__(self) -> str:
        arguments = ",\n    ".join(
            f"{argument.name}: {argument.type}"
            + (" {conv.constant}" if argument.attributes.get("is_constant") else "")
            for argument in self.arguments
        )
        types = join(result.type for result in self.results)
        lines = [
            f"func.func @{self.name}(\n    {arguments})\n    -> ({types}) {{",
            *(f"  {value.name} = conv.{value.text}" for value in self.values),
            f"  return {join(result.name for result in self.results)} : {types}",
        ]
        return "\n".join(lines) + "\n}\n"

    def add_argument(self, like: Tensor, is_constant: bool = False) -> Tensor:
        name = f"%arg{len(self.arguments)}"
        argument = Tensor(like.shape, like.element_type, like.layout, name)
        argument.attributes["is_constant"] = is_constant
        self.arguments.append(argument)
        return argument

    def add_op(
        self,
        op: str,
        operands: Sequence[Tensor],
        syntax: str,
        like: Tensor,
        **attributes: Any,
    ) -> Tensor:
        """`syntax` has {} for the operands. The result is described by `like`."""
        text = syntax.format(join(operand.name for operand in operands))
        text += f" : {join(operand.type for operand in operands)} -> {like.type}"
        name = f"%v{len(self.values)}"
        description = (like.shape, like.element_type, like.layout)
        self.values.append(
            Tensor(*description, name, op, list(operands), attributes, text)
        )
        return self.values[-1]

    def add_view(
        self, op: str, x: Tensor, syntax: str, shape: list[int], **attributes: Any
    ) -> Tensor:
        like = Tensor(shape, x.element_type, x.layout)
        return self.add_op(op, [x], f"{op} {syntax}", like, **attributes)

    def convolve(
        self,
        x: Tensor,
        w: Tensor,
        y: Tensor,
        window: Window,
        direction: str = "",
    ) -> Tensor:
        """The tensor that `direction`, the op's suffix, computes is a description."""
        *operands, result = {
            "": (x, w, y),
            "_backward_data": (y, w, x),
            "_backward_weights": (x, y, w),
        }[direction]
        groups = x.sizes[1] // w.sizes[1]
        syntax = (
            f"conv{x.rank}d{direction} {{}} {window} groups({groups}) "
            f"layout(input = {x.layout}, filter = {w.layout}, output = {y.layout})"
        )
        return self.add_op(
            "conv" + direction, operands, syntax, result, window=window, groups=groups
        )

    def pool(self, x: Tensor, y: Tensor, window: Window, mode: str) -> Tensor:
        """The gradient if `y` is part of the function, and not a description."""
        suffix, operands, result = ("_backward", [x, y], x) if y.name else ("", [x], y)
        syntax = (
            f"pool{x.rank}d{suffix} {mode} {{}} window({join(window.taps)}) "
            f"{window} layout(input = {x.layout}, output = {y.layout})"
        )
        return self.add_op(
            "pool" + suffix, operands, syntax, result, window=window, mode=mode
        )

    def permute(self, x: Tensor, permutation: list[int], layout: str = "") -> Tensor:
        like = Tensor([x.shape[axis] for axis in permutation], x.element_type, layout)
        syntax = f"shuffle {{}} {permutation}"
        return self.add_op("shuffle", [x], syntax, like, permutation=permutation)

    def convert_layout(self, x: Tensor, layout: str) -> Tensor:
        if x.layout == layout:
            return x
        return self.permute(x, get_permutation(x.layout, layout), layout)

    def reshape(self, x: Tensor, shape: list[int], layout: str = "") -> Tensor:
        like = Tensor(shape, x.element_type, layout)
        return self.add_op("reshape", [x], "reshape {}", like)

    def pad(self, x: Tensor, mode: str, low: list[int], high: list[int]) -> Tensor:
        shape = list(map(sum, zip(x.shape, low, high, strict=True)))
        syntax = f"{mode} {{}} low {low} high {high}"
        return self.add_view("pad", x, syntax, shape, mode=mode, low=low, high=high)

    def slice(self, x: Tensor, ranges: Sequence[range]) -> Tensor:
        offsets = [indices.start for indices in ranges]
        strides = [indices.step for indices in ranges]
        syntax = f"{{}} offsets {offsets} strides {strides}"
        return self.add_view("slice", x, syntax, list(map(len, ranges)), ranges=ranges)

    def upsample(self, x: Tensor, factors: Sequence[int]) -> Tensor:
        shape = list(map(math.prod, zip(x.shape, factors, strict=True)))
        return self.add_view("upsample", x, "nearest {}", shape, factors=factors)

    def concatenate(self, parts: Sequence[Tensor], axis: int) -> Tensor:
        like = Tensor(list(parts[0].shape), parts[0].element_type, parts[0].layout)
        like.shape[axis] = sum(part.shape[axis] for part in parts)
        return self.add_op("concat", parts, f"concat {{}} axis {axis}", like, axis=axis)

    def reduce(
        self, kind: str, x: Tensor, axes: list[int], element_type: str = "f32"
    ) -> Tensor:
        shape = [1 if axis in axes else size for axis, size in enumerate(x.shape)]
        like = Tensor(shape, element_type, x.layout)
        syntax = f"reduce {kind} {{}} axes {axes}"
        return self.add_op("reduce", [x], syntax, like, kind=kind, axes=axes)

    def map(self, formula: Expression, element_type: str = "f32") -> Tensor:
        body = MapBody(formula)
        shapes = [tensor.shape for tensor in body.tensors]
        shape = [max(sizes) for sizes in zip(*shapes, strict=True)]
        like = Tensor(shape, element_type, body.tensors[0].layout)
        result = self.add_op("map", body.tensors, "", like, formula=formula)
        bindings = join(
            f"{body.names[tensor]} = {tensor.name} : {tensor.type}"
            for tensor in body.tensors
        )
        lines = "".join(f"    {line}\n" for line in body.lines)
        result.text = f"map ({bindings}) -> {result.type} {{\n{lines}  }}"
        return result
