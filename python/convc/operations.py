"""The parameters of convolutions and pools, and their lowering to the conv dialect.

Tensors have PyTorch's axes, and may lack the batch. `padding` is the low padding
of each axis; the high padding is derived from the sizes.
"""

from collections.abc import Sequence
from typing import NamedTuple

from convc.errors import InputError, UnsupportedError
from convc.ir import Map, Value, join
from convc.tensors import DTYPE_NAMES, Ints, is_float

# Which of input x, filter w and output y are the two operands, and the result.
ROLES = {"forward": "xwy", "backward_data": "ywx", "backward_weights": "xyw"}
POOL_MODES = ("max", "argmax", "average", "average_with_padding")


def get_span(taps: int, dilation: int) -> int:
    return (taps - 1) * dilation + 1


class Windows(NamedTuple):
    """The sliding-window parameters, with one entry for each spatial axis."""

    inputs: Ints
    outputs: Ints
    taps: Ints
    stride: Ints
    padding: Ints
    dilation: Ints

    def get_high_padding(self) -> Ints:
        highs = []
        for size, count, taps, stride, low, dilation in zip(*self, strict=True):
            min_high = (count - 1) * stride + get_span(taps, dilation) - size - low
            highs.append(low if 0 <= low - min_high < stride else min_high)
        return tuple(highs)

    def format_clauses(self) -> str:
        return (
            f"strides({join(self.stride)}) dilations({join(self.dilation)}) "
            f"padding(low = [{join(self.padding)}], "
            f"high = [{join(self.get_high_padding())}])"
        )


def add_batch_axis(value: Value, rank: int) -> Value:
    return value.reshape((1, *value.shape)) if len(value.shape) == rank + 1 else value


def check_types(first: str, second: str, names: str) -> None:
    if first != second:
        raise InputError(
            f"{names} must have one type, not "
            f"{DTYPE_NAMES[first]} and {DTYPE_NAMES[second]}"
        )


class Convolution(NamedTuple):
    """Takes the two operands of ROLES[direction], and an optional bias."""

    direction: str
    # The result's spatial axes.
    size: Ints
    stride: Ints
    padding: Ints
    dilation: Ints
    groups: int

    def get_shape(self, first: Ints, second: Ints, *_: Ints) -> Ints:
        channel = -1 - len(self.size)
        if self.direction == "forward":
            return (*first[:channel], second[0], *self.size)
        if self.direction == "backward_data":
            return (*first[:channel], second[1] * self.groups, *self.size)
        if self.direction == "backward_weights":
            return (second[channel], first[channel] // self.groups, *self.size)
        raise InputError(f"the direction must be one of {join(ROLES)}")

    def get_element(self, operand: str) -> str:
        return operand if is_float(operand) else "i32"

    def build_ir(self, first: Value, second: Value, bias: Value | None = None) -> Value:
        check_types(first.dtype, second.dtype, "a convolution's operands")
        rank = len(self.size)
        shape = self.get_shape(first.shape, second.shape)
        first, second = add_batch_axis(first, rank), add_batch_axis(second, rank)
        spatial = (first.shape[2:], second.shape[2:], self.size)
        sizes = dict(zip(ROLES[self.direction], spatial, strict=True))
        windows = Windows(
            sizes["x"], sizes["y"], sizes["w"], self.stride, self.padding, self.dilation
        )
        tf32 = " tf32" if first.function.allow_tf32 and first.dtype == "f32" else ""
        result = first.function.add_op(
            f"conv.conv{rank}d_{self.direction}".removesuffix("_forward"),
            [first, second],
            f"{windows.format_clauses()} groups({self.groups}){tf32}",
            self.get_element(first.dtype),
            self.get_shape(first.shape, second.shape),
        )
        if bias:
            check_types(result.dtype, bias.dtype, "the result and the bias")
            body = Map(first.function, result.shape)
            total = body.add_op(
                "arith.addf" if is_float(bias.dtype) else "arith.addi",
                body.read_operand(result),
                body.read_operand(bias.reshape(bias.shape + (1,) * rank)),
            )
            result = body.yield_result(total, result.dtype)
        return result.reshape(shape)


class Pool(NamedTuple):
    """Pools an input or, given also the result's gradient, computes the input's."""

    mode: str
    # The spatial axes of the pooled tensor.
    size: Ints
    window: Ints
    stride: Ints
    padding: Ints
    dilation: Ints
    # Unless 0, an average divides by this.
    divisor: int

    def get_shape(self, input: Ints, gradient: Ints | None = None) -> Ints:
        return input if gradient else (*input[: -len(self.size)], *self.size)

    def get_element(self, operand: str) -> str:
        return "i32" if self.mode == "argmax" else operand

    def build_ir(self, input: Value, gradient: Value | None = None) -> Value:
        if self.mode not in POOL_MODES:
            raise InputError(f"the mode must be one of {join(POOL_MODES)}")
        if "average" in self.mode and not is_float(input.dtype):
            raise UnsupportedError(
                f"averages of {DTYPE_NAMES[input.dtype]} are not supported"
            )
        rank = len(self.size)
        x = add_batch_axis(input, rank)
        windows = Windows(
            x.shape[2:],
            self.size,
            self.window,
            self.stride,
            self.padding,
            self.dilation,
        )
        highs = zip(windows.get_high_padding(), self.padding, strict=True)
        exceeds_padding = any(high > low for high, low in highs)
        needs_division = self.divisor or (
            self.mode == "average_with_padding" and exceeds_padding
        )
        mode = "sum" if needs_division else self.mode
        if gradient:
            dy = add_batch_axis(gradient, rank)
            operands = [x, self.divide_sums(dy, windows) if needs_division else dy]
            return self.add_pool(mode, operands, windows).reshape(input.shape)
        y = self.add_pool(mode, [x], windows)
        y = self.divide_sums(y, windows) if needs_division else y
        return y.reshape(self.get_shape(input.shape))

    def add_pool(self, mode: str, operands: Sequence[Value], windows: Windows) -> Value:
        suffix = "_backward" if len(operands) == 2 else ""
        return operands[0].function.add_op(
            f"conv.pool{len(self.size)}d{suffix} {mode}",
            operands,
            f"window({join(self.window)}) {windows.format_clauses()}",
            self.get_element(operands[0].dtype),
            self.get_shape(*(operand.shape for operand in operands)),
        )

    def divide_sums(self, sums: Value, windows: Windows) -> Value:
        body = Map(sums.function, sums.shape)
        # The map is fused into its first operand's kernel, so `sums` is not rounded.
        dividend = body.read_operand(sums)
        if self.divisor:
            divisor = body.add_constant(self.divisor)
        else:
            # PyTorch counts the padding, but not what ceil_mode adds beyond it.
            axes = zip(windows.inputs, self.padding, strict=True)
            padded = tuple(size + 2 * padding for size, padding in axes)
            fill = Map(sums.function, (1, 1, *padded))
            ones = fill.yield_result(fill.add_constant(1), "f32")
            padded_windows = windows._replace(inputs=padded, padding=(0,) * len(padded))
            divisor = body.read_operand(self.add_pool("sum", [ones], padded_windows))
        quotient = body.add_op("arith.divf", dividend, divisor)
        return body.yield_result(quotient, sums.dtype)


Operation = Convolution | Pool
