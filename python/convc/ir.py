"""Writes functions of the conv dialect as text."""

import itertools
from collections.abc import Callable, Container, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from convc.tensors import Ints, TensorType, choose_order, get_row_major, is_float


def join(items: Iterable[object]) -> str:
    return ", ".join(map(str, items))


def format_type(element: str, shape: Ints) -> str:
    return f"tensor<{'x'.join(map(str, (*shape, element)))}>"


@dataclass(frozen=True, eq=False)
class Value:
    """A tensor in a function that is being written."""

    function: "Function" = field(repr=False)
    name: str
    dtype: str
    shape: Ints
    # The op that defines the value, unless it is an argument.
    op: str = ""
    operands: tuple["Value", ...] = field(default=(), repr=False)

    @property
    def type(self) -> str:
        return format_type(self.dtype, self.shape)

    def reshape(self, shape: Ints) -> "Value":
        input = self.operands[0] if self.op == "conv.reshape" else self
        if shape == input.shape:
            return input
        return self.function.add_op("conv.reshape", [input], "", self.dtype, shape)

    def expand_rank(self, rank: int) -> "Value":
        """Adds leading axes of size 1."""
        return self.reshape((1,) * (rank - len(self.shape)) + self.shape)

    def permute(self, axes: Ints) -> "Value":
        if axes == get_row_major(len(axes)):
            return self
        shape = tuple(self.shape[axis] for axis in axes)
        return self.function.add_op(
            "conv.shuffle", [self], f"[{join(axes)}]", self.dtype, shape
        )


class Function:
    def __init__(self, allow_tf32: bool) -> None:
        self.allow_tf32 = allow_tf32
        # The name in the location of the ops that are added next, if not empty.
        self.location = ""
        self.names = (f"%{number}" for number in itertools.count())
        self.values_by_text: dict[str, Value] = {}
        self.definitions: dict[Value, str] = {}
        # The maps that only broadcast their operand.
        self.broadcasts: set[Value] = set()

    def define_value(
        self, op: str, operands: Sequence[Value], text: str, element: str, shape: Ints
    ) -> Value:
        """Returns the earlier value if an op repeats. `text` follows the op's name."""
        text = f"{op} {text}"
        if text not in self.values_by_text:
            value = Value(self, next(self.names), element, shape, op, tuple(operands))
            location = f' loc("{self.location}")' if self.location else ""
            self.values_by_text[text] = value
            self.definitions[value] = f"{value.name} = {text}{location}"
        return self.values_by_text[text]

    def add_op(
        self,
        op: str,
        operands: Sequence[Value],
        clauses: str,
        element: str,
        shape: Ints,
    ) -> Value:
        names = join(operand.name for operand in operands)
        types = join(operand.type for operand in operands)
        text = f"{names} {clauses}".rstrip()
        text += f" : {types} -> {format_type(element, shape)}"
        return self.define_value(op, operands, text, element, shape)

    def format_body(self, results: Sequence[Value]) -> list[str]:
        """Returns the lines of the ops that `results` depend on."""
        live_values = set(results)
        for value in reversed(self.definitions):
            if value in live_values:
                live_values.update(value.operands)
        texts = (text for x, text in self.definitions.items() if x in live_values)
        return [line for text in texts for line in text.splitlines()]


class Scalar(NamedTuple):
    name: str
    type: str


class Map:
    """A `conv.map` that is being written. Its operands broadcast as NumPy's do."""

    def __init__(self, function: Function, shape: Ints) -> None:
        self.function = function
        self.shape = shape
        self.operands: dict[Value, str] = {}
        self.lines: list[str] = []

    def define_scalar(self, text: str, type: str) -> Scalar:
        scalar = Scalar(next(self.function.names), type)
        self.lines.append(f"\n  {scalar.name} = {text}")
        return scalar

    def read_operand(self, value: Value) -> Scalar:
        value = value.expand_rank(len(self.shape))
        name = self.operands.setdefault(value, next(self.function.names))
        return Scalar(name, "f32" if is_float(value.dtype) else "i32")

    def add_constant(self, number: float) -> Scalar:
        # MLIR has only hexadecimal literals for infinities and NaN.
        with np.errstate(over="ignore"):
            bits = int(np.float32(number).view(np.uint32))
        return self.define_scalar(f"arith.constant 0x{bits:08X} : f32", "f32")

    def add_op(self, op: str, *operands: Scalar) -> Scalar:
        type = operands[-1].type
        return self.define_scalar(
            f"{op} {join(x.name for x in operands)} : {type}", type
        )

    def yield_result(self, result: Scalar, element: str) -> Value:
        operands = (f"{y} = {x.name} : {x.type}" for x, y in self.operands.items())
        text = (
            f"({join(operands)}) -> {format_type(element, self.shape)} {{"
            f"{''.join(self.lines)}\n  conv.yield {result.name} : {result.type}\n}}"
        )
        return self.function.define_value(
            "conv.map", list(self.operands), text, element, self.shape
        )


class Source(NamedTuple):
    text: str
    outputs: list[TensorType]


def write_source(
    build: Callable[..., Value | Sequence[Value]],
    inputs: Sequence[TensorType],
    orders: Sequence[Ints] | None = None,
    constant_indices: Container[int] = (),
    allow_tf32: bool = False,
) -> Source:
    """Writes the function whose body `build` emits, given a Value for each input.

    `build` works on logical axes. Shuffles convert from the memory orders of `inputs`
    and to the results' `orders`, and the compiler folds them away.
    """
    function = Function(allow_tf32)
    arguments, values = [], []
    for index, input in enumerate(inputs):
        argument = Value(function, f"%arg{index}", input.element, input.memory_shape)
        attributes = " {conv.constant}" if index in constant_indices else ""
        arguments.append(f"{argument.name}: {argument.type}{attributes}")
        values.append(argument.permute(input.inverse_order))

    built = build(*values)
    results = [built] if isinstance(built, Value) else built
    if orders is None:
        input_orders = [input.order for input in inputs]
        orders = [choose_order(len(result.shape), input_orders) for result in results]
    ordered = list(zip(results, orders, strict=True))
    stored = [result.permute(order) for result, order in ordered]
    types = join(result.type for result in stored)
    lines = [
        f"func.func @main({join(arguments)}) -> ({types}) {{",
        *function.format_body(stored),
        f"return {join(result.name for result in stored)} : {types}",
    ]
    return Source(
        "\n  ".join(lines) + "\n}\n",
        [TensorType(result.dtype, result.shape, order) for result, order in ordered],
    )
