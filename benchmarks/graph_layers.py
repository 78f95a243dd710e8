"""The layers of networks, in terms of the conv dialect's ops."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from graph_builder import (
    Expression,
    Function,
    Scalar,
    Tensor,
    Window,
    describe_tensor,
)

EPSILON = 1e-5


def apply_silu(x: Expression) -> Scalar:
    return x / ((-x).apply("math.exp") + 1)


def apply_sigmoid(x: Expression) -> Scalar:
    return Scalar("arith.divf", [1, (-x).apply("math.exp") + 1])


ACTIVATIONS: dict[str, Callable[[Expression], Expression]] = {
    "relu": lambda x: x.apply("arith.maximumf", 0),
    "leaky_relu": lambda x: x.select_by_sign(x, x * 0.25),
    "silu": apply_silu,
    "sigmoid": apply_sigmoid,
    "gelu": lambda x: x * 0.5 * ((x * math.sqrt(0.5)).apply("math.erf") + 1),
    "tanh": lambda x: x.apply("math.tanh"),
}


@dataclass
class Norm:
    """A norm's statistics, which broadcast against `grouped`."""

    x: Tensor
    # `x`, reshaped so that each group spans whole axes.
    grouped: Tensor
    axes: list[int]
    # None for an RMS norm.
    mean: Tensor | None
    variance: Tensor

    def get_inverse_deviation(self) -> Expression:
        return (self.variance + EPSILON).apply("math.rsqrt")

    def get_normalised(self) -> Expression:
        centred = self.grouped - self.mean if self.mean else self.grouped
        return centred * self.get_inverse_deviation()


class Network(Function):
    def add_channel_parameter(self, x: Tensor, element_type: str = "") -> Tensor:
        sizes = [1, x.sizes[1]] + [1] * x.rank
        like = describe_tensor(sizes, element_type or x.element_type, x.layout)
        return self.add_argument(like, is_constant=True)

    def add_convolution(
        self, x: Tensor, channels: int, window: Window, groups: int = 1
    ) -> Tensor:
        batch, input_channels, *sizes = x.sizes
        w_sizes = [channels, input_channels // groups, *window.taps]
        y_sizes = [batch, channels, *window.get_output_sizes(sizes)]
        w = describe_tensor(w_sizes, x.element_type, x.layout)
        y = describe_tensor(y_sizes, x.element_type, x.layout)
        return self.convolve(x, self.add_argument(w, is_constant=True), y, window)

    def split_groups(self, x: Tensor, groups: int) -> tuple[Tensor, list[int]]:
        """Reshapes `x` for a group norm, and returns the axes to reduce."""
        batch, channels, *sizes = x.sizes
        if x.layout.startswith("NC"):
            shape = [batch, groups, channels // groups * math.prod(sizes)]
            return self.reshape(x, shape), [2]
        axis = x.layout.index("C")
        shape = [*x.shape[:axis], groups, channels // groups, *x.shape[axis + 1 :]]
        names = x.layout.replace("C", "GC")
        axes = [index for index, name in enumerate(names) if name not in "NG"]
        return self.reshape(x, shape), axes

    def add_statistics(self, x: Tensor, grouped: Tensor, axes: list[int]) -> Norm:
        mean = self.reduce("mean", grouped, axes)
        return Norm(x, grouped, axes, mean, self.reduce("variance", grouped, axes))

    def merge_groups(self, norm: Norm, formula: Expression) -> Expression:
        """Gives a formula over `norm.grouped` the shape of `norm.x`."""
        if norm.grouped is norm.x:
            return formula
        return self.reshape(self.map(formula), norm.x.shape, norm.x.layout)

    def apply_affine(self, norm: Norm) -> Expression:
        normalised = self.merge_groups(norm, norm.get_normalised())
        weight = self.add_channel_parameter(norm.x)
        return normalised * weight + self.add_channel_parameter(norm.x)
